"""The fonts, and which of them draws each character."""

import re
import unicodedata
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_almarai
import fontpkg_fira_sans
import fontpkg_lilita_one
import fontpkg_varela_round
import pygame
from pygame import Font, freetype

from game.text.characters import is_invisible, is_space

from .system_fonts import FontSearch

PLACEHOLDER = "▯"  # shown in place of a character that every font lacks
# Hebrew has one weight only, which is lighter than our other fonts.
HEBREW_FONT = Path(fontpkg_varela_round.ROOT, "files", "VarelaRound-Regular.ttf")
HUGE_FONT_BYTES = 4_000_000
_EMOJI = re.compile(
    "[\u203c\u2049\u20e3\u2139\u2194-\u21aa\u2300-\u23ff\u24c2\u25aa-\u25fe\u2600-\u27bf"
    "\u2934\u2935\u2b00-\u2bff\U0001f000-\U0001faff]"
)


class Face(Enum):
    """The three typefaces. Each value is the path of its font for Latin letters."""

    TEXT = fontpkg_fira_sans.ROOT / "files" / "FiraSans-SemiBold.ttf"
    HEAVY = fontpkg_fira_sans.ROOT / "files" / "FiraSans-ExtraBold.ttf"
    HEADLINE = fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf"  # Western Latin only


def font(face: Face, px: int) -> Font:
    return open_font(face.value, px, 0, "", False)


def sized_font(file: Path, px: int, outline: int, script: str, right_to_left: bool) -> Font:
    """Return a font for use at once: the next call may change its size.

    Each open copy of a Japanese font takes 2.6 MiB, so one is resized for all plain letters and
    another for all outlines. Other fonts stay open at each size, and so keep their drawn letters.
    """
    if not _is_huge(file):
        return open_font(file, px, outline, script, right_to_left)
    shared = open_font(file, 1, min(outline, 1), script, right_to_left)
    if (shared.point_size, shared.outline) != (px, outline):
        shared.point_size, shared.outline = px, outline
    return shared


@cache
def _is_huge(file: Path) -> bool:
    return file.stat().st_size > HUGE_FONT_BYTES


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
    return _search.font_for(character) if is_letter(character) else None


def can_draw(character: str) -> bool:
    """Whether some font has a shape for this character, or it needs none."""
    return font_file(character, Face.TEXT) is not None


def is_letter(character: str) -> bool:
    """Whether it is part of some script, with a font or without. Punctuation counts too."""
    is_writing = unicodedata.category(character).startswith(("L", "M", "N", "P", "Sc"))
    return is_writing and not _EMOJI.match(character)


def can_type(character: str) -> bool:
    """Whether a name may hold this character."""
    return is_letter(character) or can_draw(character)


def drawable(text: str) -> str:
    """Put text on one line without emoji, with the placeholder for whatever can never be drawn."""
    line = unicodedata.normalize("NFC", text).replace("\n", " ")
    return "".join(char if can_type(char) else stand_in(char) for char in line)


def stand_in(character: str) -> str:
    """Return what is drawn for a character without a font: nothing, while one may be found."""
    return "" if _search.is_seeking(character) or _EMOJI.match(character) else PLACEHOLDER


def continue_search() -> bool:
    """Do a frame's share of the search for system fonts. Return whether to draw text afresh."""
    _search.step()
    return _search.take_news()


def finish_search() -> bool:
    """Wait until every letter has a font or is known to have none. Return whether any lacked."""
    return _search.finish()


@lru_cache(maxsize=8192)
def has_glyph(file: Path, character: str) -> bool:
    """Whether this font can draw the character. A font that will not open can draw none."""
    if is_space(character) or is_invisible(character):
        return True  # SDL's shaping gives these their width, or none, in any font
    if unicodedata.category(character) in ("Co", "Cs"):  # private signs, and halves of a pair
        return False
    try:
        return _probe(file).get_metrics(character) != [None]
    except (OSError, pygame.error):
        return False


def arabic_font(face: Face) -> Path:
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


@lru_cache(maxsize=8192)
def _our_font(character: str, face: Face) -> Path | None:
    own: Path = face.value
    if has_glyph(own, character):
        return own
    if has_glyph(Face.HEAVY.value, character):
        return Path(Face.HEAVY.value)
    if _EMOJI.match(character):
        return None
    others = (HEBREW_FONT, arabic_font(face), japanese_font())
    return next((file for file in others if file and has_glyph(file, character)), None)


@lru_cache(maxsize=8)
def _probe(file: Path) -> freetype.Font:
    """Unlike `Font`, which measures a box in its place, this tells when a character is missing."""
    freetype.init()
    return freetype.Font(file, size=16)


_search = FontSearch(has_glyph)
