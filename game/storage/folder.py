"""Reading and writing in the data folder, and what to do when that fails.

Three kinds of failure are kept apart. If the disk refuses (`OSError`), nothing is changed and the
job is tried again. If a file's content is wrong (`Refusal`), the file is set aside. Anything else
is a bug in the game: it is logged, and no file is moved.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

from ..disk.files import Notice, NoticeKind, ReadError, names_in, set_aside, write_atomically
from ..disk.places import Places
from ..disk.worker import Worker
from ..reading.node import NewerFormat
from ..reading.text_files import Missing, Unreadable
from ..refusal import Refusal

T = TypeVar("T")

STALL_SECONDS = 1.5  # a disk that takes longer over one file counts as not answering
LOCK_SECONDS = 5.0  # how long to wait for another copy of the game, which may be suspended
QUICK_LOCK_SECONDS = 0.05  # the same, once that wait has run out, so that reading can go on
LOCK_POLL_SECONDS = 0.002

log = logging.getLogger("shliff_shloff")
log.addHandler(logging.NullHandler())  # a command with no log file must not print the entries


class Answer(Generic[T]):
    """The result of `DataFolder.ask`, which a screen looks at in every frame."""

    value: T | None = None  # None until the disk has answered
    is_partial = False  # a file is left out, because it could not be read just now


class DataFolder:
    """The user's data folder, with the one thread that works in it and the notices about it.

    Without `background` there is no thread, and the work is done in the call that asks for it.
    Without `writable`, a damaged file is left where it is.
    """

    def __init__(self, places: Places, background: bool = True, writable: bool = True) -> None:
        self.places = places
        self.work = places.data / "work"  # for the lock, drafts and markers
        self.damaged = places.data / "damaged"
        self.writable = writable
        self.worker = Worker(self.report, background)
        self._guard = threading.Lock()  # for the notices and `_told`
        self._notices: list[Notice] = []
        self._told: set[Notice] = set()  # troubles that the player knows about, while they last
        self._has_lock = self._wants_lock = self._last_write_was_slow = False

    # Any thread may call these, and only `close` waits.

    def ask(self, question: Callable[[], T]) -> Answer[T]:
        """Have the thread call `question`, again and again if the disk refuses."""
        answer: Answer[T] = Answer()

        def job() -> None:
            answer.value = question()

        self.worker.do(job)
        return answer

    def take_notices(self) -> list[Notice]:
        """Return what the player has not been told yet."""
        if not self.worker.is_behind:
            self._forget("unwritable")
        self.is_stuck()
        with self._guard:
            notices, self._notices = self._notices, []
        return notices

    def is_stuck(self) -> bool:
        """Whether the disk is known to hang or to be locked. If so, the player is told."""
        if self.worker.seconds_stalled() > STALL_SECONDS:
            self.stop_waiting()
        elif self.worker.is_resting and not self._last_write_was_slow:
            self._forget("slow")
        return self._about_folder("slow") in self._told or self._is_locked_out()

    def stop_waiting(self) -> None:
        """Count the disk as stuck until it has caught up, and tell the player why."""
        is_locked = self._wants_lock or self._is_locked_out()
        self.tell(self._about_folder("locked" if is_locked else "slow"))

    def tell(self, notice: Notice, cause: object = None) -> None:
        """Pass a notice to the player and the log, unless they have it already."""
        with self._guard:
            if notice in self._told:
                return
            self._told.add(notice)
            self._notices.append(notice)
        log.warning("%s: %s%s", notice.path, notice.kind, f" ({cause})" if cause else "")

    def report(self, error: Exception) -> None:
        if isinstance(error, ReadError):
            self.tell(Notice("unreadable", error.path), error)
        elif isinstance(error, BlockingIOError):
            self.tell(self._about_folder("locked"), error)
        elif isinstance(error, OSError):
            self.tell(self._about_folder("unwritable"), error)
        else:
            log.error("Unexpected error while saving or loading", exc_info=error)
            self.tell(Notice("bug", self.places.logs))

    def close(self) -> bool:
        """Write what is left, for a few seconds at most. Return whether everything was done."""
        self._forget("locked")  # the last try gets the full wait
        return self.worker.close()

    # The rest waits for the disk, so it is for the thread's jobs.

    def read(self, path: Path, parse: Callable[[Path], T]) -> T | None:
        """Return `parse(path)`, or None if there is no such file or it was damaged.

        Raises `OSError` if the disk refuses, and `NewerFormat` for a later version's file.
        """
        try:
            return self._parse(path, parse)
        except NewerFormat:
            self.tell(Notice("newer", path))
            raise
        except Refusal as damage:
            if not (self.writable and path.is_relative_to(self.places.data)):
                self.tell(Notice("damaged_in_place", path), damage)
                return None
            try:
                return self._set_aside(path, parse)
            except OSError as error:
                if not isinstance(error, ReadError):
                    self.tell(Notice("damaged_in_place", path), damage)
                raise

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Keep other copies of the game out of the folder. It may be nested."""
        if self._has_lock:
            yield
            return
        with self._take_lock():
            self._forget("locked")
            with suppress(OSError):
                # Drafts are made only under this lock, so these were left by a killed copy.
                for name in names_in(self.work, ".draft"):
                    (self.work / name).unlink()
            self._has_lock = True
            try:
                yield
            finally:
                self._has_lock = False

    def write(
        self, path: Path, text: str, modified_ns: int | None = None, private: bool = False
    ) -> None:
        """Replace a file's text, all at once. Raises `OSError` if the disk refuses."""
        with self.writing():
            start = time.monotonic()
            write_atomically(path, text, self.work, modified_ns, private)
            self.worker.note_progress()
            self._last_write_was_slow = time.monotonic() - start > STALL_SECONDS
            if not self._last_write_was_slow:
                self._forget("slow")

    def _parse(self, path: Path, parse: Callable[[Path], T]) -> T | None:
        try:
            return parse(path)
        except (Missing, FileNotFoundError, NotADirectoryError):
            return None
        except (Unreadable, OSError) as error:
            raise ReadError(path, error) from error
        finally:
            self.worker.note_progress()

    def _set_aside(self, path: Path, parse: Callable[[Path], T]) -> T | None:
        with self.writing():
            try:  # once more, as another copy of the game may have replaced it before the lock
                return self._parse(path, parse)
            except NewerFormat:
                raise
            except Refusal as damage:
                self.tell(Notice("damaged", set_aside(path, self.damaged)), damage)
                return None

    def _take_lock(self) -> AbstractContextManager[object]:
        """Raises `BlockingIOError` if another copy of the game holds the lock for too long."""
        from filelock import FileLock, Timeout  # slow to import, so it is left to the thread

        self.work.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.work / "writing.lock")
        with suppress(Timeout):
            return lock.acquire(timeout=0)
        patience = QUICK_LOCK_SECONDS if self._is_locked_out() else LOCK_SECONDS
        self._wants_lock = True
        try:
            return lock.acquire(patience, LOCK_POLL_SECONDS)
        except Timeout as timeout:
            raise BlockingIOError(str(timeout)) from None
        finally:
            self.worker.note_progress()
            self._wants_lock = False

    def _is_locked_out(self) -> bool:
        return self._about_folder("locked") in self._told

    def _about_folder(self, kind: NoticeKind) -> Notice:
        return Notice(kind, self.places.data)

    def _forget(self, kind: NoticeKind) -> None:
        with self._guard:
            self._told.discard(self._about_folder(kind))
