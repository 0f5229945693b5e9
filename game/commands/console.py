"""Standard output and error, whatever the locale, and whether or not anybody is still reading."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from ..refusal import Refusal


@contextmanager
def results() -> Iterator[None]:
    """Print results inside this. A closed pipe (`| head`) ends the block quietly; a full disk is refused."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except BrokenPipeError:
        _abandon(sys.stdout)
    except OSError as error:
        _abandon(sys.stdout)
        raise Refusal(
            f"the results cannot be written ({error.strerror}); send them somewhere else"
        ) from None


def complain(message: object) -> None:
    """One line on standard error, which Python already makes safe for any locale."""
    try:
        if sys.stderr:  # without one, `print` would fall back on standard output
            print(message, file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Python flushes once more as it exits, and would report the same failure with a traceback."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
