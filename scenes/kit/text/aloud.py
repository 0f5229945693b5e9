"""Turns what is written for the eye into what a voice can say."""

import re
import unicodedata
from collections.abc import Mapping

from game.rules import Card, Suit
from game.text.message import Message
from game.text.spoken import card_name

from .runs import ICONS
from .words import in_words, labelled, say

_SUITS = {suit.symbol: suit for suit in Suit}
_CARD = re.compile(r"(?<![0-9A-Za-z])(10|[2-9AJQK])([♠♥♦♣])")
_FRACTION = re.compile(r"(\d+) ?/ ?(\d+)")
_SIGNS = {"↑": "up", "↓": "down", "←": "left", "→": "right"}
# The picture of a pad's button needs no word, because its letter always follows.
_SIGNS |= {icon: name for name, icon in ICONS.items() if not name.startswith("pad_")}
_UNSPOKEN = ("Cc", "Cf", "Co", "Cs")  # Unicode's controls, marks of direction, and private icons
_ENDINGS = tuple(".!?:…。！？：؟")


def in_speech(*messages: Message) -> list[str]:
    """Return a line for each message, with its cards named in full."""
    lines = []
    for message in messages:
        values = {
            name: in_words(card_name(value)) if isinstance(value, Card) else value
            for name, value in message.values
        }
        lines.append(in_words(Message(message.key, **values)))
    return lines


def figures_in_words(figures: Mapping[str, int]) -> list[str]:
    """Return a line such as "Wins: 3" for each figure, by its key under `statistics`."""
    return [labelled(say(f"statistics.{key}"), figure) for key, figure in figures.items()]


def aloud(*lines: str) -> str:
    """Return these lines as sentences, with words in place of suits, arrows and icons."""
    parts = (part for line in lines for part in re.split(r"[\n·]", line))
    sentences = (_without_signs(part) for part in parts)
    return " ".join(each if each.endswith(_ENDINGS) else f"{each}." for each in sentences if each)


def _without_signs(text: str) -> str:
    text = "".join(c for c in text if c in _SIGNS or unicodedata.category(c) not in _UNSPOKEN)
    text = _CARD.sub(lambda card: in_words(card_name(Card(_SUITS[card[2]].value, card[1]))), text)
    text = _FRACTION.sub(lambda of: say("speech.sign.out_of", part=of[1], whole=of[2]), text)
    for symbol, suit in _SUITS.items():
        name = say(f"suit.{suit.name.lower()}")
        text = text.replace(f"{symbol} {name}", name).replace(symbol, name)
    for sign, name in _SIGNS.items():
        text = text.replace(sign, f" {say(f'speech.sign.{name}')} ")
    text = "".join(char for char in text if unicodedata.category(char) not in _UNSPOKEN)
    return re.sub(r" ([.,])", r"\1", " ".join(text.split()))
