"""Cuts a line into runs, each of which one font draws in one direction, or is one icon."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pygame import Font

from game.rules import Suit
from game.text.characters import is_shaper, letters_of
from game.text.direction import MARKS, directed_runs, has_right_to_left

from .. import art
from .fonts import Face, font_file, has_glyph, sized_font

# The fonts have no suits or pad buttons, so certain characters are drawn as glyphs from assets/art.
# An icon gets a character from Unicode's private use area, which nobody can type into a name.
_PAD_BUTTONS = ("pad_south", "pad_east", "pad_west", "pad_north")
_ICON_NAMES = (*_PAD_BUTTONS, "cheer", "boo", "crown", "warning", "hint", "clock", "bust", "trophy")
ICONS = {name: chr(0xE000 + index) for index, name in enumerate(_ICON_NAMES)}
GLYPHS = {suit.symbol: art.suit_glyph(suit) for suit in Suit}
GLYPHS |= {character: name for name, character in ICONS.items()}
_AT_GLYPHS = re.compile(f"([{''.join(GLYPHS)}])")  # splits a line into glyphs and the text between

# The scripts whose letters change shape or place: how Unicode's names start, and the script's code.
_SHAPED = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo",
    "DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr",
    "ORIYA": "Orya", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym",
    "SINHALA": "Sinh", "THAI": "Thai", "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr",
    "KHMER": "Khmr", "MONGOLIAN": "Mong", "BALINESE": "Bali", "JAVANESE": "Java", "CHAKMA": "Cakm",
    "MEETEI": "Mtei", "ADLAM": "Adlm", "HANIFI": "Rohg", "MANDAIC": "Mand",
}  # fmt: skip


class Run(NamedTuple):
    """A piece of a line."""

    text: str  # in the order in which it is read
    file: Path | None  # its font; None for a suit or an icon
    script: str = ""  # a code such as "Arab", if its letters need shaping
    right_to_left: bool = False

    def font(self, px: int, outline: int = 0) -> Font:
        assert self.file, "an icon has no font"
        return sized_font(self.file, px, outline, self.script, self.right_to_left)


@lru_cache(maxsize=1024)
def runs_of(line: str, face: Face, right_to_left: bool) -> tuple[Run, ...]:
    """Return a line's runs from left to right. `right_to_left` is its paragraph's direction."""
    if line.isascii() and not right_to_left:
        return (Run(line, face.value),)
    if not right_to_left and not has_right_to_left(line):
        return tuple(_by_font(re.sub(f"[{MARKS}]", "", line), face, False))
    runs: list[Run] = []
    for text, backwards in directed_runs(line, right_to_left):
        as_read = _by_font(text, face, backwards)
        runs += reversed(as_read) if backwards else as_read
    return tuple(runs)


@lru_cache(maxsize=1024)
def has_arabic(text: str) -> bool:
    return any(_script_of(char) == "Arab" and char not in MARKS for char in text)


def _by_font(text: str, face: Face, backwards: bool) -> list[Run]:
    runs: list[Run] = []
    for part in _AT_GLYPHS.split(text):
        if part in GLYPHS:
            runs.append(Run(part, None))
            continue
        for (file, script), pieces in groupby(_with_fonts(part, face), lambda piece: piece[1:]):
            runs.append(Run("".join(piece[0] for piece in pieces), file, script, backwards))
    return runs


def _with_fonts(text: str, face: Face) -> list[tuple[str, Path, str]]:
    """Cut text into pieces, each with its font and its script."""
    found: list[tuple[str, Path, str]] = []
    for piece, script in _shaped_together(text):
        if found and piece.isspace():  # a space keeps to the font before it
            found.append((piece, *found[-1][1:]))
        elif len(piece) > 1 and (file := _font_for_all(piece, face)):
            found.append((piece, file, script))
        else:
            found += [(char, font_file(char, face) or face.value, script) for char in piece]
    return found


def _shaped_together(text: str) -> list[tuple[str, str]]:
    """Cut text into what one font should draw: a letter with its accents, or words that are shaped.

    Letters from two fonts would not join, and our Arabic font lacks some of Kurdish and Uyghur.
    """
    found: list[tuple[str, str]] = []
    for letter in letters_of(text):
        script = _script_of(letter[0])
        before, script_before = found[-1] if found else ("", "")
        goes_on = script_before and (script == script_before or letter[0].isspace())
        if goes_on or (before and all(map(is_shaper, before))):
            found[-1] = before + letter, script_before or script
        else:
            found.append((letter, script))
    return found


def _font_for_all(piece: str, face: Face) -> Path | None:
    candidates = filter(None, dict.fromkeys(font_file(character, face) for character in piece))
    return next((file for file in candidates if all(has_glyph(file, c) for c in piece)), None)


@lru_cache(maxsize=4096)
def _script_of(character: str) -> str:
    return _SHAPED.get(unicodedata.name(character, "").partition(" ")[0], "")
