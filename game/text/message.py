"""A message: something to tell the players, not yet in any language."""

from dataclasses import dataclass

from ..rules import Card, Influence, Suit


class Name(str):
    """A player's name as files keep it. One that the game gave is translated with its message."""

    __slots__ = ()


Value = int | str | Name | Card | Suit | Influence


@dataclass(frozen=True, slots=True, init=False)
class Message:
    """The key of one whole line in the catalogue, and the values for its placeholders.

    >>> Message("line.earned", name="Ada", n=4).values
    (('name', 'Ada'), ('n', 4))
    """

    key: str
    values: tuple[tuple[str, Value], ...]

    def __init__(self, key: str, /, **values: Value) -> None:
        object.__setattr__(self, "key", key)  # the way to fill in a frozen dataclass
        object.__setattr__(self, "values", tuple(values.items()))


Sentences = tuple[Message, ...]  # shown one after another
