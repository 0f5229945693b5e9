"""Readings: the ways in which a row's jokers can still be understood.

A row without jokers has exactly one reading, so the same code decides when any turn ends.

Each joker doubles the ways to read a row. But what can happen next depends only on which suits
are armed, on the newest card's suit and on whether it ended the turn, so readings that agree on
those are merged. That leaves a few dozen at most, however many jokers the row holds.
"""

from __future__ import annotations

from typing import NamedTuple

from .cards import Card, Suit


class Reading(NamedTuple):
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

    def then(self, suit: Suit) -> Reading:
        """Return this reading with one more card, of this suit."""
        paired = self.suits[-1:] == (suit,)
        armed = self.armed | {suit} if paired else self.armed
        return Reading((*self.suits, suit), armed, ends_turn=suit in self.armed)

    def was_armed(self, suit: Suit) -> bool:
        """Whether the suit was armed before the newest card came."""
        return self.ends_turn if suit is self.newest else suit in self.armed


Readings = tuple[Reading, ...]
EMPTY_ROW: Readings = (Reading(),)


def extended(readings: Readings, card: Card) -> Readings:
    """The readings of the row once this card is added to it."""
    longer = tuple(reading.then(suit) for reading in readings for suit in card.suits)
    return longer if len(readings) == 1 else _merged(longer)


def _merged(readings: Readings) -> Readings:
    alike: dict[tuple[frozenset[Suit], Suit, bool], Reading] = {}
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


def agreed_suits(readings: Readings) -> tuple[Suit | None, ...]:
    """Each card's suit, or None for a joker that can still be either."""
    columns = zip(*(reading.suits for reading in readings), strict=True)
    return tuple(column[0] if len(set(column)) == 1 else None for column in columns)


def newly_armed(before: Readings, kept: Readings) -> list[Suit]:
    """The suits that the newest card made certain to be armed, however the jokers are read."""
    certain = frozenset.intersection(*(reading.armed for reading in kept))
    return sorted(suit for suit in certain if not all(one.was_armed(suit) for one in before))
