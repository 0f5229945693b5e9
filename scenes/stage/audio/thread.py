"""The one thread that opens, works and closes the mixer, and opens it again when it is lost."""

import atexit
import logging
import threading
from collections import deque
from contextlib import closing
from importlib import import_module
from math import inf
from pathlib import Path
from time import monotonic

import pygame

from . import device
from .effects import VOICES, Effects
from .loader import Loader
from .music import Music

RETRY_SECONDS = 3.0  # between tries to open a device
OUTAGE_SECONDS = 30.0  # failures closer together than this are one outage, and are logged once
POLL_SECONDS = 0.2  # how often an idle thread looks at the music's queue and at the device
CLOSE_SECONDS = 2.0  # how long a stuck driver may hold up the end of the program

log = logging.getLogger("shliff_shloff")
_mixer_in_use = threading.Lock()  # a program has one mixer, however many stages it opens


class SoundThread:
    """Takes requests from the game's thread without blocking it, and carries them out."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._effects: deque[tuple[str, float, float]] = deque(maxlen=VOICES)
        self._effects_volume = 1.0
        self._music: tuple[str | None, list[float]] = (None, [])
        self._waiting: deque[threading.Event] = deque()  # one for each call of `wait`
        self._wake = threading.Event()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
        self._thread.start()
        atexit.register(self.close)  # pygame must not shut the mixer while this thread uses it

    def play(self, name: str, left: float, right: float) -> None:
        """Ask for an effect, with a volume for each speaker."""
        if self._effects_volume > 0:
            self._effects.append((name, left, right))
            self._wake.set()

    def set_effects_volume(self, volume: float) -> None:
        if volume != self._effects_volume:
            self._effects_volume = volume
            self._wake.set()

    def set_music(self, tune: str | None, volumes: list[float]) -> None:
        if (tune, volumes) != self._music:
            self._music = (tune, volumes)
            self._wake.set()

    def wait(self) -> None:
        """Block until every request so far has been carried out or has failed."""
        done = threading.Event()
        self._waiting.append(done)
        self._wake.set()
        while self._thread.is_alive() and not done.wait(POLL_SECONDS):
            pass

    def close(self) -> None:
        """Stop the thread, waiting for it no longer than CLOSE_SECONDS."""
        atexit.unregister(self.close)
        self._closing = True
        self._wake.set()
        self._thread.join(CLOSE_SECONDS)
        if self._thread.is_alive():
            log.warning("The sound driver does not answer, so it is left open")
            atexit.unregister(pygame.quit)  # it would wait for the same driver

    def _run(self) -> None:
        try:
            import_module("pygame.mixer")
        except (ImportError, OSError) as error:
            log.warning("No sound, because pygame's mixer cannot be loaded: %s", error)
            return
        failed_at = -inf
        while not self._closing:
            if _mixer_in_use.acquire(blocking=False):
                try:
                    self._play_until_closed()
                except pygame.error as error:
                    if monotonic() - failed_at > OUTAGE_SECONDS:
                        log.warning("No sound for now; the game keeps trying: %s", error)
                    failed_at = monotonic()
                except Exception:
                    log.exception("Unexpected error in the sound; it stays off")
                    return
                finally:
                    _mixer_in_use.release()
            self._rest()

    def _play_until_closed(self) -> None:
        """Open the device and play. Raises pygame.error if it does not open, or is lost."""
        with (
            device.opened(),
            closing(Loader(self._folder, self._wake.set)) as loader,
            closing(Music(loader)) as music,
        ):
            effects = Effects(loader)
            self._effects.clear()  # their moment has passed
            while not self._closing:
                device.check()
                waiting = len(self._waiting)  # these callers made their requests before this round
                loading = loader.busy
                effects.set_volume(self._effects_volume)
                while self._effects:
                    effects.play(*self._effects.popleft())
                music.update(*self._music)
                if not (loading or loader.busy):
                    self._release(waiting)
                self._sleep(POLL_SECONDS)

    def _rest(self) -> None:
        until = monotonic() + RETRY_SECONDS
        while not self._closing and monotonic() < until:
            self._release(len(self._waiting))
            self._sleep(POLL_SECONDS)

    def _release(self, callers: int) -> None:
        for _ in range(callers):
            self._waiting.popleft().set()

    def _sleep(self, seconds: float) -> None:
        self._wake.wait(seconds)
        self._wake.clear()
