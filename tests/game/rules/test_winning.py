"""Whatever is called certain, by anyone, is true of every ending that the engine can reach."""

from collections import Counter
from random import Random

import pytest

from game.bots.forecast import Forecast, won_by
from game.bots.shark import Estimate
from game.play.simulation import simulate
from game.play.stakes import best_placed
from game.rules import ACE, Bank, Card, Phase, Ranking, Rules, apply, legal_moves, new_game
from game.rules.prospects import certain_winner, certain_winners
from game.text.narration import situation
from tools.forecast.games import house_rules

FILLER = Card.parse("KS")  # only the size of a pile matters
KINDS = [Card.parse(name) for name in ("2S", "2H", "2D", "2C", "RJ", "BJ")]


def position(piles, cards, rules, out=(), **fields):
    """The start of a turn, with the Ace and these cards in the bank."""
    state = new_game(len(piles), rules, first=min(set(range(1, len(piles) + 1)) - set(out)))
    bank, piles = Bank(tuple(sorted([ACE, *cards]))), tuple((FILLER,) * pile for pile in piles)
    return state._replace(bank=bank, piles=piles, out=frozenset(out), **fields)


def small_position(rng, most_cards):
    seats, rules = rng.randint(2, 4), house_rules(rng)
    cards = rng.choices(KINDS if rules.jokers else KINDS[:4], k=rng.randint(1, most_cards))
    out = rng.sample(range(1, seats + 1), rng.randrange(seats))
    return position([rng.randrange(8) for _ in range(seats)], cards, rules, out)


def next_states(state):
    for move in legal_moves(state):
        for dealt in map(move.dealt, set(state.bank)) if move.takes_card else [move]:
            after = apply(state, dealt)[0]
            yield after._replace(piles=tuple((FILLER,) * pile for pile in after.pile_sizes))


def winners_by_the_rule_sheet(end):
    """The winners, worked out without the code under test."""
    ranked = [seat for seat in end.seats if seat not in end.out]
    if not ranked or end.rules.ranking == "most_cards":
        ranked = list(end.seats)
    return tuple(seat for seat in ranked if end.pile(seat) == max(map(end.pile, ranked)))


def endings_from(start):
    """Each position that can follow, with every set of winners that it can lead to."""
    sources, waiting = {start: set()}, [start]
    while waiting:
        state = waiting.pop()
        for after in next_states(state):
            if after not in sources:
                waiting.append(after)
            sources.setdefault(after, set()).add(state)
    # A SUMMON that misses brings an earlier position back, so the endings are spread backwards.
    endings = {state: set() for state in sources}
    found = [(end, winners_by_the_rule_sheet(end)) for end in sources if end.phase is Phase.OVER]
    while found:
        state, winners = found.pop()
        if winners not in endings[state]:
            endings[state].add(winners)
            found += [(source, winners) for source in sources[state]]
    return endings


def check_claims(state, endings):
    """Check the rules, the crown, the forecast and shark. Return whether the end is called."""
    certain = certain_winners(state)
    if certain:
        assert endings == {certain} and best_placed(state) == certain
    if state.phase is Phase.OVER:
        assert state.winners() == certain != ()
    if state.phase in (Phase.TURN, Phase.FINAL) and not state.row:
        forecast = Forecast.of(state)
        assert forecast.certain_winners() == certain
        assert not certain or forecast.chances() == won_by(certain, len(state.piles))
        for seat in set().union(*endings):
            assert forecast.chances()[seat - 1] > 0
        if certain and len(state.still_in) == 1 and len(state.bank) > 1:
            estimates = [Estimate.of(state).chance(seat) for seat in state.seats]
            assert estimates == [seat in certain for seat in state.seats]
    return bool(certain)


@pytest.mark.parametrize(
    ("positions", "most_cards"), [(40, 2), pytest.param(60, 4, marks=pytest.mark.slow)]
)
def test_every_ending_of_a_small_position_bears_out_what_was_certain(positions, most_cards):
    rng, called = Random(1), Counter()
    for _ in range(positions):
        for state, endings in endings_from(small_position(rng, most_cards)).items():
            is_called = check_claims(state, endings)
            called[state.rules.ranking, is_called] += state.phase is Phase.TURN
    assert len(+called) == 4


@pytest.mark.parametrize("games", [25, pytest.param(600, marks=pytest.mark.slow)])
def test_whole_games_end_as_was_certain(games):
    rng = Random(2)
    for seed in range(games):
        bots = rng.choices(["random", "bull", "mouse", "steady"], k=rng.choice([2, 2, 3, 4, 7]))
        ((record, end),) = simulate(1, bots, house_rules(rng), seed)
        for step in record.steps():
            check_claims(step.after, {winners_by_the_rule_sheet(end)})


def test_a_player_who_must_draw_the_ace_does_not_wear_the_crown():
    state = position([20, 19], [], Rules(), phase=Phase.DEATH, to_draw=1)
    assert certain_winner(state) == 2 and best_placed(state) == (2,)


def test_a_player_who_is_about_to_lose_to_the_ace_is_still_warned_of_it():
    state = position([20, 19], [], Rules(), row=(FILLER,))
    assert certain_winner(state) == 2
    assert situation(state, ["Ada", "Bo"], with_odds=False).key == "next.ace_left"


def test_a_certain_tie_has_no_single_winner():
    state = position([9, 9, 2], KINDS[:4], Rules(ranking=Ranking.MOST_CARDS), out=[1, 2])
    assert (certain_winners(state), certain_winner(state)) == ((1, 2), None)
