"""What is held down. This is where one press becomes exactly one intent."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import inf

from .intents import DIRECTIONS, Action, DeviceKind, Intent, kind_of

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.11  # seconds
PAUSE_AFTER = 0.9  # seconds of holding down, on a device that has no pause button
_REPEATING = (*DIRECTIONS, Action.ERASE)
_NO_PAUSE_BUTTON = (DeviceKind.KEYS, DeviceKind.STICK)


@dataclass(slots=True)
class _Hold:
    sources: set[Hashable] = field(default_factory=set)  # a d-pad and a stick may both hold "left"
    seconds: float = 0  # since the first source went down
    next_repeat: float = REPEAT_AFTER  # the value of `seconds` at which it repeats


class Holds:
    """Which actions each device is holding down, and for how long."""

    def __init__(self) -> None:
        self._holds: dict[tuple[str, Action], _Hold] = {}

    def set(
        self, device: str, action: Action, source: Hashable, down: bool, code: int | None = None
    ) -> list[Intent]:
        """Note a key, button or axis. Only the first source to go down is a press."""
        key = device, action
        if down:
            fresh = key not in self._holds
            self._holds.setdefault(key, _Hold()).sources.add(source)
            return [Intent(action, device, code=code)] if fresh else []
        if hold := self._holds.get(key):
            hold.sources.discard(source)
            if not hold.sources:
                del self._holds[key]
        return []

    def release(self, device: str | None = None) -> None:
        """Forget what this device is holding or, with None, what every device is."""
        for holder, action in list(self._holds):
            if device in (None, holder):
                del self._holds[holder, action]

    def is_held(self, device: str, action: Action) -> bool:
        return (device, action) in self._holds

    def longest(self, *actions: Action) -> float:
        """Return the longest that any one device has held all of these together, in seconds."""
        together = [min(self.seconds(device, a) for a in actions) for device, _ in self._holds]
        return max(together, default=0)

    def update(self, dt: float) -> list[Intent]:
        """Let time pass, and return the intents that holding makes: repeats, and pause."""
        intents = []
        for (device, action), hold in self._holds.items():
            hold.seconds += dt
            if action not in _REPEATING or hold.seconds < hold.next_repeat:
                continue
            can_pause = action is Action.DOWN and kind_of(device) in _NO_PAUSE_BUTTON
            if can_pause and hold.seconds >= PAUSE_AFTER:
                hold.next_repeat = inf
                intents.append(Intent(Action.PAUSE, device, repeat=True))
            else:
                hold.next_repeat = hold.seconds + REPEAT_EVERY
                intents.append(Intent(action, device, repeat=True))
        return intents

    def seconds(self, device: str, action: Action) -> float:
        """Return how long the device has held this down, or 0."""
        hold = self._holds.get((device, action))
        return hold.seconds if hold else 0
