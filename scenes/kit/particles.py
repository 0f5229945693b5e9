"""Showers of glyphs.

They keep no state. Each call draws `count` particles as they are at `t`, which runs from 0 to 1,
within about `reach` pixels of `centre`.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, sin, tau
from random import Random

from pygame import Surface

from ..stage.canvas import Point
from .colours import Rgb
from .pen import Pen
from .props import outlined
from .style import Style
from .timeline import ease_out

_SIZES = (3.2, 5.0, 6.8)  # in hundredths of the window's short side
_FALL = 0.3  # the share of its reach by which a burst has dropped at the end
_SWIRL = 5  # radians through which a vortex turns


def burst(
    pen: Pen, glyph: str, colour: Rgb, centre: Point, reach: float, t: float, count: int = 16
) -> None:
    x, y = centre
    for angle, share, size in _scatter(count):
        radius, fallen = reach * share * ease_out(t), reach * _FALL * t * t
        at = x + radius * cos(angle), y + radius * sin(angle) + fallen
        _particle(pen, glyph, colour, size, at, t)


def rise(
    pen: Pen, glyph: str, colour: Rgb, centre: Point, reach: float, t: float, count: int = 14
) -> None:
    """Float particles upwards, like bubbles, from a line a little below the centre."""
    x, y = centre
    for angle, share, size in _scatter(count):
        across = 2 * angle / tau - 1  # from -1 to 1
        sway = 0.04 * sin(t * 7 + angle * 5)  # about one swing, each particle in its own time
        at = x + reach * (across + sway), y + reach * (0.35 - share * ease_out(t))
        _particle(pen, glyph, colour, size, at, t)


def vortex(
    pen: Pen, glyph: str, colour: Rgb, centre: Point, reach: float, t: float, count: int = 18
) -> None:
    x, y = centre
    for angle, share, size in _scatter(count):
        radius, turned = reach * share * (1 - t * t), angle + t * _SWIRL
        _particle(pen, glyph, colour, size, (x + radius * cos(turned), y + radius * sin(turned)), t)


def images_of(style: Style, glyph: str, colour: Rgb) -> Iterator[Surface]:
    """Yield the images that a shower needs, so that they can be made ahead."""
    return (outlined(glyph, style.px(size), colour) for size in _SIZES)


@lru_cache(maxsize=8)
def _scatter(count: int) -> list[tuple[float, float, float]]:
    """Give each particle an angle, a share of the reach and a size: the same ones every time."""
    rng = Random(count)
    return [
        ((index + rng.random()) / count * tau, rng.uniform(0.45, 1), _SIZES[index % len(_SIZES)])
        for index in range(count)
    ]


def _particle(pen: Pen, glyph: str, colour: Rgb, size: float, at: Point, t: float) -> None:
    opacity = min(1, 3 * (1 - t))  # fades during the last third
    pen.image(outlined(glyph, pen.px(size), colour), at, round(255 * opacity))
