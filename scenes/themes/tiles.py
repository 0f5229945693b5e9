"""What scenery is made of: tiles, and stamps that put them on the map."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import pygame
import pytmx

UNTINTED = pygame.Color("white")
UNFLIPPED = pytmx.TileFlags(False, False, False)


class Tile:
    """One picture, or the frames of an animation with their durations in milliseconds."""

    def __init__(
        self,
        frames: Sequence[pygame.Surface],
        durations: Sequence[int] = (0,),
        premultiplied: bool = False,  # whether the frames' colours are multiplied by their alpha
    ) -> None:
        self.frames, self.durations = frames, durations
        self.blend = pygame.BLEND_PREMULTIPLIED if premultiplied else 0
        self.size = max(frame.width for frame in frames), max(frame.height for frame in frames)
        # As in Tiled, an animation stops at a frame that lasts no time.
        self._loops = 0 not in durations
        if not self._loops:
            durations = durations[: durations.index(0)]
        self._ends = list(accumulate(durations))

    def frame_at(self, milliseconds: int) -> pygame.Surface:
        if self._loops:
            milliseconds %= self._ends[-1]
        return self.frames[bisect_right(self._ends, milliseconds)]

    def next_change(self, milliseconds: int) -> float:
        """Returns when the frame of that time ends. The last of a stopped animation never does."""
        into = milliseconds % self._ends[-1] if self._loops else milliseconds
        index = bisect_right(self._ends, into)
        return milliseconds + self._ends[index] - into if index < len(self._ends) else math.inf


class Stamp(NamedTuple):
    """One tile at one place on the map. Many stamps share a tile, and with it the pixels."""

    rect: pygame.Rect  # in the map's pixels; a smaller frame stands in its bottom left corner
    tile: Tile
    flips: pytmx.TileFlags
    tint: pygame.Color | None  # its alpha is the layer's opacity
    is_logo: bool = False  # by its layer's name; it keeps its colours when the map is dimmed

    def draw(self, frame: pygame.Surface, target: pygame.Surface, view: pygame.Rect) -> None:
        """Draws a frame of the tile on `target`, which shows the part `view` of the map."""
        rect, tile, flips, tint, _ = self
        width, height = frame.size
        if flips.flipped_diagonally:
            width, height = height, width
        x, y = rect.left - view.left, rect.bottom - height - view.top
        if tint or any(flips):
            # Flipping and tinting only the part in view is quick, so no copies need to be kept.
            part = pygame.Rect(0, 0, width, height).clip(-x, -y, *view.size)
            if not part:
                return
            if part.size != (width, height):
                frame = frame.subsurface(_before_flips(part, width, height, flips))
            frame = flipped(frame, flips)
            if tint:
                apply_tint(frame, tint)
            x, y = x + part.left, y + part.top
        target.blit(frame, (x, y), None, tile.blend)


def nearest_pixel(position: float) -> int:
    """Rounds as Tiled does. Python's `round` would send some halves down."""
    return math.floor(position + 0.5)


def flipped(picture: pygame.Surface, flips: pytmx.TileFlags) -> pygame.Surface:
    across, down, diagonal = flips
    if diagonal:  # the same as a quarter turn and a flip
        picture, down = pygame.transform.rotate(picture, 90), not down
    return pygame.transform.flip(picture, across, down)


def apply_tint(picture: pygame.Surface, tint: pygame.Color) -> None:
    """Multiplies the picture's colours and alpha by the tint's, in place."""
    if tint.rgb != UNTINTED.rgb:
        # Tiled tints a half-clear pixel as though it lay on white, and then restores its alpha.
        on_white = picture.copy()
        on_white.fill(UNTINTED)
        on_white.blit(picture)
        picture.fill(UNTINTED, special_flags=pygame.BLEND_RGB_MAX)
        picture.blit(on_white, special_flags=pygame.BLEND_RGB_MULT)
    picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)


def _before_flips(
    part: pygame.Rect, width: int, height: int, flips: pytmx.TileFlags
) -> pygame.Rect:
    """Returns where a part of a flipped picture of this size lies in the original."""
    left = width - part.right if flips.flipped_horizontally else part.left
    top = height - part.bottom if flips.flipped_vertically else part.top
    if flips.flipped_diagonally:
        return pygame.Rect(top, left, part.height, part.width)
    return pygame.Rect(left, top, part.width, part.height)
