"""Turns a tile layer's data, in any of Tiled's formats, into plain numbers."""

import base64
import struct
import sys
import zlib
from xml.etree.ElementTree import Element

from .limits import ThemeError

MEND = "In Map > Map Properties, set Tile Layer Format to CSV and save again."
# Tiled tells readers to clear bit 28: a rotation that only hexagonal maps have.
GID_BITS = 0xEFFF_FFFF


def read_cells(data: Element | None, count: int) -> list[int]:
    """Exactly `count` global tile ids, with their flip bits."""
    try:
        gids = [] if data is None else _decode(data, count)
    except (ValueError, zlib.error):
        raise ThemeError(f"its tile data is damaged. {MEND}") from None
    if len(gids) != count or not 0 <= min(gids) <= max(gids) < 1 << 32:
        raise ThemeError(f"its tile data does not hold the {count:,} tiles that its size needs. {MEND}")
    return [gid & GID_BITS for gid in gids]


def _decode(data: Element, count: int) -> list[int]:
    encoding, text = data.get("encoding"), data.text or ""
    if encoding is None:
        return [int(tile.get("gid", "0")) for tile in data.findall("tile")]
    if encoding == "csv":
        return [int(gid) for gid in text.split(",", count)]
    if encoding != "base64":
        raise ThemeError(f"its encoding {encoding[:20]!r} is unknown. {MEND}")
    # One byte more than is needed is enough to tell that there is too much.
    packed = _inflate(base64.b64decode(text), data.get("compression", ""), 4 * count + 1)
    return list(struct.unpack(f"<{count}I", packed)) if len(packed) == 4 * count else []


def _inflate(packed: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return packed
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)  # 32: either header
    if compression != "zstd":
        raise ThemeError(f"its compression {compression[:20]!r} is unknown. {MEND}")
    try:
        if sys.version_info >= (3, 14):
            from compression import zstd
        else:
            from backports import zstd
    except ImportError:
        raise ThemeError(f"it is packed with Zstandard, which this Python lacks. {MEND}") from None
    try:
        return zstd.ZstdDecompressor().decompress(packed, most)
    except zstd.ZstdError as error:
        raise ValueError from error
