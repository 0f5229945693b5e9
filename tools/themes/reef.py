"""Deep-sea neon: glowing coral on two rock walls, jellyfish, and a whale far off."""

import math
import random

import numpy as np

from . import sealife
from .layers import Artwork, Layer, Loop, calm, film, pulse, specks, twinkles
from .paint import CELLS, MIDDLE, Canvas, Field, ease, ramp

TEAL, PINK, GOLD, VIOLET, LIME, BLUE = (
    "#2ef2d0",
    "#ff5fa8",
    "#ffc23e",
    "#b07bff",
    "#5dffa0",
    "#35d0ff",
)
WATER = {
    0: "#0c8496",
    4: "#09607c",
    9: "#08506e",
    17: "#063e5c",
    25: "#085468",
    30: "#0a6470",
    35: "#053a52",
}
ROCK = "#031222"


def paint() -> Artwork:
    """Paints glowing coral, jellyfish and a distant whale."""
    rng = random.Random(4)
    motes = specks("motes", [TEAL, BLUE], lambda _, row: 0.2 * (4 < row < 33), rng)
    motes.loops += twinkles(
        TEAL, [(8, 10), (6, 18), (32, 18), (30, 11), (17, 6), (22, 33), (14, 32)], rng, rays=False
    )
    motes.add(sealife.whale(Canvas(13, 15, 13, 6)))
    life = Layer("reef").add(_left_wall(rng)).add(_right_wall(rng)).mirror(_garden(rng))
    for left, top, size, colour in (
        (3, 11, 1.0, PINK), (35, 10, 0.95, VIOLET), (32, 14, 0.55, BLUE), (7, 14, 0.34, VIOLET),
        (25, 2, 0.95, PINK), (12, 3, 0.57, GOLD),
    ):  # fmt: skip
        life.add(sealife.jellyfish(left, top, size, colour, rng))
    for left, top, way, colour in ((4, 19, 1, GOLD), (31, 21, -1, TEAL), (17, 3, 1, TEAL)):
        life.add(_shoal(Canvas(left, top, 4, 2), way, colour, rng))
    bubbles, rise = Layer("bubbles"), film(1, 6, 96, _bubbles)
    places = ((2, 14), (7, 21), (33, 19), (38, 12), (16, 31), (27, 30))
    bubbles.loops += [
        Loop(*place, rise, 1, 250, index * 83 % 250) for index, place in enumerate(places)
    ]
    bubbles.loops += [
        pulse("#ffd0e6", 4.5, 12.1, 0.62, 112, 1),
        pulse("#e6d4ff", 36.5, 11.05, 0.62, 132, 62),
    ]
    bubbles.loops += [pulse("#ffd0e6", 26.5, 3.05, 0.62, 120, 31)]
    layers = [_light(), _water(), _far_reef(), calm("#031424", 0.76), motes, life, bubbles]
    return Artwork(
        {"panel": "#06283c", "line": "#1c6e82", "accent": "#ff5f8f", "glow": TEAL}, layers
    )


