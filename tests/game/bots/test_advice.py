"""Every hint is shark's move, and what its reason says is true of the table."""

from random import Random

import pytest

from game.bots import BOTS, Reason, advise
from game.bots.lookahead import chances
from game.play import Record
from game.play.simulation import simulate
from game.rules import (
    CONTINUE,
    DRAW,
    LAST,
    Influence,
    Influences,
    Move,
    Phase,
    Ranking,
    Rules,
    Suit,
    apply,
    legal_moves,
)
from game.rules import events as ev
from game.rules.prospects import certain_winners
from game.text.catalogue import catalogue_for

JOKERS = Rules(jokers=True)
HOUSE = Rules(
    True, 3, Ranking.MOST_CARDS, Influences(hearts=Influence.DEATH, spades=Influence.GIFT)
)


def truth(state, move, reason):
    """Whether the reason fits the move, and the figures that its line needs, worked out afresh."""
    me, bank, x, suit = state.player, len(state.bank), len(state.row), move.suit
    rival = max((seat for seat in state.seats if seat != me), key=state.pile)
    lead = state.pile(me) - state.pile(rival)
    after, events = (state, ()) if move.takes_card else apply(state, move)
    kept = ev.Earned(me, x) in events
    influence = next(
        (event.influence for event in events if isinstance(event, ev.InfluenceHappened)), None
    )
    hits = {
        each: sum(each in card.suits and str(card) != "AD" for card in state.bank) for each in Suit
    }
    smallest = min(map(state.pile, state.others()), default=0)
    naming = {"suit": suit, "hits": hits.get(suit), "bank": bank}
    must_survive = state.rules.ranking is Ranking.SURVIVORS_FIRST and -lead >= bank + x
    if must_survive and state.phase is Phase.TURN:
        assert reason in (Reason.EMPTY_BANK, Reason.SURVIVE, Reason.ALREADY_LOST)
    armed = [each for each in Suit if all(each in one.armed for one in state.readings)]
    does = state.rules.influences.of
    keeping = [each for each in armed if does(each) in (Influence.LIFE, Influence.DEATH)]
    giving = [each for each in armed if does(each) is Influence.GIFT]
    return {
        Reason.FORCED: (legal_moves(state) == (DRAW,), {}),
        Reason.ALREADY_WON: (me in certain_winners(state), {}),
        Reason.ALREADY_LOST: (reason is Reason.ALREADY_LOST and not chances(state)[me - 1], {}),
        Reason.EMPTY_BANK: (move == DRAW and must_survive, {}),
        Reason.SURVIVE: (move == LAST and must_survive, {}),
        Reason.ARMED_KEEPS: (move == DRAW and bool(keeping), {"suit": next(iter(keeping), None)}),
        Reason.ARMED_GIFT: (move == LAST and bool(giving), {"suit": next(iter(giving), None)}),
        Reason.GROW_ROW: (move == DRAW, {"bank": bank}),
        Reason.CATCH_UP: (move == DRAW and lead < 0, {"behind": -lead, "seat": rival}),
        Reason.TAKE_ROW: (move == LAST, {"x": x + 1, "bank": bank}),
        Reason.KEEP_LEAD: (move == LAST and lead > 0, {"ahead": lead}),
        Reason.TAKE_LEAD: (
            move == LAST and not state.others() and 0 <= -lead <= x,
            {"need": 1 - lead, "x": x + 1},
        ),
        Reason.BANK_THIN: (move == LAST and bank <= 6, {"bank": bank}),
        Reason.KEEP_ROW: (kept and influence is not Influence.DEATH, {"suit": suit, "x": x}),
        Reason.STRIKE: (kept and after.to_draw == x, {"suit": suit, "x": x, "seat": after.player}),
        Reason.TRY_SUMMON: (influence is Influence.SUMMON, {"suit": suit, "x": x}),
        Reason.GIVE_ROW: (influence is Influence.GIFT and not kept, {"suit": suit, "x": x}),
        Reason.PLAY_ON: (move == CONTINUE, {"x": x}),
        Reason.LEAST_THREAT: (
            move.seat and state.pile(move.seat) == smallest,
            {"seat": move.seat, "pile": smallest},
        ),
        Reason.MOST_HITS: (hits.get(suit) == max(hits.values()), naming),
        Reason.LONG_SHOT: (x > 1 and 0 < hits.get(suit, 0) < max(hits.values()), naming),
    }[reason]


def positions():
    for games, seats, rules in [
        (25, ["bull", "steady"], JOKERS),
        (10, ["shark", "mouse", "bull"], Rules()),
        (3, ["bull", "bull", "random"], HOUSE),
    ]:
        for game in simulate(games, seats, rules, seed=1):
            yield from (step.before for step in game.record.steps())
    long_row = ", ".join(f"draw {rank}S, draw {rank}H" for rank in range(2, 11))
    rare = [(HOUSE, moves) for moves in ("last BJ", "draw AD, last BJ", f"{long_row}, last 2D")]
    rare += [
        (JOKERS, "last BJ"),
        (Rules(True, influences=Influences(hearts=Influence.GIFT)), "last RJ"),
    ]
    for rules, moves in rare:
        yield Record(
            ("Ada", "Bo"), rules, tuple(map(Move.parse, moves.split(", "))), first=1
        ).state()


def test_every_reason_comes_up_and_is_true():
    seen = set()
    for state in positions():
        move, reason, figures = advise(state)
        assert move == BOTS["shark"](state, Random(0))
        assert move in legal_moves(state)
        assert truth(state, move, reason) == (True, figures), reason
        seen.add(reason)
    assert seen == set(Reason)


@pytest.mark.parametrize("group", ["hint", "review"])
def test_the_aces_odds_are_only_ever_a_reason_to_stop(group):
    english = catalogue_for("en")
    values = {"bank": 22, "x": 3, "behind": 4, "seat": "Bo", "suit": Suit.HEARTS}
    for reason in (Reason.GROW_ROW, Reason.CATCH_UP, Reason.ARMED_KEEPS, Reason.EMPTY_BANK):
        assert "22" not in english.say(f"{group}.why.{reason}", **values)
    assert "22" in english.say(f"{group}.why.{Reason.TAKE_ROW}", **values)


def test_a_finished_game_has_no_hint():
    (game,) = simulate(1, ["steady", "steady"], Rules(), seed=1)
    with pytest.raises(ValueError, match="the game is over"):
        advise(game.end)
