"""Splits a posed character into images, so that a blink or a glance changes only a small one."""

import math
import re
from functools import lru_cache
from string import Template
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..cache import cached
from ..colours import WHITE, Rgb, mix
from ..shapes import from_svg, hex_colour
from .characters import UNITS, Body, Character, Pose, body_named, part_named

PUPIL_TRAVEL = 5  # how far a glance moves the pupils, in the units of the eyes' box
HEAD_TURN = 1.2  # and how far it moves the whole eyes, in the units of the body's box
GHOST_SIZE = 0.78  # a ghost shrinks towards the top of its head, which leaves room for its tail
GHOST_HEADROOM = 15  # and its head sinks at least this low, which leaves room for its halo
GHOST_OPACITY = (245, 235, 210, 135)  # from the top of its box to the tip of its tail
GHOST_DARK: Rgb = (8, 24, 120)
GHOST_LIGHT: Rgb = (196, 244, 255)
GHOST_PALLOR = 0.7  # how much of its own colour a ghost loses
HALO_LIFT = 8  # above the top of the head
CROWN_SINKS = 9  # below the top of a hat
ON_THE_FACE = ("shades", "moustache")  # all other things to wear are hats


class PartPlace(NamedTuple):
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
    fading: bool  # more see-through towards its foot


Placed = tuple[Layer, tuple[int, int]]  # with its top left corner in the character's box


