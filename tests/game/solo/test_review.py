"""The review's figures are what their definitions say, worked out afresh with the engine."""

from itertools import pairwise
from math import fsum
from statistics import fmean

import pytest

from game.bots.lookahead import chances
from game.play import Record
from game.play.simulation import simulate
from game.rules import DRAW, LAST, Influences, Move, Rules, apply, legal_moves
from game.solo.review import review_of

HOUSE = Rules(True, 1, "most_cards", Influences("death", "summon", "gift", "gift"))


def typed(moves, players=3, first=1):
    return Record(("Ada",) * players, moves=tuple(map(Move.parse, moves.split(", "))), first=first)


def mean_after(state, move):
    """The chances after a move, by trying every card of the bank."""
    moves = [move.dealt(card) for card in state.bank] if move.takes_card else [move]
    after = [chances(apply(state, one)[0]) for one in moves]
    return [fmean(seat) for seat in zip(*after, strict=True)]


@pytest.mark.parametrize(
    ("bots", "rules"),
    [
        (["random", "bull"], Rules(jokers=True)),
        (["bull", "random", "viper", "bull"], HOUSE),
        (["mouse", "bull", "random"], Rules()),
    ],
)
def test_luck_skill_and_the_turning_point_follow_their_definitions(bots, rules):
    for record, end in simulate(2, bots, rules, seed=4):
        luck, skill = [0.0] * len(bots), [0.0] * len(bots)
        for before, move, _, after in record.steps():
            worths = {one: mean_after(before, one) for one in legal_moves(before)}
            expected, me = worths[move._replace(card=None)], before.player - 1
            skill[me] += expected[me] - max(worth[me] for worth in worths.values())
            for seat, chance in enumerate(chances(after)):
                luck[seat] += chance - expected[seat]
        review = review_of(record)
        assert review.luck == pytest.approx(luck, abs=1e-7)
        assert review.skill == pytest.approx(skill, abs=1e-7)
        assert max(review.skill) <= 0
        assert fsum(review.luck) == pytest.approx(0, abs=1e-9)
        assert len(review.chances) == len(record.moves) + 1
        winner = [row[end.winners()[0] - 1] for row in review.chances]
        swings = [abs(winner[number] - winner[number - 1]) for number in range(1, len(winner))]
        assert swings[review.turning_point - 1] == max(swings)
        for seat in end.seats:
            own = [abs(b[seat - 1] - a[seat - 1]) for a, b in pairwise(review.chances)]
            assert own[review.turning_point_of(seat) - 1] == max(own)


def test_a_game_without_moves_has_even_chances_and_nothing_else():
    review = review_of(Record(("Ada", "Bo", "Cy", "Di")))
    assert review.chances == (pytest.approx([0.25] * 4),)
    assert (review.luck, review.skill) == ((0,) * 4, (0,) * 4)
    assert review.turning_point is None
    assert (review.best(1), review.mistakes(1), review.accuracy(1)) == (None, [], None)


def test_an_early_ace_is_bad_luck_and_no_mistake():
    review = review_of(typed("draw AD"))
    assert review.luck[0] < -0.25 < 0 < min(review.luck[1:])
    assert (review.skill, review.accuracy(1)) == ((0, 0, 0), 100)
    assert review.turning_point is None


def test_the_best_and_the_worst_decision_name_the_other_move():
    review = review_of(typed("draw 2H, last 3H, last 4H, draw 5H, draw 6S, last 2C, give 1"))
    best, (worst,) = review.best(1), review.mistakes(2)
    assert (best.number, best.move, best.other) == (1, DRAW, LAST)
    assert (worst.number, worst.move, worst.other) == (3, LAST, DRAW)
    assert -worst.cost == pytest.approx(review.skill[1])
    assert review.best(2) is None
    assert list(map(len, review.decisions)) == [2, 1, 4]


def test_the_move_that_busted_is_not_the_best_decision():
    assert review_of(typed("draw 2H")).best(1).number == 1
    assert review_of(typed("draw AD")).best(1) is None
