"""A small painting kit. Every length is in cells of the map, from its top left corner."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter

TILE = 64
CELLS = 40
MIDDLE = CELLS / 2
FINE = 5  # shapes are drawn this much larger and reduced, for smooth edges

Point = tuple[float, float]
Field = NDArray[np.float32]
Pixels = NDArray[np.uint8]
Paint = str | Field


def rgb(paint: Paint) -> Field:
    """Returns a colour as red, green and blue from 0 to 1."""
    return np.array(ImageColor.getrgb(paint), np.float32) / 255 if isinstance(paint, str) else paint


def ease(value: Field | float, start: float, end: float) -> Field:
    """0 at `start`, 1 at `end`, and smooth between."""
    part = np.clip((np.asarray(value, np.float32) - start) / (end - start), 0, 1)
    return part * part * (3 - 2 * part)


def ramp(value: Field, stops: dict[float, str]) -> Field:
    """Returns a colour for each value, blended between the nearest two `stops`."""
    colours = np.array([rgb(colour) for colour in stops.values()])
    return np.stack([np.interp(value, list(stops), channel) for channel in colours.T], -1).astype(
        np.float32
    )


def curve(*points: Point, steps: int = 24) -> list[Point]:
    """A Bezier curve of any degree."""
    along = np.linspace(0, 1, steps)[:, None]
    levels = [np.array(point, float) for point in points]
    while len(levels) > 1:
        levels = [one + (other - one) * along for one, other in pairwise(levels)]
    return [(x, y) for x, y in levels[0]]


class Shape:
    """A stencil the size of one canvas."""

    def __init__(self, canvas: "Canvas") -> None:
        self._left, self._top = canvas.left, canvas.top
        self._image = Image.new("L", (canvas.x.size * FINE, canvas.y.size * FINE))
        self._pen = ImageDraw.Draw(self._image)

    def _place(self, points: Iterable[Point]) -> list[Point]:
        return [((x - self._left) * TILE * FINE, (y - self._top) * TILE * FINE) for x, y in points]

    def polygon(self, points: Iterable[Point], level: float = 1) -> Self:
        """Adds a polygon. `level` is how much paint it lets through, from 0 to 1."""
        self._pen.polygon(self._place(points), round(255 * level))
        return self

    def box(self, x: float, y: float, width: float, height: float, level: float = 1) -> Self:
        """Adds a rectangle."""
        return self.polygon(
            [(x, y), (x + width, y), (x + width, y + height), (x, y + height)], level
        )

    def disc(self, x: float, y: float, radius: float, level: float = 1, squash: float = 1) -> Self:
        """Adds a circle, or an ellipse whose height is `squash` times its width."""
        corners = [(x - radius, y - radius * squash), (x + radius, y + radius * squash)]
        self._pen.ellipse(self._place(corners), round(255 * level))
        return self

    def line(
        self,
        points: Sequence[Point],
        width: float,
        end_width: float | None = None,
        level: float = 1,
    ) -> Self:
        """Adds a line with round ends, which may taper to `end_width`."""
        widths = np.linspace(width, width if end_width is None else end_width, len(points))
        for index, (point, here) in enumerate(zip(points, widths, strict=True)):
            self.disc(*point, here / 2, level)
            if index:
                ends = self._place([points[index - 1], point])
                self._pen.line(ends, round(255 * level), max(1, round(here * TILE * FINE)))
        return self

    def field(self, blur: float = 0) -> Field:
        """Returns how much of each pixel the stencil covers, from 0 to 1."""
        image = self._image.reduce(FINE)
        return (
            np.asarray(
                image.filter(ImageFilter.GaussianBlur(blur * TILE)) if blur else image, np.float32
            )
            / 255
        )


class Canvas:
    """A transparent picture over whole cells. `x` and `y` hold the place of each pixel."""

    def __init__(
        self, left: int = 0, top: int = 0, width: int = CELLS, height: int = CELLS
    ) -> None:
        self.left, self.top = left, top
        self.x = (left + (np.arange(width * TILE, dtype=np.float32) + 0.5) / TILE)[None, :]
        self.y = (top + (np.arange(height * TILE, dtype=np.float32) + 0.5) / TILE)[:, None]
        self._ink = np.zeros((height * TILE, width * TILE, 4), np.float32)  # premultiplied

    def shape(self) -> Shape:
        """Returns an empty stencil for this canvas."""
        return Shape(self)

    def away(self, x: float, y: float, squash: float = 1) -> Field:
        """Returns each pixel's distance from a point."""
        return np.hypot(self.x - x, (self.y - y) / squash)

    def fill(self, paint: Paint, cover: Field | float = 1) -> Self:
        """Paints over the canvas, at the opacity that `cover` gives for each pixel."""
        size = self._ink.shape[:2]
        cover = np.broadcast_to(np.clip(cover, 0, 1), size)
        where = cover > 0
        alpha = cover[where][:, None]
        colour = np.broadcast_to(rgb(paint), (*size, 3))[where]
        self._ink[where] = self._ink[where] * (1 - alpha) + np.hstack([colour * alpha, alpha])
        return self

    def neon(
        self, shape: Shape, paint: Paint, strength: Field | float = 1, halo: float = 0.12
    ) -> Self:
        """Paints a shape as a bright tube with a glow around it."""
        self.fill(paint, shape.field(halo) * 1.3 * strength)
        return self.fill(rgb(paint) * 0.8 + 0.2, shape.field() * strength)

    def pixels(self, grain: bool = False) -> Pixels:
        """Returns RGBA bytes. `grain` hides a gradient's steps, the same way in every cell."""
        alpha = self._ink[..., 3:]
        exact = np.concatenate([self._ink[..., :3] / np.maximum(alpha, 1e-6), alpha], -1) * 255
        if grain:
            noise = np.random.default_rng(0).permutation(64).reshape(8, 8, 1) / 64 - 0.49
            exact += np.tile(noise, (self.y.size // 8, self.x.size // 8, 1))
        pixels = np.clip(np.rint(exact), 0, 255).astype(np.uint8)
        pixels[pixels[..., 3] == 0] = 0
        return pixels
