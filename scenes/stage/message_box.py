"""The system's own message box, for a program that was started with no terminal.

pygame is imported late, because its absence may be the very thing to report.
"""

import ctypes
import os
import stat
import sys
import textwrap
from contextlib import suppress

from game.disk.places import IS_DOWNLOAD

TITLE = "Shliff Shloff"
LINE_LENGTH = 90  # characters; SDL's box does not wrap its text
_ERROR_ICON, _IN_FRONT = 0x10, 0x10000  # Windows' MB_ICONERROR and MB_SETFOREGROUND


def is_needed() -> bool:
    """Whether the program was started by a click, so that nobody reads its standard error."""
    if sys.platform == "win32":
        return sys.stderr is None
    # A desktop sends standard error to its own log. A script must never be kept waiting by a box,
    # so this is only for the download, with no arguments and with no terminal or pipe.
    if not IS_DOWNLOAD or sys.argv[1:]:
        return False
    if sys.stderr is None:
        return True
    return not (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))


def show(message: str) -> None:
    """Show the message until it is dismissed. With no display, do nothing."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, _ERROR_ICON | _IN_FRONT)
    else:
        with suppress(ImportError, RuntimeError, UnicodeError):  # pygame.error is a RuntimeError
            import pygame

            pygame.display.message_box(TITLE, textwrap.fill(message, LINE_LENGTH), "error")
