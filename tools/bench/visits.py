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
from scenes.kiosk.visits import owed_a_go
from scenes.stage.routes import ToHome
from scenes.stage.scene import Reset

FRAME = 0.1
VISITS = 40
FIRST_MOVE_WITHIN = 8  # seconds
SLOWEST = 4 / 3  # of `visit_seconds`, for 95% of the brisk visits
CALLS_ON = (2, 3, 3, 4, 5, 6)  # each turn, a visitor calls THE LAST CARD on one of these cards


class Visitor(NamedTuple):
    """A way of playing."""

    decision: float  # seconds over each press
    is_pair: bool = False  # a friend joins, on keys of their own
    leaves_after: int | None = None  # so many moves


QUICK, USUAL, SLOW = Visitor(1), Visitor(2), Visitor(4)
PAIR, DEPARTING = Visitor(2, is_pair=True), Visitor(2, leaves_after=3)
MIX = (USUAL, QUICK, SLOW, PAIR, DEPARTING, USUAL, QUICK, SLOW, PAIR, USUAL)
KEYS = {"keyboard": ("space", "enter"), "keys1": ("q", "e")}  # Draw, and THE LAST CARD


class Timing(NamedTuple):
    """One visit. Seconds are counted from the press that woke the kiosk."""

    first_move: float  # when it is asked for
    last_press: float
    finished: bool
    visitor: Visitor
    is_cheated: bool  # it was over too soon, and no other go followed


class Figures(NamedTuple):
    """What a run of visits took, in seconds."""

    target: int  # the setting `kiosk.visit_seconds`
    median: float  # of the finished visits, as in the report
    p95: float  # of the brisk ones, as the kiosk hurries no slow visitor and no pair
    first_move: float  # the latest
    without_a_turn: int  # how many were owed another go, and got none

    @property
    def met(self) -> bool:
        """Whether the visits fit the setting."""
        fits = self.median <= self.target and self.p95 <= SLOWEST * self.target
        return fits and self.first_move <= FIRST_MOVE_WITHIN and not self.without_a_turn

    def __str__(self) -> str:
        return (
            f"Kiosk visits: median {self.median:.0f} s (target {self.target}), "
            f"95% of the brisk within {self.p95:.0f} s (target {SLOWEST * self.target:.0f}), "
            f"first move by {self.first_move:.1f} s (target {FIRST_MOVE_WITHIN}), "
            f"{self.without_a_turn} without a turn{'' if self.met else '  MISSED'}"
        )


def visit(rig: Rig, seed: int, visitor: Visitor) -> Timing:
    """Play as a visitor who hurries nothing: no countdown, no bot and no ceremony."""
    rng, context = Random(seed), rig.context
    context.seed, woke_at = seed, context.time

    def press(key: str = "space") -> float:
        rig.wait(visitor.decision, FRAME)
        rig.press(key)
        return context.time - woke_at

    rig.press("space")
    press()
    if visitor.is_pair:
        press("q")
    rig.until(lambda: rig.name == "Visit", dt=FRAME)
    flow, moves, call_on = rig.scene.mode.flow, [], 0
    first_move = context.time - woke_at
    while True:
        rig.until(lambda: rig.name != "Visit" or flow.choices, 600, FRAME)
        if rig.name != "Visit":
            break
        if len(moves) == visitor.leaves_after:
            rig.until(lambda: flow.seconds_left is not None, dt=1)
            rig.press("q")  # the next in the queue
            return Timing(first_move, moves[-1], False, visitor, is_cheated=False)
        if not flow.seen.row:
            call_on = rng.choice(CALLS_ON)
        calls = flow.seen.phase is Phase.TURN and len(flow.seen.row) + 1 >= call_on
        moves.append(press(KEYS[flow.match.seats[flow.seen.player - 1].device][calls]))
    rig.until(rig.scene.buttons, dt=FRAME)
    last_press = press()
    rig.wait(2 * FRAME, FRAME)  # with no high score, the next two screens may pass by themselves
    while rig.name in ("Initials", "Thanks"):
        scene = rig.scene
        seat = scene.signing if rig.name == "Initials" else flow.match.seats[(scene.owner or 1) - 1]
        last_press = press(KEYS[seat.device][0])
    is_cheated = bool(owed_a_go(flow.match)) and rig.name != "WalkUp"
    rig.stage.go(Reset(ToHome()))  # another go is a visit of its own
    rig.frame()
    return Timing(first_move, last_press, True, visitor, is_cheated=is_cheated)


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
            timings.append(visit(rig, seed, MIX[(seed - 1) % len(MIX)]))
        target = rig.context.settings.kiosk.visit_seconds
    finished = [timing for timing in timings if timing.finished]
    brisk = [timing.last_press for timing in finished if timing.visitor in (QUICK, USUAL)]
    return Figures(
        target,
        median=statistics.median(timing.last_press for timing in finished),
        p95=statistics.quantiles(brisk, n=20, method="inclusive")[-1],
        first_move=max(timing.first_move for timing in timings),
        without_a_turn=sum(timing.is_cheated for timing in timings),
    )


def main(arguments: list[str]) -> int:
    """Print the figures, and return 1 if they miss a target."""
    visits = int(arguments.pop(0)) if arguments and arguments[0].isdigit() else VISITS
    figures = measure(visits, *arguments)
    print(figures)
    return 0 if figures.met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
