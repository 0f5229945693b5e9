"""A theme's scenery, scaled to cover a window.

The map is cut into square patches. The layers of a patch are joined at the map's resolution and
then scaled, so tiles show no seams, and an animated tile repaints only the patches that it touches.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from .images import blank_surface
from .theme import Theme
from .tiles import Stamp, Tile

PATCH = 64  # the side of a patch, in the map's pixels


class Patch(NamedTuple):
    """A square of the map, with everything that is drawn in it."""

    source: pygame.Rect  # on the map
    target: pygame.Rect  # in the window, perhaps partly outside it
    stamps: list[Stamp]


class Scenery:
    """The picture behind the table and the menus. `surface` holds it, at the window's size."""

    def __init__(self, theme: Theme, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size, 0, 32)
        self._scratch = blank_surface((PATCH + 1, PATCH + 1))
        # SDL copies rows of this odd length far faster than it fills them.
        self._background = self._scratch.copy()
        self._background.fill(theme.background)
        self._background.set_alpha(None)
        self._showing = {tile: tile.frame_at(0) for tile in {stamp.tile for stamp in theme.stamps}}
        self._animated: dict[Tile, list[Patch]] = defaultdict(list)
        for patch in _patches(theme, size):
            self._paint(patch)
            for stamp in patch.stamps:
                if len(stamp.tile.frames) > 1:
                    self._animated[stamp.tile].append(patch)

    def advance(self, seconds: float) -> list[pygame.Rect]:
        """Brings the animated tiles to that time. Returns the parts of `surface` that changed."""
        milliseconds = max(0, round(seconds * 1000))
        stale: dict[tuple[int, int], Patch] = {}
        for tile, patches in self._animated.items():
            frame = tile.frame_at(milliseconds)
            if frame is not self._showing[tile]:
                self._showing[tile] = frame
                stale |= {patch.target.topleft: patch for patch in patches}
        return [self._paint(patch) for patch in stale.values()]

    def _paint(self, patch: Patch) -> pygame.Rect:
        source, target, stamps = patch
        joined = self._scratch.subsurface((0, 0), source.size)
        joined.blit(self._background)
        for stamp in stamps:
            stamp.draw(self._showing[stamp.tile], joined, source)
        scaled = pygame.transform.smoothscale(joined, target.size)
        scaled.set_alpha(None)  # copy it: scaling leaves its alpha just short of opaque
        return self.surface.blit(scaled, target)


def _patches(theme: Theme, size: tuple[int, int]) -> Iterator[Patch]:
    (map_width, map_height), (window_width, window_height) = theme.size, size
    scale = max(window_width / map_width, window_height / map_height)
    columns = list(_spans(map_width, window_width, scale))
    rects = [stamp.rect for stamp in theme.stamps]
    for top, height, window_top, scaled_height in _spans(map_height, window_height, scale):
        strip = pygame.Rect(0, top, map_width, height)
        in_strip = [theme.stamps[index] for index in strip.collidelistall(rects)]
        strip_rects = [stamp.rect for stamp in in_strip]
        for left, width, window_left, scaled_width in columns:
            source = pygame.Rect(left, top, width, height)
            target = pygame.Rect(window_left, window_top, scaled_width, scaled_height)
            stamps = [in_strip[index] for index in source.collidelistall(strip_rects)]
            yield Patch(source, target, stamps)


def _spans(length: int, window: int, scale: float) -> Iterator[tuple[int, int, int, int]]:
    """Yields each visible patch's start and length along one axis: on the map, then on screen."""
    origin = round((window - length * scale) / 2)
    for start in range(0, length, PATCH):
        end = min(start + PATCH, length)
        near, far = origin + round(start * scale), origin + round(end * scale)
        if end == length:
            far = max(far, window)
        if max(near, 0) < min(far, window):
            enlarged = far - near > end - start
            if enlarged and end < length:
                end += 1  # enlarging blends towards the first pixel of the next patch
            first = min(start, length - 2)  # scaling needs two pixels to blend between
            yield first, end - first, near, far - near
