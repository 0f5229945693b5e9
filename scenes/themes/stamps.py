"""Turns a map's layers into stamps. A stamp is one tile or image at one place on the map."""

from bisect import bisect_right
from collections.abc import Iterator

import pygame
import pytmx
from pygame import FRect, Vector2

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


def read_stamps(
    tiled: pytmx.TiledMap, images: dict[str, pygame.Surface], budget: Budget, warnings: list[str]
) -> list[Stamp]:
    """Returns everything that the map shows, in the order in which it is drawn."""
    stamps: list[Stamp] = []
    tiles, transforms = _MapTiles(tiled, images), Transforms(budget)
    for layer in sorted(tiled.layers, key=lambda layer: layer.id):
        with about(f"layer {layer.name!r}"):
            if isinstance(layer, pytmx.TiledTileLayer):
                found = list(_tile_layer(tiled, layer, tiles, transforms))
            elif isinstance(layer, pytmx.TiledImageLayer):
                found = list(_image_layer(tiled, layer, Tile([images[layer.source]]), budget))
            else:
                found = list(_object_layer(tiled, layer, tiles, transforms, budget, warnings))
            budget.spend(PAINTED_AREA, sum(stamp.rect.w * stamp.rect.h for stamp in found))
        if "logo" in (layer.name or "").lower():
            found = [stamp._replace(is_logo=True) for stamp in found]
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
    tiled: pytmx.TiledMap, layer: pytmx.TiledTileLayer, tiles: _MapTiles, transforms: Transforms
) -> Iterator[Stamp]:
    # The order matters where tiles are larger than their cells.
    columns, rows = list(range(layer.width)), list(range(layer.height))
    if tiled.renderorder.startswith("left"):
        columns.reverse()
    if tiled.renderorder.endswith("up"):
        rows.reverse()
    tint = _tint_of(layer)
    cell_size = tiled.tilewidth, tiled.tileheight
    any_stretched = any(tileset.tilerendersize == "grid" for tileset in tiled.tilesets)
    for row in rows:
        gids, bottom = layer.data[row], (row + 1) * tiled.tileheight + layer.offsety
        for column in columns:
            gid = gids[column]
            if not gid:
                continue
            rect, tile, flips, *_ = tiles.stamp(gid)
            left = column * tiled.tilewidth + layer.offsetx
            if any_stretched and tiles.tileset(gid).tilerendersize == "grid":
                cell = FRect((left, bottom - tiled.tileheight), cell_size)
                box = _drawn_box(cell, tile, flips, tiles.tileset(gid))
                yield transforms.stamp(tile, flips, tint, Placement(box, Vector2()))
            else:
                yield Stamp(rect.move(left, bottom), tile, flips, tint)


def _object_layer(
    tiled: pytmx.TiledMap,
    layer: pytmx.TiledObjectGroup,
    tiles: _MapTiles,
    transforms: Transforms,
    budget: Budget,
    warnings: list[str],
) -> Iterator[Stamp]:
    whole_map = pygame.Rect(0, 0, tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight)
    for item in layer:
        position = Vector2(item.x + layer.offsetx, item.y + layer.offsety)
        if item.kind == "tile":
            tile, flips, place = _tile_object(item, position, tiles)
            if place.touches(whole_map):
                yield transforms.stamp(tile, flips, _tint_of(item), place)
        elif item.kind == "text":
            picture = draw_text(item, budget, warnings)
            if picture is not None:
                place = Placement(FRect(position, picture.size), position, item.rotation)
                yield transforms.stamp(Tile([picture]), UNFLIPPED, None, place)


def _tile_object(
    item: pytmx.TiledObject, position: Vector2, tiles: _MapTiles
) -> tuple[Tile, pytmx.TileFlags, Placement]:
    _, tile, (across, down, diagonal), *_ = tiles.stamp(item.gid)
    tileset = tiles.tileset(item.gid)
    own_width, own_height = tile.size
    box = FRect(0, 0, item.width or own_width, item.height or own_height)
    setattr(box, ANCHORS.get(tileset.objectalignment, "bottomleft"), position)
    if box.width < 0:  # a negative size mirrors the tile
        across = not across
    if box.height < 0:
        down = not down
    flips = pytmx.TileFlags(across, down, diagonal)
    return tile, flips, Placement(_drawn_box(box, tile, flips, tileset), position, item.rotation)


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
