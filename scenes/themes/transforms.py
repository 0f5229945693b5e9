"""Stretches and rotates tiles as Tiled does, once, while a theme loads."""

import math
from typing import NamedTuple

import pygame
import pytmx
from pygame import FRect, Rect, Surface, Vector2

from .images import blank_surface
from .limits import DIFFERENT_TILES, MAX_SIDE, OBJECT_PIXELS, Budget, ThemeError
from .tiles import UNFLIPPED, Stamp, Tile, apply_tint, flipped, nearest_pixel

CLEAR_BORDER = 2  # pixels around a picture, so that rotating it leaves smooth edges


class Placement(NamedTuple):
    """Where a picture goes: it fills `box`, and is then turned about `pivot`."""

    box: FRect
    pivot: Vector2
    rotation: float = 0  # degrees clockwise

    def turned(self, point: tuple[float, float] | Vector2) -> Vector2:
        return self.pivot + (point - self.pivot).rotate(self.rotation)

    def touches(self, area: Rect) -> bool:
        reach = Vector2(self.box.size).length()
        around = FRect(0, 0, reach, reach).move_to(center=self.turned(self.box.center))
        return around.colliderect(area)


class Transforms:
    """Makes stamps of any size and angle. Those that look alike share their pixels."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._made: dict[tuple[object, ...], Tile] = {}

    def stamp(
        self, tile: Tile, flips: pytmx.TileFlags, tint: pygame.Color | None, place: Placement
    ) -> Stamp:
        box, rotation = place.box, place.rotation % 360
        left, top = nearest_pixel(box.left), nearest_pixel(box.top)
        width = max(1, nearest_pixel(box.right) - left)
        height = max(1, nearest_pixel(box.bottom) - top)
        if not rotation and not flips.flipped_diagonally and (width, height) == tile.size:
            return Stamp(Rect(left, top, width, height), tile, flips, tint)
        key = tile, flips, str(tint), width, height, rotation
        if key not in self._made:
            self._count(width, height, rotation, len(set(tile.frames)))
            changed = {
                frame: _rotated(_stretched(_coloured(frame, flips, tint), width, height), rotation)
                for frame in set(tile.frames)
            }
            frames = [changed[frame] for frame in tile.frames]
            self._made[key] = Tile(frames, tile.durations, premultiplied=True)
        made = self._made[key]
        # rotozoom turns a picture about the middle of a pixel, half a pixel from its true centre.
        off_centre = Vector2(0.5, 0.5) if rotation % 90 else Vector2()
        x, y = place.turned(box.center + off_centre) - off_centre - Vector2(made.size) / 2
        return Stamp(Rect((nearest_pixel(x), nearest_pixel(y)), made.size), made, UNFLIPPED, None)

    def _count(self, width: int, height: int, rotation: float, frames: int) -> None:
        if max(width, height) > MAX_SIDE:
            raise ThemeError(
                f"an object is over {MAX_SIDE} pixels long. In Tiled, make it smaller."
            )
        sine, cosine = abs(math.sin(math.radians(rotation))), abs(math.cos(math.radians(rotation)))
        area = (width * cosine + height * sine) * (width * sine + height * cosine)
        self._budget.spend(OBJECT_PIXELS, round(area) * frames)
        self._budget.spend(DIFFERENT_TILES, frames)


def _coloured(frame: Surface, flips: pytmx.TileFlags, tint: pygame.Color | None) -> Surface:
    picture = flipped(frame, flips)
    if tint:
        apply_tint(picture, tint)
    return picture.premul_alpha()  # or the colour of clear pixels would bleed in when scaling


def _stretched(picture: Surface, width: int, height: int) -> Surface:
    if width < picture.width or height < picture.height:
        smaller = min(width, picture.width), min(height, picture.height)
        picture = pygame.transform.smoothscale(picture, smaller)
    if width > picture.width:
        picture = _widened(picture, width)
    if height > picture.height:
        on_its_side = pygame.transform.rotate(picture, 90)
        picture = pygame.transform.rotate(_widened(on_its_side, height), -90)
    return picture


def _widened(picture: Surface, width: int) -> Surface:
    """Enlarges as Tiled does, by blending between the centres of pixels.

    smoothscale alone would shift the picture and lose its last column. So the edge columns are
    repeated, and the result is made twice too wide, which lets it be cut to half a pixel.
    """
    scale, height = width / picture.width, picture.height
    padded = blank_surface((picture.width + 2, height))
    last_column = picture.subsurface(picture.width - 1, 0, 1, height)
    for part, x in ((picture, 0), (picture, 1), (last_column, picture.width + 1)):
        padded.fill((0, 0, 0, 0), (x, 0, part.width, height))
        padded.blit(part, (x, 0), special_flags=pygame.BLEND_RGBA_ADD)
    doubled = pygame.transform.smoothscale(padded, (round(2 * (width + scale)), height))
    wanted = doubled.subsurface(round(scale), 0, 2 * width, height)
    return pygame.transform.scale(wanted, (width, height))


def _rotated(picture: Surface, clockwise: float) -> Surface:
    if not clockwise:
        return picture
    if clockwise % 90 == 0:
        return pygame.transform.rotate(picture, -clockwise)
    padded = blank_surface((picture.width + 2 * CLEAR_BORDER, picture.height + 2 * CLEAR_BORDER))
    padded.blit(picture, (CLEAR_BORDER, CLEAR_BORDER), special_flags=pygame.BLEND_RGBA_ADD)
    return pygame.transform.rotozoom(padded, -clockwise, 1)
