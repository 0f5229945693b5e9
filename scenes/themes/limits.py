"""How much a theme may hold, so that no map can make the game hang or run out of memory."""

from collections import Counter
from typing import NamedTuple

MEBIBYTE = 1024 * 1024
MAX_NUMBER = 1_000_000  # for a position, a size or an id
MAX_MAP_TILES = 256  # along one side
MIN_MAP_SIDE = 128  # pixels
MAX_SIDE = 8192  # pixels along one side of the map, an image or a tile


class ThemeError(Exception):
    """A theme cannot be used. The text says which file is wrong and how to fix it in Tiled."""


class Limit(NamedTuple):
    """The most that one theme may hold of something, and the words for telling its author."""

    most: int
    what: str  # what is counted, in the plural
    fix: str  # a sentence that says how to use less


FILES = Limit(1024, "files", "Put the tiles in one tileset image.")
MAP_BYTES = Limit(
    4 * MEBIBYTE,
    "bytes of map, tileset and template files",
    "Choose a compressed Tile Layer Format.",
)
ELEMENTS = Limit(
    100_000, "XML or JSON elements", "Set Tile Layer Format to CSV, and remove unused objects."
)
IMAGE_BYTES = Limit(16 * MEBIBYTE, "bytes of image files", "Use smaller images.")
PIXELS = Limit(4096 * 4096, "pixels of images", "Use smaller images, and remove unused tilesets.")
LAYERS = Limit(128, "layers", "Merge some with Layer > Merge Down.")
CELLS = Limit(
    131_072, "cells in its visible layers", "Merge layers, or use fewer and larger tiles."
)
TILES = Limit(16_384, "tiles and animation frames", "Use larger tiles, and remove unused tilesets.")
DIFFERENT_TILES = Limit(
    32_768, "different tiles, counted layer by layer", "Merge layers, or use larger tiles."
)
OBJECTS = Limit(1024, "text objects and zones", "Remove some, or hide their layer.")
LETTERS = Limit(32_768, "characters of text", "Remove some text, or hide its layer.")
OBJECT_PIXELS = Limit(
    4096 * 4096, "pixels of text and of resized or rotated tiles", "Use fewer or smaller objects."
)
TEMPLATE_TILESETS = Limit(100, "tilesets that only templates name", "Save the map again in Tiled.")
PAINTED_AREA = Limit(
    16_384 * 16_384,
    "pixels of tiles and images laid on the map",
    "Use fewer layers, or a smaller map.",
)


class Budget:
    def __init__(self) -> None:
        self._used: Counter[Limit] = Counter()

    def spend(self, limit: Limit, amount: int = 1) -> None:
        """Adds to the count, and raises ThemeError if that passes the limit."""
        self._used[limit] += amount
        if self._used[limit] > limit.most:
            raise ThemeError(f"the theme has more than {limit.most:,} {limit.what}. {limit.fix}")
