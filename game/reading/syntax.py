"""PyYAML's complaints, put in words that tell a person what to change."""

import re

import yaml

from ..refusal import Refusal
from .node import Node
from .text_files import DocumentText
from .wording import NOT_UTF8, RESAVE

MAX_DEPTH = 32
TOO_DEEP = f"this is nested past the limit of {MAX_DEPTH} levels; flatten it"
# What YAML does not allow: control characters, and bytes that could not be decoded.
STRAY = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff\udc80-\udcff]")

_KEY = re.compile(r"[ \t]*(\w[\w .-]{0,60}):")
_DASH_WITHOUT_SPACE = re.compile(r" *-[^\s-]")
_FALSE_DASH = re.compile(" *[–—•] ")  # what an editor makes of the hyphen before a list's item
_CURLY_QUOTE = re.compile(r"[:,\[{-] *[“”„«‘]")  # where a value starts
_BARE_COLOUR = re.compile(r"[\[,] *(#[0-9a-fA-F]{3,6})\b")  # in a list
_QUOTED_THEN_COMMA = re.compile(r"""[\w -]+: +("[^"]*"|'[^']*') *,""")


def refusal_at(document: DocumentText, index: int, problem: str) -> Refusal:
    """Return an error for a line, counted from 0, that names the nearest key at or above it."""
    keys = (_KEY.match(line) for line in reversed(document.text.split("\n")[: index + 1]))
    key = next((key[1].strip() for key in keys if key), "")
    return Node(None, document.source, document.first_line + index, key).refusal(problem)


def explain_stray(document: DocumentText, index: int, stray: str) -> Refusal:
    """Return the error for a character that `STRAY` found on a line, counted from 0."""
    if stray == "\0" or "\udc80" <= stray <= "\udcff":
        return refusal_at(document, index, f"{NOT_UTF8}; {RESAVE}")
    problem = f"there is an invisible control character, U+{ord(stray):04X}"
    fix = f'delete it, or write "\\u{ord(stray):04X}" inside double quotes'
    return refusal_at(document, index, f"{problem}; {fix}")


def explain(document: DocumentText, error: yaml.MarkedYAMLError) -> Refusal:
    """Turn a syntax error into a message that says which line to change, and how."""
    lines = document.text.rstrip("\n").split("\n")
    # The line where the parser gave up, and the one where the thing that it was reading began.
    noticed = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line if error.context_mark else noticed, noticed)
    context, problem = error.context or "", error.problem or ""
    column = error.problem_mark.column if error.problem_mark else 0

    if document.text.startswith(r"{\rtf"):
        return refusal_at(document, 0, f"this is rich text (RTF); {RESAVE}")
    if lines[noticed].startswith("```"):
        return refusal_at(document, noticed, "this line of backticks is not YAML; remove it")
    for index in (began, noticed):
        if stray := STRAY.search(lines[index].partition("#")[0]):
            return explain_stray(document, index, stray[0])
    if "nesting" in problem:  # the fast parser looks ahead, and can meet its own limit before ours
        return refusal_at(document, noticed, TOO_DEEP)
    if re.match(r" *\t", lines[noticed]) or lines[noticed][column : column + 1] == "\t":
        return refusal_at(document, noticed, "YAML does not allow a tab here; use spaces")
    if "escape" in problem or ("quoted scalar" in context and "hex" in problem):
        message = "a backslash is special inside double quotes; use 'single quotes'"
        return refusal_at(document, noticed, message)
    if _CURLY_QUOTE.search(lines[noticed]):
        message = 'YAML does not know curly quotes; write straight ones, as in "text"'
        return refusal_at(document, noticed, message)
    if "quoted scalar" in context:
        message = "a quote is opened and never closed; add the closing quote"
        return refusal_at(document, began, message)
    for index in range(noticed, -1, -1) if "flow" in context else ():
        if colour := _BARE_COLOUR.search(lines[index]):
            message = f'a bare # starts a comment; put the colour in quotes, as in ["{colour[1]}"]'
            return refusal_at(document, index, message)
    if "flow" in context and "node" not in context:
        bracket = "]" if "sequence" in context else "}"
        line = document.first_line + noticed
        expected = f"a comma or the closing {bracket} was expected by line {line}"
        fix = "add it, and put text that holds punctuation in quotes"
        return refusal_at(document, began, f"{expected}; {fix}")
    if _QUOTED_THEN_COMMA.match(lines[noticed]):
        return refusal_at(document, noticed, 'put a list with quotes in brackets: ["one", "two"]')
    if "simple key" in context:
        fix = "write 'key: value', or # before a comment"
        return _mistyped_line(document, lines, began) or refusal_at(document, began, fix)
    if any(part in context for part in ("next token", "alias", "anchor", "tag")):
        message = "text cannot start with such punctuation; put it in quotes, or remove it"
        return refusal_at(document, noticed, message)
    # A line that is not a key runs on into the next, so the mistake may be on the line above.
    filled = [index for index in range(noticed) if lines[index].strip()[:1] not in ("", "#")]
    for index in (*filled[-1:], noticed):
        if refusal := _mistyped_line(document, lines, index):
            return refusal
    if "mapping values" in problem:
        fix = "give each key its own line, in line with its neighbours, "
        fix += "and put text that holds a colon in quotes"
        return refusal_at(document, noticed, f"a key cannot start here; {fix}")
    fix = "line it up with its neighbours, and check its brackets, commas and quotes"
    return refusal_at(document, noticed, f"this line is not valid YAML; {fix}")


def explain_escape(document: DocumentText) -> Refusal:
    """Find an escape that stands for no character, for which PyYAML gives no line."""
    escape = re.search(r"![^\s!]*%|\\U", document.text)
    index = document.text.count("\n", 0, escape.start()) if escape else 0
    return refusal_at(document, index, "an escape stands for no character; use 'single quotes'")


def _mistyped_line(document: DocumentText, lines: list[str], index: int) -> Refusal | None:
    """Return an error if the line has a mistyped dash, comment sign or colon."""
    line = lines[index]
    if _DASH_WITHOUT_SPACE.match(line):
        return refusal_at(document, index, "a space is missing after the dash; add it")
    if _FALSE_DASH.match(line):
        return refusal_at(document, index, "a list's item starts with a plain hyphen; write -")
    node = Node(None, document.source, document.first_line + index)
    if line.lstrip().startswith((";", "//")):
        return node.refusal("YAML does not know this kind of comment; start it with #")
    return node.colon_slip(line.strip(), bare=not line[:1].isspace())
