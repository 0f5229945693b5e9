"""Which device plays which seat. A device is only a name here, such as `pad1` or `keyboard`."""

from collections.abc import Sequence

from .seats import Member, Seat

KEYBOARD = "keyboard"  # the shared keyboard; key sets are keys1, keys2, ...
POINTER = "pointer"  # mouse and touch screen
DESK = {KEYBOARD, POINTER}  # usually in the same person's hands


def is_phone(device: str) -> bool:
    return device.startswith("phone")


def seats_of(device: str, seats: Sequence[Seat]) -> list[int]:
    """Return the numbers of the seats that this device may play."""
    return [number for number, seat in enumerate(seats, 1) if holders(device, seat, seats)]


def holders(device: str, seat: Seat, seats: Sequence[Seat]) -> list[Member]:
    """Return the people of one of the seats for whom a press on this device counts."""
    own = {None, device}
    # Keyboard and mouse serve for each other, until each has a seat of its own.
    if device in DESK and all(each.device != device for other in seats for each in other.people):
        own |= DESK
    return [person for person in seat.people if person.device in own]
