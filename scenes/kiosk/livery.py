"""The palette, the scenery and the card back that are made from a sponsor's colours.

The colours themselves are never adjusted. They go on buttons and in the corners, and everything
that text is written on, or with, is a shade or a tint of them.
"""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from math import cos, hypot, sin, tau

from pygame import Surface

from ..kit.art import CARD_SHAPE, CARD_UNITS
from ..kit.cache import cached
from ..kit.colours import BLACK, PAPER, WHITE, Rgb, mix
from ..kit.shapes import from_svg, hex_colour
from ..themes.palette import DIMMEST_TEXT, Palette, darkened, luminance, readable

PALE = 0.28  # the luminance above which a colour's shades look like mud, as yellow's do
DEEP = 0.06  # and that below which they would be lost in the dark
RAYS = 20


def palette_of(colours: tuple[Rgb, ...]) -> Palette:
    """Return a palette whose accent is exactly the first colour."""
    glow = colours[1] if len(colours) > 1 else mix(colours[0], WHITE, 0.93)
    safe = readable(Palette(_shade(colours, 0.1), _shade(colours, 0.36), glow=glow))
    return Palette(safe.panel, safe.line, colours[0], safe.glow)


@lru_cache(maxsize=1)
def scenery(colours: tuple[Rgb, ...], size: tuple[int, int]) -> Surface:
    """Return a dark stage with rays of light, and a sweep of the colours in two corners."""
    width, height = size
    unit = min(size) / (100 if width > height else 220)  # upright, headings reach the corners
    x, y, reach = width / 2, height * 0.45, hypot(width, height) / 2
    lit = hex_colour(darkened(_shade(colours, 0.24), under=DIMMEST_TEXT))
    dark = hex_colour(_shade(colours, 0.06))
    body = (
        f'<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{reach}">'
        f'<stop offset="0" stop-color="{lit}"/><stop offset="1" stop-color="{dark}"/>'
        f'</radialGradient><rect width="{width}" height="{height}" fill="url(#light)"/>'
    )
    for ray in range(RAYS):
        angles = (ray - 0.25) * tau / RAYS, (ray + 0.25) * tau / RAYS
        ends = " ".join(f"{x + 2 * reach * sin(a)},{y - 2 * reach * cos(a)}" for a in angles)
        body += f'<polygon points="{x},{y} {ends}" fill="{dark}" opacity="0.2"/>'
    sweep = _sweep(_trim(colours), 56, 50) + _sweep(colours[0], 50, 44)
    for place in (f"translate({width} 0) scale(-1 1)", f"translate(0 {height}) scale(1 -1)"):
        body += f'<g transform="{place} scale({unit})">{sweep}</g>'
    return from_svg(body, width, height).convert()


@cached
def card_back(colours: tuple[Rgb, ...], height: int) -> Surface:
    """Return a card's back in the first colour, with a pattern in the other."""
    fill, trim = hex_colour(colours[0]), hex_colour(_trim(colours))
    body = (
        f'<g transform="scale({height / CARD_UNITS[1]})" fill="none" stroke="{trim}">'
        f'<rect x="3" y="3" width="244" height="344" rx="19" fill="{fill}" '
        f'stroke="{hex_colour(PAPER)}" stroke-width="6"/>'
        '<rect x="22" y="22" width="206" height="306" rx="8" stroke-width="4"/>'
        '<circle cx="125" cy="175" r="72" stroke-width="8"/>'
        f'<circle cx="125" cy="175" r="46" fill="{trim}"/></g>'
    )
    return from_svg(body, round(height * CARD_SHAPE), height)


def _sweep(colour: Rgb, across: int, down: int) -> str:
    """Return a hollow curve round the top left corner, in hundredths of the short side."""
    curve = f"M0 0H{across}Q{across / 8} {down / 8} 0 {down}Z"
    return f'<path d="{curve}" fill="{hex_colour(colour)}"/>'


def _trim(colours: tuple[Rgb, ...]) -> Rgb:
    """Return the colour that edges the first: the second, or else a shade or a tint of it."""
    if len(colours) > 1:
        return colours[1]
    return mix(colours[0], WHITE if luminance(colours[0]) < DEEP else BLACK, 0.35)


def _shade(colours: tuple[Rgb, ...], lightness: float) -> Rgb:
    """Return the hue of the first colour that is not pale, or else charcoal, at this lightness."""
    deep = [colour for colour in colours if luminance(colour) <= PALE]
    hue, _, saturation = rgb_to_hls(*(part / 255 for part in deep[0])) if deep else (0.62, 0, 0.1)
    red, green, blue = hls_to_rgb(hue, lightness, min(saturation, 0.75))
    return round(255 * red), round(255 * green), round(255 * blue)
