"""The goal and the rules as a phone shows them, in the words of the big screen's own help."""

from dataclasses import dataclass
from functools import cache, lru_cache

from ..rules import Card, Rules, Suit
from ..text.message import Message, Sentences
from ..text.spoken import card_name

SUIT_ORDER = (Suit.HEARTS, Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS)  # as on the big screen


@dataclass(frozen=True, slots=True)
class PhoneCard:
    """A card that is face up."""

    label: Message  # what a screen reader calls it
    rank: str  # empty for a joker
    suits: str  # its symbol, or both symbols of a joker that could still be either


@dataclass(frozen=True, slots=True)
class Topic:
    title: Message
    lines: tuple[Message | Sentences, ...]
    cards: tuple[PhoneCard, ...] = ()  # the example that the lines speak of


@cache  # every phone asks for the whole row in every frame
def phone_card(card: Card, fixed_as: Suit | None = None) -> PhoneCard:
    suits = (fixed_as,) if fixed_as else card.suits
    return PhoneCard(card_name(card), card.rank, "".join(suit.symbol for suit in suits))


@lru_cache(maxsize=8)
def topics(rules: Rules) -> tuple[Topic, ...]:
    influences = {suit.name.lower(): rules.influences.of(suit) for suit in Suit}

    def topic(page: str, example: str) -> Topic:
        text = Message(f"help.{page}.text", **influences)
        cards = tuple(phone_card(Card.parse(code)) for code in example.split())
        return Topic(Message(f"help.{page}.title"), (text,), cards)

    ending = Message("phone.ending.text"), Message(f"help.{rules.ranking}")
    suits = tuple(_what_it_does(suit, rules) for suit in SUIT_ORDER)
    always = (
        topic("goal", ""),
        topic("last", "7C 4D 9H"),
        Topic(Message("help.influences.title"), suits),
        topic("armed", "3S 8S 5H KS"),
        topic("ace", "AD"),
        Topic(Message("phone.ending.title"), ending),
    )
    return (*always, topic("jokers", "3S 8S 5H BJ")) if rules.jokers else always


def _what_it_does(suit: Suit, rules: Rules) -> Sentences:
    influence = rules.influences.of(suit)
    heading = Message("speech.event.influence", suit=suit, influence=influence)
    return heading, Message(f"help.influences.{influence}")
