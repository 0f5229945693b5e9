"""Who is in the lobby, on which device, and who is ready. A seat is known by its look, which no other seat has."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from game.bots import CHARACTERS, default_opponents
from game.play import Seat
from game.play.seats import free_look
from game.rules import MAX_PLAYERS, MIN_PLAYERS

from ..input.intents import DESK
from ..kit import seating
from ..kit.screen import stepped


class Lineup:
    """A person's seat is *open* until a device takes it. Seats that stay open share the devices that came."""

    def __init__(self, seats: Sequence[Seat], guessed: bool = False) -> None:
        """`guessed` seats were nobody's choice, so they go once people arrive with devices of their own."""
        self.seats: list[Seat] = []
        self._usual: dict[int, str | None] = {}  # the device that each seat had last time
        for seat in seats:
            self.seats.append(replace(seat, look=free_look(self.seats, seat.look), device=None))
            self._usual[self.seats[-1].look] = seat.device
        self._guesses = set(self.seats) if guessed else set()
        self.devices: list[str] = []
        self.ready: set[str] = set()

    @property
    def has_room(self) -> bool:
        return len(self.seats) < MAX_PLAYERS

    @property
    def all_ready(self) -> bool:
        return (
            bool(self.devices)
            and self.ready.issuperset(self.devices)
            and len(self.seats) >= MIN_PLAYERS
        )

    def seat(self, look: int) -> Seat:
        return next(seat for seat in self.seats if seat.look == look)

    def own(self, device: str) -> Seat:
        return next(seat for seat in self.seats if seat.device == device)

    def join(self, device: str, wanted: Seat | None = None) -> bool:
        """Returns whether there was a seat for it."""
        vacant = self.vacant
        vacant.sort(
            key=lambda seat: (
                self._usual.get(seat.look) != device,
                self._usual.get(seat.look) not in (None, *self.devices),
            )
        )
        shared = [seat for seat in self.seats if seat.device and seat != self.own(seat.device)]
        bots = [seat for seat in self.seats if seat.bot]
        if seat := wanted or next(iter(vacant if vacant or self.has_room else shared), None):
            self._swap(seat, replace(seat, device=device))
        elif self.has_room or bots:
            if not self.has_room:
                self.seats.remove(bots[-1])
            self.add_person(device)
        else:
            return False
        self.devices.append(device)
        if len(self.devices) > 1 and not DESK.issuperset(self.devices):
            self.seats = [seat for seat in self.seats if seat not in self._guesses]
        return True

    def hand_over(self, old: str, new: str) -> None:
        self.seats = [
            replace(seat, device=new) if seat.device == old else seat for seat in self.seats
        ]
        self.devices[self.devices.index(old)] = new

    @property
    def vacant(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.bot and seat.device is None]

    def clear_vacant(self) -> None:
        for seat in self.vacant:
            self.remove(seat)

    def leave(self, device: str) -> None:
        for seat in [seat for seat in self.seats if seat.device == device]:
            self.remove(seat)

    def set_ready(self, device: str) -> None:
        self.seats = seating.filled_with_bots(self.seats, max(MIN_PLAYERS, len(self.seats)))
        self.ready.add(device)

    def add_person(self, device: str) -> None:
        self.seats.append(seating.person(self.seats, device))

    def add_bot(self) -> None:
        present = [seat.bot for seat in self.seats]
        character = min(default_opponents(len(CHARACTERS), len(self.seats) + 1), key=present.count)
        self.seats.append(seating.bot(self.seats, character))

    def remove(self, seat: Seat) -> None:
        self.seats.remove(seat)
        self._usual.pop(seat.look, None)
        self.devices = [
            device for device in self.devices if any(other.device == device for other in self.seats)
        ]
        self.ready.intersection_update(self.devices)

    def move(self, seat: Seat, by: int) -> None:
        index = self.seats.index(seat)
        self.seats.insert((index + by) % len(self.seats), self.seats.pop(index))

    def rename(self, seat: Seat, name: str) -> bool:
        """Returns whether the name is usable: not empty, and nobody else's."""
        usable = bool(name) and name.casefold() not in map(str.casefold, self.names_besides(seat))
        if usable:
            self._swap(seat, replace(seat, name=name))
        return usable

    def names_besides(self, seat: Seat) -> tuple[str, ...]:
        return tuple(other.name for other in self.seats if other != seat)

    def restyle(self, seat: Seat) -> Seat:
        """The next character for a bot. For a person the next free emblem, and its name unless they chose one."""
        others = [other for other in self.seats if other != seat]
        if seat.bot:
            new = replace(seating.bot(others, stepped(CHARACTERS, seat.bot, 1)), look=seat.look)
        else:
            new = seating.person(others, seat.device, free_look(others, seat.look + 1))
            if seat.name != seating.person(others, look=seat.look).name:
                new = replace(new, name=seat.name)
        self._swap(seat, new)
        return new

    def settled(self) -> list[Seat]:
        """The seats as they would play: every open one with a device to share."""
        turns = cycle(self.devices or [None])
        usual = {look: device for look, device in self._usual.items() if device in self.devices}
        return [
            seat
            if seat.bot or seat.device
            else replace(seat, device=usual.get(seat.look) or next(turns))
            for seat in self.seats
        ]

    def _swap(self, old: Seat, new: Seat) -> None:
        self.seats[self.seats.index(old)] = new
