"""A row that may score, and what a charm can ask about it."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from ...rules import Card, Influence


class Row(NamedTuple):
    """The cards, and how the player came by them."""

    cards: tuple[Card, ...]
    influence: Influence | None = None  # what ended the player's own turn, if it was that
    called: bool = False  # that turn ended on THE LAST CARD
    given: bool = False  # the row went to the rival, as a GIFT
    earlier: int = 0  # how many rows have scored at this table
    streak: int = 0  # how many of the player's turns running have scored, before this one
    bank: int = 52  # how many cards are left
    lost_lives: int = 0

    @property
    def points(self) -> int:
        """What the cards score by themselves: 1 for the first, 2 for the second, and so on."""
        return len(self.cards) * (len(self.cards) + 1) // 2


Measure = Callable[[Row], int]


def _marked(marks: str) -> Measure:
    return lambda row: len([card for card in row.cards if card.mark in marks])


def _ranked(*ranks: str) -> Measure:
    return lambda row: len([card for card in row.cards if card.rank in ranks])


def _ended_by(influence: Influence) -> Measure:
    return lambda row: row.influence is influence


def _pairs(row: Row) -> int:
    ranks = [card.rank for card in row.cards]
    return sum(ranks.count(rank) // 2 for rank in set(ranks))


def _neighbours(row: Row) -> int:
    return len({one.mark for one, other in pairwise(row.cards) if one.mark == other.mark})


# By the word that a charm's file uses. Yes counts as 1, and no as 0. A joker has only a colour.
MEASURES: dict[str, Measure] = {
    "cards": lambda row: len(row.cards),
    "hearts": _marked("H"),
    "spades": _marked("S"),
    "diamonds": _marked("D"),
    "clubs": _marked("C"),
    "red": _marked("HDR"),
    "black": _marked("SCB"),
    "suits": lambda row: len({card.mark for card in row.cards if card.rank}),
    "neighbours": _neighbours,
    "faces": _ranked("J", "Q", "K"),
    "low": _ranked("2", "3", "4", "5"),
    "sevens": _ranked("7"),
    "pairs": _pairs,
    "called": lambda row: row.called,
    "armed": lambda row: row.influence is not None and not row.called,
    "life": _ended_by(Influence.LIFE),
    "death": _ended_by(Influence.DEATH),
    "summon": _ended_by(Influence.SUMMON),
    "given": lambda row: row.given,
    "received": lambda row: row.influence is None,
    "earlier": lambda row: row.earlier,
    "streak": lambda row: row.streak,
    "bank": lambda row: row.bank,
    "lost_lives": lambda row: row.lost_lives,
}
