"""The fonts, and which characters they can draw."""

import unicodedata
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from string import ascii_letters, digits

import fontpkg_fira_sans
import fontpkg_lilita_one
from pygame import Font

PLACEHOLDER = "▯"
_NO_SUCH_CHARACTER = "\uffff"


class Face(Enum):
    TEXT = fontpkg_fira_sans.ROOT / "files" / "FiraSans-SemiBold.ttf"
    HEAVY = fontpkg_fira_sans.ROOT / "files" / "FiraSans-ExtraBold.ttf"
    HEADLINE = fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf"  # Western Latin only


@lru_cache(maxsize=40)
def font(face: Face, px: int, outline: int = 0) -> Font:
    opened = Font(face.value, px)
    opened.outline = outline
    return opened


@lru_cache(maxsize=2048)
def can_draw(character: str, face: Face = Face.TEXT) -> bool:
    """False also for what would leave no mark: controls, zero-width characters, unusual spaces."""
    if character == " ":
        return True
    if unicodedata.category(character)[0] in "CZ" or character > _NO_SUCH_CHARACTER:
        return False
    probe = font(face, 64)
    return probe.metrics(character) != probe.metrics(_NO_SUCH_CHARACTER)


def drawable(text: str) -> str:
    return "".join(
        char if can_draw(char) else PLACEHOLDER for char in unicodedata.normalize("NFC", text)
    )


def warm(sizes: Iterable[int]) -> None:
    """Load the common letters now. Each costs a tenth of a millisecond the first time, which a sentence would show."""
    for px in sizes:
        for face in (Face.TEXT, Face.HEAVY):
            font(face, px).render(ascii_letters + digits + ".,:!?'%", True, "white")
