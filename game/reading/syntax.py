"""PyYAML's complaints, put in words that tell a person what to change."""

import re

import yaml

from ..refusal import Refusal
from .node import Node
from .pages import Page

MAX_DEPTH = 32
TOO_DEEP = f"this is nested past the limit of {MAX_DEPTH} levels; flatten it"
TAB_FIX = "YAML does not allow a tab here; use spaces"

_KEY = re.compile(r"[ \t]*(\w[\w -]{0,60}):")
_GLUED_ITEM = re.compile(r" *-[^\s-]")


def refusal_at(page: Page, index: int, problem: str) -> Refusal:
    """A refusal for a line of the page, counted from 0, under the nearest key at or above it."""
    keys = (_KEY.match(line) for line in reversed(page.text.split("\n")[: index + 1]))
    key = next((key[1].strip() for key in keys if key), "")
    return Node(None, page.source, page.first_line + index, key).refusal(problem)


def explain(page: Page, error: yaml.MarkedYAMLError) -> Refusal:
    lines = page.text.rstrip("\n").split("\n")
    noticed = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line if error.context_mark else noticed, noticed)
    context, problem = error.context or "", error.problem or ""
    column = error.problem_mark.column if error.problem_mark else 0

    if "nesting" in problem:  # the fast parser looks ahead, and can meet its own limit before ours
        return refusal_at(page, noticed, TOO_DEEP)
    if re.match(r" *\t", lines[noticed]) or lines[noticed][column : column + 1] == "\t":
        return refusal_at(page, noticed, TAB_FIX)
    if "quoted scalar" in context or "escape" in problem:
        if "escape" in problem or "hex" in problem:
            return refusal_at(
                page, noticed, "a backslash is special inside double quotes; use 'single quotes'"
            )
        return refusal_at(page, began, "a quote is opened and never closed; add the closing quote")
    if "flow" in context and "node" not in context:
        bracket = "]" if "sequence" in context else "}"
        expected = (
            f"a comma or the closing {bracket} was expected by line {page.first_line + noticed}"
        )
        return refusal_at(
            page, began, f"{expected}; add it, and put text that holds punctuation in quotes"
        )
    if "simple key" in context:
        return _not_a_key(page, lines, began) or refusal_at(
            page, began, "write 'key: value', or # before a comment"
        )
    if any(part in context for part in ("next token", "alias", "anchor", "tag")):
        return refusal_at(
            page, noticed, "text cannot start with such punctuation; put it in quotes, or remove it"
        )
    # A line that is no key runs on into the next, and only there does the parser notice.
    above = [index for index in range(noticed) if lines[index].strip()[:1] not in ("", "#")][-1:]
    for index in (*above, noticed):
        if refusal := _not_a_key(page, lines, index):
            return refusal
    if "mapping values" in problem:
        fix = "give each key its own line, in line with its neighbours, and put text that holds a colon in quotes"
        return refusal_at(page, noticed, f"a key cannot start here; {fix}")
    fix = "line it up with its neighbours, and check its brackets, commas and quotes"
    return refusal_at(page, noticed, f"this line is not valid YAML; {fix}")


def explain_escape(page: Page) -> Refusal:
    """PyYAML gives no place for an escape that stands for no character."""
    escape = re.search(r"!\S{0,1000}%|\\U", page.text)
    return page.refusal(
        escape.start() if escape else 0, "an escape stands for no character; use 'single quotes'"
    )


def _not_a_key(page: Page, lines: list[str], index: int) -> Refusal | None:
    line = lines[index]
    if _GLUED_ITEM.match(line):
        return refusal_at(page, index, "a space is missing after the dash; add it")
    node = Node(None, page.source, page.first_line + index)
    if line.lstrip().startswith((";", "//")):
        return node.refusal("YAML does not know this kind of comment; start it with #")
    return node.colon_slip(line.strip(), bare=not line[:1].isspace())
