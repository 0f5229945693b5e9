"""The log of unexpected errors, which can neither fill the disk nor cause an error of its own."""

import logging
from contextlib import suppress
from pathlib import Path

from .places import Places

HEADING = b"# Shliff Shloff log, format 1\n"
FILE_SIZE = 500_000  # bytes; there are two files at most
ENTRY_SIZE = 20_000


def start_log(places: Places) -> Path:
    """Send the "shliff_shloff" logger to a file, which appears with its first entry."""
    logger = logging.getLogger("shliff_shloff")
    for handler in [handler for handler in logger.handlers if isinstance(handler, _LogFile)]:
        logger.removeHandler(handler)
        handler.close()
    path = places.logs / "shliff-shloff.log"
    logger.addHandler(_LogFile(path))
    logger.setLevel(logging.INFO)
    return path


class _LogFile(logging.Handler):
    """Keeps no file open, so that two running copies can share a log, even on Windows."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        try:
            entry = _shortened(self.format(record).encode(errors="backslashreplace")) + b"\n"
        except (TypeError, ValueError):  # the arguments do not fit the message
            self.handleError(record)
            return
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and self.path.stat().st_size + len(entry) > FILE_SIZE:
                self.path.replace(self.path.with_suffix(".old.log"))
            with self.path.open("ab") as file:
                file.write(entry if file.tell() else HEADING + entry)


def _shortened(entry: bytes) -> bytes:
    """Cut from the middle: a traceback's cause is at its end."""
    if len(entry) <= ENTRY_SIZE:
        return entry
    return (
        (entry[: ENTRY_SIZE // 2] + b"\n[...]\n" + entry[-ENTRY_SIZE // 2 :])
        .decode(errors="ignore")
        .encode()
    )
