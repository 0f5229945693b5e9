"""Which character plays which seat."""

from typing import NamedTuple

from game.play import Seat

from ..colours import DANGER, Rgb
from ..seating import colour_of, emblem_of
from .parts import has_body, has_part

DEFAULT_BODY = "bot_steady"  # for a bot that somebody wrote themselves


class Character(NamedTuple):
    """Someone to draw."""

    body: str  # its name in cast.json
    colour: Rgb  # the seat's colour, which a bot wears
    wears: str | None = None  # a hat or the like, from the Tour's wardrobe


DEMON = Character("demon", DANGER)


def character_of(seat: Seat) -> Character:
    """A person's emblem come to life, or the bot in the seat's colour."""
    body = emblem_of(seat)
    wears = seat.wears if has_part(f"wear_{seat.wears}") else None
    return Character(body if has_body(body) else DEFAULT_BODY, colour_of(seat), wears)
