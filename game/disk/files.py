"""Careful handling of files. What writes raises `OSError` when the disk refuses."""

import errno
import os
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

OWNER_ONLY = 0o600

# Each kind has its words under `notice` in the catalogue.
NoticeKind = Literal[
    "damaged",  # the file's content was wrong, and it has been set aside
    "damaged_in_place",  # the same, but it could not be moved
    "newer",  # a later version of the game wrote the file
    "unreadable",  # the disk would not hand the file over, which says nothing about its content
    "unwritable",  # the disk refused a write
    "locked",  # another copy of the game is holding the data folder
    "slow",  # the disk is not answering
    "bug",  # the game's own code failed
    "theme",  # a theme that was chosen on screen can no longer be loaded
]


class Notice(NamedTuple):
    """Something that the player should be told about a file."""

    kind: NoticeKind
    path: Path  # for a damaged file, where it is now


class ReadError(OSError):
    """A file or folder could not be read just now."""

    def __init__(self, path: Path, cause: Exception) -> None:
        super().__init__(str(cause))
        self.path = path


def names_in(folder: Path, ending: str) -> list[str]:
    """Return the file names with this ending, but not hidden ones. Raises `ReadError`."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 (several times faster than making paths)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise ReadError(folder, error) from error
    return [name for name in names if name.endswith(ending) and not name.startswith(".")]


def read_if_present(path: Path) -> bytes | None:
    """Return a file's content, or None if there is no such file. Raises `ReadError`."""
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise ReadError(path, error) from error


def write_atomically(
    path: Path,
    text: str,
    scratch: Path | None = None,
    modified_ns: int | None = None,
    private: bool = False,
) -> None:
    """Write a file so that, after a kill or a power cut, it has all its old text or all the new.

    The draft is written in `scratch`, a folder on the same disk, or else beside `path`.
    `modified_ns` is the time to give the file, in place of the clock's.
    A `private` file is readable only by its owner, and so is its draft.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = (scratch or path.parent) / f"{os.urandom(8).hex()}.draft"
    content = text.encode(errors="backslashreplace")
    try:
        if private:
            draft.touch(OWNER_ONLY)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if modified_ns is not None:
            with suppress(OSError):  # some file systems cannot, and the text matters more
                os.utime(draft, ns=(modified_ns, modified_ns))
        _move_into_place(draft, path, content)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        if error.errno != errno.EXDEV or scratch is None:
            raise
        # Its folder is a link to another disk.
        write_atomically(path, text, None, modified_ns, private)
    _sync_folder(path.parent)


def _move_into_place(draft: Path, path: Path, content: bytes) -> None:
    try:
        _replace(draft, path)
    except OSError as error:
        # A network disk can report a failure for a rename that it made. Writing again would then
        # apply the same change twice.
        if draft.exists():
            raise
        if isinstance(error, FileNotFoundError) and read_if_present(path) != content:
            raise  # the draft was deleted, not renamed


def set_aside(path: Path, folder: Path) -> Path:
    """Move a damaged file to an unused name in `folder`, and return its new path."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        place = folder / f"{path.name}.damaged-{number}"
        with suppress(FileExistsError):
            place.touch(exist_ok=False)  # claims the name, even against another copy of the game
            break
    try:
        _replace(path, place)
    except OSError:
        if place.stat().st_size == 0:  # never the file itself, if the rename did happen
            place.unlink()
        raise
    return place


def _replace(source: Path, target: Path) -> None:
    if sys.platform == "win32":  # it refuses while a reader or a virus scanner has either file open
        for _ in range(20):
            with suppress(PermissionError):
                source.replace(target)
                return
            time.sleep(0.01)
    source.replace(target)


def _sync_folder(folder: Path) -> None:
    # Windows and some file systems cannot, and the file itself is whole either way.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
