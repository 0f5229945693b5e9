"""The characters who sit at the table, and the Ace's demon."""

from .characters import DEMON, Character, Mood, Pose, character_of
from .drawing import (
    draw_character,
    draw_demon_claws,
    draw_peeking_demon,
    head_top,
    images_of,
    portrait,
)

__all__ = [
    "DEMON",
    "Character",
    "Mood",
    "Pose",
    "character_of",
    "draw_character",
    "draw_demon_claws",
    "draw_peeking_demon",
    "head_top",
    "images_of",
    "portrait",
]
