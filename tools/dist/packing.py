"""Builds the program, puts the game's files beside it, and packs the folder."""

import os
import platform
import shutil
from pathlib import Path

from game import __version__
from game.refusal import Refusal

from . import HERE, PROGRAM, ROOT, TITLE, WORK, glibc, pythons
from .needs import run

MOST_BYTES = 70_000_000
HOW_TO_START = {
    "windows": (
        f'Unpack the whole folder, then double-click "{TITLE}". The program is not signed, so\n'
        'Windows may warn of it: choose "More info", then "Run anyway". For phones, let it\n'
        "through the firewall when Windows asks."
    ),
    "linux": (
        f"Double-click {PROGRAM}. To put the game in your desktop's menu, run add-to-menu.sh.\n"
        "Speech needs the system's speech-dispatcher."
    ),
    "macos": (
        f"Double-click {PROGRAM}. It is not signed, so macOS may block it. If so, run this in a\n"
        "terminal, in this folder:  xattr -dr com.apple.quarantine ."
    ),
}


def archive_for(system: str) -> Path:
    """Return where this system's download is written."""
    ending = "x64.zip" if system == "windows" else f"{platform.machine()}.tar.xz"
    return ROOT / "dist" / f"{PROGRAM}-{__version__}-{system}-{ending}"


def build(system: str) -> Path:
    """Build the download for this system, and return its archive."""
    work = WORK / system
    shutil.rmtree(work, ignore_errors=True)
    pythons.prepare(system, "download").run(
        "Building the program",
        *("-m", "PyInstaller", "--clean", "--log-level", "WARN", "tools/dist/download.spec"),
        *("--workpath", work.relative_to(ROOT) / "parts", "--distpath", work.relative_to(ROOT)),
    )
    folder = (work / PROGRAM).rename(work / f"{PROGRAM}-{__version__}")
    _add_files(folder, system)
    if system == "linux":
        (python,) = folder.glob("_internal/libpython*")  # most of it is notes for a debugger
        run("Trimming", "strip", "--strip-debug", python, environment=os.environ)
        glibc.check(folder)
    return _pack(folder, system)


def _add_files(folder: Path, system: str) -> None:
    for name in ("assets", "config", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("pictures"))
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE.txt")
    command = f".\\{PROGRAM}" if system == "windows" else f"./{PROGRAM}"
    text = (HERE / "README.txt").read_text("utf-8")
    text = text.format(version=__version__, start=HOW_TO_START[system], command=command)
    (folder / "README.txt").write_text(text, "utf-8")
    if system == "linux":
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)


def _pack(folder: Path, system: str) -> Path:
    print("Packing...", flush=True)
    kind = "zip" if system == "windows" else "xztar"
    # It is moved only once it is whole and small enough, so dist/ never holds a bad one.
    packed = Path(shutil.make_archive(str(folder), kind, folder.parent, folder.name))
    size = packed.stat().st_size
    if size > MOST_BYTES:
        raise Refusal(
            f"{packed} has {size:,} bytes, and may have {MOST_BYTES:,}; "
            f"leave something out in tools/dist/download.spec"
        )
    archive_for(system).parent.mkdir(exist_ok=True)
    return packed.replace(archive_for(system))
