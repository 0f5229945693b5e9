"""Reads the bodies and parts that tools/art writes to cast.json."""

import json
from functools import cache
from typing import Any, NamedTuple

from game.disk.places import ASSETS

UNITS = 100  # the width of the box in which every body and part is drawn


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


def has_body(name: str) -> bool:
    """Whether a body of this name has been drawn."""
    return name in _file()["bodies"]


def has_part(name: str) -> bool:
    """Whether a part of this name has been drawn."""
    return name in _file()["parts"]


def body_named(name: str) -> Body:
    """The anchors and colours of a body."""
    return Body(**_file()["bodies"][name])


def part_named(name: str) -> Part:
    """The drawing of a body or of a shared part."""
    return Part(**_file()["parts"][name])
