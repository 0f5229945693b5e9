"""Readings: the ways in which a row's jokers can still be understood.

A row without jokers has exactly one reading.

Each joker doubles the ways to read a row. But what can happen next depends only on which suits
are armed, on the newest card's suit and on whether it ended the turn, so readings that agree on
those are merged. That leaves a few dozen at most, however many jokers the row holds.
"""

from __future__ import annotations

from typing import NamedTuple

from .cards import Card, Suit
from .moves import CONTINUE, Move, Verb

_STOPS = {suit: Move(Verb.STOP, suit=suit) for suit in Suit}


class RowReading(NamedTuple):
    """One way to understand the row, or several that make no difference from here on."""

    suits: tuple[Suit | None, ...] = ()  # one for each card; None for a joker that may be either
    armed: frozenset[Suit] = frozenset()  # the suits that have two cards side by side
    ends_turn: bool = False  # its newest card met a suit that was already armed

    @property
    def newest(self) -> Suit:
        """The suit of the newest card. The row must not be empty."""
        suit = self.suits[-1]
        assert suit is not None, "readings that differ in their newest card are never merged"
        return suit

    def then(self, suit: Suit) -> RowReading:
        """Return this reading with one more card, of this suit."""
        suits, armed, _ = self
        ends_turn = suit in armed
        if suits and suits[-1] == suit:
            armed = armed | {suit}
        return RowReading((*suits, suit), armed, ends_turn)

    def was_armed(self, suit: Suit) -> bool:
        """Whether the suit was armed before the newest card came."""
        return self.ends_turn if suit is self.newest else suit in self.armed


Readings = tuple[RowReading, ...]
EMPTY_ROW: Readings = (RowReading(),)


def extended(readings: Readings, card: Card) -> Readings:
    """The readings of the row once this card is added to it."""
    longer = tuple(reading.then(suit) for reading in readings for suit in card.suits)
    return longer if len(readings) == 1 else _merged(longer)


def _merged(readings: Readings) -> Readings:
    alike: dict[tuple[frozenset[Suit], Suit, bool], RowReading] = {}
    for reading in readings:
        future = reading.armed, reading.newest, reading.ends_turn
        if future in alike:
            reading = reading._replace(suits=agreed_suits((alike[future], reading)))
        alike[future] = reading
    return tuple(alike.values())


def going_on(readings: Readings) -> Readings:
    """The readings under which the turn continues. The others are closed for good."""
    return tuple(reading for reading in readings if not reading.ends_turn)


def ending(readings: Readings, declared: bool) -> Readings:
    """The readings under which the newest card ends the turn."""
    return tuple(reading for reading in readings if declared or reading.ends_turn)


def options(readings: Readings, declared: bool) -> tuple[Move, ...]:
    """The ways to go on from the newest card. The player is asked if there are several."""
    suits = {reading.newest for reading in ending(readings, declared)}
    stops = tuple([_STOPS[suit] for suit in sorted(suits)])
    if declared or not going_on(readings):
        return stops
    return (CONTINUE, *stops)


def agreed_suits(readings: Readings) -> tuple[Suit | None, ...]:
    """Each card's suit, or None for a joker that can still be either."""
    columns = zip(*(reading.suits for reading in readings), strict=True)
    return tuple(column[0] if len(set(column)) == 1 else None for column in columns)


def newly_fixed(before: Readings, kept: Readings) -> list[tuple[int, Suit]]:
    """The place in the row, and the suit, of each joker that can now be only one suit."""
    if len(kept) == len(before):
        return []
    pairs = enumerate(zip(agreed_suits(before), agreed_suits(kept), strict=True))
    return [(index, now) for index, (was, now) in pairs if now and not was]


def newly_armed(before: Readings, kept: Readings) -> list[Suit]:
    """The suits that the newest card made certain to be armed, however the jokers are read."""
    certain = frozenset.intersection(*(reading.armed for reading in kept))
    return sorted(suit for suit in certain if not all(one.was_armed(suit) for one in before))
