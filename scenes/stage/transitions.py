"""How one scene gives way to the next."""

import pygame
from pygame import Rect, Surface

from .canvas import Canvas

SECONDS = 0.34
SLATS = 9
STAGGER = 0.45  # the share of the time between the first slat's start and the last one's
EDGES_ACROSS, THINNEST_EDGE = 80, 4  # a slat's edge is an 80th of the width, or 4 pixels
FROST_PIXELS, FROST_RADIUS = 240, 2  # blurring a copy this small is quick
FROST_TINT = (96, 90, 120)


class Wipe:
    """The old picture is swept away in slats, each with a neon edge.

    It needs no copy of that picture, which simply stays in the window until it is painted over.
    """

    def __init__(self, size: tuple[int, int], colour: tuple[int, int, int]) -> None:
        self._size = width, height = size
        self._age = 0.0
        self._edge = Surface((max(THINNEST_EDGE, width // EDGES_ACROSS), height // SLATS + 1))
        self._edge.fill(colour)

    def advance(self, dt: float, size: tuple[int, int]) -> bool:
        """Let time pass. Return whether it is still going; a change of size ends it."""
        self._age += dt
        return self._age < SECONDS and size == self._size

    def draw(self, canvas: Canvas) -> None:
        """Draw the edges, and let the new picture show only where they have passed."""
        width, height = self._size
        canvas.offset, canvas.only_within = (0, 0), []
        for slat in range(SLATS):
            progress = (self._age / SECONDS - STAGGER * slat / (SLATS - 1)) / (1 - STAGGER)
            swept, top = round(width * max(0.0, progress)), height * slat // SLATS
            canvas.only_within.append(Rect(0, top, swept, height * (slat + 1) // SLATS - top))
            if progress < 1:
                canvas.put(self._edge, (swept - self._edge.width, top))


def frosted(picture: Surface) -> Surface:
    """A blurred and darkened copy, for an overlay to stand on."""
    small = pygame.transform.smoothscale_by(picture, FROST_PIXELS / max(picture.size))
    small = pygame.transform.box_blur(small, FROST_RADIUS)
    small.fill(FROST_TINT, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, picture.size)
