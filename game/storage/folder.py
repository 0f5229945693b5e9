"""Reading and writing in the data folder, and what to do when that fails."""

import json
import logging
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from ..disk.files import Notice, locked, names_in, set_aside, write_atomically
from ..disk.places import Places
from ..play import Record
from ..refusal import Refusal
from .records import NewerFormat, read_record

T = TypeVar("T")

FORMAT = 1  # of the JSON files; records have their own


class DataFolder:
    """Reads and writes in the data folder, and collects the notices. Any thread may use it."""

    def __init__(self, places: Places) -> None:
        self.places = places
        self.work = places.data / "work"
        self._notices: deque[Notice] = deque()
        self._told: set[str] = set()
        self._left_alone: dict[
            Path, Notice
        ] = {}  # newer, or damaged and still there: not touched again in this run

    def take_notices(self) -> list[Notice]:
        """Return the notices that have not been taken yet."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def left_alone(self, path: Path) -> bool:
        """Whether the file must not be touched again in this run."""
        return path in self._left_alone

    def refused(self, path: Path, error: Exception) -> None:
        """Tell the player, once, that the disk refused a write."""
        if self._tell(Notice("unwritable", path), once_for="unwritable"):
            logging.getLogger("shliff_shloff").warning("Cannot write to %s", path, exc_info=error)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Have the data folder to ourselves."""
        with locked(self.work / "writing"):
            for name in names_in(
                self.work, ".draft"
            ):  # left by a kill, as drafts are made only under this lock
                with suppress(OSError):
                    (self.work / name).unlink()
            yield

    def write(self, path: Path, text: str) -> None:
        """Only while `writing`."""
        write_atomically(path, text, self.work)

    def write_json(self, path: Path, content: dict[str, Any]) -> None:
        """Write a JSON file with its format number. Call it inside `writing`."""
        self.write(
            path, json.dumps({"format": FORMAT, **content}) + "\n"
        )  # in ASCII, whatever the names

    def read_json(self, path: Path, build: Callable[[Any], T]) -> T | None:
        """Return what `build` makes of a JSON file, or None if the file cannot be used."""

        def parse(data: bytes) -> T:
            content = json.loads(data)
            if whole(content["format"]) > FORMAT:
                raise NewerFormat(f"{path} has format {content['format']}")
            return build(content)

        return self._read(path, parse)

    def read_record(self, path: Path, *, asked_for: bool = False) -> Record | None:
        """Return the record in a file, or None if the file cannot be used."""
        strict = path.parent == self.places.saves  # a match cannot go on without its seats and seed
        record = self._read(
            path, lambda _: read_record(path, strict), once_for=str(path) if asked_for else "newer"
        )
        if asked_for and (notice := self._left_alone.get(path)):
            self._tell(notice, once_for=str(path))
        return record

    def _read(self, path: Path, parse: Callable[[bytes], T], once_for: str = "newer") -> T | None:
        if self.left_alone(path):
            return None
        try:
            return parse(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except NewerFormat:
            self._leave(Notice("newer", path), once_for)
        except OSError:  # perhaps a sound file that we may not read
            self._leave(Notice("damaged", path), str(path))
        except (
            Refusal,
            ValueError,
            TypeError,
            LookupError,
            AttributeError,
            RecursionError,
        ) as error:
            logging.getLogger("shliff_shloff").warning("%s is damaged: %s", path, error)
            self._set_aside(path)
        return None

    def _set_aside(self, path: Path) -> None:
        if path.parent not in (
            self.places.data,
            self.places.saves,
            self.places.games,
        ):  # not ours to move
            self._leave(Notice("damaged", path), str(path))
            return
        try:
            self._notices.append(Notice("damaged", set_aside(path, self.places.data / "damaged")))
        except FileNotFoundError:
            pass  # another copy of the game was quicker
        except OSError:
            self._leave(Notice("damaged", path), str(path))

    def _leave(self, notice: Notice, once_for: str) -> None:
        self._left_alone[notice.path] = notice
        self._tell(notice, once_for)

    def _tell(self, notice: Notice, once_for: str) -> bool:
        if once_for in self._told:
            return False
        self._told.add(once_for)
        self._notices.append(notice)
        return True


def whole(value: object) -> int:
    """Return a JSON value that must be a count."""
    if type(value) is not int or value < 0:
        raise ValueError(f"{value!r} is not a count")
    return value


def text(value: object) -> str:
    """Return a JSON value that must be text."""
    if not isinstance(value, str):
        raise ValueError(f"{value!r} is not text")
    return value
