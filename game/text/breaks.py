"""Where a line may be broken: at spaces and soft hyphens, and between most Japanese characters."""

import re
from functools import lru_cache

from .characters import is_attached

SOFT_HYPHEN, ZERO_WIDTH_SPACE, WORD_JOINER = "\u00ad", "\u200b", "\u2060"
BREAK_MARKS = SOFT_HYPHEN + ZERO_WIDTH_SPACE + WORD_JOINER
_GLUE = "\u00a0\u2007\u202f" + WORD_JOINER  # no line breaks on either side of these
_JAPANESE = "[\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
NEVER_FIRST = (
    "、。，．・：；？！ー〜～…‥）］｝〕〉》」』】’”％々ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]}%"
)
NEVER_LAST = "（［｛〔〈《「『【‘“([{"
_SPACED_PUNCTUATION = ("?", "!", ":", ";", "»", "%")  # French puts a space before these


@lru_cache(maxsize=256)
def pieces(paragraph: str) -> tuple[str, ...]:
    """Split a paragraph into the pieces that stay whole. Each keeps the space that precedes it.

    >>> pieces("Draw a card"), pieces("あと12枚。")
    (('Draw', ' a', ' card'), ('あ', 'と', '12枚。'))
    """
    found = [paragraph[:1]]
    for place, character in enumerate(paragraph[1:], 1):
        if _may_break(paragraph[place - 1], character, paragraph[place + 1 : place + 2]):
            found.append(character)
        else:
            found[-1] += character
    return tuple(found)


def as_line(joined: str) -> str:
    r"""Return pieces as they are drawn on a line of their own. A soft hyphen shows only at its end.

    >>> as_line("Spiel\xadkar\xad")
    'Spielkar-'
    """
    hyphen = "-" if joined.endswith(SOFT_HYPHEN) else ""
    return re.sub(f"[{BREAK_MARKS}]", "", joined) + hyphen


def _may_break(before: str, after: str, following: str) -> bool:
    if before in _GLUE or after in _GLUE or after in BREAK_MARKS or is_attached(after):
        return False
    if before.isspace() or before == "«":
        return False
    if after.isspace():
        return following not in _SPACED_PUNCTUATION
    if before in (SOFT_HYPHEN, ZERO_WIDTH_SPACE):
        return True
    if before in NEVER_LAST or after in NEVER_FIRST:
        return False
    if before.isdigit():  # a number keeps the word that it counts
        return False
    pair = before + after
    return not pair.isascii() and re.search(_JAPANESE, pair) is not None  # it is slow to compile
