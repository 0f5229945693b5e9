"""The fonts, and which characters they can draw."""

import unicodedata
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from string import ascii_letters, digits

import fontpkg_fira_sans
import fontpkg_lilita_one
from pygame import Font

PLACEHOLDER = "▯"  # shown in place of a character that the fonts lack
_NO_SUCH_CHARACTER = "\uffff"


class Face(Enum):
    """The three typefaces. Each value is the path of a font file."""

    TEXT = fontpkg_fira_sans.ROOT / "files" / "FiraSans-SemiBold.ttf"
    HEAVY = fontpkg_fira_sans.ROOT / "files" / "FiraSans-ExtraBold.ttf"
    HEADLINE = fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf"  # Western Latin only


@lru_cache(maxsize=40)
def font(face: Face, px: int, outline: int = 0) -> Font:
    """Open a typeface at a size in pixels. With `outline`, it draws an outline that thick."""
    opened = Font(face.value, px)
    opened.outline = outline
    return opened


@lru_cache(maxsize=2048)
def can_draw(character: str, face: Face = Face.TEXT) -> bool:
    """Whether the face has a visible shape for this character. An ordinary space counts too."""
    if character == " ":
        return True
    invisible = unicodedata.category(character).startswith(("C", "Z"))  # controls and separators
    if invisible or character > _NO_SUCH_CHARACTER:
        return False
    # A font gives every character that it lacks the same box, and so the same measurements.
    probe = font(face, 64)
    return probe.metrics(character) != probe.metrics(_NO_SUCH_CHARACTER)


def drawable(text: str) -> str:
    """Replace each character that cannot be drawn with the placeholder."""
    composed = unicodedata.normalize("NFC", text)  # a letter and its accent become one character
    return "".join(char if can_draw(char) else PLACEHOLDER for char in composed)


def warm(sizes: Iterable[int]) -> None:
    """Render the common letters once at these sizes, because the first time is slow."""
    for px in sizes:
        for face in (Face.TEXT, Face.HEAVY):
            font(face, px).render(ascii_letters + digits + ".,:!?'%", True, "white")
