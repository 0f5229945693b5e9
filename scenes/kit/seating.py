"""A seat's colour and emblem."""

from game.play import Seat
from game.play.seats import BOT_FACES, DEMON, PEOPLE

from . import colours


def colour_of(seat: Seat) -> colours.Rgb:
    return colours.SEATS[seat.look]


def emblem_of(seat: Seat) -> str:
    if seat.face == DEMON:
        return "demon"
    if seat.face in PEOPLE:
        return f"emblem_{PEOPLE.index(seat.face) + 1:02}"
    if seat.face in BOT_FACES:
        return f"bot_{seat.face}"
    return f"bot_{seat.bot}" if seat.bot else f"emblem_{seat.look + 1:02}"
