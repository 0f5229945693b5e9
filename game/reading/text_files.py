"""Opens a YAML file as UTF-8 or marked UTF-16, and yields the text of one document at a time."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..refusal import Refusal
from .wording import LONGEST_PATH, RESAVE, printable

MAX_FILE_BYTES = 1_000_000_000
MAX_DOCUMENT_CHARACTERS = 500_000

_MARKER = re.compile(r"(---|\.\.\.)(\s|$)")  # starts or ends a document
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class Unreadable(Refusal):
    """The system would not hand the file over. That says nothing about what is in it."""


class Missing(Unreadable):
    """There is no such file."""


class DocumentText(NamedTuple):
    """The text of one YAML document, before it is parsed."""

    text: str
    source: str  # the file's name, for messages
    first_line: int  # where the document starts in the file, from 1


def read_texts(path: Path) -> Iterator[DocumentText]:
    """Yield each document's text. Raises `Unreadable`, or a plain `Refusal` for bad contents."""
    source = printable(str(path), LONGEST_PATH)
    try:
        if path.is_dir():
            raise Unreadable(f"{source}: this is a folder; name a YAML file")
        if path.stat().st_size > MAX_FILE_BYTES:
            problem = f"the file is over the limit of {MAX_FILE_BYTES:,} bytes"
            raise Refusal(f"{source}: {problem}; split it")
        with path.open("rb") as file:
            encoding = "utf-16" if file.peek(2).startswith(_UTF16_MARKS) else "utf-8"
            # A byte that is not text is kept, as it does no harm unless it is in a value.
            with io.TextIOWrapper(file, encoding, "surrogateescape") as stream:
                yield from _split(stream, source)
    except (FileNotFoundError, NotADirectoryError):
        raise Missing(f"{source}: there is no such file; check the name and the folder") from None
    except OSError as error:
        problem = f"the file cannot be read ({error.strerror}); check its name and its permissions"
        raise Unreadable(f"{source}: {problem}") from None
    except UnicodeError:
        raise Refusal(f"{source}: the file is damaged UTF-16; {RESAVE}") from None


def _split(stream: io.TextIOWrapper, source: str) -> Iterator[DocumentText]:
    """Cut at `---` and `...`, which YAML allows at the start of a line only between documents."""
    lines: list[str] = []
    first_line, size, has_content = 1, 0, False
    # Reading just past the limit is enough to refuse an endless line.
    while line := stream.readline(MAX_DOCUMENT_CHARACTERS + 2):
        line = line.removeprefix("\ufeff")  # joined files have a byte-order mark in the middle
        marker = _MARKER.match(line)
        if marker and (has_content or marker[1] == "..."):
            yield DocumentText("".join(lines), source, first_line)
            first_line += len(lines)
            lines, size, has_content = [], 0, False
            line = line.removeprefix("...").lstrip(" ")
        if line.lstrip()[:1] not in ("", "#", "%"):  # not blank, a comment or a directive
            has_content = True
        lines.append(line)
        size += len(line)
        if size > MAX_DOCUMENT_CHARACTERS:
            problem = f"the document is over the limit of {MAX_DOCUMENT_CHARACTERS:,} characters"
            fix = "check that this is the right file, or shorten it"
            raise Refusal(f"{source}, line {first_line + len(lines) - 1}: {problem}; {fix}")
    yield DocumentText("".join(lines), source, first_line)
