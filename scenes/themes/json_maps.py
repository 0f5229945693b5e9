"""Turns Tiled's JSON into the XML that Tiled writes for the same map, tileset or template."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement

JsonObject = dict[str, Any]

# What JSON calls a list, and what XML calls each item in it.
ITEM_TAGS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
LAYER_TAGS = {
    "tilelayer": "layer",
    "imagelayer": "imagelayer",
    "objectgroup": "objectgroup",
    "group": "group",
}
CHILDREN = ("object", "tileset", "tileoffset", "text")  # the JSON objects that are XML elements


def as_xml(tag: str, fields: JsonObject) -> Element:
    """Returns the element for a JSON object, without the parts that a theme has no use for."""
    node = Element(tag, _attributes(fields))
    for child_tag, child in _children(fields):
        node.append(as_xml(child_tag, child))
    if "image" in node.attrib:
        transparent = node.get("transparentcolor", "")
        SubElement(node, "image", source=node.attrib["image"], trans=transparent)
    if tag == "map":
        SubElement(node, "properties").extend(list(_properties(fields.get("properties"))))
    elif tag == "layer":
        node.append(_tile_data(node, fields))
    elif tag == "tile":
        frames = _objects_in(fields.get("animation"))
        SubElement(node, "animation").extend([Element("frame", _attributes(f)) for f in frames])
    elif tag == "text":
        node.text = node.attrib.pop("text", "")
    return node


def _attributes(fields: JsonObject) -> dict[str, str]:
    attributes = {}
    for key, value in fields.items():
        if isinstance(value, bool):
            attributes[key] = "1" if value else "0"
        elif isinstance(value, str | int | float):
            attributes[key] = str(value)
    return attributes


def _objects_in(items: object) -> list[JsonObject]:
    if isinstance(items, dict):  # before Tiled 1.2, tiles were stored under their ids
        return [item | {"id": key} for key, item in items.items() if isinstance(item, dict)]
    if isinstance(items, list):
        return [item for item in items if isinstance(item, dict)]
    return []


def _children(fields: JsonObject) -> Iterator[tuple[str, JsonObject]]:
    for tag in CHILDREN:
        if isinstance(fields.get(tag), dict):
            yield tag, fields[tag]
    for key, tag in ITEM_TAGS.items():
        for item in _objects_in(fields.get(key)):
            yield tag, item
    for layer in _objects_in(fields.get("layers")):
        kind = str(layer.get("type"))
        if kind in LAYER_TAGS:
            yield LAYER_TAGS[kind], layer


def _properties(properties: object) -> Iterator[Element]:
    if isinstance(properties, dict):  # before Tiled 1.2, they were stored under their names
        for name, value in properties.items():
            if isinstance(value, str):
                yield Element("property", name=name, value=value)
    else:
        for fields in _objects_in(properties):
            yield Element("property", _attributes(fields))


def _tile_data(layer: Element, fields: JsonObject) -> Element:
    data = Element("data", encoding=layer.get("encoding", "csv"))
    data.set("compression", layer.get("compression", ""))
    data.text = _cells_text(fields)
    for chunk in _objects_in(fields.get("chunks")):
        SubElement(data, "chunk", _attributes(chunk)).text = _cells_text(chunk)
    return data


def _cells_text(fields: JsonObject) -> str:
    cells = fields.get("data", "")
    if not isinstance(cells, list):
        return str(cells)
    return ",".join(str(gid).removesuffix(".0") for gid in cells)  # a script may write 7.0 for 7
