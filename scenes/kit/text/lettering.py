"""Text that always fits its box: it wraps, then shrinks, then narrows, and only then is cut."""

import re
import unicodedata
from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.text.breaks import BREAK_MARKS, SOFT_HYPHEN, WORD_JOINER, as_line, pieces
from game.text.characters import is_invisible, is_shaper, is_space, letters_of
from game.text.direction import MARKS, reads_right_to_left

from .. import art
from ..cache import cached
from ..colours import INK, RED_ON_DARK, Rgb, ink_on
from . import language
from .fonts import HEBREW_FONT, Face, can_draw, font_file, stand_in
from .runs import GLYPHS, Run, has_arabic, runs_of

NARROWED = (0.86, 0.72, 0.6)  # the shares of its natural width to which text may be squeezed
_LONGEST_TEXT = 2000  # characters; no box has room for more
_LOOSE_HYPHEN = re.compile(f"{SOFT_HYPHEN}(?!\\w)")  # one that is not inside a word
_STUB = 0.25  # a last line is one if it fills less than this share of the width
_LONGEST_LABEL = 16  # characters
# Between two katakana, between two kanji, or before the hiragana that end a word.
_INSIDE_A_JAPANESE_WORD = re.compile(
    "(?<=[ァ-ヺー])(?=[ァ-ヺ])|(?<=[一-鿿々])(?=[一-鿿])|(?<=[ぁ-ゖァ-ヺー一-鿿])(?=[ぁ-ゖ])"
)
# These are shares of the font's size.
LEADING = 1.16  # from one line to the next
_HALF_CAPITAL = 0.37  # from the baseline to the middle of a capital letter
_GLYPH_SIDE, _GLYPH_WIDTH = 0.9, 0.98  # a glyph within text, and the room that it takes
_ARABIC_MARGIN = 0.16  # above and below, as Arabic reaches further both ways than Latin
_ARABIC_HEIGHT = 1.3  # that a line of it needs
_ARABIC_RISE = 0.08  # of its baseline, so that its deep tails do not make it look low
_HEBREW_THICKENING = 0.03  # all round each stroke, to match the weight of the other fonts
_DEEPEST_ARABIC = " \u064a\u064d"  # a letter and a vowel mark that reach below all others


class Fit(NamedTuple):
    """How a text is set in its box."""

    lines: list[str]
    px: int  # the font's size
    cut: bool = False  # whether the end had to be left off


def fit(text: str, face: Face, sizes: tuple[int, ...], width: int, height: int) -> Fit:
    """Break the text into lines at the first of `sizes` (largest first) that fits the box.

    The lines are in reading order. Each is put in order from left to right only as it is drawn.
    """
    text = _with_stand_ins(text)
    tallest = height / _ARABIC_HEIGHT if has_arabic(text) else height
    margins = 2 * _ARABIC_MARGIN if has_arabic(text) else 0  # around a text of several lines
    for wording, size in _ways_to_try(text, sizes):
        between_margins = height - round(size * margins)
        if size <= tallest and (lines := _wrapped(wording, face, size, width, between_margins)):
            return Fit(_evened(lines, wording, face, size, width), size)
    size = sizes[-1]
    for share in NARROWED:
        room = int(width / share)
        if lines := _wrapped(text, face, size, room, height):
            return Fit(lines, size)
    letters = letters_of(text)

    def lines_of_first(count: int) -> list[str]:
        return _wrapped("".join(letters[:count]).rstrip() + "…", face, size, room, height)

    too_many = bisect(range(len(letters)), False, key=lambda count: not lines_of_first(count))
    return Fit(lines_of_first(max(0, too_many - 1)) or ["…"], size, cut=True)


def _evened(lines: list[str], text: str, face: Face, px: int, width: int) -> list[str]:
    """If the last line is a stub, wrap the text more narrowly into as many lines."""
    if len(lines) > 1 and "\n" not in text and _width(lines[-1], face, px) < width * _STUB:
        height = int(len(lines) * px * LEADING) + 1
        for share in (0.6, 0.7, 0.8, 0.9):
            if even := _wrapped(text, face, px, int(width * share), height):
                return even
    return lines


def _ways_to_try(text: str, sizes: tuple[int, ...]) -> list[tuple[str, int]]:
    """Japanese keeps its words whole if it can. A label even shrinks for that."""
    whole_words = _INSIDE_A_JAPANESE_WORD.sub(WORD_JOINER, text)
    wordings = [text] if whole_words == text else [whole_words, text]
    if len(text) <= _LONGEST_LABEL:
        return [(wording, size) for wording in wordings for size in sizes]
    return [(wording, size) for size in sizes for wording in wordings]


