"""Times the game's frames, and the plain redraw between them.

Each core of a shared machine changes its speed from second to second, so a frame is compared with a
plain redraw that was timed just before it, on the same core. That runs in a process of its own,
which keeps its pictures out of the game's memory.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tools.rig import FRAME, Rig

FRAMES_A_BASELINE = 120
SCHEDULER_FIGURES = Path("/proc/thread-self/schedstat")


class Cost(NamedTuple):
    """One frame, in CPU milliseconds."""

    frame: float
    plain: float

    @property
    def ratio(self) -> float:
        """The frame in plain redraws."""
        return self.frame / self.plain


class Meter:
    """Plays a rig's frames, and says what each cost."""

    def __init__(self, rig: Rig, plain_table: subprocess.Popen[str]) -> None:
        self.rig, self._plain_table = rig, plain_table
        self._frames, self._plain = 0, 0.0

    def frame(self) -> Cost:
        """Play one frame. Every thread counts, so saving and mixing do too."""
        if self._frames % FRAMES_A_BASELINE == 0:
            print(file=self._plain_table.stdin, flush=True)
            self._plain = float(self._plain_table.stdout.readline())
        self._frames += 1
        start = time.process_time()
        self.rig.frame(FRAME)
        self.rig.context.store.flush()  # in real time, a save is done before the next frame begins
        return Cost((time.process_time() - start) * 1000, self._plain)


@contextmanager
def metered(rig: Rig) -> Iterator[Meter]:
    """A meter for this rig, with a plain table of its window's size."""
    command = (
        sys.executable,
        "-m",
        "tools.bench.plain_table",
        "{}x{}".format(*rig.stage.window.size),
    )
    pipe = subprocess.PIPE
    with _one_core(), subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as plain_table:
        yield Meter(rig, plain_table)


@contextmanager
def _one_core() -> Iterator[None]:
    """Keep this thread, and whatever it starts, on one core. Only Linux can."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def frame_figures(costs: list[Cost]) -> dict[str, object]:
    """Return the median frame and the 99th percentile, by their ratios."""
    in_order = sorted(costs, key=lambda cost: cost.ratio)
    return {"median": in_order[len(costs) // 2], "p99": in_order[len(costs) * 99 // 100]}


def queued_seconds() -> float:
    """Return how long this thread has queued for a processor so far. Only Linux tells."""
    if not SCHEDULER_FIGURES.exists():
        return 0
    _, queued_ns, *_ = SCHEDULER_FIGURES.read_text().split()
    return int(queued_ns) / 1e9
