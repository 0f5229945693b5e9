"""Turns the rectangles that have changed into a few regions to repaint."""

from collections.abc import Iterable

from pygame import Rect

SPARE_PIXELS = 6000  # repainting so many more costs about as much as one more region


def regions_for(changed: Iterable[Rect]) -> list[Rect]:
    """Return regions that cover all these rectangles, with little else and little twice."""
    regions: list[Rect] = []
    for rect in _joined(changed):
        regions += uncovered(rect, [regions[index] for index in rect.collidelistall(regions)])
    return regions


def uncovered(rect: Rect, covers: Iterable[Rect]) -> list[Rect]:
    """Return the rectangle in parts, without as much of the covers as is worth cutting out."""
    parts = [rect]
    for cover in covers:
        parts = [rest for part in parts for rest in _without(part, cover)]
    return parts


def _joined(rects: Iterable[Rect]) -> list[Rect]:
    """Join overlapping rectangles, unless the join would be mostly empty. Largest come first."""
    joined: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for index in rect.collidelistall(joined):
            other = joined[index]
            if other.contains(rect):  # as most are, and this is quick to see
                break
            union, covered = other.union(rect), _area(other) + _area(rect) - _area(other.clip(rect))
            if _area(union) <= covered + SPARE_PIXELS:
                joined[index] = union
                break
        else:
            joined.append(rect)
    return sorted(joined, key=_area, reverse=True)


def _without(rect: Rect, other: Rect) -> list[Rect]:
    """Return what is left of the rectangle around the other one, if cutting it up is worth it."""
    hole = rect.clip(other)
    if not hole:
        return [rect]
    around = (
        Rect(rect.x, rect.y, rect.w, hole.top - rect.top),
        Rect(rect.x, hole.bottom, rect.w, rect.bottom - hole.bottom),
        Rect(rect.x, hole.y, hole.left - rect.left, hole.h),
        Rect(hole.right, hole.y, rect.right - hole.right, hole.h),
    )
    parts = [part for part in around if part]
    return parts if _area(hole) >= SPARE_PIXELS * (len(parts) - 1) else [rect]


def _area(rect: Rect) -> int:
    return rect.w * rect.h
