"""How long a table waits for a person's move."""

from collections.abc import Collection
from typing import NamedTuple


class Timer(NamedTuple):
    """How long a person has for a move, and what happens after that."""

    seconds: int = 0  # 0 is for ever
    countdown: int = 0  # the last part of those seconds, which the players see
    # False: a bot makes that one move. True, as in a kiosk: the person has walked away, so a bot
    # takes the seat. Any press of theirs then starts the timer again.
    hands_over: bool = False


NO_TIMER = Timer()


class TurnClock:
    """Measures the wait for one move against a `Timer`."""

    def __init__(self, timer: Timer) -> None:
        self.timer = timer
        self.waited = 0.0  # seconds for which the table has been waiting for this move
        self.unplugged: Collection[int] = ()  # the seats that have lost their device
        self.is_deserted = False  # a seat has timed out, and nobody has pressed anything since

    def seconds_left(self, seat: int) -> float | None:
        """Return what the countdown shows for this seat, or None while there is none to show."""
        left = self._seconds_allowed(seat) - self.waited
        if self.timer.seconds and left <= self.timer.countdown:
            return max(0.0, left)
        return None

    def has_run_out(self, seat: int) -> bool:
        return bool(self.timer.seconds) and self.waited >= self._seconds_allowed(seat)

    def _seconds_allowed(self, seat: int) -> int:
        """Someone who seems to have left gets only the countdown."""
        is_gone = self.is_deserted or seat in self.unplugged
        return self.timer.countdown if self.timer.hands_over and is_gone else self.timer.seconds
