"""How the cast is inked and lit: a lamp at the top left, and a neon rim from the right."""

from typing import NamedTuple
from zlib import crc32

from ..geometry import crescent, ellipse, points_of
from ..shapes import star
from ..svg import INK, WHITE, gradient, inked, line, solid

OUTLINE = 2.3
SEAT = "$seat"  # the game puts the seat's colour here
SHADOW = "#2a0a5e"


class Tones(NamedTuple):
    """The colours of one material."""

    light: str
    base: str
    dark: str
    rim: str  # the neon light on its far edge


SNOW = Tones(WHITE, "#f4f1ff", "#b4abe6", "#bff6ff")
CREAM = Tones("#fffdf2", "#ffefcf", "#f0bd8c", WHITE)
BRASS = Tones("#fff6b8", "#ffd23e", "#ee8412", "#fff6b8")
CHERRY = Tones("#ff8f8a", "#ff3b5e", "#b00d4c", "#ffb3d9")
ROSE = Tones("#ffd0e2", "#ff8fb8", "#e04c92", "#ffe3f1")
STEEL = Tones("#f2f7ff", "#b4c2e0", "#6470ad", "#9ff3ff")
NAVY = Tones("#7d7bff", "#4a43d1", "#2a1f86", "#6fe6ff")
CLOTH = Tones(SEAT, SEAT, SEAT, WHITE)


class Part(NamedTuple):
    """A piece of SVG, and the box that holds all of it."""

    svg: str
    box: tuple[float, float, float, float]  # left, top, right, bottom


def blended(outline: str, tones: Tones) -> str:
    """A shape filled from light at its top to dark at its foot, with no line round it."""
    if tones.light == tones.dark:
        return solid(outline, tones.base)
    heights = [round(y, 1) for _, y in points_of(outline)]
    name = f"g{crc32(f'{outline}{tones}'.encode()):x}"
    stops = {0: tones.light, 0.3: tones.base, 0.6: tones.base, 1: tones.dark}
    return gradient(name, min(heights), max(heights), stops) + solid(outline, f"url(#{name})")


def moulded(outline: str, tones: Tones, *markings: str, depth: float = 7) -> str:
    """A rounded, inked solid. Markings go under its shadow, which reaches `depth` inwards."""
    if tones == CLOTH:
        shadow = solid(crescent(outline, 140, depth), SHADOW, 0.3)
    else:
        shadow = solid(crescent(outline, 125, depth), tones.dark, 0.6)
    edge = OUTLINE / 2
    return "".join(
        (
            blended(outline, tones),
            *markings,
            shadow,
            solid(crescent(outline, 100, edge + depth * 0.3), tones.rim, 0.9),
            solid(crescent(outline, -40, edge + depth * 0.28), WHITE, 0.45),
            line(outline, OUTLINE, INK),
        )
    )


def small(outline: str, tones: Tones, *markings: str) -> str:
    """A moulded ear, horn or shoe, with a shallow shadow to suit its size."""
    return moulded(outline, tones, *markings, depth=3.2)


def cord(spine: str, width: float, colour: str) -> str:
    """An inked line of even thickness: a leg, a rope or a thin tail."""
    return line(spine, width + 2 * OUTLINE * 0.85, INK) + line(spine, width, colour)


def gloss(stroke: str, width: float = 2.4) -> str:
    """The lamp's reflection on a shiny surface."""
    return line(stroke, width, WHITE, 0.85)


def bead(x: float, y: float, radius: float, tones: Tones) -> str:
    """A small shiny ball."""
    ball = ellipse(x, y, radius)
    glint = ellipse(x - radius * 0.3, y - radius * 0.35, radius * 0.26)
    return blended(ball, tones) + line(ball, OUTLINE * 0.75, INK) + solid(glint)


def twinkle(x: float, y: float, radius: float, colour: str = WHITE) -> str:
    """A four-pointed sparkle."""
    return solid(star(x, y, radius, radius * 0.28, tips=4), colour)


def patch(outline: str, colour: str) -> str:
    """A flat detail with a fine line round it."""
    return inked(outline, colour, OUTLINE * 0.65)
