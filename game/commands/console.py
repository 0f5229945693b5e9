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
    """Wrap the printing of results. A closed pipe ends it quietly, and a full disk is refused."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except BrokenPipeError:
        _discard_output(sys.stdout)
    except OSError as error:
        _discard_output(sys.stdout)
        raise Refusal(
            f"the results cannot be written ({error.strerror}); send them somewhere else"
        ) from None


def complain(message: object) -> None:
    """Print one line on standard error. Never raises, even if nothing can be written there."""
    try:
        if sys.stderr:  # without one, `print` would fall back on standard output
            print(message, file=sys.stderr, flush=True)
    except OSError:
        _discard_output(sys.stderr)


def _discard_output(stream: TextIO) -> None:
    """Point a failed stream at nothing, or Python's last flush at exit would print a traceback."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
