"""What holds in every game, under any house rules."""

from collections import Counter
from copy import deepcopy
from itertools import dropwhile, pairwise, product
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.play import Record, Step
from game.rules import (
    ACE,
    CONTINUE,
    DRAW,
    LAST,
    Card,
    IllegalMove,
    Influence,
    Influences,
    Move,
    Phase,
    Ranking,
    Rules,
    Suit,
    Verb,
    apply,
    legal_moves,
    new_game,
    odds,
)  # fmt: skip
from game.rules import events as ev
from game.rules.prospects import certain_winners

seeded = settings(
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[*HealthCheck],
)
house_rules = st.builds(
    Rules,
    jokers=st.booleans(),
    decks=st.none() | st.integers(1, 4),
    ranking=st.sampled_from(Ranking),
    influences=st.just(Influences()) | st.builds(Influences, *[st.sampled_from(Influence)] * 4),
)


@st.composite
def games(draw, rules=house_rules, players=st.integers(2, 12), joker_rate=0.0):  # noqa: B008
    """The steps of a whole game. Boldness varies, as random play seldom builds a long row."""
    state = new_game(draw(players), draw(rules))
    rng, boldness = Random(draw(st.integers(0, 2**32))), draw(st.sampled_from([0.9, 0.6, 1.0]))
    steps = []
    while state.phase is not Phase.OVER:
        legal = legal_moves(state)
        assert legal, "a game that is not over always has a legal move"
        move = (
            legal[0]
            if legal[0] in (DRAW, CONTINUE) and rng.random() < boldness
            else rng.choice(legal)
        )
        if move.takes_card:
            jokers = (
                [card for card in state.bank if card.is_joker] if rng.random() < joker_rate else []
            )
            move = move.dealt(rng.choice(jokers or state.bank.cards))
        after, events = apply(state, move)
        steps.append(Step(state, move, events, after))
        state = after
    return steps


@seeded
@given(games())
def test_no_card_is_made_or_lost_and_there_is_one_ace(steps):
    deck = list(steps[0].before.bank)
    assert deck.count(ACE) == 1
    for *_, state in steps:
        assert (
            sorted([*state.bank, *state.row, *(card for pile in state.piles for card in pile)])
            == deck
        )
        assert (
            ACE in state.bank
            or state.phase is Phase.OPENING
            or (state.phase is Phase.OVER and not state.bank)
        )


@seeded
@given(games())
def test_only_a_seat_that_is_in_acts_and_a_question_has_two_answers(steps):
    for state, *_ in steps:
        assert state.player not in state.out
        assert (len(legal_moves(state)) > 1) == (
            state.phase in (Phase.TURN, Phase.JOKER, Phase.GIFT, Phase.NAME)
        )
    end = steps[-1].after
    assert legal_moves(end) == ()
    assert end.winners()
    assert not end.bank or end.out == set(end.seats)


@seeded
@given(games())
def test_a_record_replays_to_the_same_states(steps):
    start = steps[0].before
    moves = tuple(Move.parse(str(step.move)) for step in steps)
    record = Record(("Ada",) * len(start.seats), start.rules, moves)
    assert list(record.steps()) == steps
    assert record.state() == steps[-1].after


@settings(seeded, max_examples=25)
@given(games(), st.integers(0, 2**32))
def test_exactly_the_legal_moves_are_accepted_and_no_move_changes_its_state(steps, seed):
    cards = [Card.parse(text) for text in ("AD", "2S", "KH", "RJ")]
    moves = [DRAW, LAST, CONTINUE, Move(Verb.GIVE), Move(Verb.NAME), Move(Verb.CONTINUE, ACE)]
    moves += [move.dealt(card) for move in (DRAW, LAST) for card in cards]
    moves += [Move(verb, suit=suit) for verb in (Verb.STOP, Verb.NAME) for suit in Suit]
    moves += [Move(Verb.GIVE, seat=seat) for seat in range(14)]
    for state in (*(step.before for step in Random(seed).choices(steps, k=10)), steps[-1].after):
        copy, legal = deepcopy(state), legal_moves(state)
        for move in moves:
            if (
                (Move(move.verb) in legal and move.card in list(state.bank))
                if move.takes_card
                else move in legal
            ):
                assert apply(state, move)[0] != state
            else:
                with pytest.raises(IllegalMove):
                    apply(state, move)
        assert state == copy


