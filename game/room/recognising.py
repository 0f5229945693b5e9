"""Finds out who in the room are the people of a saved match."""

from ..play import Seat
from ..play.devices import is_phone
from ..play.seats import name_key
from . import seating
from .room import Player


def recognised(people: list[Player], seats: tuple[Seat, ...]) -> dict[int, Player]:
    """Return the people to whom these seats belong, by index. Surer signs go first."""
    found: dict[int, Player] = {}
    signs = _has_its_name_and_device, _has_its_name_and_look, _has_its_device, _has_its_name
    for is_theirs in signs:
        for index, seat in enumerate(seats):
            unseated = (player for player in people if player not in found.values())
            player = next((each for each in unseated if is_theirs(each, seat)), None)
            if player and index not in found and not seat.bot:
                found[index] = player
    return found


def _has_its_name_and_device(player: Player, seat: Seat) -> bool:
    return player.name == seat.name and seat.device in (player.own_device, player.borrowed)


def _has_its_name_and_look(player: Player, seat: Seat) -> bool:
    return _has_its_name(player, seat) and player.look == seat.look


def _has_its_device(player: Player, seat: Seat) -> bool:
    """A phone is one person's. A pad changes hands, so it counts only for a seat with no name."""
    is_nameless = seating.is_called_after(seat.name, seat.look)
    is_theirs = seat.device is not None and player.own_device == seat.device
    return is_theirs and (player.has_phone or is_nameless)


def _has_its_name(player: Player, seat: Seat) -> bool:
    """A name that the game gave, such as Cat, does not move a seat to or from a phone."""
    by_phone = player.has_phone or is_phone(seat.device or "")
    if by_phone and seating.is_called_after(seat.name, seat.look):
        return False
    return name_key(player.name) == name_key(seat.name)
