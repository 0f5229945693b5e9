"""Comparing people's words with ours, and showing theirs safely in a message."""

from collections.abc import Iterable

_SEPARATORS = str.maketrans("", "", " _-\u00a0\u2010\u2011\u2013")


def fold(word: str) -> str:
    """`Music Volume`, `music-volume` and `music_volume` all fold to the same thing."""
    return word.casefold().translate(_SEPARATORS)


def printable(text: str, longest: int = 60) -> str:
    """Text of any length or content, fit for one line of a terminal."""
    cut = text if len(text) <= longest else text[:longest] + "..."
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in cut)


def either(words: Iterable[object]) -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} or {last}" if others else last


def one_slip_apart(typed: str, meant: str) -> bool:
    """At most one letter added, dropped or changed, or two swapped."""
    if abs(len(typed) - len(meant)) > 1:
        return False
    while typed and typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    swapped = typed[1:2] + typed[:1] + typed[2:]
    return meant in (typed[1:], swapped) or meant[1:] in (typed, typed[1:])


def closest(word: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    """The known word that was probably meant."""
    from difflib import get_close_matches  # rarely needed, and slow to import

    typed, by_fold = fold(word[:60]), {fold(name): name for name in known}
    matches = get_close_matches(typed, by_fold, 1, likeness)
    matches += [name for name in by_fold if len(name) > 2 and one_slip_apart(typed, name)]
    return by_fold[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The fix for a word that is not one of the known ones."""
    names = list(known)
    meant = closest(word, names)
    return f"did you mean {meant}?" if meant else f"write {either(names)}"
