"""Seats: their default names, colours and emblems, and whose device steers which."""

from collections.abc import Sequence
from itertools import count

from game.bots import default_opponents
from game.play import Seat
from game.play.seats import LOOKS, free_look

from ..input.intents import DESK
from . import colours
from .words import say


def colour_of(seat: Seat) -> colours.Rgb:
    return colours.SEATS[seat.look]


def emblem_of(seat: Seat) -> str:
    return f"bot_{seat.bot}" if seat.bot else f"emblem_{seat.look + 1:02}"


def person(others: Sequence[Seat], device: str | None = None, look: int | None = None) -> Seat:
    """Someone new, named after their emblem."""
    look = free_look(others) if look is None else look % LOOKS
    return Seat(_unique(say(f"emblem.n{look + 1}"), others), look, device=device)


def bot(others: Sequence[Seat], character: str) -> Seat:
    return Seat(_unique(say(f"bot.{character}.name"), others), free_look(others), character)


def filled_with_bots(seats: Sequence[Seat], total: int) -> list[Seat]:
    filled = list(seats)
    for character in default_opponents(total - len(seats), total):
        filled.append(bot(filled, character))
    return filled


def default_seats(players: int, bots: int) -> list[Seat]:
    """People who share every device, then bots."""
    seats: list[Seat] = []
    for _ in range(players - bots):
        seats.append(person(seats))
    return filled_with_bots(seats, players)


def _unique(name: str, others: Sequence[Seat]) -> str:
    taken = {seat.name.casefold() for seat in others}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in numbered if candidate.casefold() not in taken)


def _steers(device: str, seat: Seat, seats: Sequence[Seat]) -> bool:
    """Keyboard and mouse stand in for each other, until each has a seat of its own."""
    if seat.bot:
        return False
    if seat.device in (None, device):
        return True
    return {device, seat.device} == DESK and all(other.device != device for other in seats)


def seats_of(device: str, seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats, 1) if _steers(device, seat, seats)]
