"""What a move made happen, in order. The events alone are enough to keep a table on screen right.

>>> _, happened = apply(new_game(2, first=1), Move.parse("last 4H"))
>>> print(*(type(event).__name__ for event in happened))
Declared Drawn InfluenceHappened Earned TurnStarted
>>> happened[0] == events.Declared(seat=1)
True
"""

from dataclasses import dataclass

from .cards import Card, Suit
from .ruleset import Influence
from .state import Phase


@dataclass(frozen=True, slots=True)
class Declared:
    """A player declared THE LAST CARD. Its `Drawn` comes next."""

    seat: int  # who declared


@dataclass(frozen=True, slots=True)
class Drawn:
    """A card went from the bank to the end of the row."""

    seat: int  # who drew it
    card: Card  # what it is
    phase: Phase  # the phase in which it was drawn


@dataclass(frozen=True, slots=True)
class OpeningRoundEnded:
    """Every contender in the opening draw has drawn a card."""

    contenders: tuple[int, ...]  # the seats that stay in the draw; if there is one, it starts
    again: bool  # nobody drew a diamond, so the same seats draw again


@dataclass(frozen=True, slots=True)
class JokerFixed:
    """A joker in the row can now be only one suit."""

    index: int  # the joker's place in the row, counted from 0
    suit: Suit  # what it is from now on


@dataclass(frozen=True, slots=True)
class Armed:
    """A suit is now armed, however the jokers are read."""

    suit: Suit  # its next card ends the turn


@dataclass(frozen=True, slots=True)
class InfluenceHappened:
    """A card ended the turn, and its influence begins."""

    seat: int  # whose turn it was
    suit: Suit  # the suit that the card counts as
    influence: Influence  # what that suit does under the house rules
    x: int  # the length of the row, with that card
    declared: bool  # it was THE LAST CARD, and not an undeclared card of an armed suit


@dataclass(frozen=True, slots=True)
class Named:
    """A player named the suit of a SUMMON."""

    seat: int  # who summons
    suit: Suit  # the suit that wins the row


@dataclass(frozen=True, slots=True)
class RunEnded:
    """The forced draws of a DEATH or a SUMMON ended without the Ace."""

    seat: int  # who drew them
    phase: Phase  # Phase.DEATH or Phase.SUMMON
    won: bool  # the seat earns the row; false only when a SUMMON missed its suit


@dataclass(frozen=True, slots=True)
class AceStruck:
    """The Ace was drawn in a turn, a DEATH or a SUMMON."""

    seat: int  # who drew it
    busted: bool  # the seat is out of the game; false in a SUMMON


@dataclass(frozen=True, slots=True)
class Earned:
    """The whole row went onto a pile."""

    seat: int  # whose pile
    count: int  # how many cards


@dataclass(frozen=True, slots=True)
class Shared:
    """After the Ace, cards from the start of the row went to the other players."""

    seats: tuple[int, ...]  # the seat that got each card, in the order of the row


@dataclass(frozen=True, slots=True)
class Returned:
    """All that was left of the row went back to the bank."""

    count: int  # how many cards


@dataclass(frozen=True, slots=True)
class TurnStarted:
    """A new turn began."""

    seat: int  # whose turn it is
    phase: Phase  # Phase.TURN, Phase.DEATH or Phase.FINAL


@dataclass(frozen=True, slots=True)
class GameEnded:
    """The bank is empty, or everyone has busted."""

    winners: tuple[int, ...]  # the seats that share first place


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
