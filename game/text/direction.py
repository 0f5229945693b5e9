"""Text that mixes directions: Hebrew or Arabic beside Latin names and numbers."""

import re
import unicodedata

from .characters import is_shaper

# Unicode's invisible marks. What lies between the two ends of an isolate is ordered by itself.
_OPEN_LEFT_TO_RIGHT, _OPEN_RIGHT_TO_LEFT = "\u2066", "\u2067"
_OPEN_EITHER, _CLOSE = "\u2068", "\u2069"
_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_EMBED_LEFT_TO_RIGHT, _EMBED_RIGHT_TO_LEFT, _END_EMBEDDING = "\u202a", "\u202b", "\u202c"
# Those that a line may hold. No script needs the two overrides, which write letters backwards.
MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069"

_ISOLATE = re.compile("[\u2066-\u2068][^\u2066-\u2069]*\u2069")
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_OBJECT = "\ufffc"  # stands for a picture, and has no direction
_ACCENT = "\u0300"  # goes in the direction of the letter before it


def has_right_to_left(text: str) -> bool:
    return _RIGHT_TO_LEFT.search(text) is not None


def isolated(value: str, right_to_left: bool) -> str:
    """Mark a value that runs against its line, so that it cannot reorder the words around it."""
    if has_right_to_left(value):
        return value if right_to_left else f"{_OPEN_RIGHT_TO_LEFT}{value}{_CLOSE}"
    if right_to_left and any(map(str.isalpha, value)):
        return f"{_OPEN_LEFT_TO_RIGHT}{value}{_CLOSE}"
    return value


def reads_right_to_left(text: str, in_such_a_language: bool) -> bool:
    """Whether the text as a whole starts at the right. The language settles a mixed one."""
    own_words = _ISOLATE.sub("", text)
    if not has_right_to_left(own_words):
        return False
    return in_such_a_language or not any(map(str.isalpha, _RIGHT_TO_LEFT.sub("", own_words)))


def directed_runs(line: str, right_to_left: bool) -> list[tuple[str, bool]]:
    """Split one line into runs, from left to right, each with whether it reads right to left.

    Within a run the letters stay in the order in which they are read, as shaping needs them.

    >>> directed_runs("תור Dana 12!", right_to_left=True)
    [('!', True), ('Dana 12', False), ('תור ', True)]
    """
    from bidi import algorithm  # late, because most games never need it

    line = _with_embeddings(line, right_to_left)
    storage = algorithm.get_empty_storage()
    storage.update(base_level=int(right_to_left), base_dir="R" if right_to_left else "L")
    algorithm.get_embedding_levels("".join(map(_as_ordered, line)), storage)
    for entry, character in zip(storage["chars"], line, strict=True):
        entry["ch"] = character
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    algorithm.reorder_resolved_levels(storage, False)

    runs: list[tuple[str, bool]] = []
    for entry in storage["chars"]:  # now from left to right
        character, backwards = entry["ch"], entry["level"] % 2 == 1
        if character in MARKS:
            continue
        if runs and runs[-1][1] == backwards:
            so_far = runs[-1][0]
            runs[-1] = (character + so_far if backwards else so_far + character), backwards
        else:
            runs.append((character, backwards))
    return runs


def _with_embeddings(line: str, right_to_left: bool) -> str:
    """python-bidi knows no isolates. An embedding between two of the line's marks acts as one."""
    mark = _RIGHT_TO_LEFT_MARK if right_to_left else _LEFT_TO_RIGHT_MARK
    first, *isolates = line.split(_OPEN_EITHER)
    line = first + "".join(_opening_for(rest.partition(_CLOSE)[0]) + rest for rest in isolates)
    line = line.replace(_OPEN_LEFT_TO_RIGHT, mark + _EMBED_LEFT_TO_RIGHT)
    line = line.replace(_OPEN_RIGHT_TO_LEFT, mark + _EMBED_RIGHT_TO_LEFT)
    return line.replace(_CLOSE, _END_EMBEDDING + mark)


def _opening_for(text: str) -> str:
    first_letter = next(filter(str.isalpha, text), "")
    return _OPEN_RIGHT_TO_LEFT if has_right_to_left(first_letter) else _OPEN_LEFT_TO_RIGHT


def _as_ordered(character: str) -> str:
    if is_shaper(character):  # python-bidi would remove a joiner
        return _ACCENT
    is_icon = unicodedata.category(character) == "Co"  # Unicode would take it for a Latin letter
    return _OBJECT if is_icon or not unicodedata.bidirectional(character) else character
