"""One pad can show up as two devices, as it does under Steam Input. Each press must count once."""

from collections.abc import Collection
from dataclasses import dataclass, field

from .holds import Holds
from .intents import Action, DeviceKind, Intent

SAME_MOMENT = 0.06  # seconds by which a copy's press may trail the original's


@dataclass(slots=True, eq=False)
class _Press:
    intent: Intent
    held_back: bool = False  # it came from a copy, so it counts only if the original stays quiet
    age: float = 0
    others: set[str] = field(default_factory=set)  # the devices pressed at the same moment


class Doubles:
    """Takes two devices for one pad when their first presses are the same, at the same moment.

    Two people can do that by chance. The first button that either presses alone puts it right.
    """

    def __init__(self, holds: Holds) -> None:
        self._holds = holds
        self._originals: dict[str, str] = {}  # for each copy, the device that it copies
        self._separate: dict[str, set[str]] = {}  # for each device, those known to be other pads
        self._recent: list[_Press] = []

    def add(self, device: str) -> None:
        self._separate[device] = set()

    def remove(self, device: str) -> None:
        for other in self._separate:
            self._tell_apart(device, other)
            self._separate[other].discard(device)
        del self._separate[device]
        self._recent = [press for press in self._recent if press.intent.device != device]

    def is_copy(self, device: str) -> bool:
        """Return whether the device only repeats what another does."""
        return device in self._originals

    def sift(self, intents: list[Intent], dt: float, seated: Collection[str]) -> list[Intent]:
        """Take one frame's presses from pads and sticks, and return those that count."""
        counted = []
        for intent in sorted(intents, key=lambda intent: _preference(intent, seated)):
            if intent.device in self._separate and self._counts_at_once(intent, seated):
                counted.append(intent)
        for press in list(self._recent):
            released = not self._holds.is_held(press.intent.device, press.intent.action)
            if press.age > 0 and (released or press.age + dt > SAME_MOMENT):  # a frame at least
                self._recent.remove(press)
                counted += self._judge(press)
            press.age += dt
        return counted

    def _counts_at_once(self, intent: Intent, seated: Collection[str]) -> bool:
        press, device = _Press(intent), intent.device
        repeats_another = False
        for earlier in self._recent:
            other = earlier.intent.device
            earlier.others.add(device)
            press.others.add(other)
            if earlier.intent.action is intent.action and self._could_be_one(device, other):
                repeats_another = True
                if device in seated and other not in seated:
                    self._originals[other] = device
                else:
                    self._originals[device] = other
        press.held_back = self.is_copy(device)
        self._recent.append(press)
        return not (repeats_another or press.held_back)

    def _could_be_one(self, device: str, other: str) -> bool:
        if device == other or self.is_copy(device) or self.is_copy(other):
            return False
        return other not in self._separate[device]

    def _judge(self, press: _Press) -> list[Intent]:
        """Learn from who else pressed. Return the press if it was wrongly held back."""
        intent = press.intent
        if intent.code is None or intent.action is Action.OTHER:
            return []  # a copy may have other dead zones, and may lack the spare buttons
        for other in self._separate.keys() - press.others - {intent.device}:
            self._tell_apart(intent.device, other)
        return [intent] if press.held_back and not self.is_copy(intent.device) else []

    def _tell_apart(self, one: str, other: str) -> None:
        for first, second in ((one, other), (other, one)):
            self._separate[first].add(second)
            if self._originals.get(first) == second:
                del self._originals[first]


def _preference(intent: Intent, seated: Collection[str]) -> tuple[bool, bool, str]:
    """Sorts first the half that should act: one with a seat, then a pad, then by name."""
    return intent.device not in seated, intent.kind is not DeviceKind.PAD, intent.device
