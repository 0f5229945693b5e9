"""Which character plays which seat, what it can feel, and the parts that tools/art draws for it."""

import json
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from game.disk.places import ASSETS
from game.play import Seat

from ..colours import DANGER, Rgb
from ..seating import colour_of, emblem_of

UNITS = 100  # the width of the box in which every body and part is drawn
DEFAULT_BODY = "bot_steady"  # for a bot that somebody wrote themselves


class Part(NamedTuple):
    """A piece of SVG, with $names where a body's colours go."""

    svg: str
    box: list[float]  # left, top, right and bottom of what it draws


class Body(NamedTuple):
    """Where the shared parts go on one body, and how they look there."""

    eyes: tuple[float, float, float]  # the x and y of their centre, and the width of their box
    mouth: tuple[float, float, float]  # likewise
    top: tuple[float, float]  # the x and y of the top of the head
    shoulders: list[list[float]]  # left and right, or none for a body without arms
    looks: dict[str, str | float]  # its colours and pupils, for the $names in the parts
    swaps: dict[str, str]  # parts of its own, by the name of the shared part that each replaces


@cache
def _file() -> Any:
    return json.loads((ASSETS / "art" / "cast.json").read_bytes())


def body_named(name: str) -> Body:
    return Body(**_file()["bodies"][name])


def part_named(name: str) -> Part:
    return Part(**_file()["parts"][name])


class Character(NamedTuple):
    body: str  # its name in cast.json
    colour: Rgb  # the seat's colour, which a bot wears
    wears: str | None = None  # a hat or the like, from the Tour's wardrobe


DEMON = Character("demon", DANGER)


def character_of(seat: Seat) -> Character:
    """A person's emblem come to life, or the bot in the seat's colour."""
    body = emblem_of(seat)
    wears = seat.wears if f"wear_{seat.wears}" in _file()["parts"] else None
    return Character(body if body in _file()["bodies"] else DEFAULT_BODY, colour_of(seat), wears)


class Expression(NamedTuple):
    """The parts that show a mood, by their names in tools/art/cast/."""

    eyes: str
    brows: str
    mouth: str
    arms: tuple[str, str]  # on the left and on the right of the picture
    extras: tuple[str, ...] = ()  # sweat, tears and the like


class Mood(Enum):
    """A feeling that every character can show. Each body has a "resting" look of its own."""

    CALM = Expression("resting", "resting", "resting", ("resting_left", "resting_right"))
    KEEN = Expression("keen", "keen", "eager", ("hip", "fist"))
    NERVOUS = Expression("worried", "worried", "wobble", ("clasp", "clasp"), ("sweat",))
    TERRIFIED = Expression("wide", "worried", "scream", ("cheek", "cheek"), ("panic",))
    HAPPY = Expression("smiling", "arched", "grin", ("down", "thumb"), ("blush",))
    GLOATING = Expression("sly", "cocked", "smug", ("hip", "hip"), ("sparkle",))
    CHEERING = Expression("laughing", "high", "laugh", ("up", "up"), ("blush",))
    WINCING = Expression("squeezed", "worried", "grimace", ("cheek", "clasp"))
    SAD = Expression("sad", "worried", "frown", ("limp", "limp"), ("tears",))
    ANGRY = Expression("angry", "angry", "snarl", ("fist", "fist"), ("vein",))
    SHOCKED = Expression("wide", "high", "gasp", ("out", "out"), ("startle",))
    DOUBTING = Expression("doubting", "cocked", "flat", ("hip", "out"), ("question",))


class Pose(NamedTuple):
    """How a character looks at one moment."""

    mood: Mood = Mood.CALM
    gaze: tuple[int, int] = (0, 0)  # rightwards and downwards, each -1, 0 or 1
    blink: bool = False
    ghost: bool = False  # busted: pale and floating, with a halo
