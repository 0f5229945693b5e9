"""Cutting rectangles up."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Rect


def columns(rect: Rect, weights: int | Sequence[float], gap: int = 0) -> list[Rect]:
    """So many equal columns, or columns as wide as these weights."""
    return [Rect(rect.x + x, rect.y, w, rect.h) for x, w in _spans(rect.w, weights, gap)]


def rows(rect: Rect, weights: int | Sequence[float], gap: int = 0) -> list[Rect]:
    """So many equal rows, or rows as tall as these weights."""
    return [Rect(rect.x, rect.y + y, rect.w, h) for y, h in _spans(rect.h, weights, gap)]


def grid(rect: Rect, across: int, down: int, gap: int = 0) -> list[Rect]:
    """Equal cells, in reading order."""
    return [cell for row in rows(rect, down, gap) for cell in columns(row, across, gap)]


def inset(rect: Rect, x: float, y: float | None = None) -> Rect:
    """The rectangle less a margin: `x` at the sides, and `y` (or `x` again) above and below."""
    return rect.inflate(-2 * round(x), -2 * round(x if y is None else y))


def centred(centre: tuple[float, float], width: float, height: float) -> Rect:
    """A rectangle of this size around this point."""
    x, y = centre
    return Rect(round(x - width / 2), round(y - height / 2), round(width), round(height))


def split_square(rect: Rect, gap: int = 0) -> tuple[Rect, Rect]:
    """A square at the left end, for an icon, and the rest."""
    rest = Rect(rect.x + rect.h + gap, rect.y, rect.w - rect.h - gap, rect.h)
    return Rect(rect.topleft, (rect.h, rect.h)), rest


def _spans(length: int, weights: int | Sequence[float], gap: int) -> list[tuple[int, int]]:
    """The start and length of each part."""
    shares = [1.0] * weights if isinstance(weights, int) else weights
    unit = (length - gap * (len(shares) - 1)) / (sum(shares) or 1)
    edges = [round(edge * unit) for edge in accumulate(shares, initial=0)]
    return [(start + gap * n, end - start) for n, (start, end) in enumerate(pairwise(edges))]
