"""The forecast adds up, knows what is certain, and is honest about the rest."""

from hashlib import sha256
from math import fsum
from random import Random

import pytest

from game.bots.forecast import Forecast, House
from game.bots.lookahead import chances
from game.play.simulation import simulate
from game.rules import Phase, Rules
from game.rules.prospects import certain_winner
from tools.forecast.calibration import Calibration
from tools.forecast.games import house_rules

USUAL = House.of(Rules())
MOST_CARDS = House.of(Rules(ranking="most_cards"))


def positions(record):
    return [record.start(), *(step.after for step in record.steps())]


def test_chances_add_up_in_every_phase_under_any_rules():
    rng, phases = Random(1), set()
    for seats in (2, 2, 2, 2, 3, 3, 3, 4, 5, 8, 12):
        bots = rng.choices(["random", "bull", "mouse"], k=seats)
        (game,) = simulate(1, bots, house_rules(rng), seed=seats)
        for state in positions(game.record):
            given = chances(state)
            phases.add(state.phase)
            assert fsum(given) == pytest.approx(1, abs=1e-12)
            assert min(given) >= 0
            biggest = max(map(state.pile, state.seats))
            if state.phase is not Phase.OVER:
                assert not any(given[seat - 1] for seat in state.out if state.pile(seat) < biggest)
            if len(state.out) == seats - 1 and (winner := certain_winner(state)):
                assert given[winner - 1] == pytest.approx(1)
    assert phases == set(Phase)


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (Forecast((9, 9, 2), (), 30, USUAL), (0.5, 0.5, 0)),
        (Forecast((9, 10, 2), (2,), 30, USUAL), (0, 1, 0)),
        (Forecast((30, 10, 11), (2, 3), 1, USUAL), (0, 0.5, 0.5)),
        (Forecast((30, 10, 11), (2, 3), 1, MOST_CARDS), (1, 0, 0)),
        (Forecast((30, 10, 7), (2, 3), 5, MOST_CARDS), (1, 0, 0)),
    ],
)
def test_what_is_certain_is_not_estimated(table, expected):
    assert table.chances() == expected


def test_the_crowns_chance_ignores_whose_turn_it_is_and_where_a_seat_sits():
    piles, orders = (7, 3, 7, 5), [(1, 2, 3, 4), (3, 4, 1, 2)]
    first, second = (
        [Forecast(piles, o, 30, USUAL).chance(seat) for seat in (1, 2, 3, 4)] for o in orders
    )
    assert first == second
    assert first[0] == first[2] > first[3] > first[1]
    assert fsum(first) == pytest.approx(1)


def test_chances_are_the_same_on_every_python():
    """Stored luck and skill rely on this. Change the digest only after refitting on purpose."""
    games = simulate(3, ["steady", "random", "steady"], Rules(jokers=True), seed=1)
    rows = [chances(state) for game in games for state in positions(game.record)]
    text = " ".join(f"{chance:.9f}" for row in rows for chance in row)
    assert sha256(text.encode()).hexdigest()[:16] == "9220211b69507a7d"


@pytest.mark.slow
def test_favourites_win_about_as_often_as_it_says():
    """So few games catch only a broken forecast. docs/review.md has the proper measurement."""
    calibration = Calibration()
    for game in simulate(500, ["viper", "mouse", "bull"], Rules(), seed=1):
        between_turns = [state for state in positions(game.record) if not state.row]
        calibration.add(map(chances, between_turns))
    assert calibration.error() < 0.04