@cached.cheap
def lettering(
    text: str,
    face: Face,
    sizes: tuple[int, ...],
    colour: Rgb,
    width: int,
    height: int,
    left: bool,
    outlined: bool,
) -> Surface:
    """Render text to fit a box.

    Lines are centred or, with `left`, begin at the side from which they are read.
    """
    text = _with_stand_ins(text)
    face = face_for(text, face)
    lines, px, _ = fit(text, face, sizes, width, height)
    right_to_left = reads_right_to_left(text, language.right_to_left())
    rows = [runs_of(line, face, right_to_left) for line in lines]
    widths = [sum(_run_width(run, px) for run in runs) for runs in rows]
    edge = max(1, px // 14) if outlined else 0  # the outline's thickness
    margin = round(px * _ARABIC_MARGIN) if has_arabic(text) else 0
    margin += max((_overshoot(run, px) for run in rows[0]), default=0)
    widest, line_height = max(widths), round(px * LEADING)
    # Below the last line there is extra room for the outline's shadow, and for tails as in "g".
    size = widest + 2 * edge + 1, line_height * len(lines) + 3 * edge + px // 10 + 2 * margin
    image = Surface(size, pygame.SRCALPHA)
    for row, runs in enumerate(rows):
        indent = (widest - widths[row]) // 2
        if left:
            indent = widest - widths[row] if right_to_left else 0
        middle = margin + row * line_height + line_height // 2
        if margin:  # Arabic
            middle -= round(px * _ARABIC_RISE)
        _write(image, runs, px, colour, edge + indent, edge + middle, edge)
    if widest > width > 0:
        return pygame.transform.smoothscale(image, (width, image.height))
    return image


def forget_measurements() -> None:
    """Measure all text afresh, now that another font has been found."""
    for remembered in (_with_stand_ins, runs_of, _width, _run_width, _overshoot):
        remembered.cache_clear()


@lru_cache(maxsize=1024)
def _with_stand_ins(text: str) -> str:
    """Return the text in characters that can be drawn, and those unseen ones that have a job."""
    text = text[:_LONGEST_TEXT]
    text = text.translate({ord(char): _unless_idle(char) for char in set(text)})
    text = unicodedata.normalize("NFC", _LOOSE_HYPHEN.sub("", text))  # e and ´ become one letter
    lacking = [char for char in set(text).difference(GLYPHS) if not can_draw(char)]
    return text.translate({ord(char): stand_in(char) for char in lacking})


def _unless_idle(character: str) -> str:
    if character == "\ufeff":  # the older way to write it
        return WORD_JOINER
    if character in f"\n{MARKS}{BREAK_MARKS}" or is_shaper(character):
        return character
    if is_space(character):  # SDL knows the widths of Unicode's spaces, except for Ogham's
        is_known = unicodedata.category(character) == "Zs" and character != "\u1680"
        return character if is_known else " "
    return "" if is_invisible(character) else character


def face_for(text: str, face: Face) -> Face:
    """Return the face to use. The headline font has few letters, and two in a word look wrong."""
    if face is not Face.HEADLINE:
        return face
    characters = set(unicodedata.normalize("NFC", text)).difference(GLYPHS)
    lacks_some = any(font_file(char, face) == Face.HEAVY.value for char in characters)
    return Face.HEAVY if lacks_some else face


def _write(
    image: Surface, runs: tuple[Run, ...], px: int, colour: Rgb, x: int, middle: int, edge: int
) -> None:
    """Draw one line from `x`, with its capitals centred on the height `middle`."""
    outlines, fills = [], []
    for run in runs:
        if run.file is None:
            # Pale text stands on dark. Dark text may stand on pink, where red would vanish.
            tint = RED_ON_DARK if run.text in "♥♦" and ink_on(colour) == INK else colour
            icon = art.glyph(GLYPHS[run.text], round(px * _GLYPH_SIDE), tint)
            fills.append((icon, icon.get_rect(center=(x + px * _GLYPH_WIDTH / 2, middle)).topleft))
        elif _run_width(run, px) > 2 * _thickening(run, px):  # SDL refuses text of no width
            letters, extra = run.font(px), _thickening(run, px)
            top = middle - letters.get_ascent() + round(px * _HALF_CAPITAL) - _overshoot(run, px)
            if edge:  # drawn twice: the lower copy is a shadow
                outline = run.font(px, edge + extra).render(run.text, True, INK)
                outlines += [(outline, (x - edge, top - extra - up)) for up in (edge, 0)]
            if extra:
                fills.append((run.font(px, extra).render(run.text, True, colour), (x, top - extra)))
            fill = letters.render(run.text, True, colour)
            fills.append((fill, (x + extra, top)))
            if _is_hebrew(run) and not extra:  # too small for an outline, so it is struck twice
                fills.append((fill, (x + 1, top)))
        x += _run_width(run, px)
    image.blits(outlines + fills)


@lru_cache(maxsize=1024)
def _overshoot(run: Run, px: int) -> int:
    """Return how far Arabic rises above its font's ascent. SDL lowers the baseline by as much."""
    if run.script != "Arab":
        return 0
    # SDL tells only the whole height, so both texts are made to reach equally far down.
    letters = run.font(px)
    return letters.size(run.text + _DEEPEST_ARABIC)[1] - letters.size(_DEEPEST_ARABIC)[1]


def _is_hebrew(run: Run) -> bool:
    return bool(run.script) and run.file == HEBREW_FONT


def _thickening(run: Run, px: int) -> int:
    return int(px * _HEBREW_THICKENING) if _is_hebrew(run) else 0


@lru_cache(maxsize=1024)
def _run_width(run: Run, px: int) -> int:
    if run.file is None:
        return round(px * _GLYPH_WIDTH)
    return run.font(px).size(run.text)[0] + 2 * _thickening(run, px)


@lru_cache(maxsize=1024)
def _width(line: str, face: Face, px: int) -> int:
    right_to_left = reads_right_to_left(line, in_such_a_language=True)
    return sum(_run_width(run, px) for run in runs_of(line, face, right_to_left))


def _wrapped(text: str, face: Face, px: int, width: int, height: int) -> list[str]:
    """Break the text where it may be broken. Return no lines at all if it does not fit."""

    def fits(joined: str) -> bool:
        return _width(as_line(joined), face, px) <= width

    if "\n" not in text and fits(text):
        return [as_line(text)]
    most_lines = int(height / (px * LEADING))
    if most_lines < 2:
        return []
    lines: list[str] = []
    for paragraph in text.split("\n"):
        for index, part in enumerate([paragraph] if fits(paragraph) else pieces(paragraph)):
            if index > 0 and fits(lines[-1] + part):
                lines[-1] += part
            elif len(lines) < most_lines and fits(part.lstrip()):
                lines.append(part.lstrip())
            else:
                return []
    return [as_line(line) for line in lines]
