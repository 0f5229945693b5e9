"""Stops the game cleanly when the system asks it to.

This is imported before pygame, so that a signal that comes while pygame loads is caught too.
"""

import os
import signal
import sys
import threading
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .loop import Stage

STOP_SECONDS = 9  # after a signal to stop, the process ends by then whatever it is waiting for


class StopSignals:
    """Turns SIGTERM, SIGHUP and Ctrl+C into a clean stop, from before the window opens."""

    def __init__(self) -> None:
        self._stage: Stage | None = None
        self._deadline: threading.Timer | None = None
        signal.signal(signal.SIGTERM, self._receive)
        signal.signal(signal.SIGINT, self._receive)
        # Under nohup, SIGHUP is meant to be ignored.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, self._receive)

    def run(self, stage: "Stage") -> None:
        """Run the stage until it quits or a signal comes. One may have come already."""
        self._stage = stage
        if self._deadline is None:
            stage.run()

    def _receive(self, number: int, frame: object) -> None:
        if self._deadline is None:
            self._deadline = threading.Timer(STOP_SECONDS, os._exit, [1])
            self._deadline.daemon = True
            self._deadline.start()
        if self._stage:
            self._stage.stop()
