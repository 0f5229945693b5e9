"""Opens a YAML file in any usual encoding, and yields the text of one document at a time."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..refusal import Refusal
from .wording import LONGEST_PATH, printable

MAX_FILE_BYTES = 1_000_000_000
MAX_DOCUMENT_CHARACTERS = 500_000

_MARKER = re.compile(r"(---|\.\.\.)(\s|$)")  # starts or ends a document
_UNDECODED = re.compile("[\udc80-\udcff]")  # what `surrogateescape` makes of a bad byte
# The control characters that YAML does not allow.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_RESAVE = "save the file as plain text in UTF-8"


class Unreadable(Refusal):
    """The system would not hand the file over. That says nothing about what is in it."""


class Missing(Unreadable):
    """There is no such file."""


class DocumentText(NamedTuple):
    """The text of one YAML document, before it is parsed."""

    text: str
    source: str  # the file's name, for messages
    first_line: int  # where the document starts in the file, from 1

    def refusal(self, index: int, problem: str) -> Refusal:
        """Return an error about the line that holds the character at `index`."""
        line = self.first_line + self.text.count("\n", 0, index)
        return Refusal(f"{self.source}, line {line}: {problem}")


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
            start = file.peek(len(codecs.BOM_UTF8))
            is_utf16 = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            has_byte_order_mark = is_utf16 or start.startswith(codecs.BOM_UTF8)
            encoding = "utf-16" if is_utf16 else "utf-8"
            with io.TextIOWrapper(file, encoding, "surrogateescape") as stream:
                for document in _split(stream, source):
                    yield _checked(document if has_byte_order_mark else _redecoded(document))
    except (FileNotFoundError, NotADirectoryError):
        raise Missing(f"{source}: there is no such file; check the name and the folder") from None
    except OSError as error:
        problem = f"the file cannot be read ({error.strerror}); check its name and its permissions"
        raise Unreadable(f"{source}: {problem}") from None
    except UnicodeError:
        raise Refusal(f"{source}: the file is damaged UTF-16; {_RESAVE}") from None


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


def _redecoded(document: DocumentText) -> DocumentText:
    """If the text was not valid UTF-8, take it for Windows-1252, as older editors save it."""
    if not _UNDECODED.search(document.text):
        return document
    original = document.text.encode("utf-8", "surrogateescape")
    return document._replace(text=original.decode("cp1252", "surrogateescape"))


def _checked(document: DocumentText) -> DocumentText:
    """Return the document, unless it holds bytes that are not text, or control characters."""
    if document.text.startswith(r"{\rtf"):
        raise document.refusal(0, f"this is rich text (RTF); {_RESAVE}")
    if stray := _UNDECODED.search(document.text) or re.search("\0", document.text):
        problem = "this is not text in an encoding that the game knows"
        raise document.refusal(stray.start(), f"{problem}; {_RESAVE}")
    if control := _FORBIDDEN.search(document.text):
        code = f"{ord(control[0]):04X}"
        problem = f"there is an invisible control character, U+{code}"
        fix = f'delete it, or write "\\u{code}" inside double quotes'
        raise document.refusal(control.start(), f"{problem}; {fix}")
    return document
