"""Shows that the game can be left running. Rendering is on, and the clock is a fast fake one.

First the kiosk plays attract games, while a pad comes and goes and the disk is at times slow or
failing. Then the monkey works each part of the game, which is started afresh now and then.

Usage: python -m tools.soak [--games N] [--events N] [--seed N]
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tools.bad_disk import Disk, changeable_disk
from tools.monkey import PARTS, monkey, no_logged_errors
from tools.rig import Rig, running, sdl

# isort: split
import pygame

from scenes.kit.text.fonts import open_font

STEP = 0.5  # seconds of the fake clock in one frame
MOST_GROWTH_MB = 5
NOISE = 1.05  # the frame cost's ratio to the yardstick wanders by this much between equal runs
YARDSTICK_EVERY = 20  # frames
SITTING = 5000  # events, after which the game is started again on the same data
PAGE_BYTES = 4096


class Sample(NamedTuple):
    """Taken after each game. The figures come from Linux's /proc."""

    memory_mb: float
    open_files: int  # less the cache of fonts, which has a limit and may fill at any time
    disk_bytes: int
    frame_ms: float  # the median over the game
    yardstick_ms: float  # a fixed piece of work, which tells a slower machine from a slower game


def attract_games(rig: Rig, data: Path, games: int) -> Iterator[Sample]:
    """Watch so many of the bots' games, and take a sample after each."""
    sheet = pygame.Surface((640, 360))
    for _ in _disturbed(rig, data, games):
        rig.until(lambda: rig.name == "Demo", dt=STEP)
        costs, yardsticks = [], []
        while rig.name == "Demo":
            start = time.process_time()
            rig.frame(STEP)
            costs.append(time.process_time() - start)
            if len(costs) % YARDSTICK_EVERY == 1:
                start = time.process_time()
                sheet.copy()
                sorted(str(number) for number in range(2000))
                yardsticks.append(time.process_time() - start)
        yield Sample(
            int(Path("/proc/self/statm").read_text().split()[1]) * PAGE_BYTES / 1e6,
            len(list(Path("/proc/self/fd").iterdir())) - open_font.cache_info().currsize,
            sum(file.stat().st_size for file in data.rglob("*")),
            statistics.median(costs) * 1000,
            statistics.median(yardsticks) * 1000,
        )


def _disturbed(rig: Rig, data: Path, games: int) -> Iterator[None]:
    """Before each game, replug a pad, minimise the window for a while, and change the disk."""
    pad = rig.plug() if sdl() else None
    with changeable_disk(rig, data, seed=1) as disk:
        for game in range(games):
            rig.post(pygame.WINDOWMINIMIZED)
            if pad:
                pad.unplug()
                pad.replug()
            rig.wait(60, dt=10)
            rig.post(pygame.WINDOWRESTORED)
            disk.become(Disk.STATES[game % len(Disk.STATES)])
            yield


def soak_attract_mode(games: int) -> list[str]:
    """Print how the last tenth of the games compares with the first. Return what went wrong."""
    with (
        tempfile.TemporaryDirectory() as data,
        no_logged_errors(),
        running(Path(data), "kiosk", "--size", "1280x720", "--jokers") as rig,
    ):
        samples = list(attract_games(rig, Path(data), games))
    tenth = max(1, games // 10)
    first, last, settled = samples[:tenth], samples[-tenth:], samples[tenth - 1]
    # Peak against peak, because memory swings by about 4 MB from one game to the next.
    early_mb, late_mb = (max(sample.memory_mb for sample in part) for part in (first, last))
    growth = late_mb - early_mb
    early, late = (
        statistics.median(s.frame_ms / s.yardstick_ms for s in part) for part in (first, last)
    )
    early_ms, late_ms = (statistics.median(s.frame_ms for s in part) for part in (first, last))
    print(f"{games} attract games, compared after game {tenth} and at the end:")
    print(f"  peak memory {early_mb:.1f} MB, then {growth:+.1f} MB")
    print(f"  open files {settled.open_files}, then {samples[-1].open_files}")
    print(f"  disk use {settled.disk_bytes} bytes, then {samples[-1].disk_bytes}")
    print(f"  median frame {early_ms:.2f} ms, then {late_ms:.2f} ms")
    print(f"  against the yardstick, {late / early:.2f} times")
    faults = {
        "memory grew": growth >= MOST_GROWTH_MB,
        "open files grew": samples[-1].open_files > settled.open_files,
        "disk use grew": samples[-1].disk_bytes > settled.disk_bytes,
        "frames got slower": late > early * NOISE,
    }
    return [fault for fault, happened in faults.items() if happened]


def soak_with_monkey(part: str, events: int, seed: int) -> None:
    """Print which screens the events reached. Anything that goes wrong is raised."""
    seen = Counter[str]()
    with tempfile.TemporaryDirectory() as data:
        for done in range(0, events, SITTING):
            seen += monkey(Path(data), part, min(SITTING, events - done), seed + done)
    screens = ", ".join(f"{name} {count}" for name, count in seen.most_common())
    print(f"{seen.total()} random events in the {part} part, with no error: {screens}", flush=True)


def main() -> int:
    """Run both parts, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--events", type=int, default=25_000, help="for each part")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    faults = soak_attract_mode(arguments.games) if arguments.games else []
    for part in PARTS if arguments.events else ():
        soak_with_monkey(part, arguments.events, arguments.seed)
    for fault in faults:
        print(f"FAILED: {fault}")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
