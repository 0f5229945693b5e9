"""The Python that goes into a download.

It is conda-forge's on every system. That one runs on old systems too, where the Python of the
computer that builds would need a system as new as its own.
"""

import os
import shutil
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

from . import HERE, ROOT, WORK, wine
from .needs import run

VERSION = "3.13"
THIS_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


@dataclass(frozen=True)
class Python:
    """How to start one."""

    command: list[str]
    environment: dict[str, str]

    def run(self, purpose: str, *arguments: str | Path) -> None:
        """Run one step of the build with it."""
        run(purpose, *self.command, *arguments, environment=self.environment)


def prepare(system: str, group: str) -> Python:
    """Return a Python for the system, with the game's packages and a group from pyproject.toml."""
    folder = WORK / f"python-{system}-{group}"
    python = _python_in(folder, system)
    packages = _packages(group)
    wanted = "\n".join([VERSION, *packages]) + "".join(
        file.read_text("utf-8") for file in (ROOT / "requirements.txt", HERE / "versions.txt")
    )
    receipt = folder / "installed.txt"
    if receipt.exists() and receipt.read_text("utf-8") == wanted:
        return python
    shutil.rmtree(folder, ignore_errors=True)
    _fetch(folder, system)
    python.run(
        "Installing packages",
        *("-m", "pip", "install", "--only-binary=:all:", "--no-compile"),
        *("-r", "requirements.txt", "-c", "tools/dist/versions.txt", *packages),
    )
    receipt.write_text(wanted, "utf-8")
    return python


def _packages(group: str) -> list[str]:
    """Return the group's packages, and those of all the game's extras."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    extras = project["project"]["optional-dependencies"].values()
    return [*project["dependency-groups"][group], *(name for extra in extras for name in extra)]


def _fetch(folder: Path, system: str) -> None:
    platform = ["--platform", "win-64"] if system == "windows" else []
    run(
        f"Fetching Python {VERSION}",
        *("micromamba", "create", "--yes", "--prefix", folder, *platform),
        *("--override-channels", "--channel", "conda-forge", f"python={VERSION}", "pip"),
        # The licences are read from the packages' cache, which must last as long as the Python.
        environment={**os.environ, "CONDA_PKGS_DIRS": str(WORK / "packages")},
    )
    if system != THIS_SYSTEM:
        # Two things crash Wine 8, and Python does without each if it is not there.
        (folder / "DLLs" / "_wmi.pyd").unlink()
        at_start = folder / "Lib" / "site-packages" / "wine.pth"
        at_start.write_text("import _winapi; vars(_winapi).pop('CopyFile2', None)\n")


def _python_in(folder: Path, system: str) -> Python:
    libraries = folder / "Library" / "bin"  # on Windows
    if system != THIS_SYSTEM:
        command, variables = ["wine", str(folder / "python.exe")], wine.environment()
        variables["WINEPATH"] = str(libraries)
        variables["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"  # Microsoft's C library, not Wine's
    elif system == "windows":
        command, variables = [str(folder / "python.exe")], dict(os.environ)
        variables["PATH"] = f"{libraries};{variables['PATH']}"
    else:
        command, variables = [str(folder / "bin" / "python")], dict(os.environ)
    # Nothing of the user's own Python may get into a download.
    variables = {name: value for name, value in variables.items() if not name.startswith("PYTHON")}
    return Python(command, variables | {"PYTHONNOUSERSITE": "1"})
