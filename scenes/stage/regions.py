"""Turns the rectangles that have changed into a few regions to repaint."""

from collections.abc import Iterable

from pygame import Rect

SPARE_PIXELS = 6000  # repainting so many more costs about as much as one more region


def regions_for(changed: Iterable[Rect]) -> list[Rect]:
    """Join overlapping rectangles, unless the join would be mostly empty."""
    joined: list[Rect] = []
    for rect in sorted(changed, key=_area, reverse=True):
        for index in rect.collidelistall(joined):
            other = joined[index]
            union, covered = other.union(rect), _area(other) + _area(rect) - _area(other.clip(rect))
            if _area(union) <= covered + SPARE_PIXELS:
                joined[index] = union
                break
        else:
            joined.append(rect)
    return joined


def _area(rect: Rect) -> int:
    return rect.w * rect.h
