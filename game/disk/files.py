"""Careful handling of files. What writes raises `OSError` when the disk refuses."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

LOCK_PATIENCE = 5.0  # seconds to wait for a lock, whose holder may have been suspended


class Notice(NamedTuple):
    """Something that the player should be told about a file."""

    kind: Literal["damaged", "newer", "unwritable"]
    path: Path  # for a damaged file, where it is now


def names_in(folder: Path, ending: str) -> list[str]:
    """Return the file names with this ending, leaving out hidden files."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 (several times faster than making paths)
    except OSError:
        return []
    return [name for name in names if name.endswith(ending) and name[0] != "."]


def write_atomically(path: Path, text: str, scratch: Path | None = None) -> None:
    """After a kill or a power cut, `path` holds all of its old text or all of the new.

    The draft is written in `scratch`, a folder on the same disk, or else beside `path`.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = (scratch or path.parent) / f"{os.urandom(8).hex()}.draft"
    try:
        with draft.open("xb") as file:
            file.write(text.encode(errors="backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        if error.errno != errno.EXDEV or scratch is None:
            raise
        write_atomically(path, text)  # its folder is a link to another disk
    _sync_folder(path.parent)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold `path`.lock against other processes. The system frees it if this one is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(f"{path.name}.lock").open("ab") as file:
        deadline = time.monotonic() + LOCK_PATIENCE
        while not _try_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"another copy of the game is holding {file.name}")
            time.sleep(0.002)
        try:
            yield
        finally:
            _unlock(file.fileno())


def set_aside(path: Path, folder: Path | None = None) -> Path:
    """Move a damaged file to an unused name, in `folder` if given, and return its new path."""
    folder = folder or path.parent
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        place = folder / f"{path.name}.damaged-{number}"
        with suppress(FileExistsError):
            place.touch(exist_ok=False)  # claims the name, even against another copy of the game
            break
    try:
        _replace(path, place)
    except OSError:
        place.unlink()
        raise
    return place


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

    def _replace(source: Path, target: Path) -> None:
        # Windows refuses while a reader or a virus scanner has either file open.
        for _ in range(20):
            with suppress(PermissionError):
                source.replace(target)
                return
            time.sleep(0.01)
        source.replace(target)

    def _sync_folder(folder: Path) -> None:
        """Windows cannot open a folder; NTFS journals the rename."""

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

    def _replace(source: Path, target: Path) -> None:
        source.replace(target)

    def _sync_folder(folder: Path) -> None:
        with suppress(OSError):  # some file systems cannot, and the file itself is whole either way
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
