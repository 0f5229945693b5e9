"""Moves, and their notation in a record."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from .cards import Card, Suit, parse_suit


class Verb(StrEnum):
    DRAW = "draw"
    LAST = "last"
    STOP = "stop"
    CONTINUE = "continue"
    GIVE = "give"
    NAME = "name"


class IllegalMove(ValueError):
    """The rules do not allow this move now."""


class Move(NamedTuple):
    """A player chooses `draw` or `last` with no card; chance adds the card before the move is applied."""

    verb: Verb
    card: Card | None = None
    suit: Suit | None = None
    seat: int | None = None

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read a move as a record writes it: `draw 5D`, `last RJ`, `stop S`, `continue`, `give 2`, `name H`."""
        match text.lower().replace("-", " ").replace("_", " ").split():
            case ["draw" | "last" as verb, card]:
                return cls(Verb(verb), card=Card.parse(card.upper()))
            case ["stop" | "name" as verb, suit]:
                return cls(Verb(verb), suit=parse_suit(suit.upper()))
            case ["give", seat] if (
                seat.isascii() and seat.isdigit() and len(seat) < 4 and "-" + seat not in text
            ):
                return cls(Verb.GIVE, seat=int(seat))
            case ["continue"]:
                return CONTINUE
            case [_, *rest] if any(word in tuple(Verb) for word in rest):
                raise ValueError(f"{text!r} is more than one move: put a comma between them")
        raise ValueError(
            f"{text!r} is not a move: write one like draw 5D, last 5D, stop S, continue, give 2 or name H"
        )

    @property
    def takes_card(self) -> bool:
        return self.verb is Verb.DRAW or self.verb is Verb.LAST

    def dealt(self, card: Card) -> Move:
        return Move(self.verb, card)

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part is not None)


DRAW = Move(Verb.DRAW)
LAST = Move(Verb.LAST)
CONTINUE = Move(Verb.CONTINUE)