def placed(
    character: Character,
    side: int,
    parts: tuple[str, ...],
    place: PartPlace,
    *,
    gaze: tuple[int, int] = (0, 0),
    pale: bool = False,
    fading: bool = False,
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
    # Seats with the same body share each layer that does not show their colour.
    colour = character.colour if _shows_seat(character.body, parts) else WHITE
    wearer = Character(character.body, colour)
    return Layer(wearer, parts, area.size, transform, gaze, pale, fading), area.topleft


@lru_cache(maxsize=512)
def _shows_seat(body: str, parts: tuple[str, ...]) -> bool:
    drawing = Template("".join(part_named(name).svg for name in parts))
    return "$seat" in drawing.safe_substitute(body_named(body).looks)


@lru_cache(maxsize=512)
def layers_of(character: Character, side: int, pose: Pose) -> tuple[Placed, ...]:
    """The layers of a character in a box `side` pixels wide, from back to front."""
    body, expression = body_named(character.body), pose.mood.value
    hat = None if pose.ghost else hat_of(character)  # a ghost has its halo there

    def layer(
        place: PartPlace, *names: str, gaze: tuple[int, int] = (0, 0), fading: bool = False
    ) -> Placed:
        parts = tuple(body.swaps.get(name, name) for name in names)
        if pose.ghost:
            place = _shrunk(place, body)
        elif hat:
            place = _under_hat(place, body, hat)
        return placed(character, side, parts, place, gaze=gaze, pale=pose.ghost, fading=fading)

    whole = PartPlace(UNITS / 2, UNITS / 2)
    if pose.ghost:
        crown = _shrunk(PartPlace(*body.top), body)
        halo = crown._replace(y=crown.y - HALO_LIFT)
        layers = [
            layer(whole, f"{character.body}_tail", character.body, fading=True),
            placed(character, side, ("halo",), halo),
        ]
    else:
        layers = [layer(whole, f"{character.body}_legs", character.body)]

    layers.append(layer(PartPlace(*body.mouth), f"mouth_{expression.mouth}"))
    if character.wears == "moustache":
        layers.append(layer(PartPlace(*body.mouth), "wear_moustache"))
    face = PartPlace(*body.eyes)
    eyes, gaze = _eyes(body, pose)
    eye_layer, (left, top) = layer(face, eyes, f"brows_{expression.brows}", gaze=gaze)
    turn = round(side * HEAD_TURN / UNITS)
    layers.append((eye_layer, (left + turn * pose.gaze[0], top + turn * pose.gaze[1])))
    if character.wears == "shades":
        layers.append(layer(face, "wear_shades"))
    if hat:
        layers.append(layer(PartPlace(*body.top), hat))
    layers += [layer(face, extra) for extra in expression.extras]
    if body.shoulders:
        (left_x, left_y), (right_x, right_y) = body.shoulders
        left_arm, right_arm = expression.arms
        layers.append(layer(PartPlace(left_x, left_y, mirrored=True), f"arm_{left_arm}"))
        layers.append(layer(PartPlace(right_x, right_y), f"arm_{right_arm}"))
    return tuple(layers)


def hat_of(character: Character) -> str | None:
    if character.wears is None or character.wears in ON_THE_FACE:
        return None
    return f"wear_{character.wears}"


def crown_place(character: Character) -> PartPlace:
    """Where a crown sits: on the head, or on top of a hat."""
    body, hat = body_named(character.body), hat_of(character)
    x, y = body.top
    if hat is None:
        return PartPlace(x, y)
    return _under_hat(PartPlace(x, y - _hat_height(hat) + CROWN_SINKS), body, hat)


def _hat_height(hat: str) -> float:
    _, top, _, _ = part_named(hat).box
    return UNITS / 2 - top


def _under_hat(place: PartPlace, body: Body, hat: str) -> PartPlace:
    """Shrink towards the feet, just enough for the hat to stay inside the character's box."""
    scale = min(1, UNITS / (UNITS - body.top[1] + _hat_height(hat)))
    x, y = UNITS / 2 + (place.x - UNITS / 2) * scale, UNITS - (UNITS - place.y) * scale
    return PartPlace(x, y, place.size * scale, place.mirrored)


def _eyes(body: Body, pose: Pose) -> tuple[str, tuple[int, int]]:
    """The eyes to draw and where their pupils point. Closed eyes neither blink nor look."""
    eyes = f"eyes_{pose.mood.value.eyes}"
    if "$gaze" not in part_named(body.swaps.get(eyes, eyes)).svg:
        return eyes, (0, 0)
    if pose.blink:
        return "eyes_shut", (0, 0)
    return eyes, pose.gaze


def _shrunk(place: PartPlace, body: Body) -> PartPlace:
    centre, top = UNITS / 2, body.top[1]
    x = centre + (place.x - centre) * GHOST_SIZE
    y = max(top, GHOST_HEADROOM) + (place.y - top) * GHOST_SIZE
    return PartPlace(x, y, place.size * GHOST_SIZE, place.mirrored)


def svg_of(layer: Layer) -> str:
    across, down = layer.gaze
    drawing = Template("".join(part_named(name).svg for name in layer.parts)).substitute(
        body_named(layer.character.body).looks,
        gaze=f"{across * PUPIL_TRAVEL} {down * PUPIL_TRAVEL}",
        seat="$seat",  # filled in last, so that a bot's ghost still wears its seat's colour
    )
    if layer.pale:
        drawing = re.sub(r"#[0-9a-f]{6}", lambda found: _paled(found[0]), drawing)
    drawing = drawing.replace("$seat", hex_colour(layer.character.colour))
    return f'<g transform="{layer.transform}">{drawing}</g>'


@cached
def image_of(layer: Layer) -> Surface:
    image = from_svg(svg_of(layer), *layer.size)
    return _fade(image) if layer.fading else image


def _fade(image: Surface) -> Surface:
    """Make a ghost's image more see-through towards its foot, and return it."""
    strip = Surface((1, len(GHOST_OPACITY)), pygame.SRCALPHA)
    for row, opacity in enumerate(GHOST_OPACITY):
        strip.set_at((0, row), (*WHITE, opacity))
    column = pygame.transform.smoothscale(strip, (1, image.height))
    image.blit(pygame.transform.scale(column, image.size), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@lru_cache(maxsize=512)
def _paled(colour: str) -> str:
    """The colour as a ghost has it: mostly moonlight, with the dark lines kept dark."""
    red, green, blue = bytes.fromhex(colour[1:])
    brightness = max(red, green, blue) / 255
    moonlight = mix(GHOST_DARK, GHOST_LIGHT, brightness)
    return hex_colour(mix((red, green, blue), moonlight, GHOST_PALLOR))
