"""Cuts painted layers into one tileset, reusing flipped tiles, and writes Tiled's files."""

import struct
import zlib
from itertools import groupby, product
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from .layers import BEAT, Artwork, Layer, Loop
from .paint import CELLS, TILE, Pixels

COLUMNS = 20
FAINT = 3  # a cell that is nowhere more opaque than this is left empty


class Tileset:
    """The different tiles of a theme, collected as its layers are cut up."""

    def __init__(self) -> None:
        self.tiles: list[Pixels] = []
        self.animations: dict[int, list[tuple[int, int]]] = {}
        self._gids: dict[bytes, int] = {}
        self._frames: dict[bytes, int] = {}

    def still(self, cell: Pixels) -> int:
        """Returns the tile number for a cell, adding a tile unless a flip of one will do."""
        if cell[..., 3].max() <= FAINT:
            return 0
        if cell.tobytes() not in self._gids:
            self.tiles.append(cell)
            for diagonal, down, across in product((0, 1), repeat=3):
                turned = cell.swapaxes(0, 1) if diagonal else cell
                if down:
                    turned = np.flipud(turned)
                if across:
                    turned = np.fliplr(turned)
                flips = across << 31 | down << 30 | diagonal << 29  # the bits that Tiled uses
                self._gids.setdefault(turned.tobytes(), len(self.tiles) | flips)
        return self._gids[cell.tobytes()]

    def animated(self, loop: Loop, x: int, y: int) -> int:
        """Returns the tile number for the cell at x, y of an animation."""
        cells = [frame[y * TILE :, x * TILE :][:TILE, :TILE] for frame in loop.frames]
        if all(np.array_equal(cell, cells[0]) for cell in cells):
            return self.still(cells[0])
        beats = [self._frame(cell) for cell in cells for _ in range(loop.beats)]
        beats += beats[:1] * (loop.period - len(beats))
        beats = beats[-loop.delay :] + beats[: -loop.delay]
        # In Tiled an animation belongs to a tile: use its most opaque free frame, or a copy.
        boldest = sorted(sorted(set(beats)), key=lambda tile: -int(self.tiles[tile][..., 3].sum()))
        host = next((tile for tile in boldest if tile not in self.animations), len(self.tiles))
        if host == len(self.tiles):
            self.tiles.append(self.tiles[boldest[0]])
        self.animations[host] = [(tile, len(list(run)) * BEAT) for tile, run in groupby(beats)]
        return host + 1

    def _frame(self, cell: Pixels) -> int:
        if cell[..., 3].max() <= FAINT:
            cell = np.zeros_like(cell)
        if cell.tobytes() not in self._frames:
            self._frames[cell.tobytes()] = len(self.tiles)
            self.tiles.append(cell)
        return self._frames[cell.tobytes()]

    def save(self, path: Path) -> None:
        """Writes the tileset, and its image beside it."""
        rows = -(-len(self.tiles) // COLUMNS)
        sheet = np.zeros((rows * TILE, COLUMNS * TILE, 4), np.uint8)
        for index, tile in enumerate(self.tiles):
            sheet[index // COLUMNS * TILE :, index % COLUMNS * TILE :][:TILE, :TILE] = tile
        path.with_suffix(".png").write_bytes(_png(sheet))
        root = _add(None, "tileset", version=1.8, name=path.stem, tilewidth=TILE, tileheight=TILE)
        root.attrib |= {"tilecount": str(rows * COLUMNS), "columns": str(COLUMNS)}
        _add(root, "image", source=f"{path.stem}.png", width=COLUMNS * TILE, height=rows * TILE)
        for host, frames in sorted(self.animations.items()):
            animation = _add(_add(root, "tile", id=host), "animation")
            for tile, duration in frames:
                _add(animation, "frame", tileid=tile, duration=duration)
        _save(root, path)


def write(folder: Path, artwork: Artwork) -> int:
    """Writes NAME.tmx, NAME.tsx and NAME.png, and returns the number of tiles."""
    tileset = Tileset()
    root = _add(
        None, "map", version=1.8, orientation="orthogonal", renderorder="right-down", infinite=0
    )
    root.attrib |= {
        "width": str(CELLS),
        "height": str(CELLS),
        "tilewidth": str(TILE),
        "tileheight": str(TILE),
    }
    properties = _add(root, "properties")
    for name, colour in sorted(artwork.palette.items()):
        _add(properties, "property", name=name, type="color", value=f"#ff{colour[1:]}")
    _add(root, "tileset", firstgid=1, source=f"{folder.name}.tsx")
    for layer in artwork.layers:
        node = _add(
            root, "layer", name=layer.name, width=CELLS, height=CELLS, opacity=layer.opacity
        )
        rows = ",\n".join(",".join(map(str, row)) for row in _cut(layer, tileset))
        _add(node, "data", encoding="csv").text = f"\n{rows}\n"
    layers = root.findall("layer")
    for number, node in enumerate(layers, 1):
        node.set("id", str(number))
    root.attrib |= {"nextlayerid": str(len(layers) + 1), "nextobjectid": "1"}
    folder.mkdir(parents=True, exist_ok=True)
    tileset.save(folder / f"{folder.name}.tsx")
    _save(root, folder / f"{folder.name}.tmx")
    return len(tileset.tiles)


def _cut(layer: Layer, tileset: Tileset) -> list[list[int]]:
    cells = layer.pixels.reshape(CELLS, TILE, CELLS, TILE, 4).swapaxes(1, 2)
    gids = [[tileset.still(cell.copy()) for cell in row] for row in cells]
    for loop in layer.loops:
        height, width, _ = loop.frames[0].shape
        for y, x in product(range(height // TILE), range(width // TILE)):
            gids[loop.row + y][loop.column + x] = (
                tileset.animated(loop, x, y) or gids[loop.row + y][loop.column + x]
            )
    return gids


def _png(pixels: Pixels) -> bytes:
    """Encodes a PNG with the "up" filter on every row, which loads faster than Pillow's mix."""
    height, width, _ = pixels.shape
    rows = np.diff(pixels, axis=0, prepend=np.uint8(0)).reshape(height, -1)
    chunks = (
        b"IHDR" + struct.pack(">II5B", width, height, 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(np.insert(rows, 0, 2, axis=1).tobytes(), 9),
        b"IEND",
    )
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _add(parent: Element | None, tag: str, **attributes: object) -> Element:
    texts = {key: str(value) for key, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)


def _save(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    path.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
