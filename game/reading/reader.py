"""The one YAML reader. PyYAML finds the structure; every value stays text, with its line, until it is asked for."""

import re
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Any

import yaml

from ..refusal import Refusal
from .node import Node
from .pages import Page, read_pages
from .syntax import MAX_DEPTH, TAB_FIX, TOO_DEEP, explain, explain_escape, refusal_at
from .wording import printable

MAX_ALIASES = 100
MAX_VALUES = 50_000  # in one document, counting all that its aliases repeat

_WRAPPED_FROM = (
    70  # programs break text at a space once a line is about this long, and mean no harm by it
)
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_OWN_TAGS = {
    None,
    *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")),
}
_IDLE_TABS = re.compile(r"(?m)^[ \t]+(?=#|$)")  # before a comment, or on a blank line
_LINE_START = re.compile(
    r"(?m)^[ \xa0]*([\w -]+:|-)?[ \xa0]*"
)  # web pages put no-break spaces here


def read_documents(path: Path) -> Generator[Node, None, None]:
    """Each document that holds anything. Only one is in memory at a time."""
    for page in read_pages(path):
        if "\t" in page.text:
            page = page._replace(text=_IDLE_TABS.sub(lambda blank: " " * len(blank[0]), page.text))
        if "\xa0" in page.text:
            page = page._replace(
                text=_LINE_START.sub(lambda start: start[0].replace("\xa0", " "), page.text)
            )
        try:
            document = _compose(page)
        except yaml.MarkedYAMLError as error:
            raise explain(page, error) from None
        except (ValueError, OverflowError):
            raise explain_escape(page) from None
        if document.content is not None or document.tag:
            yield document


def read_document(path: Path, fix: str = "remove the --- line above it") -> Node:
    """The only document of a file. An empty file gives an empty node."""
    with closing(read_documents(path)) as documents:
        first, second = next(documents, None), next(documents, None)
    if second is not None:
        raise second.refusal(f"a second document starts here, and only one is expected; {fix}")
    return first or Node(None, printable(str(path), 1000))


def _compose(page: Page) -> Node:
    """Build the tree without recursion, and stop at the first limit that it passes."""
    lines = page.text.split("\n") if "\t" in page.text else None
    unclosed: list[
        tuple[Any, list[Node], int]
    ] = []  # the opening event, its siblings, and the count before it
    anchors: dict[str, tuple[Node, int]] = {}
    nodes: list[Node] = []
    values = aliases = 0

    def refusal(event: Any, problem: str) -> Refusal:
        return refusal_at(page, event.start_mark.line, problem)

    for event in yaml.parse(page.text, _Parser):
        before = values
        content: str | list[Node] | tuple[Node, ...] | None
        if isinstance(event, yaml.ScalarEvent):
            content = event.value if event.value or event.style else None
            values += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(unclosed) == MAX_DEPTH:
                raise refusal(event, TOO_DEEP)
            unclosed.append((event, nodes, values))
            nodes, values = [], values + 1
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            content = tuple(nodes) if isinstance(event, yaml.MappingEndEvent) else nodes
            event, nodes, before = unclosed.pop()
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise refusal(
                    event,
                    "nothing above has this alias's name; put text that starts with * in quotes",
                )
            node, size = anchors[event.anchor]
            values, aliases = values + size, aliases + 1
            if aliases > MAX_ALIASES or values > MAX_VALUES:
                limits = (
                    f"{MAX_ALIASES} aliases, or {MAX_VALUES:,} values with all that they repeat"
                )
                raise refusal(event, f"the document is over the limit of {limits}; use fewer")
            nodes.append(node)
            continue
        else:
            continue
        if values > MAX_VALUES:
            raise refusal(
                event, f"the document is over the limit of {MAX_VALUES:,} values; shorten it"
            )
        mark: Any = event.start_mark
        if lines and content is not None and _follows_tab(lines, mark.line, mark.column):
            raise refusal(event, TAB_FIX)
        tag = None if event.tag in _OWN_TAGS else event.tag
        node = Node(content, page.source, page.first_line + mark.line, "", tag, _is_mangled(event))
        if event.anchor:
            anchors[event.anchor] = node, values - before
        nodes.append(node)
    return nodes[0] if nodes else Node(None, page.source)


def _is_mangled(event: Any) -> bool:
    if not isinstance(event, yaml.ScalarEvent) or event.style:
        return False
    start: Any = event.start_mark
    end: Any = event.end_mark
    return bool(event.anchor) or (
        end.line > start.line and start.column + len(event.value) < _WRAPPED_FROM
    )


def _follows_tab(lines: list[str], line: int, column: int) -> bool:
    """PyYAML's fast parser lets some tabs pass that its plain one, and other programs, refuse."""
    return line < len(lines) and lines[line][max(0, column - 20) : column].rstrip(" ").endswith(
        "\t"
    )
