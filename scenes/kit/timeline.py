"""Time-driven animation.

A script is a generator that changes what is shown and yields how long to wait. A tween is a value as a pure function
of the timeline's clock. Neither counts frames, so any frame rate and any speed show the same story.
"""

from collections import deque
from collections.abc import Callable, Iterator
from math import cos, pi
from typing import NamedTuple

Script = Iterator[float]
Ease = Callable[[float], float]


def clamp(value: float) -> float:
    return 0.0 if value < 0 else 1.0 if value > 1 else value


def linear(t: float) -> float:
    return t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def breath(seconds: float, period: float = 1.6, steps: int = 12) -> float:
    """0 to 1 and back. It moves in steps, so that most frames have nothing to repaint."""
    return round((1 - cos(2 * pi * seconds / period)) / 2 * steps) / steps


class Tween(NamedTuple):
    """Goes from 0 to 1."""

    start: float = float("-inf")
    seconds: float = 1.0
    ease: Ease = linear

    def at(self, now: float) -> float:
        progress = (now - self.start) / self.seconds
        return 1.0 if progress >= 1 else self.ease(max(0.0, progress))

    def done(self, now: float) -> bool:
        return now >= self.start + self.seconds


class Timeline:
    def __init__(self) -> None:
        self.now = 0.0
        self._scripts: deque[Script] = deque()
        self._wait = 0.0

    @property
    def idle(self) -> bool:
        return not self._scripts

    def add(self, script: Script) -> None:
        self._scripts.append(script)

    def tween(self, seconds: float, ease: Ease = linear) -> Tween:
        return Tween(self.now, seconds, ease)

    def advance(self, dt: float) -> None:
        while self._scripts and self._wait <= dt:
            self.now += self._wait
            dt -= self._wait
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            self._wait = wait or 0.0
        self._wait = max(0.0, self._wait - dt)
        self.now += dt

    def finish(self) -> None:
        while self._scripts:
            self.advance(self._wait)
