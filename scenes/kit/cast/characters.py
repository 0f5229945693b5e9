"""Which character plays which seat, and the bodies and parts that tools/art draws for them."""

import json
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

    eyes: list[float]  # the x and y of their centre, and the width of their box
    mouth: list[float]  # likewise
    top: list[float]  # the x and y of the top of the head
    shoulders: list[list[float]]  # left and right, or none for a body without arms
    looks: dict[str, str | float]  # its colours and pupils, for the $names in the parts
    swaps: dict[str, str]  # parts of its own, by the name of the shared part that each replaces


@cache
def _file() -> Any:
    return json.loads((ASSETS / "art" / "cast.json").read_bytes())


def body_named(name: str) -> Body:
    return Body(**_file()["bodies"][name])


def part_named(name: str) -> Part:
    """The drawing of a body or of a shared part."""
    return Part(**_file()["parts"][name])


class Character(NamedTuple):
    """Someone to draw."""

    body: str  # its name in cast.json
    colour: Rgb  # the seat's colour, which a bot wears
    wears: str | None = None  # a hat or the like, from the Tour's wardrobe


DEMON = Character("demon", DANGER)


def character_of(seat: Seat) -> Character:
    """A person's emblem come to life, or the bot in the seat's colour."""
    body = emblem_of(seat)
    wears = seat.wears if f"wear_{seat.wears}" in _file()["parts"] else None
    return Character(body if body in _file()["bodies"] else DEFAULT_BODY, colour_of(seat), wears)
