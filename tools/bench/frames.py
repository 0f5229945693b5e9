"""Plays a game of twelve seats, and prints its figures as JSON.

Usage: python -m tools.bench.frames 1920x1080 RUN [OPTIONS]      `RUNS` lists the runs.
"""

import json
import resource
import sys
import tempfile
import time
from pathlib import Path

from tools.bench.meter import frame_figures, metered, queued_seconds
from tools.rig import FRAME, Rig, running

# isort: split
from game.play.stand_ins import hand_over
from game.rules import Phase
from scenes.stage.pace import Pace

FRAMES, REAL_FRAMES = 3000, 1500
TWELVE_SEATS = ("play", "--players", "12", "--jokers", "--seed", "1")


def watching(rig: Rig) -> dict[str, object]:
    """Twelve bots at normal pace."""
    with metered(rig) as meter:
        costs = []
        while len(costs) < FRAMES and rig.name == "Live":
            costs.append(meter.frame())
    return frame_figures(costs)


def left_to_bots(rig: Rig) -> dict[str, object]:
    """The doubled pace of a table whose people have all busted or gone."""
    hand_over(rig.scene.mode.match, 1)
    return watching(rig)


def finishing_fast(rig: Rig) -> dict[str, object]:
    """The pace of "Finish fast", from the first turn, before which the game never offers it."""
    flow = rig.scene.mode.flow
    rig.until(lambda: flow.seen.phase is not Phase.OPENING, dt=FRAME)
    flow.finishing_fast = True
    return watching(rig)


def memory(rig: Rig) -> dict[str, object]:
    """A whole game and its ceremony, in long frames, which draw the same pictures sooner."""
    rig.until(lambda: rig.name != "Live", seconds=3600, dt=0.2)
    rig.wait(14)
    bytes_in_a_unit = 1 if sys.platform == "darwin" else 1024
    return {
        "peak_mib": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_in_a_unit / 2**20
    }


def real_time(rig: Rig) -> dict[str, object]:
    """Count the frames that end half a frame after the next was due.

    Time for which other programs had the processor is not held against the game.
    """
    pace, late, dt, rig.instant_disk = Pace(), 0, 0.0, False
    for _ in range(REAL_FRAMES):
        began, queued = time.perf_counter(), queued_seconds()
        rig.frame(dt)
        late += time.perf_counter() - began - (queued_seconds() - queued) > 1.5 * FRAME
        dt = pace.wait()
    return {"late": late, "frames": REAL_FRAMES}


RUNS = {  # each with its number of bots
    "watching": (watching, 12),
    "left_to_bots": (left_to_bots, 11),
    "finishing_fast": (finishing_fast, 11),
    "memory": (memory, 12),
    "real_time": (real_time, 12),
}


def measure(size: str, name: str, *options: str) -> dict[str, object]:
    """Make one of the `RUNS` in a fresh data folder, with these options of the game."""
    play, bots = RUNS[name]
    arguments = *TWELVE_SEATS, "--bots", str(bots), "--size", size, *options
    with tempfile.TemporaryDirectory() as data, running(Path(data), *arguments) as rig:
        rig.context.audio.wait()
        return play(rig)


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:])))
