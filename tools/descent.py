"""Simulates runs of the Descent, to tune it: `python -m tools.descent --runs 200 --seed 1`."""

import argparse
import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import mean
from typing import Any

from game.play import Seat
from game.play.dealer import derive
from game.rules import DRAW, LAST, Move, Phase
from game.solo.descent.charms import Charm, shipped_charms
from game.solo.descent.collection import Collection
from game.solo.descent.hint import hint, points_a_draw
from game.solo.descent.run import Run, Stage
from game.solo.descent.sheet import PLAYER, Sheet
from game.solo.descent.tables import DEPTHS, TABLES, TARGETS, Reward, Table

HABITS = {"never": None, "third": 3, "sixth": 6}  # the card that each calls
# The estimate of a run's length, in seconds: for each choice, each move, each end of a turn, each
# step of a tally, and each table's start and end.
CHOICE, CARD, TURN, COUNT, TABLE = 1.0, 0.7, 1.7, 0.3, 6.0
_CHOICES = (Phase.TURN, Phase.JOKER, Phase.NAME)
Player = Callable[[Sheet], Move | None]  # None leaves the move to the stand-in


@dataclass
class Log:
    """What happened in one run."""

    choices: int = 0
    seconds: float = 0  # spent watching
    offered: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)


def habit(card: int | None) -> Player:
    """Return a player who always calls this card of the row, or never calls."""

    def move(sheet: Sheet) -> Move | None:
        if sheet.state.phase is not Phase.TURN:
            return None
        return LAST if card and len(sheet.state.row) + 1 >= card else DRAW

    return move


def calls_well(sheet: Sheet) -> Move:
    """Follow the Hint."""
    move, _ = hint(sheet)
    return move


def play(run: Run, player: Player, picks_well: bool) -> tuple[Run, Log]:
    """Play a run to its end. Without `picks_well`, charms and tables are taken at random."""
    log = Log()
    while not run.is_over:
        if run.stage is Stage.PLAYING:
            run = _play_table(run, player, log)
            continue
        log.choices += 1
        luck = derive("pick", run.seed, run.progress)
        if run.stage is Stage.CHOOSING:
            ease = [_ease(run, table) for table in run.doors] if picks_well else []
            run = run.choose(ease.index(max(ease)) if picks_well else luck % 2)
            continue
        take, give_up = _best_pick(run) if picks_well else (luck % 3, luck % 5)
        log.offered.update(charm.name for charm in run.offer)
        if take is not None:
            log.taken[run.offer[take].name] += 1
            log.choices += run.is_full
        run = run.pick(take, give_up)
    return run, log


def _play_table(run: Run, player: Player, log: Log) -> Run:
    match, sheet = run.match(Seat("Player")), run.sheet()
    while not sheet.ending:
        state = match.state
        is_choice = state.player == PLAYER and state.phase in _CHOICES
        step = match.play((player(sheet) if is_choice else None) or match.bot_move())
        scored = sheet.take(step)
        log.choices += is_choice
        log.seconds += CARD + TURN * (not step.after.row)
        log.seconds += COUNT * (len(scored.counts) + 1) if scored else 0
    log.seconds += TABLE
    return run.finish_table(sheet)


def _best_pick(run: Run) -> tuple[int | None, int | None]:
    def worth(charms: tuple[Charm, ...]) -> float:
        for _ in range((TABLES - run.table.number) // 2):  # about as much as they will have grown
            charms = tuple(charm.grown() for charm in charms)
        return points_a_draw(charms, TARGETS[min(run.table.number + 1, TABLES - 1)])

    held = run.charms
    if not run.is_full:
        return max(range(len(run.offer)), key=lambda n: worth((*held, run.offer[n]))), None
    weakest = max(range(len(held)), key=lambda n: worth(held[:n] + held[n + 1 :]))
    kept = held[:weakest] + held[weakest + 1 :]
    hands = {n: (*kept, charm) for n, charm in enumerate(run.offer)}
    take = max(hands, key=lambda n: worth(hands[n]))
    return (take, weakest) if worth(hands[take]) > worth(held) else (None, None)


def _ease(run: Run, table: Table) -> float:
    """Roughly the chance of reaching the target, and something for the reward."""
    penalty = (table.twist.penalty,) if table.twist.penalty else ()
    draws = table.target / points_a_draw(run.charms + penalty, table.target)
    chance = max(1 - draws / len(table.twist.rules.full_bank(2)), 0.01)
    return chance * {Reward.LIFE: 2, Reward.TWO_CHARMS: 1.05}.get(table.reward, 1)


def simulate(runs: int, seed: int, depth: int, pool: tuple[Charm, ...]) -> dict[str, Any]:
    """Return the figures. Every kind of player gets the same seeds."""
    starts = [Run.begin(derive(seed, number), depth, pool) for number in range(runs)]

    def wins(player: Player) -> float:
        return sum(play(run, player, False)[0].stage is Stage.WON for run in starts) / runs

    habits = {name: wins(habit(card)) for name, card in HABITS.items()}
    best = [play(run, calls_well, True) for run in starts]
    won = [(run, log) for run, log in best if run.stage is Stage.WON]
    offered = sum((log.offered for _, log in best), Counter[str]())
    taken = sum((log.taken for _, log in best), Counter[str]())
    sets: list[set[str]] = []
    for run, _ in won:
        names = {charm.name for charm in run.charms}
        if not any(names & other for other in sets):
            sets.append(names)
    minutes = [(log.choices * CHOICE + log.seconds) / 60 for _, log in won]
    shares = {"habit": max(habits.values()), "play": wins(calls_well), "picks": len(won) / runs}
    return {
        "runs": runs,
        "win_share": shares,
        "habits": habits,
        "taken_share": {name: round(taken[name] / n, 2) for name, n in sorted(offered.items())},
        "winning_sets": [sorted(names) for names in sets],  # no two share a charm
        "winning_choices": round(mean(log.choices for _, log in won)) if won else None,
        "winning_minutes": round(mean(minutes), 1) if won else None,
    }


def main(arguments: list[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m tools.descent", description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="for each kind of player")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--depth", type=int, default=1, choices=range(1, DEPTHS + 1))
    parser.add_argument("--new", action="store_true", help="only the charms of a first run")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args(arguments)
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    pool = Collection({}).unlocked if options.new else shipped_charms()
    figures = simulate(options.runs, options.seed, options.depth, pool)
    if options.json:
        print(json.dumps(figures))
    else:
        for name, value in figures.items():
            print(f"{name}: {value}")


if __name__ == "__main__":
    main()
