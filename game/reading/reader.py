"""Reads YAML files into `Node`s. PyYAML finds the structure, and every value stays text."""

import re
from collections.abc import Generator
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from ..refusal import Refusal
from .node import MAX_VALUES, UNDECODED, Content, Node
from .syntax import MAX_DEPTH, STRAY, TOO_DEEP, explain, explain_escape, explain_stray, refusal_at
from .text_files import MAX_DOCUMENT_CHARACTERS, DocumentText, read_texts
from .wording import LONGEST_PATH, printable

MAX_ALIASES = 100
MAX_EMPTY_DOCUMENTS = 1000  # in a row

# Programs wrap text once a line is about this long. A shorter wrapped line is probably a mistake.
_WRAP_COLUMN = 70
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # the fast one, if PyYAML has it
_STANDARD_TAGS = {
    None,
    *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")),
}
_HARMLESS_TABS = re.compile(r"(?m)^[ \t]+(?=#|$)")  # before a comment, or on a blank line
_HASHTAG = re.compile(r" (#\w+)")
_COMMENT = re.compile(r"(?<!\S)#.*")
# The indentation and the key or dash. Text copied from a web page has no-break spaces there.
_LINE_START = re.compile(r"(?m)^[ \xa0]*([\w .-]+:|-)?[ \xa0]*")
# Text inside the curly quotes that some editors make of straight ones. YAML does not know them.
_IN_CURLY_QUOTES = re.compile("[“„«][^“”„«»]*[”“»]|‘[^‘]*’")


def read_documents(path: Path) -> Generator[Node, None, None]:
    """Yield each document of a file that is not empty. Only one is in memory at a time."""
    empty_documents = empty_characters = 0  # since the last document that held something
    for original in read_texts(path):
        document = original._replace(text=_with_plain_spaces(original.text))
        try:
            root = _TreeBuilder(document).build()
        except yaml.MarkedYAMLError as error:
            raise explain(document, error) from None
        except (ValueError, OverflowError):
            raise explain_escape(document) from None
        if root.content is not None or root.tag:
            empty_documents = empty_characters = 0
            yield root
            continue
        empty_documents += 1
        empty_characters += len(document.text)
        if empty_documents > MAX_EMPTY_DOCUMENTS or empty_characters > MAX_DOCUMENT_CHARACTERS:
            limits = f"{MAX_EMPTY_DOCUMENTS:,} in a row, or {MAX_DOCUMENT_CHARACTERS:,} characters"
            problem = f"the empty documents are over the limit of {limits}"
            raise refusal_at(document, 0, f"{problem}; remove the spare --- lines")


def read_document(path: Path, fix: str = "remove the --- line above it") -> Node:
    """Return a file's only document, or an empty node. A second one is refused, with `fix`."""
    with closing(read_documents(path)) as documents:
        first, second = next(documents, None), next(documents, None)
    if second is not None:
        raise second.refusal(f"a second document starts here, and only one is expected; {fix}")
    return first or Node(None, printable(str(path), LONGEST_PATH))


def _with_plain_spaces(text: str) -> str:
    """Replace tabs and no-break spaces where they can only have been meant as spaces."""
    if "\t" in text:
        text = _HARMLESS_TABS.sub(lambda blank: " " * len(blank[0]), text)
    if "\xa0" in text:
        text = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    return text


