"""Turns the moves of a record, in whatever shape YAML found them, into one list of words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...reading.node import MAX_VALUES, Node
from ...reading.text_files import MAX_DOCUMENT_CHARACTERS
from ...reading.wording import normalise, printable
from ...rules import Verb

END = "\n"  # the word that follows each item of a list
SEPARATORS = frozenset({END, *",;.!/|&+[]{}•、。", "and", "then"})

_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧❤", "shdcshdch")
_SIGN, _RANK = "[♠♥♦♣♤♡♢♧❤]", "(?:10|[2-9atjqk])"
_WORD = re.compile(
    rf"""
    {_RANK}{_SIGN} | {_SIGN}{_RANK}(?![^\W_])  # a card with a suit's sign, even in 3♠8♥
    | (?:draw|last|give)(?=[0-9]|{_RANK}[shdc]\b)  # the verb of draw3S
    | [-=]> | (?<!\S)-[0-9]{{1,3}}\b           # an arrow, or a negative number
    | (?:[^\W_]|[\u0300-\u036f]){{1,60}}       # letters, digits and accents
    | [^\s_\-\u2010-\u2015]                    # any other sign, except dashes
    """,
    re.VERBOSE | re.IGNORECASE,
)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\ufe0e\ufe0f\ufeff]")
_COMMENT = re.compile(r"(?<!\S)#(?![0-9]).*")  # YAML leaves these in block text
_REMARK = re.compile(r"\((?:life|gift|death|summon|forced|bust|busts|busted|out)\)", re.IGNORECASE)
_LONGEST_HEADING = 1000  # characters; it is repeated for every move under it
# The keys of a line such as `{player: Ada, moves: [3S, last 8H]}`.
_WHO_KEYS = ("player", "seat", "who", "name")
_WHAT_KEYS = ("move", "moves", "cards", "turn", "action")


class Word(NamedTuple):
    """A word or a punctuation mark."""

    text: str  # in lower case, without accents, and with letters for the suits' signs
    written: str  # as it was typed
    line: int  # in the file, from 1


class Unclear(Exception):
    """Some words are not a move, or could be more than one. The text says what to write."""

    def __init__(self, why: str, line: int) -> None:
        super().__init__(why)
        self.line = line


def split(text: str, line: int = 0) -> list[Word]:
    return [Word(_plain(word), word, line) for word in _WORD.findall(_INVISIBLE.sub("", text))]


def text_at(words: Sequence[Word], index: int) -> str:
    """Return the text of a word, or `END` if there is no word at that index."""
    return words[index].text if 0 <= index < len(words) else END


def starts_line(words: Sequence[Word], index: int) -> bool:
    """Whether this is the first word of a line, or of an item in a list."""
    return text_at(words, index - 1) == END or words[index - 1].line != words[index].line


def quoted(words: Sequence[Word]) -> str:
    """Return the words as they were typed, in quotes, to go in a message."""
    return f"'{printable(' '.join(word.written for word in words))}'"


def items_of(moves: Node) -> Iterator[list[Word]]:
    """Yield the words of each piece of text under `moves`, with `END` as the last of them."""
    characters = count = 0
    for heading, node in _pieces(moves, heading=""):
        text = node.content
        if node.tag or not isinstance(text, str) or not text:
            raise Unclear("this is not a move: write one like draw 5D, or remove it", node.line)
        characters += len(heading) + len(text)
        if characters > MAX_DOCUMENT_CHARACTERS:  # a heading counts for every move under it
            limit = f"{MAX_DOCUMENT_CHARACTERS:,} characters"
            raise Unclear(f"the moves are over the limit of {limit}: shorten them", node.line)
        words = split(_REMARK.sub(" ", heading), node.line)
        if node.lines:
            for number, line in enumerate(node.lines, node.line):
                words += split(_without_remarks(line), number)
        else:
            for line in text.split("\n"):  # quoted text can hold a \n
                words += [*split(_without_remarks(line), node.line), Word(END, "", node.line)]
        count += len(words)
        if count > MAX_VALUES:
            limit = f"{MAX_VALUES:,} words"
            raise Unclear(f"the moves are over the limit of {limit}: shorten them", node.line)
        yield [*words, Word(END, "", words[-1].line if words else node.line)]


def _pieces(node: Node, heading: str) -> Iterator[tuple[str, Node]]:
    """Yield each piece of text with the keys that it stands under, such as `Ada: `."""
    if node.tag or isinstance(node.content, str):
        yield heading, node
    elif isinstance(node.content, list):
        for item in node.content:
            yield from _pieces(item, heading)
    elif node.content:
        yield from _pieces_of_group(node.content, heading)
    elif node.hashtag[1:].isdigit():  # as in `- #1 Ada: 3S`
        raise Unclear("a # makes the whole line a comment: number it as in 1. Ada: 3S", node.line)


def _pieces_of_group(group: tuple[Node, ...], heading: str) -> Iterator[tuple[str, Node]]:
    """A key may come many times here, since a player has many turns."""
    pairs = list(zip(group[::2], group[1::2], strict=True))
    if len(pairs) == 2:
        for (who_key, who), (what_key, what) in (pairs, pairs[::-1]):
            if not _is_one_of(who_key, _WHO_KEYS) or not isinstance(who.content, str):
                continue
            if _is_one_of(what_key, _WHAT_KEYS):
                pairs = [(who, what)]
            elif _is_one_of(what_key, tuple(Verb)) and not _is_one_of(who_key, tuple(Verb)):
                pairs = [(who, what._replace(content=(what_key, what)))]
    for key, value in pairs:
        if not isinstance(key.content, str) or key.tag:
            raise Unclear("write a player's name before the colon", key.line)
        if value.content is None:  # such as the second half of `{Ada: draw 3S, last 8H}`
            yield heading, key
        elif len(heading) + len(key.content) > _LONGEST_HEADING:
            raise Unclear("this is too long for a name: shorten it", key.line)
        else:
            yield from _pieces(value, f"{heading}{key.content}: ")


def _is_one_of(key: Node, words: Sequence[str]) -> bool:
    text = key.content
    return isinstance(text, str) and len(text) < 10 and normalise(text) in words


def _without_remarks(line: str) -> str:
    return _REMARK.sub(" ", _COMMENT.sub("", line))


@lru_cache(maxsize=1024)
def _plain(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word).casefold().translate(_SUIT_SIGNS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
