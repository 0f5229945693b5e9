"""Text that always fits its box: it wraps, then shrinks, then narrows, and only then is cut short."""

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

LEADING = 1.16
NARROWED = (0.86, 0.72, 0.6)
# The fonts have no suits or buttons, so these characters stand for glyphs. The private-use ones cannot be typed.
_NAMED = (
    "pad_south",
    "pad_east",
    "pad_west",
    "pad_north",
    "cheer",
    "boo",
    "crown",
    "warning",
    "hint",
    "clock",
    "bust",
)
ICONS = {name: chr(0xE000 + index) for index, name in enumerate(_NAMED)}
_GLYPHS = {suit.symbol: art.suit_glyph(suit) for suit in Suit} | {
    char: name for name, char in ICONS.items()
}
_RUNS = re.compile(f"([{''.join(_GLYPHS)}])")
_OURS = {*_GLYPHS, "\n"}
_GLYPH_WIDTH = 0.98


class Fit(NamedTuple):
    lines: list[str]
    px: int
    cut: bool = False


def fit(text: str, face: Face, sizes: tuple[int, ...], width: int, height: int) -> Fit:
    for size in sizes:
        if size <= height and (lines := _wrapped(text, face, size, width, height)):
            return Fit(lines, size)
    size = sizes[-1]
    for share in NARROWED:
        if lines := _wrapped(text, face, size, int(width / share), height):
            return Fit(lines, size)
    text = text[:400]
    while text and not (
        lines := _wrapped(text + "…", face, size, int(width / NARROWED[-1]), height)
    ):
        text = text[:-1].rstrip()
    return Fit(lines or ["…"], size, cut=True)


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
    characters = set(text) - _OURS
    text = text.translate({ord(char): PLACEHOLDER for char in characters if not can_draw(char)})
    if not all(can_draw(char, face) for char in characters):
        face = Face.HEAVY
    lines, px, _ = fit(text, face, sizes, width, height)
    edge = max(1, px // 14) if outlined else 0
    widths = [_width(line, face, px) for line in lines]
    pitch = round(px * LEADING)
    image = Surface(
        (max(widths) + 2 * edge + 1, pitch * len(lines) + 3 * edge + px // 10), pygame.SRCALPHA
    )
    for row, line in enumerate(lines):
        x = edge + (0 if left else (max(widths) - widths[row]) // 2)
        _write(image, line, face, px, colour, x, row * pitch + edge + pitch // 2, edge)
    return (
        pygame.transform.smoothscale(image, (width, image.height))
        if max(widths) > width > 0
        else image
    )


lettering = cached(letter)


def _write(
    image: Surface, line: str, face: Face, px: int, colour: Rgb, x: int, middle: int, edge: int
) -> None:
    letters = font(face, px)
    top = middle - letters.get_ascent() + round(px * 0.37)  # centres the capitals
    for run in _RUNS.split(line):
        if run in _GLYPHS:
            red = RED_ON_DARK if ink_on(colour) == INK else RED_SUIT
            icon = art.glyph(_GLYPHS[run], round(px * 0.9), red if run in "♥♦" else colour)
            image.blit(icon, icon.get_rect(center=(x + px * _GLYPH_WIDTH / 2, middle)))
        elif letters.size(run)[0]:
            if edge:
                rim = font(face, px, edge).render(run, True, INK)
                image.blits(((rim, (x - edge, top - edge)), (rim, (x - edge, top))))
            image.blit(letters.render(run, True, colour), (x, top))
        x += _width(run, face, px)


@lru_cache(maxsize=1024)
def _width(line: str, face: Face, px: int) -> int:
    size = font(face, px).size
    return sum(
        round(px * _GLYPH_WIDTH) if run in _GLYPHS else size(run)[0] for run in _RUNS.split(line)
    )


def _wrapped(text: str, face: Face, px: int, width: int, height: int) -> list[str]:
    """The lines, or none if they do not fit."""
    room = max(1, int(height / (px * LEADING)))
    if "\n" not in text and _width(text, face, px) <= width:
        return [text]
    lines: list[str] = []
    for paragraph in text.split("\n") if room > 1 else ():
        words = [paragraph] if _width(paragraph, face, px) <= width else paragraph.split(" ")
        for index, word in enumerate(words):
            if index and _width(f"{lines[-1]} {word}", face, px) <= width:
                lines[-1] += f" {word}"
            elif len(lines) < room and _width(word, face, px) <= width:
                lines.append(word)
            else:
                return []
    return lines
