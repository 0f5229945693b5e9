"""Seats: their default names, colours and emblems."""

from collections.abc import Sequence
from itertools import count

from game.bots import BOTS, default_opponents
from game.play import Seat
from game.play.faces import BOT_FACES, DEMON, PEOPLE
from game.play.match import STAND_IN
from game.play.seats import HUMAN, LOOKS, free_look

from . import colours
from .words import given_name


def colour_of(seat: Seat) -> colours.Rgb:
    """Return a seat's colour."""
    return colours.SEATS[seat.look]


def emblem_of(seat: Seat) -> str:
    """Return the name of the picture on a seat's badge."""
    if seat.face == DEMON:
        return "demon"
    if seat.face in PEOPLE:
        return f"emblem_{PEOPLE.index(seat.face) + 1:02}"
    if seat.face in BOT_FACES:
        return f"bot_{seat.face}"
    return f"bot_{seat.bot}" if seat.bot else f"emblem_{seat.look + 1:02}"


def person(others: Sequence[Seat], device: str | None = None, look: int | None = None) -> Seat:
    """Return a seat for someone new, named after their emblem."""
    look = free_look(others) if look is None else look % LOOKS
    return Seat(_unique(given_name(f"emblem.n{look + 1}"), others), look, device=device)


def bot(others: Sequence[Seat], character: str) -> Seat:
    """Return a seat for a bot, with a name and a look that the others do not have."""
    name = given_name(f"bot.{character}.name")
    return Seat(_unique(name, others), free_look(others), character)


def filled_with_bots(seats: Sequence[Seat], total: int) -> list[Seat]:
    """Return these seats, followed by the usual mix of bots up to the total."""
    return with_bots(seats, default_opponents(total - len(seats), total))


def with_bots(seats: Sequence[Seat], characters: Sequence[str]) -> list[Seat]:
    """Return these seats, followed by one for each of these bots."""
    filled = list(seats)
    for character in characters:
        filled.append(bot(filled, character))
    return filled


def default_seats(players: int, bots: int) -> list[Seat]:
    """Return seats for people who share every device, followed by bots."""
    seats: list[Seat] = []
    for _ in range(players - bots):
        seats.append(person(seats))
    return filled_with_bots(seats, players)


def named_seats(names: Sequence[str]) -> list[Seat]:
    """Return the seats that `--seats` names: people, the game's bots and the user's own."""
    seats: list[Seat] = []
    for name in names:
        if name == HUMAN:
            seats.append(person(seats))
        elif name in BOTS:
            seats.append(bot(seats, name))
        else:
            seats.append(_own_bot(seats, name))
    return seats


def _own_bot(others: Sequence[Seat], name: str) -> Seat:
    """Return a seat for a user's bot, which is called after its function."""
    called = name.partition(":")[2].replace("_", " ").strip().capitalize()
    if not called or called in (given_name(f"bot.{other}.name") for other in BOTS):
        called = name  # so that the statistics do not mix it up with one of the game's bots
    return Seat(_unique(called, others), free_look(others), STAND_IN, own_bot=name)


def _unique(name: str, others: Sequence[Seat]) -> str:
    taken = {seat.name.casefold() for seat in others}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in numbered if candidate.casefold() not in taken)
