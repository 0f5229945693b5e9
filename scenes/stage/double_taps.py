"""Keeps the second half of a double click or tap from the screen that the first half opened."""

from math import dist

SECONDS = 0.5  # the usual limit of a double click
NEAR = 0.06  # of the window's short side: a finger does not land on the same spot twice


class DoubleTaps:
    def __init__(self) -> None:
        self._pos = (0, 0)
        self._seconds_left = 0.0  # in which another tap makes it a double one
        self._scene_changed = False

    def update(self, dt: float) -> None:
        self._seconds_left -= dt

    def scene_changed(self) -> None:
        self._scene_changed = True

    def allows(self, pos: tuple[int, int], window: tuple[int, int]) -> bool:
        """Return whether a tap here is meant for the scene that now shows, and if so note it."""
        double = self._seconds_left > 0 and dist(pos, self._pos) <= NEAR * min(window)
        if double and self._scene_changed:
            return False
        self._pos, self._seconds_left, self._scene_changed = pos, SECONDS, False
        return True
