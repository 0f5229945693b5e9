"""Times `simulate` against the first release, which is unpacked from git for the purpose.

Usage: python -m tools.bench.simulation
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from typing import NamedTuple

RELEASE = "399893c"
GAMES = 10_000
TARGET = 0.35  # the most of the release's time that the same games may take
ROOT = Path(__file__).resolve().parents[2]


class NoRelease(Exception):
    """The release cannot be had from git here. The text says why."""


class Timing(NamedTuple):
    """How long one run took, from launch to exit."""

    wall_seconds: float
    cpu_seconds: float  # of all its processes together; Windows does not report this


class Comparison(NamedTuple):
    """The same games, played by this checkout and by the release."""

    now: Timing
    release: Timing

    @property
    def ratio(self) -> float:
        """The share of the release's wall time that this checkout takes."""
        return self.now.wall_seconds / self.release.wall_seconds


def measure(games: int = GAMES) -> Comparison:
    """Time both versions, and check that their results agree. Raises `NoRelease`."""
    with tempfile.TemporaryDirectory() as folder:
        release, data = Path(folder, "release"), Path(folder, "data")
        _unpack_release(release)
        for checkout in (release, ROOT):
            _simulate(checkout, 1, data)  # so that compiling to bytecode is not timed
        before, their_results = _simulate(release, games, data)
        now, our_results = _simulate(ROOT, games, data)
    if our_results != their_results:
        raise AssertionError(f"the results differ: {our_results}, but released: {their_results}")
    return Comparison(now, before)


def _unpack_release(folder: Path) -> None:
    command = ["git", "archive", "--format=zip", RELEASE]
    try:
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except FileNotFoundError:
        raise NoRelease("git is not installed") from None
    except subprocess.CalledProcessError:
        raise NoRelease(f"this checkout does not have commit {RELEASE}") from None
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)


def _simulate(checkout: Path, games: int, data: Path) -> tuple[Timing, dict[str, object]]:
    """Return the timing of one run, and its results without the time that they report."""
    command = [sys.executable, "main.py", "simulate", "--games", str(games), "--seed", "1"]
    command += ["--seats", "steady,steady,steady,steady", "--json", "--data-dir", str(data)]
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    began, cpu_before = time.perf_counter(), _children_cpu_seconds()
    run = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, check=True)
    timing = Timing(time.perf_counter() - began, _children_cpu_seconds() - cpu_before)
    results = json.loads(run.stdout)
    del results["seconds"]
    return timing, results


def _children_cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def main() -> int:
    """Print the comparison, and return 1 if the target is missed."""
    try:
        comparison = measure()
    except NoRelease as reason:
        print(f"Skipped: {reason}.")
        return 0
    for name, (wall, cpu) in ((RELEASE, comparison.release), ("now", comparison.now)):
        print(f"{GAMES:,} steady games, {name}: {wall:.2f} s ({cpu:.2f} s of processor time)")
    print(f"Ratio: {comparison.ratio:.2f} (target: at most {TARGET})")
    return int(comparison.ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
