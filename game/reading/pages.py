"""From a file, however it was saved, to the text of its YAML documents, one at a time."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..refusal import Refusal
from .wording import printable

MAX_FILE_BYTES = 1_000_000_000
MAX_DOCUMENT_CHARACTERS = 500_000

_MARKER = re.compile(r"(---|\.\.\.)(\s|$)")
_UNDECODED = re.compile("[\udc80-\udcff]")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_RESAVE = "save the file as plain text in UTF-8"


class Unreadable(Refusal):
    """The system would not hand the file over. That says nothing about what is in it."""


class Missing(Unreadable):
    """There is no such file."""


class Page(NamedTuple):
    """The text of one document."""

    text: str
    source: str
    first_line: int

    def refusal(self, index: int, problem: str) -> Refusal:
        line = self.first_line + self.text.count("\n", 0, index)
        return Refusal(f"{self.source}, line {line}: {problem}")


def read_pages(path: Path) -> Iterator[Page]:
    source = printable(str(path), 1000)
    try:
        if path.is_dir():
            raise Unreadable(f"{source}: this is a folder; name a YAML file")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Refusal(
                f"{source}: the file is over the limit of {MAX_FILE_BYTES:,} bytes; split it"
            )
        with path.open("rb") as file:
            start = file.peek(3)
            wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            marked = wide or start.startswith(codecs.BOM_UTF8)
            with io.TextIOWrapper(file, "utf-16" if wide else "utf-8", "surrogateescape") as stream:
                for page in _split(stream, source):
                    yield _decoded(page, marked)
    except (FileNotFoundError, NotADirectoryError):
        raise Missing(f"{source}: there is no such file; check the name and the folder") from None
    except OSError as error:
        problem = f"the file cannot be read ({error.strerror}); check its name and its permissions"
        raise Unreadable(f"{source}: {problem}") from None
    except UnicodeError:
        raise Refusal(f"{source}: the file is damaged UTF-16; {_RESAVE}") from None


def _split(stream: io.TextIOWrapper, source: str) -> Iterator[Page]:
    """YAML allows `---` and `...` at the start of a line only between documents, so no parsing is needed."""
    lines: list[str] = []
    first_line, size, begun = 1, 0, False
    while line := stream.readline(MAX_DOCUMENT_CHARACTERS + 2):
        line = line.removeprefix("\ufeff")  # joined files have a byte-order mark in the middle
        marker = _MARKER.match(line)
        if marker and (begun or marker[1] == "..."):
            yield Page("".join(lines), source, first_line)
            lines, first_line, size, begun = [], first_line + len(lines), 0, False
            line = line.removeprefix("...").lstrip(" ")
        begun = begun or line.lstrip()[:1] not in ("", "#", "%")
        lines.append(line)
        size += len(line)
        if size > MAX_DOCUMENT_CHARACTERS:
            raise Refusal(
                f"{source}, line {first_line + len(lines) - 1}: the document is over the limit of "
                f"{MAX_DOCUMENT_CHARACTERS:,} characters; check that this is the right file, or shorten it"
            )
    yield Page("".join(lines), source, first_line)


def _decoded(page: Page, marked: bool) -> Page:
    if not marked and _UNDECODED.search(page.text):
        page = page._replace(
            text=page.text.encode("utf-8", "surrogateescape").decode("cp1252", "surrogateescape")
        )
    if stray := _UNDECODED.search(page.text) or re.search("\0", page.text):
        raise page.refusal(
            stray.start(), f"this is not text in an encoding that the game knows; {_RESAVE}"
        )
    if control := _FORBIDDEN.search(page.text):
        code = f"{ord(control[0]):04X}"
        fix = f'delete it, or write "\\u{code}" inside double quotes'
        raise page.refusal(
            control.start(), f"there is an invisible control character, U+{code}; {fix}"
        )
    return page
