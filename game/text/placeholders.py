"""Checks that a translated line has the placeholders of the English one, and nothing else."""

import re
from collections.abc import Set

from ..reading.wording import printable

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)\}")  # a doubled brace stands for a brace
_STRAY_BRACE = re.compile(r"\{[^{}]*\}?|\}")


def placeholders(line: str) -> set[str]:
    """Return the names between braces.

    >>> sorted(placeholders("{name} draws {n}"))
    ['n', 'name']
    """
    return set(filter(None, _PLACEHOLDER.findall(line)))


def fault_in(line: str, allowed: Set[str], required: Set[str]) -> str | None:
    """Return what is wrong with a line's placeholders and how to fix it, or None.

    Only a plain name may stand between braces, so a translation cannot reach into a value.
    """
    choices = ", ".join(f"{{{name}}}" for name in sorted(allowed))
    fix = f"this message has {choices}" if allowed else "this message has none, so remove it"
    if stray := _STRAY_BRACE.search(_PLACEHOLDER.sub("", line)):
        return f"'{printable(stray[0])}' is not a placeholder; {fix}"
    found = placeholders(line)
    if unknown := found - allowed:
        return f"'{{{printable(min(unknown))}}}' is not a placeholder; {fix}"
    if missing := required - found:
        return f"{{{min(missing)}}} is missing; put it in"
    return None
