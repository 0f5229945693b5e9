"""Who sits at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..rules import MAX_PLAYERS

LOOKS = MAX_PLAYERS


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    look: int = 0  # which colour and emblem, from 0 to LOOKS - 1
    bot: str | None = None  # a key of BOTS, or None for a person
    device: str | None = None  # what the person holds; None shares every device
    away: bool = False  # a bot stands in for the person, who can take the seat back

    @property
    def automatic(self) -> bool:
        return self.bot is not None or self.away


def free_look(seats: Sequence[Seat], start: int = 0, step: int = 1) -> int:
    """The first look from `start` that nobody has."""
    taken = {seat.look for seat in seats}
    looks = ((start + step * turn) % LOOKS for turn in range(LOOKS))
    return next((look for look in looks if look not in taken), start % LOOKS)
