"""Unpacks a tile layer's data from any of Tiled's formats: one gid for each cell."""

import base64
import struct
import sys
import zlib
from xml.etree.ElementTree import Element

from pygame import Rect

from .files import integer
from .limits import CELLS, MAX_MAP_TILES, MAX_SIDE, Budget, ThemeError

SAVE_AS_CSV = "In Map > Map Properties, set Tile Layer Format to CSV and save again."
GID_BYTES = 4
CHUNK = 16  # Tiled sizes an infinite map in squares of this many tiles a side
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32  # makes zlib accept either header
# Tiled tells readers to clear bit 28: a rotation that only hexagonal maps have.
WITHOUT_BIT_28 = bytes(top & 0xEF for top in range(256))


def read_cells(data: Element, holder: Element, count: int, budget: Budget) -> bytearray:
    """Returns the `count` cells in `holder`, which is a layer's `data` or a chunk of it."""
    budget.spend(CELLS, count)
    try:
        cells = bytearray(_decode(data, holder, count))
    except (ValueError, struct.error, zlib.error):
        raise ThemeError(f"its tile data is damaged. {SAVE_AS_CSV}") from None
    if len(cells) != GID_BYTES * count:
        raise ThemeError(
            f"its tile data does not hold the {count:,} tiles that its size needs. {SAVE_AS_CSV}"
        )
    top_bytes = slice(GID_BYTES - 1, None, GID_BYTES)
    cells[top_bytes] = cells[top_bytes].translate(WITHOUT_BIT_28)
    return cells


def read_chunks(data: Element, budget: Budget) -> tuple[Rect, bytearray]:
    """Joins a layer of an infinite map. Returns the area that holds its tiles, and its cells."""
    painted: dict[tuple[int, int], int] = {}
    counted = 0
    for chunk in data.findall("chunk"):
        area = chunk_area(chunk)
        counted += area.w * area.h
        cells = read_cells(data, chunk, area.w * area.h, budget)
        for index, gid in enumerate(memoryview(cells).cast("I")):
            if gid:
                row, column = divmod(index, area.w)
                painted[area.x + column, area.y + row] = gid
    if not painted:
        return Rect(), bytearray()
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*painted, strict=True))
    if max(len(columns), len(rows)) > MAX_MAP_TILES:
        raise ThemeError(f"its tiles lie over {MAX_MAP_TILES} cells apart. Erase the distant ones.")
    budget.spend(CELLS, max(0, len(columns) * len(rows) - counted))  # the gaps between chunks
    gids = [painted.get((column, row), 0) for row in rows for column in columns]
    area = Rect(columns.start, rows.start, len(columns), len(rows))
    return area, bytearray(struct.pack(f"={len(gids)}I", *gids))


def chunk_area(chunk: Element) -> Rect:
    """Returns the cells that a chunk covers."""
    x, y = (integer(chunk, axis, low=-MAX_SIDE * CHUNK, high=MAX_SIDE * CHUNK) for axis in "xy")
    width, height = (integer(chunk, side, low=1, high=MAX_SIDE) for side in ("width", "height"))
    return Rect(x, y, width, height)


def whole_chunks(area: Rect) -> Rect:
    """Returns the area grown to the edges of the chunks that it touches."""
    left, top = area.left - area.left % CHUNK, area.top - area.top % CHUNK
    right, bottom = area.right + -area.right % CHUNK, area.bottom + -area.bottom % CHUNK
    return Rect(left, top, right - left, bottom - top)


def _decode(data: Element, holder: Element, count: int) -> bytes:
    encoding, text = data.get("encoding"), holder.text or ""
    if encoding is None:
        return _pack([tile.get("gid", "0") for tile in holder.findall("tile")])
    if encoding == "csv":
        return _pack(text.rstrip().removesuffix(",").split(",", count))
    if encoding != "base64":
        raise ThemeError(f"its encoding {encoding[:20]!r} is unknown. {SAVE_AS_CSV}")
    # One byte more than is needed is enough to tell that there is too much.
    return _inflate(base64.b64decode(text), data.get("compression", ""), GID_BYTES * count + 1)


def _pack(gids: list[str]) -> bytes:
    return struct.pack(f"<{len(gids)}I", *map(int, gids))


def _inflate(packed: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return packed
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(ZLIB_OR_GZIP).decompress(packed, most)
    if compression != "zstd":
        raise ThemeError(f"its compression {compression[:20]!r} is unknown. {SAVE_AS_CSV}")
    try:
        if sys.version_info >= (3, 14):
            from compression import zstd
        else:
            from backports import zstd
    except ImportError:
        raise ThemeError(
            f"it is packed with Zstandard, which this Python lacks. {SAVE_AS_CSV}"
        ) from None
    try:
        return zstd.ZstdDecompressor().decompress(packed, most)
    except zstd.ZstdError as error:
        raise ValueError from error
