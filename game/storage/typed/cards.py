"""Finds cards and suits among words: `3S`, `S3`, `three of spades`, `red joker`, `the Ace`."""

from collections.abc import Sequence

from ...rules import ACE, Card, Suit
from ...rules.cards import JOKERS, PLAIN_DECK, RANKS
from .words import END, Word, starts_line, text_at

NUMBER_WORDS = (
    "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
SUITS = {
    spelling.lower(): suit for suit in Suit for spelling in (suit.value, suit.name, suit.name[:-1])
}
RANK_WORDS = (
    {rank.lower(): rank for rank in RANKS}
    | dict(zip(NUMBER_WORDS[1:10], RANKS[1:10], strict=True))
    | {"t": "10", "ace": "A", "deuce": "2", "jack": "J", "knave": "J", "queen": "Q", "king": "K"}
)

_RED_JOKER, _BLACK_JOKER = JOKERS
_JOKER_OF_COLOUR = {"red": _RED_JOKER, "r": _RED_JOKER, "black": _BLACK_JOKER, "b": _BLACK_JOKER}
_JOKER_WORDS = ("joker", "j", "🃏")


def _one_word_cards() -> dict[str, Card]:
    cards = {}
    for card in PLAIN_DECK:
        suit = card.mark.lower()
        for rank in ("10", "t") if card.rank == "10" else (card.rank.lower(),):
            cards[rank + suit] = cards[suit + rank] = card
        cards[f"{card.rank}{card.suits[0].name}".lower()] = card  # 3spades
    for colour, joker in _JOKER_OF_COLOUR.items():
        for word in _JOKER_WORDS:
            cards[colour + word] = cards[word + colour] = joker
    return cards


_ONE_WORD_CARDS = _one_word_cards()
_FIRST_WORDS = {*_ONE_WORD_CARDS, *RANK_WORDS, *SUITS, *_JOKER_OF_COLOUR, *_JOKER_WORDS}


def card_at(words: Sequence[Word], index: int) -> tuple[Card, int] | None:
    """Return the card that starts at this word and the index after it, or None."""
    first = text_at(words, index)
    if first in _ONE_WORD_CARDS:
        return _ONE_WORD_CARDS[first], index + 1
    if not is_card_word(first):
        return None
    second, third = text_at(words, index + 1), text_at(words, index + 2)
    # A suit and the Ace are whole on their own, so the next line is not part of them.
    stands_alone = first in SUITS or (first == "ace" and second != "of")
    if third == ":" or (stands_alone and starts_line(words, index + 1)):
        second = END
    if first in RANK_WORDS and second == "of" and third in SUITS:
        return Card(SUITS[third].value, RANK_WORDS[first]), index + 3
    if first in RANK_WORDS and second in SUITS:
        # "A spade" is any spade, not the ace.
        if first == "a" and len(second) > 1 and not second.endswith("s"):
            return None
        return Card(SUITS[second].value, RANK_WORDS[first]), index + 2
    # In `hearts three of spades`, the rank belongs to the second suit.
    if first in SUITS and second in RANK_WORDS and third != "of":
        return Card(SUITS[first].value, RANK_WORDS[second]), index + 2
    if first in _JOKER_OF_COLOUR and second in _JOKER_WORDS:
        return _JOKER_OF_COLOUR[first], index + 2
    if first in _JOKER_WORDS and second in _JOKER_OF_COLOUR:
        return _JOKER_OF_COLOUR[second], index + 2
    if first in _JOKER_WORDS and second == "(" and third in _JOKER_OF_COLOUR:
        return _JOKER_OF_COLOUR[third], index + 3
    if first == "ace" and second != "of" and text_at(words, index - 1) != "an":
        return ACE, index + 1
    return None


def is_card_word(text: str) -> bool:
    """Whether a card can start with this word."""
    return text in _FIRST_WORDS
