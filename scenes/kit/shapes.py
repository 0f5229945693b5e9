"""Images of plates, pills, discs and glows. All lengths are in pixels.

The shapes are written as SVG, because SDL draws that with smooth edges.
"""

from io import BytesIO
from math import cos, pi, sin

import pygame
from pygame import Rect, Surface

from .cache import cached
from .colours import BLACK, WHITE, Rgb, mix

# A plate is lit from above. Each is a height (0 is the top), a colour to mix in, and how much.
_SHADING = ((0, WHITE, 0.16), (0.12, WHITE, 0.06), (0.6, WHITE, 0), (1, BLACK, 0.24))


@cached.cheap
def plate(
    width: int,
    height: int,
    cut: int,
    fill: Rgb,
    line: Rgb,
    stroke: int,
    opacity: float,
    flat: bool = False,
) -> Surface:
    """Return a panel with `cut` off two corners and a border `stroke` thick, shaded or `flat`."""
    width, height = max(width, 8), max(height, 8)
    cut = min(cut, height // 3, width // 3)
    end = min(cut + 2 * stroke + 2, (width - 1) // 2)  # wide enough to hold a corner
    narrow = _narrow_plate(2 * end + 1, height, cut, fill, line, stroke, opacity, flat)
    return stretched(narrow, width)


@cached
def _narrow_plate(
    width: int, height: int, cut: int, fill: Rgb, line: Rgb, stroke: int, opacity: float, flat: bool
) -> Surface:
    outline = " ".join(f"{x},{y}" for x, y in _corners(width, height, cut, stroke / 2))
    stops = "".join(
        f'<stop offset="{at}" stop-color="{hex_colour(fill if flat else mix(fill, tint, share))}" '
        f'stop-opacity="{opacity}"/>'
        for at, tint, share in _SHADING
    )
    downwards = f'gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}"'
    gradient = f'<linearGradient id="lit" {downwards}>{stops}</linearGradient>'
    border = f'stroke="{hex_colour(line)}" stroke-width="{stroke}" stroke-linejoin="round"'
    polygon = f'<polygon points="{outline}" fill="url(#lit)" {border}/>'
    return from_svg(gradient + polygon, width, height)


@cached.cheap
def pill(width: int, height: int, colour: Rgb) -> Surface:
    narrow = _narrow_pill(max(2, height), colour)
    return stretched(narrow, max(width, narrow.width))


@cached
def _narrow_pill(height: int, colour: Rgb) -> Surface:
    width = height + 3 - height % 2  # odd, so that there is a middle column to stretch
    fill = hex_colour(colour)
    rect = f'<rect width="{width}" height="{height}" rx="{height / 2}" fill="{fill}"/>'
    return from_svg(rect, width, height)


@cached
def disc(side: int, fill: Rgb, line: Rgb, stroke: int) -> Surface:
    """Return a filled circle with a border `stroke` thick."""
    side = max(side, 2 * stroke + 2)
    circle = f'cx="{side / 2}" cy="{side / 2}" r="{(side - stroke) / 2}"'
    colours = f'fill="{hex_colour(fill)}" stroke="{hex_colour(line)}" stroke-width="{stroke}"'
    return from_svg(f"<circle {circle} {colours}/>", side, side)


@cached
def glow(width: int, height: int, reach: int, colour: Rgb) -> Surface:
    """Return light that spills `reach` pixels around a box of this size."""
    blur = 3  # pixels; blurring is slow, so a small copy is blurred and then enlarged
    scale, margins = 2 * blur / reach, 4 * blur
    size = round(width * scale) + margins, round(height * scale) + margins
    small = Surface(size, pygame.SRCALPHA)
    small.fill((*colour, 0))
    box = small.get_rect().inflate(-margins, -margins)
    pygame.draw.rect(small, colour, box, border_radius=blur)
    small = pygame.transform.gaussian_blur(small, blur)
    return pygame.transform.smoothscale(small, (width + 2 * reach, height + 2 * reach))


def _corners(width: int, height: int, cut: float, margin: float) -> list[tuple[float, float]]:
    """List a plate's outline clockwise: two corners are cut deeply, and two only nicked."""
    left, top, right, bottom, nick = margin, margin, width - margin, height - margin, cut / 4
    return [
        (left + cut, top), (right - nick, top), (right, top + nick), (right, bottom - cut),
        (right - cut, bottom), (left + nick, bottom), (left, bottom - nick), (left, top + cut),
    ]  # fmt: skip


def star_corners(points: int, width: int, height: int, outer: float, inner: float) -> str:
    """Return an SVG polygon's corners. The tips reach `outer`, as a share of the box's size."""
    corners = []
    for index in range(2 * points):
        reach, angle = inner if index % 2 else outer, pi * index / points
        x, y = 0.5 + reach * sin(angle), 0.5 + reach * cos(angle)
        corners.append(f"{x * width:.1f},{y * height:.1f}")
    return " ".join(corners)


def stretched(narrow: Surface, width: int) -> Surface:
    """Widen an image by repeating its middle column, which is quicker than drawing it wide."""
    end, height = narrow.width // 2, narrow.height
    wide = pygame.transform.scale(narrow.subsurface(end, 0, 1, height), (width, height))
    for x, source in ((0, 0), (width - end, narrow.width - end)):
        # Clearing and then taking the maximum copies the pixels exactly, with no blending.
        wide.fill((0, 0, 0, 0), (x, 0, end, height))
        wide.blit(narrow, (x, 0), Rect(source, 0, end, height), pygame.BLEND_RGBA_MAX)
    return wide


def from_svg(body: str, width: int, height: int) -> Surface:
    """Rasterise SVG elements on a clear picture of this size."""
    width, height = max(1, width), max(1, height)
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return pygame.image.load(BytesIO(text.encode()), "shape.svg").convert_alpha()


def hex_colour(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
