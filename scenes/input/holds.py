"""What is held down. This is where one press becomes exactly one intent."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from .intents import DIRECTIONS, Action, DeviceKind, Intent, kind_of

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.11
PAUSE_AFTER = 0.9  # devices with no pause button hold down instead


@dataclass(slots=True)
class _Hold:
    sources: set[Hashable] = field(default_factory=set)  # a d-pad and a stick may both hold "left"
    seconds: float = 0
    next_repeat: float = REPEAT_AFTER


class Holds:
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
        self._holds = {
            key: hold for key, hold in self._holds.items() if device not in (None, key[0])
        }

    def longest(self, *actions: Action) -> float:
        """How long any one device has held all of these together."""
        held = (
            [self._holds.get((device, action)) for action in actions] for device, _ in self._holds
        )
        return max(
            (min(hold.seconds if hold else 0 for hold in holds) for holds in held), default=0
        )

    def update(self, dt: float) -> list[Intent]:
        intents = []
        for (device, action), hold in self._holds.items():
            hold.seconds += dt
            if action not in DIRECTIONS or hold.seconds < hold.next_repeat:
                continue
            pauses = (
                action is Action.DOWN
                and hold.seconds >= PAUSE_AFTER
                and kind_of(device) in (DeviceKind.KEYS, DeviceKind.STICK)
            )
            hold.next_repeat = float("inf") if pauses else hold.seconds + REPEAT_EVERY
            intents.append(Intent(Action.PAUSE if pauses else action, device, repeat=True))
        return intents
