"""Arithmetic on outlines, which stands in for the clips and masks that the renderer lacks.

Every outline given here is one contour of absolute M, L, Q and C steps.
"""

import math
import re
from itertools import groupby, pairwise

from .shapes import Point, pair, polygon

STEP = 2.8  # the length of the straight pieces that stand for a curve
QUARTER_CIRCLE = 0.5523  # how far a curve's handles reach to make a quarter of a unit circle


def ellipse(x: float, y: float, across: float, down: float | None = None) -> str:
    """An oval made of C steps, so that it can be mirrored, cut and shaded."""
    down = down or across
    left, right, top, bottom = x - across, x + across, y - down, y + down
    dx, dy = across * QUARTER_CIRCLE, down * QUARTER_CIRCLE
    quarters = (
        ((x + dx, top), (right, y - dy), (right, y)),
        ((right, y + dy), (x + dx, bottom), (x, bottom)),
        ((x - dx, bottom), (left, y + dy), (left, y)),
        ((left, y - dy), (x - dx, top), (x, top)),
    )
    steps = "".join("C" + " ".join(map(pair, quarter)) for quarter in quarters)
    return f"M{pair((x, top))}{steps}Z"


def slab(left: float, top: float, right: float, bottom: float, soft: float = 0) -> str:
    """A rectangle with soft corners, which can be mirrored, cut and shaded."""
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)], soft)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _on_curve(handles: list[Point], share: float) -> Point:
    while len(handles) > 1:
        handles = [_between(start, end, share) for start, end in pairwise(handles)]
    return handles[0]


def points_of(outline: str) -> list[Point]:
    """The outline as the corners of short straight pieces."""
    points: list[Point] = []
    for step, text in re.findall(r"([MLQC])([^MLQCZ]+)", outline):
        numbers = [float(number) for number in text.split()]
        handles = points[-1:] + list(zip(numbers[::2], numbers[1::2], strict=True))
        if step == "M":
            points.append(handles[-1])
            continue
        length = sum(math.dist(start, end) for start, end in pairwise(handles))
        if length > 0:
            pieces = max(3, round(length / STEP))
            points += [_on_curve(handles, (piece + 1) / pieces) for piece in range(pieces)]
    return points


def _side(start: Point, end: Point, point: Point) -> float:
    """Positive if the point is to the right of the line from start to end, as seen on screen."""
    (x, y), (x2, y2) = start, end
    return (x2 - x) * (point[1] - y) - (y2 - y) * (point[0] - x)


def _edges(points: list[Point]) -> list[tuple[Point, Point]]:
    return list(pairwise(points + points[:1]))


def _clockwise(outline: str) -> list[Point]:
    points = points_of(outline)
    if math.dist(points[0], points[-1]) < 0.01:
        points.pop()
    area = sum(_side((0, 0), start, end) for start, end in _edges(points))
    return points if area > 0 else points[::-1]


def _plain(points: list[Point]) -> str:
    """A polygon, without the corners that lie on a straight line."""
    trios = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
    corners = [point for before, point, after in trios if abs(_side(before, after, point)) > 1e-6]
    return polygon(corners) if corners else ""


def cut(outline: str, window: str) -> str:
    """The part of an outline that lies inside a window. The window must have no dents."""
    points = _clockwise(outline)
    for start, end in _edges(_clockwise(window)):
        kept = []
        for here, there in _edges(points):
            near, far = _side(start, end, here), _side(start, end, there)
            if near >= 0:
                kept.append(here)
            if (near >= 0) != (far >= 0):
                kept.append(_between(here, there, near / (near - far)))
        points = kept
    return _plain(points)


def crescent(outline: str, degrees: float, depth: float) -> str:
    """A band inside the edges that face a bearing (clockwise from up): a shadow or a rim light."""
    dx, dy = math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
    # Turned so that the bearing is straight up, the band simply hangs down from the top edges.
    turned = [(y * dx - x * dy, -x * dx - y * dy) for x, y in _clockwise(outline)]
    first = turned.index(min(turned))
    edges = _edges(turned[first:] + turned[:first])
    floors = [(start, end) for start, end in edges if end[0] < start[0]]

    def lowered(x: float, y: float) -> Point:
        below = [y + depth]
        for (right, right_y), (left, left_y) in floors:
            if left <= x <= right:
                below.append(left_y + (right_y - left_y) * (x - left) / (right - left))
        return x, min(floor for floor in below if floor >= y - 0.01)

    bands = []
    for is_top, group in groupby(edges, lambda edge: edge[1][0] > edge[0][0]):
        if is_top:
            run = list(group)
            top = [run[0][0], *(end for _, end in run)]
            band = top + [lowered(*point) for point in reversed(top[1:-1])]
            bands.append(_plain([(-x * dy - y * dx, x * dx - y * dy) for x, y in band]))
    return "".join(bands)


def tube(spine: str, *widths: float) -> str:
    """The outline of a limb or tail along a line. Its width passes evenly through `widths`."""
    points = points_of(spine)
    last = len(points) - 1
    left, right = [], []
    for index, (x, y) in enumerate(points):
        before, after = points[max(0, index - 1)], points[min(last, index + 1)]
        width, _ = _on_curve([(width, 0) for width in widths], index / last)
        reach = width / 2 / math.dist(before, after)
        dx, dy = (after[1] - before[1]) * reach, (before[0] - after[0]) * reach
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return polygon(left + right[::-1])
