"""The colours that a theme gives to plates and buttons, adjusted so that text stays readable.

Brightness here is relative luminance, from 0 to 1, and contrast is the ratio that WCAG 2 defines.
"""

import colorsys
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache

from pygame import Color

from .files import colour

Rgb = tuple[int, int, int]

CONTRAST = 4.5  # the least between any text and what it is written on
DIMMEST_TEXT: Rgb = (255, 112, 104)  # the darkest of the seats' colours, written on `panel`
LIGHT_TEXT: Rgb = (255, 255, 255)  # written on `line`, and on the scenery
DARK_TEXT: Rgb = (13, 8, 33)  # written on `accent` and `glow`
STEPS = 255  # between a colour and black or white


@dataclass(frozen=True)
class Palette:
    panel: Rgb = (26, 16, 64)  # the dark fill of plates and buttons
    line: Rgb = (84, 64, 160)  # their quiet outline
    accent: Rgb = (255, 61, 154)  # focus, and the main button
    glow: Rgb = (46, 230, 255)  # the second accent


COLOURS = tuple(field.name for field in fields(Palette))


def read_palette(properties: Mapping[str, str]) -> Palette:
    """Returns the colours among a map's properties, with defaults for the rest, made readable."""
    colours = {}
    for name, text in properties.items():
        red, green, blue, _ = colour(text, f"the map's property {name!r}")
        colours[name] = red, green, blue
    return readable(Palette(**colours))


def readable(palette: Palette) -> Palette:
    """Returns the palette with each colour darkened or lightened just enough. Hues are kept."""
    panel = darkened(palette.panel, under=DIMMEST_TEXT)
    behind = max(panel, DARK_TEXT, key=luminance)
    return Palette(
        panel=panel,
        line=darkened(palette.line, under=LIGHT_TEXT),
        accent=_lightened(palette.accent, over=behind),
        glow=_lightened(palette.glow, over=behind),
    )


def luminance(rgb: Rgb | Color) -> float:
    """Returns how bright a colour looks, from 0 for black to 1 for white."""
    return 0.2126 * _linear(rgb[0]) + 0.7152 * _linear(rgb[1]) + 0.0722 * _linear(rgb[2])


def contrast(light: Rgb, dark: Rgb) -> float:
    """Returns the contrast ratio, up to 21. It is under 1 if `light` is the darker colour."""
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


def darkened(fill: Rgb, under: Rgb) -> Rgb:
    """Returns the brightest shade of `fill` on which text in the colour `under` can be read."""
    shades = (_scaled(fill, step / STEPS) for step in range(STEPS, -1, -1))
    return next(shade for shade in shades if contrast(under, shade) >= CONTRAST)


def _lightened(ink: Rgb, over: Rgb) -> Rgb:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in ink))
    levels = (lightness + (1 - lightness) * step / STEPS for step in range(STEPS + 1))
    tints = (_scaled(colorsys.hls_to_rgb(hue, level, saturation), 255) for level in levels)
    return next(tint for tint in tints if contrast(tint, over) >= CONTRAST)


def _scaled(parts: tuple[float, float, float], factor: float) -> Rgb:
    red, green, blue = parts
    return round(red * factor), round(green * factor), round(blue * factor)


@cache
def _linear(level: int) -> float:
    """Undoes the gamma of sRGB, by the standard's formula."""
    part = level / 255
    return part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
