"""Reads the pictures that an exhibitor brings, whatever their names end in."""

import os
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

import pygame
from pygame import Surface

from game.play.processes.parallel import spawn
from game.refusal import Refusal

from .bitmaps import EXPORT, SMALLER, read_bitmap
from .svg import draw_svg, is_markup

MOST_BYTES = 64_000_000
SVG_SECONDS = 20
SVG_MEMORY = 1_500_000_000  # bytes
BLANK = f"the picture is blank; {EXPORT} with more in it"
TOO_HARD = f"this SVG takes too much time or memory to draw; {EXPORT}"


def read_picture(path: Path) -> tuple[Surface, list[str]]:
    """Return the picture, and a warning for each part that is not as it should be.

    Raises `Refusal`.
    """
    data = _read_bytes(path)
    data, warnings = _draw_apart(data) if is_markup(data) else (data, [])
    image, doubts = read_bitmap(data)
    warnings = list(dict.fromkeys(warnings + doubts))
    if not image.getbbox():
        raise Refusal(warnings[0] if warnings else BLANK)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA"), warnings


def _read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Refusal("there is no such file; check the path")
        if path.stat().st_size > MOST_BYTES:
            raise Refusal(f"the file is too big; {SMALLER}")
        return path.read_bytes()
    except OSError as error:
        raise Refusal(f"it cannot be read ({error.strerror}); check its permissions") from error


def _draw_apart(svg: bytes) -> tuple[bytes, list[str]]:
    """Draw an SVG in a process of its own, as a few lines of one can take hours or all memory."""
    try:
        process, pipe = spawn(_draw_and_send, svg)
    except OSError as error:
        raise Refusal(f"this SVG cannot be drawn ({error.strerror}); {EXPORT}") from error
    answer: tuple[bytes, list[str]] | str = TOO_HARD
    with pipe, suppress(EOFError, OSError):  # the process may die
        if pipe.poll(SVG_SECONDS):
            answer = pipe.recv()
    process.kill()
    process.join()
    if isinstance(answer, str):
        raise Refusal(answer)
    return answer


def _draw_and_send(svg: bytes, connection: Connection) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # the game reports a crash, in its own words
    if sys.platform == "linux":
        import resource

        # The limit on time ends this process even if the game is killed meanwhile.
        with suppress(ValueError):  # the system's own limit is lower
            resource.setrlimit(resource.RLIMIT_CPU, (SVG_SECONDS, SVG_SECONDS))
            resource.setrlimit(resource.RLIMIT_DATA, (SVG_MEMORY, SVG_MEMORY))
    try:
        connection.send(draw_svg(svg))
    except (Refusal, OSError) as error:
        connection.send(str(error))
