"""Rewrites the tilesets that a map uses as the plain embedded kind.

A gid is Tiled's number for a tile: its tileset's first gid plus its id, with its flips in the top
bits. Only what the map draws is read, so an unused tile or tileset may lack its file.
"""

import os
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from .files import about, element, integer, read_tree
from .images import Images, has_image
from .limits import MAX_NUMBER, MAX_SIDE, TEMPLATE_TILESETS, TILES, Budget, ThemeError

MAX_GID = 0xFFFF_FFFF
FLIP_BITS = 0xE000_0000
TILE_BITS = 0x0FFF_FFFF
TILE_SIDES = ("tilewidth", "tileheight")
DRAWING_KEYS = ("objectalignment", "tilerendersize", "fillmode")


class Tilesets:
    def __init__(self, source: Element, folder: Path, images: Images, budget: Budget) -> None:
        self._folder, self._images, self._budget = folder, images, budget
        self._used: set[int] = set()
        self._embedded: dict[int, Element] = {}  # by first gid
        self._files: dict[int, Path] = {}  # the others, by first gid
        for node in source.findall("tileset"):
            first = integer(node, "firstgid", low=1)
            if "source" in node.attrib:
                self._files[first] = folder / node.attrib["source"]
            else:
                self._embedded[first] = node
        self._first_by_file = {os.path.normpath(path): gid for gid, path in self._files.items()}
        self._last_spare_gid = 0

    def use(self, gids: Iterable[int]) -> None:
        """Notes that the map draws these tiles."""
        self._used.update(gid & TILE_BITS for gid in gids)

    def first_gid(self, path: Path) -> int:
        """Returns the first gid of a template's tileset, which is added if the map lacks it."""
        file = os.path.normpath(path)
        if file not in self._first_by_file:
            self._budget.spend(TEMPLATE_TILESETS)
            self._last_spare_gid += 2 * MAX_NUMBER + 1  # beyond any first gid plus any id
            self._first_by_file[file] = self._last_spare_gid
            self._files[self._last_spare_gid] = path
        return self._first_by_file[file]

    def simplify(self) -> list[Element]:
        """Returns a plain `tileset` element for each one in use, in the order of their gids."""
        firsts = sorted({*self._embedded, *self._files})
        used_ids: dict[int, set[int]] = defaultdict(set)
        for gid in self._used:
            if firsts and gid >= firsts[0]:
                first = firsts[bisect_right(firsts, gid) - 1]
                used_ids[first].add(gid - first)
        return [self._read(first, used_ids[first]) for first in sorted(used_ids)]

    def _read(self, first: int, used_ids: set[int]) -> Element:
        if first not in self._files:
            node = self._embedded[first]
            with about(f"tileset {node.get('name', '')[:40]!r}"):
                return self._tileset(node, first, used_ids, self._folder)
        path = self._files[first]
        with about(f"tileset {path}"):
            fix = "Put it there, or open the map in Tiled and use Locate File."
            node = read_tree(path, "tileset", self._budget, fix)
            return self._tileset(node, first, used_ids, path.parent)

    def _tileset(self, node: Element, first: int, used_ids: set[int], folder: Path) -> Element:
        self._budget.spend(TILES)
        plain = element("tileset", firstgid=first)
        plain.attrib |= {key: node.get(key, "") for key in DRAWING_KEYS}
        offset = node.find("tileoffset")
        if offset is not None:
            x, y = (integer(offset, axis, 0, -MAX_SIDE, MAX_SIDE) for axis in "xy")
            plain.append(element("tileoffset", x=x, y=y))
        sheet = node.find("image")
        if sheet is not None:
            self._add_sheet(plain, node, sheet, folder)
        tiles = {integer(tile, "id"): tile for tile in node.findall("tile")}
        frames = {n: tiles[n].findall("animation/frame") for n in used_ids if n in tiles}
        frame_ids = {integer(frame, "tileid") for each in frames.values() for frame in each}
        for tile_id in sorted((used_ids | frame_ids) & tiles.keys()):
            tile = self._animated_tile(tile_id, frames.get(tile_id, []))
            if sheet is None:
                self._add_own_image(tile, tiles[tile_id], folder)
            plain.append(tile)
        return plain

    def _add_sheet(self, plain: Element, node: Element, sheet: Element, folder: Path) -> None:
        sides = {key: integer(node, key, low=1, high=MAX_SIDE) for key in TILE_SIDES}
        margin, spacing = (integer(node, key, 0, high=MAX_SIDE) for key in ("margin", "spacing"))
        plain.attrib |= element("tileset", margin=margin, spacing=spacing, **sides).attrib
        image = self._images.load(sheet, folder)
        # The real size, as Tiled uses; less the margin, which pytmx adds when it should not.
        width, height = image.width - margin, image.height - margin
        columns = max(0, width + spacing) // (sides["tilewidth"] + spacing)
        rows = max(0, height + spacing) // (sides["tileheight"] + spacing)
        self._budget.spend(TILES, columns * rows)
        plain.append(self._images.element_for(image, width=width, height=height))

    def _animated_tile(self, tile_id: int, frames: list[Element]) -> Element:
        self._budget.spend(TILES, len(frames))
        tile = element("tile", id=tile_id)
        animation = SubElement(tile, "animation")
        for frame in frames:
            shown, duration = integer(frame, "tileid"), integer(frame, "duration")
            animation.append(element("frame", tileid=shown, duration=duration))
        return tile

    def _add_own_image(self, plain: Element, tile: Element, folder: Path) -> None:
        node = tile.find("image")
        if node is None or not has_image(node):
            return
        self._budget.spend(TILES)
        image = self._images.load(node, folder)
        whole = image.get_rect()
        x, y = integer(tile, "x", 0), integer(tile, "y", 0)
        part = whole.clip(x, y, integer(tile, "width", whole.w), integer(tile, "height", whole.h))
        if not part:
            raise ThemeError(
                f"tile {plain.get('id')} lies outside its image. In Tiled, reset its Image Rect."
            )
        plain.append(self._images.element_for(image.subsurface(part)))
