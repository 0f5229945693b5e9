"""Runs each measurement in a process of its own, and compares it with its target.

Usage: python -m tools.bench [PART...]      With no part named, it runs them all.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from typing import NamedTuple

LAUNCHES = 41
PACES = ("watching", "left_to_bots", "finishing_fast")
# Both leave at once, so that shutting down is not timed.
BARE_WINDOW = """
import os, pygame
pygame.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
os._exit(0)
"""
COMPLETE_MENU = """
import os, sys, main
with main.open_stage(main.parse(["--size", "1280x720", "--data-dir", sys.argv[1]])) as stage:
    stage.frame(0)
    os._exit(0)
"""


class Row(NamedTuple):
    """One result. It is judged as `measured / baseline`, which must not be over `target`."""

    what: str
    measured: float
    baseline: float
    target: float


def python(*arguments: str) -> str:
    """Run Python with SDL's dummy drivers, and return what it printed."""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "LANGUAGE": "en"}
    environment |= {"PYTHONDONTWRITEBYTECODE": ""}  # an installed game starts from bytecode
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, env=environment, check=True, stdout=subprocess.PIPE
    ).stdout.decode()


def played(size: str, run: str, *options: str) -> dict:
    """Return the figures of a run of tools.bench.frames."""
    return json.loads(python("-m", "tools.bench.frames", size, run, *options))


def frame_row(what: str, cost: list, target: float) -> Row:
    """Return the row of a `meter.Cost`."""
    frame, plain, _ = cost
    return Row(f"{what} (ms)", frame, plain, target)


def usual_rows(what: str, game: dict) -> Iterator[Row]:
    """The two targets that hold for every game at 1080p."""
    yield frame_row(f"Median frame, 1080p, {what}", game["median"], 0.35)
    yield frame_row(f"99th percentile, 1080p, {what}", game["p99"], 1.0)


def frames() -> Iterator[Row]:
    """Frames at 1080p, at every pace that the game uses."""
    peaks = []
    for pace in PACES:
        game = played("1920x1080", pace)
        yield from usual_rows(pace, game)
        if "paused" in game:
            yield frame_row("Paused frame, 1080p", game["paused"], 0.1)
            yield frame_row("Minimised frame, 1080p", game["minimised"], 0.1)
        peaks.append(game["peak_mib"])
    longest = played("1920x1080", "journey")["longest"]
    yield frame_row(f"Longest frame, menu to rematch, in {longest[-1]}", longest, 6)
    arabic = played("1920x1080", "left_to_bots", "--language", "ar")
    yield from usual_rows("left_to_bots, Arabic", arabic)
    yield Row("Peak memory, 1080p (MiB)", max(peaks), 1, 165)


def frames_4k() -> Iterator[Row]:
    """Frames at 4K."""
    for pace in PACES:
        yield frame_row(f"99th percentile, 4K, {pace}", played("3840x2160", pace)["p99"], 0.7)


def launch() -> Iterator[Row]:
    """The time to a menu with its scenery and logo, against a bare window."""

    def milliseconds(*code: str) -> float:
        start = time.perf_counter()
        python("-c", *code)
        return (time.perf_counter() - start) * 1000

    with tempfile.TemporaryDirectory() as data:
        pairs = [
            (milliseconds(COMPLETE_MENU, data), milliseconds(BARE_WINDOW)) for _ in range(LAUNCHES)
        ]
    menu, bare = sorted(pairs, key=lambda pair: pair[0] / pair[1])[LAUNCHES // 2]
    yield Row("Launch to the complete menu (ms)", menu, bare, 4.5)


def phones() -> Iterator[Row]:
    """A game with 12 phones: from a tap to the frame that shows it, and the cost of a frame."""
    game = json.loads(python("-m", "tools.bench.phones", "1920x1080"))
    yield Row("Median tap to frame, 12 phones (ms)", game["tap_median"], 1000 / 60, 2)
    yield from usual_rows("12 phones", game)


def slow_disk() -> Iterator[Row]:
    """The longest frame while every sync takes 0.3 s."""
    from . import slow_disk as disk

    longest = max(part.wall_ms for part in disk.measure().values())
    yield Row("Longest frame on a slow disk (ms)", longest, 1, disk.TARGET_MS)


def simulation() -> Iterator[Row]:
    """10,000 games of steady bots, against the first release."""
    from . import simulation as games

    try:
        both = games.measure()
    except games.NoRelease as reason:
        print(f"Simulation is skipped: {reason}.")
    else:
        yield Row("10,000 simulated games (s)", both.now[0], both.release[0], games.TARGET)


def pace() -> Iterator[Row]:
    """On the fake clock: how long people wait at a party, and how long a kiosk visit takes."""
    from . import visits, waiting

    longest = waiting.longest_waits()["longest"]
    yield Row("Longest time with nothing to press, 12 people (s)", longest, 1, 10)
    figures = visits.measure()
    yield Row("Latest first move of a kiosk visit (s)", figures.first_move, 1, 8)
    yield Row("Median kiosk visit (s)", figures.median, figures.target, 1)
    yield Row("95th percentile of kiosk visits (s)", figures.p95, figures.target, 4 / 3)


_ALL = frames, frames_4k, phones, launch, slow_disk, simulation, pace
PARTS = {part.__name__: part for part in _ALL}


def main(names: list[str]) -> int:
    """Print each row as it is measured. Return 1 if a target was missed."""
    if unknown := set(names) - PARTS.keys():
        sys.exit(f"{min(unknown)} is not a part of the benchmark; choose from {', '.join(PARTS)}")
    print(f"{'':52}{'measured':>9}{'baseline':>9}{'ratio':>8}{'target':>8}")
    missed = False
    for name in names or PARTS:
        for what, measured, baseline, target in PARTS[name]():
            ratio = measured / baseline
            verdict = "  MISSED" if ratio > target else ""
            print(
                f"{what:52}{measured:9.2f}{baseline:9.2f}{ratio:8.2f}{target:8.2f}{verdict}",
                flush=True,
            )
            missed = missed or ratio > target
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
