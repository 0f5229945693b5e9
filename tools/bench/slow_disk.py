"""Measures the longest frame while every sync takes 0.3 s, as it can on a memory card.

Usage: python -m tools.bench.slow_disk
"""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from tools.bench.meter import queued_seconds
from tools.rig import Rig, running

# isort: split
from scenes.stage import routes
from scenes.stage.scene import Leave, Pop, Push, Reset

SYNC_SECONDS = 0.3
TARGET_MS = 100
SIZE = "1280x720"
STEP = 0.1  # seconds of game time in each frame, so that a whole visit takes little real time
MOST_FRAMES = 20_000


class Longest(NamedTuple):
    """The longest frame of one part of the run, in milliseconds."""

    wall_ms: float
    own_ms: float  # without the time spent queueing for a processor; waits for the disk stay in


class TimedRig:
    """Runs frames without waiting for the disk between them, and notes the longest."""

    def __init__(self, rig: Rig) -> None:
        rig.instant_disk = False
        self.rig = rig
        self.longest = Longest(0, 0)

    def frame(self, leave: Leave | None = None) -> None:
        """Run one frame, which starts by going to another scene if `leave` is given."""
        start, queued = time.perf_counter(), queued_seconds()
        self.rig.stage.go(leave)
        self.rig.frame(STEP)
        wall = 1000 * (time.perf_counter() - start)
        own = wall - 1000 * (queued_seconds() - queued)
        so_far = self.longest
        self.longest = Longest(max(so_far.wall_ms, wall), max(so_far.own_ms, own))
        time.sleep(0.002)  # a real loop rests too, which lets the other thread run

    def press(self, *keys: str) -> None:
        """Press these keys within one frame."""
        for key in keys:
            self.rig.key(key, True)
            self.rig.key(key, False)
        self.frame()

    def press_until(self, scene: str) -> None:
        """Draw, call the last card and confirm by turns, until this scene is on top."""
        for number in range(MOST_FRAMES):
            if self.rig.name == scene:
                return
            if number % 5:
                self.frame()
            else:
                self.press("enter" if number % 3 else "space")
        raise RuntimeError(f"still in {self.rig.name}, and not in {scene}")

    def visit(self, route: routes.Route) -> None:
        """Open a screen, stay for a second of game time, and come back."""
        self.frame(Push(route))
        for _ in range(10):
            self.frame()
        self.frame(Pop())


def _match(game: TimedRig) -> None:
    game.frame(Reset(routes.ToTable(game.rig.context.match_against_bots())))
    game.press_until("Results")


def _menus(game: TimedRig) -> None:
    match = game.rig.context.match_against_bots()
    for route in (routes.ToReplays(), routes.ToStatistics(), routes.ToOptions()):
        match.play(match.bot_move())
        game.rig.context.store.save(match.record)  # so that the disk is busy
        game.frame(Reset(routes.ToHome()))
        game.visit(route)


def _volume(game: TimedRig) -> None:
    game.frame(Push(routes.ToOptions()))
    game.rig.scene.cursor.key = "music_volume"
    before = game.rig.context.settings.music_volume
    for _ in range(5):
        game.press("left")
    if game.rig.context.settings.music_volume == before:
        raise RuntimeError("the presses did not reach the volume")


def _kiosk_visit(game: TimedRig) -> None:
    game.press_until("Visit")
    game.press_until("Thanks")


PARTS: dict[str, tuple[list[str], Callable[[TimedRig], None]]] = {
    "match": ([], _match),
    "menus": ([], _menus),
    "volume presses": ([], _volume),
    "kiosk visit": (["kiosk"], _kiosk_visit),
}


def measure(sync_seconds: float = SYNC_SECONDS) -> dict[str, Longest]:
    """Return the longest frame of each part, on a disk whose syncs take this long.

    A first run on an instant disk is thrown away, so that importing the scenes is not timed.
    """
    _run_parts(sync_seconds=0)
    return _run_parts(sync_seconds)


def _run_parts(sync_seconds: float) -> dict[str, Longest]:
    longest = {}
    slow_sync = patch.object(os, "fsync", lambda descriptor: time.sleep(sync_seconds))
    with tempfile.TemporaryDirectory() as data, slow_sync:
        for name, (command, play) in PARTS.items():
            with running(Path(data), *command, "--size", SIZE, "--seed", "1") as rig:
                rig.wait(1)  # the scenery is painted once, at launch
                game = TimedRig(rig)
                play(game)
                longest[name] = game.longest
    return longest


def main() -> int:
    """Print the figures beside those of a disk that takes no time. Return 1 on a missed target."""
    slow, fast = measure(), _run_parts(sync_seconds=0)
    print(f"{'Longest frame, ms':20}{'slow disk':>11}{'(own)':>11}{'fast disk':>11}")
    for name, (wall, own) in slow.items():
        print(f"{name:20}{wall:11.0f}{own:11.0f}{fast[name].wall_ms:11.0f}")
    return int(any(longest.own_ms >= TARGET_MS for longest in slow.values()))


if __name__ == "__main__":
    raise SystemExit(main())
