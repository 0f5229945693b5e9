"""Reads a theme's XML and JSON files, within the limits, and the values in them."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from .json_maps import as_xml
from .limits import ELEMENTS, FILES, MAP_BYTES, MAX_NUMBER, Budget, Limit, ThemeError

Rgba = tuple[int, int, int, int]

RESAVE = "Open it in Tiled and save it again."
JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")
BEFORE_TEXT = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # white space and byte order marks


@contextmanager
def about(subject: object) -> Iterator[None]:
    """Puts the name of the file or part being read in front of any ThemeError raised inside."""
    try:
        yield
    except ThemeError as error:
        raise ThemeError(f"{subject}: {error}") from None


def read_bytes(path: Path, budget: Budget, limit: Limit, if_missing: str) -> bytes:
    """Returns a file's content, counted against `limit`. `if_missing` is the advice to give."""
    budget.spend(FILES)
    try:
        if not path.is_file():  # also keeps us from waiting on a pipe
            raise ThemeError(f"there is no such file. {if_missing}")
        with path.open("rb") as file:
            content = file.read(min(path.stat().st_size, limit.most + 1))
    except OSError as error:
        raise ThemeError(
            f"it cannot be read ({error.strerror}). Check its name and permissions."
        ) from None
    budget.spend(limit, len(content))
    return content


def read_tree(path: Path, tag: str, budget: Budget, if_missing: str) -> Element:
    """Returns the `map`, `tileset` or `template` element that a file holds."""
    content = read_bytes(path, budget, MAP_BYTES, if_missing)
    start = content.lstrip(BEFORE_TEXT)[:1]
    if start == b"{" or (start != b"<" and path.suffix.lower() in JSON_SUFFIXES):
        root = _parse_json(content, tag, budget)
    else:
        root = _parse_xml(content, budget)
    if root.tag != tag:
        raise ThemeError(f"it is not a Tiled {tag}. {if_missing}")
    return root


def element(tag: str, **attributes: object) -> Element:
    return Element(tag, {key: str(value) for key, value in attributes.items()})


def number(
    node: Element,
    key: str,
    default: float | None = None,
    low: float = -MAX_NUMBER,
    high: float = MAX_NUMBER,
) -> float:
    """Returns an attribute as a number within a range. With no default, it must be there."""
    if default is not None and key not in node.attrib:
        return default
    try:
        value = float(node.get(key, ""))
        if low <= value <= high:
            return value
    except ValueError:
        pass
    raise ThemeError(
        f"the {node.tag}'s {key} is {node.get(key, '')[:20]!r}. "
        f"In Tiled's Properties view, set it to a number from {low:,} to {high:,}."
    )


def integer(
    node: Element, key: str, default: int | None = None, low: int = 0, high: int = MAX_NUMBER
) -> int:
    """Like `number`, but rounded to a whole number."""
    return round(number(node, key, default, low, high))


def colour(text: str, setting: str) -> Rgba:
    """Reads a colour, which Tiled writes as #RRGGBB or #AARRGGBB."""
    match = re.fullmatch(r"#?([0-9a-fA-F]{2})?([0-9a-fA-F]{6})", text.strip())
    if not match:
        raise ThemeError(
            f"{setting} is {text[:20]!r}, which is not a colour. "
            "In Tiled, pick one such as #ff3d9a."
        )
    red, green, blue = bytes.fromhex(match[2])
    return red, green, blue, int(match[1] or "ff", 16)


def _parse_xml(content: bytes, budget: Budget) -> Element:
    def doctype(_name: str, _system: object, _public: object, has_declarations: int) -> None:
        if has_declarations:
            raise ThemeError(
                "it declares XML entities, which Tiled never writes. Remove its <!DOCTYPE> part."
            )

    budget.spend(ELEMENTS, content.count(b"<") - content.count(b"</"))
    parser, builder = expat.ParserCreate(), TreeBuilder()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, doctype
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError, ValueError) as error:  # also for an unknown encoding
        raise ThemeError(f"it is not valid XML ({error}). {RESAVE}") from None
    return builder.close()


def _parse_json(content: bytes, tag: str, budget: Budget) -> Element:
    budget.spend(ELEMENTS, content.count(b"{") + content.count(b"["))
    try:
        fields = json.loads(content)
        if not isinstance(fields, dict):
            return Element("unknown")
        # Older files do not say what they are, but only a map has layers.
        if "layers" in fields:
            return as_xml("map", fields)
        return as_xml("unknown" if tag == "map" else tag, fields)
    except (ValueError, RecursionError) as error:
        raise ThemeError(f"it is not valid JSON ({error}). {RESAVE}") from None
