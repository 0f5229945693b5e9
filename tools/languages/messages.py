"""Turns the English YAML files into gettext entries, with notes for translators."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import polib

from game.reading.node import Node
from game.reading.reader import read_document
from game.text.catalogue import ENGLISH_FOLDER, GIVEN_NAME, SINGULAR, english
from game.text.po import placeholders

ROOM = "Room: "  # starts the note that says where a line was seen, and how long it may be
UNMEASURED = "Stay within a third more than the English."
ALTERNATIVES = " | "
ICONS = ("hint", "warning", "clock", "cheer", "boo", "crown", "bust")
_HOLDS = {
    "a number": "n x of bank players hits pile need behind ahead total today seats luck year day "
    "cards choices goal",
    "a player's name, of any gender": "name other seat rival you",
    "several players' names": "names",
    "a suit's symbol, such as ♠": "suit",
    "what is printed on a key or button": "key keep rub ready up down left right a b",
    "the names of several keys": "keys moves",
    "the name of a pad or a set of keys": "device",
    "LIFE, GIFT, DEATH or SUMMON, translated": "influence spades hearts diamonds clubs",
    "a place such as 1st, from place.n1 to place.n12": "place",
    "a file's name": "file",
    "a bot's name": "bot",
    "a card, such as K♠": "card",
    "On or Off, translated": "on",
    "a date": "date",
    "a month's name, translated": "month",
    "a web address": "address",
    "a sentence of explanation, translated": "about",
    "the code that lets a phone in": "code",
    "what a key or button does, translated": "control first second",
    "opening hours, such as 09:00-18:00": "hours",
    "the result line, from daily.line": "line",
    "a move, or its number": "move",
    "a thing from the wardrobe, translated": "prize",
    "a sentence about the ranking, translated": "ranking",
    "the name of one of the Tour's tables, translated": "title",
    "the name of the day's special rule, translated": "twist",
    "an icon": " ".join(ICONS),
}
_MEANINGS = {name: meaning for meaning, names in _HOLDS.items() for name in names.split()}
# Where a placeholder holds something else: by the first part of the key, and the placeholder.
_IN_ONE_GROUP = {
    ("profile", "name"): "an achievement's name",
    ("own_bot", "seat"): "a number",
    ("speech", "goal"): "a sentence that says what a star asks for, translated",
}


def entries(rooms: Mapping[str, str]) -> list[polib.POEntry]:
    """Return an untranslated entry for every message. `rooms` has a note for each measured key."""
    lines, found = english(), []
    for file in sorted(ENGLISH_FOLDER.glob("*.yaml")):
        source = file.read_text("utf-8").splitlines()
        for key, comments in _commented_keys(read_document(file), source, "", ()):
            if not (key.endswith(SINGULAR) and key.removesuffix(SINGULAR) in lines):
                found.append(_entry(key, file, comments, rooms.get(key)))
    return found


def rooms_in(template: polib.POFile) -> dict[str, str]:
    """Return the notes on room that a template holds, by key."""
    notes = {entry.msgctxt: entry.comment.partition(ROOM)[2] for entry in template}
    return {key: " ".join(note.split()) for key, note in notes.items() if key and note}


def counts(key: str) -> bool:
    """Whether a message has plural forms: it has a singular, or words beside its number."""
    lines = english()
    has_words = any(map(str.isalpha, re.sub(r"\{\w+\}", "", lines[key])))
    return key + SINGULAR in lines or (has_words and bool(re.search(r"\{n\}(?![%×])", lines[key])))


def _entry(key: str, file: Path, comments: Sequence[str], room: str | None) -> polib.POEntry:
    line = english()[key]
    names = sorted(placeholders(line))
    notes = [*comments]
    for name in names:
        usual = _MEANINGS.get(name, "filled in by the game")
        meaning = _IN_ONE_GROUP.get((key.partition(".")[0], name), usual)
        notes.append(f"{{{name}}} is {meaning}.")
    if re.fullmatch(GIVEN_NAME, key):
        notes.append("A character's name: 12 letters at most, and unlike any other character's.")
    if ALTERNATIVES in line:
        notes.append("One remark is picked. Write as many as you like, with ' | ' between them.")
    notes.append(ROOM + room if room else UNMEASURED)
    entry = polib.POEntry(msgctxt=key, msgid=line, comment="\n".join(notes))
    entry.occurrences = [(f"assets/text/en/{file.name}", "")]
    if names:
        entry.flags.append("python-brace-format")
    if counts(key):
        entry.msgid, entry.msgid_plural = english().get(key + SINGULAR, line), line
        entry.msgstr_plural = {0: "", 1: ""}
    return entry


def _commented_keys(
    group: Node, source: Sequence[str], prefix: str, inherited: tuple[str, ...]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each key with its own comments, after those of the groups that it is in."""
    for name, node in group.pairs(identity=str):
        own = [each for each in _comments_at(source, node.line) if each not in inherited]
        if isinstance(node.content, tuple):
            yield from _commented_keys(node, source, f"{prefix}{name}.", (*inherited, *own))
        else:
            yield prefix + name, (*inherited, *own)


def _comments_at(source: Sequence[str], number: int) -> list[str]:
    """Return the comment just above a line, and the one at its end."""
    above = []
    for line in reversed(source[: number - 1]):
        if not line.lstrip().startswith("#"):
            break
        above.insert(0, line.strip().lstrip("# "))
    at_end = source[number - 1].partition("  # ")[2]
    return [comment for comment in (" ".join(above).strip(), at_end) if comment]
