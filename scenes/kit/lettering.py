"""Text that always fits its box: it wraps, then shrinks, then narrows, and only then is cut."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.rules import Suit

from . import art
from .cache import cached
from .colours import INK, RED_ON_DARK, RED_SUIT, Rgb, ink_on
from .fonts import PLACEHOLDER, Face, can_draw, font

NARROWED = (0.86, 0.72, 0.6)  # the shares of its natural width to which text may be squeezed
_LONGEST_CUT = 400  # characters; cutting goes one at a time, so a huge text starts from here
# These four are shares of the font's size.
LEADING = 1.16  # from one line to the next
_HALF_CAPITAL = 0.37  # from the baseline to the middle of a capital letter
_GLYPH_SIDE, _GLYPH_WIDTH = 0.9, 0.98  # a glyph within text, and the room that it takes

# The fonts have no suits or pad buttons, so certain characters are drawn as glyphs from assets/art.
# An icon gets a character from Unicode's private use area, which nobody can type into a name.
_PAD_BUTTONS = ("pad_south", "pad_east", "pad_west", "pad_north")
_ICON_NAMES = (*_PAD_BUTTONS, "cheer", "boo", "crown", "warning", "hint", "clock", "bust")
ICONS = {name: chr(0xE000 + index) for index, name in enumerate(_ICON_NAMES)}
_GLYPHS = {suit.symbol: art.suit_glyph(suit) for suit in Suit}
_GLYPHS |= {character: name for name, character in ICONS.items()}
_RUNS = re.compile(f"([{''.join(_GLYPHS)}])")  # splits a line into glyphs and the text between


class Fit(NamedTuple):
    """How a text is set in its box."""

    lines: list[str]
    px: int  # the font's size
    cut: bool = False  # whether the end had to be left off


def fit(text: str, face: Face, sizes: tuple[int, ...], width: int, height: int) -> Fit:
    """Break the text into lines at the first of `sizes` (largest first) that fits the box."""
    for size in sizes:
        if size <= height and (lines := _wrapped(text, face, size, width, height)):
            return Fit(lines, size)
    size = sizes[-1]
    for share in NARROWED:
        room = int(width / share)
        if lines := _wrapped(text, face, size, room, height):
            return Fit(lines, size)
    text = text[:_LONGEST_CUT]
    while text:
        if lines := _wrapped(text + "…", face, size, room, height):
            return Fit(lines, size, cut=True)
        text = text[:-1].rstrip()
    return Fit(["…"], size, cut=True)


def letter(
    text: str,
    face: Face,
    sizes: tuple[int, ...],
    colour: Rgb,
    width: int,
    height: int,
    left: bool,
    outlined: bool,
) -> Surface:
    """Render text to fit a box, centred unless `left`. `lettering` is the same, but cached."""
    characters = set(text).difference(_GLYPHS, "\n")
    text = text.translate({ord(char): PLACEHOLDER for char in characters if not can_draw(char)})
    if not all(can_draw(char, face) for char in characters):
        face = Face.HEAVY
    lines, px, _ = fit(text, face, sizes, width, height)
    edge = max(1, px // 14) if outlined else 0  # the outline's thickness
    widest, line_height = max(_width(line, face, px) for line in lines), round(px * LEADING)
    # Below the last line there is extra room for the outline's shadow, and for tails as in "g".
    size = widest + 2 * edge + 1, line_height * len(lines) + 3 * edge + px // 10
    image = Surface(size, pygame.SRCALPHA)
    for row, line in enumerate(lines):
        indent = 0 if left else (widest - _width(line, face, px)) // 2
        middle = row * line_height + line_height // 2
        _write(image, line, face, px, colour, edge + indent, edge + middle, edge)
    if widest > width > 0:
        return pygame.transform.smoothscale(image, (width, image.height))
    return image


lettering = cached.cheap(letter)


def _write(
    image: Surface, line: str, face: Face, px: int, colour: Rgb, x: int, middle: int, edge: int
) -> None:
    """Draw one line from `x`, with its capitals centred on the height `middle`."""
    letters = font(face, px)
    top = middle - letters.get_ascent() + round(px * _HALF_CAPITAL)
    for run in _RUNS.split(line):
        if run in _GLYPHS:
            red = RED_ON_DARK if ink_on(colour) == INK else RED_SUIT  # pale text stands on dark
            icon = art.glyph(_GLYPHS[run], round(px * _GLYPH_SIDE), red if run in "♥♦" else colour)
            image.blit(icon, icon.get_rect(center=(x + px * _GLYPH_WIDTH / 2, middle)))
        elif letters.size(run)[0]:  # SDL refuses to render text of no width
            if edge:  # drawn twice: the lower copy is a shadow
                outline = font(face, px, edge).render(run, True, INK)
                image.blits(((outline, (x - edge, top - edge)), (outline, (x - edge, top))))
            image.blit(letters.render(run, True, colour), (x, top))
        x += _width(run, face, px)


@lru_cache(maxsize=1024)
def _width(line: str, face: Face, px: int) -> int:
    measure, glyph_width = font(face, px).size, round(px * _GLYPH_WIDTH)
    return sum(glyph_width if run in _GLYPHS else measure(run)[0] for run in _RUNS.split(line))


def _wrapped(text: str, face: Face, px: int, width: int, height: int) -> list[str]:
    """Break the text at spaces. Return no lines at all if it does not fit."""
    if "\n" not in text and _width(text, face, px) <= width:
        return [text]
    most_lines = int(height / (px * LEADING))
    if most_lines < 2:
        return []
    lines: list[str] = []
    for paragraph in text.split("\n"):
        words = [paragraph] if _width(paragraph, face, px) <= width else paragraph.split(" ")
        for index, word in enumerate(words):
            if index > 0 and _width(f"{lines[-1]} {word}", face, px) <= width:
                lines[-1] += f" {word}"
            elif len(lines) < most_lines and _width(word, face, px) <= width:
                lines.append(word)
            else:
                return []
    return lines
