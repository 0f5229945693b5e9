"""Suits, cards and the bank."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .checks import check_type, wrong_type


class Suit(StrEnum):
    """One of the four suits. Its value is the letter that records use.

    >>> Suit("H") is Suit.HEARTS, Suit.HEARTS.symbol
    (True, '♥')
    """

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        """The sign that is printed on the cards: ♠, ♥, ♦ or ♣."""
        return "♠♥♦♣"["SHDC".index(self)]

    @property
    def is_red(self) -> bool:
        return self in "HD"


RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
CARD_FIX = "write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), or RJ or BJ"
_SUITS_OF_MARK = {suit.value: (suit,) for suit in Suit} | {
    "R": (Suit.HEARTS, Suit.DIAMONDS),
    "B": (Suit.SPADES, Suit.CLUBS),
}


class _CardFields(NamedTuple):
    mark: str  # the suit's letter; for a joker, R or B for its colour
    rank: str  # one of RANKS; empty for a joker


class Card(_CardFields):
    """A playing card or a joker. Make one with `Card.parse`.

    >>> card = Card.parse("10♥")
    >>> print(card, card.rank, card.suits[0].name)
    10H 10 HEARTS
    """

    __slots__ = ()

    def __new__(cls, mark: str, rank: str) -> Card:
        is_plain = mark in tuple(Suit) and rank in RANKS
        if not is_plain and (mark, rank) not in (("R", ""), ("B", "")):
            raise ValueError(f"Card({mark!r}, {rank!r}) is not a card: write Card.parse('10H')")
        return super().__new__(cls, mark, rank)

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read `10H`, `10h`, `10♥`, `TH` or `RJ`."""
        check_type("a card's name", text, str)
        code = text.upper().translate(_SYMBOLS)
        card = _BY_CODE.get("10" + code[1:] if code.startswith("T") else code)
        if card is None:
            raise ValueError(f"{text!r} is not a card: {CARD_FIX}")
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


ACE = Card("D", "A")  # it busts whoever draws it; a game has one, however many decks it has
JOKERS = (Card("R", ""), Card("B", ""))
PLAIN_DECK = tuple(Card(suit.value, rank) for suit in Suit for rank in RANKS)
_BY_CODE = {str(card): card for card in PLAIN_DECK + JOKERS}
# Phones add a variation selector after a suit symbol.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def as_card(card: Card | str) -> Card:
    """Return a card as it is, or read its name."""
    if isinstance(card, Card):
        return card
    if not isinstance(card, str):
        raise wrong_type("card", card, "a Card, or its name such as '10H'")
    return Card.parse(card)


def as_suit(text: Suit | str) -> Suit:
    """Return a suit as it is, or read `S`, `s`, `♠`, `spade` or `spades`."""
    if isinstance(text, Suit):
        return text
    if not isinstance(text, str):
        raise wrong_type("suit", text, "a Suit, or one of the letters S, H, D and C")
    word = text.upper().translate(_SYMBOLS)
    for suit in Suit:
        if word in (suit.value, suit.name, suit.name[:-1]):
            return suit
    raise ValueError(f"{text!r} is not a suit: write S, H, D or C")


@dataclass(frozen=True, slots=True)
class Bank:
    """The face-down cards. They have no order in the game.

    >>> bank = new_game(2, Rules(jokers=True)).bank
    >>> len(bank), bank.hits(Suit.HEARTS), bank.hits(Suit.DIAMONDS)
    (54, 14, 13)
    """

    cards: tuple[Card, ...]  # sorted, so that two banks with the same cards are equal

    @classmethod
    def full(cls, decks: int, jokers: bool) -> Bank:
        """Return the bank that a game starts with. Only the first deck has its Ace."""
        deck = [card for card in PLAIN_DECK + (JOKERS if jokers else ()) if card != ACE]
        return cls(tuple(sorted([ACE, *deck * decks])))

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __contains__(self, card: Card | str) -> bool:
        card = as_card(card)
        index = bisect_left(self.cards, card)
        return self.cards[index : index + 1] == (card,)

    def without(self, card: Card) -> Bank:
        """Return the bank after this card, which must be in it, has been drawn."""
        cards = self.cards
        index = bisect_left(cards, card)
        return Bank(cards[:index] + cards[index + 1 :])

    def with_returned(self, cards: Iterable[Card]) -> Bank:
        """Return the bank after these cards have gone back into it."""
        in_order = list(self.cards)
        for card in cards:
            insort(in_order, card)
        return Bank(tuple(in_order))

    def plain(self, suit: Suit) -> int:
        """How many cards of this suit are left, without jokers and without the Ace."""
        count = self._count_marked(suit)
        if suit == ACE.mark and ACE in self:
            return count - 1
        return count

    def jokers(self, suit: Suit) -> int:
        """How many jokers of this suit's colour are left."""
        return self._count_marked("R" if suit.is_red else "B")

    def hits(self, suit: Suit | str) -> int:
        """How many cards would answer a SUMMON of this suit."""
        suit = as_suit(suit)
        return self.plain(suit) + self.jokers(suit)

    def _count_marked(self, mark: str) -> int:
        # The cards are sorted by mark and then by rank, and "~" sorts after every rank.
        return bisect_left(self.cards, (mark, "~")) - bisect_left(self.cards, (mark, ""))
