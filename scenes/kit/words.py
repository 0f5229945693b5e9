"""Every word that players see comes from the catalogue, through `say`."""

from collections.abc import Sequence
from functools import cache

from game.disk.places import ASSETS
from game.play import Seat
from game.rules import Card, Influence, Suit
from game.text.catalogue import read_catalogue
from game.text.message import Message, Value

from .fonts import drawable
from .lettering import ICONS

LONGEST_NAME = 12


@cache
def catalogue() -> dict[str, str]:
    """Return every line of text, by its dotted key."""
    files = sorted((ASSETS / "text" / "en").glob("*.yaml"))
    return {key: line for file in files for key, line in read_catalogue(file).items()}


def say(key: str, /, **values: object) -> str:
    """Return the catalogue's line with its values filled in. Braces in a name stay braces."""
    lines = catalogue()
    line = lines.get(f"{key}_one", lines[key]) if values.get("n") == 1 else lines[key]
    return line.format_map(ICONS | values) if "{" in line else line


def in_words(*messages: Message) -> str:
    """Return these messages as text, one sentence after another."""
    lines = []
    for message in messages:
        values = {name: _value_in_words(value) for name, value in message.values}
        lines.append(say(message.key, **values))
    return " ".join(lines)


def _value_in_words(value: Value) -> int | str:
    match value:
        case Suit():
            return value.symbol
        case Influence():
            return influence_name(value)
        case Card():
            return value.rank + value.suits[0].symbol
    return value


def on_off(on: bool) -> str:
    """Return "On" or "Off"."""
    return say("common.on" if on else "common.off")


def influence_name(influence: Influence) -> str:
    """Return an influence's name, in capitals."""
    return say(f"influence.{influence}")


def suit_name(suit: Suit) -> str:
    """Return a suit's symbol and name."""
    return f"{suit.symbol} {say(f'suit.{suit.name.lower()}')}"


def shown_name(name: str) -> str:
    """Return a name as it is drawn. The file keeps the name as it is."""
    shown = drawable(name.strip(" ")[: 4 * LONGEST_NAME]) or say("common.nameless")
    return shown if len(shown) <= LONGEST_NAME else shown[: LONGEST_NAME - 1] + "…"


def shown_names(seats: Sequence[Seat]) -> list[str]:
    """Return the seats' names as they are drawn. Namesakes get their seat's number."""
    names = [shown_name(seat.name) for seat in seats]
    return [
        f"{name} {number}" if names.count(name) > 1 else name
        for number, name in enumerate(names, 1)
    ]
