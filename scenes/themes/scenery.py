"""A theme's scenery, scaled to cover a window, and kept moving by repainting small patches of it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from .images import canvas
from .stamps import Stamp, Tile
from .theme import Theme

PATCH = 64  # pixels of the map


class Patch(NamedTuple):
    """Layers are joined at the map's resolution and then scaled, a patch at a time, so tiles show no seams."""

    source: pygame.Rect  # on the map
    target: pygame.Rect  # in the window, perhaps partly outside it
    stamps: list[Stamp]


class Scenery:
    def __init__(self, theme: Theme, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size, 0, 32)
        self._canvas = canvas((PATCH + 1, PATCH + 1))
        self._background = (
            self._canvas.copy()
        )  # SDL copies rows of this odd length far faster than it fills them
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
        """Brings the animated tiles to that time, and returns the parts of `surface` that were repainted."""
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
        joined = self._canvas.subsurface((0, 0), source.size)
        joined.blit(self._background)
        for stamp in stamps:
            stamp.draw(self._showing[stamp.tile], joined, source)
        scaled = pygame.transform.smoothscale(joined, target.size)
        scaled.set_alpha(None)  # copy it: scaling leaves its alpha just short of opaque
        return self.surface.blit(scaled, target)


def _patches(theme: Theme, size: tuple[int, int]) -> Iterator[Patch]:
    scale = max(size[0] / theme.size[0], size[1] / theme.size[1])
    columns = list(_spans(theme.size[0], size[0], scale))
    rects = [stamp.rect for stamp in theme.stamps]
    for top, height, y, tall in _spans(theme.size[1], size[1], scale):
        row = [
            theme.stamps[index]
            for index in pygame.Rect(0, top, theme.size[0], height).collidelistall(rects)
        ]
        row_rects = [stamp.rect for stamp in row]
        for left, width, x, wide in columns:
            source = pygame.Rect(left, top, width, height)
            yield Patch(
                source,
                pygame.Rect(x, y, wide, tall),
                [row[i] for i in source.collidelistall(row_rects)],
            )


def _spans(length: int, window: int, scale: float) -> Iterator[tuple[int, int, int, int]]:
    """Along one axis, the start and length of each visible patch: on the map, then in the window."""
    origin = round((window - length * scale) / 2)
    for start in range(0, length, PATCH):
        end = min(start + PATCH, length)
        near, far = origin + round(start * scale), origin + round(end * scale)
        if end == length:
            far = max(far, window)
        if max(near, 0) < min(far, window):
            # Enlarging blends towards the next pixel, which belongs to the next patch.
            overlap = far - near > end - start and end < length
            first = min(start, length - 2)  # and it needs two pixels to blend between
            yield first, end - first + overlap, near, far - near
