"""Checks that the Linux download asks no more of the system than an old one has."""

import re
import subprocess
from pathlib import Path

from game.refusal import Refusal

# What Debian 10 and Red Hat 8 have: glibc, and the C++ libraries of the same age.
NEWEST = {"GLIBC": (2, 28), "GLIBCXX": (3, 4, 25), "CXXABI": (1, 3, 11), "GCC": (7, 0, 0)}
SPEECH = ("prism", "prismatoid.libs")  # only the speaking process loads what is in these folders


def check(folder: Path) -> None:
    """Refuse a download in which anything but speech needs a newer system."""
    faults = [
        f"{file.relative_to(folder)} needs {', '.join(versions)}"
        for file in sorted(folder.rglob("*"))
        if _is_program_or_library(file) and not set(SPEECH) & set(file.relative_to(folder).parts)
        if (versions := too_new(_headers(file)))
    ]
    if faults:
        fix = "Pin an older release of its package in tools/dist/versions.txt."
        raise Refusal("\n".join(["The download would not start on an older Linux:", *faults, fix]))


def too_new(headers: str) -> list[str]:
    """Return the versions that an old system lacks, of those asked for in `objdump -p`'s text."""
    asked = re.findall(r" ([A-Z]+)_(\S+)$", headers.partition("Version References:")[2], re.M)
    return [
        f"{library}_{version}"
        for library, version in asked
        if library in NEWEST and _is_newer(version, NEWEST[library])
    ]


def _is_newer(version: str, newest: tuple[int, ...]) -> bool:
    if not version[0].isdigit():
        return True  # such as GLIBC_ABI_DT_RELR, which came with 2.36
    return tuple(map(int, version.split("."))) > newest


def _is_program_or_library(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _headers(file: Path) -> str:
    return subprocess.check_output(["env", "LC_ALL=C", "objdump", "-p", file], text=True)
