"""Packs the source of the libraries whose licences, such as the LGPL, want it passed on with them.

Usage: python -m tools.dist.sources
"""

import shutil
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

from game import __version__
from game.refusal import Refusal

from . import PROGRAM, ROOT

ARCHIVE = ROOT / "dist" / f"{PROGRAM}-{__version__}-library-sources.tar"
_GNOME = "https://download.gnome.org/sources"
# Each such package, at its version in versions.txt. Its own source comes from the package index.
# Under it is the source of the libraries that its wheels carry, by those libraries' names.
PACKAGES = {
    "prismatoid==0.18.3": {
        "gio glib gmodule gobject": f"{_GNOME}/glib/2.88/glib-2.88.1.tar.xz",
        "giomm glibmm": f"{_GNOME}/glibmm/2.88/glibmm-2.88.0.tar.xz",
        "sigc": f"{_GNOME}/libsigc++/3.6/libsigc++-3.6.0.tar.xz",
        "blkid mount": (
            "https://vault.almalinux.org/9.8/BaseOS/Source/Packages/"
            "util-linux-2.37.4-25.el9.src.rpm"
        ),
    },
    "pygame-ce==2.5.8": {
        "fluidsynth": (
            "https://github.com/FluidSynth/fluidsynth/archive/v2.5.7/fluidsynth-2.5.7.tar.gz"
        ),
        "mpg123": "https://downloads.sourceforge.net/sourceforge/mpg123/mpg123-1.33.7.tar.bz2",
        "sndfile": (
            "https://github.com/libsndfile/libsndfile/releases/download/1.2.2/"
            "libsndfile-1.2.2.tar.xz"
        ),
    },
    "python-bidi==0.7.0": {},
    "pytmx==3.32": {},
}


def pack() -> None:
    """Write the archive, or nothing if any source cannot be fetched."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, ARCHIVE.stem)
        folder.mkdir()
        for package, libraries in PACKAGES.items():
            _fetch_package(package, folder)
            for address in libraries.values():
                _fetch(address, folder)
        packed = shutil.make_archive(str(folder), "tar", scratch, folder.name)
        ARCHIVE.parent.mkdir(exist_ok=True)
        shutil.move(packed, ARCHIVE)


def _fetch_package(package: str, folder: Path) -> None:
    # pip would compile the package before handing its source over.
    from pypi_simple import PyPISimple

    name, version = package.split("==")
    with PyPISimple() as index:
        files = index.get_project_page(name).packages
        (source,) = (f for f in files if f.version == version and f.package_type == "sdist")
        index.download_package(source, folder / source.filename)


def _fetch(address: str, folder: Path) -> None:
    name = address.rpartition("/")[2]
    try:
        with urlopen(address, timeout=60) as reply:
            content = reply.read()
    except OSError as error:
        raise Refusal(f"{address}: {error}. Mend it in tools/dist/sources.py.") from error
    if content.lstrip().startswith(b"<"):
        raise Refusal(f"{address} is a web page, not the source. Mend it in tools/dist/sources.py.")
    (folder / name).write_bytes(content)


if __name__ == "__main__":
    try:
        pack()
    except (Refusal, OSError) as error:
        sys.exit(str(error))
    print(f"Wrote {ARCHIVE.relative_to(ROOT)}")
