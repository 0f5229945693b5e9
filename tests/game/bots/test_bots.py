"""The yardsticks move by move, and the characters by what they do over many games."""

from collections import Counter
from functools import cache
from hashlib import sha256
from random import Random
from statistics import fmean

import pytest

from game.bots import BOTS, CHARACTERS, default_opponents
from game.play import Record
from game.play.simulation import Tally, simulate
from game.rules import (
    Bank,
    Card,
    Influence,
    Influences,
    Move,
    Phase,
    Ranking,
    Rules,
    Verb,
    legal_moves,
    outlook,
)

JOKERS = Rules(jokers=True)
LIFE, GIFT, DEATH, SUMMON = Influence


def position(moves, bank=None, players=3, **rules):
    parsed = tuple(Move.parse(move) for move in moves.split(", ") if move)
    state = Record(("Ada",) * players, Rules(jokers=True, **rules), parsed, first=1).state()
    return (
        state._replace(bank=Bank(tuple(sorted(map(Card.parse, bank.split()))))) if bank else state
    )


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (position("draw 2S"), "draw"),
        (position("draw 2S, draw 3H"), "last"),
        (position("", bank="AD 2S 3S"), "draw"),
        (position("", bank="AD 2S"), "last"),
        (position("last 2H, last 2C"), "give 3"),
        (position("last 2H, last 3H, last 2C"), "give 1"),
        (position("last 2C, give 3, last 3C", players=4), "give 4"),
        (position("last 2D"), "name S"),
        (position("last 2D", bank="AD 3D 2C"), "name D"),
        (position("last 2D", bank="AD 3D 2C BJ"), "name C"),
        (position("last 2D", bank="AD 3D 2H"), "name H"),
        (position("last RJ"), "stop H"),
        (position("last BJ"), "stop S"),
        (position("draw 2D, draw 3D, draw RJ"), "stop D"),
        (position("draw 2C, draw 3C, draw BJ"), "continue"),
        (position("last BJ", influences=Influences(clubs=LIFE)), "stop C"),
        (position("last RJ", influences=Influences(diamonds=LIFE)), "stop D"),
    ],
)
def test_steady_is_the_documented_yardstick(state, move):
    assert str(BOTS["steady"](state, Random(0))) == move


def test_random_is_uniform():
    state, rng = position("last 2D"), Random(0)
    counts = Counter(BOTS["random"](state, rng) for _ in range(4000))
    assert all(900 < counts[move] < 1100 for move in legal_moves(state))


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (position("", players=12), "draw"),
        (position("", bank="AD 2H"), "last"),
        (position("draw 2S, draw 3H, last BJ"), "stop S"),
        (
            position("draw 2S, draw 3H, last BJ", influences=Influences(clubs=LIFE, spades=GIFT)),
            "stop C",
        ),
        (position("draw 2C, draw 3C, draw BJ"), "continue"),
        (position("draw 2H, draw 3H, draw RJ", bank="AD"), "stop H"),
        (position("last 2D", bank="AD 2S 3C 4C"), "name C"),
    ],
)
def test_shark_finds_the_plain_moves(state, move):
    assert str(BOTS["shark"](state, Random(0))) == move


@pytest.mark.parametrize("influence", Influence)
@pytest.mark.parametrize("ranking", Ranking)
def test_every_bot_finishes_games_in_which_all_suits_do_the_same(influence, ranking):
    rules = Rules(True, 1, ranking, Influences(*[influence] * 4))
    for seats in (list(BOTS), ["shark", "shark"]):
        assert [game.end.phase for game in simulate(2, seats, rules, seed=1)] == [Phase.OVER] * 2


def test_bots_choose_the_same_on_every_python():
    """Saves and seeds rely on this. Change the digest only after changing a bot on purpose."""
    house = Rules(True, 4, Ranking.MOST_CARDS, Influences(DEATH, SUMMON, LIFE, GIFT))
    runs = [(20, list(BOTS), JOKERS), (20, ["shark", "viper"], Rules()), (3, list(BOTS) * 2, house)]
    moves = (move for run in runs for game in simulate(*run, seed=1) for move in game.record.moves)
    assert sha256(" ".join(map(str, moves)).encode()).hexdigest()[:16] == "6652731356c46ee1"


def win_interval(bot, seats, games):
    tally = Tally(seats)
    for game in simulate(games, [bot] + ["steady"] * (seats - 1), JOKERS, seed=2):
        tally.add(game)
    return tally.win_intervals()[0]


@pytest.mark.parametrize(("seats", "games"), [(4, 150), (12, 25)])
@pytest.mark.slow
def test_shark_wins_more_than_its_share_beyond_doubt(seats, games):
    assert win_interval("shark", seats, games)[0] > 1 / seats


@cache
def steps_of(bot):
    games = simulate(150, [bot, "steady", "steady", "steady"], JOKERS, seed=3)
    return [step for game in games for step in game.record.steps() if step.before.player == 1]


def declared_rows(bot, when=lambda state: True):
    steps = steps_of(bot)
    return [
        len(step.before.row) + 1
        for step in steps
        if step.move.verb is Verb.LAST and when(step.before)
    ]


def test_the_mouse_is_timid():
    assert max(declared_rows("mouse")) == 2
    assert fmean(declared_rows("mouse", lambda state: len(state.bank) <= 8)) < 1.2
    assert Verb.CONTINUE not in {step.move.verb for step in steps_of("mouse")}


def test_the_bull_is_reckless():
    def busts(bot):
        return sum(1 in step.after.out for step in steps_of(bot))

    assert fmean(declared_rows("bull")) > 2 * fmean(declared_rows("steady"))
    assert busts("bull") > busts("mouse")


def test_the_viper_builds_for_a_richer_neighbour_and_takes_every_death():
    def envious(state):
        return state.pile(state.next_player()) > state.pile(1)

    def content(state):
        return not envious(state)

    assert fmean(declared_rows("viper", envious)) > fmean(declared_rows("viper", content)) + 1.5
    offers = [
        step for step in steps_of("viper") if Move.parse("stop S") in legal_moves(step.before)
    ]
    assert {outlook(step.before, step.move.suit).influence for step in offers} == {DEATH}


def test_the_default_opponents_are_a_mix_and_bolder_at_big_tables():
    assert default_opponents(0, 4) == []
    assert len(set(default_opponents(3, 4))) == 3
    assert set(default_opponents(4, 5)) == set(CHARACTERS)
    assert set(default_opponents(11, 12)) == set(CHARACTERS) - {"mouse"}
    assert len(default_opponents(11, 12)) == 11
