"""What a theme is made of, and the parts that all three share."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from .paint import CELLS, MIDDLE, TILE, Canvas, Pixels, ease, ramp

# Frames change only on this beat, so two in three of a 60 Hz game's frames have nothing to repaint.
BEAT = 50


@dataclass
class Loop:
    """An animation whose frames last `beats` each.

    It starts at beat `delay` of every `period`, and its first frame shows in between.
    """

    column: int
    row: int
    frames: Sequence[Pixels]
    beats: int
    period: int
    delay: int


@dataclass
class Layer:
    """One tile layer: a picture the size of the map, and the animations on it."""

    name: str
    opacity: float = 1
    pixels: Pixels = field(
        default_factory=lambda: np.zeros((CELLS * TILE, CELLS * TILE, 4), np.uint8)
    )
    loops: list[Loop] = field(default_factory=list)

    def put(self, pixels: Pixels, column: int = 0, row: int = 0) -> Self:
        """Replaces the cells in which `pixels` has anything to show."""
        for y in range(0, min(len(pixels), (CELLS - row) * TILE), TILE):
            for x in range(0, min(pixels.shape[1], (CELLS - column) * TILE), TILE):
                if (cell := pixels[y : y + TILE, x : x + TILE]).any():
                    self.pixels[row * TILE + y :, column * TILE + x :][:TILE, :TILE] = cell
        return self

    def add(self, canvas: Canvas) -> Self:
        """Lays the canvas at its own place on the map."""
        return self.put(canvas.pixels(), canvas.left, canvas.top)

    def repeat(self, canvas: Canvas, grain: bool = False) -> Self:
        """Lays the canvas side by side across the map."""
        return self.put(
            np.tile(canvas.pixels(grain), (1, CELLS * TILE // canvas.x.size + 1, 1)), 0, canvas.top
        )

    def mirror(self, canvas: Canvas, grain: bool = False) -> Self:
        """Lays the canvas, and its mirror image on the other side of the map."""
        pixels = canvas.pixels(grain)
        self.put(pixels, canvas.left, canvas.top)
        return self.put(pixels[:, ::-1], CELLS - canvas.left - canvas.x.size // TILE, canvas.top)


@dataclass
class Artwork:
    """A painted theme: its colours, and its layers from the bottom up."""

    palette: dict[str, str]
    layers: list[Layer]


def gradient(name: str, stops: dict[float, str]) -> Layer:
    """Returns a layer that fades through the colours in `stops`, each at its row."""
    strip = Canvas(width=1)
    return Layer(name).repeat(strip.fill(ramp(strip.y, stops)), grain=True)


def calm(colour: str, depth: float) -> Layer:
    """Darkens the middle, where cards and text lie. It is symmetrical, to need few tiles."""
    canvas = Canvas(0, 0, CELLS // 2, CELLS // 2)
    across = ease(canvas.x, 1, 13)
    quarter = canvas.fill(colour, across * across.T * depth).pixels()
    half = np.hstack([quarter, quarter[:, ::-1]])
    return Layer("calm").put(np.vstack([half, half[::-1]]))


def specks(
    name: str, colours: Sequence[str], chance: Callable[[int, int], float], rng: random.Random
) -> Layer:
    """Stars or motes: a few tiles, scattered and flipped. Only the faint ones lie in the middle."""
    tiles = []
    for index in range(12):
        canvas, strength = Canvas(0, 0, 1, 1), 0.25 + index / 16
        for _ in range(1 + index % 2):
            away = canvas.away(rng.uniform(0.16, 0.84), rng.uniform(0.16, 0.84))
            radius = rng.uniform(0.014, 0.02 + index / 700)
            canvas.fill(
                rng.choice(colours),
                strength * (ease(away, radius * 1.8, radius / 2) + ease(away, 0.13, 0) / 7),
            )
        tiles.append(canvas.pixels())
    layer = Layer(name)
    for row in range(CELLS):
        for column in range(CELLS):
            if rng.random() < chance(column, row):
                inside = max(abs(column + 0.5 - MIDDLE), abs(row + 0.5 - MIDDLE)) < 10
                tile = rng.choice(tiles[:3] if inside else tiles)
                layer.put(tile[:: rng.choice((1, -1)), :: rng.choice((1, -1))], column, row)
    return layer


def twinkles(
    colour: str, cells: Sequence[tuple[int, int]], rng: random.Random, rays: bool = True
) -> list[Loop]:
    """Returns a twinkling star for each cell, each with its own timing."""
    frames, x, y = [], rng.uniform(0.42, 0.58), rng.uniform(0.42, 0.58)
    for strength in np.linspace(0.25, 1, 7):
        canvas = Canvas(0, 0, 1, 1)
        away = canvas.away(x, y)
        canvas.fill(colour, ease(away, 0.38, -0.1) ** 3 * strength * 0.6)
        if rays:
            cross = ease(np.minimum(abs(canvas.x - x), abs(canvas.y - y)), 0.022, 0)
            canvas.fill(colour, cross * ease(away, 0.38 * strength, 0))
        frames.append(canvas.fill("#fff8ec", ease(away, 0.05, 0.015) * strength).pixels())
    frames += frames[:0:-1]
    return [
        Loop(*cell, frames, 3, period := rng.randrange(110, 190), rng.randrange(period))
        for cell in cells
    ]


def pulse(colour: str, x: float, y: float, radius: float, period: int, delay: int) -> Loop:
    """A glow that swells and fades over three seconds."""
    left, top = int(x - radius), int(y - radius)
    frames = []
    for strength in ease(np.arange(8), 0, 7):
        canvas = Canvas(left, top, math.ceil(x + radius) - left, math.ceil(y + radius) - top)
        frames.append(
            canvas.fill(colour, ease(canvas.away(x, y), radius, 0) ** 2 * strength * 0.55).pixels()
        )
    return Loop(left, top, frames + frames[::-1], 4, period, delay)


def film(
    width: int, height: int, count: int, draw: Callable[[Canvas, float], object]
) -> list[Pixels]:
    """The frames that `draw` makes as time goes from 0 to just short of 1."""
    canvases = [Canvas(0, 0, width, height) for _ in range(count)]
    for index, canvas in enumerate(canvases):
        draw(canvas, index / count)
    return [canvas.pixels() for canvas in canvases]
