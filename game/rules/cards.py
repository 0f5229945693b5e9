"""Suits, cards and the bank."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"["SHDC".index(self)]

    @property
    def is_red(self) -> bool:
        return self in "HD"


RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_SUITS_OF_MARK = {suit.value: (suit,) for suit in Suit} | {
    "R": (Suit.HEARTS, Suit.DIAMONDS),
    "B": (Suit.SPADES, Suit.CLUBS),
}


class Card(NamedTuple):
    mark: str  # the suit's letter; for a joker, R or B for its colour
    rank: str  # empty for a joker

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read `10H`, `10h`, `10♥`, `TH` or `RJ`."""
        code = text.upper().translate(_SYMBOLS)
        card = _BY_CODE.get("10" + code[1:] if code.startswith("T") else code)
        if card is None:
            raise ValueError(
                f"{text!r} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), or RJ or BJ"
            )
        return card

    @property
    def suits(self) -> tuple[Suit, ...]:
        """The card's suit, or both suits of a joker's colour."""
        return _SUITS_OF_MARK[self.mark]

    @property
    def is_joker(self) -> bool:
        return not self.rank

    def __str__(self) -> str:
        return f"{self.mark}J" if self.is_joker else self.rank + self.mark


ACE = Card("D", "A")
JOKERS = (Card("R", ""), Card("B", ""))
PLAIN_DECK = tuple(Card(suit.value, rank) for suit in Suit for rank in RANKS)
_BY_CODE = {str(card): card for card in PLAIN_DECK + JOKERS}
# Phones add a variation selector after a suit symbol.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def parse_suit(text: str) -> Suit:
    """Read `S`, `s`, `♠`, `spade` or `spades`."""
    word = text.upper().translate(_SYMBOLS)
    for suit in Suit:
        if word in (suit.value, suit.name, suit.name[:-1]):
            return suit
    raise ValueError(f"{text!r} is not a suit: write S, H, D or C")


@dataclass(frozen=True, slots=True)
class Bank:
    """The face-down cards. They have no order in the game; keeping them sorted makes equal banks equal."""

    cards: tuple[Card, ...]

    @classmethod
    def full(cls, decks: int, jokers: bool) -> Bank:
        deck = [card for card in PLAIN_DECK + (JOKERS if jokers else ()) if card != ACE]
        return cls(tuple(sorted([ACE, *deck * decks])))

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __contains__(self, card: Card) -> bool:
        index = bisect_left(self.cards, card)
        return self.cards[index : index + 1] == (card,)

    def without(self, card: Card) -> Bank:
        index = bisect_left(self.cards, card)
        return Bank(self.cards[:index] + self.cards[index + 1 :])

    def with_returned(self, cards: Iterable[Card]) -> Bank:
        return Bank(tuple(sorted((*self.cards, *cards))))

    def plain(self, suit: Suit) -> int:
        """How many cards of this suit are left, without jokers and without the Ace."""
        return self._marked(suit.value) - (suit is Suit.DIAMONDS and ACE in self)

    def jokers(self, suit: Suit) -> int:
        """How many jokers of this suit's colour are left."""
        return self._marked("R" if suit.is_red else "B")

    def hits(self, suit: Suit) -> int:
        """How many cards would answer a SUMMON of this suit."""
        return self.plain(suit) + self.jokers(suit)

    def _marked(self, mark: str) -> int:
        return bisect_left(self.cards, (mark, "~")) - bisect_left(self.cards, (mark, ""))
