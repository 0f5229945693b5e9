"""One press is one move."""

from collections.abc import Iterable

DOUBLE_PRESS = 0.35  # real seconds, whatever the speed
LATE_VOTE = 1.2  # real seconds after a team has acted, in which a slow member is still voting


class DoublePressFilter:
    """Keeps the second half of a double press from answering a question not yet seen."""

    def __init__(self, now: float) -> None:
        self._closed = now
        self._pressed: dict[str, float] = {}
        self._late_until: dict[str, float] = {}

    def close(self, now: float) -> None:
        """For every device, as after a change of scene."""
        self._closed = now

    def expect_late_votes(self, devices: Iterable[str], now: float) -> None:
        """A team has acted without these devices, whose votes may be on their way."""
        self._late_until |= dict.fromkeys(devices, now + LATE_VOTE)

    def is_late(self, device: str, now: float) -> bool:
        return now < self._late_until.get(device, 0)

    def note(self, device: str, now: float) -> None:
        self._pressed[device] = now

    def is_open(self, device: str, now: float, same_question: bool) -> bool:
        latest = (
            self._closed
            if same_question
            else max(self._closed, self._pressed.get(device, self._closed))
        )
        return now >= latest + DOUBLE_PRESS and not self.is_late(device, now)
