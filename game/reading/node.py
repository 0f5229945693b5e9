"""`Node`: one value of a YAML file, with its file, line and key.

YAML would guess types, so that a player called `No` became false. Here a value stays text until
the caller asks for a type, as in `node.whole(2, 12)`. If it does not fit, the `Refusal` says
which line is wrong and how to fix it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias, TypeVar

from ..refusal import Refusal
from .wording import NOT_UTF8, RESAVE, either, normalise, printable, suggestion

# Text; a list of items; a group, as a tuple of keys and values in turn; or None for nothing.
Content: TypeAlias = "str | list[Node] | tuple[Node, ...] | None"
KnownWord = TypeVar("KnownWord", bound=str)
FORMAT = 1  # the `format:` that this version writes and reads; records.py has one exception
_MAX_FORMAT = 10**9
MAX_VALUES = 50_000  # in one document, counting all that its aliases repeat
MAX_NAME = 1000  # characters; comparing names takes time that grows faster than their length
UNDECODED = "\udcff"  # in a block of text, what could not be decoded

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,30})(\.00?)?")
_DECIMAL = re.compile(r"\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)")
# A key with no space after its colon, as in `players:5`, and one with no colon at all.
_NO_SPACE = re.compile(r"([^\W\d][\w .-]{0,60}):(?![ \t]|$)")
_NO_COLON = re.compile(r"([^\W\d][\w-]{0,60})[^:]*+$")
_COMMA = re.compile("[,，、،]")
# An item of a list without brackets that may be two items, or only a part of one.
_UNCLEAR_ITEM = re.compile(r"""^["'“„«‘\[{]|["”»\]}]$|;|(^| )(and|&) """)


class NewerFormat(Refusal):
    """A later version of the game wrote this file."""


class Node(NamedTuple):
    """A piece of text, a list or a group of keys, and where it was written."""

    content: Content
    source: str  # a file, or a command-line option
    line: int = 0  # from 1; 0 if there is none
    key: str = ""  # dotted, from the top of the document, such as kiosk.seats
    tag: str | None = None  # a custom tag such as !env, which is always refused
    is_quoted: bool = False  # text in quotes, or a block after | or >
    # YAML probably changed this unquoted text: it joined two lines, or dropped a leading &word.
    changed_by_yaml: bool = False
    # Text that runs over several lines, as it stands in the file from `line` on. YAML may join it.
    lines: tuple[str, ...] = ()
    # What YAML took for a comment, if it could be more of this text: the #12 of `Stand #12`.
    hashtag: str = ""

    @property
    def place(self) -> str:
        """The file and line, such as `settings.yaml, line 3`."""
        return f"{self.source}, line {self.line}" if self.line else self.source

    def message(self, problem: str) -> str:
        """Return `problem` with the file, line and key before it."""
        return ": ".join(part for part in (self.place, self.key, problem) if part)

    def refusal(self, problem: str) -> Refusal:
        """Return an error about this node, for the caller to raise."""
        return Refusal(self.message(problem))

    def wrong_value(self, fix: str) -> Refusal:
        """Return the error for a wrong value, such as `'13' will not do; ` followed by `fix`."""
        if self.tag:
            found = f"the tag {printable(self.tag)}"
        elif isinstance(self.content, str):
            found = f"'{printable(self.content)}'"
        elif self.content is None:
            return self.refusal(f"the value is missing; {fix}")
        else:
            found = "a list" if isinstance(self.content, list) else "a group of keys"
        return self.refusal(f"{found} will not do; {fix}")

    def text(self, fix: str = "write text, in quotes if it holds punctuation") -> str:
        """Return the text as it was written. Anything but text is refused, with `fix`."""
        if self.tag or not isinstance(self.content, str):
            raise self.wrong_value(fix)
        if UNDECODED in self.content:
            raise self.refusal(f"{NOT_UTF8}; {RESAVE}")
        return self.content

    def name(self) -> str:
        name = self.text("write a name, in quotes if it holds punctuation")
        if len(name) > MAX_NAME:
            raise self.wrong_value(f"write a name of up to {MAX_NAME:,} characters")
        return name

    def is_word(self, *words: str) -> bool:
        """Whether the value is one of these lower-case words, in any case. Never raises."""
        if self.tag or not isinstance(self.content, str):
            return False
        return self.content.strip().casefold() in words

    def flag(self) -> bool:
        """Read true or false, which may also be written yes, no, on or off."""
        fix = "write true or false"
        flag = _FLAGS.get(self.text(fix).strip().casefold())
        if flag is None:
            raise self.wrong_value(fix)
        return flag

    def whole(self, low: int, high: int, fix: str = "") -> int:
        """Read a whole number from `low` to `high`. `fix` replaces the usual advice."""
        fix = fix or f"write a whole number from {low} to {high}"
        digits = _WHOLE.fullmatch(self.text(fix).strip())
        if not digits or not low <= int(digits[1]) <= high:
            raise self.wrong_value(fix)
        return int(digits[1])

    def number(self, low: float, high: float) -> float:
        """Read a number from `low` to `high`, which may have decimals."""
        fix = f"write a number from {low:g} to {high:g}, such as 1.5"
        text = self.text(fix).strip()
        if not _DECIMAL.fullmatch(text) or not low <= float(text) <= high:
            raise self.wrong_value(fix)
        return float(text)

    def choice(self, words: Iterable[KnownWord]) -> KnownWord:
        """Return the one of `words` that was written, whatever its case, spaces and hyphens."""
        known = {normalise(word): word for word in words}
        text = self.text(f"write {either(known.values())}")
        if normalise(text) not in known:
            raise self.wrong_value(suggestion(text, known.values()))
        return known[normalise(text)]

    def items(self, example: str) -> list[Node]:
        """Return a list's items, or none if nothing was written. A refusal shows `example`.

        Plain words need no brackets: `Ada, Bo` is a list of two.
        """
        fix = f"write a list, such as {example}"
        if self.tag or isinstance(self.content, tuple):
            raise self.wrong_value(fix)
        if isinstance(self.content, str):
            return [self] if self.is_quoted else self._items_between_commas(fix)
        return [item._replace(key=self.key, lines=()) for item in self.content or ()]

    def _items_between_commas(self, fix: str) -> list[Node]:
        if self.is_word("none", "no", "off", "null", "~"):
            raise self.wrong_value(f"{fix}, or [] for none")
        if self.hashtag[1:].isdigit():  # as in `Ada, Player #2, Cy`
            problem = f"YAML takes {self.hashtag} for the start of a comment"
            raise self.refusal(f"{problem}; {fix}, with quotes round an item that holds a #")
        texts = [text.strip() for text in _COMMA.split(self.text())]
        if not texts[-1]:  # a comma at the end
            texts.pop()
        # YAML joins lines with a space, which would make one item of two.
        lacks_comma = any(not _COMMA.match(line.rstrip()[-1:]) for line in self.lines[:-1])
        if lacks_comma or not all(texts) or any(map(_UNCLEAR_ITEM.search, texts)):
            raise self.wrong_value(f"{fix}, with one comma between items")
        if len(texts) > MAX_VALUES:
            raise self.refusal(f"the list is over the limit of {MAX_VALUES:,} values; shorten it")
        was_changed = self.changed_by_yaml and not self.lines  # it lost a leading &word
        return [self._replace(content=text, changed_by_yaml=was_changed) for text in texts]

    def pairs(
        self, example: str = "key: value", identity: Callable[[str], str] = normalise
    ) -> Iterator[tuple[str, Node]]:
        """Yield each key of a group as it was written, with its value.

        A key that comes twice is refused; two keys are the same if `identity` makes them equal.
        """
        if isinstance(self.content, str):
            slip = self.colon_slip(self.content, bare=not self.key)
            if slip:
                raise slip
        if self.tag or not isinstance(self.content, tuple | None):
            raise self.wrong_value(f"write keys with their values, such as '{example}'")
        nodes = self.content or ()
        lines: dict[str, int] = {}
        for key, value in zip(nodes[::2], nodes[1::2], strict=True):
            name = key._replace(key=self.key).text("write a word before the colon")
            dotted = f"{self.key}.{printable(name)}" if self.key else printable(name)
            line = key.line
            if isinstance(value.content, str):  # text may start on the line below its key
                line = max(key.line, value.line)
            child = value._replace(line=line, key=dotted)
            if name == "<<":
                raise child.refusal("merging is not supported; write the keys out")
            if identity(name) in lines:
                problem = f"this key is already on line {lines[identity(name)]}"
                fix = "remove one of the two"
                if normalise(dotted) == "format":
                    fix += ", or put --- between games"
                elif not self.key and "moves" in lines:
                    fix += ", or indent it if it is one of the moves"
                raise child._replace(line=key.line).refusal(f"{problem}; {fix}")
            lines[identity(name)] = key.line
            yield name, child

    def fields(self, known: Iterable[str], required: Iterable[str] = ()) -> dict[str, Node]:
        """Return a group's values by their `known` keys. Refuses unknown and missing keys."""
        names = {normalise(name): name for name in known}
        found = {}
        for name, value in self.pairs(f"{next(iter(names.values()))}: ..."):
            if normalise(name) not in names:
                slip = value._replace(key=self.key).colon_slip(name)
                raise slip or value.refusal(f"unknown key; {suggestion(name, names.values())}")
            found[names[normalise(name)]] = value
        for name in required:
            if name not in found:
                raise self.refusal(f"the key {name} is missing; add it")
        return found

    def colon_slip(self, text: str, bare: bool = False) -> Refusal | None:
        """Return an error if `text` is a key with a mistyped colon, which YAML takes for text.

        That means `players:5` and, with `bare`, also `players = 5`, which has no colon at all.
        """
        start, problem = _NO_SPACE.match(text), "a space is missing after the colon"
        if bare and not start:
            start, problem = _NO_COLON.match(text), "the colon is missing"
        if not start:
            return None
        name = start[1].strip()
        where = self._replace(key=f"{self.key}.{name}" if self.key else name)
        return where.refusal(f"{problem}; write '{name}: ' and then the value")

    def check_format(self, newest: int = FORMAT) -> None:
        """Raise `NewerFormat` for a later version's file. Call it before reading any key."""
        for name, value in self.pairs():
            if normalise(name) == "format":
                number = value.whole(1, _MAX_FORMAT, f"write {FORMAT}")
                if number > newest:
                    problem = f"format {number} is newer than this game"
                    problem += f", which reads format {newest}"
                    raise NewerFormat(value.message(f"{problem}; update the game"))
                return