@seeded
@given(games())
def test_the_events_alone_keep_a_table_right(steps):
    start = steps[0].before
    bank, row, piles, out, turn = Counter(start.bank), [], [[] for _ in start.seats], set(), None
    for *_, events, state in steps:
        for event in events:
            match event:
                case ev.Drawn(_, card):
                    bank[card] -= 1
                    row.append(card)
                case ev.Earned(seat, count):
                    assert count == len(row)
                    piles[seat - 1] += row
                    row = []
                case ev.Shared(seats):
                    for seat in seats:
                        piles[seat - 1].append(row.pop(0))
                case ev.Returned(count):
                    assert count == len(row)
                    bank.update(row)
                    row = []
                case ev.AceStruck(seat, busted=True):
                    out.add(seat)
                case ev.TurnStarted(seat):
                    turn = seat
        assert (sorted(bank.elements()), row, out) == (list(state.bank), list(state.row), state.out)
        assert piles == list(map(list, state.piles))
        assert turn == state.player or state.phase is Phase.OPENING
    assert steps[-1].events[-1] == ev.GameEnded(state.winners())


@settings(seeded, max_examples=20)
@given(games())
def test_the_odds_count_the_bank_and_add_up_to_one(steps):
    for state, *_ in steps:
        chances, size = odds(state), len(state.bank)
        marks = Counter(card.mark for card in state.bank if card != ACE)
        assert (
            chances.ace + chances.red_joker + chances.black_joker + sum(chances.suits.values()) == 1
        )
        assert {suit: chance * size for suit, chance in chances.suits.items()} == {
            suit: marks[suit] for suit in Suit
        }
        assert (chances.red_joker * size, chances.black_joker * size) == (marks["R"], marks["B"])


@settings(seeded, max_examples=150)
@given(games(players=st.integers(2, 4)))
def test_winners_once_certain_stay_certain_and_win(steps):
    called = [certain_winners(step.after) for step in steps]
    assert set(dropwhile(lambda winners: not winners, called)) == {steps[-1].after.winners()}


def ends_turn(suits):
    return (suits[-1], suits[-1]) in pairwise(suits[:-1])


def open_readings(row):
    """Every suit for every joker, unless an earlier card would then have ended the turn."""
    readings = product(*(card.suits for card in row))
    return [
        suits for suits in readings if not any(ends_turn(suits[:end]) for end in range(1, len(row)))
    ]


def options(row, declared):
    if declared:
        return {Move(Verb.STOP, suit=suit) for suit in row[-1].suits}
    return {
        Move(Verb.STOP, suit=suits[-1]) if ends_turn(suits) else CONTINUE
        for suits in open_readings(row)
    }


@settings(seeded, max_examples=100)
@given(
    games(
        st.builds(Rules, jokers=st.just(True), decks=st.integers(1, 4)),
        st.integers(2, 4),
        joker_rate=0.3,
    )
)
def test_jokers_offer_what_brute_force_finds_and_their_past_never_changes(steps):
    fixed = {}
    for before, move, events, after in steps:
        if before.phase not in (Phase.TURN, Phase.JOKER) or move.card == ACE:
            fixed = {}
            continue
        row = (*before.row, move.card) if move.card else before.row
        allowed = options(row, move.verb is Verb.LAST or before.declared)
        if after.phase is Phase.JOKER:
            assert set(legal_moves(after)) == allowed
            continue
        stop = next(
            (event.suit for event in events if isinstance(event, ev.InfluenceHappened)), None
        )
        happened = Move(Verb.STOP, suit=stop) if stop else CONTINUE
        assert {happened} == (allowed if move.card else {move})
        for event in events:
            if isinstance(event, ev.JokerFixed):
                assert event.index not in fixed
                assert event.suit in row[event.index].suits
                fixed[event.index] = event.suit
        if stop:
            fixed = {}
            continue
        still_open = [suits for suits in open_readings(row) if not ends_turn(suits)]
        meanings = {
            index: {suits[index] for suits in still_open}
            for index, card in enumerate(row)
            if card.is_joker
        }
        assert fixed == {index: min(suits) for index, suits in meanings.items() if len(suits) == 1}
