"""Gathers the licence of everything that is in a download, and refuses a file that has none."""

import json
import re
import shutil
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from game.refusal import Refusal

from . import HERE, ROOT, sources

# The wheels of pygame-ce, prismatoid and resvg-py hold these libraries, but not their licences. So
# those are in the folder `licences`, and each is listed here with the libraries that it covers.
CARRIED = {
    "brotli": "brotlicommon brotlidec",
    "ffi": "ffi",
    "flac": "FLAC",
    "freetype": "freetype",
    "gpl-3": "sigc",  # the LGPL 3 is written as an addition to it
    "harfbuzz": "harfbuzz SDL2_ttf",  # on Windows it is a part of SDL2_ttf
    "jpeg": "jpeg",
    "lgpl-2.1": "blkid fluidsynth gio giomm glib glibmm gmodule gobject mount mpg123 sndfile",
    "lgpl-3": "sigc",
    "ogg-vorbis": "ogg vorbis vorbisenc vorbisfile",
    "opus": "opus",
    "opusfile": "opusfile",
    "pcre2": "pcre2",
    "png": "png16",
    "portmidi": "portmidi",
    "resvg": "resvg_py",
    "sdl2": "SDL2",
    "sdl2_image": "SDL2_image",
    "sdl2_mixer": "SDL2_mixer",
    "sdl2_ttf": "SDL2_ttf",
    "sdl_gfx": "gfxdraw",
    "selinux": "selinux",
    "sse2neon-h": "surface",
    "tiff": "tiff",
    "wavpack": "wavpack",
    "webp": "sharpyuv webp webpdemux",
    "xmp": "xmp",
    "zlib": "z png16 tiff freetype",
}
_IS_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS|/LGPL\.txt$", re.IGNORECASE)
_IS_LIBRARY = re.compile(r"\.(dll|dylib|so\.[\d.]+)$")  # as opposed to a module for Python
_WANTS_SOURCE = re.compile(r"GPL|MPL\b|Mozilla Public")
_PREFACE = f"""\
Shliff Shloff's own code, art and sound are under the MIT licence, in ../LICENSE.txt.

The folder _internal holds the work of others. Each part is listed here with the licences that it
is under. The source of those under the LGPL or the MPL is offered in the same place as this
download, as {sources.ARCHIVE.name}. Whoever passes the download on must
pass that on too. You may replace any library: those with compiled code are files of their own, and
for the others, build the download again from the game's source.

Portions of this software are copyright The FreeType Project, and are based in part on the work of
the Independent JPEG Group.
"""


def gather(files: Iterable[Path], folder: Path) -> None:
    """Fill the folder with the licences of these files, which belong to the running Python."""
    files = {file.resolve() for file in files}
    unexplained = {file for file in files if not _is_ours(file)}
    index = []
    for package in distributions():
        if inside := files & {Path(file.locate()).resolve() for file in package.files or ()}:
            name = f"{package.name}-{package.version}"
            _require_source(package.name, package.version, _terms_of_wheel(package))
            index.append(_keep(name, _licences_of_wheel(package), folder))
            index += [_keep_carried(file, package.name, folder) for file in inside]
            unexplained -= inside
    for record in Path(sys.prefix, "conda-meta").glob("*.json"):
        about = json.loads(record.read_text("utf-8"))
        if inside := unexplained & {Path(sys.prefix, name).resolve() for name in about["files"]}:
            _require_source(about["name"], about["version"], about["license"])
            texts = Path(about["extracted_package_dir"], "info", "licenses")
            found = {path.relative_to(texts): path for path in texts.rglob("*") if path.is_file()}
            index.append(_keep(f"{about['name']}-{about['version']}", found, folder))
            unexplained -= inside
    if unexplained:
        raise Refusal(
            f"{', '.join(sorted(map(str, unexplained)))}: no package owns this, so its licence is "
            f"unknown; leave it out in tools/dist/download.spec"
        )
    lines = sorted(filter(None, index), key=str.lower)
    (folder / "README.txt").write_text("\n".join([_PREFACE, *lines, ""]), "utf-8")


def carried_licences(library: str) -> list[str]:
    """Return which of our copies cover a library, such as libwebp-0c3b7151.so.7."""
    stem = re.split(r"[-.]", library.removeprefix("lib"))[0]
    return [f"{licence}.txt" for licence, covered in CARRIED.items() if stem in covered.split()]


def _is_ours(file: Path) -> bool:
    return file.is_relative_to(ROOT) and not file.is_relative_to(Path(sys.prefix).resolve())


def _require_source(name: str, version: str, terms: str) -> None:
    """Refuse a package whose licence wants its source passed on, unless that is being done."""
    if name == "pyinstaller":  # its licence makes an exception of what it puts into a program
        return
    if _WANTS_SOURCE.search(terms) and f"{name.lower()}=={version}" not in sources.PACKAGES:
        raise Refusal(
            f"{name} {version} must come with its source; add it to tools/dist/sources.py"
        )


def _terms_of_wheel(package: Distribution) -> str:
    """Return all that the package's description says of its licence."""
    fields = ("License", "License-Expression", "Classifier")
    return " ".join(line for field in fields for line in package.metadata.get_all(field, ()))


def _licences_of_wheel(package: Distribution) -> dict[Path, Path]:
    """Return the package's licence files, by the name that each is to have."""
    found = {}
    for file in package.files or ():
        is_about_package = file.parts[0].endswith(".dist-info") or "docs" in file.parts
        if is_about_package and _IS_LICENCE.search(file.as_posix()):
            parts = file.parts[2:] if file.parts[1] == "licenses" else [file.name]
            found[Path(*parts)] = Path(file.locate())
    return found


def _keep(name: str, licences: dict[Path, Path], folder: Path) -> str:
    """Copy a package's licences, and return its line of the index."""
    if not licences:
        raise Refusal(f"{name} comes with no licence; leave it out in tools/dist/download.spec")
    for relative, source in licences.items():
        (folder / name / relative).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name / relative)
    return f"{name}: the folder of that name"


def _keep_carried(file: Path, package: str, folder: Path) -> str:
    """If a wheel's file is another project's library, copy its licences and return its line."""
    if package.lower() == "pillow":  # its own licence file has those of all its libraries
        return ""
    is_library = bool(_IS_LIBRARY.search(file.name))
    if file.suffix not in (".so", ".pyd") and not is_library:
        return ""
    licences = carried_licences(file.name)
    if is_library and not licences and file.stem.removeprefix("lib") != "prism":
        raise Refusal(
            f"{package} holds {file.name}, whose licence is unknown; put that in "
            f"tools/dist/licences, and list it in tools/dist/notices.py"
        )
    for name in licences:
        shutil.copyfile(HERE / "licences" / name, folder / name)
    return f"{package}, {file.name}: {' and '.join(licences)}" if licences else ""
