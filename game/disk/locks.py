"""A lock between running copies of the game, which the system frees if its holder is killed."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

POLL_SECONDS = 0.002


@contextmanager
def locked(
    path: Path, patience: float, on_wait: Callable[[bool], None] = lambda waiting: None
) -> Iterator[None]:
    """Hold `path`.lock. Raises `BlockingIOError` if it is still taken after `patience` seconds.

    `on_wait` is told when a wait for another holder starts and ends.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(f"{path.name}.lock").open("ab") as file:
        deadline = time.monotonic() + patience
        try:
            while not _try_lock(file.fileno()):
                on_wait(True)
                if time.monotonic() > deadline:
                    raise BlockingIOError(f"another copy of the game is holding {file.name}")
                time.sleep(POLL_SECONDS)
        finally:
            on_wait(False)
        try:
            yield
        finally:
            _unlock(file.fileno())


if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)
