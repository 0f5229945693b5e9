"""Checks of what a program hands to the library, with messages that say what to pass instead."""

from collections.abc import Iterable
from enum import StrEnum
from numbers import Real
from reprlib import repr as brief
from typing import Any, TypeVar

Member = TypeVar("Member", bound=StrEnum)


def wrong_type(name: str, value: object, wanted: str) -> TypeError:
    """Return the error for an argument that is not the kind of thing that is `wanted`."""
    return TypeError(f"{name} must be {wanted}, not {brief(value)}")


def check_type(name: str, value: object, kind: type, or_none: bool = False) -> None:
    """Raise TypeError unless the value is a `kind`."""
    if not isinstance(value, kind) and not (or_none and value is None):
        raise wrong_type(name, value, "text" if kind is str else f"of type {kind.__name__}")


def as_whole(name: str, value: Any, low: int | None = None, high: int | None = None) -> int:
    """Return the value as an int, if it is a whole number within the limits that are given."""
    if not isinstance(value, int | Real) or value % 1:
        raise wrong_type(name, value, "a whole number")
    number: int = int(value)  # type: ignore[arg-type]
    if (low is not None and number < low) or (high is not None and number > high):
        limits = f"{low} or more" if high is None else f"from {low} to {high}"
        raise ValueError(f"{name} must be {limits}, not {number}")
    return number


def as_flag(name: str, value: object) -> bool:
    """Return the value as a bool. Text is refused, because "no" would count as true."""
    if value not in (True, False, None):
        raise wrong_type(name, value, "True or False")
    return bool(value)


def as_member(name: str, value: object, kind: type[Member]) -> Member:
    """Return the member of the enum that the value is, or that it spells in any letter case."""
    if isinstance(value, kind):
        return value
    for member in kind:
        if isinstance(value, str) and value.lower() == member.lower():
            return member
    error = ValueError if isinstance(value, str) else TypeError
    raise error(f"{name} must be one of {', '.join(kind)}, not {brief(value)}")


def as_tuple(name: str, value: Any, wanted: str) -> tuple[Any, ...]:
    """Return the items of a list or the like. A string is refused, not split into letters."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise wrong_type(name, value, f"a list of {wanted}")
    return tuple(value)
