"""The title in our own block letters, one word to a file so that each can move by itself."""

import math
from collections.abc import Iterator
from itertools import groupby

from .shapes import Point, polygon, polyline, towards
from .signs import SPARK
from .svg import CYAN, GOLD, INK, PINK, WHITE, document, gradient, group, inked, line, placed, solid

HEIGHT, GAP = 150, 13
DEPTH = (13, 22)

# Each letter is its contours, as "x,y" or "x,y,rounding" corners.
# Outsides run clockwise and holes the other way.
LETTERS = {
    "S": [
        "0,0,48 128,0 128,42 50,42,7 50,56,7 130,56,44 130,150,48"
        " 0,150 0,108 80,108,7 80,94,7 0,94,44"
    ],
    "H": ["0,0 50,0 50,53,3 80,53,3 80,0 130,0 130,150 80,150 80,97,3 50,97,3 50,150 0,150"],
    "L": ["0,0 50,0 50,104,3 106,104 106,150 0,150"],
    "I": ["0,0 54,0 54,150 0,150"],
    "O": ["0,0,54 146,0,54 146,150,54 0,150,54", "73,33,3 44,75,3 73,117,3 102,75,3"],
    "F": ["0,0,26 114,0 114,43 50,43,3 50,62,3 100,62 100,103 50,103,3 50,150 0,150"],
}


def _contour(corners: str, shift: float) -> list[Point]:
    """Corners as a polygon whose bends are short straight steps, each with a side to light."""
    rows = [[*map(float, corner.split(",")), 12] for corner in corners.split()]
    points = [(row[0] + shift, row[1]) for row in rows]
    steps = []
    for i, (x, y) in enumerate(points):
        (ax, ay), (bx, by) = (
            towards((x, y), points[j % len(points)], rows[i][2]) for j in (i - 1, i + 1)
        )
        for t in (step / 8 for step in range(9)):
            a, middle, b = (1 - t) ** 2, 2 * t * (1 - t), t**2
            steps.append((a * ax + middle * x + b * bx, a * ay + middle * y + b * by))
    return list(dict.fromkeys(steps))


def _normal(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def _inset(contour: list[Point], distance: float) -> list[Point]:
    normals = (_normal(contour[i - 1], point) for i, point in enumerate(contour))
    return [
        (x - nx * distance, y - ny * distance)
        for (x, y), (nx, ny) in zip(contour, normals, strict=True)
    ]


def _facing(contour: list[Point], way: Point) -> Iterator[list[Point]]:
    """The stretches of a contour that look in a direction."""

    def looks(i: int) -> bool:
        nx, ny = _normal(contour[i - 1], contour[i])
        return nx * way[0] + ny * way[1] > 0.01

    for seen, run in groupby(range(len(contour)), looks):
        if seen:
            steps = list(run)
            yield [contour[i] for i in (steps[0] - 1, *steps)]


def _word(
    word: str, x: float, y: float, face: dict[float, str], side: dict[float, str], neon: str
) -> str:
    contours, width = [], 0.0
    for letter in word:
        contours += [_contour(corners, width) for corners in LETTERS[letter]]
        width = max(across for contour in contours for across, _ in contour) + GAP
    front = "".join(map(polygon, contours))
    walls = "".join(
        polygon(run + [(px + DEPTH[0], py + DEPTH[1]) for px, py in reversed(run)])
        for contour in contours
        for run in _facing(contour, DEPTH)
    )
    bevels = [_inset(contour, 5) for contour in contours]
    lit, shaded = (
        "".join(polyline(run) for c in bevels for run in _facing(c, way))
        for way in ((-1, -1), (1, 1))
    )
    whole = front + walls
    return document(
        1000,
        440,
        gradient("face", 0, HEIGHT, face),
        gradient("side", 0, HEIGHT + DEPTH[1], side),
        group(
            f"translate({x} {y}) skewY(-2.5) skewX(-13) translate({-width / 2:g} {-HEIGHT / 2:g})",
            line(whole, 50, neon, 0.1),
            line(whole, 41, neon, 0.2),
            line(whole, 32, neon),
            line(whole, 23, INK),
            inked(walls, "url(#side)", 1, "url(#side)"),
            solid(front, "url(#face)"),
            line(shaded, 5, side[0], 0.45),
            line(lit, 4.5, WHITE, 0.9),
            line(front, 3.5, INK),
            placed(14, 14, 62, solid(SPARK)),
            placed(width - 20, 6, 44, solid(SPARK)),
        ),
    )


def logos() -> dict[str, str]:
    """The two words of the title, by name."""
    ice = {0: "#eaffff", 0.48: CYAN, 0.52: "#159fee", 1: "#6ff3ff"}
    fire = {0: "#fff6b8", 0.48: GOLD, 0.52: "#ff7a45", 1: PINK}
    return {
        "logo_top": _word("SHLIFF", 475, 117, ice, {0: "#1c56d6", 1: "#2b2a9e"}, CYAN),
        "logo_bottom": _word("SHLOFF", 505, 299, fire, {0: "#c8146e", 1: "#7c0f66"}, PINK),
    }
