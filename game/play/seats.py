"""Who sits at the table."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..rules import MAX_PLAYERS
from ..rules.checks import as_flag, as_whole, check_type

LOOKS = MAX_PLAYERS  # a look is a colour and an emblem, and there is one for every seat
MIN_TEAMS, MAX_TEAMS, MOST_PEOPLE = 2, 4, 24
HUMAN = "human"  # what `--seats` calls a person's seat
OWN_BOT = re.compile(r"[\w-]+(\.[\w-]+)*:\w+")  # the name of a user's bot: MODULE:FUNCTION

# The characters that a seat's `face` may name. People's are in the order of their looks.
PEOPLE = (
    "bolt", "star", "moon", "rocket", "cat", "ghost",
    "flame", "planet", "anchor", "cactus", "fish", "tune",
)  # fmt: skip
BOT_FACES = ("mouse", "bull", "viper", "shark", "steady", "random")
DEMON = "demon"
FACES = (*PEOPLE, *BOT_FACES, DEMON)


def name_key(name: str) -> str:
    """Return what all spellings of a name have in common. Ada and ada are the same player."""
    return unicodedata.normalize("NFC", name).strip().casefold()


class Member(NamedTuple):
    """One of the people who play a seat."""

    name: str
    look: int = 0
    device: str | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    """A person, a team or a bot in a match.

    >>> Seat("Ada").automatic, Seat("Jaws", bot="shark").automatic
    (False, True)
    """

    name: str  # what the table calls this player
    look: int = 0  # which colour and emblem, from 0 to LOOKS - 1; other numbers wrap round
    bot: str | None = None  # a key of BOTS, or None for a person
    device: str | None = None  # the keys or pad that the person holds; None shares every device
    away: bool = False  # a bot stands in for the person, who can take the seat back
    face: str | None = None  # a Tour rival's character, in place of its bot's own
    wears: str | None = None  # a thing from the Tour's wardrobe, such as a hat
    own_bot: str | None = None  # a user's bot that plays here; `bot` is its face and its stand-in
    members: tuple[Member, ...] = ()  # a team's people, who each hold a device of their own

    def __post_init__(self) -> None:
        check_type("a player's name", self.name, str)
        # A frozen dataclass can tidy its own fields only through `object`.
        object.__setattr__(self, "look", as_whole("look", self.look) % LOOKS)
        object.__setattr__(self, "away", as_flag("away", self.away))
        check_type("bot (a name in BOTS)", self.bot, str, or_none=True)
        for field in ("device", "face", "wears", "own_bot"):
            check_type(field, getattr(self, field), str, or_none=True)

    @property
    def people(self) -> tuple[Member, ...]:
        """Who plays this seat, and is credited with it: a team's members, one person, or nobody."""
        if self.bot:
            return ()
        return self.members or (Member(self.name, self.look, self.device),)

    @property
    def automatic(self) -> bool:
        """Whether a bot makes the moves of this seat."""
        return self.bot is not None or self.away


def free_look(seats: Sequence[Seat], start: int = 0, step: int = 1) -> int:
    """The first look from `start` that nobody has."""
    taken = {seat.look for seat in seats}
    looks = ((start + step * turn) % LOOKS for turn in range(LOOKS))
    return next((look for look in looks if look not in taken), start % LOOKS)
