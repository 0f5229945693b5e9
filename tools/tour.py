"""Measures the Tour by letting bots play it. docs/tour.md explains the figures.

python -m tools.tour          every table of the road, and whole journeys along it
python -m tools.tour FILE...  only these tables
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from game.play.dealer import derive
from game.play.simulation import simulate
from game.refusal import Refusal
from game.solo.tour.road import Tour, read_tour
from game.solo.tour.stars import STARS, WIN, judge
from game.solo.tour.tables import TourTable, read_table
from tools.tour_pace import Pace, pace_of, unseen_game

PLAYERS = ("steady", "shark")  # a plain player and a good one
LONGEST_JOURNEY = 1000  # games; a bot that needs more is stuck
TOO_LONG = 60  # seconds of waiting


class Odds(NamedTuple):
    """How a bot does at one table."""

    stars: list[float]  # the share of its games that earned each star
    in_a_loss: set[int]  # the stars that it earned in at least one lost game


def games_at(table: TourTable, bot: str, games: int, seed: int) -> Iterator[frozenset[int]]:
    """Let the bot play in the player's seat, and yield the stars of each game."""
    seats = [bot, *(rival.bot for rival in table.rivals)]
    for game in simulate(games, seats, table.rules, derive(table.name, seed)):
        yield judge(table, game.record).stars


def odds_at(table: TourTable, bot: str, games: int, seed: int) -> Odds:
    """Measure how often the bot earns each star."""
    results = list(games_at(table, bot, games, seed))
    shares = [sum(star in stars for stars in results) / games for star in range(STARS)]
    return Odds(shares, {star for stars in results if WIN not in stars for star in stars})


def journey(tour: Tour, bot: str, seed: int) -> int:
    """Return how many games the bot plays until it wins at the last table.

    It tries each table as it opens, and stays at the last one until it wins. While the way is
    shut, it goes back to the table with a star left that it has tried least.
    """
    earned: dict[str, set[int]] = {stop.name: set() for stop in tour.road}
    tries = Counter[str]()
    while not tour.is_finished(earned) and tries.total() < LONGEST_JOURNEY:
        stops = tour.open_stops(earned)
        unfinished = [stop for stop in stops if len(earned[stop.name]) < STARS]
        stop = min(unfinished, key=lambda each: tries[each.name])
        if tries[stop.name] and stops[-1] is tour.road[-1]:
            stop = stops[-1]
        (stars,) = games_at(stop.table, bot, 1, derive(seed, tries.total()))
        earned[stop.name] |= stars
        tries[stop.name] += 1
    return tries.total()


def print_odds(tables: list[TourTable], games: int, seed: int) -> None:
    """Print a Markdown table: for each bot, the chance of each star and the stars in a game."""
    print("| Table | Seats | Goals |", *(f"{bot}: win, goals | Stars |" for bot in PLAYERS))
    print("|---" * (3 + 2 * len(PLAYERS)) + "|")
    for table in tables:
        goals = ", ".join(f"{goal.measure} {goal.target}" for goal in table.goals)
        cells = [table.name, len(table.rivals) + 1, goals]
        seen_in_a_loss = set()
        for bot in PLAYERS:
            odds = odds_at(table, bot, games, seed)
            cells += [", ".join(f"{share:.0%}" for share in odds.stars), f"{sum(odds.stars):.2f}"]
            seen_in_a_loss |= odds.in_a_loss
        print("|", " | ".join(map(str, cells)), "|", flush=True)
        for star, goal in enumerate(table.goals, WIN + 1):
            if star not in seen_in_a_loss:
                print(f"{table.name}: no lost game reached {goal.measure}", file=sys.stderr)


def paces_at(tables: list[TourTable], games: int, seed: int) -> Iterator[list[Pace]]:
    """Yield, for each table, how its games went for a plain player."""
    with unseen_game() as context:
        for table in tables:
            seats = [PLAYERS[0], *(rival.bot for rival in table.rivals)]
            played = simulate(games, seats, table.rules, derive(table.name, seed))
            yield [pace_of(context, table, game.record) for game in played]


def print_paces(tables: list[TourTable], games: int, seed: int) -> None:
    """Print a Markdown table of each game's longest wait, and of the turns with a choice."""
    print("| Table | Longest wait: median, worst | A minute | Turns | One at most | None |")
    print("|---" * 6 + "|")
    for paces, table in zip(paces_at(tables, games, seed), tables, strict=True):
        waits, turns = zip(*paces, strict=True)
        long, few = sum(wait >= TOO_LONG for wait in waits), sum(n <= 1 for n in turns)
        print(
            f"| {table.name} | {median(waits):.0f} s, {max(waits):.0f} s | {long / games:.0%} "
            f"| {median(turns):.0f} | {few / games:.0%} | {turns.count(0) / games:.0%} |",
            flush=True,
        )


def print_journeys(tour: Tour, journeys: int, seed: int) -> None:
    """Print a Markdown table of how many games each bot needs for the whole Tour."""
    print("\n| Player | Journeys | Median games | 8 in 10 took | Fewest | Most |")
    print("|---" * 6 + "|")
    for bot in PLAYERS:
        lengths = [journey(tour, bot, derive(seed, number)) for number in range(journeys)]
        low, *_, high = quantiles(lengths, n=10)
        middle, spread = f"{median(lengths):.0f}", f"{low:.0f} to {high:.0f}"
        print(f"| {bot} | {journeys} | {middle} | {spread} | {min(lengths)} | {max(lengths)} |")


def main(arguments: list[str] | None = None) -> int:
    """Print the figures that the command line asks for, and return the exit status."""
    parser = argparse.ArgumentParser(description="Measure tables of the Tour.")
    parser.add_argument("files", nargs="*", type=Path, help="tables; without any, the whole road")
    parser.add_argument("--games", type=int, default=100, help="for each table and bot")
    parser.add_argument("--journeys", type=int, default=40, help="for each bot; 0 for none")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pace", action="store_true", help="measure the waiting instead")
    options = parser.parse_args(arguments)
    if options.games < 1 or options.journeys == 1:
        parser.error("ask for at least 1 game, and for no journeys or at least 2")
    tour = read_tour()
    try:
        tables = [read_table(path) for path in options.files] or _road_tables(tour)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    if options.pace:
        print_paces(tables, options.games, options.seed)
        return 0
    print_odds(tables, options.games, options.seed)
    if options.journeys > 0 and not options.files:
        print_journeys(tour, options.journeys, options.seed)
    return 0


def _road_tables(tour: Tour) -> list[TourTable]:
    for stop in tour.road + tour.extras:
        if stop.problem:
            raise Refusal(stop.problem)
    return [stop.table for stop in tour.road]


if __name__ == "__main__":
    sys.exit(main())
