"""Comparing people's words with ours, and showing theirs safely in a message."""

from collections.abc import Iterable
from difflib import get_close_matches

# How many characters of a person's word, and of a file's path, a message shows.
LONGEST_WORD, LONGEST_PATH = 60, 1000
NOT_UTF8 = "this is not UTF-8 text"
RESAVE = "save the file as plain text in UTF-8"

# Spaces, underscores and hyphens, with the kinds that word processors put in.
_SEPARATORS = str.maketrans("", "", " _-\u00a0\u2010\u2011\u2013")


def normalise(word: str) -> str:
    """Drop case, spaces and hyphens, so that `Music Volume` and `music_volume` compare equal."""
    return word.casefold().translate(_SEPARATORS)


def printable(text: str, longest: int = LONGEST_WORD) -> str:
    """Return the text cut short and with invisible characters escaped, to go in a message."""
    cut = text if len(text) <= longest else text[:longest] + "..."
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in cut)


def either(words: Iterable[object]) -> str:
    """Join words as `a, b or c`."""
    *others, last = map(str, words)
    return f"{', '.join(others)} or {last}" if others else last


def one_slip_apart(typed: str, meant: str) -> bool:
    """Whether the words differ by at most one letter added, dropped or changed, or two swapped."""
    if abs(len(typed) - len(meant)) > 1:
        return False
    while typed and typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    # The words now start at their first difference.
    added = typed[1:] == meant
    dropped = typed == meant[1:]
    changed = typed[1:] == meant[1:]
    swapped = typed[1:2] + typed[:1] + typed[2:] == meant
    return added or dropped or changed or swapped


def closest(word: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    """Return the known word that was probably meant, or None. `likeness` is from 0 to 1."""
    typed, by_normalised = normalise(word[:LONGEST_WORD]), {normalise(name): name for name in known}
    matches = get_close_matches(typed, by_normalised, 1, likeness)
    # A short word with one slip scores too low there. Two letters are too few to judge by.
    matches += [name for name in by_normalised if len(name) > 2 and one_slip_apart(typed, name)]
    return by_normalised[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """Return `did you mean ...?`, or else `otherwise`, which by default lists the known words."""
    names = list(known)
    if meant := closest(word, names):
        return f"did you mean {meant}?"
    return otherwise or f"write {either(names)}"
