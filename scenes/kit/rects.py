"""Cutting rectangles up. Where there is no room, a part is empty: no size is ever negative."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Rect


def columns(rect: Rect, weights: int | Sequence[float], gap: int = 0) -> list[Rect]:
    """So many equal columns, or columns as wide as these weights."""
    return [Rect(rect.x + x, rect.y, w, max(0, rect.h)) for x, w in _spans(rect.w, weights, gap)]


def rows(rect: Rect, weights: int | Sequence[float], gap: int = 0) -> list[Rect]:
    """So many equal rows, or rows as tall as these weights."""
    return [Rect(rect.x, rect.y + y, max(0, rect.w), h) for y, h in _spans(rect.h, weights, gap)]


def grid(rect: Rect, across: int, down: int, gap: int = 0) -> list[Rect]:
    """Equal cells, in reading order."""
    return [cell for row in rows(rect, down, gap) for cell in columns(row, across, gap)]


def inset(rect: Rect, x: float, y: float | None = None) -> Rect:
    """The rectangle less a margin: `x` at the sides, and `y` (or `x` again) above and below."""
    across, down = 2 * round(x), 2 * round(x if y is None else y)
    return rect.inflate(-min(across, rect.w), -min(down, rect.h))


def centred(centre: tuple[float, float], width: float, height: float) -> Rect:
    (x, y), width, height = centre, max(0, width), max(0, height)
    return Rect(round(x - width / 2), round(y - height / 2), round(width), round(height))


def split_square(rect: Rect, gap: int = 0) -> tuple[Rect, Rect]:
    """A square at the left end, for an icon, and the rest."""
    side = max(0, rect.h)
    rest = Rect(rect.x + side + gap, rect.y, max(0, rect.w - side - gap), side)
    return Rect(rect.topleft, (side, side)), rest


def _spans(length: int, weights: int | Sequence[float], gap: int) -> list[tuple[int, int]]:
    """The start and length of each part."""
    shares = [1.0] * weights if isinstance(weights, int) else weights
    length, gaps = max(0, length), max(1, len(shares) - 1)
    gap = min(gap, length // gaps)
    unit = (length - gap * (len(shares) - 1)) / (sum(shares) or 1)
    edges = [round(edge * unit) for edge in accumulate(shares, initial=0)]
    return [(start + gap * n, end - start) for n, (start, end) in enumerate(pairwise(edges))]
