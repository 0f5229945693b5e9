"""Showers of glyphs, each a pure function of how far along it is."""

from functools import lru_cache
from math import cos, sin, tau
from random import Random

from pygame import SRCALPHA, Surface

from . import art
from .cache import cached
from .colours import INK, Rgb
from .pen import Pen, Point
from .timeline import ease_out


@lru_cache(maxsize=8)
def _scatter(count: int) -> list[tuple[float, float, int]]:
    """For each particle: an angle, a share of the reach, and one of three sizes."""
    rng = Random(count)
    return [
        ((index + rng.random()) / count * tau, rng.uniform(0.45, 1), index % 3)
        for index in range(count)
    ]


@cached
def _rimmed(glyph: str, side: int, colour: Rgb) -> Surface:
    """With a dark edge, to show on white cards as well as on the night."""
    rim = max(1, side // 22)
    image = Surface((side + 2 * rim, side + 2 * rim), SRCALPHA)
    image.blits(
        [(art.glyph(glyph, side, INK), (x * rim, y * rim)) for x in range(3) for y in range(3)]
    )
    image.blit(art.glyph(glyph, side, colour), (rim, rim))
    return image


def _particle(pen: Pen, glyph: str, colour: Rgb, size: int, at: Point, t: float) -> None:
    pen.image(
        _rimmed(glyph, pen.px(3.2 + 1.8 * size), colour), at, round(255 * min(1, 3 * (1 - t)))
    )


def burst(
    pen: Pen, glyph: str, colour: Rgb, centre: Point, reach: float, t: float, count: int = 16
) -> None:
    for angle, share, size in _scatter(count):
        radius = reach * share * ease_out(t)
        at = centre[0] + radius * cos(angle), centre[1] + radius * sin(angle) + reach * 0.3 * t * t
        _particle(pen, glyph, colour, size, at, t)


def rise(
    pen: Pen, glyph: str, colour: Rgb, centre: Point, reach: float, t: float, count: int = 14
) -> None:
    for angle, share, size in _scatter(count):
        sway = sin(t * 7 + angle * 5) * reach * 0.04
        at = (
            centre[0] + (angle / tau - 0.5) * reach * 2 + sway,
            centre[1] + reach * (0.35 - share * ease_out(t)),
        )
        _particle(pen, glyph, colour, size, at, t)


def vortex(
    pen: Pen, glyph: str, colour: Rgb, centre: Point, reach: float, t: float, count: int = 18
) -> None:
    for angle, share, size in _scatter(count):
        radius, turned = reach * share * (1 - t * t), angle + t * 5
        _particle(
            pen,
            glyph,
            colour,
            size,
            (centre[0] + radius * cos(turned), centre[1] + radius * sin(turned)),
            t,
        )
