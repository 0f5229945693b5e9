"""Which name a pad gets when it is plugged in. Seats know their devices by these names."""

from collections.abc import Sequence
from itertools import count

from game.play import Seat

from .intents import DeviceKind, kind_of


class PadNames:
    """Gives a replugged pad its old name, and with that its seat.

    SDL tells us a pad's model, but not which of several identical pads it is. So the name goes
    first to a seat that is waiting for that model, and otherwise to the pad that left last.
    """

    def __init__(self) -> None:
        self.seated: list[str] = []  # the devices that have a seat, even one that a bot is minding
        self._playing: list[str] = []  # those of them whose seat no bot is minding
        self._asked_for: str | None = None  # the one that the screen asks to have plugged in
        self._in_use: set[str] = set()
        self._models: dict[str, str] = {}  # the model that last had each name
        self._unplugged: list[str] = []  # the latest first

    def set_seats(self, seats: Sequence[Seat], asked_for: str | None) -> None:
        held = [(each.device, seat) for seat in seats for each in seat.people if each.device]
        self.seated = [device for device, _ in held]
        self._playing = [device for device, seat in held if not seat.away]
        self._asked_for = asked_for

    def take(self, kind: DeviceKind, model: str) -> str:
        """Return the name for a device that has just been plugged in."""
        known = [self._asked_for, *self._unplugged, *self.seated]
        free = [n for n in known if n and n not in self._in_use and kind_of(n) is kind]
        waiting = [name for name in free if name in self._playing]
        likeliest_first = [
            # A seat from a save has had no model yet, so any model fits it.
            *(name for name in waiting if self._models.get(name, model) == model),
            *(name for name in free if self._models.get(name, model) == model),
            *waiting,  # a pad that comes back on a cable can look like another model
            self._new_name(kind),
        ]
        name = likeliest_first[0]
        self._in_use.add(name)
        self._models[name] = model
        if name in self._unplugged:
            self._unplugged.remove(name)
        return name

    def give_back(self, name: str) -> None:
        self._in_use.remove(name)
        self._unplugged.insert(0, name)

    def _new_name(self, kind: DeviceKind) -> str:
        names = (f"{kind}{number}" for number in count(1))
        return next(name for name in names if name not in self._in_use and name not in self.seated)
