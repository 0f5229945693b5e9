"""Rewrites a map's zones, tile objects and text in plain form, with templates filled in."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from .files import about, colour, element, integer, number, read_tree
from .layer_style import LayerStyle
from .limits import CELLS, LETTERS, MAX_SIDE, OBJECTS, Budget
from .tilesets import FLIP_BITS, MAX_GID, TILE_BITS, Tilesets
from .zones import SMALLEST

TEMPLATE_KEYS = ("name", "class", "type", "width", "height", "rotation", "visible", "opacity")
TEXT_SWITCHES = ("wrap", "bold", "italic", "underline", "strikeout")
SHAPES_WARNING = (
    "The map's shapes (rectangles, ellipses, polygons and points) are not drawn. "
    "To show something, use a tile object or an image layer."
)


class Objects:
    def __init__(
        self, folder: Path, tilesets: Tilesets, budget: Budget, warnings: list[str]
    ) -> None:
        self._folder, self._tilesets = folder, tilesets
        self._budget, self._warnings = budget, warnings
        self._templates: dict[str, Element] = {}

    def simplify(self, layer: Element, style: LayerStyle, is_layout: bool) -> Iterator[Element]:
        """Yields a layer's objects in drawing order, each with `kind` as zone, tile or text."""
        # A layout counts even when hidden, because people hide one to edit the other.
        if not style.visible and not is_layout:
            return
        items = layer.findall("object")
        if layer.get("draworder") != "index":
            items.sort(key=lambda item: number(item, "y", 0))
        for item in items:
            self._fill_in_template(item)
            shown = style.visible and item.get("visible") != "0"
            text = item.find("text")
            if _gid(item):
                if shown:
                    yield self._tile_object(item, style)
            elif text is not None:
                if shown:
                    yield self._text_object(item, text, style)
            elif is_layout and _zone_name(item):
                self._budget.spend(OBJECTS)
                yield element("object", kind="zone", name=_zone_name(item), **_box(item, style))
            elif shown:
                self._warnings.append(SHAPES_WARNING)

    def _tile_object(self, item: Element, style: LayerStyle) -> Element:
        self._budget.spend(CELLS)
        gid = _gid(item)
        self._tilesets.use([gid])
        tint = style.faded(item).tint_text()
        return element("object", kind="tile", gid=gid, tint=tint, **_box(item, style))

    def _text_object(self, item: Element, text: Element, style: LayerStyle) -> Element:
        self._budget.spend(OBJECTS)
        self._budget.spend(LETTERS, len(text.text or ""))
        red, green, blue, alpha = colour(text.get("color", "#000000"), "a text's Color")
        alpha = round(alpha * style.faded(item).opacity)  # Tiled does not tint text
        plain = element("object", kind="text", text=text.text or "", **_box(item, style))
        plain.set("color", "#" + bytes((red, green, blue, alpha)).hex())
        plain.set("pixelsize", str(integer(text, "pixelsize", 16, low=1, high=MAX_SIDE)))
        for key in ("fontfamily", "halign", "valign"):
            plain.set(key, text.get(key, ""))
        for key in TEXT_SWITCHES:
            plain.set(key, "1" if text.get(key) == "1" else "0")
        return plain

    def _fill_in_template(self, item: Element) -> None:
        source = item.get("template")
        if not source:
            return
        if source not in self._templates:
            path = self._folder / source
            with about(f"template {path}"):
                self._templates[source] = self._read_template(path)
        template = self._templates[source]
        item.attrib = template.attrib | item.attrib
        item.extend(template.findall("text")[:1])  # the object's own text, if any, comes first

    def _read_template(self, path: Path) -> Element:
        """Returns the template's object, with only the attributes that its copies take."""
        fix = "Put it there, or Detach the object in Tiled."
        root = read_tree(path, "template", self._budget, fix)
        item, tileset = root.find("object"), root.find("tileset")
        if item is None:
            return Element("object")
        gid = _gid(item)
        item.attrib = {key: item.attrib[key] for key in TEMPLATE_KEYS if key in item.attrib}
        if gid and tileset is not None:
            # A template numbers its tile by a tileset of its own, not by the map's.
            tile_id = max(0, (gid & TILE_BITS) - integer(tileset, "firstgid", 1))
            first = self._tilesets.first_gid(path.parent / tileset.get("source", ""))
            item.set("gid", str((first + tile_id) | (gid & FLIP_BITS)))
        return item


def _gid(item: Element) -> int:
    return integer(item, "gid", 0, high=MAX_GID) & (TILE_BITS | FLIP_BITS)


def _zone_name(item: Element) -> str | None:
    if not number(item, "width", 0) or not number(item, "height", 0):
        return None  # a point or a polygon
    labels = (item.get(key, "").strip().lower() for key in ("name", "class", "type"))
    return next((label for label in labels if label in SMALLEST), None)


def _box(item: Element, style: LayerStyle) -> dict[str, float]:
    with about(f"object {item.get('name', '')[:40]!r}"):
        box = {key: number(item, key, 0) for key in ("x", "y", "width", "height", "rotation")}
    box["x"] += style.x
    box["y"] += style.y
    return box
