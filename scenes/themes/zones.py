"""Where things lie on the table, as proportions of the map and so of the window."""

from dataclasses import dataclass
from itertools import combinations

import pygame
import pytmx

from .files import about
from .limits import ThemeError

Layout = dict[str, pygame.FRect]  # in percent

LAYOUTS = ("landscape", "portrait")
# Width and height, in percent.
SMALLEST = {
    "seats": (50, 50),
    "message": (30, 5),
    "bank": (8, 8),
    "row": (30, 15),
    "tiles": (30, 10),
    "prompts": (30, 6),
}
THINNEST_BAND = 6
TOLERANCE = 0.01  # objects that were snapped edge to edge must not fail by a rounding error


@dataclass(frozen=True)
class Zones:
    """The parts of the table, in the window's pixels."""

    seats: pygame.Rect  # seats lie in the band between this and the bounding box of the other five
    message: pygame.Rect
    bank: pygame.Rect
    row: pygame.Rect
    tiles: pygame.Rect
    prompts: pygame.Rect


def fit(layout: Layout, size: tuple[int, int]) -> Zones:
    """Rounds edges rather than sizes, so that neighbours never come to overlap."""
    rects = {}
    for name, box in layout.items():
        left, right = (round(round(x, 3) * size[0] / 100) for x in (box.left, box.right))
        top, bottom = (round(round(y, 3) * size[1] / 100) for y in (box.top, box.bottom))
        rects[name] = pygame.Rect(left, top, right - left, bottom - top)
    return Zones(**rects)


def read_layout(tiled: pytmx.TiledMap, name: str) -> Layout:
    """Returns the zones in the object layer of that name, and checks that they can be used."""
    layers = [layer for layer in tiled.objectgroups if layer.name == name]
    if len(layers) != 1:
        raise ThemeError(
            f"the map has {len(layers) or 'no'} object layers called {name!r}. It needs one: "
            "add it with Layer > New > Object Layer, or change a layer's Name."
        )
    across, down = 100 / (tiled.width * tiled.tilewidth), 100 / (tiled.height * tiled.tileheight)
    layout: Layout = {}
    with about(f"layer {name!r}"):
        for item in layers[0]:
            if item.name in layout:
                raise ThemeError(
                    f"two objects are called {item.name!r}. Delete one, or change its Name."
                )
            if item.rotation % 360:
                raise ThemeError(f"the object {item.name!r} is rotated. Set its Rotation to 0.")
            layout[item.name] = pygame.FRect(
                item.x * across, item.y * down, item.width * across, item.height * down
            )
        _check_each(layout)
        _check_together(layout)
    return layout


def _check_each(layout: Layout) -> None:
    for name, (width, height) in SMALLEST.items():
        if name not in layout:
            raise ThemeError(
                f"the object {name!r} is missing. Use Insert Rectangle, and set its Name to {name}."
            )
        box = layout[name]
        if box.width < width - TOLERANCE or box.height < height - TOLERANCE:
            raise ThemeError(
                f"the object {name!r} is too small. Make its Width at least {width}% of the map's, "
                f"and its Height at least {height}%."
            )
        if min(box.topleft) < -TOLERANCE or max(box.bottomright) > 100 + TOLERANCE:
            raise ThemeError(
                f"the object {name!r} reaches outside the map. Change its X, Y, Width or Height."
            )


def _check_together(layout: Layout) -> None:
    inner = {name: box for name, box in layout.items() if name != "seats"}
    for one, other in combinations(inner, 2):
        if inner[one].inflate(-TOLERANCE, -TOLERANCE).colliderect(inner[other]):
            raise ThemeError(
                f"the objects {one!r} and {other!r} overlap. Move or resize one of them."
            )
    for side, inwards in (("left", 1), ("right", -1), ("top", 1), ("bottom", -1)):
        edge = getattr(layout["seats"], side)
        band, nearest = min(
            ((getattr(box, side) - edge) * inwards, name) for name, box in inner.items()
        )
        if band < THINNEST_BAND - TOLERANCE:
            raise ThemeError(
                f"the seats have {max(band, 0):.1f}% of the map at the {side}, "
                f"and need {THINNEST_BAND}%. "
                f"Move {nearest!r} inwards, or enlarge 'seats'."
            )
