"""Rewrites a map, however Tiled saved it, in the one plain form that pytmx reads correctly.

Groups are flattened, tilesets and templates brought inside, and tile data unpacked. Only checked
values are copied, so pytmx never opens a file or meets a name that it cannot handle.
"""

import base64
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from pygame import Rect

from .cells import chunk_area, read_cells, read_chunks, whole_chunks
from .files import about, element, integer, read_tree
from .images import Images, has_image
from .layer_style import LayerStyle
from .limits import (
    DIFFERENT_TILES,
    LAYERS,
    MAX_MAP_TILES,
    MAX_SIDE,
    MIN_MAP_SIDE,
    Budget,
    ThemeError,
)
from .objects import Objects
from .palette import COLOURS
from .tiles import nearest_pixel
from .tilesets import Tilesets
from .zones import DEFAULT_LAYOUTS

LAYER_TAGS = ("group", "layer", "imagelayer", "objectgroup")


def simplify_map(path: Path, images: Images, budget: Budget, warnings: list[str]) -> Element:
    """Reads a map's files, and returns the `map` element to give to pytmx."""
    source = read_tree(path, "map", budget, "Give the path of a map saved by Tiled.")
    orientation = source.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise ThemeError(
            f"the map is {orientation[:20]}. "
            "In Map > Map Properties, set Orientation to Orthogonal."
        )
    return _Simplifier(source, path.parent, images, budget, warnings).plain_map()


class _Simplifier:
    """Reads the layers of one map, and notes which tiles and which part of the grid they use."""

    def __init__(
        self, source: Element, folder: Path, images: Images, budget: Budget, warnings: list[str]
    ) -> None:
        self._source, self._folder, self._images = source, folder, images
        self._budget, self._warnings = budget, warnings
        self._tilesets = Tilesets(source, folder, images, budget)
        self._objects = Objects(folder, self._tilesets, budget, warnings)
        self._painted: list[Rect] = []  # the cells that each layer or chunk spans
        self._tile_width = integer(source, "tilewidth", low=1, high=MAX_SIDE)
        self._tile_height = integer(source, "tileheight", low=1, high=MAX_SIDE)

    def plain_map(self) -> Element:
        layers = list(self._layers(self._source, LayerStyle()))
        area = self._map_area()
        plain = _header(self._source, area)
        plain.extend(self._tilesets.simplify())
        for place, layer in enumerate(layers):
            layer.set("id", str(place))  # pytmx sorts layers by kind, so each carries its place
            self._move(layer, -area.x, -area.y)
            plain.append(layer)
        return plain

    def _map_area(self) -> Rect:
        """Returns the cells that the map shows, once its layers have been read."""
        if self._source.get("infinite", "0") != "0" and self._painted:
            return whole_chunks(self._painted[0].unionall(self._painted))
        width, height = (integer(self._source, side, low=1) for side in ("width", "height"))
        return Rect(0, 0, width, height)

    def _layers(self, parent: Element, outer: LayerStyle) -> Iterator[Element]:
        """Yields the plain layers inside a map or group, from the bottom up."""
        for node in parent:
            if node.tag not in LAYER_TAGS:
                continue
            self._budget.spend(LAYERS)
            name = node.get("name", "")[:40]
            with about(f"layer {name!r}"):
                style = outer.within(node)
                if style.visible and node.get("mode", "normal") != "normal":
                    self._warnings.append(f"The layer {name!r} is drawn without its Blend Mode.")
                if node.tag == "group":
                    yield from self._layers(node, style)
                elif node.tag == "objectgroup":
                    yield self._object_layer(node, name.strip().lower(), style)
                elif node.tag == "layer":
                    yield from self._tile_layer(node, name, style)
                else:
                    yield from self._image_layer(node, name, style)

    def _object_layer(self, node: Element, name: str, style: LayerStyle) -> Element:
        layer = element("objectgroup", name=name, offsetx=0, offsety=0)  # the objects are moved
        layer.extend(list(self._objects.simplify(node, style, is_layout=name in DEFAULT_LAYOUTS)))
        return layer

    def _image_layer(self, node: Element, name: str, style: LayerStyle) -> Iterator[Element]:
        image = node.find("image")
        if style.visible and image is not None and has_image(image):
            layer = _styled(node.tag, name, style)
            layer.attrib |= {key: node.get(key, "0") for key in ("repeatx", "repeaty")}
            layer.append(self._images.element_for(self._images.load(image, self._folder)))
            yield layer

    def _tile_layer(self, node: Element, name: str, style: LayerStyle) -> Iterator[Element]:
        data = node.find("data")
        if data is None or not (len(data) or (data.text or "").strip()):
            return  # nothing has been painted on it
        chunks = data.findall("chunk")
        if not style.visible:
            self._painted += map(chunk_area, chunks)  # Tiled counts these towards the map's size
            return
        if chunks:
            area, cells = read_chunks(data, self._budget)
        else:
            size = [integer(node, side, low=1, high=MAX_MAP_TILES) for side in ("width", "height")]
            area = Rect((0, 0), size)
            cells = read_cells(data, data, area.w * area.h, self._budget)
        if not area:
            return
        area.move_ip([integer(node, axis, 0, -MAX_SIDE, MAX_SIDE) for axis in "xy"])
        self._painted.append(area)
        different = set(memoryview(cells).cast("I"))
        self._budget.spend(DIFFERENT_TILES, len(different))
        self._tilesets.use(different)
        layer = _styled(node.tag, name, style)
        layer.attrib |= {"width": str(area.w), "height": str(area.h)}
        self._move(layer, area.x, area.y)
        SubElement(layer, "data", encoding="base64").text = base64.b64encode(cells).decode()
        yield layer

    def _move(self, layer: Element, columns: int, rows: int) -> None:
        layer.set("offsetx", str(int(layer.attrib["offsetx"]) + columns * self._tile_width))
        layer.set("offsety", str(int(layer.attrib["offsety"]) + rows * self._tile_height))


def _styled(tag: str, name: str, style: LayerStyle) -> Element:
    x, y = nearest_pixel(style.x), nearest_pixel(style.y)
    return element(tag, name=name, offsetx=x, offsety=y, tint=style.tint_text())


def _header(source: Element, area: Rect) -> Element:
    plain = element("map", width=area.w, height=area.h)
    for side, tiles in (("width", area.w), ("height", area.h)):
        tile_side = integer(source, f"tile{side}")
        plain.set(f"tile{side}", str(tile_side))
        if tiles > MAX_MAP_TILES or tiles * tile_side > MAX_SIDE:
            raise ThemeError(
                f"the map's {side} is over {MAX_MAP_TILES} tiles or {MAX_SIDE} pixels. "
                "Use Map > Resize Map, after unticking Infinite if it is ticked."
            )
        if tiles * tile_side < MIN_MAP_SIDE:
            raise ThemeError(
                f"the map's {side} is under {MIN_MAP_SIDE} pixels. Use Map > Resize Map."
            )
    for key in ("renderorder", "backgroundcolor"):
        if key in source.attrib:
            plain.set(key, source.attrib[key])
    properties = SubElement(plain, "properties")
    for item in source.findall("properties/property"):
        name = item.get("name", "").strip().lower()
        # A map made for another game may have a number or a switch called "glow" or "line".
        may_be_colour = item.get("type", "string") in ("color", "string")
        if name in COLOURS and may_be_colour and item.get("value"):
            SubElement(properties, "property", name=name, value=item.attrib["value"])
    return plain
