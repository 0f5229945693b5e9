"""A YAML value that knows where it stands, and becomes what its reader expects instead of what YAML would guess."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from ..refusal import Refusal
from .wording import either, fold, printable, suggestion

Word = TypeVar("Word", bound=str)
FORMAT = 1

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,30})(\.00?)?")
_DECIMAL = re.compile(r"\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)")
_GLUED = re.compile(r"([^\W\d][\w -]{0,60}):(?![ \t]|$)")
_NO_COLON = re.compile(r"([^\W\d][\w-]{0,60})[^:]*$")


class NewerFormat(Refusal):
    """A later version of the game wrote this file."""


class Node(NamedTuple):
    # Text; None where nothing was written; a list of items; or a tuple of keys and values in turn.
    content: str | list[Node] | tuple[Node, ...] | None
    source: str  # a file, or a command-line option
    line: int = 0
    key: str = ""  # dotted, from the top of the document
    tag: str | None = None  # only one that is not YAML's own
    mangled: bool = False  # unquoted text that ran over a line end, or lost a leading &word to YAML

    @property
    def place(self) -> str:
        return self.source + (f", line {self.line}" if self.line else "")

    def message(self, problem: str) -> str:
        return ": ".join(part for part in (self.place, self.key, problem) if part)

    def refusal(self, problem: str) -> Refusal:
        return Refusal(self.message(problem))

    def unfit(self, fix: str) -> Refusal:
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
        if self.tag or not isinstance(self.content, str):
            raise self.unfit(fix)
        return self.content

    def says(self, word: str) -> bool:
        return (
            isinstance(self.content, str)
            and not self.tag
            and self.content.strip().casefold() == word
        )

    def flag(self) -> bool:
        fix = "write true or false"
        flag = _FLAGS.get(self.text(fix).strip().casefold())
        if flag is None:
            raise self.unfit(fix)
        return flag

    def whole(self, low: int, high: int, fix: str = "") -> int:
        fix = fix or f"write a whole number from {low} to {high}"
        digits = _WHOLE.fullmatch(self.text(fix).strip())
        if not digits or not low <= int(digits[1]) <= high:
            raise self.unfit(fix)
        return int(digits[1])

    def number(self, low: float, high: float) -> float:
        fix = f"write a number from {low:g} to {high:g}, such as 1.5"
        text = self.text(fix).strip()
        if not _DECIMAL.fullmatch(text) or not low <= float(text) <= high:
            raise self.unfit(fix)
        return float(text)

    def choice(self, words: Iterable[Word]) -> Word:
        known = {fold(word): word for word in words}
        text = self.text(f"write {either(known.values())}")
        if fold(text) not in known:
            raise self.unfit(suggestion(text, known.values()))
        return known[fold(text)]

    def items(self, example: str) -> list[Node]:
        if self.tag or not isinstance(self.content, list | None):
            raise self.unfit(f"write a list, such as {example}")
        return [
            Node(item.content, self.source, item.line, self.key, item.tag, item.mangled)
            for item in self.content or ()
        ]

    def pairs(
        self, example: str = "key: value", identity: Callable[[str], str] = fold
    ) -> Iterator[tuple[str, Node]]:
        """Each key as it was written, with its value. Two keys of one identity are refused."""
        if isinstance(self.content, str) and (
            slip := self.colon_slip(self.content, bare=not self.key)
        ):
            raise slip
        if self.tag or not isinstance(self.content, tuple | None):
            raise self.unfit(f"write keys with their values, such as '{example}'")
        nodes = self.content or ()
        lines: dict[str, int] = {}
        for key, value in zip(nodes[::2], nodes[1::2], strict=True):
            name = key._replace(key=self.key).text("write a word before the colon")
            dotted = f"{self.key}.{printable(name)}" if self.key else printable(name)
            line = (
                value.line if isinstance(value.content, str) and value.line > key.line else key.line
            )
            child = Node(value.content, self.source, line, dotted, value.tag)
            if name == "<<":
                raise child.refusal("merging is not supported; write the keys out")
            if identity(name) in lines:
                fix = "remove one of the two" + (
                    ", or put --- between games" if fold(dotted) == "format" else ""
                )
                raise child._replace(line=key.line).refusal(
                    f"this key is already on line {lines[identity(name)]}; {fix}"
                )
            lines[identity(name)] = key.line
            yield name, child

    def fields(self, known: Iterable[str], required: Iterable[str] = ()) -> dict[str, Node]:
        """The values by our spelling of their keys. Any other key is refused."""
        names = {fold(name): name for name in known}
        found = {}
        for name, value in self.pairs(f"{next(iter(names.values()))}: ..."):
            if fold(name) not in names:
                slip = value._replace(key=self.key).colon_slip(name)
                raise slip or value.refusal(f"unknown key; {suggestion(name, names.values())}")
            found[names[fold(name)]] = value
        for name in required:
            if name not in found:
                raise self.refusal(f"the key {name} is missing; add it")
        return found

    def colon_slip(self, text: str, bare: bool = False) -> Refusal | None:
        """The refusal for `players:5` or, with `bare`, for `players = 5`. YAML takes either for plain text."""
        glued = _GLUED.match(text)
        start = glued or (bare and _NO_COLON.match(text))
        if not start:
            return None
        name = start[1].strip()
        problem = "a space is missing after the colon" if glued else "the colon is missing"
        where = self._replace(key=f"{self.key}.{name}" if self.key else name)
        return where.refusal(f"{problem}; write '{name}: ' and then the value")

    def check_format(self) -> None:
        """Do this first: a newer file may hold keys that this version has never heard of."""
        for name, value in self.pairs():
            if fold(name) == "format":
                number = value.whole(1, 10**9, f"write {FORMAT}")
                if number > FORMAT:
                    problem = f"format {number} is newer than this game, which reads format {FORMAT}; update the game"
                    raise NewerFormat(value.message(problem))
                return
