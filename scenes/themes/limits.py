"""How much a theme may hold, and the error for one that we cannot use."""

from collections import Counter
from typing import NamedTuple

MAX_NESTING = 32
MAX_MAP_TILES = 256  # along one side
MIN_MAP_SIDE = 128  # pixels
MAX_SIDE = 8192  # pixels along one side of the map, an image or a tile


class ThemeError(Exception):
    """A theme cannot be used. The text names the file, the cause and what to change in Tiled."""


class Limit(NamedTuple):
    most: int
    what: str
    fix: str


FILES = Limit(1024, "files", "Put the tiles in one tileset image.")
TEXT = Limit(
    4 << 20, "bytes of map, tileset and template files", "Choose a compressed Tile Layer Format."
)
ELEMENTS = Limit(
    100_000, "XML or JSON elements", "Set Tile Layer Format to CSV, and remove unused objects."
)
IMAGE_BYTES = Limit(16 << 20, "bytes of image files", "Use smaller images.")
PIXELS = Limit(4096 * 4096, "pixels of images", "Use smaller images, and remove unused tilesets.")
LAYERS = Limit(128, "layers", "Merge some with Layer > Merge Down.")
CELLS = Limit(
    131_072, "cells in its visible layers", "Merge layers, or use fewer and larger tiles."
)
TILES = Limit(16_384, "tiles and animation frames", "Use larger tiles, and remove unused tilesets.")
VARIETY = Limit(
    32_768, "different tiles, counted layer by layer", "Merge layers, or use larger tiles."
)
OBJECTS = Limit(1024, "objects in its layout layers", "Move the others to a layer of their own.")
PAINT = Limit(
    1 << 28, "pixels of tiles and images laid on the map", "Use fewer layers, or a smaller map."
)


class Budget:
    """What one theme has used. Limits are totals, so that many small parts cannot add up to a huge one."""

    def __init__(self) -> None:
        self._used: Counter[Limit] = Counter()

    def spend(self, limit: Limit, amount: int = 1) -> None:
        self._used[limit] += amount
        if self._used[limit] > limit.most:
            raise ThemeError(f"the theme has more than {limit.most:,} {limit.what}. {limit.fix}")
