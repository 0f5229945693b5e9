"""Times scripted visitors at the real kiosk, on a fake clock.

Usage: python -m tools.bench.visits [VISITS] [options of the kiosk, such as --config FILE]
"""

import statistics
import sys
import tempfile
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.rig import Rig, running  # first: it chooses the SDL drivers

# isort: split
from game.rules import Phase
from scenes.kiosk.visits import without_a_turn

DECISION = 2.0  # seconds that a visitor takes over each press
FRAME = 0.05
VISITS = 40
FIRST_MOVE_WITHIN = 8  # seconds
SLOWEST = 4 / 3  # of `visit_seconds`, for 95% of the visits
CALLS_ON = (2, 3, 3, 4, 5, 6)  # each turn, a visitor calls THE LAST CARD on one of these cards


class Timing(NamedTuple):
    """One visit. Seconds are counted from the press that woke the kiosk."""

    first_move: float
    last_press: float
    had_a_turn: bool


class Figures(NamedTuple):
    """What a run of visits took, in seconds."""

    target: int  # the setting `kiosk.visit_seconds`
    median: float
    p95: float
    first_move: float  # the latest
    without_a_turn: int  # how many visitors had no ordinary turn

    @property
    def met(self) -> bool:
        """Whether the visits fit the setting."""
        fits = self.median <= self.target and self.p95 <= SLOWEST * self.target
        return fits and self.first_move <= FIRST_MOVE_WITHIN and not self.without_a_turn

    def __str__(self) -> str:
        return (
            f"Kiosk visits: median {self.median:.0f} s (target {self.target}), "
            f"95% within {self.p95:.0f} s (target {SLOWEST * self.target:.0f}), "
            f"first move by {self.first_move:.1f} s (target {FIRST_MOVE_WITHIN}), "
            f"{self.without_a_turn} without a turn{'' if self.met else '  MISSED'}"
        )


def visit(rig: Rig, seed: int) -> Timing:
    """Play as a lone visitor who hurries nothing: no countdown, no bot and no ceremony."""
    rng, context = Random(seed), rig.context
    context.seed, woke_at = seed, context.time

    def press(key: str = "space") -> float:
        rig.wait(DECISION, FRAME)
        rig.press(key)
        return context.time - woke_at

    rig.press("space")
    press()
    rig.until(lambda: rig.name == "Visit", dt=FRAME)
    flow, moves, call_on = rig.scene.mode.flow, [], 0
    while True:
        rig.until(lambda: rig.name != "Visit" or flow.choices, 600, FRAME)
        if rig.name != "Visit":
            break
        if not flow.seen.row:
            call_on = rng.choice(CALLS_ON)
        calls = flow.seen.phase is Phase.TURN and len(flow.seen.row) + 1 >= call_on
        moves.append(press("enter" if calls else "space"))
    rig.until(rig.scene.buttons, dt=FRAME)
    last_press = press()
    while rig.name == "Initials":
        last_press = press()
    rig.wait(DECISION + 1, FRAME)  # the next visitor steps up
    return Timing(moves[0], last_press, not without_a_turn(flow.match))


def measure(visits: int = VISITS, *options: str) -> Figures:
    """Time so many visits with seeds from 1. Each score gets initials, as on a day's first."""
    with (
        tempfile.TemporaryDirectory() as data,
        running(Path(data), "kiosk", "--size", "640x480", *options) as rig,
    ):
        rig.stage._draw = lambda: None  # pictures take no time on this clock
        timings = []
        for seed in range(1, visits + 1):
            rig.stage.host.scores.reset()
            timings.append(visit(rig, seed))
        target = rig.context.settings.kiosk.visit_seconds
    lengths = [timing.last_press for timing in timings]
    return Figures(
        target,
        median=statistics.median(lengths),
        p95=statistics.quantiles(lengths, n=20, method="inclusive")[-1],
        first_move=max(timing.first_move for timing in timings),
        without_a_turn=sum(not timing.had_a_turn for timing in timings),
    )


def main(arguments: list[str]) -> int:
    """Print the figures, and return 1 if they miss a target."""
    visits = int(arguments.pop(0)) if arguments and arguments[0].isdigit() else VISITS
    figures = measure(visits, *arguments)
    print(figures)
    return 0 if figures.met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
