"""Makes the disk under a running game slow or unreliable, for the monkey and the soak test."""

import errno
import io
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from tools.rig import Rig

SLOW_SYNC = 0.3  # seconds, as on a poor SD card
FAILING_SHARE = 0.5  # of the openings, syncs and renames on a failing disk


class Disk:
    """The data folder's disk. Unless it is sound, frames do not wait for the writing thread."""

    STATES = ("sound", "racing", "slow", "failing")

    def __init__(self, rig: Rig, data: Path, seed: int) -> None:
        self.state = "sound"
        self.troubles = 0  # how many calls have been slowed or failed
        self._rig, self._data, self._rng = rig, data, Random(seed)

    def become(self, state: str) -> None:
        """Change to one of STATES. A racing disk is healthy, but is not waited for."""
        self.state, self._rig.instant_disk = state, state == "sound"

    def troubled(self, call: Callable[..., object], is_sync: bool = False) -> Callable[..., object]:
        """Wrap a function whose first argument is a path or, for a sync, a file's number."""

        def wrapped(target: object, *arguments: object, **options: object) -> object:
            ours = is_sync or str(target).startswith(str(self._data))
            if is_sync and self.state == "slow":
                self.troubles += 1
                time.sleep(SLOW_SYNC)
            elif ours and self.state == "failing" and self._rng.random() < FAILING_SHARE:
                self.troubles += 1
                code = self._rng.choice((errno.EIO, errno.ENOSPC))
                raise OSError(code, os.strerror(code))
            return call(target, *arguments, **options)

        return wrapped


@contextmanager
def changeable_disk(rig: Rig, data: Path, seed: int) -> Iterator[Disk]:
    """A disk that starts sound, and is sound again afterwards."""
    disk = Disk(rig, data, seed)
    with (
        patch("os.fsync", disk.troubled(os.fsync, is_sync=True)),
        patch("os.replace", disk.troubled(os.replace)),
        patch("io.open", disk.troubled(io.open)),
    ):
        try:
            yield disk
        finally:
            disk.become("sound")
