"""Standard output and error, whatever the locale, and whether or not anybody is still reading."""

import errno
import io
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from ..disk.places import IS_DOWNLOAD
from ..refusal import Refusal


@contextmanager
def results() -> Iterator[None]:
    """Wrap the printing of results. A closed pipe ends it quietly, and a full disk is refused."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        _discard_output(sys.stdout)
        if not is_closed_pipe(error):
            raise Refusal(
                f"the results cannot be written ({error.strerror}); send them somewhere else"
            ) from None


def print_file(text: str, marked: bool) -> None:
    """Print a file's whole text in UTF-8, whatever the locale.

    If it is `marked`, text beyond ASCII starts with the byte-order mark that says so.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    print("\ufeff" + text if marked and not text.isascii() else text, end="", flush=True)


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed only because its reader, such as `head`, has stopped reading."""
    # Windows calls that an invalid argument. It says the same of a bad name, but gives the name.
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def require_console(command: str) -> None:
    """Refuse a command that only prints, in the download's program that has nowhere to print."""
    if IS_DOWNLOAD and sys.stdout is None:
        raise Refusal(
            f"{command}: this program has no console to print on; "
            f"run shliff-shloff.exe, which is beside it, in a terminal"
        )


def complain(message: object) -> None:
    """Print one line on standard error, or log it if there is none. Never raises."""
    try:
        if sys.stderr:
            print(message, file=sys.stderr, flush=True)
        else:
            logging.getLogger("shliff_shloff").warning("%s", message)
    except OSError:
        _discard_output(sys.stderr)


def _discard_output(stream: TextIO) -> None:
    """Point a failed stream at nothing, or Python's last flush at exit would print a traceback."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
