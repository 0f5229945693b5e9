"""New seats, with the names and characters that the game gives."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from ..bots import BOTS, default_opponents
from ..play import Seat
from ..play.match import STAND_IN
from ..play.seats import HUMAN, LOOKS, free_look
from ..text.catalogue import IN_ENGLISH


def given_name(key: str) -> str:
    """Return a name for a new seat. It is English in every language, because files keep it."""
    return IN_ENGLISH.line(key)


def is_called_after(name: str, look: int) -> bool:
    """Whether this is the name that the game gives to that character, numbered or not."""
    return name.rstrip("0123456789 ") == person([], look=look).name


def is_given_name(name: str) -> bool:
    """Whether the game gave this name, after one of its characters."""
    return any(is_called_after(name, look) for look in range(LOOKS))


def with_own_looks(seats: Sequence[Seat]) -> list[Seat]:
    """Return the seats, with the next free character for any whose own an earlier one has."""
    distinct: list[Seat] = []
    for seat in seats:
        distinct.append(replace(seat, look=free_look(distinct, seat.look)))
    return distinct


def person(others: Sequence[Seat], device: str | None = None, look: int | None = None) -> Seat:
    """Return a seat for someone new, named after their emblem."""
    look = free_look(others) if look is None else look % LOOKS
    return Seat(unique(given_name(f"emblem.n{look + 1}"), others), look, device=device)


def bot(others: Sequence[Seat], character: str) -> Seat:
    """Return a seat for a bot, with a name and a look that the others do not have."""
    name = given_name(f"bot.{character}.name")
    return Seat(unique(name, others), free_look(others), character)


def filled_with_bots(seats: Sequence[Seat], total: int) -> list[Seat]:
    """Return these seats, followed by the usual mix of bots up to the total."""
    return with_bots(seats, default_opponents(total - len(seats), total))


def with_bots(seats: Sequence[Seat], characters: Sequence[str]) -> list[Seat]:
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
    return Seat(unique(called, others), free_look(others), STAND_IN, own_bot=name)


def unique(name: str, others: Sequence[Seat]) -> str:
    """Return the name, with a number after it if one of the others has it."""
    taken = {seat.name.casefold() for seat in others}
    return next(each for each in numbered(name) if each.casefold() not in taken)


def numbered(name: str) -> Iterator[str]:
    """Return "Ada", "Ada 2", "Ada 3" and so on."""
    return (f"{name} {number}" if number > 1 else name for number in count(1))
