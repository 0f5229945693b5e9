"""Who is in the lobby, on which device, and who is ready."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from game.bots import CHARACTERS, default_opponents
from game.play import Seat
from game.play.devices import DESK, is_phone
from game.play.seats import LOOKS, free_look
from game.rules import MAX_PLAYERS, MIN_PLAYERS

from ..kit import seating
from ..kit.screen import stepped


class Lineup:
    """The lobby's seats, in playing order. Each is known by its look, which no other seat has.

    A person's seat is *free* until a device takes it. Those that are still free when the game
    starts share the devices that joined. A phone is never shared.
    """

    def __init__(self, seats: Sequence[Seat], placeholders: bool = False) -> None:
        """`placeholders` are seats that nobody chose: free ones go when a second player joins."""
        self.seats: list[Seat] = []
        self._usual: dict[int, str | None] = {}  # by look: the seat's device last time
        for seat in seats:
            self.seats.append(replace(seat, look=free_look(self.seats, seat.look), device=None))
            self._usual[self.seats[-1].look] = seat.device
        self._placeholders = set(self.seats) if placeholders else set()
        self._filler: Seat | None = None  # the bot that was added for someone who was alone
        self.devices: list[str] = []  # those that have joined, in order
        self.ready: set[str] = set()  # devices
        self.expected = 0  # people who have scanned the QR code, and are still typing a name

    @property
    def has_room(self) -> bool:
        """Whether another seat may be added."""
        return len(self.seats) < MAX_PLAYERS

    @property
    def awaited(self) -> int:
        """How many more people must be ready before the game can start."""
        unready = len(self.devices) - len(self.ready)
        return unready + max(self.expected, MIN_PLAYERS - len(self.seats))

    @property
    def all_ready(self) -> bool:
        """Whether somebody has joined, and there is nobody left to wait for."""
        return bool(self.devices) and not self.awaited

    def seat(self, look: int) -> Seat:
        """Return the seat with this look."""
        return next(seat for seat in self.seats if seat.look == look)

    def own(self, device: str) -> Seat:
        """Return the device's first seat. Any others are friends who share the device."""
        return next(seat for seat in self.seats if seat.device == device)

    def join(self, device: str, wanted: Seat | None = None) -> bool:
        """Give the device a seat, taking a bot's if it must. Return whether there was one."""
        if self._filler and self._filler in self.seats:
            self.seats.remove(self._filler)
        bots = [seat for seat in self.seats if seat.bot]
        if seat := wanted or self._seat_to_take(device):
            self._swap(seat, replace(seat, device=device))
        elif self.has_room:
            self.add_person(device)
        elif bots:
            self.seats.remove(bots[-1])
            self.add_person(device)
        else:
            return False
        self.devices.append(device)
        # A keyboard and a mouse may be one person.
        if len(self.devices) > 1 and not DESK.issuperset(self.devices):
            self.seats = [seat for seat in self.seats if seat not in self._placeholders]
        return True

    def join_by_phone(self, device: str, name: str, look: int) -> bool:
        """Seat a phone as the character that it picked, or the next that no person has.

        The seats that nobody took go. Return whether there was room.
        """
        self.remove_free_seats()
        if not self.join(device):
            return False
        old = self.own(device)
        people = [seat for seat in self.seats if not seat.bot and seat != old]
        look = free_look(people, look)
        for seat in self.seats:
            if seat.bot and seat.look == look:  # a bot gives up its colour
                self._swap(seat, replace(seat, look=old.look))
        others = [seat for seat in self.seats if seat != old]
        self._swap(old, seating.person(others, device, look))
        self.rename(self.own(device), name)
        return True

    @property
    def taken(self) -> list[Seat]:
        """The seats that a device has taken."""
        return [seat for seat in self.seats if seat.device]

    @property
    def free_looks(self) -> tuple[int, ...]:
        """The characters that a newcomer may pick."""
        taken = {seat.look for seat in self.taken}
        return tuple(look for look in range(LOOKS) if look not in taken)

    def hand_over(self, old: str, new: str) -> None:
        """Give all of one device's seats to another device."""
        for seat in self.seats:
            if seat.device == old:
                self._swap(seat, replace(seat, device=new))
        self.devices[self.devices.index(old)] = new

    @property
    def free_seats(self) -> list[Seat]:
        """The people's seats that no device has taken."""
        return [seat for seat in self.seats if not seat.bot and seat.device is None]

    def remove_free_seats(self) -> None:
        """Remove every seat that no device has taken."""
        for seat in self.free_seats:
            self.remove(seat)

    def leave(self, device: str) -> None:
        """Remove the device and all its seats."""
        for seat in [seat for seat in self.seats if seat.device == device]:
            self.remove(seat)

    def set_ready(self, device: str) -> None:
        """Mark the device as ready, and add a bot if there is nobody to play against.

        A phone gets no bot: it is only the quickest of a party, and must not start without them.
        """
        if len(self.seats) < MIN_PLAYERS and not is_phone(device):
            self.seats = seating.filled_with_bots(self.seats, MIN_PLAYERS)
            self._filler = self.seats[-1]
        self.ready.add(device)

    def add_person(self, device: str) -> None:
        """Add a seat for a person on this device."""
        self.seats.append(seating.person(self.seats, device))

    def add_bot(self) -> None:
        """Add a bot, of the character that the table has fewest of."""
        present = [seat.bot for seat in self.seats]
        character = min(default_opponents(len(CHARACTERS), len(self.seats) + 1), key=present.count)
        self.seats.append(seating.bot(self.seats, character))

    def remove(self, seat: Seat) -> None:
        """Remove a seat, and its device if that has no other."""
        self.seats.remove(seat)
        self._usual.pop(seat.look, None)
        self._placeholders.discard(seat)
        seated = {other.device for other in self.seats}
        self.devices = [device for device in self.devices if device in seated]
        self.ready.intersection_update(self.devices)

    def move(self, seat: Seat, by: int) -> None:
        """Move a seat earlier (-1) or later (1) in the order, wrapping round at the ends."""
        index = self.seats.index(seat)
        self.seats.insert((index + by) % len(self.seats), self.seats.pop(index))

    def rename(self, seat: Seat, name: str) -> bool:
        """Rename the seat, unless the name is empty or taken. Return whether it was renamed."""
        usable = bool(name) and name.casefold() not in map(str.casefold, self.names_besides(seat))
        if usable:
            self._swap(seat, replace(seat, name=name))
        return usable

    def names_besides(self, seat: Seat) -> tuple[str, ...]:
        """Return the names of all the other seats."""
        return tuple(other.name for other in self.seats if other != seat)

    def restyle(self, seat: Seat) -> Seat:
        """Give a bot the next character, or a person the next free emblem. Return the new seat.

        A person who is still named after the old emblem is named after the new one.
        """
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
        """Return the seats as they would play now, with a device to share for each free one."""
        turns = cycle([device for device in self.devices if not is_phone(device)] or [None])
        usual = {look: device for look, device in self._usual.items() if device in self.devices}
        seats = []
        for seat in self.seats:
            if not seat.bot and not seat.device:
                seat = replace(seat, device=usual.get(seat.look) or next(turns))
            seats.append(seat)
        return seats

    def _seat_to_take(self, device: str) -> Seat | None:
        """Pick a free seat or, at a full table, one that shares its device with another seat."""

        def rank(seat: Seat) -> int:
            usual = self._usual.get(seat.look)
            if usual == device:
                return 0
            return 1 if usual is None or usual in self.devices else 2  # 2: its owner may yet come

        if self.free_seats or self.has_room:
            return min(self.free_seats, key=rank, default=None)
        sharing = (seat for seat in self.seats if seat.device and seat != self.own(seat.device))
        return next(sharing, None)

    def _swap(self, old: Seat, new: Seat) -> None:
        self.seats[self.seats.index(old)] = new
