"""How often what the review calls 30% really happens, and likewise for the other bands."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from game.bots import default_opponents
from game.bots.lookahead import chances
from game.play.simulation import simulate
from game.rules import Rules
from game.solo.review import review_of

from .games import house_rules

BANDS = 10
LUCK_GAMES = 300  # a whole review is slower than its chances, and luck needs fewer games


class Calibration:
    """The chances given in every position of many games, in bands, beside what happened."""

    def __init__(self) -> None:
        self.counts = [0] * BANDS
        self.said = [0.0] * BANDS
        self.happened = [0.0] * BANDS

    def add(self, positions) -> None:
        """Count one game's chances. Its last ones are the result, so they are no forecast."""
        *forecasts, result = positions
        for forecast in forecasts:
            for chance, won in zip(forecast, result, strict=True):
                band = min(int(chance * BANDS), BANDS - 1)
                self.counts[band] += 1
                self.said[band] += chance
                self.happened[band] += won

    def bands(self) -> list[tuple[float, float]]:
        """Return the mean chance and the share of wins in each band that is not empty."""
        totals = zip(self.counts, self.said, self.happened, strict=True)
        return [(said / count, happened / count) for count, said, happened in totals if count]

    def error(self) -> float:
        """Return the mean gap between the two, with every band counting the same."""
        return fmean(abs(said - happened) for said, happened in self.bands())


def check(seats: int, games: int, seed: int, any_rules: bool) -> str:
    """Play the default bots, under the usual rules or new ones each game, and return a report."""
    rng, calibration, luck = Random(seed), Calibration(), []
    for number in range(games):
        rules = house_rules(rng) if any_rules else Rules(jokers=number % 2 == 1)
        (game,) = simulate(1, default_opponents(seats, seats), rules, rng.getrandbits(32))
        if number < LUCK_GAMES:
            review = review_of(game.record)
            calibration.add(review.chances)
            luck.append(review.luck[0])
        else:
            states = [game.record.start(), *(step.after for step in game.record.steps())]
            calibration.add(map(chances, states))
    bands = " | ".join(f"{100 * said:.0f}: {100 * won:.1f}" for said, won in calibration.bands())
    margin = 1.96 * stdev(luck) / sqrt(len(luck))
    return (
        f"{seats} seats, {games} games: {bands}\n  mean error {100 * calibration.error():.1f} "
        f"points; seat 1's luck {100 * fmean(luck):+.1f} ± {100 * margin:.1f} points"
    )
