"""Turns a map's layers into stamps. A stamp is one tile or image at one place on the map."""

from bisect import bisect_right
from collections.abc import Iterator

import pygame
import pytmx

from .files import about
from .limits import CELLS, PAINTED_AREA, Budget, ThemeError
from .tiles import UNFLIPPED, UNTINTED, Stamp, Tile


def read_stamps(
    tiled: pytmx.TiledMap, images: dict[str, pygame.Surface], budget: Budget
) -> list[Stamp]:
    """Returns everything that the map shows, in the order in which it is drawn."""
    stamps: list[Stamp] = []
    tiles = _MapTiles(tiled, images)
    for layer in sorted(tiled.layers, key=lambda layer: layer.id):
        if isinstance(layer, pytmx.TiledObjectGroup):
            continue
        with about(f"layer {layer.name!r}"):
            if isinstance(layer, pytmx.TiledTileLayer):
                found = list(_tile_layer(tiled, layer, tiles))
            else:
                found = list(_image_layer(tiled, layer, Tile([images[layer.source]]), budget))
            budget.spend(PAINTED_AREA, sum(stamp.rect.w * stamp.rect.h for stamp in found))
        stamps += found
    return stamps


class _MapTiles:
    """Finds the tile behind each of pytmx's numbers, which differ for every flip of a tile."""

    def __init__(self, tiled: pytmx.TiledMap, images: dict[str, pygame.Surface]) -> None:
        self._tiled, self._images = tiled, images
        self._flips = {gid: flips for uses in tiled.gidmap.values() for gid, flips in uses}
        self._first_ids = [tileset.firstgid for tileset in tiled.tilesets]
        self._stamps: dict[int, Stamp] = {}
        self._tiles: dict[int, Tile] = {}  # by Tiled's number, which is the same for every flip
        # Frames are shared, so that showing the same one again repaints nothing.
        self._frames: dict[int, pygame.Surface] = {}

    def stamp(self, gid: int) -> Stamp:
        """Returns the tile as it stands in a cell whose bottom left corner is at 0, 0."""
        if gid not in self._stamps:
            tile, flips = self._tile(gid), self._flips[gid]
            x, y = map(int, self.tileset(gid).offset)
            width, height = tile.size
            if flips.flipped_diagonally:
                width, height = height, width
            self._stamps[gid] = Stamp(pygame.Rect(x, y - height, width, height), tile, flips, None)
        return self._stamps[gid]

    def tileset(self, gid: int) -> pytmx.TiledTileset:
        """Returns the tileset that holds the tile."""
        return self._tiled.tilesets[bisect_right(self._first_ids, self._tiled.tiledgidmap[gid]) - 1]

    def _tile(self, gid: int) -> Tile:
        number = self._tiled.tiledgidmap[gid]
        if number not in self._tiles:
            animation = self._tiled.tile_properties.get(gid, {}).get("frames") or [(gid, 0)]
            frames = [self._frame(frame_gid) for frame_gid, _ in animation]
            self._tiles[number] = Tile(frames, [duration for _, duration in animation])
        return self._tiles[number]

    def _frame(self, gid: int) -> pygame.Surface:
        # In a collection of images, pytmx may have filled in only the first flip that it met.
        gid, _ = self._tiled.gidmap[self._tiled.tiledgidmap[gid]][0]
        if gid not in self._frames:
            # pytmx's default loader opens nothing: it says which image a tile is in, and where.
            key, area, _ = self._tiled.images[gid] or (None, None, None)
            if key not in self._images:
                raise ThemeError(
                    "it uses a tile that is in no tileset. "
                    "In Tiled, erase the tiles marked with a red cross."
                )
            image = self._images[key]
            self._frames[gid] = image.subsurface(area) if area else image
        return self._frames[gid]


def _tint_of(item: pytmx.TiledElement) -> pygame.Color | None:
    tint = pygame.Color(f"#{item.tint}")
    return None if tint == UNTINTED else tint


def _tile_layer(
    tiled: pytmx.TiledMap, layer: pytmx.TiledTileLayer, tiles: _MapTiles
) -> Iterator[Stamp]:
    # The order matters where tiles are larger than their cells.
    columns, rows = list(range(layer.width)), list(range(layer.height))
    if tiled.renderorder.startswith("left"):
        columns.reverse()
    if tiled.renderorder.endswith("up"):
        rows.reverse()
    tint = _tint_of(layer)
    for row in rows:
        gids, bottom = layer.data[row], (row + 1) * tiled.tileheight + layer.offsety
        for column in columns:
            if gids[column]:
                rect, tile, flips, _ = tiles.stamp(gids[column])
                left = column * tiled.tilewidth + layer.offsetx
                yield Stamp(rect.move(left, bottom), tile, flips, tint)


def _image_layer(
    tiled: pytmx.TiledMap, layer: pytmx.TiledImageLayer, tile: Tile, budget: Budget
) -> Iterator[Stamp]:
    width, height = tile.size
    lefts, tops = [layer.offsetx], [layer.offsety]
    if layer.repeatx == "1":
        lefts = _repeated(layer.offsetx, width, tiled.width * tiled.tilewidth)
    if layer.repeaty == "1":
        tops = _repeated(layer.offsety, height, tiled.height * tiled.tileheight)
    budget.spend(CELLS, len(lefts) * len(tops))
    tint = _tint_of(layer)
    for top in tops:
        for left in lefts:
            yield Stamp(pygame.Rect(left, top, width, height), tile, UNFLIPPED, tint)


def _repeated(offset: int, step: int, end: int) -> list[int]:
    """Returns where each copy of a repeating image starts, so that they cover 0 to `end`."""
    before_zero = -offset % step
    return list(range(-before_zero, end, step))
