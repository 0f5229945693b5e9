"""How often a player who always makes the forecast's best move wins against `steady`."""

from math import sqrt
from statistics import fmean, stdev

from game.bots.lookahead import PRECISION, plainest_first, worth
from game.play.simulation import simulate
from game.rules import Rules
from game.solo.review import review_of


def reviewer(state, rng):
    """A bot that plays the move that the forecast rates highest."""
    moves = plainest_first(state)
    return max(moves, key=lambda move: round(worth(state, move)[state.player - 1], PRECISION))


def measure(seats: int, games: int, seed: int) -> str:
    """Return a report of its share of the wins, with jokers.

    Luck averages zero, so taking it off each result leaves the mean alone and narrows the interval.
    """
    results = []
    for game in simulate(games, [reviewer] + ["steady"] * (seats - 1), Rules(jokers=True), seed):
        review = review_of(game.record)
        results.append(review.chances[-1][0] - review.luck[0])
    margin = 1.96 * stdev(results) / sqrt(games)
    return f"{seats} seats, {games} games: wins {fmean(results):.1%} ± {100 * margin:.1f} points"
