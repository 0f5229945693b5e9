"""Where a line of text may be broken: at spaces, and between most Japanese characters."""

from itertools import pairwise

_JAPANESE = (("\u3000", "\u30ff"), ("\u3400", "\u9fff"), ("\uff00", "\uffef"))  # first and last
NEVER_FIRST = (
    "、。，．・：；？！ー〜～…‥）］｝〕〉》」』】’”％々ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]}%"
)
NEVER_LAST = "（［｛〔〈《「『【‘“([{"
_SPACED_PUNCTUATION = ("?", "!", ":", ";", "»", "%")  # French puts a space before these


def pieces(paragraph: str) -> list[str]:
    """Split a paragraph into the pieces that stay whole. Each keeps the space that precedes it.

    >>> pieces("Draw a card"), pieces("あと12枚。")
    (['Draw', ' a', ' card'], ['あ', 'と', '12枚。'])
    """
    first, *others = paragraph.split(" ")
    words = [first]
    for word in others:
        if word.startswith(_SPACED_PUNCTUATION) or words[-1].endswith("«"):
            words[-1] += f" {word}"
        else:
            words.append(f" {word}")
    if paragraph.isascii() or not any(map(_is_japanese, paragraph)):
        return words
    found = [paragraph[0]]
    for before, character in pairwise(paragraph):
        if _may_break(before, character):
            found.append(character)
        else:
            found[-1] += character
    return found


def _may_break(before: str, after: str) -> bool:
    if before == " " or before in NEVER_LAST or after in NEVER_FIRST:
        return False
    if before.isdigit() and after != " ":  # a number keeps the word that it counts
        return False
    return after == " " or _is_japanese(before) or _is_japanese(after)


def _is_japanese(character: str) -> bool:
    return any(first <= character <= last for first, last in _JAPANESE)
