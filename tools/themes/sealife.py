"""The things that live on the reef."""

import math
import random

import numpy as np

from .paint import Canvas, Point, Shape, curve, ease, ramp


def coral(
    canvas: Canvas,
    x: float,
    y: float,
    size: float,
    colour: str,
    rng: random.Random,
    lean: float = 0,
) -> None:
    """Branches that fork, and brighten towards their tips."""
    branches, tips = canvas.shape(), canvas.shape()

    def grow(start: Point, angle: float, length: float, forks: int) -> None:
        bend = start[0] + math.sin(angle) * length * 0.6, start[1] - math.cos(angle) * length * 0.6
        end = (
            bend[0] + math.sin(angle * 0.55) * length * 0.45,
            bend[1] - math.cos(angle * 0.55) * length * 0.45,
        )
        branches.line(
            curve(start, bend, end, steps=8),
            size * (0.03 + forks * 0.012),
            size * (0.02 + forks * 0.012),
        )
        if not forks:
            tips.disc(*end, size * 0.017)
            return
        for side in (-1, 1):
            grow(
                end,
                angle * 0.75 + side * rng.uniform(0.45, 0.8),
                length * rng.uniform(0.66, 0.95),
                forks - 1,
            )

    grow((x, y), lean, size * 0.3, 4)
    canvas.fill(colour, branches.field(0.14) * 0.45)
    canvas.fill(ramp(canvas.y, {y - size: colour, y: "#0a2440"}), branches.field())
    canvas.neon(tips, colour, halo=0.07)


def fan(canvas: Canvas, x: float, y: float, size: float, colour: str, lean: float = 0) -> None:
    """Paints a ribbed sea fan that grows from x, y."""
    angle = np.arctan2(canvas.x - x, y - canvas.y) - lean
    ribs = abs(np.sin(angle * 7))
    reach = canvas.away(x, y) / (size * (0.93 + 0.07 * ribs) * (1 - 0.16 * np.minimum(angle**2, 2)))
    inside = ease(reach, 1.01, 0.99) * ease(abs(angle), 1.135, 1.115)
    canvas.fill("#072038", inside * 0.85).fill(colour, inside * reach**2.5 * 0.45)
    canvas.fill(
        colour,
        inside * np.maximum(ease(ribs * reach, 0.13, 0.03) * reach * 0.8, ease(reach, 0.94, 0.98)),
    )


