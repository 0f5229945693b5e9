"""Every word that players see comes from the catalogue, through `say`."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.play import Seat
from game.rules import Card, Influence, Suit
from game.text.catalogue import GIVEN_NAME, Catalogue, english
from game.text.characters import LONGEST_NAME, as_spelled, letters_of
from game.text.message import Message, Name, Value

from . import language
from .fonts import drawable
from .runs import ICONS


def catalogue() -> dict[str, str]:
    """Return every English line, by its dotted key. To show a line, use `say`."""
    return english()


def say(key: str, /, **values: object) -> str:
    """Return a line in the screen's language, with its values filled in."""
    return language.current().say(key, **ICONS | values)


def local_name(name: str, words: Catalogue | None = None) -> str:
    """Translate a name that the game gave, such as "Shark 2". Any other name stays as it is."""
    words = words or language.current()
    if not words.translations:
        return name
    names = _given_names(words)
    first, _, number = name.rpartition(" ")
    if number.isdigit() and first in names:
        return f"{names[first]} {number}"
    return names.get(name, name)


@lru_cache(maxsize=16)
def _given_names(words: Catalogue) -> dict[str, str]:
    keys = [key for key in english() if re.fullmatch(GIVEN_NAME, key)]
    # Where a rival has a bot's name, the bot's translation comes last, and so counts for both.
    translated = sorted(words.translations.keys() & keys, reverse=True)
    return {english()[key]: words.say(key) for key in translated}


def in_words(*messages: Message, words: Catalogue | None = None) -> str:
    """Return these messages as text, one sentence after another, in the screen's language.

    `words` is another language's catalogue, such as a phone's.
    """
    words, lines = words or language.current(), []
    for message in messages:
        values = {name: _value_in_words(value, words) for name, value in message.values}
        lines.append(words.say(message.key, **ICONS | values))
    return " ".join(lines)


def _value_in_words(value: Value, words: Catalogue) -> int | str:
    match value:
        case Name():
            return local_name(value, words)
        case Suit():
            return value.symbol
        case Influence():
            return words.say(f"influence.{value}")
        case Card():
            return value.rank + value.suits[0].symbol
    return value


def on_off(on: bool) -> str:
    return say("common.on" if on else "common.off")


def influence_name(influence: Influence) -> str:
    return say(f"influence.{influence}")


def suit_name(suit: Suit) -> str:
    """Return a suit's symbol and name."""
    return f"{suit.symbol} {say(f'suit.{suit.name.lower()}')}"


def shown_name(name: str) -> str:
    """Return a name as it is drawn. The file keeps the name as it is."""
    shown = _spelling(local_name(name)) or say("common.nameless")
    letters = letters_of(shown)
    return shown if len(letters) <= LONGEST_NAME else "".join(letters[: LONGEST_NAME - 1]) + "…"


@lru_cache(maxsize=256)
def _spelling(name: str) -> str:
    return drawable(as_spelled(name)).strip()


def shown_names(seats: Sequence[Seat]) -> list[str]:
    """Return the seats' names as they are drawn. Namesakes get their seat's number."""
    names = [shown_name(seat.name) for seat in seats]
    return [
        f"{name} {number}" if names.count(name) > 1 else name
        for number, name in enumerate(names, 1)
    ]


def names_in_a_row(names: Iterable[str]) -> str:
    return say("list.keys").join(names)


def labelled(label: str, value: str | int) -> str:
    """Return a line such as "Wins: 3"."""
    return say("speech.screen.value", label=label, value=value)
