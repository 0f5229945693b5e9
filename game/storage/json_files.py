"""The game's JSON files. Whatever is wrong in one raises `Refusal`, and nothing else does."""

import json
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from ..reading.node import NewerFormat
from ..refusal import Refusal

T = TypeVar("T")


def read_json(path: Path, newest_format: int) -> dict[str, Any]:
    """Return the file's content. Raises `NewerFormat` if its format is above `newest_format`."""
    data = path.read_bytes()
    try:
        content = checked(json.loads(data), dict)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"this is not JSON: {error}") from None
    if count(content.get("format")) > newest_format:
        raise NewerFormat(f"{path} has format {content['format']}")
    return content


def to_json(format_number: int, content: dict[str, Any]) -> str:
    """Return a file's text, which is ASCII whatever the names in it."""
    return json.dumps({"format": format_number, **content}) + "\n"


def checked(value: object, kind: type[T]) -> T:
    """Return a value that must be of this type."""
    if not isinstance(value, kind):
        raise Refusal(f"expected {kind.__name__}, and found {type(value).__name__}")
    return value


def count(value: object) -> int:
    """Return a value that must be a whole number, 0 or more."""
    number = checked(value, int)
    if isinstance(number, bool) or number < 0:
        raise Refusal(f"{number} is not a count")
    return number


def day(value: object) -> date:
    """Return a value that must be a date such as 2026-03-14."""
    try:
        return date.fromisoformat(checked(value, str))
    except ValueError as error:
        raise Refusal(str(error)) from None
