"""Volcanic sunset: two burning peaks over a cracked lava plain, under an eclipse."""

import math
import random
from itertools import pairwise

import numpy as np

from .layers import Artwork, Layer, Loop, calm, film, gradient, pulse, specks, twinkles
from .paint import CELLS, MIDDLE, Canvas, Field, Point, curve, ease, ramp

HORIZON = 26
ORANGE, GOLD, RED = "#ff7a29", "#ffd23e", "#ff3b2e"
SKY = {
    0: "#5a1230",
    5: "#330b28",
    10: "#380c2a",
    14: "#661430",
    18: "#b02a30",
    21.5: "#ec4c2c",
    24.5: "#ff8236",
}
LAVA = {0: "#1a070e", 0.18: "#4a0e14", 0.45: "#c4281a", 0.75: ORANGE, 1: "#ffdf70"}
BASALT = "#16060f"


def paint() -> Artwork:
    """Paints two volcanoes on a lava plain, under an eclipse."""
    rng = random.Random(3)
    sky = specks("clouds", [GOLD, "#ffb9a0"], lambda _, row: 0.35 * (row < 15), rng)
    sky.loops += twinkles(
        GOLD, [(9, 10), (30, 9), (38, 10), (17, 1), (28, 6), (20, 7), (1, 7)], rng
    )
    for left, top, way in (
        (-1, 16, 1),
        (5, 12, 1),
        (29, 13, -1),
        (34, 17, 1),
        (8, 1, 1),
        (24, 4, -1),
        (33, 8, -1),
    ):
        pixels = _cloud()[:, ::way]
        sky.put(pixels[:, max(0, -left) * len(pixels) // 2 :], max(0, left), top)
    sky.add(_moon())
    peaks = Layer("volcanoes").add(_volcano(Canvas(0, 10, 13, 19), 3.9, 17.6, 8.6, rng))
    peaks.add(_volcano(Canvas(28, 12, 12, 17), 36.4, 19.4, 7.4, rng))
    sparks, rise = Layer("sparks"), film(1, 5, 60, _sparks)
    places = ((3, 11), (5, 13), (36, 13), (34, 15), (1, 26), (38, 25), (12, 34), (27, 35))
    sparks.loops += [
        Loop(*place, rise, 1, 190, index * 71 % 190) for index, place in enumerate(places)
    ]
    sparks.loops += [pulse(GOLD, 3.9, 17.2, 0.9, 120, 0), pulse(GOLD, 36.4, 19.05, 0.8, 140, 62)]
    layers = [
        gradient("sky", SKY),
        sky,
        _land(rng),
        calm("#200516", 0.85),
        _eclipse(),
        peaks,
        sparks,
    ]
    return Artwork({"panel": "#2e0e1c", "line": "#84362e", "accent": ORANGE, "glow": GOLD}, layers)


def _cloud() -> np.ndarray:
    canvas = Canvas(0, 0, 7, 2)
    for x, y, length, height in (
        (3.9, 0.85, 2.1, 0.42),
        (2.8, 1.3, 2.7, 0.4),
        (5.2, 1.7, 1.7, 0.2),
    ):
        along = np.clip(1 - ((canvas.x - x) / length) ** 2, 0, 1)
        crest = y - height * along**1.5 * (0.75 + 0.4 * abs(np.sin(canvas.x * 2.9 + y * 5)))
        body = (
            ease(canvas.y - crest, -0.02, 0.02)
            * ease(canvas.y - y - along * 0.07, 0.015, -0.015)
            * ease(along, 0, 0.3)
        )
        canvas.fill(
            ramp(canvas.y, {y - height: "#5c1436", y - 0.1: "#b5303c", y + 0.07: "#ff8a4a"}),
            body * 0.75,
        )
    return canvas.pixels()


def _moon() -> Canvas:
    canvas = Canvas(20, 0, 4, 4)
    away = canvas.away(22, 2.3)
    canvas.fill(ORANGE, ease(away, 1.7, 0.7) ** 2 * 0.3).fill("#430e2c", ease(away, 1.12, 1.09))
    crescent = ease(away, 1.12, 1.09) * ease(canvas.away(22.36, 2.04), 1.0, 1.05)
    return canvas.fill(ramp(canvas.y, {1.2: ORANGE, 3.4: "#ffe9a0"}), crescent)


def _eclipse() -> Layer:
    canvas = Canvas(14, 12, 6, 6)
    away = canvas.away(MIDDLE, 18)
    canvas.fill("#e0401e", ease(away, 6.1, 4.2) ** 3 * 0.3 + ease(away, 4.5, 4.3) * 0.16)
    canvas.fill(ORANGE, ease(away, 4.4, 4.34) * 0.16).fill("#1d0615", ease(away, 4.33, 4.29))
    upper = canvas.pixels(grain=True)
    half = np.hstack([upper, upper[:, ::-1]])
    return Layer("eclipse").put(np.vstack([half, half[::-1]]), 14, 12)


def _peaks(x: Field, period: float, count: int, rng: random.Random) -> Field:
    """A jagged skyline from 0 to 1 that repeats."""
    places = (np.arange(count) + [rng.uniform(0, 0.7) for _ in range(count)]) * period / count
    heights = [rng.uniform(0.55, 1) if index % 2 else rng.uniform(0, 0.4) for index in range(count)]
    return np.interp(x, places, heights, period=period).astype(np.float32)


def _land(rng: random.Random) -> Layer:
    period = 12
    canvas = Canvas(0, 23, period, CELLS - 23)
    for foot, height, colour in (
        (24.9, 1.7, "#b8382e"),
        (25.4, 1.4, "#781c2a"),
        (25.9, 0.9, "#400f20"),
    ):
        crest = (
            foot
            - height * _peaks(canvas.x, period, 8, rng)
            - 0.15 * _peaks(canvas.x, period, 38, rng)
        )
        canvas.fill(colour, ease(canvas.y - crest, -0.015, 0.015))
    # Plates of crust: each pixel belongs to the nearest seed,
    # and lava shows where two seeds are equally near.
    drop = np.maximum(canvas.y - HORIZON, 0)
    depth = np.log1p(drop / 1.5) * 6.4
    nearest = np.full((2, canvas.y.size, canvas.x.size), 9, np.float32)
    for row in range(-1, 17):
        count = max(3, round(10 - row * 0.48))
        for index in range(count):
            x, y = (index + rng.uniform(0, 0.85)) * period / count, row + rng.uniform(0, 0.85)
            across = ((canvas.x - x + period / 2) % period - period / 2) / (1.25 + drop * 0.22)
            away = np.hypot(
                across + 0.03 * np.sin(depth * 7),
                depth - y + 0.025 * np.sin(canvas.x * math.tau * 0.75),
            )
            nearest = np.stack(
                [np.minimum(nearest[0], away), np.clip(away, nearest[0], nearest[1])]
            )
    gap = nearest[1] - nearest[0]
    hot = 0.72 + 0.28 * np.sin(canvas.x * math.tau / period * 2 + depth * 1.3)
    heat = (ease(gap, 0.085, 0.01) * 0.62 + ease(gap, 0.45, -0.1) ** 2 * 0.42) * hot + ease(
        drop, 1.4, -0.6
    ) * 0.7
    return Layer("plain").repeat(canvas.fill(ramp(heat, LAVA), canvas.y > HORIZON))


def _volcano(canvas: Canvas, x: float, top: float, spread: float, rng: random.Random) -> Canvas:
    foot = HORIZON + 0.5

    def slope(side: float, roughness: float) -> list[Point]:
        """The way down from the crater: -1 and 1 are the mountain's outline."""
        ends = (
            (x + side * 0.8, top + 0.22 * (1 - side**2)),
            (x + side * spread, foot + 1.3 * (1 - side**2) * rng.uniform(0.6, 1)),
        )
        points = curve(
            ends[0], (x + side * spread * 0.3, top + (foot - top) * 0.72), ends[1], steps=13
        )
        return [points[0], *((px + rng.uniform(-1, 1) * roughness, py) for px, py in points[1:])]

    _smoke(canvas, x, top, rng)
    ridges = [slope(side, 0.16) for side in (-1, -0.62, -0.3, 0.05, 0.36, 0.68, 1)]
    outline = (
        ridges[0][::-1]
        + [ridge[0] for ridge in ridges]
        + ridges[-1]
        + [ridge[-1] for ridge in ridges[::-1]]
    )
    body = canvas.shape().polygon(outline).field()
    shore = canvas.shape().line([ridge[-1] for ridge in ridges], 0.14)
    canvas.neon(shore, "#ff5a24", ease(abs(canvas.x - MIDDLE), 8, 16), 0.14).fill(BASALT, body)
    lit = canvas.shape()
    for ridge in ridges[::-1] if x > MIDDLE else ridges:
        lit.polygon(
            ridge
            + [
                (px + (0.09 * n if x > MIDDLE else -0.09 * n), py)
                for n, (px, py) in enumerate(ridge)
            ][::-1]
        )
    canvas.fill("#6a1826", lit.field() * body * ease(canvas.y, foot + 1, top) * 0.9)
    canvas.fill(RED, body * ease(canvas.away(x, top), 3, -0.5) ** 2 * 0.7)
    flows = canvas.shape().line([ridge[0] for ridge in ridges], 0.13)
    for side, length in ((-0.5, 13), (-0.1, 8), (0.22, 13), (0.62, 7)):
        way = slope(side, 0.42)[:length]
        for _ in range(3):  # cutting corners turns a zigzag into a meander
            way = [
                way[0],
                *(point for pair in pairwise(way) for point in curve(*pair, steps=5)[1::2]),
                way[-1],
            ]
        flows.line(way, 0.17, 0.09 if length == 13 else 0.015)
    canvas.fill(RED, flows.field(0.18) * body * 1.2)
    return canvas.fill(
        ramp(canvas.y, {top: "#ffeb99", top + 2: "#ffb02e", foot: "#ff5a24"}), flows.field()
    )


def _smoke(canvas: Canvas, x: float, top: float, rng: random.Random) -> None:
    for up in np.linspace(top - canvas.top - 1.7, 0.2, 22):
        radius = (0.45 + up * 0.15) * rng.uniform(0.75, 1.1)
        centre = (
            x + (up**2 * 0.05) * (1 if x > MIDDLE else -1) + rng.uniform(-1, 1) * up * 0.2,
            top - up,
        )
        away = canvas.away(*centre) / radius
        under = ease(canvas.away(centre[0], centre[1] - radius * 0.3) / radius, 0.7, 1.35)
        heat = ease(canvas.away(x, top), 6.5, -1.5) ** 2 * 0.75 + under * 0.2
        canvas.fill(
            ramp(heat, {0: "#2c0a22", 0.3: "#7a1a2a", 0.6: "#e0481f", 1: GOLD}),
            ease(away, 1.02, 0.98),
        )
    canvas.fill(GOLD, ease(canvas.away(x, top + 0.1), 1.6, -0.3) ** 2 * 0.9)


def _sparks(canvas: Canvas, time: float) -> None:
    """They weave once in each cell, so the cells in the middle of the rise share their frames."""
    y = 5 - round(time * 60) / 12
    away = canvas.away(0.5 + 0.06 * math.sin(y % 1 * math.tau), y, 1.4)
    fade = ease(canvas.y, 0.1, 1) * ease(canvas.y, 4.9, 4)
    canvas.fill(ORANGE, ease(away, 0.16, 0) ** 2 * fade * 0.7).fill(
        "#ffeb99", ease(away, 0.05, 0.02) * fade
    )
