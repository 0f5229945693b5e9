"""Synthwave night: a city on the horizon, mirrored in a grid floor, under stars."""

import random

import numpy as np

from .layers import Artwork, Layer, Loop, calm, film, gradient, pulse, specks, twinkles
from .paint import CELLS, MIDDLE, TILE, Canvas, Shape, ease, ramp

HORIZON = 24
PINK, CYAN, GOLD, VIOLET = "#ff3d9a", "#2ee6ff", "#ffd23e", "#b07bff"
SKY = {
    0: "#3c1270",
    4: "#200c50",
    8: "#150b3e",
    12: "#1d0d50",
    17: "#37116c",
    21: "#82197f",
    23.2: "#d9328b",
    24: "#ff7a8e",
}
FLOOR = {24.01: "#4a1166", 25.5: "#220b4a", 29: "#0f0830", 34: "#130936", 40: "#2a0c52"}
# The towers of each side, back to front: left edge, width, height and the colour of their tubes.
TOWERS = (
    (0.1, 1.5, 7.4, CYAN), (3.2, 1.6, 8.7, PINK), (6.3, 1.2, 5.2, VIOLET),
    (1.6, 1.7, 5.3, VIOLET), (4.7, 1.5, 4.1, CYAN), (7.6, 1.4, 3.1, PINK),
    (-0.3, 1.6, 3.4, PINK), (2.8, 1.6, 2.6, GOLD), (9.3, 1.1, 2.2, CYAN),
    (38.5, 1.6, 6.6, PINK), (35.7, 1.6, 8.7, CYAN), (33.1, 1.4, 6.0, PINK),
    (37.0, 1.5, 4.6, VIOLET), (34.3, 1.6, 3.5, GOLD), (31.3, 1.4, 3.7, CYAN),
    (38.6, 1.7, 2.7, CYAN), (29.6, 1.2, 2.1, VIOLET),
)  # fmt: skip


def paint() -> Artwork:
    """Paints a city on a grid horizon, under stars."""
    rng = random.Random(7)
    stars = specks(
        "stars", ["#fff8ec", CYAN, "#ffb3dc"], lambda _, row: 0.6 * (row < 20) * (1 - row / 26), rng
    )
    stars.loops += twinkles(
        CYAN, [(1, 12), (7, 14), (31, 10), (38, 13), (16, 2), (29, 5), (22, 9), (4, 6)], rng
    )
    stars.loops += twinkles(
        PINK, [(5, 10), (10, 11), (33, 14), (36, 9), (10, 4), (20, 5), (27, 1), (35, 6)], rng
    )
    meteor = film(6, 2, 22, _meteor)
    stars.loops += [
        Loop(24, 11, meteor, 1, 340, 90),
        Loop(1, 8, meteor, 1, 460, 300),
        Loop(14, 0, meteor, 1, 380, 200),
    ]
    city = Layer("city").add(_city(rng))
    lights = Layer("lights")
    lights.loops += [pulse(PINK, 4, 14.1, 0.6, 92, 0), pulse(CYAN, 36.5, 14.1, 0.5, 92, 46)]
    runner = film(7, 1, 56, _runner)
    lights.loops += [
        Loop(0, 30, runner, 1, 230, 20),
        Loop(33, 30, [f[:, ::-1] for f in runner], 1, 230, 135),
    ]
    mirrored = Layer("reflection", 0.3).put(city.pixels[: HORIZON * TILE][::-1], 0, HORIZON)
    layers = [
        gradient("sky", SKY | FLOOR),
        stars.add(_planet()).add(_moon()),
        mirrored,
        _rungs(),
        _rails(),
    ]
    layers += [calm("#0e0828", 0.72), _sun(), city, lights]
    return Artwork({"panel": "#1a1040", "line": "#5440a0", "accent": PINK, "glow": CYAN}, layers)


def _meteor(canvas: Canvas, time: float) -> None:
    behind = 0.2 + 5.6 * time - canvas.x
    off = abs(canvas.y - 0.1 - canvas.x * 0.3)
    trail = ease(behind, -0.04, 0.02) * ease(behind, 1.5, 0) * ease(off, 0.035, 0)
    canvas.fill("#d8f8ff", trail * np.sin(np.pi * time))


