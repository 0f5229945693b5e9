"""Plates, glows and bars: the cabinet's own shapes."""

from io import BytesIO

import pygame
from pygame import Rect, Surface

from .cache import cached
from .colours import BLACK, WHITE, Rgb, mix


def from_svg(body: str, width: int, height: int) -> Surface:
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return pygame.image.load(BytesIO(text.encode()), "shape.svg").convert_alpha()


def paint(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


@cached
def plate(
    width: int, height: int, cut: int, fill: Rgb, line: Rgb, stroke: int, opacity: float
) -> Surface:
    """Two corners cut off, lit from above."""
    width, height = max(width, 8), max(height, 8)
    cut = min(cut, height // 3, width // 3)
    cap = min(cut + 2 * stroke + 2, (width - 1) // 2)
    return _stretched(_narrow_plate(2 * cap + 1, height, cut, fill, line, stroke, opacity), width)


@cached
def _narrow_plate(
    width: int, height: int, cut: int, fill: Rgb, line: Rgb, stroke: int, opacity: float
) -> Surface:
    outline = " ".join(f"{x},{y}" for x, y in _corners(width, height, cut, stroke / 2))
    shades = (
        (0, mix(fill, WHITE, 0.16)),
        (0.12, mix(fill, WHITE, 0.06)),
        (0.6, fill),
        (1, mix(fill, BLACK, 0.24)),
    )
    stops = "".join(
        f'<stop offset="{at}" stop-color="{paint(colour)}" stop-opacity="{opacity}"/>'
        for at, colour in shades
    )
    return from_svg(
        f'<linearGradient id="lit" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">{stops}'
        f'</linearGradient><polygon points="{outline}" fill="url(#lit)" '
        f'stroke="{paint(line)}" stroke-width="{stroke}" stroke-linejoin="round"/>',
        width,
        height,
    )


@cached
def pill(width: int, height: int, colour: Rgb) -> Surface:
    narrow = _narrow_pill(max(2, height), colour)
    return _stretched(narrow, max(width, narrow.width))


@cached
def _narrow_pill(height: int, colour: Rgb) -> Surface:
    width = height + 3 - height % 2
    return from_svg(
        f'<rect width="{width}" height="{height}" rx="{height / 2}" fill="{paint(colour)}"/>',
        width,
        height,
    )


@cached
def disc(side: int, fill: Rgb, line: Rgb, stroke: int) -> Surface:
    side = max(side, 2 * stroke + 2)
    circle = f'cx="{side / 2}" cy="{side / 2}" r="{(side - stroke) / 2}"'
    return from_svg(
        f'<circle {circle} fill="{paint(fill)}" stroke="{paint(line)}" stroke-width="{stroke}"/>',
        side,
        side,
    )


@cached
def glow(width: int, height: int, reach: int, colour: Rgb) -> Surface:
    """Light spilling `reach` pixels around a box of this size. Blurred small, then enlarged."""
    blur = 3
    scale = 2 * blur / reach
    small = Surface(
        (round(width * scale) + 4 * blur, round(height * scale) + 4 * blur), pygame.SRCALPHA
    )
    small.fill((*colour, 0))
    pygame.draw.rect(
        small, colour, small.get_rect().inflate(-4 * blur, -4 * blur), border_radius=blur
    )
    small = pygame.transform.gaussian_blur(small, blur)
    return pygame.transform.smoothscale(small, (width + 2 * reach, height + 2 * reach))


def _corners(width: int, height: int, cut: float, margin: float) -> list[tuple[float, float]]:
    left, top, right, bottom, nick = margin, margin, width - margin, height - margin, cut / 4
    return [
        (left + cut, top), (right - nick, top), (right, top + nick), (right, bottom - cut),
        (right - cut, bottom), (left + nick, bottom), (left, bottom - nick), (left, top + cut),
    ]  # fmt: skip


def _stretched(narrow: Surface, width: int) -> Surface:
    """Widen by repeating the middle column: much cheaper than rasterising the whole shape."""
    cap, height = narrow.width // 2, narrow.height
    wide = pygame.transform.scale(narrow.subsurface(cap, 0, 1, height), (width, height))
    for x, source in ((0, 0), (width - cap, narrow.width - cap)):
        wide.fill((0, 0, 0, 0), (x, 0, cap, height))
        wide.blit(narrow, (x, 0), Rect(source, 0, cap, height), pygame.BLEND_RGBA_MAX)
    return wide
