"""Reads what a kiosk's sponsor brings: colours, a message and a link."""

import re

from ..reading.node import Node
from .values import LANGUAGE_LIST, MESSAGE, ValueType

MAX_LINK = 200  # bytes; a longer one makes a QR code too fine to scan from a step away
_COLOUR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")
_LINK = re.compile(r"(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?", re.IGNORECASE)

# One line for everybody, or pairs of a language's code and its line.
Lines = str | tuple[tuple[str, str], ...]


def _read_colours(node: Node) -> tuple[str, ...]:
    if node.is_word("none") or node.is_word(""):
        return ()
    example = '["#e4002b"]'
    items = [node] if node.content is None else node.items(example)
    if len(items) > 2:
        raise node.refusal(f"{len(items)} colours are too many; write one or two")
    colours = []
    for item in items:
        if item.content is None:
            problem = "the colour is missing, as YAML takes a bare # for the start of a comment"
            raise item.refusal(f"{problem}; put it in quotes, as in {example}, or write none")
        fix = f"write each colour as six hex digits in quotes, as in {example}"
        if not (found := _COLOUR.fullmatch(item.text(fix).strip().lower())):
            raise item.wrong_value(fix)
        digits = found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1])
        colours.append(f"#{digits}")
    return tuple(colours)


def _read_message(node: Node) -> Lines:
    if not isinstance(node.content, tuple):
        return str(MESSAGE.read(node))
    lines: dict[str, str] = {}
    for name, line in node.pairs("en: Win a hat"):
        if line.content is None:
            raise line.wrong_value("write a language and its line, in quotes if it holds a comma")
        (code,) = LANGUAGE_LIST.read(line._replace(content=[line._replace(content=name)]))
        if code in lines:
            raise line.refusal(f"there is a line for {code} already; remove one of the two")
        lines[code] = MESSAGE.read(line)
    return tuple(lines.items())


def _write_message(lines: Lines) -> object:
    return (lines if isinstance(lines, str) else dict(lines)) or "none"


def _read_link(node: Node) -> str:
    if node.content is None or node.is_word("none") or node.is_word(""):
        return ""
    fix = "write a web address without spaces, such as https://example.com/hat"
    link = node.text(fix).strip()
    if len(link.encode()) > MAX_LINK:
        raise node.refusal(f"the address is too long to scan; write {MAX_LINK} characters at most")
    if not (found := _LINK.fullmatch(link)):
        raise node.wrong_value(fix)
    return link if found[1] else f"https://{link}"


COLOURS = ValueType(_read_colours, write=lambda colours: colours or "none")
LINES = ValueType(_read_message, write=_write_message)
LINK = ValueType(_read_link, write=lambda link: link or "none")
