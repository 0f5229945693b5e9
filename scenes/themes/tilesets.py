"""Rewrites a tileset, embedded or external, as the plain embedded kind."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from .files import about, integer, read_tree
from .images import Images
from .limits import MAX_SIDE, TILES, Budget, ThemeError


def element(tag: str, **attributes: object) -> Element:
    """Returns a new XML element with these attributes, turned into text."""
    return Element(tag, {key: str(value) for key, value in attributes.items()})


def tidy_tileset(node: Element, folder: Path, images: Images, budget: Budget) -> Element:
    """Returns a map's `tileset` element with its file read in and its values checked."""
    first = integer(node, "firstgid", low=1)
    if "source" not in node.attrib:
        with about(f"tileset {node.get('name', '')[:40]!r}"):
            return _tileset(node, first, folder, images, budget)
    path = folder / node.attrib["source"]
    with about(f"tileset {path}"):
        node = read_tree(
            path, "tileset", budget, "Put it there, or open the map in Tiled and use Locate File."
        )
        return _tileset(node, first, path.parent, images, budget)


def _tileset(node: Element, first: int, folder: Path, images: Images, budget: Budget) -> Element:
    if node.get("tilerendersize", "tile") != "tile":
        raise ThemeError(
            "its tiles are stretched. In Tileset Properties, set Tile Render Size to Tile Size."
        )
    budget.spend(TILES)
    tidy = element("tileset", firstgid=first)
    for offset in node.findall("tileoffset")[:1]:
        tidy.append(
            element(
                "tileoffset",
                **{axis: integer(offset, axis, 0, -MAX_SIDE, MAX_SIDE) for axis in "xy"},
            )
        )
    sheet = node.find("image")
    if sheet is not None:
        width, height = (
            integer(node, key, low=1, high=MAX_SIDE) for key in ("tilewidth", "tileheight")
        )
        margin, spacing = (integer(node, key, 0, high=MAX_SIDE) for key in ("margin", "spacing"))
        key, image = images.add(sheet, folder)
        columns = max(0, image.width - margin + spacing) // (width + spacing)
        rows = max(0, image.height - margin + spacing) // (height + spacing)
        budget.spend(TILES, columns * rows)
        tidy.attrib |= element(
            "", tilewidth=width, tileheight=height, margin=margin, spacing=spacing
        ).attrib
        # The real size, as Tiled uses; less the margin, which pytmx adds when it should not.
        tidy.append(
            element("image", source=key, width=image.width - margin, height=image.height - margin)
        )
    for tile in node.findall("tile"):
        picture = tile.find("image") if sheet is None else None
        if picture is not None or tile.find("animation/frame") is not None:
            tidy.append(_tile(tile, picture, folder, images, budget))
    return tidy


def _tile(
    node: Element, picture: Element | None, folder: Path, images: Images, budget: Budget
) -> Element:
    tidy = element("tile", id=integer(node, "id"))
    if picture is not None:
        key, image = images.add(picture, folder)
        entire = {"x": 0, "y": 0, "width": image.width, "height": image.height}
        if any(integer(node, side, value) != value for side, value in entire.items()):
            raise ThemeError(
                f"tile {tidy.get('id')} uses part of its image. In Tiled, reset its Image Rect."
            )
        tidy.append(element("image", source=key))
    frames = node.findall("animation/frame")
    budget.spend(TILES, max(1, len(frames)))
    SubElement(tidy, "animation").extend(
        [
            element("frame", tileid=integer(frame, "tileid"), duration=integer(frame, "duration"))
            for frame in frames
        ]
    )
    return tidy
