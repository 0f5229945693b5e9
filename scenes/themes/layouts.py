"""Reads and checks the zones that a map sets in its `landscape` and `portrait` layers."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import pytmx
from pygame import FRect

from .limits import ThemeError
from .zones import (
    SMALLEST,
    THINNEST_BAND,
    TOLERANCE,
    WHOLE_MAP,
    Layout,
    completed,
    default_layout,
    overlap,
)


class MapLayout(NamedTuple):
    """A theme's zones for one orientation."""

    own: Layout  # those that the map itself sets
    full: Layout  # all six


class _Fault(NamedTuple):
    zones: tuple[str, ...]
    message: str


def read_layout(tiled: pytmx.TiledMap, orientation: str, warnings: list[str]) -> MapLayout:
    """Returns the zones for `landscape` or `portrait`.

    A layer with all six zones is meant as a layout, so a fault in it raises ThemeError. A few
    objects may have such names by chance, so there a faulty one is left out with a warning.
    """
    layers = [layer for layer in tiled.objectgroups if layer.name == orientation]
    found = [(layer, item) for layer in layers for item in layer if item.kind == "zone"]
    across, down = 100 / (tiled.width * tiled.tilewidth), 100 / (tiled.height * tiled.tileheight)
    own: Layout = {}
    for layer, item in found:
        x, y = item.x + layer.offsetx, item.y + layer.offsety
        own[item.name] = FRect(x * across, y * down, item.width * across, item.height * down)
    items = [item for _, item in found]
    has_every_zone = own.keys() == SMALLEST.keys()
    while fault := next(_faults(own, items), None):
        if has_every_zone:
            raise ThemeError(f"layer {orientation!r}: {fault.message}")
        warnings.append(
            f"In the layer {orientation!r}, {fault.message} Until then, the default is used."
        )
        for name in fault.zones:
            del own[name]
    full = completed(own, orientation)
    if full is None:
        warnings.append(
            f"The zones in the layer {orientation!r} leave no room for the others, so the default "
            "layout is used. Make them smaller, or draw all six."
        )
        return MapLayout({}, default_layout(orientation))
    return MapLayout(own, full)


def _faults(layout: Layout, items: list[pytmx.TiledObject]) -> Iterator[_Fault]:
    for name, box in layout.items():
        message = _own_fault(name, box, [item for item in items if item.name == name])
        if message:
            yield _Fault((name,), message)
    inner = {name: box for name, box in layout.items() if name != "seats"}
    for one, other in combinations(sorted(inner), 2):
        if overlap(inner[one], inner[other]):
            message = f"the objects {one!r} and {other!r} overlap. Move or resize one of them."
            yield _Fault((one, other), message)
    seats = layout.get("seats", WHOLE_MAP)
    for name, box in inner.items():
        bands = {
            "left": box.left - seats.left,
            "right": seats.right - box.right,
            "top": box.top - seats.top,
            "bottom": seats.bottom - box.bottom,
        }
        for side, band in bands.items():
            if band < THINNEST_BAND - TOLERANCE:
                message = (
                    f"the seats have {max(band, 0):.1f}% of the map at the {side}, "
                    f"and need {THINNEST_BAND}%. Move {name!r} inwards, or enlarge 'seats'."
                )
                yield _Fault((name,), message)


def _own_fault(name: str, box: FRect, items: list[pytmx.TiledObject]) -> str | None:
    least_width, least_height = SMALLEST[name]
    if len(items) > 1:
        return f"two objects are called {name!r}. Delete one, or change its Name."
    if items[0].rotation % 360:
        return f"the object {name!r} is rotated. Set its Rotation to 0."
    if box.width < least_width - TOLERANCE or box.height < least_height - TOLERANCE:
        return (
            f"the object {name!r} is too small. Make its Width at least {least_width}% of the "
            f"map's, and its Height at least {least_height}%."
        )
    if min(box.topleft) < -TOLERANCE or max(box.bottomright) > 100 + TOLERANCE:
        return f"the object {name!r} reaches outside the map. Change its X, Y, Width or Height."
    return None
