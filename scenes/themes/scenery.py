"""A theme's scenery, scaled to cover a window.

The map is cut into patches. The layers of a patch are joined at the map's resolution and
then scaled, so tiles show no seams, and an animated tile repaints only the patches that it touches.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from math import ceil
from typing import NamedTuple

import pygame

from .images import blank_surface
from .palette import LIGHT_TEXT, Rgb, darkened, luminance
from .theme import Theme
from .tiles import Stamp, Tile

PATCH = 64  # the side of the smallest patch, in the map's pixels
MOST_JOINED = 8  # squares in a row with nothing animated, which are quicker to paint as one patch
MIDDLE = 0.8  # the share of the window's width and height in which text stands on the scenery
READABLE_SHARE = 0.95  # of the middle; the rest may stay bright, such as stars or a small logo
SAMPLES = 1000
GREYISH = 30  # the most by which the red, green and blue of a white or a grey differ
LARGEST_LOGO = 0.15  # of the map's area; anything larger is dimmed like the rest

Place = tuple[pygame.Rect, pygame.Rect]  # on the map, and in the window


class Patch(NamedTuple):
    """A square of the map or a row of them, with everything that is drawn in it."""

    source: pygame.Rect  # on the map
    target: pygame.Rect  # in the window, perhaps partly outside it
    stamps: list[Stamp]


class Scenery:
    """The picture behind the table and the menus. `surface` holds it, at the window's size.

    With `calm`, a bright or busy map is dimmed until white text and cards stand out from it,
    except for its logo. A dark map is left as it is.
    Without `calm`, every map looks as it does in Tiled.
    """

    def __init__(self, theme: Theme, size: tuple[int, int], *, calm: bool = False) -> None:
        self._dimming: Rgb | None = None  # what every pixel is multiplied by
        self._logos: list[pygame.Rect] = []  # the parts of the window that are not dimmed
        # From rows of an even length, SDL copies in a way that bypasses the processor's cache.
        self.surface = pygame.Surface((size[0] | 1, size[1]), 0, 32).subsurface((0, 0), size)
        self._scratch = blank_surface((PATCH * MOST_JOINED + 1, PATCH + 1))
        # SDL copies rows of this odd length far faster than it fills them.
        self._background = self._scratch.copy()
        self._background.fill(theme.background)
        self._background.set_alpha(None)
        self._showing = {tile: tile.frame_at(0) for tile in {stamp.tile for stamp in theme.stamps}}
        self._ends: dict[Tile, float] = {}  # when the frame that each animated tile shows will end
        self._milliseconds = 0
        self._animated: dict[Tile, list[Patch]] = defaultdict(list)
        for patch in _patches(theme, size):
            self._paint(patch)
            for stamp in patch.stamps:
                if len(stamp.tile.frames) > 1:
                    self._animated[stamp.tile].append(patch)
        if calm:
            self._dimming = _dimming_for(self.surface, theme.palette.line)
            self._logos = _logo_areas(theme, size)
            self._dim(self.surface.get_rect())

    def advance(self, seconds: float) -> list[pygame.Rect]:
        """Brings the animated tiles to that time. Returns the parts of `surface` that changed."""
        milliseconds = max(0, round(seconds * 1000))
        stale: dict[tuple[int, int], Patch] = {}
        if milliseconds < self._milliseconds:
            self._ends.clear()
        self._milliseconds = milliseconds
        for tile, patches in self._animated.items():
            if milliseconds < self._ends.get(tile, 0):
                continue
            self._ends[tile] = tile.next_change(milliseconds)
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
        painted = self.surface.blit(scaled, target)
        self._dim(painted)
        return painted

    def _dim(self, area: pygame.Rect) -> None:
        if not self._dimming:
            return
        parts = [logo.clip(area) for logo in self._logos if logo.colliderect(area)]
        undimmed = [(self.surface.subsurface(part).copy(), part) for part in parts]
        self.surface.fill(self._dimming, area, pygame.BLEND_RGB_MULT)
        self.surface.blits(undimmed)


def _logo_areas(theme: Theme, size: tuple[int, int]) -> list[pygame.Rect]:
    """Returns where the map's logos are in the window. Each keeps the ground that it was put on."""
    (map_width, map_height), (width, height) = theme.size, size
    logos = [stamp.rect for stamp in theme.stamps if stamp.is_logo]
    if sum(logo.w * logo.h for logo in logos) > LARGEST_LOGO * map_width * map_height:
        return []
    scale = max(width / map_width, height / map_height)
    origin = pygame.Vector2(width - map_width * scale, height - map_height * scale) / 2
    areas = []
    for logo in logos:
        left, top = origin + pygame.Vector2(logo.topleft) * scale
        areas.append(
            pygame.Rect(round(left), round(top), ceil(logo.w * scale), ceil(logo.h * scale))
        )
    return areas


def _dimming_for(picture: pygame.Surface, brand: Rgb) -> Rgb | None:
    """Returns the colour that dims the picture enough for white text, or None if none is needed.

    That is a grey, except for a white picture, which looks better in the dark `brand` colour.
    It judges by single pixels, not by an average, so a busy pattern counts by its bright parts.
    """
    middle = picture.get_rect().scale_by(MIDDLE)
    if not middle:
        return None
    scatter = random.Random(0)  # a regular grid of samples could fall in step with the tiles
    xs = scatter.choices(range(middle.left, middle.right), k=SAMPLES)
    ys = scatter.choices(range(middle.top, middle.bottom), k=SAMPLES)
    samples = sorted((picture.get_at(place) for place in zip(xs, ys, strict=True)), key=luminance)
    red, green, blue, _ = samples[round(SAMPLES * READABLE_SHARE)]
    bright = red, green, blue
    dimmed = darkened(bright, under=LIGHT_TEXT)
    if dimmed == bright:
        return None
    if max(bright) - min(bright) <= GREYISH:
        return brand
    level = 255 * max(dimmed) // max(bright)
    return level, level, level


def _patches(theme: Theme, size: tuple[int, int]) -> Iterator[Patch]:
    (map_width, map_height), (window_width, window_height) = theme.size, size
    scale = max(window_width / map_width, window_height / map_height)
    columns = list(_spans(map_width, window_width, scale))
    rects = [stamp.rect for stamp in theme.stamps]
    for top, height, window_top, scaled_height in _spans(map_height, window_height, scale):
        strip = pygame.Rect(0, top, map_width, height)
        in_strip = [theme.stamps[index] for index in strip.collidelistall(rects)]
        strip_rects = [stamp.rect for stamp in in_strip]
        animated = [stamp.rect for stamp in in_strip if len(stamp.tile.frames) > 1]
        squares = [
            (pygame.Rect(left, top, width, height), pygame.Rect(x, window_top, w, scaled_height))
            for left, width, x, w in columns
        ]
        for source, target in _joined(squares, animated):
            stamps = [in_strip[index] for index in source.collidelistall(strip_rects)]
            yield Patch(source, target, stamps)


def _joined(squares: list[Place], animated: list[pygame.Rect]) -> Iterator[Place]:
    """Joins those neighbours in a row that touch nothing animated."""
    for is_still, group in groupby(squares, lambda square: square[0].collidelist(animated) < 0):
        alike, most = list(group), MOST_JOINED if is_still else 1
        for start in range(0, len(alike), most):
            sources, targets = zip(*alike[start : start + most], strict=True)
            yield sources[0].unionall(sources), targets[0].unionall(targets)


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
