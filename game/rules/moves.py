"""Moves, and their notation in a record."""

from __future__ import annotations

import re
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from .cards import Card, Suit, as_card, as_suit
from .checks import as_member, as_whole, check_type


class Verb(StrEnum):
    """The kind of a move, and its first word in a record.

    >>> Move.parse("give 2").verb is Verb.GIVE
    True
    """

    DRAW = "draw"  # turn a card over
    LAST = "last"  # declare THE LAST CARD, and turn it over
    STOP = "stop"  # read the jokers so that the turn ends with a suit
    CONTINUE = "continue"  # read the jokers so that the turn goes on
    GIVE = "give"  # choose the seat that gets a GIFT
    NAME = "name"  # choose the suit that a SUMMON waits for


_VERBS_THAT_DRAW = (Verb.DRAW, Verb.LAST)
MOVE_FIX = "write one like draw 5D, last 5D, stop S, continue, give 2 or name H"


class IllegalMove(ValueError):
    """The rules do not allow this move now. The message says which moves they do allow.

    >>> try:
    ...     apply(new_game(2, first=1), CONTINUE)
    ... except IllegalMove as error:
    ...     print(error)
    'continue' is not legal in the turn phase: seat 1 must play 'draw' or 'last'
    """


class _MoveFields(NamedTuple):
    verb: Verb
    card: Card | None = None  # what `draw` or `last` turned over; None until it is dealt
    suit: Suit | None = None  # for `stop` and `name`
    seat: int | None = None  # for `give`


class Move(_MoveFields):
    """One move. A player chooses `draw` or `last` without a card, and the dealer adds it.

    >>> print(Move.parse("name hearts"), "/", Move(Verb.GIVE, seat=2))
    name H / give 2
    """

    __slots__ = ()

    def __new__(
        cls,
        verb: Verb | str,
        card: Card | str | None = None,
        suit: Suit | str | None = None,
        seat: int | None = None,
    ) -> Move:
        verb = as_member("a move's verb", verb, Verb)
        card = None if card is None else as_card(card)
        suit = None if suit is None else as_suit(suit)
        seat = None if seat is None else as_whole("seat", seat)
        return tuple.__new__(cls, (verb, card, suit, seat))

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read a move as a record writes it, such as `draw 5D`, `stop S` or `give 2`."""
        check_type("the move to parse", text, str)
        match text.lower().replace("-", " ").replace("_", " ").split():
            case ["draw" | "last" as verb, card]:
                return cls(Verb(verb), card=Card.parse(card.upper()))
            case ["stop" | "name" as verb, suit]:
                return cls(Verb(verb), suit=as_suit(suit.upper()))
            case ["give", seat] if re.fullmatch("[0-9]{1,3}", seat) and f"-{seat}" not in text:
                return cls(Verb.GIVE, seat=int(seat))
            case ["continue"]:
                return CONTINUE
            case [_, *rest] if any(word in tuple(Verb) for word in rest):
                raise ValueError(f"{text!r} is more than one move: put a comma between them")
        raise ValueError(f"{text!r} is not a move: {MOVE_FIX}")

    @property
    def takes_card(self) -> bool:
        """Whether this move turns a card over."""
        return self.verb in _VERBS_THAT_DRAW

    def dealt(self, card: Card | str) -> Move:
        """Return this `draw` or `last` with the card that it turned over."""
        return _with_card(self.verb, as_card(card))

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part is not None)


@cache  # there are only about a hundred, and every game needs them again
def _with_card(verb: Verb, card: Card) -> Move:
    return Move(verb, card)


DRAW = Move(Verb.DRAW)  # draw a card without declaring
LAST = Move(Verb.LAST)  # declare THE LAST CARD, and draw it
CONTINUE = Move(Verb.CONTINUE)  # play on, when a joker lets the player either stop or go on
