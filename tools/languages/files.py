"""Writing and checking the template and the .po files."""

import json
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path

import polib

from game.reading.node import Node
from game.reading.reader import read_document
from game.reading.wording import closest
from game.refusal import Refusal
from game.text import catalogue
from game.text.catalogue import english, po_file
from game.text.languages import LANGUAGES
from game.text.po import Plurals, fault_in_forms, forms_of, plurals_of, read_po, read_translation

from .messages import ALTERNATIVES, ROOM, UNMEASURED, entries, rooms_in

_WIDTH = 100  # of a .po file's lines
_EXAMPLES = 4  # how many numbers show what a plural form is for


def template_file() -> Path:
    """Return where the template is kept."""
    return catalogue.FOLDER / "template.pot"


def write_template(rooms: Mapping[str, str]) -> None:
    """Write the template, from the English as it is now."""
    template = _new_file("", "nplurals=INTEGER; plural=EXPRESSION;")
    template.extend(entries(rooms))
    save(template, template_file())


def merged(code: str) -> polib.POFile:
    """Return a language's file with today's messages. One whose English has changed is fuzzy."""
    file = _new_file(code, LANGUAGES[code].plural_forms)
    old_entries = {}
    if po_file(code).exists():
        read_translation(po_file(code), english())  # refuses a broken file before it is replaced
        old = read_po(po_file(code))
        file.header, file.metadata = old.header, file.metadata | old.metadata
        old_entries = {entry.msgctxt: entry for entry in old if not entry.obsolete}
    plurals = _plurals(file)
    rooms = rooms_in(read_po(template_file())) if template_file().exists() else {}
    for entry in entries(rooms):
        earlier = old_entries.get(entry.msgctxt)
        forms = forms_of(earlier) if earlier else ("",)
        fill(entry, forms, plurals)
        if earlier and any(forms):
            entry.tcomment = earlier.tcomment
            is_same = (earlier.msgid, earlier.msgid_plural) == (entry.msgid, entry.msgid_plural)
            if earlier.fuzzy or not is_same:
                entry.flags.insert(0, "fuzzy")
                entry.previous_msgid = earlier.previous_msgid if is_same else earlier.msgid
        file.append(entry)
    return file


def fill(entry: polib.POEntry, forms: tuple[str, ...], plurals: Plurals) -> None:
    """Set an entry's translation. The last form that is given stands for those that are not."""
    if entry.msgid_plural:
        count = len(plurals.numbers)
        entry.msgstr_plural = dict(enumerate((*forms, *forms[-1:] * count)[:count]))
    else:
        entry.msgstr = forms[-1]


def save(file: polib.POFile, path: Path) -> None:
    """Write a .po file."""
    path.write_text(str(file), encoding="utf-8", newline="\n")


def import_yaml(code: str, source: Path) -> tuple[int, list[str]]:
    """Put the translations of a `key: text` file into a language's .po file.

    Returns how many were taken, and a message for each that was not.
    """
    file = merged(code)
    by_key, plurals = {entry.msgctxt or "": entry for entry in file}, _plurals(file)
    taken, problems = 0, []
    for key, node in catalogue.leaves(read_document(source)):
        items = node.items("") if isinstance(node.content, list) else [node]
        if not any(item.content for item in items):
            continue  # not translated yet
        try:
            forms = _checked_forms(key, node, items, by_key, plurals)
        except Refusal as refusal:
            problems.append(str(refusal))
            continue
        entry = by_key[key]
        fill(entry, forms, plurals)
        entry.flags, entry.previous_msgid = [each for each in entry.flags if each != "fuzzy"], None
        taken += 1
    save(file, po_file(code))
    return taken, problems


def worksheet(code: str, everything: bool = False) -> Iterator[str]:
    """Yield the lines of a YAML file to fill in, with the messages that are missing or fuzzy."""
    file = merged(code)
    numbers = _plurals(file).numbers
    yield f"# {LANGUAGES[code].english_name}. Write each translation between the quotes."
    yield "# A list takes one line for each plural form, or a single line if all are the same:"
    for place, examples in enumerate(numbers, 1):
        yield f"#   {place}. for n = {', '.join(map(str, examples[:_EXAMPLES]))}"
    yield f"# A note is given once, and holds for its whole group. With no Room: {UNMEASURED}"
    said = {UNMEASURED}
    for entry in file:
        forms = forms_of(entry)
        if all(forms) and not entry.fuzzy and not everything:
            continue
        yield ""
        for note in entry.comment.split("\n"):
            if note not in said or note.startswith(ROOM):
                said.add(note)
                yield f"# {note}"
        in_english = dict.fromkeys(filter(None, (entry.msgid, entry.msgid_plural)))
        yield f"# English: {' / '.join(map(_quoted, in_english))}"
        if entry.fuzzy:
            yield "# The English has changed since this was translated."
        yield f"{entry.msgctxt}: {_quoted(list(forms) if len(forms) > 1 else forms[0])}"


def faults(code: str) -> list[str]:
    """Return what keeps a language from being complete: wrong, missing and fuzzy messages."""
    found = list(read_translation(po_file(code), english()).problems)
    for entry in merged(code):
        if not all(forms_of(entry)):
            found.append(f"{code}: {entry.msgctxt}: missing")
        elif entry.fuzzy:
            found.append(f"{code}: {entry.msgctxt}: fuzzy; check it against the English")
    return found


def _checked_forms(
    key: str, node: Node, items: list[Node], by_key: Mapping[str, polib.POEntry], plurals: Plurals
) -> tuple[str, ...]:
    if key not in by_key:
        meant = closest(key.removesuffix("_one"), by_key)
        raise node.refusal(
            f"no such message; did you mean {meant}?" if meant else "no such message"
        )
    forms = tuple(item.text("put the text in double quotes") for item in items)
    entry = by_key[key]
    if len(forms) > 1 and not entry.msgid_plural:
        raise node.refusal("this message has no plural forms; write one line, in quotes")
    if fault := fault_in_forms(key, forms, english(), plurals):
        raise node.refusal(fault)
    if any("|" in part for part in forms[0].split(ALTERNATIVES)) and "|" in entry.msgid:
        raise node.refusal("put a space on each side of every bar")
    return forms


def _plurals(file: polib.POFile) -> Plurals:
    return plurals_of(file.metadata["Plural-Forms"])


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _new_file(code: str, plural_forms: str) -> polib.POFile:
    file = polib.POFile(wrapwidth=_WIDTH)
    file.header = (
        "Shliff Shloff. docs/languages.md has the glossary, and says how to try this file."
    )
    file.metadata = {
        "Project-Id-Version": "shliff-shloff",
        "PO-Revision-Date": datetime.now(UTC).strftime("%Y-%m-%d 00:00+0000"),
        "Last-Translator": "model-translated",
        "Language-Team": "none",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plural_forms,
    }
    return file
