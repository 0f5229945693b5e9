"""Plays games on a fake clock, and prints the CPU cost of their frames as JSON.

Usage: python -m tools.bench.frames 1920x1080 watching|left_to_bots|finishing_fast|journey [OPTIONS]
"""

import json
import resource
import sys
import tempfile
from pathlib import Path

from tools.bench.meter import Cost, Costs, Meter, metered
from tools.rig import FRAME, running

# isort: split
import pygame

from game.play.stand_ins import hand_over
from game.rules import Phase

STILL_FRAMES = 600
TWELVE_SEATS = ("play", "--players", "12", "--jokers", "--seed", "1")


def watching(meter: Meter) -> dict[str, object]:
    """Twelve bots at normal pace, with a pause late in the game, when the caches are full."""
    rig, costs = meter.rig, Costs()
    match = rig.scene.mode.match
    while len(match.state.bank) > 10 and rig.name == "Live":
        costs.add(meter.frame())
    rig.press("escape")
    paused = _standing_still(meter)
    rig.post(pygame.WINDOWMINIMIZED)
    minimised = _standing_still(meter)
    rig.post(pygame.WINDOWRESTORED)
    rig.frame()
    rig.press("escape")
    return _play_out(meter, costs) | {"paused": paused, "minimised": minimised}


def left_to_bots(meter: Meter) -> dict[str, object]:
    """The doubled pace of a table whose people have all busted or gone."""
    hand_over(meter.rig.scene.mode.match, 1)
    return _play_out(meter, Costs())


def finishing_fast(meter: Meter) -> dict[str, object]:
    """The pace of "Finish fast", from the first turn, before which the game never offers it."""
    flow, costs = meter.rig.scene.mode.flow, Costs()
    while flow.seen.phase is Phase.OPENING:
        costs.add(meter.frame())
    flow.finishing_fast = True
    return _play_out(meter, costs)


def journey(meter: Meter) -> dict[str, object]:
    """From the menu through a game against bots and its ceremony to the start of a rematch."""
    rig, costs = meter.rig, []

    def run(seconds: float) -> None:
        costs.extend(meter.frame() for _ in range(round(seconds / FRAME)))

    def tap(key: str) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            rig.post(kind, pos=rig.button(key), button=1, touch=False)
        run(0.5)

    run(2)
    tap("bots")
    while rig.name == "Live":
        flow = rig.scene.mode.flow
        if flow.choices:
            calls = flow.seen.phase is Phase.TURN and len(flow.seen.row) == 3
            for down in (True, False):
                rig.key("enter" if calls else "space", down)
        run(0.5)
    run(12)
    tap("rematch")
    run(3)
    assert rig.name == "Live"
    return {"longest": max(costs, key=lambda cost: cost.ratio)}


def _standing_still(meter: Meter) -> Cost:
    costs = Costs()
    for _ in range(STILL_FRAMES):
        costs.add(meter.frame())
    return costs.percentile(50)


def _play_out(meter: Meter, costs: Costs) -> dict[str, object]:
    """Add the rest of the game's frames, and return the run's figures."""
    while meter.rig.name == "Live":
        costs.add(meter.frame())
    meter.rig.wait(12, FRAME)  # the ceremony counts towards the peak memory
    bytes_in_a_unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_in_a_unit / 2**20
    return {"median": costs.percentile(50), "p99": costs.percentile(99), "peak_mib": peak}


RUNS = {
    "watching": (watching, (*TWELVE_SEATS, "--bots", "12")),
    "left_to_bots": (left_to_bots, (*TWELVE_SEATS, "--bots", "11")),
    "finishing_fast": (finishing_fast, (*TWELVE_SEATS, "--bots", "11")),
    "journey": (journey, ("--jokers", "--seed", "1")),
}


def measure(size: str, name: str, *options: str) -> dict[str, object]:
    """Make one of the `RUNS` in a fresh data folder, with these options of the game."""
    play, arguments = RUNS[name]
    with (
        tempfile.TemporaryDirectory() as data,
        running(Path(data), *arguments, "--size", size, *options) as rig,
        metered(rig) as meter,
    ):
        rig.context.audio.wait()
        return play(meter)


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:])))
