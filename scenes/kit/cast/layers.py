"""Splits a posed character into images, so that a blink or a glance changes only a small one."""

import io
import math
import re
from functools import lru_cache
from string import Template
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..cache import cached
from ..colours import WHITE, Rgb, mix
from .characters import Character
from .moods import Pose
from .parts import UNITS, Body, body_named, part_named

PUPIL_TRAVEL = 5  # how far a glance moves the pupils, in the units of the eyes' box
HEAD_TURN = 1.2  # and how far it moves the whole eyes, in the units of the body's box
GHOST_SIZE = 0.8  # a ghost shrinks towards the top of its head, which leaves room for its tail
GHOST_OPACITY = 190
GHOST_DARK: Rgb = (34, 40, 110)
GHOST_LIGHT: Rgb = (226, 246, 255)
GHOST_PALLOR = 0.72  # how much of its own colour a ghost loses
HALO_LIFT, HALO_HIGHEST = 8, 9  # above the head, but no nearer than this to the top of the box


class Place(NamedTuple):
    """Where a part's own box goes in the character's box."""

    x: float  # of its centre
    y: float
    size: float = UNITS
    mirrored: bool = False


class Layer(NamedTuple):
    """All that one image depends on."""

    character: Character
    parts: tuple[str, ...]
    size: tuple[int, int]  # in pixels
    transform: str  # takes the parts to those pixels
    gaze: tuple[int, int]
    pale: bool
    opacity: int


Placed = tuple[Layer, tuple[int, int]]  # with its top left corner in the character's box


def placed(
    character: Character,
    side: int,
    parts: tuple[str, ...],
    place: Place,
    *,
    gaze: tuple[int, int] = (0, 0),
    pale: bool = False,
    opacity: int = 255,
) -> Placed:
    """A layer just large enough for these parts, which all have the first one's box."""
    left, top, right, bottom = part_named(parts[0]).box
    if place.mirrored:
        left, right = UNITS - right, UNITS - left
    scale = side * place.size / UNITS**2
    x = side * (place.x - place.size / 2) / UNITS
    y = side * (place.y - place.size / 2) / UNITS
    area = Rect(math.floor(x + left * scale), math.floor(y + top * scale), 0, 0)
    area.size = math.ceil(x + right * scale) - area.x, math.ceil(y + bottom * scale) - area.y
    transform = f"translate({x - area.x:.3f} {y - area.y:.3f}) scale({scale:.4f})"
    if place.mirrored:
        transform += f" translate({UNITS} 0) scale(-1 1)"
    return Layer(character, parts, area.size, transform, gaze, pale, opacity), area.topleft


@lru_cache(maxsize=512)
def layers_of(character: Character, side: int, pose: Pose) -> tuple[Placed, ...]:
    """The layers of a character in a box `side` pixels wide, from back to front."""
    body, expression = body_named(character.body), pose.mood.value

    def layer(
        place: Place, *names: str, gaze: tuple[int, int] = (0, 0), opacity: int = 255
    ) -> Placed:
        parts = tuple(body.swaps.get(name, name) for name in names)
        if pose.ghost:
            place = _shrunk(place, body)
        return placed(character, side, parts, place, gaze=gaze, pale=pose.ghost, opacity=opacity)

    whole = Place(UNITS / 2, UNITS / 2)
    if pose.ghost:
        x, y = body.top
        halo = Place(x, max(HALO_HIGHEST, y - HALO_LIFT), UNITS * GHOST_SIZE)
        layers = [
            layer(whole, f"{character.body}_ghost", opacity=GHOST_OPACITY),
            placed(character, side, ("halo",), halo),
        ]
    else:
        layers = [layer(whole, character.body)]

    layers.append(layer(_place(body.mouth), f"mouth_{expression.mouth}"))
    face = _place(body.eyes)
    eyes, gaze = _eyes(body, pose)
    eye_layer, (left, top) = layer(face, eyes, f"brows_{expression.brows}", gaze=gaze)
    turn = round(side * HEAD_TURN / UNITS)
    layers.append((eye_layer, (left + turn * pose.gaze[0], top + turn * pose.gaze[1])))
    layers += [layer(face, extra) for extra in expression.extras]
    if body.shoulders:
        (left_x, left_y), (right_x, right_y) = body.shoulders
        left_arm, right_arm = expression.arms
        layers.append(layer(Place(left_x, left_y, mirrored=True), f"arm_{left_arm}"))
        layers.append(layer(Place(right_x, right_y), f"arm_{right_arm}"))
    return tuple(layers)


def _place(anchor: list[float]) -> Place:
    x, y, size = anchor
    return Place(x, y, size)


def _eyes(body: Body, pose: Pose) -> tuple[str, tuple[int, int]]:
    """The eyes to draw and where their pupils point. Closed eyes neither blink nor look."""
    eyes = f"eyes_{pose.mood.value.eyes}"
    if "$gaze" not in part_named(body.swaps.get(eyes, eyes)).svg:
        return eyes, (0, 0)
    if pose.blink:
        return "eyes_shut", (0, 0)
    return eyes, pose.gaze


def _shrunk(place: Place, body: Body) -> Place:
    centre, top = UNITS / 2, body.top[1]
    x, y = centre + (place.x - centre) * GHOST_SIZE, top + (place.y - top) * GHOST_SIZE
    return Place(x, y, place.size * GHOST_SIZE, place.mirrored)


@cached
def image_of(layer: Layer) -> Surface:
    """The layer, rasterised."""
    across, down = layer.gaze
    drawing = Template("".join(part_named(name).svg for name in layer.parts)).substitute(
        body_named(layer.character.body).colours,
        gaze=f"{across * PUPIL_TRAVEL} {down * PUPIL_TRAVEL}",
        seat="$seat",  # a body's own colours can name it too, so it is filled in last
    )
    drawing = drawing.replace("$seat", _hex(layer.character.colour))
    if layer.pale:
        drawing = re.sub(r"#[0-9a-f]{6}", lambda found: _paled(found[0]), drawing)
    width, height = layer.size
    drawing = f'<g transform="{layer.transform}">{drawing}</g>'
    svg = f'<svg width="{width}" height="{height}">{drawing}</svg>'
    image = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), layer.size).convert_alpha()
    if layer.opacity < 255:
        image.fill((*WHITE, layer.opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _hex(colour: Rgb) -> str:
    return "#" + bytes(colour).hex()


@lru_cache(maxsize=512)
def _paled(colour: str) -> str:
    """The colour as a ghost has it: mostly moonlight, with the dark lines kept dark."""
    red, green, blue = bytes.fromhex(colour[1:])
    brightness = max(red, green, blue) / 255
    return _hex(mix((red, green, blue), mix(GHOST_DARK, GHOST_LIGHT, brightness), GHOST_PALLOR))
