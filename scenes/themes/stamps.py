"""Turns a map's layers into stamps. A stamp is one tile or image at one place on the map."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import pytmx
from pygame import Color, FRect, Rect, Surface, Vector2

from .files import about
from .limits import CELLS, PAINTED_AREA, Budget, ThemeError
from .text import draw_text
from .tiles import UNFLIPPED, UNTINTED, Stamp, Tile
from .transforms import Placement, Transforms

# For each Object Alignment, the point of a tile object that its X and Y give, as a Rect names it.
ANCHORS = {
    "topleft": "topleft",
    "top": "midtop",
    "topright": "topright",
    "left": "midleft",
    "center": "center",
    "right": "midright",
    "bottomleft": "bottomleft",
    "bottom": "midbottom",
    "bottomright": "bottomright",
}


class _MapTile(NamedTuple):
    """What one of pytmx's numbers stands for. They differ for every flip of a tile."""

    tile: Tile
    flips: pytmx.TileFlags
    tileset: pytmx.TiledTileset
    rect: Rect  # where it stands in a cell whose bottom left corner is at 0, 0


class Stamper:
    def __init__(
        self, tiled: pytmx.TiledMap, images: dict[str, Surface], budget: Budget, warnings: list[str]
    ) -> None:
        self._tiled, self._images = tiled, images
        self._budget, self._warnings = budget, warnings
        self._transforms = Transforms(budget)
        self._whole = Rect(0, 0, tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight)
        self._flips = {gid: flips for uses in tiled.gidmap.values() for gid, flips in uses}
        self._first_ids = [tileset.firstgid for tileset in tiled.tilesets]
        # Tiles and frames are shared, so that showing the same one again repaints nothing.
        self._map_tile = cache(self._make_map_tile)
        self._tile, self._frame = cache(self._make_tile), cache(self._make_frame)

    def stamps(self) -> Iterator[Stamp]:
        """Yields everything that the map shows, in the order in which it is drawn."""
        for layer in sorted(self._tiled.layers, key=lambda layer: layer.id):
            with about(f"layer {layer.name!r}"):
                if isinstance(layer, pytmx.TiledTileLayer):
                    found = list(self._tile_layer(layer))
                elif isinstance(layer, pytmx.TiledImageLayer):
                    found = list(self._image_layer(layer))
                else:
                    found = list(self._object_layer(layer))
                self._budget.spend(PAINTED_AREA, sum(each.rect.w * each.rect.h for each in found))
            if "logo" in (layer.name or "").lower():
                found = [stamp._replace(is_logo=True) for stamp in found]
            yield from found

    def _tile_layer(self, layer: pytmx.TiledTileLayer) -> Iterator[Stamp]:
        # The order matters where tiles are larger than their cells.
        columns, rows = list(range(layer.width)), list(range(layer.height))
        if self._tiled.renderorder.startswith("left"):
            columns.reverse()
        if self._tiled.renderorder.endswith("up"):
            rows.reverse()
        tint, width, height = _tint_of(layer), self._tiled.tilewidth, self._tiled.tileheight
        for row, column in product(rows, columns):
            if gid := layer.data[row][column]:
                tile, flips, tileset, rect = self._map_tile(gid)
                left, top = column * width + layer.offsetx, row * height + layer.offsety
                if tileset.tilerendersize == "grid":
                    box = _drawn_box(FRect(left, top, width, height), tile, flips, tileset)
                    yield self._transforms.stamp(tile, flips, tint, Placement(box, Vector2()))
                else:
                    yield Stamp(rect.move(left, top + height), tile, flips, tint)

    def _image_layer(self, layer: pytmx.TiledImageLayer) -> Iterator[Stamp]:
        tile, tint = Tile([self._images[layer.source]]), _tint_of(layer)
        (width, height), x, y = tile.size, layer.offsetx, layer.offsety
        lefts = _repeated(x, width, self._whole.w) if layer.repeatx == "1" else [x]
        tops = _repeated(y, height, self._whole.h) if layer.repeaty == "1" else [y]
        self._budget.spend(CELLS, len(lefts) * len(tops))
        for top, left in product(tops, lefts):
            yield Stamp(Rect(left, top, width, height), tile, UNFLIPPED, tint)

    def _object_layer(self, layer: pytmx.TiledObjectGroup) -> Iterator[Stamp]:
        for item in layer:
            position = Vector2(item.x + layer.offsetx, item.y + layer.offsety)
            if item.kind == "tile":
                yield from self._tile_object(item, position)
            elif item.kind == "text" and (picture := draw_text(item, self._budget, self._warnings)):
                place = Placement(FRect(position, picture.size), position, item.rotation)
                yield self._transforms.stamp(Tile([picture]), UNFLIPPED, None, place)

    def _tile_object(self, item: pytmx.TiledObject, position: Vector2) -> Iterator[Stamp]:
        tile, (across, down, diagonal), tileset, _ = self._map_tile(item.gid)
        own_width, own_height = tile.size
        box = FRect(0, 0, item.width or own_width, item.height or own_height)
        setattr(box, ANCHORS.get(tileset.objectalignment, "bottomleft"), position)
        if box.width < 0:  # a negative size mirrors the tile
            across = not across
        if box.height < 0:
            down = not down
        flips = pytmx.TileFlags(across, down, diagonal)
        place = Placement(_drawn_box(box, tile, flips, tileset), position, item.rotation)
        if place.touches(self._whole):
            yield self._transforms.stamp(tile, flips, _tint_of(item), place)

    def _make_map_tile(self, gid: int) -> _MapTile:
        number = self._tiled.tiledgidmap[gid]  # Tiled's own, which is the same for every flip
        tile, flips = self._tile(number), self._flips[gid]
        tileset = self._tiled.tilesets[bisect_right(self._first_ids, number) - 1]
        x, y = map(int, tileset.offset)
        width, height = tile.size[::-1] if flips.flipped_diagonally else tile.size
        return _MapTile(tile, flips, tileset, Rect(x, y - height, width, height))

    def _make_tile(self, number: int) -> Tile:
        gid, _ = self._tiled.gidmap[number][0]
        animation = self._tiled.tile_properties.get(gid, {}).get("frames") or [(gid, 0)]
        frames = [self._frame(self._tiled.tiledgidmap[shown]) for shown, _ in animation]
        return Tile(frames, [duration for _, duration in animation])

    def _make_frame(self, number: int) -> Surface:
        # In a collection of images, pytmx may have filled in only the first flip that it met.
        gid, _ = self._tiled.gidmap[number][0]
        # pytmx's default loader opens nothing: it says which image a tile is in, and where.
        key, area, _ = self._tiled.images[gid] or (None, None, None)
        if key not in self._images:
            raise ThemeError(
                "it uses a tile that is in no tileset. "
                "In Tiled, erase the tiles marked with a red cross."
            )
        return self._images[key].subsurface(area) if area else self._images[key]


def _tint_of(item: pytmx.TiledElement) -> Color | None:
    tint = Color(f"#{item.tint}")
    return None if tint == UNTINTED else tint


def _drawn_box(
    box: FRect, tile: Tile, flips: pytmx.TileFlags, tileset: pytmx.TiledTileset
) -> FRect:
    """Returns where a tile that is stretched to `box` is drawn, by its tileset's settings."""
    width, height = tile.size
    if tileset.fillmode == "preserve-aspect-fit":
        box = FRect(0, 0, width, height).fit(box)
    x, y = map(int, tileset.offset)
    box = box.move(x * box.width / width, y * box.height / height)
    box.normalize()
    if flips.flipped_diagonally:
        return FRect(box.left, box.bottom - box.width, box.height, box.width)
    return box


def _repeated(offset: int, step: int, end: int) -> list[int]:
    """Returns where each copy of a repeating image starts, so that they cover 0 to `end`."""
    before_zero = -offset % step
    return list(range(-before_zero, end, step))