def sponges(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    """Paints a clump of tube sponges that grows from x, y."""
    for side, tall in ((-0.1, 1), (0.3, 0.78), (-0.42, 0.62), (0.08, 0.45), (0.58, 0.4)):
        mouth, radius = (x + side * size, y - tall * size), size * 0.12
        spine = curve((x + side * size * 0.3, y), (mouth[0], y - tall * size / 3), mouth)
        widths = np.linspace(radius * 0.55, radius, len(spine))
        edges = [
            [(px + way * w, py) for (px, py), w in zip(spine, widths, strict=True)]
            for way in (-1, 1)
        ]
        body = canvas.shape().polygon(edges[0] + edges[1][::-1]).field()
        canvas.fill("#071c34", body).fill(colour, body * ease(canvas.y, y, mouth[1]) ** 2 * 0.55)
        canvas.neon(canvas.shape().disc(*mouth, radius, squash=0.42), colour, halo=0.09)
        canvas.fill("#071c34", canvas.shape().disc(*mouth, radius * 0.72, squash=0.32).field())


def kelp(
    canvas: Canvas, x: float, y: float, height: float, colour: str, rng: random.Random
) -> None:
    """Paints a strand of kelp that grows from x, y."""
    phase, shape = rng.uniform(0, 6), canvas.shape()
    stem = [(x + 0.22 * math.sin(up * 1.1 + phase), y - up) for up in np.arange(0, height, 0.1)]
    shape.line(stem, 0.09, 0.03)
    for index, (left, top) in enumerate(stem[4::4]):
        reach = (-1) ** index * rng.uniform(0.4, 0.62)
        tip = left + reach, top - 0.95
        shape.polygon(
            curve((left, top), (left + reach * 1.1, top - 0.1), tip)
            + curve(tip, (left, top - 0.5), (left, top))
        )
    canvas.fill(
        ramp(canvas.y, {y - height: colour, y - height / 2: "#0b6a6c", y: "#06283c"}), shape.field()
    )


def jellyfish(left: int, top: int, size: float, colour: str, rng: random.Random) -> Canvas:
    """Returns a canvas with one jellyfish on it."""
    canvas = Canvas(left, top, math.ceil(size * 2.9), math.ceil(size * 5.2))
    x, y = left + math.ceil(size * 2.9) / 2, top + size * 1.45
    threads = canvas.shape()
    for index, side in enumerate(np.linspace(-0.8, 0.8, 9)):
        phase, frill = rng.uniform(0, 1.6), index in (3, 4, 5)
        downs = np.linspace(0, rng.uniform(2.5, 3.7), 50)
        wave = [
            (side * (1 - down / 9) + 0.17 * math.sin(down * 2.6 + phase) * min(1, down), down)
            for down in downs
        ]
        threads.line(
            [(x + dx * size, y + dy * size) for dx, dy in wave],
            size * (0.12 if frill else 0.035),
            0.012,
        )
    canvas.neon(threads, colour, ease(canvas.y, y + size * 4.2, y) * 0.7, 0.07)
    hem = y + size * (0.04 + 0.09 * abs(np.sin((canvas.x - x) / size * 7.85)))
    away = canvas.away(x, y, 0.95) / size
    bell = ease(away, 1.02, 0.98) * ease(canvas.y - hem, 0.012, -0.012)
    canvas.fill(colour, ease(canvas.away(x, y - size * 0.2) / size, 1.45, 0.5) ** 2 * 0.3)
    canvas.fill(colour, bell * (0.25 + 0.6 * away**5 + 0.5 * ease(hem - canvas.y, size * 0.14, 0)))
    meridians = abs(
        np.sin((canvas.x - x) / np.sqrt(np.maximum(size**2 - (canvas.y - y) ** 2, 0.01)) * 7.85)
    )
    canvas.fill(colour, bell * ease(meridians, 0.3, 0) * 0.3)
    return canvas.fill(
        "#fff8ec", bell * ease(canvas.away(x, y - size * 0.35, 0.7) / size, 0.55, -0.2) * 0.6
    )


def fish(shape: Shape, x: float, y: float, size: float) -> None:
    """A negative size swims left."""
    for way in (-1, 1):
        back = curve(
            (x + size, y),
            (x + size * 0.3, y + way * size * 0.7),
            (x - size * 0.65, y + way * size * 0.05),
        )
        shape.polygon([*back, (x - size * 1.1, y + way * size * 0.38), (x - size * 0.92, y)])


def whale(canvas: Canvas) -> Canvas:
    """Thirteen cells by six, and dim enough to lie under text."""

    def path(*points: Point) -> list[Point]:
        return curve(*((canvas.left + x, canvas.top + y) for x, y in points), steps=40)

    back = path((0.3, 1.6), (0.6, 0.5), (4.5, 0.1), (7.4, 1.5)) + path(
        (7.4, 1.5), (8, 1.3), (8.3, 1.35), (8.25, 1.85)
    )
    back += path((8.25, 1.85), (9.5, 2.35), (10.4, 2.3), (10.9, 1.8))
    tail = path((10.9, 1.8), (10.5, 0.9), (11.2, 0.6), (11.5, 0.1)) + path(
        (11.5, 0.1), (11.9, 0.9), (11.6, 1.55)
    )
    tail += path((11.6, 1.55), (12.2, 1.4), (12.9, 1.95)) + path(
        (12.9, 1.95), (12.2, 2.1), (11.9, 2.6), (11.25, 2.25)
    )
    belly = path((11.25, 2.25), (10, 3.9), (2.5, 5), (0.3, 1.6))
    fin = path((3.7, 3.1), (4, 4.6), (5.4, 5.5), (6.7, 5.6)) + path(
        (6.7, 5.6), (5.6, 4.8), (5.1, 4), (4.9, 3.1)
    )
    body = canvas.shape().polygon(back + tail + belly).polygon(fin).field()
    canvas.fill(ramp(canvas.y - canvas.top, {0.5: "#0b3f56", 4: "#06283e"}), body)
    marks = canvas.shape().line(path((0.35, 1.65), (1.5, 1.7), (2.3, 2.5), (3.1, 2.2)), 0.04, 0.02)
    for groove in range(4):
        start, end = (
            (0.75 + groove * 0.17, 1.95 + groove * 0.17),
            (3.7 - groove * 0.05, 2.75 + groove * 0.2),
        )
        marks.line(path(start, (2.1, 2.6 + groove * 0.24), end), 0.03, 0.012, 0.6)
    for index, spot in enumerate(path((3.9, 1.5), (6, 1.3), (8, 3), (10.5, 2.5))[::3]):
        marks.disc(*spot, 0.06 - index * 0.003)
    marks.disc(canvas.left + 3.2, canvas.top + 1.95, 0.07)
    return canvas.fill("#2ef2d0", marks.field() * body * 0.22)
