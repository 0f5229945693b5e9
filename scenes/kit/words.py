"""Every word that players see comes from the catalogue, through `say`."""

from collections.abc import Sequence
from functools import cache

from game.disk.places import ASSETS
from game.play import Seat
from game.rules import Influence, Suit
from game.text.catalogue import read_catalogue

from .fonts import drawable
from .lettering import ICONS

LONGEST_NAME = 12


@cache
def catalogue() -> dict[str, str]:
    files = sorted((ASSETS / "text" / "en").glob("*.yaml"))
    return {key: line for file in files for key, line in read_catalogue(file).items()}


def say(key: str, /, **values: object) -> str:
    """Only the catalogue's line is a format string: a name with braces in it stays a name."""
    lines = catalogue()
    line = lines.get(f"{key}_one", lines[key]) if values.get("n") == 1 else lines[key]
    return line.format_map(ICONS | values) if "{" in line else line


def on_off(on: bool) -> str:
    return say("common.on" if on else "common.off")


def influence_name(influence: Influence) -> str:
    return say(f"influence.{influence}")


def suit_name(suit: Suit) -> str:
    return f"{suit.symbol} {say(f'suit.{suit.name.lower()}')}"


def shown_name(name: str) -> str:
    """What we draw for a name from a file. The file keeps the name as it is."""
    shown = drawable(name.strip(" ")[: 4 * LONGEST_NAME]) or say("common.nameless")
    return shown if len(shown) <= LONGEST_NAME else shown[: LONGEST_NAME - 1] + "…"


def shown_names(seats: Sequence[Seat]) -> list[str]:
    """Namesakes get their seat's number."""
    names = [shown_name(seat.name) for seat in seats]
    return [
        f"{name} {number}" if names.count(name) > 1 else name
        for number, name in enumerate(names, 1)
    ]
