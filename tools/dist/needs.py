"""The programs that a build needs, and how to get each one."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from game.refusal import Refusal

from . import ROOT

HOW_TO_GET = {
    "micromamba": (
        "fetches a Python that runs on any computer. It is a single file: see 'Micromamba "
        "Installation' at mamba.readthedocs.io, and put it in a folder on PATH"
    ),
    "ld": "makes a library that Wine lacks. On Debian, run: apt install binutils",
    "objdump": "reads what each library needs. On Debian, run: apt install binutils",
    "strip": "makes libraries smaller. On Debian, run: apt install binutils",
    "wine": "runs Windows programs on Linux. On Debian, run: apt install wine wine64",
}


def require(*programs: str) -> None:
    """Refuse to go on, naming all that is missing, unless these programs are on PATH."""
    missing = [name for name in programs if not shutil.which(name)]
    if missing:
        raise Refusal("\n".join(f"{name} is missing. It {HOW_TO_GET[name]}" for name in missing))


def run(purpose: str, *command: str | Path, environment: Mapping[str, str]) -> None:
    """Run one step in the checkout. Its output is shown only if it fails."""
    print(f"{purpose}...", flush=True)
    result = subprocess.run(
        command,
        cwd=ROOT,
        env=environment,
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if result.returncode:
        output = result.stdout.decode(errors="replace")
        raise Refusal(f"{output}\n{purpose} failed, with status {result.returncode}.")
