"""Outlines, as SVG path data. Adding two outlines makes one with both in it."""

import math
import re
from collections.abc import Sequence

Point = tuple[float, float]


def pair(point: Point) -> str:
    """A point as path data."""
    # Adding zero turns -0.0 into 0.0, so that every platform writes the same text.
    return " ".join(f"{round(value, 2) + 0.0:g}" for value in point)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at a bearing from (x, y), clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def towards(start: Point, end: Point, distance: float) -> Point:
    """The point at a distance from start in the direction of end, but at most halfway."""
    share = min(0.5, distance / math.dist(start, end))
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def polyline(points: Sequence[Point]) -> str:
    """An open line through the points."""
    return "M" + "L".join(map(pair, points))


def polygon(points: Sequence[Point], soft: float = 0) -> str:
    """A closed outline, with each corner rounded off over the distance `soft`."""
    if not soft:
        return polyline(points) + "Z"
    corners = zip([points[-1], *points[:-1]], points, [*points[1:], points[0]], strict=True)
    bends = (
        f"{pair(towards(b, a, soft))}Q{pair(b)} {pair(towards(b, c, soft))}" for a, b, c in corners
    )
    return "M" + "L".join(bends) + "Z"


def oval(x: float, y: float, across: float, down: float) -> str:
    """An oval round (x, y), with these two radii."""
    arc = f"A{pair((across, down))} 0 0 1 "
    return f"M{pair((x - across, y))}{arc}{pair((x + across, y))}{arc}{pair((x - across, y))}Z"


def circle(x: float, y: float, radius: float) -> str:
    """A circle round (x, y)."""
    return oval(x, y, radius, radius)


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """A rectangle with round corners, from its top left corner."""
    arc, wide, tall = f"a{radius:g} {radius:g} 0 0 1 ", width - 2 * radius, height - 2 * radius
    return (
        f"M{x + radius:g} {y:g}h{wide:g}{arc}{radius:g} {radius:g}"
        f"v{tall:g}{arc}{-radius:g} {radius:g}"
        f"h{-wide:g}{arc}{-radius:g} {-radius:g}v{-tall:g}{arc}{radius:g} {-radius:g}Z"
    )


def diamond(x: float, y: float, across: float, down: float, soft: float = 0) -> str:
    """A diamond that reaches `across` and `down` from (x, y)."""
    return polygon([(x, y - down), (x + across, y), (x, y + down), (x - across, y)], soft)


def star(x: float, y: float, outer: float, inner: float, tips: int = 5, soft: float = 0) -> str:
    """A star with one tip straight up. Its tips reach `outer`, and its dents `inner`."""
    radii = [outer, inner] * tips
    return polygon([polar(x, y, radius, i * 180 / tips) for i, radius in enumerate(radii)], soft)


def _flipped(outline: str) -> str:
    return re.sub(
        r"(-?[\d.]+) (-?[\d.]+)",
        lambda found: pair((100 - float(found[1]), float(found[2]))),
        outline,
    )


def twins(outline: str) -> str:
    """An outline of absolute M, L, Q and C steps, and its mirror image about x = 50."""
    return outline + _flipped(outline)


def symmetric(half: str) -> str:
    """A whole shape, from a half (absolute L, Q and C steps) that starts and ends on x = 50."""
    mirrored = _flipped(half)
    points = re.findall(r"-?[\d.]+ -?[\d.]+", mirrored)[:-1]
    for step in reversed(re.findall("[LQC]", mirrored)):
        half += step + " ".join(points.pop() for _ in range("LQC".index(step) + 1))
    return half + "Z"