def _light() -> Layer:
    """Shafts that slant one cell in two, so that a few tiles make them all."""
    layer = Layer("light")
    for row in range(0, 22, 2):
        canvas = Canvas(0, 0, 12, 2)
        turn = (canvas.x + canvas.y / 2) * math.tau / 12
        shafts = np.sin(turn * 2) + 0.7 * np.sin(turn * 5 + 1) + 0.35 * np.sin(turn * 9)
        pixels = canvas.fill("#063450").fill("#5ff2e6", ease(shafts, -0.5, 2.1)).pixels()
        layer.put(np.tile(np.roll(pixels, -row // 2 * len(pixels) // 2, 1), (1, 4, 1)), 0, row)
    return layer


def _water() -> Layer:
    strip = Canvas(width=1)
    layer = Layer("water").repeat(
        strip.fill(ramp(strip.y, WATER), 0.72 + 0.28 * ease(strip.y, -4, 22)), grain=True
    )
    top = Canvas(0, 0, 8, 2)
    top.fill(ramp(top.y, WATER), 0.72 + 0.28 * ease(top.y, -4, 22))
    for index, depth in enumerate((1.45, 1.0, 0.55)):
        turn = top.x * math.tau / 8
        wave = (
            depth
            + 0.17 * np.sin(turn * (3 - index % 2) + index * 2)
            + 0.14 * np.sin(turn + index * 4)
            - top.y
        )
        top.fill("#7dfff0", ease(wave, -0.015, 0.015) * (0.06 + 0.16 * ease(wave, 0.35, 0)))
    return layer.repeat(top, grain=True)


def _far_reef() -> Layer:
    canvas = Canvas(0, 17, CELLS // 2, CELLS - 17)
    out = MIDDLE - canvas.x
    crest = (
        29.3 - 9 * ease(out, 5, 23) - 0.55 * abs(np.sin(out * 1.15)) - 0.2 * abs(np.sin(out * 2.9))
    )
    canvas.fill("#053248", ease(canvas.y - crest, -0.03, 0.03))
    crest = (
        33.6 - 2.5 * ease(out, 2, 14) - 0.6 * abs(np.cos(out * 0.8)) - 0.15 * abs(np.cos(out * 2.3))
    )
    return Layer("far reef").mirror(canvas.fill("#04243a", ease(canvas.y - crest, -0.02, 0.02)))


def _rocks(
    canvas: Canvas, boulders: list[tuple[float, float, float]], floor: Field | float = -9
) -> None:
    """Boulders, back to front, with lit rims. Their insides are flat, which costs no tiles."""
    canvas.fill(ROCK, ease(floor, -0.02, 0.02))
    for x, y, radius in boulders:
        angle = np.arctan2(canvas.y - y, canvas.x - x)
        depth = radius * (
            1 + 0.035 * np.sin(angle * 5 + x * 3) + 0.018 * np.sin(angle * 11)
        ) - canvas.away(x, y, 0.72)
        inside, upper = (
            ease(depth, -0.015, 0.015),
            ease(canvas.y, y + radius * 0.2, y - radius * 0.75),
        )
        canvas.fill(ROCK, inside).fill("#0c6078", inside * upper * ease(depth, 0.7, -0.2) * 0.6)
        canvas.fill(TEAL, inside * upper * ease(depth, 0.06, 0.02) * 0.5)


def _left_wall(rng: random.Random) -> Canvas:
    canvas = Canvas(0, 13, 12, 27)
    sealife.kelp(canvas, 0.7, 24, 9.5, LIME, rng)
    sealife.kelp(canvas, 1.6, 24, 6, TEAL, rng)
    sealife.fan(canvas, 2.6, 23.6, 2.6, VIOLET, 0.35)
    sealife.coral(canvas, 4.6, 26.8, 3.6, PINK, rng, 0.25)
    sealife.kelp(canvas, 7.6, 30, 4, TEAL, rng)
    floor = np.minimum(canvas.y - 25 - canvas.x * 0.7, 9 - canvas.x)
    _rocks(canvas, [(0.4, 24.9, 2.9), (3.4, 28, 2.9), (7.2, 31.2, 2.5)], floor)
    sealife.sponges(canvas, 1.5, 29.2, 2.5, GOLD)
    sealife.coral(canvas, 5.7, 31.4, 2.3, BLUE, rng)
    sealife.fan(canvas, 3.6, 31.2, 1.6, PINK, 0.1)
    _rocks(canvas, [(1.2, 30.8, 2.6), (4.8, 32.6, 2.3)])
    return canvas


def _right_wall(rng: random.Random) -> Canvas:
    canvas = Canvas(28, 13, 12, 27)
    sealife.kelp(canvas, 39.3, 24, 8.5, TEAL, rng)
    sealife.coral(canvas, 37.5, 23.4, 4, GOLD, rng, -0.25)
    sealife.fan(canvas, 35, 26.9, 2.8, PINK, -0.35)
    sealife.sponges(canvas, 32.4, 29.9, 1.7, BLUE)
    floor = np.minimum(canvas.y - 25 - (CELLS - canvas.x) * 0.7, canvas.x - 31)
    _rocks(canvas, [(39.4, 24.6, 3), (36.4, 28.1, 2.9), (32.8, 31.3, 2.5)], floor)
    sealife.coral(canvas, 38.4, 29.4, 3, VIOLET, rng, -0.1)
    sealife.sponges(canvas, 35.6, 31.4, 1.9, LIME)
    _rocks(canvas, [(38.8, 31, 2.6), (35.2, 32.7, 2.3)])
    return canvas


def _garden(rng: random.Random) -> Canvas:
    """The sea floor, which only tall windows show."""
    canvas = Canvas(8, 33, 12, 7)
    _rocks(canvas, [(7.9, 35.4, 2.3), (8.4, 37.8, 2.6)], 9 - canvas.x)
    sealife.coral(canvas, 11.8, 37.6, 3.5, PINK, rng, 0.2)
    sealife.fan(canvas, 14.6, 38.8, 2.2, VIOLET, 0.15)
    sealife.sponges(canvas, 17.4, 39.4, 1.8, GOLD)
    sealife.fan(canvas, MIDDLE, 39.7, 1.5, BLUE)
    _rocks(canvas, [(10.8, 39, 2.6), (14.6, 40.2, 2.4), (18.2, 40.8, 2.4)], canvas.y - 39.5)
    sealife.coral(canvas, 10.2, 40.1, 2, TEAL, rng)
    return canvas


def _shoal(canvas: Canvas, way: int, colour: str, rng: random.Random) -> Canvas:
    shape = canvas.shape()
    for x, y in (
        (1.5, 0),
        (0.8, -0.35),
        (0.7, 0.3),
        (0, -0.05),
        (-0.2, 0.6),
        (-0.3, -0.6),
        (-0.9, 0.25),
        (-1.4, -0.3),
    ):
        sealife.fish(
            shape, canvas.left + 2 + x * way, canvas.top + 1 + y, way * rng.uniform(0.17, 0.26)
        )
    return canvas.neon(shape, colour, 0.55, 0.08)


def _bubbles(canvas: Canvas, time: float) -> None:
    """They weave once in each cell, so the cells in the middle of the rise share their frames."""
    y = 6 - round(time * 96) / 16
    x, fade = (
        0.5 + 0.1 * math.sin(y % 1 * math.tau),
        ease(canvas.y, 0.1, 1) * ease(canvas.y, 5.9, 5),
    )
    away = canvas.away(x, y)
    canvas.fill("#b8fff4", ease(away, 0.135, 0.11) * (0.12 + 0.6 * ease(away, 0.07, 0.12)) * fade)
    canvas.fill("#ffffff", ease(canvas.away(x - 0.04, y - 0.04), 0.035, 0.01) * fade)
