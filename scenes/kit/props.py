"""Stage props, drawn at the size at which they are shown. All lengths are in pixels."""

from functools import lru_cache
from math import ceil, cos, sin, tau

import pygame
from pygame import Surface

from . import art
from .cache import cached
from .colours import BLACK, GOLD, INK, PAPER, WHITE, Rgb, mix
from .shapes import from_svg, hex_colour, star_corners, stretched

_INK = hex_colour(INK)
_FLAMES = (  # outlines in a box of 60 by 100, for three moments of a flicker
    "M30 100C4 100-3 74 8 54C11 62 15 64 17 63C12 38 24 14 37 2C34 26 47 34 48 52"
    "C51 50 53 46 53 42C66 70 58 100 30 100Z",
    "M30 100C4 100-4 72 6 44C9 54 13 57 16 56C18 36 28 28 22 8C40 18 48 38 46 60"
    "C50 60 53 56 55 52C64 76 56 100 30 100Z",
    "M30 100C3 100-2 76 5 58C9 64 12 65 15 64C10 44 26 34 31 16C36 30 46 40 44 54"
    "C50 50 52 44 50 34C66 62 60 100 30 100Z",
)
FLAME_FRAMES = len(_FLAMES)


@cached
def outlined(glyph: str, side: int, colour: Rgb) -> Surface:
    """Give a glyph a dark edge, so that it shows on white cards as well as on a dark backdrop."""
    edge, dark = max(1, side // 20), art.glyph(glyph, side, INK)
    image = Surface((side + 2 * edge, side + 2 * edge), pygame.SRCALPHA)
    image.blits([(dark, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    image.blit(art.glyph(glyph, side, colour), (edge, edge))
    return image


@cached
def starburst(width: int, height: int, colour: Rgb, spikiness: float) -> Surface:
    """Return a comic-book burst with a dark middle. `spikiness` is the depth of its teeth."""
    corners = star_corners(16, width, height, 0.47, 0.47 * (1 - spikiness))
    edge, middle = height / 34, 0.47 * (1 - spikiness) - 0.035
    return from_svg(
        _shading("lit", mix(colour, WHITE, 0.45), colour, 0, height)
        + _shading("deep", INK, mix(INK, colour, 0.4), 0, height)
        + f'<polygon points="{corners}" fill="url(#lit)" stroke="{_INK}" '
        f'stroke-width="{edge}" stroke-linejoin="round"/>'
        f'<ellipse cx="{width / 2}" cy="{height / 2}" rx="{width * middle}" '
        f'ry="{height * middle}" fill="url(#deep)"/>',
        width,
        height,
    )


@cached
def flame(height: int, colour: Rgb, frame: int) -> Surface:
    outline, core = _FLAMES[frame], hex_colour(mix(colour, (255, 244, 170), 0.75))
    return from_svg(
        f'<g transform="scale({height / 100})">'
        + _shading("fire", colour, mix(colour, GOLD, 0.5), 0, 100)
        + f'<path d="{outline}" fill="url(#fire)"/>'
        f'<path d="{outline}" fill="{core}" transform="translate(13 40) scale(.58)"/></g>',
        max(2, height * 3 // 5),
        height,
    )


@cached.cheap
def stack(width: int, cards: int, thickness: float, colour: Rgb) -> Surface:
    """Return a pile of cards seen from the side, each a little askew."""
    card, slack = _flat_card(width * 9 // 10, colour, 2 * ceil(thickness / 2)), width // 10
    rise = round((cards - 1) * thickness)
    image = Surface((width, card.height + rise), pygame.SRCALPHA)
    askew = ((slack * (0.5 + 0.5 * sin(n * n)), rise - round(n * thickness)) for n in range(cards))
    image.blits([(card, corner) for corner in askew])
    return image


@cached
def _flat_card(width: int, colour: Rgb, thickness: int) -> Surface:
    depth, lean, line = width * 0.34, width * 0.14, max(0.7, thickness / 6)
    left, right, foot = line, width - line, depth + thickness
    face = f"{left + lean},{line} {right - lean},{line} {right},{depth} {left},{depth}"
    x, y, gem = width / 2, depth / 2, width / 6
    pip = f"{x - gem},{y} {x},{y - gem / 1.8} {x + gem},{y} {x},{y + gem / 1.8}"
    edge = f'stroke="{_INK}" stroke-width="{line}" stroke-linejoin="round"'
    return from_svg(
        f'<rect x="{left}" y="{depth}" width="{right - left}" height="{thickness}" '
        f'fill="{hex_colour(mix(PAPER, colour, 0.18))}" {edge}/>'
        f'<polygon points="{face}" fill="{hex_colour(colour)}" {edge}/>'
        f'<polygon points="{pip}" fill="{hex_colour(mix(colour, INK, 0.7))}"/>',
        max(2, width),
        round(foot + line),
    )


@cached.cheap
def ribbon(width: int, height: int, colour: Rgb) -> Surface:
    short = _short_ribbon(height, colour)
    return stretched(short, max(width, short.width))


@cached
def _short_ribbon(height: int, colour: Rgb) -> Surface:
    width, edge, slant = height * 8 // 5, height / 14, height / 4
    right, foot = width - edge, height - edge
    points = f"{edge + slant},{edge} {right},{edge} {right - slant},{foot} {edge},{foot}"
    return from_svg(
        _shading("band", colour, mix(colour, BLACK, 0.45), 0, height)
        + f'<g stroke-linejoin="round"><polygon points="{points}" stroke="{_INK}" '
        f'stroke-width="{2 * edge}"/><polygon points="{points}" fill="url(#band)" '
        f'stroke="{hex_colour(mix(colour, WHITE, 0.75))}" stroke-width="{edge / 2}"/></g>',
        width,
        height,
    )


@cached
def empty_slot(width: int, height: int, colour: Rgb) -> Surface:
    """Return the dashed outline of a card that is still to come."""
    line, corner = max(1.5, height / 70), height / 18
    # Each dash is a line of its own: SDL draws SVG's `stroke-dasharray` differently every time.
    dash, strokes = line * 4, []
    for x in _dash_starts(width, dash, margin=line + corner):
        strokes += [f"M{x} {line}h{dash}", f"M{x} {height - line}h{dash}"]
    for y in _dash_starts(height, dash, margin=line + corner):
        strokes += [f"M{line} {y}v{dash}", f"M{width - line} {y}v{dash}"]
    return from_svg(
        f'<rect x="{line}" y="{line}" width="{width - 2 * line}" height="{height - 2 * line}" '
        f'rx="{corner}" fill="{hex_colour(mix(INK, colour, 0.16))}"/>'
        f'<path d="{"".join(strokes)}" fill="none" stroke="{hex_colour(colour)}" '
        f'stroke-width="{line}" stroke-linecap="round"/>',
        width,
        height,
    )


def _dash_starts(length: int, dash: float, margin: float) -> list[float]:
    """Spread dashes evenly along a side, from one margin to the other."""
    span = length - 2 * margin - dash
    gaps = max(1, round(span / (dash * 7 / 4)))  # a gap is about three quarters of a dash
    return [margin + span * index / gaps for index in range(gaps + 1)]


@lru_cache(maxsize=1)  # it is quick to make, and so large that it would crowd the usual cache
def halo(side: int, colour: Rgb) -> Surface:
    """Return a round pool of light with rays, for a character to stand in front of."""
    image = _white_halo(side).copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


@cached
def _white_halo(side: int) -> Surface:
    small = 120  # light is soft, so it is drawn small and enlarged
    half, tint = small / 2, hex_colour(WHITE)
    rays = "".join(
        f"M{half} {half}L{half + half * cos(a)} {half + half * sin(a)}"
        f"L{half + half * cos(a + tau / 24)} {half + half * sin(a + tau / 24)}Z"
        for a in (tau * index / 12 for index in range(12))
    )
    image = from_svg(
        f'<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="{half}" cy="{half}" '
        f'r="{half * 0.97}"><stop offset="0.3" stop-color="{tint}" stop-opacity="0.55"/>'
        f'<stop offset="1" stop-color="{tint}" stop-opacity="0"/></radialGradient>'
        f'<circle cx="{half}" cy="{half}" r="{half}" fill="url(#fade)"/>'
        f'<path d="{rays}" fill="url(#fade)"/>',
        small,
        small,
    )
    return pygame.transform.smoothscale(image, (side, side))


@cached
def dashes(width: int, thickness: int, colour: Rgb) -> Surface:
    image = Surface((width, thickness), pygame.SRCALPHA)
    for x in range(0, width, thickness * 5):
        image.fill(colour, (x, 0, thickness * 3, thickness))
    return image


@cached.cheap
def speech_bubble(width: int, height: int, tail_x: int, colour: Rgb) -> Surface:
    """Return a bubble whose tail hangs below it, `tail_x` from its left edge."""
    edge, tail = height / 12, height * 0.4
    left, right, foot, r = edge, width - edge, height - edge, height * 0.36
    x = min(max(tail_x, left + r + tail / 2), right - r - tail / 2)
    turn = f"A{r} {r} 0 0 1"
    path = (
        f"M{left + r} {edge}H{right - r}{turn} {right} {edge + r}V{foot - r}{turn} {right - r} "
        f"{foot}H{x + tail / 2}L{x} {foot + tail}L{x - tail / 2} {foot}H{left + r}{turn} {left} "
        f"{foot - r}V{edge + r}{turn} {left + r} {edge}Z"
    )
    return from_svg(
        f'<path d="{path}" fill="{hex_colour(mix(PAPER, colour, 0.2))}" stroke="{_INK}" '
        f'stroke-width="{edge}" stroke-linejoin="round"/>',
        width,
        round(height + tail),
    )


def _shading(name: str, top: Rgb, bottom: Rgb, y1: float, y2: float) -> str:
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{y1}" '
        f'y2="{y2}"><stop offset="0" stop-color="{hex_colour(top)}"/>'
        f'<stop offset="1" stop-color="{hex_colour(bottom)}"/></linearGradient>'
    )
