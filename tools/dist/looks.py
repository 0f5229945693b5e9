"""The icons, and the details that Windows shows of a program."""

import struct
from io import BytesIO
from pathlib import Path

import pygame

from game import __version__
from game.disk.places import ASSETS

from . import ROOT, TITLE

ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def png_icon(size: int) -> bytes:
    """Return the game's icon as a PNG file."""
    png = BytesIO()
    pygame.image.save(
        pygame.image.load_sized_svg(ASSETS / "art/icon.svg", (size, size)), png, "png"
    )
    return png.getvalue()


def write_windows_icon(path: Path) -> None:
    """Write an .ico file: a header, an entry for each size, and then the pictures."""
    pictures = [png_icon(size) for size in ICON_SIZES]
    entries = b""
    start = 6 + 16 * len(pictures)
    for size, picture in zip(ICON_SIZES, pictures, strict=True):
        side = size % 256  # one byte, in which 0 stands for 256
        entries += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(picture), start)
        start += len(picture)
    path.write_bytes(struct.pack("<HHH", 0, 1, len(pictures)) + entries + b"".join(pictures))


def windows_version(program: str) -> object:
    """Return the version resource for a program of this name."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = [int(number) for number in f"{__version__}.0".split(".")]
    licence = (ROOT / "LICENSE").read_text("utf-8").splitlines()
    details = {
        "FileDescription": TITLE,  # the name that the firewall's question uses
        "FileVersion": __version__,
        "LegalCopyright": next(line for line in licence if line.startswith("Copyright")),
        "OriginalFilename": f"{program}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    strings = [info.StringStruct(key, value) for key, value in details.items()]
    english, unicode = 0x0409, 0x04B0
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )
