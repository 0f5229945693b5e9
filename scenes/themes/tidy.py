"""Rewrites a map, however Tiled saved it, in the one plain form that pytmx reads correctly.

Groups are flattened, tilesets and templates brought inside, and tile data unpacked. Only checked
values are copied, so pytmx never opens a file or meets a name that it cannot handle.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from .cells import read_cells
from .files import about, colour, integer, number, read_tree
from .images import Images
from .limits import LAYERS, MAX_MAP_TILES, MAX_SIDE, MIN_MAP_SIDE, OBJECTS, Budget, ThemeError
from .palette import COLOURS
from .tilesets import element, tidy_tileset
from .zones import LAYOUTS, SMALLEST

FROM_TEMPLATE = ("name", "class", "type", "width", "height", "rotation", "gid", "visible")


@dataclass(frozen=True)
class LayerStyle:
    """What a layer inherits from the groups around it."""

    visible: bool = True
    x: float = 0
    y: float = 0
    tint: tuple[float, ...] = (1, 1, 1, 1)  # opacity is its alpha

    def within(self, layer: Element) -> "LayerStyle":
        """Returns the style of a layer or group that lies inside this one."""
        red, green, blue, alpha = colour(layer.get("tintcolor", "#ffffff"), "its Tint Color")
        own = red, green, blue, alpha * number(layer, "opacity", 1, 0, 1)
        return LayerStyle(
            self.visible and layer.get("visible") != "0",
            self.x + number(layer, "offsetx", 0),
            self.y + number(layer, "offsety", 0),
            tuple(outer * inner / 255 for outer, inner in zip(self.tint, own, strict=True)),
        )

    def attributes(self) -> dict[str, object]:
        """Returns the style as XML attributes."""
        tint = bytes(round(255 * part) for part in self.tint).hex()
        return {"offsetx": round(self.x), "offsety": round(self.y), "tint": tint}


class Tidier:
    """Reads a map's files, and builds the plain XML that pytmx is given."""

    def __init__(self, path: Path, images: Images, budget: Budget) -> None:
        self._path, self._images, self._budget = path, images, budget
        self._templates: dict[str, dict[str, str]] = {}

    def tidy(self) -> Element:
        """Returns the rewritten `map` element."""
        source = read_tree(
            self._path, "map", self._budget, "Give the path of a .tmx map saved by Tiled."
        )
        tidy = _header(source)
        tilesets = [
            tidy_tileset(node, self._path.parent, self._images, self._budget)
            for node in source.findall("tileset")
        ]
        tidy.extend(sorted(tilesets, key=lambda tileset: integer(tileset, "firstgid")))
        # pytmx sorts layers by kind, so each carries its place in the file as its id.
        for place, layer in enumerate(self._layers(source, LayerStyle())):
            layer.set("id", str(place))
            tidy.append(layer)
        return tidy

    def _layers(self, parent: Element, outer: LayerStyle) -> Iterator[Element]:
        for node in parent:
            if node.tag not in ("group", "layer", "imagelayer", "objectgroup"):
                continue
            self._budget.spend(LAYERS)
            name = node.get("name", "")[:40]
            with about(f"layer {name!r}"):
                style = outer.within(node)
                if node.tag == "group":
                    yield from self._layers(node, style)
                elif node.tag == "objectgroup":
                    yield from self._objects(node, name.strip().lower(), style)
                elif style.visible:
                    yield from self._scenery(node, name, style)

    def _scenery(self, node: Element, name: str, style: LayerStyle) -> Iterator[Element]:
        if node.get("mode", "normal") != "normal":
            raise ThemeError(
                "it has a blend mode. In the layer's properties, set Blend Mode to Normal."
            )
        layer = element(node.tag, name=name, **style.attributes())
        if node.tag == "layer":
            width, height = (
                integer(node, side, low=1, high=MAX_MAP_TILES) for side in ("width", "height")
            )
            layer.attrib |= {"width": str(width), "height": str(height)}
            SubElement(layer, "data", encoding="base64").text = read_cells(
                node.find("data"), width * height, self._budget
            )
            yield layer
        elif (image := node.find("image")) is not None and image.get("source") != "":
            layer.attrib |= {key: node.get(key, "0") for key in ("repeatx", "repeaty")}
            SubElement(layer, "image", source=self._images.add(image, self._path.parent)[0])
            yield layer

    def _objects(self, node: Element, name: str, style: LayerStyle) -> Iterator[Element]:
        """A layout counts even when hidden: people hide one to edit the other."""
        layout = element("objectgroup", name=name)
        for item in node.findall("object"):
            item.attrib = self._template(item.get("template")) | item.attrib
            if "gid" in item.attrib and style.visible and item.get("visible") != "0":
                raise ThemeError(
                    "it holds a tile object, which is not drawn. "
                    "Paint the tile on a Tile Layer instead."
                )
            if name not in LAYOUTS:
                continue
            self._budget.spend(OBJECTS)
            labels = (item.get(key, "").strip().lower() for key in ("name", "class", "type"))
            if zone := next((label for label in labels if label in SMALLEST), None):
                with about(f"object {zone!r}"):
                    box = {
                        key: number(item, key, 0)
                        for key in ("x", "y", "width", "height", "rotation")
                    }
                layout.append(
                    element(
                        "object",
                        name=zone,
                        **box | {"x": box["x"] + style.x, "y": box["y"] + style.y},
                    )
                )
        if name in LAYOUTS:
            yield layout

    def _template(self, source: str | None) -> dict[str, str]:
        if source and source not in self._templates:
            path = self._path.parent / source
            with about(f"template {path}"):
                root = read_tree(
                    path, "template", self._budget, "Put it there, or Detach the object in Tiled."
                )
            found = root.find("object")
            given = {} if found is None else found.attrib
            self._templates[source] = {key: given[key] for key in FROM_TEMPLATE if key in given}
        return self._templates[source] if source else {}


def _header(source: Element) -> Element:
    if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
        raise ThemeError(
            f"the map is {orientation[:20]}. "
            "In Map > Map Properties, set Orientation to Orthogonal."
        )
    if source.get("infinite", "0") != "0":
        raise ThemeError("the map is infinite. In Map > Map Properties, untick Infinite.")
    size = {
        key: integer(source, key, low=1) for key in ("width", "height", "tilewidth", "tileheight")
    }
    for side in ("width", "height"):
        pixels = size[side] * size[f"tile{side}"]
        if size[side] > MAX_MAP_TILES or pixels > MAX_SIDE:
            raise ThemeError(
                f"the map's {side} is over {MAX_MAP_TILES} tiles or {MAX_SIDE} pixels. "
                "Use Map > Resize Map."
            )
        if pixels < MIN_MAP_SIDE:
            raise ThemeError(
                f"the map's {side} is under {MIN_MAP_SIDE} pixels. Use Map > Resize Map."
            )
    tidy = element("map", **size)
    tidy.attrib |= {
        key: source.attrib[key]
        for key in ("renderorder", "backgroundcolor")
        if key in source.attrib
    }
    properties = SubElement(tidy, "properties")
    for item in source.findall("properties/property"):
        if (name := item.get("name", "").strip().lower()) in COLOURS and item.get("value"):
            SubElement(properties, "property", name=name, value=item.attrib["value"])
    return tidy
