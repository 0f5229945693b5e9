"""Writing YAML in which text stays text, for our reader and for anybody else's."""

import re
from collections.abc import Mapping
from functools import lru_cache

# Text that needs no quotes, unless it is a word that YAML would take for something else.
_BARE = re.compile(r"[A-Za-z][A-Za-z0-9_.-]*( [A-Za-z0-9_.-]+)*")
_SPECIAL_WORDS = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def inline(value: object) -> str:
    """Return a value as YAML on one line."""
    match value:
        case str():
            return _text(str(value))
        case bool():
            return "true" if value else "false"
        case int() | float():
            return str(value)
        case Mapping():
            pairs = (f"{inline(key)}: {inline(item)}" for key, item in value.items())
            return "{" + ", ".join(pairs) + "}"
        case list() | tuple():
            return "[" + ", ".join(map(inline, value)) + "]"
    raise TypeError(f"{value!r} has no YAML form")


def block(values: Mapping[str, object], indent: str = "") -> str:
    """Return YAML with a line for each key, and for each mapping in a list."""
    parts = []
    for key, value in values.items():
        head = f"{indent}{inline(key)}:"
        if value and isinstance(value, Mapping):
            parts.append(f"{head}\n{block(value, indent + '  ')}")
        elif value and isinstance(value, list) and isinstance(value[0], Mapping):
            parts.append(f"{head}\n" + "".join(f"{indent}  - {inline(item)}\n" for item in value))
        else:
            parts.append(f"{head} {inline(value)}\n")
    return "".join(parts)


@lru_cache(maxsize=1024)  # each save of a game repeats the texts of the one before
def _text(text: str) -> str:
    if _BARE.fullmatch(text) and text.lower() not in _SPECIAL_WORDS:
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(char: str) -> str:
    if char in '"\\':
        return "\\" + char
    if char.isprintable():
        return char
    if "\ud800" <= char <= "\udfff":
        return "\ufffd"  # half a character, which no Unicode file can hold
    return f"\\u{ord(char):04X}" if char <= "\uffff" else f"\\U{ord(char):08X}"
