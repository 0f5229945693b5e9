"""The zones of the table: those that a map sets, and the defaults that make room for them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from typing import NamedTuple

import pytmx
from pygame import FRect, Rect

from .limits import ThemeError

Layout = dict[str, FRect]  # zones by name, in percent of the map and so of the window

# x, y, width and height, in percent.
DEFAULT_LAYOUTS: dict[str, dict[str, tuple[float, float, float, float]]] = {
    "landscape": {
        "seats": (1, 1.5, 98, 97),
        "message": (15, 14.2, 70, 9),
        "bank": (15, 24, 12, 34.5),
        "row": (28, 24, 57, 34.5),
        "tiles": (15, 59.5, 70, 15.5),
        "prompts": (15, 76.2, 70, 9.8),
    },
    "portrait": {
        "seats": (1.5, 1, 97, 98),
        "message": (19, 10, 62, 9),
        "bank": (19, 19.5, 62, 11),
        "row": (19, 31, 62, 24),
        "tiles": (19, 56, 62, 21),
        "prompts": (19, 78, 62, 12),
    },
}
# The least width and height of each zone, in percent.
SMALLEST = {
    "seats": (50, 50),
    "message": (30, 5),
    "bank": (8, 8),
    "row": (30, 15),
    "tiles": (30, 10),
    "prompts": (30, 6),
}
THINNEST_BAND = 6  # percent left for the seats, on every side of the other zones
TOLERANCE = 0.01  # objects that were snapped edge to edge must not fail by a rounding error
WHOLE_MAP = FRect(0, 0, 100, 100)


@dataclass(frozen=True)
class Zones:
    """The parts of the table, in the window's pixels."""

    seats: Rect  # seats lie in the band between this and the bounding box of the other five
    message: Rect  # the line that says what just happened
    bank: Rect
    row: Rect  # the cards drawn this turn
    tiles: Rect  # the four influences
    prompts: Rect  # the buttons for a move


def in_pixels(layout: Layout, size: tuple[int, int]) -> dict[str, Rect]:
    """Scales a layout to a window. It rounds edges, not sizes, so neighbours never overlap."""
    rects = {}
    for name, box in layout.items():
        left, right = (round(round(x, 3) * size[0] / 100) for x in (box.left, box.right))
        top, bottom = (round(round(y, 3) * size[1] / 100) for y in (box.top, box.bottom))
        rects[name] = Rect(left, top, right - left, bottom - top)
    return rects


def default_layout(orientation: str) -> Layout:
    """Returns the six default zones for `landscape` or `portrait`."""
    return {name: FRect(box) for name, box in DEFAULT_LAYOUTS[orientation].items()}


def overlap(one: FRect, other: FRect) -> bool:
    """Whether two zones share more than an edge."""
    return one.inflate(-TOLERANCE, -TOLERANCE).colliderect(other)


def completed(own: Layout, orientation: str) -> Layout | None:
    """Returns a map's own zones with defaults for the rest, or None if those find no room.

    A default zone that lies in the way of one of the map's is moved as little as possible.
    """
    defaults = default_layout(orientation)
    default_seats = defaults.pop("seats")
    inner = {name: box for name, box in own.items() if name != "seats"}
    band = 2 * THINNEST_BAND
    if "seats" in own:
        seats = own["seats"]
    else:
        seats = default_seats.unionall([box.inflate(band, band) for box in inner.values()])
    room = seats.inflate(-band, -band)
    missing = {name: box for name, box in defaults.items() if name not in own}
    if "seats" in own:
        missing = {name: _scaled(box, default_seats, seats) for name, box in missing.items()}
    # First leave alone the defaults that are in nobody's way. Failing that, they all may move.
    clear = {name: box for name, box in missing.items() if _fits(name, box, room, inner)}
    for fixed in (inner | clear, inner):
        layout = _with_the_rest(fixed, missing, room)
        if layout is not None:
            return {"seats": seats} | layout
    return None


def _scaled(box: FRect, old: FRect, new: FRect) -> FRect:
    across, down = new.w / old.w, new.h / old.h
    x, y = new.x + (box.x - old.x) * across, new.y + (box.y - old.y) * down
    return FRect(x, y, box.w * across, box.h * down)


def _fits(name: str, box: FRect, room: FRect, others: Layout) -> bool:
    least_width, least_height = SMALLEST[name]
    return (
        box.w >= least_width - TOLERANCE
        and box.h >= least_height - TOLERANCE
        and room.inflate(TOLERANCE, TOLERANCE).contains(box)
        and not any(overlap(box, other) for other in others.values())
    )


def _with_the_rest(fixed: Layout, wanted: Layout, room: FRect) -> Layout | None:
    layout = dict(fixed)
    largest_first = sorted(wanted, key=lambda name: SMALLEST[name], reverse=True)
    for name in largest_first:
        if name not in layout:
            place = _nearest_free_place(name, wanted[name], room, layout)
            if place is None:
                return None
            layout[name] = place
    return layout


def _nearest_free_place(name: str, wanted: FRect, room: FRect, others: Layout) -> FRect | None:
    boxes = [wanted, room, *others.values()]
    least_width, least_height = SMALLEST[name]
    across = _spans({x for box in boxes for x in (box.left, box.right)}, least_width)
    down = _spans({y for box in boxes for y in (box.top, box.bottom)}, least_height)
    places = [FRect(x, y, width, height) for (x, width), (y, height) in product(across, down)]
    free = [place for place in places if _fits(name, place, room, others)]
    return min(free, key=lambda place: _distance(place, wanted), default=None)


def _spans(edges: set[float], least: float) -> list[tuple[float, float]]:
    """Returns starts and lengths: from one edge to another, or the least length beside an edge."""
    between = [(start, end - start) for start, end in combinations(sorted(edges), 2)]
    beside = [(start, least) for edge in sorted(edges) for start in (edge, edge - least)]
    return [(start, length) for start, length in between + beside if length >= least]


def _distance(one: FRect, other: FRect) -> float:
    sides = ("left", "right", "top", "bottom")
    return sum(abs(float(getattr(one, side) - getattr(other, side))) for side in sides)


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
