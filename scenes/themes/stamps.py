"""The scenery as a flat list of stamps: one for each tile or image laid on the map, bottom layer first."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import pygame
import pytmx

from .files import about
from .limits import CELLS, PAINT, Budget, ThemeError

UNTINTED = pygame.Color("white")
UNFLIPPED = pytmx.TileFlags(False, False, False)


class Tile:
    """One picture, or the frames of an animation with their lengths in milliseconds."""

    def __init__(self, frames: Sequence[pygame.Surface], durations: Sequence[int] = (0,)) -> None:
        self._loops = (
            0 not in durations
        )  # as in Tiled, a frame of no length is where an animation stops
        self._ends = list(accumulate(durations if self._loops else durations[: durations.index(0)]))
        self.frames = frames
        self.size = max(frame.width for frame in frames), max(frame.height for frame in frames)

    def frame_at(self, milliseconds: int) -> pygame.Surface:
        return self.frames[
            bisect_right(self._ends, milliseconds % self._ends[-1] if self._loops else milliseconds)
        ]


class Stamp(NamedTuple):
    rect: pygame.Rect  # in the map's pixels; a smaller frame stands in its bottom left corner
    tile: Tile
    flips: pytmx.TileFlags
    tint: pygame.Color | None

    def draw(self, frame: pygame.Surface, target: pygame.Surface, view: pygame.Rect) -> None:
        """Draws what falls within `view`. Only that part is turned or tinted, so that no copies need keeping."""
        rect, _, (across, down, diagonal), tint = self
        width, height = frame.size[::-1] if diagonal else frame.size
        x, y = rect.left - view.left, rect.bottom - height - view.top
        if across or down or diagonal or tint:
            if not view.contains(rect):
                part = pygame.Rect(0, 0, width, height).clip(-x, -y, *view.size)
                if not part:
                    return
                left, top = (
                    width - part.right if across else part.left,
                    height - part.bottom if down else part.top,
                )
                frame = frame.subsurface(
                    ((top, left), part.size[::-1]) if diagonal else ((left, top), part.size)
                )
                x, y = x + part.left, y + part.top
            if diagonal:  # a quarter turn and a flip
                frame, down = pygame.transform.rotate(frame, 90), not down
            frame = pygame.transform.flip(frame, across, down)
            if tint:
                _tint(frame, tint)
        target.blit(frame, (x, y))


def _tint(picture: pygame.Surface, tint: pygame.Color) -> None:
    if tint.rgb != UNTINTED.rgb:
        # Tiled tints a half-clear pixel as though it lay on white, and then gives it back its alpha.
        on_white = picture.copy()
        on_white.fill(UNTINTED)
        on_white.blit(picture)
        picture.fill(UNTINTED, special_flags=pygame.BLEND_RGB_MAX)
        picture.blit(on_white, special_flags=pygame.BLEND_RGB_MULT)
    picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)


def read_stamps(
    tiled: pytmx.TiledMap, sheets: dict[str, pygame.Surface], budget: Budget
) -> list[Stamp]:
    stamps: list[Stamp] = []
    brushes = _Brushes(tiled, sheets)
    for layer in sorted(tiled.layers, key=lambda layer: layer.id):
        if isinstance(layer, pytmx.TiledObjectGroup):
            continue
        tint = None if (colour := pygame.Color(f"#{layer.tint}")) == UNTINTED else colour
        with about(f"layer {layer.name!r}"):
            if isinstance(layer, pytmx.TiledTileLayer):
                laid = list(_tiles(tiled, layer, brushes, tint))
            else:
                laid = list(_images(tiled, layer, Tile([sheets[layer.source]]), tint, budget))
            budget.spend(PAINT, sum(stamp.rect.width * stamp.rect.height for stamp in laid))
        stamps += laid
    return stamps


class _Brushes(dict[int, Stamp]):
    """For each of pytmx's tile numbers, the stamp that it makes in a cell whose bottom left corner is 0, 0."""

    def __init__(self, tiled: pytmx.TiledMap, sheets: dict[str, pygame.Surface]) -> None:
        self._tiled, self._sheets = tiled, sheets
        self._flips = {gid: flips for uses in tiled.gidmap.values() for gid, flips in uses}
        self._firsts = [tileset.firstgid for tileset in tiled.tilesets]
        self._pictures: dict[
            int, pygame.Surface
        ] = {}  # shared, so that a repeated frame is seen to be no change
        self._tiles: dict[
            int, Tile
        ] = {}  # by Tiled's own number, which a tile shares with its flips

    def __missing__(self, gid: int) -> Stamp:
        number, flips = self._tiled.tiledgidmap[gid], self._flips[gid]
        if number not in self._tiles:
            frames = self._tiled.tile_properties.get(gid, {}).get("frames") or [(gid, 0)]
            self._tiles[number] = Tile(
                [self._picture(each) for each, _ in frames], [length for _, length in frames]
            )
        tile = self._tiles[number]
        x, y = map(int, self._tiled.tilesets[bisect_right(self._firsts, number) - 1].offset)
        width, height = tile.size[::-1] if flips.flipped_diagonally else tile.size
        self[gid] = Stamp(pygame.Rect(x, y - height, width, height), tile, flips, None)
        return self[gid]

    def _picture(self, gid: int) -> pygame.Surface:
        # In a collection of images, pytmx may have filled in only the first flip of a tile that it met.
        gid, _ = self._tiled.gidmap[self._tiled.tiledgidmap[gid]][0]
        if gid in self._pictures:
            return self._pictures[gid]
        # pytmx's default loader opens nothing: it says which image a tile is in, and where.
        found = self._tiled.images[gid]
        if found is None or found[0] not in self._sheets:
            raise ThemeError(
                "it uses a tile that is in no tileset. In Tiled, erase the tiles marked with a red cross."
            )
        key, area, _ = found
        return self._pictures.setdefault(
            gid, self._sheets[key].subsurface(area) if area else self._sheets[key]
        )


def _tiles(
    tiled: pytmx.TiledMap, layer: pytmx.TiledTileLayer, brushes: _Brushes, tint: pygame.Color | None
) -> Iterator[Stamp]:
    # The order shows where tiles are larger than their cells.
    columns = range(layer.width)[:: -1 if tiled.renderorder.startswith("left") else 1]
    for row in range(layer.height)[:: -1 if tiled.renderorder.endswith("up") else 1]:
        gids, bottom = layer.data[row], (row + 1) * tiled.tileheight + layer.offsety
        for column in columns:
            if gids[column]:
                rect, tile, flips, _ = brushes[gids[column]]
                yield Stamp(
                    rect.move(column * tiled.tilewidth + layer.offsetx, bottom), tile, flips, tint
                )


def _images(
    tiled: pytmx.TiledMap,
    layer: pytmx.TiledImageLayer,
    tile: Tile,
    tint: pygame.Color | None,
    budget: Budget,
) -> Iterator[Stamp]:
    def places(repeat: str, offset: int, step: int, end: int) -> Sequence[int]:
        return range(-(-offset % step), end, step) if repeat == "1" else [offset]

    lefts = places(layer.repeatx, layer.offsetx, tile.size[0], tiled.width * tiled.tilewidth)
    tops = places(layer.repeaty, layer.offsety, tile.size[1], tiled.height * tiled.tileheight)
    budget.spend(CELLS, len(lefts) * len(tops))
    return (
        Stamp(pygame.Rect((left, top), tile.size), tile, UNFLIPPED, tint)
        for top in tops
        for left in lefts
    )