def _runner(canvas: Canvas, time: float) -> None:
    """A light that runs in along a line of the grid."""
    behind, off = round(time * 56) / 8 - canvas.x, abs(canvas.y - _drop(2) % 1)
    trail = (
        ease(behind, -0.1, 0) * ease(behind, 0.8, 0) * ease(canvas.x, 0, 1) * ease(canvas.x, 6.7, 6)
    )
    canvas.fill(PINK, trail * ease(off, 0.16, 0) * 0.5).fill(
        "#ffe0ee", trail * ease(off, 0.045, 0.015)
    )


def _drop(rung: int) -> float:
    """How far below the horizon a line across the grid lies."""
    return 19 / (1.3 + rung * 0.55) - 1.3


def _sun() -> Layer:
    canvas = Canvas(13, 14, 7, 10)
    away = canvas.away(MIDDLE, 21)
    slats = ease(abs((canvas.y * 1.45) % 1 - 0.5) - (canvas.y - 17.8) * 0.042, -0.02, 0.02)
    canvas.fill("#c02cff", ease(away, 7, 4.6) ** 2 * ease(away, 5.46, 5.5) * 0.16)
    canvas.fill("#1a0a36", ease(away, 5.52, 5.48) * 0.85)
    disc = ease(away, 5.52, 5.48) * slats
    canvas.fill(ramp(canvas.y, {15.5: "#7c1d62", 19.5: "#531566", 24: "#42127a"}), disc)
    canvas.fill(PINK, disc * ease(away, 5.36, 5.5) * ease(canvas.y, 23, 15) * 0.3)
    return Layer("sun").mirror(canvas, grain=True)


def _planet() -> Canvas:
    canvas = Canvas(21, 1, 8, 4)
    x, y = canvas.x - 25, canvas.y - 3
    along, over = x * 0.96 - y * 0.28, x * 0.28 + y * 0.96
    orbit, away = np.hypot(along, over * 4.2), np.hypot(x, y)
    rings = ease(abs(orbit - 2.35), 0.26, 0.2) * 0.6 + ease(abs(orbit - 2.85), 0.09, 0.03) * 0.9
    ring_paint = ramp(along, {-3: CYAN, 1: VIOLET, 3: PINK})
    canvas.fill(PINK, ease(away, 2, 1.1) ** 2 * 0.4).fill(ring_paint, rings * (over < 0))
    lit = np.hypot(x + 0.9, y + 0.9) + 0.07 * np.sin(over * 11)
    canvas.fill(
        ramp(lit, {0: "#ffb38a", 0.9: PINK, 1.8: "#5a1a96", 2.7: "#160a3c"}), ease(away, 1.42, 1.39)
    )
    return canvas.fill(ring_paint, rings * (over >= 0))


def _moon() -> Canvas:
    canvas = Canvas(12, 3, 2, 2)
    away = canvas.away(13, 4)
    canvas.fill(CYAN, ease(away, 1, 0.3) ** 2 * 0.35)
    lit = ramp(canvas.away(12.65, 3.7), {0: "#d8f8ff", 0.4: CYAN, 0.75: "#2a3aa8", 1: "#160a3c"})
    return canvas.fill(lit, ease(away, 0.54, 0.51))


def _tube(distance: np.ndarray, width: np.ndarray) -> np.ndarray:
    return ease(distance - width, 0.012, -0.012) * 0.8 + ease(distance / width, 7, 0) ** 2 * 0.25


def _rungs() -> Layer:
    canvas = Canvas(0, HORIZON, 1, CELLS - HORIZON)
    for step in range(22):
        drop = _drop(step)
        strength = float(ease(drop, -1.5, 4))
        canvas.fill(
            PINK,
            _tube(abs(canvas.y - HORIZON - drop), np.float32(0.008 + drop * 0.0028))
            * strength
            * 0.85,
        )
    canvas.fill("#ffa3c8", ease(canvas.y, HORIZON + 0.07, HORIZON))
    return Layer("grid across").repeat(canvas)


