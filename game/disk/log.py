"""The log of unexpected errors, which can neither fill the disk nor cause an error of its own."""

import logging
from collections import deque
from contextlib import suppress
from pathlib import Path

from .places import Places
from .worker import Worker

HEADING = b"# Shliff Shloff log, format 1\n"
FILE_SIZE = 500_000  # bytes; there are two files at most
ENTRY_SIZE = 20_000
MOST_WAITING = 200  # entries kept in memory while the disk does not take them


def start_log(places: Places, worker: Worker) -> Path:
    """Have the worker write the "shliff_shloff" log. Return the path that its first entry makes."""
    logger = logging.getLogger("shliff_shloff")
    for handler in [handler for handler in logger.handlers if isinstance(handler, _LogFile)]:
        logger.removeHandler(handler)
        handler.close()
    path = places.logs / "shliff-shloff.log"
    logger.addHandler(_LogFile(path, worker))
    logger.setLevel(logging.INFO)
    return path


class _LogFile(logging.Handler):
    """Keeps no file open, so that two running copies can share a log, even on Windows."""

    def __init__(self, path: Path, worker: Worker) -> None:
        super().__init__()
        self._path, self._worker = path, worker
        self._waiting: deque[bytes] = deque(maxlen=MOST_WAITING)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        try:
            entry = _shortened(self.format(record).encode(errors="backslashreplace")) + b"\n"
        except (TypeError, ValueError):  # the arguments do not fit the message
            self.handleError(record)
            return
        self._waiting.append(entry)
        self._worker.do(self._write_waiting)

    def _write_waiting(self) -> None:
        """What the disk refuses waits for the next entry. Reporting it would only log more."""
        with suppress(OSError):
            while self._waiting:
                self._append(self._waiting[0])
                self._waiting.popleft()

    def _append(self, entry: bytes) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._path.exists() and self._path.stat().st_size + len(entry) > FILE_SIZE:
            self._path.replace(self._path.with_suffix(".old.log"))
        with self._path.open("ab") as file:
            file.write(entry if file.tell() else HEADING + entry)


def _shortened(entry: bytes) -> bytes:
    """Cut from the middle: a traceback's cause is at its end."""
    if len(entry) <= ENTRY_SIZE:
        return entry
    cut = entry[: ENTRY_SIZE // 2] + b"\n[...]\n" + entry[-ENTRY_SIZE // 2 :]
    return cut.decode(errors="ignore").encode()  # drops a character that was cut in two
