"""What a move made happen, in order. Following the events alone is enough to keep a table on screen right."""

from dataclasses import dataclass

from .cards import Card, Suit
from .ruleset import Influence
from .state import Phase


@dataclass(frozen=True, slots=True)
class Declared:
    seat: int


@dataclass(frozen=True, slots=True)
class Drawn:
    """A card went from the bank to the end of the row."""

    seat: int
    card: Card
    phase: Phase


@dataclass(frozen=True, slots=True)
class OpeningRoundEnded:
    """`contenders` stay; if there is one, that seat starts."""

    contenders: tuple[int, ...]
    again: bool  # nobody drew a diamond


@dataclass(frozen=True, slots=True)
class JokerFixed:
    index: int  # in the row
    suit: Suit


@dataclass(frozen=True, slots=True)
class Armed:
    """The suit is now armed under every open reading."""

    suit: Suit


@dataclass(frozen=True, slots=True)
class InfluenceHappened:
    seat: int
    suit: Suit
    influence: Influence
    x: int
    declared: bool


@dataclass(frozen=True, slots=True)
class Named:
    seat: int
    suit: Suit


@dataclass(frozen=True, slots=True)
class RunEnded:
    """A DEATH or a SUMMON ended without the Ace."""

    seat: int
    phase: Phase
    won: bool


@dataclass(frozen=True, slots=True)
class AceStruck:
    seat: int
    busted: bool  # not in a SUMMON


@dataclass(frozen=True, slots=True)
class Earned:
    """The seat took the whole row."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Shared:
    """Cards from the start of the row went to these seats, one each, in this order."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Returned:
    """All that was left of the row went back to the bank."""

    count: int


@dataclass(frozen=True, slots=True)
class TurnStarted:
    seat: int
    phase: Phase


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]


Event = (
    Declared
    | Drawn
    | OpeningRoundEnded
    | JokerFixed
    | Armed
    | InfluenceHappened
    | Named
    | RunEnded
    | AceStruck
    | Earned
    | Shared
    | Returned
    | TurnStarted
    | GameEnded
)
