"""Readings: the ways in which a row's jokers can still be understood.

A row without jokers has exactly one reading, so the same code decides when any turn ends.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from .cards import Card, Suit


class Reading(NamedTuple):
    """One way to understand the row, with a suit chosen for each joker."""

    suits: tuple[Suit, ...] = ()  # one for each card of the row
    armed: frozenset[Suit] = frozenset()  # the suits that have two cards side by side
    ends_turn: bool = False  # its newest card met a suit that was already armed

    def then(self, suit: Suit) -> Reading:
        """Return this reading with one more card, of this suit."""
        paired = self.suits[-1:] == (suit,)
        armed = self.armed | {suit} if paired else self.armed
        return Reading((*self.suits, suit), armed, ends_turn=suit in self.armed)


Readings = tuple[Reading, ...]
EMPTY_ROW: Readings = (Reading(),)


def extended(readings: Readings, card: Card) -> Readings:
    """The readings of the row once this card is added to it."""
    return tuple(reading.then(suit) for reading in readings for suit in card.suits)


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
    return sorted(
        suit
        for suit in certain
        if not all(_has_pair(reading.suits[:-1], suit) for reading in before)
    )


def _has_pair(suits: tuple[Suit, ...], suit: Suit) -> bool:
    return (suit, suit) in pairwise(suits)
