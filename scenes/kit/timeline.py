"""Animation that follows the clock.

A script is a generator that changes what is shown, and yields how many seconds to wait. A tween is
a value that depends only on the time. Neither counts frames, so the same things happen in the same
order at any frame rate.
"""

from collections import deque
from collections.abc import Callable, Iterator
from math import cos, pi
from typing import NamedTuple

Script = Iterator[float]
Ease = Callable[[float], float]  # turns the share of time gone into the share of the way gone


def clamp(value: float) -> float:
    """Limit a value to the range from 0 to 1."""
    return max(0.0, min(1.0, value))


def linear(t: float) -> float:
    return t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    pull = 1.7  # carries it a tenth too far
    return 1 + (pull + 1) * (t - 1) ** 3 + pull * (t - 1) ** 2


def breath(seconds: float, period: float = 1.6, steps: int = 12) -> float:
    """Go from 0 to 1 and back in each period, in steps, so that most frames need no repainting."""
    return round((1 - cos(2 * pi * seconds / period)) / 2 * steps) / steps


class Tween(NamedTuple):
    """A value that goes from 0 to 1, beginning at the time `start` and taking `seconds`."""

    start: float = float("-inf")  # by default it ended long ago
    seconds: float = 1.0
    ease: Ease = linear

    def at(self, now: float) -> float:
        """Return the value at this time: 0 before the start, and 1 after the end."""
        progress = (now - self.start) / self.seconds
        return 1.0 if progress >= 1 else self.ease(max(0.0, progress))

    def done(self, now: float) -> bool:
        return now >= self.start + self.seconds


class Clock:
    """The time in an animation, which may run faster or slower than real time."""

    def __init__(self) -> None:
        self.now = 0.0

    def tween(self, seconds: float, ease: Ease = linear, delay: float = 0) -> Tween:
        """Return a tween that starts now, or after a delay."""
        return Tween(self.now + delay, seconds, ease)


class Timeline:
    """Runs scripts one after another, and moves a clock that they can read."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._scripts: deque[Script] = deque()
        self._wait = 0.0  # seconds until the first script goes on

    @property
    def idle(self) -> bool:
        return not self._scripts

    def add(self, script: Script) -> None:
        """Queue a script behind those that were added before."""
        self._scripts.append(script)

    def advance(self, dt: float) -> None:
        """Move the clock on, running each step at its own time."""
        while self._scripts and self._wait <= dt:
            self._clock.now += self._wait
            dt -= self._wait
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            self._wait = wait or 0.0
        self._wait = max(0.0, self._wait - dt)
        self._clock.now += dt

    def finish(self) -> None:
        """Run every script to its end at once."""
        while self._scripts:
            self.advance(self._wait)
