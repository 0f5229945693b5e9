"""Turns a tile layer's data, in any of Tiled's formats, into the one that pytmx reads fastest."""

import base64
import struct
import sys
import zlib
from xml.etree.ElementTree import Element

from .limits import CELLS, DIFFERENT_TILES, Budget, ThemeError

SAVE_AS_CSV = "In Map > Map Properties, set Tile Layer Format to CSV and save again."
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32  # makes zlib accept either header
# Tiled tells readers to clear bit 28: a rotation that only hexagonal maps have.
WITHOUT_BIT_28 = bytes(top & 0xEF for top in range(256))


def read_cells(data: Element | None, count: int, budget: Budget) -> str:
    """Returns exactly `count` of Tiled's tile numbers, as uncompressed base64."""
    budget.spend(CELLS, count)
    try:
        cells = bytearray(b"" if data is None else _decode(data, count))
    except (ValueError, struct.error, zlib.error):
        raise ThemeError(f"its tile data is damaged. {SAVE_AS_CSV}") from None
    if len(cells) != 4 * count:
        raise ThemeError(
            f"its tile data does not hold the {count:,} tiles that its size needs. {SAVE_AS_CSV}"
        )
    budget.spend(DIFFERENT_TILES, len(set(memoryview(cells).cast("I"))))
    cells[3::4] = cells[3::4].translate(WITHOUT_BIT_28)
    return base64.b64encode(cells).decode()


def _decode(data: Element, count: int) -> bytes:
    encoding, text = data.get("encoding"), data.text or ""
    if encoding is None:
        return _pack([tile.get("gid", "0") for tile in data.findall("tile")])
    if encoding == "csv":
        return _pack(text.split(",", count))
    if encoding != "base64":
        raise ThemeError(f"its encoding {encoding[:20]!r} is unknown. {SAVE_AS_CSV}")
    # One byte more than is needed is enough to tell that there is too much.
    return _inflate(base64.b64decode(text), data.get("compression", ""), 4 * count + 1)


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