def _rails() -> Layer:
    canvas = Canvas(0, HORIZON, CELLS // 2, CELLS - HORIZON)
    drop = canvas.y - HORIZON
    spacing = (drop + 1.3) * 0.42
    lane = (MIDDLE - canvas.x) / spacing
    distance = abs(lane % 1 - 0.5) * spacing / np.hypot(1, lane * 0.42)
    cover = _tube(distance, 0.007 + drop * 0.0022) * ease(drop, -0.6, 3.5)
    canvas.fill(ramp(drop, {0: PINK, 4: "#c85cff", 10: "#6a9bff", 15: CYAN}), cover * 0.85)
    return Layer("grid away").mirror(canvas)


def _city(rng: random.Random) -> Canvas:
    canvas = Canvas(0, 13, CELLS, HORIZON - 13)
    for top, bottom, scale in (("#3a1578", "#a62a8c", 1.0), ("#220e58", "#5c1878", 0.72)):
        far, x = canvas.shape(), -0.2
        while x < CELLS:
            width, out = rng.uniform(0.45, 1.0), abs(x - MIDDLE) / MIDDLE
            height = (0.35 + 6.4 * out**2.6) * rng.uniform(0.55, 1.1) * scale
            far.box(x, HORIZON - height, width, height).box(
                x + width / 3, HORIZON - height * 1.07, width / 3, height
            )
            x += width * 0.9
        dusk = ease(abs(canvas.x - MIDDLE), 6, 19)[..., None]
        colour = ramp(canvas.y, {18: top, HORIZON: bottom}) * dusk + ramp(
            canvas.y, {0: "#170b38"}
        ) * (1 - dusk)
        canvas.fill(colour, far.field())
    for left, width, height, tube in TOWERS:
        _tower(canvas, left, width, height, tube, rng)
    return canvas


def _tower(
    canvas: Canvas, left: float, width: float, height: float, tube: str, rng: random.Random
) -> None:
    top, right, step = HORIZON - height, left + width, width / 4
    roof = rng.choice((
        [(left, top + 0.7), (right, top)],
        [(left, top), (right - step, top), (right, top + step)],
        [(left, top + 0.5), (left + step, top + 0.5), (left + step, top), (right - step, top),
         (right - step, top + 0.5), (right, top + 0.5)],
    ))  # fmt: skip
    if height > 8:
        roof = [
            (left, top + 1),
            (left + step, top + 0.3),
            (left + 2 * step, top + 0.3),
            (left + 2 * step, top - 1.2),
        ]
        roof += [(left + 2 * step, top + 0.3), (right - step, top + 0.3), (right, top + 1)]
    outline = [(left, HORIZON), *roof, (right, HORIZON)]
    body = canvas.shape().polygon(outline).field()
    canvas.fill(ramp(canvas.y, {top: "#170c44", HORIZON: "#0c0726"}), body)
    facing = canvas.x > right - step if left < MIDDLE else canvas.x < left + step
    canvas.fill(PINK, body * facing * 0.12)
    strength = float(ease(abs(left + width / 2 - MIDDLE), 5, 16))
    canvas.fill(
        tube, _windows(canvas.shape(), left, width, top + 1.05, rng).field() * strength * 0.8
    )
    edge = canvas.shape().line(outline, 0.04)
    canvas.neon(edge, tube, ease(canvas.y, top + height * 0.8, top) * strength, 0.1)


def _windows(shape: Shape, left: float, width: float, top: float, rng: random.Random) -> Shape:
    count = int(width / 0.24)
    for y in np.arange(top, HORIZON - 0.3, 0.27):
        busy = rng.choice((0.1, 0.35, 0.8))
        for index in range(count):
            level = rng.uniform(0.35, 1) if rng.random() < busy else 0.08
            shape.box(left + 0.16 + index * (width - 0.22) / count, y, 0.11, 0.1, level)
    return shape
