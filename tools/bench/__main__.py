"""Runs each measurement in a process of its own, and compares it with its target.

Usage: python -m tools.bench [PART...]      With no part named, it runs them all.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

LAUNCHES = 9
MEDIAN_FRAME, SLOW_FRAME = 0.6, 2.5  # plain redraws
LATE_SHARE, LAUNCH, PEAK_MIB = 1 / 200, 6, 200
HEAVY_LANGUAGES = ("ar", "ja")  # their fonts take the most memory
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


def python(*arguments: str, **variables: str) -> str:
    """Run Python with SDL's dummy drivers or these `variables`, and return what it printed."""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"} | variables
    environment |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "LANGUAGE": "en"}
    environment |= {"PYTHONDONTWRITEBYTECODE": ""}  # an installed game starts from bytecode
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, env=environment, check=True, stdout=subprocess.PIPE
    ).stdout.decode()


def played(run: str, *options: str) -> dict:
    """Return the figures of a run of tools.bench.frames at 1080p."""
    return json.loads(python("-m", "tools.bench.frames", "1920x1080", run, *options))


def frame_rows(what: str, game: dict) -> Iterator[Row]:
    """The two guard rails that hold for every game."""
    yield Row(f"Median frame, {what} (ms)", *game["median"], MEDIAN_FRAME)
    yield Row(f"99th percentile, {what} (ms)", *game["p99"], SLOW_FRAME)


def frames() -> Iterator[Row]:
    """Frames at every pace that the game uses."""
    for pace in PACES:
        yield from frame_rows(pace.replace("_", " "), played(pace))


def memory() -> Iterator[Row]:
    """The peak over a whole game of twelve and its ceremony."""
    for language in ("en", *HEAVY_LANGUAGES):
        peak = played("memory", "--language", language)["peak_mib"]
        yield Row(f"Peak memory, {language} (MiB)", peak, 1, PEAK_MIB)


def late() -> Iterator[Row]:
    """Frames in real time, in a window on a virtual screen."""
    if not shutil.which("Xvfb"):
        print("Late frames are skipped: they need Xvfb.")
        return
    command = "Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            display = f":{int(screen.stdout.readline())}"
            real = {
                "DISPLAY": display,
                "SDL_VIDEODRIVER": "x11",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
            game = json.loads(python("-m", "tools.bench.frames", "1920x1080", "real_time", **real))
        finally:
            screen.terminate()
    yield Row("Frames more than half a frame late", game["late"], game["frames"], LATE_SHARE)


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
    yield Row("Launch to the complete menu (ms)", menu, bare, LAUNCH)


def phones() -> Iterator[Row]:
    """The frames of a game with twelve phones."""
    game = json.loads(python("-m", "tools.bench.phones", "1920x1080"))
    yield from frame_rows("12 phones", game)


def slow_disk() -> Iterator[Row]:
    """The longest frame while every sync takes 0.3 s."""
    from . import slow_disk as disk

    longest = max(part.own_ms for part in disk.measure().values())
    yield Row("Longest frame on a slow disk (ms)", longest, 1, disk.TARGET_MS)


def kiosk() -> Iterator[Row]:
    """On the fake clock: how long a kiosk visit takes."""
    from . import visits

    figures = visits.measure()
    yield Row("Latest first move of a kiosk visit (s)", figures.first_move, 1, 8)
    yield Row("Median kiosk visit (s)", figures.median, figures.target, 1)
    yield Row("95th percentile of lone, brisk kiosk visits (s)", figures.p95, figures.target, 4 / 3)


def quick_game() -> Iterator[Row]:
    """On the fake clock: how much of a Quick game goes on bots, being busted and the opening."""
    from .quick_game import measure

    figures = measure()
    yield Row("Watching, out of a Quick game (s)", figures["watching"], figures["whole"], 0.35)


def party() -> Iterator[Row]:
    """On the fake clock: how much twelve people get to play, seated as the lobby proposes."""
    from .party import measure

    figures = measure()
    yield Row("Median wait between a person's turns (s)", figures.median_wait, 1, 35)
    yield Row("Last person's first choice (s)", figures.first_choice, 1, 50)
    yield Row("Choices a minute each (the baseline; 4 are needed)", 4, figures.choices, 1)


_ALL = frames, phones, late, launch, slow_disk, memory, kiosk, quick_game, party
PARTS = {part.__name__: part for part in _ALL}
UNTIMED = ("memory", "kiosk", "quick_game", "party")  # these may share the machine


def rows_apart(name: str) -> list[Row]:
    """Measure one part in a process of its own."""
    code = f"import json, tools.bench.__main__ as bench; print(json.dumps([*bench.{name}()]))"
    return [Row(*row) for row in json.loads(python("-c", code))]


def all_rows(names: list[str]) -> Iterator[Row]:
    """Measure the timed parts one by one, and then the others side by side."""
    for name in names:
        if name not in UNTIMED:
            yield from PARTS[name]()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for rows in pool.map(rows_apart, [name for name in names if name in UNTIMED]):
            yield from rows


def main(names: list[str]) -> int:
    """Print each row as it is measured. Return 1 if a target was missed."""
    if unknown := set(names) - PARTS.keys():
        sys.exit(f"{min(unknown)} is not a part of the benchmark; choose from {', '.join(PARTS)}")
    print(f"{'':52}{'measured':>9}{'baseline':>9}{'ratio':>9}{'target':>9}")
    missed = False
    for what, measured, baseline, target in all_rows(names or list(PARTS)):
        ratio = measured / baseline
        verdict = "  MISSED" if ratio > target else ""
        print(
            f"{what:52}{measured:9.2f}{baseline:9.2f}{ratio:9.3f}{target:9.3f}{verdict}", flush=True
        )
        missed = missed or ratio > target
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
