"""Builds a download. Run `python -m tools.dist --help`."""

import argparse
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Building a download needs Python 3.11 or later. Install one and try again.")

from game.refusal import Refusal

from . import ROOT, packing, pythons
from .needs import require
from .pythons import THIS_SYSTEM


def main() -> int:
    """Do what the command line asks, and return the exit status."""
    parser = argparse.ArgumentParser(prog="python -m tools.dist", description="Builds a download.")
    parser.add_argument(
        "system",
        nargs="?",
        choices=("linux", "windows", "macos"),
        default=THIS_SYSTEM,
        help="this computer's own by default; Linux can also build for Windows, with Wine",
    )
    parser.add_argument(
        "--tests",
        nargs=argparse.REMAINDER,
        help="build nothing, but run the tests on that system's Python, with these arguments",
    )
    arguments = parser.parse_args()
    try:
        _require_tools(arguments.system)
        if arguments.tests is not None:
            return _run_tests(arguments.system, arguments.tests)
        archive = packing.build(arguments.system)
    except (Refusal, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print(f"Wrote {archive.relative_to(ROOT)} ({archive.stat().st_size / 1e6:.1f} MB)")
    return 0


def _require_tools(system: str) -> None:
    if system == THIS_SYSTEM:
        require("micromamba", *(["objdump", "strip"] if system == "linux" else []))
    elif (THIS_SYSTEM, system) == ("linux", "windows"):
        require("micromamba", "wine", "ld")
    else:
        raise Refusal(f"The download for {system} cannot be built here; run this on {system}.")


def _run_tests(system: str, arguments: list[str]) -> int:
    python = pythons.prepare(system, "test")
    # Under Wine, Python does not start with every kind of standard stream, but it does with pipes.
    with subprocess.Popen(
        [*python.command, "-m", "pytest", "-p", "no:cacheprovider", *arguments],
        cwd=ROOT,
        env=python.environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as tests:
        while output := tests.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return tests.returncode


if __name__ == "__main__":
    sys.exit(main())
