"""Runs each measurement in a process of its own, and compares it with its target."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

LAUNCHES = 9
# Both leave at once, so that shutting down is not timed.
BARE_WINDOW = """
import os, pygame
pygame.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
os._exit(0)
"""
FIRST_MENU_FRAME = """
import os, sys, main
with main.open_stage(main.parse(["--size", "1280x720", "--data-dir", sys.argv[1]])) as stage:
    stage.frame(0)
    os._exit(0)
"""


def python(*arguments: str) -> str:
    quiet = {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    environment = (
        os.environ | quiet | {"PYTHONDONTWRITEBYTECODE": ""}
    )  # an installed game starts from bytecode
    run = subprocess.run(
        [sys.executable, *arguments], env=environment, check=True, capture_output=True
    )
    return run.stdout.decode()


def launch_ms(code: str, *arguments: str) -> float:
    start = time.perf_counter()
    python("-c", code, *arguments)
    return (time.perf_counter() - start) * 1000


def main() -> int:
    rows: list[
        tuple[str, float, float, float]
    ] = []  # what, measured, baseline, the highest ratio allowed
    for name, size, worst in (("1080p", "1920x1080", 1.0), ("4K", "3840x2160", 0.7)):
        before = [float(python("-m", "tools.bench.plain_table", size)) for _ in range(2)]
        game = json.loads(python("-m", "tools.bench.frames", size))
        baseline = statistics.median(
            [*before, float(python("-m", "tools.bench.plain_table", size))]
        )
        rows.append((f"Median frame, {name}", game["median"], baseline, 0.5))
        rows.append((f"99th-percentile frame, {name}", game["p99"], baseline, worst))
        if name == "1080p":
            rows.append(("Paused frame, 1080p", game["paused"], baseline, 0.1))
            rows.append(("Minimised frame, 1080p", game["minimised"], baseline, 0.1))
            memory, frames = game["peak_mb"], game["frames"]
    with tempfile.TemporaryDirectory() as data:
        pairs = [
            (launch_ms(FIRST_MENU_FRAME, data), launch_ms(BARE_WINDOW)) for _ in range(LAUNCHES)
        ]
    rows.append(
        ("Launch to the first menu frame", *map(statistics.median, zip(*pairs, strict=True)), 4)
    )

    print(f"{'':32}{'ms':>8}{'baseline':>10}{'ratio':>7}{'target':>8}")
    for what, measured, baseline, target in rows:
        verdict = "" if measured / baseline <= target else "  MISSED"
        print(
            f"{what:32}{measured:8.2f}{baseline:10.2f}{measured / baseline:7.2f}{target:8.1f}{verdict}"
        )
    print(f"Peak memory, 1080p: {memory:.0f} MB over {frames} frames (target: under 150)")
    for seats in ("steady,steady,steady,steady", "shark,steady,steady,steady"):
        run = json.loads(
            python(
                "main.py",
                "simulate",
                "--games",
                "2000",
                "--seats",
                seats,
                "--jokers",
                "--seed",
                "1",
                "--json",
            )
        )
        print(f"simulate {seats}: {run['moves'] / run['seconds']:,.0f} moves a second")
    return int(
        memory >= 150 or any(measured / baseline > target for _, measured, baseline, target in rows)
    )


sys.exit(main())
