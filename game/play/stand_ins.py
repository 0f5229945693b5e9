"""A bot can stand in for a person who is away, or for a user's bot that has failed."""

from collections.abc import Collection

from ..bots import BOTS
from .match import STAND_IN, Match


def people_in(match: Match, out: Collection[int]) -> list[int]:
    """Return the seats that are not `out`, and that neither a bot nor a stand-in plays."""
    return [n for n, seat in enumerate(match.seats, 1) if not seat.automatic and n not in out]


def hand_over(match: Match, seat: int) -> None:
    """Let a bot play this person's seat. The seat remembers its device."""
    match.reseat(seat, device=match.seats[seat - 1].device, away=True)


def replace_own_bot(match: Match, name: str) -> None:
    """Let a stand-in play for a user's bot. The save still names that bot, so it can come back."""
    match.own_bots[name] = BOTS[STAND_IN]
