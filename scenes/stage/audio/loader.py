"""Reads and decodes sound files on a thread of its own, so that effects never wait for that."""

from __future__ import annotations  # without a mixer, pygame has no Sound

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from queue import Queue

import pygame

log = logging.getLogger("shliff_shloff")


@dataclass
class Load:
    """One file that was asked for."""

    file: str  # its path within the sounds folder
    done: bool = False
    sound: pygame.Sound | None = None  # stays None if the file failed


class Loader:
    """Decodes files from `folder` in the order asked for, and calls `on_done` after each."""

    def __init__(self, folder: Path, on_done: Callable[[], None]) -> None:
        self._folder, self._on_done = folder, on_done
        self._loads: Queue[Load | None] = Queue()
        self._reported: set[str] = set()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="sound loader", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return self._loads.unfinished_tasks > 0

    def load(self, file: str) -> Load:
        """Start on a file, and return where its sound will appear."""
        load = Load(file)
        self._loads.put(load)
        return load

    def report(self, file: str, problem: object) -> None:
        """Log what is wrong with a file, unless it has been logged already."""
        if file not in self._reported:
            self._reported.add(file)
            log.warning("Cannot play %s; it will be tried again: %s", self._folder / file, problem)

    def close(self) -> None:
        """Finish the file in hand, and drop the rest."""
        self._closing = True
        self._loads.put(None)
        self._thread.join()

    def _run(self) -> None:
        while (load := self._loads.get()) and not self._closing:
            try:
                load.sound = pygame.mixer.Sound(self._folder / load.file)
            except (pygame.error, OSError, MemoryError) as error:
                self.report(load.file, error)
            load.done = True
            self._loads.task_done()
            self._on_done()
