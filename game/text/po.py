"""Reads a gettext .po file, in which each message's context is its key in the catalogue."""

import gettext
import re
from collections.abc import Callable, Mapping, Set
from pathlib import Path
from typing import NamedTuple

import polib

from ..reading.wording import LONGEST_PATH, printable
from ..refusal import Refusal
from .catalogue import Catalogue
from .languages import ENGLISH, LANGUAGES, code_of
from .locales import is_right_to_left

LARGEST_FILE = 5_000_000  # bytes
MOST_LINES = 100_000  # about ten times as many as a whole translation has
# In characters. polib's time grows with the square of an entry's length, comments included.
LONGEST_ENTRY, LONGEST_MESSAGE = 20_000, 1000
MOST_FORMS = 6
_NUMBERS_TRIED = 1000  # a plural rule is tried on every number below this
_FEW_NUMBERS = 2  # a form for no more numbers than this may spell them out, and drop {n}
_SAMPLE = 100  # messages, whose letters may have to show the language's direction
_RULE = re.compile(r"nplurals\s*=\s*([0-9])\s*;\s*plural\s*=([^;]+);?")
# polib lets an unclosed quote and a mistyped keyword pass, so every line is matched first.
_KEYWORD = r"(msgctxt|msgid|msgid_plural|msgstr(\[[0-9]\])?)\s+"
_LINE = re.compile(rf'#.*|({_KEYWORD})?"([^"\\]++|\\.)*"|')
# polib would end a line of the file at these. A word processor's line break is one of the first.
_LINE_BREAKS, _PAGE_BREAKS = re.compile("[\v\x85\u2028\u2029]"), re.compile("[\f\x1c-\x1e]")
_TIGHT_COMMENT = re.compile(r"#[^\s#.:,|~]")  # polib knows a comment only with a space
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)\}")  # a doubled brace stands for a brace
_STRAY_BRACE = re.compile(r"\{[^{}]*\}?|\}")
_LINE_FIX = 'write a keyword and text in straight quotes, as in msgstr "Hola", with \\" for a quote'


class Plurals(NamedTuple):
    """A language's plural forms."""

    form_of: Callable[[int], int]  # which form a number takes, from 0
    numbers: list[list[int]]  # for each form, the first numbers that take it


def read_translation(path: Path, english: Mapping[str, str]) -> Catalogue:
    """Read the finished, sound messages of a file. Raises a `Refusal` if none can be used."""
    text = _read_text(path)
    file = _parsed(path, text)
    tag = file.metadata.get("Language") or path.stem
    language = LANGUAGES[code_of(tag) or ENGLISH]
    try:
        plurals = plurals_of(file.metadata.get("Plural-Forms") or language.plural_forms)
    except ValueError:
        line = text[: max(0, text.find("Plural-Forms"))].count("\n") + 1
        fix = f"write one such as 'Plural-Forms: {language.plural_forms}'"
        raise Refusal(f"{_place(path, line)}: the plural rule does not work; {fix}") from None

    lines = text.split("\n")
    translations: dict[str, tuple[str, ...]] = {}
    problems = []
    for entry in file:
        key, forms = entry.msgctxt or "", forms_of(entry)
        if entry.obsolete or entry.fuzzy or not any(forms):
            continue
        if not key:
            fault: str | None = "the msgctxt line is missing; copy it from the template"
        elif key in translations:
            fault = "this message is already in the file; remove one of the two"
        elif key in english:
            fault = fault_in_forms(key, forms, english, plurals)
        else:
            continue  # another version of the game has this message
        if fault:
            place = _place(path, _line_of_translation(entry, lines))
            problems.append(f"{place}: {printable(key or entry.msgid, LONGEST_PATH)}: {fault}")
        else:
            translations[key] = forms
    sample = "".join(forms[0] for forms in list(translations.values())[:_SAMPLE])
    right_to_left = is_right_to_left(tag, re.sub(r"\{\w+\}", "", sample))
    language = language._replace(right_to_left=right_to_left, tag=tag)
    code = code_of(tag) or printable(tag)
    return Catalogue(code, language, translations, plurals.form_of, tuple(problems))


def read_po(path: Path) -> polib.POFile:
    """Return a file's entries as they are written. Raises a `Refusal` if its syntax is wrong."""
    return _parsed(path, _read_text(path))


def forms_of(entry: polib.POEntry) -> tuple[str, ...]:
    """Return an entry's translation, or its plural forms in order."""
    if entry.msgstr_plural:
        return tuple(form for _, form in sorted(entry.msgstr_plural.items()))
    return (entry.msgstr,)


