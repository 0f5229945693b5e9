"""Puts characters on the screen."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from ..pen import Pen
from .characters import DEMON, UNITS, Character, Pose
from .layers import PartPlace, crown_place, image_of, layers_of, placed

AT_REST = Pose()
PEEKING_DEMON = DEMON._replace(body="peeking_demon")
HIGHEST_PEEK = 0.6  # of the card's height
SHY, BOLD = 0.14, 0.82  # how much of the demon's box shows: its horn tips, and its whole grin
CLAW_SIZE = 115  # in the units of the demon's box
CLAWS = ((0.45, 0.14), (0.75, 0.86))  # the boldness at which each grips, and how far along the card


def draw_character(
    pen: Pen, character: Character, box: Rect, pose: Pose = AT_REST, alpha: int = 255
) -> None:
    """Draw a character in a square box, with its feet on the bottom edge."""
    with pen.canvas.in_one_piece(box.x + box.h / 2):
        for layer, (x, y) in layers_of(character, box.h, pose):
            pen.canvas.put(image_of(layer), (box.x + x, box.y + y), alpha)


def images_of(character: Character, side: int, pose: Pose) -> Iterator[Surface]:
    """Yield the images that a pose needs, so that they can be made ahead."""
    return (image_of(layer) for layer, _ in layers_of(character, side, pose))


def portrait(character: Character, side: int, pose: Pose = AT_REST) -> Surface:
    """The character as one new square image, to be scaled or turned. Keep it while it moves."""
    image = Surface((side, side), pygame.SRCALPHA)
    image.blits([(image_of(layer), corner) for layer, corner in layers_of(character, side, pose)])
    return image


def head_top(character: Character, box: Rect) -> tuple[int, int]:
    """Where the middle of a crown's rim sits."""
    x, y, _, _ = crown_place(character)
    return box.x + round(box.h * x / UNITS), box.y + round(box.h * y / UNITS)


def draw_peeking_demon(pen: Pen, card_box: Rect, boldness: float, pose: Pose = AT_REST) -> None:
    """Draw the demon above a card's top edge: horn tips at boldness 0, its whole grin at 1.

    Call this before drawing the card, and `draw_demon_claws` after.
    """
    side = _peeking_side(card_box)
    showing = int(side * pygame.math.lerp(SHY, BOLD, pygame.math.clamp(boldness, 0, 1)))
    left, top = card_box.centerx - side // 2, card_box.top - showing
    for layer, (x, y) in layers_of(PEEKING_DEMON, side, pose):
        width, height = layer.size
        above_card = Rect(0, 0, width, min(height, showing - y))
        if above_card.h > 0:
            pen.canvas.put(image_of(layer), (left + x, top + y), area=above_card)


def draw_demon_claws(pen: Pen, card_box: Rect, boldness: float) -> None:
    """Draw the claws over the card's top edge: none while the demon is shy, then one, then both."""
    layer, (x, y) = placed(DEMON, _peeking_side(card_box), ("claw",), PartPlace(0, 0, CLAW_SIZE))
    for needed, along in CLAWS:
        if boldness >= needed:
            pen.canvas.put(image_of(layer), (card_box.x + card_box.w * along + x, card_box.y + y))


def _peeking_side(card_box: Rect) -> int:
    return int(card_box.h * HIGHEST_PEEK / BOLD)
