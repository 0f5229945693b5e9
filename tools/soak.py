"""Shows that the game can be left running. Rendering is on, and the clock is a fast fake one.

Usage: python -m tools.soak [--games N] [--events N] [--seed N]
"""

import argparse
import gc
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tools.monkey import monkey, no_logged_errors
from tools.rig import Rig, running

# isort: split
import pygame

STEP = 0.5  # seconds of the fake clock in one frame
MOST_GROWTH_MB = 5
NOISE = (
    1.05  # the frame cost's ratio to the yardstick wanders by about this much between equal runs
)


class Sample(NamedTuple):
    """Taken after each game. The figures come from Linux's /proc."""

    memory_mb: float
    open_files: int
    disk_bytes: int
    frame_ms: float  # the median over the game
    yardstick_ms: float  # a fixed piece of work, which tells a slower machine from a slower game


def attract_games(rig: Rig, data: Path, games: int) -> Iterator[Sample]:
    sheet = pygame.Surface((640, 360))
    for _ in range(games):
        rig.until(lambda: rig.name == "Demo", dt=STEP)
        costs, yardsticks = [], []
        while rig.name == "Demo":
            start = time.process_time()
            rig.frame(STEP)
            costs.append(time.process_time() - start)
            if len(costs) % 20 == 1:
                start = time.process_time()
                sheet.copy()
                sorted(str(number) for number in range(2000))
                yardsticks.append(time.process_time() - start)
        gc.collect()
        yield Sample(
            int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6,
            len(list(Path("/proc/self/fd").iterdir())),
            sum(file.stat().st_size for file in data.rglob("*")),
            statistics.median(costs) * 1000,
            statistics.median(yardsticks) * 1000,
        )


def soak_attract_mode(games: int) -> list[str]:
    """Returns what went wrong."""
    with (
        tempfile.TemporaryDirectory() as data,
        no_logged_errors(),
        running(Path(data), "kiosk", "--size", "1280x720", "--jokers") as rig,
    ):
        samples = list(attract_games(rig, Path(data), games))
    tenth = max(1, games // 10)
    first, last, settled = samples[:tenth], samples[-tenth:], samples[tenth - 1]
    growth = max(sample.memory_mb for sample in last) - settled.memory_mb
    early, late = (
        statistics.median(s.frame_ms / s.yardstick_ms for s in part) for part in (first, last)
    )
    early_ms, late_ms = (statistics.median(s.frame_ms for s in part) for part in (first, last))
    print(f"{games} attract games, compared after game {tenth} and at the end:")
    print(f"  memory {settled.memory_mb:.1f} MB, then {growth:+.1f} MB at the most")
    print(f"  open files {settled.open_files}, then {samples[-1].open_files}")
    print(f"  disk use {settled.disk_bytes} bytes, then {samples[-1].disk_bytes}")
    print(
        f"  median frame {early_ms:.2f} ms, then {late_ms:.2f} ms; against the yardstick, {late / early:.2f} times"
    )
    faults = {
        "memory grew": growth >= MOST_GROWTH_MB,
        "open files grew": samples[-1].open_files > settled.open_files,
        "disk use grew": samples[-1].disk_bytes > settled.disk_bytes,
        "frames got slower": late > early * NOISE,
    }
    return [fault for fault, happened in faults.items() if happened]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    faults = soak_attract_mode(arguments.games) if arguments.games else []
    for kiosk in (True, False) if arguments.events else ():
        with tempfile.TemporaryDirectory() as data:
            seen = monkey(Path(data), kiosk, arguments.events, arguments.seed)
        screens = ", ".join(f"{name} {count}" for name, count in seen.most_common())
        print(
            f"{seen.total()} random events in the {'kiosk' if kiosk else 'game'}, with no error: {screens}"
        )
    for fault in faults:
        print(f"FAILED: {fault}")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
