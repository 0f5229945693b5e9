"""A bot can stand in for a person who is away, and the person can take the seat back."""

from ..bots import BOTS
from .devices import seats_of
from .match import STAND_IN, Match


def hand_over(match: Match, seat: int) -> None:
    """Let a bot play this person's seat. The seat remembers its device."""
    match.reseat(seat, device=match.seats[seat - 1].device, away=True)


def take_back(match: Match, seat: int, device: str) -> None:
    """Return the seat to its person, who may come back with another device."""
    is_the_usual = seat in seats_of(device, match.seats)
    match.reseat(seat, device=match.seats[seat - 1].device if is_the_usual else device, away=False)


def replace_own_bot(match: Match, name: str) -> None:
    """Let a stand-in play for a user's bot. The save still names that bot, so it can come back."""
    match.own_bots[name] = BOTS[STAND_IN]


def replace_device(match: Match, lost: str, device: str | None) -> None:
    """Move every seat of a lost device to another one or, with None, hand them to bots."""
    for latecomer in match.notes.waiting:
        if latecomer.device == device:  # it has a seat now, and need not wait for one
            match.withdraw(latecomer)
    for number, seat in enumerate(match.seats, 1):
        if seat.device == lost and not seat.away:
            match.reseat(number, device=device or lost, away=device is None)
