"""The steps of a release that are not builds. .github/workflows/release.yml calls them.

Usage: python -m tools.dist.release notes TAG    check the tag, and write notes.md in dist/
       python -m tools.dist.release checksums    write SHA256SUMS for the archives in dist/
"""

import hashlib
import sys
from pathlib import Path

from game import __version__
from game.refusal import Refusal

from . import PROGRAM, ROOT
from .sources import ARCHIVE as SOURCES


def notes(tag: str, changelog: str) -> str:
    """Return the changelog's entry for the tag, which must be that of the game's version."""
    if tag != f"v{__version__}":
        raise Refusal(f"The tag is {tag}, but the game's version makes it v{__version__}.")
    newest = changelog.split("\n## ")[1]
    heading, _, entry = newest.partition("\n")
    if heading != __version__:
        raise Refusal(f"The changelog's newest entry is '{heading}', not {__version__}.")
    return f"{entry.strip()}\n\nThe source of the LGPL libraries inside is in `{SOURCES.name}`.\n"


def checksums(folder: Path) -> str:
    """Return a line for each archive of this version, as `sha256sum --check` reads them."""
    if not (folder / SOURCES.name).exists():
        raise Refusal(f"{SOURCES.name} must go with the downloads: python -m tools.dist.sources")
    return "".join(
        f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
        for archive in sorted(folder.glob(f"{PROGRAM}-{__version__}-*"))
    )


def main(arguments: list[str]) -> None:
    folder = ROOT / "dist"
    match arguments:
        case ["notes", tag]:
            name, text = "notes.md", notes(tag, (ROOT / "CHANGELOG.md").read_text("utf-8"))
        case ["checksums"]:
            name, text = "SHA256SUMS", checksums(folder)
        case _:
            raise Refusal(__doc__)
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except Refusal as refusal:
        sys.exit(str(refusal))
