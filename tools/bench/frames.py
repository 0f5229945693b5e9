"""Plays a 12-bot game, and prints the CPU cost of its frames as JSON.

Usage: python -m tools.bench.frames 1920x1080
"""

import json
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tools.rig import FRAME, Rig, running

# isort: split
import pygame

STILL_FRAMES = 600


def cost(rig: Rig) -> float:
    """CPU milliseconds of every thread, so saving and mixing count too."""
    start = time.process_time()
    rig.frame(FRAME)
    return (time.process_time() - start) * 1000


def measure(size: str) -> dict[str, float]:
    arguments = (
        "play",
        "--size",
        size,
        "--players",
        "12",
        "--bots",
        "12",
        "--jokers",
        "--seed",
        "1",
    )
    with tempfile.TemporaryDirectory() as data, running(Path(data), *arguments) as rig:
        rig.context.audio.wait()
        match, costs = rig.scene.mode.match, []
        while (
            len(match.state.bank) > 10 and rig.name == "Live"
        ):  # a late pause, so that it meets full caches
            costs.append(cost(rig))
        rig.press("escape")
        paused = [cost(rig) for _ in range(STILL_FRAMES)]
        rig.post(pygame.WINDOWMINIMIZED)
        minimised = [cost(rig) for _ in range(STILL_FRAMES)]
        rig.post(pygame.WINDOWRESTORED)
        rig.press("escape")
        while rig.name == "Live":
            costs.append(cost(rig))
        rig.wait(5, FRAME)  # the results count towards the peak memory
    return {
        "frames": len(costs),
        "median": statistics.median(costs),
        "p99": statistics.quantiles(costs, n=100)[-1],
        "paused": statistics.median(paused),
        "minimised": statistics.median(minimised),
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        * (1 if sys.platform == "darwin" else 1024)
        / 1e6,
    }


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1])))