def plurals_of(header: str) -> Plurals:
    """Read the value of a Plural-Forms header. Raises `ValueError` if it does not work."""
    found = _RULE.fullmatch(header.strip())
    if not found or not 1 <= int(found[1]) <= MOST_FORMS:
        raise ValueError(header)
    numbers: list[list[int]] = [[] for _ in range(int(found[1]))]
    try:
        rule = gettext.c2py(found[2])  # accepts nothing but arithmetic on n
        forms = [int(rule(n)) for n in range(_NUMBERS_TRIED)]
    except (ArithmeticError, SyntaxError) as error:
        raise ValueError(header) from error
    for n, form in enumerate(forms):
        if not 0 <= form < len(numbers):
            raise ValueError(header)
        numbers[form].append(n)

    def form_of(n: int) -> int:
        # Languages go by a large number's last two digits, so 1234 is counted like 134.
        return forms[n if n < _NUMBERS_TRIED else 100 + n % 100]

    return Plurals(form_of, numbers)


def fault_in_forms(
    key: str, forms: tuple[str, ...], english: Mapping[str, str], plurals: Plurals
) -> str | None:
    """Return what is wrong with the translation of a message, or None."""
    if max(map(len, forms)) > LONGEST_MESSAGE:
        return f"this is over the limit of {LONGEST_MESSAGE:,} characters; shorten it"
    allowed = placeholders(english[key])
    if len(forms) == 1:
        return _fault_in(forms[0], allowed, allowed)
    if len(forms) != len(plurals.numbers) or not all(forms):
        return f"this language has {len(plurals.numbers)} plural forms; fill in each of them"
    in_singular = placeholders(english.get(f"{key}_one", english[key]))
    for form, numbers in zip(forms, plurals.numbers, strict=True):
        required = allowed if len(numbers) > _FEW_NUMBERS else allowed & in_singular - {"n"}
        if fault := _fault_in(form, allowed, required):
            return f"in the form for {', '.join(map(str, numbers[:3]))}, {fault}"
    return None


def placeholders(line: str) -> set[str]:
    """Return the names between braces.

    >>> sorted(placeholders("{name} draws {n}"))
    ['n', 'name']
    """
    return set(filter(None, _PLACEHOLDER.findall(line)))


def _fault_in(line: str, allowed: Set[str], required: Set[str]) -> str | None:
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


def _read_text(path: Path) -> str:
    name = printable(str(path), LONGEST_PATH)
    try:
        if not path.is_file():
            raise Refusal(f"{name}: there is no such file; check the path")
        if path.stat().st_size > LARGEST_FILE:
            raise Refusal(f"{name}: this is too large for a translation; check the path")
        content = path.read_bytes()
        return content.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise Refusal(f"{name}: cannot be read ({error.strerror}); check its permissions") from None
    except UnicodeDecodeError as error:
        place = _place(path, content[: error.start].count(b"\n") + 1)
        raise Refusal(f"{place}: this is not UTF-8; save the file as UTF-8") from None


def _parsed(path: Path, text: str) -> polib.POFile:
    if text.startswith(r"{\rtf"):
        raise Refusal(f"{_place(path, 1)}: this is rich text (RTF); save the file as plain text")
    if not text.strip():
        raise Refusal(f"{_place(path, 1)}: the file is empty; export the translation again")
    lines = _checked_lines(path, text)
    try:
        return polib.pofile("\n".join(lines) + "\n", encoding="utf-8")
    except (OSError, ValueError, IndexError) as error:
        found = re.search(r"\(line ([0-9]+)\)", str(error))
        place = _place(path, int(found[1]) if found else 1)
        fix = "a message is msgctxt, msgid and msgstr, in that order"
        raise Refusal(f"{place}: this line is out of place; {fix}") from None


def _checked_lines(path: Path, text: str) -> list[str]:
    lines = _PAGE_BREAKS.sub(" ", _LINE_BREAKS.sub(r"\\n", text)).split("\n", MOST_LINES)
    if len(lines) > MOST_LINES:
        problem = f"the file is over the limit of {MOST_LINES:,} lines"
        raise Refusal(f"{_place(path, MOST_LINES)}: {problem}; remove the unused messages")
    checked, entry_length = [], 0
    for number, written in enumerate(lines, 1):
        line = written.strip().removeprefix("\ufeff")  # joined files have this mark in the middle
        if line.removeprefix("#~ ").startswith("msgid"):
            entry_length = 0
        entry_length += len(line)
        if entry_length > LONGEST_ENTRY:
            problem = f"this message and its comments are over {LONGEST_ENTRY:,} characters"
            raise Refusal(f"{_place(path, number)}: {problem}; shorten them")
        if not _LINE.fullmatch(line):
            raise Refusal(f"{_place(path, number)}: this line cannot be read; {_LINE_FIX}")
        checked.append(f"# {line[1:]}" if _TIGHT_COMMENT.match(line) else line)
    return checked


def _line_of_translation(entry: polib.POEntry, lines: list[str]) -> int:
    """An entry's own line number is that of its first comment."""
    start = max(1, entry.linenum or 1)
    below = range(start, len(lines) + 1)
    return next((n for n in below if lines[n - 1].lstrip().startswith("msgstr")), start)


def _place(path: Path, line: int) -> str:
    return f"{printable(str(path), LONGEST_PATH)}, line {line}"
