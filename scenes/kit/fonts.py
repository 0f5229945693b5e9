"""The fonts, and which of them draws each character."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_letters, digits
from typing import TYPE_CHECKING

import fontpkg_fira_sans
import fontpkg_lilita_one
import pygame
from pygame import Font

if TYPE_CHECKING:
    from .system_fonts import FontSearch

PLACEHOLDER = "▯"  # shown in place of a character that every font lacks
_NO_SUCH_CHARACTER = "\uffff"
_PROBE_PX = 64
_WARMED_AT_ONCE = 10  # letters
_SPACES = " \u00a0\u202f\u3000"  # the ordinary one, two that do not break, and Japanese's
# Emoji, and the invisible characters that join and vary them.
_EMOJI = (
    "[\u200d\u203c\u2049\u20e3\u2139\u2194-\u21aa\u2300-\u23ff\u24c2\u25aa-\u25fe\u2600-\u27bf"
    "\u2934\u2935\u2b00-\u2bff\ufe0e\ufe0f\U0001f000-\U0001faff\U000e0020-\U000e007f]"
)


class Face(Enum):
    """The three typefaces. Each value is the path of its font for Latin letters."""

    TEXT = fontpkg_fira_sans.ROOT / "files" / "FiraSans-SemiBold.ttf"
    HEAVY = fontpkg_fira_sans.ROOT / "files" / "FiraSans-ExtraBold.ttf"
    HEADLINE = fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf"  # Western Latin only


def font(face: Face, px: int, outline: int = 0) -> Font:
    """Open a typeface at a size in pixels. With `outline`, it draws an outline that thick."""
    return open_font(face.value, px, outline, "", False)


@lru_cache(maxsize=96)
def open_font(file: Path, px: int, outline: int, script: str, right_to_left: bool) -> Font:
    """Open a font that shapes its letters as `script` (such as "Arab") requires, if given."""
    opened = Font(file, px)
    opened.outline = outline
    if script:
        opened.set_script(script)
    if right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def font_file(character: str, face: Face) -> Path | None:
    """Return the font that draws a character: the face's own, another of ours, or the system's."""
    if file := _our_font(character, face):
        return file
    return _search().font_for(character) if is_letter(character) else None


def can_draw(character: str) -> bool:
    """Whether some font has a visible shape for this character. Spaces count too."""
    return character in _SPACES or font_file(character, Face.TEXT) is not None


def is_letter(character: str) -> bool:
    """Whether it is a letter, a digit or an accent of some script, with a font or without."""
    is_writing = unicodedata.category(character)[0] in "LMN"
    return is_writing and character < _NO_SUCH_CHARACTER and not _is_emoji(character)


def can_type(character: str) -> bool:
    """Whether a name may hold this character."""
    return is_letter(character) or can_draw(character)


def drawable(text: str) -> str:
    """Leave out emoji, and put the placeholder for whatever else can never be drawn."""
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text)  # a letter and its accent become one character
    return "".join(char if can_type(char) else stand_in(char) for char in composed)


def stand_in(character: str) -> str:
    """Return what is drawn for a character without a font: nothing, while one may be found."""
    is_awaited = is_letter(character) and _search().is_seeking(character)
    return "" if is_awaited or _is_emoji(character) else PLACEHOLDER


def continue_search() -> bool:
    """Do a frame's share of the search for system fonts. Return whether to draw text afresh."""
    if not _has_searched():
        return False
    _search().step()
    return _search().take_news()


def finish_search() -> bool:
    """Wait until every letter has a font or is known to have none. Return whether any lacked."""
    if _has_searched():
        _search().finish()
    return _has_searched()


@lru_cache(maxsize=8192)
def has_glyph(file: Path, character: str) -> bool:
    """Whether this font has a shape for the character. A font that will not open has none."""
    invisible = unicodedata.category(character)[0] in "CZ"  # controls and separators
    if (invisible and character not in _SPACES) or character > _NO_SUCH_CHARACTER:
        return False
    try:
        probe = _probe(file)
        # A font gives every character that it lacks the same box, and so the same measurements.
        return probe.metrics(character) not in (probe.metrics(_NO_SUCH_CHARACTER), [None])
    except (OSError, pygame.error):
        return False


@cache
def hebrew_font() -> Path:
    """Return the Hebrew font. It has one weight only, which is lighter than our others."""
    import fontpkg_varela_round

    return Path(fontpkg_varela_round.ROOT, "files", "VarelaRound-Regular.ttf")


def arabic_font(face: Face) -> Path:
    """Return the Arabic font that goes with a typeface."""
    import fontpkg_almarai

    weight = "Bold" if face is Face.TEXT else "ExtraBold"
    return Path(fontpkg_almarai.ROOT, "files", f"Almarai-{weight}.ttf")


@cache
def japanese_font() -> Path | None:
    """Return the font of the `japanese` extra, if installed. It has Chinese and Korean too."""
    try:
        import noto_cjk_sans_jp_bold
    except ImportError:
        return None
    return Path(str(noto_cjk_sans_jp_bold.FONT_PATH))


def warm(px: int) -> Iterator[bool]:
    """Render the common letters once, as the first time is slow. Yield True after every few."""
    letters = ascii_letters + digits + ".,:!?'%"
    for face in (Face.TEXT, Face.HEAVY):
        for start in range(0, len(letters), _WARMED_AT_ONCE):
            font(face, px).render(letters[start : start + _WARMED_AT_ONCE], True, "white")
            yield True


@lru_cache(maxsize=8192)
def _our_font(character: str, face: Face) -> Path | None:
    own: Path = face.value
    if character == " " or has_glyph(own, character):
        return own
    if has_glyph(Face.HEAVY.value, character):
        return Path(Face.HEAVY.value)
    if _is_emoji(character):
        return None
    others = (hebrew_font(), arabic_font(face), japanese_font())
    return next((file for file in others if file and has_glyph(file, character)), None)


@lru_cache(maxsize=8)
def _probe(file: Path) -> Font:
    return Font(file, _PROBE_PX)


def _is_emoji(character: str) -> bool:
    return not character.isascii() and re.match(_EMOJI, character) is not None


@cache
def _search() -> "FontSearch":
    from .system_fonts import FontSearch

    return FontSearch(has_glyph)


def _has_searched() -> bool:
    return _search.cache_info().currsize > 0