class _TreeBuilder:
    """Turns PyYAML's events into nodes without recursion, and stops at the first limit passed."""

    def __init__(self, document: DocumentText) -> None:
        self._document = document
        # PyYAML would refuse a stray character even in a comment, so it gets a stand-in.
        self._text, self._strays = STRAY.subn("\ufffd", document.text)
        self._has_hashtags = _HASHTAG.search(self._text) is not None
        self._nodes: list[Node] = []  # what the innermost open list or group holds so far
        self._anchors: dict[str, Node] = {}
        self._values = 0
        self._aliases = 0
        self._characters = len(document.text)  # with those that aliases repeat

    def build(self) -> Node:
        if "\0" in self._document.text:  # no text has one, even in a comment
            index = self._document.text.partition("\0")[0].count("\n")
            raise explain_stray(self._document, index, "\0")
        # For each open list or group: its start, and its parent's nodes.
        unclosed: list[tuple[Any, list[Node]]] = []
        for event in yaml.parse(self._text, _Parser):
            if isinstance(event, yaml.ScalarEvent):
                if self._strays and "\ufffd" in event.value:
                    self._refuse_stray(event)
                self._add(event, _text_of(event))
            elif isinstance(event, yaml.CollectionStartEvent):
                if len(unclosed) == MAX_DEPTH:
                    raise self._refusal(event, TOO_DEEP)
                unclosed.append((event, self._nodes))
                self._nodes = []
            elif isinstance(event, yaml.CollectionEndEvent):
                children = self._nodes
                start, self._nodes = unclosed.pop()
                content = tuple(children) if isinstance(event, yaml.MappingEndEvent) else children
                self._add(start, content)
            elif isinstance(event, yaml.AliasEvent):
                self._add_alias(event)
        return self._nodes[0] if self._nodes else Node(None, self._document.source)

    def _add(self, event: Any, content: Content) -> None:
        self._values += 1
        if self._values > MAX_VALUES:
            problem = f"the document is over the limit of {MAX_VALUES:,} values"
            raise self._refusal(event, f"{problem}; shorten it")
        mark = event.start_mark
        tag = None if event.tag in _STANDARD_TAGS else event.tag
        line = self._document.first_line + mark.line
        node = Node(
            content, self._document.source, line, "", tag, bool(getattr(event, "style", ""))
        )
        if event.anchor or event.end_mark.line > mark.line:
            node = node._replace(
                changed_by_yaml=_changed_by_yaml(event), lines=self._written_lines(event)
            )
        if self._has_hashtags and isinstance(event, yaml.ScalarEvent) and not event.style:
            end: Any = event.end_mark
            if found := _HASHTAG.match(self._yaml_lines[end.line], end.column):
                node = node._replace(hashtag=found[1])
        if event.anchor:
            self._anchors[event.anchor] = node
        self._nodes.append(node)

    def _refuse_stray(self, scalar: Any) -> None:
        """Refuse a value that holds a stray character.

        A record's block of moves can have comments of its own. If the character may be in one,
        it is left for `Node.text` to refuse, which moves never pass through.
        """
        if scalar.style in ("|", ">") and "\ufffd" not in _COMMENT.sub("", scalar.value):
            scalar.value = scalar.value.replace("\ufffd", UNDECODED)
            return
        text, start = self._document.text, scalar.start_mark
        offset = sum(len(line) + 1 for line in self._yaml_lines[: start.line]) + start.column
        stray = STRAY.search(text, offset) or STRAY.search(text)
        assert stray, "there is at least one"
        raise explain_stray(self._document, text.count("\n", 0, stray.start()), stray[0])

    def _written_lines(self, event: Any) -> tuple[str, ...]:
        """Return the lines of unquoted or block text, or none for any other value."""
        is_text = isinstance(event, yaml.ScalarEvent) and event.style not in ("'", '"')
        if not is_text or event.anchor or event.tag:
            return ()
        start, end = event.start_mark, event.end_mark
        lines = self._yaml_lines[start.line : end.line + 1]
        lines[-1] = lines[-1][: end.column]
        lines[0] = "" if event.style else lines[0][start.column :]  # a block starts below its |
        return tuple(lines)

    @cached_property
    def _yaml_lines(self) -> list[str]:
        """The lines as YAML counts them, with the empty one at which the last value can end."""
        return [*self._text.splitlines(), ""]

    def _add_alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            problem = "nothing above has this alias's name"
            raise self._refusal(event, f"{problem}; put text that starts with * in quotes")
        node = self._anchors[event.anchor]
        self._aliases += 1
        repeated = [node]
        while repeated:
            content = repeated.pop().content
            self._values += 1
            if isinstance(content, str):
                self._characters += len(content)
            else:
                repeated += content or ()
        is_too_big = self._values > MAX_VALUES or self._characters > MAX_DOCUMENT_CHARACTERS
        if self._aliases > MAX_ALIASES or is_too_big:
            size = f"{MAX_VALUES:,} values or {MAX_DOCUMENT_CHARACTERS:,} characters"
            limits = f"{MAX_ALIASES} aliases, or {size} with all that they repeat"
            raise self._refusal(event, f"the document is over the limit of {limits}; use fewer")
        self._nodes.append(node)

    def _refusal(self, event: Any, problem: str) -> Refusal:
        return refusal_at(self._document, event.start_mark.line, problem)


def _text_of(scalar: Any) -> str | None:
    """Return a value's text without its quotes, straight or curly, or None if there is none."""
    text: str = scalar.value
    if scalar.style:
        return text
    if not text.isascii() and _IN_CURLY_QUOTES.fullmatch(text):
        return text[1:-1].strip()
    return text or None


def _changed_by_yaml(event: Any) -> bool:
    """Whether unquoted text lost a leading &word, or was joined across a short line's end."""
    if not isinstance(event, yaml.ScalarEvent) or event.style:
        return False
    if event.anchor:
        return True
    start: Any = event.start_mark
    end: Any = event.end_mark
    return bool(end.line > start.line and start.column + len(event.value) < _WRAP_COLUMN)
