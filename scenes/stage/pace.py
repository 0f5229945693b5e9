"""Keeping the frames to 60 a second."""

import time

FRAME_SECONDS = 1 / 60
LONGEST_STEP = 0.1  # seconds: after a stall, animations go on from where they were


class Pace:
    """Waits for each frame's turn. pygame's Clock waits whole milliseconds, and so runs at 62."""

    def __init__(self) -> None:
        self._last = self._due = time.perf_counter()

    def wait(self, dozing: bool = False) -> float:
        """Sleep until the next frame is due, and return the seconds that it should play."""
        now = time.perf_counter()
        # Counting from when the last was due makes up for sleeping too long, but not for a stall.
        self._due = max(self._due + (LONGEST_STEP if dozing else FRAME_SECONDS), now)
        time.sleep(self._due - now)
        before, self._last = self._last, time.perf_counter()
        return min(self._last - before, LONGEST_STEP)
