"""The catalogues of text that players see: English in YAML, and translations in .po files.

Any number of catalogues can be in use at once, from any thread.

>>> catalogue_for("en").say("results.rounds", n=1)
'1 round'
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ..disk.places import ASSETS
from ..reading.node import Node
from ..reading.reader import read_document
from .direction import isolated
from .languages import ENGLISH, LANGUAGES, Language, is_po_file

FOLDER = ASSETS / "text"  # holds CODE.po for each translation
ENGLISH_FOLDER = FOLDER / ENGLISH
SINGULAR = "_one"  # ends the key of the English line that is used when {n} is 1
_GROUP = re.compile(r"^(\w+):", re.MULTILINE)
# The keys of the names that the game gives to people, bots and the Tour's rivals.
GIVEN_NAME = r"(emblem|team_name)\.n[0-9]+|(bot|rival)\.\w+\.name"


@dataclass(frozen=True, eq=False)
class Catalogue:
    """The words of one language. Whatever it lacks is said in English."""

    code: str = ENGLISH
    language: Language = LANGUAGES[ENGLISH]
    # The usable translations by key: one line, or one for each plural form.
    translations: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    plural_form: Callable[[int], int] = lambda n: 0  # which form a number takes, from 0
    problems: tuple[str, ...] = ()  # for each message that was left out, its line and its fault

    def say(self, key: str, /, **values: object) -> str:
        """Return a line with its values filled in. Braces in a name stay braces."""
        line = self.line(key, values.get("n"))
        if "{" not in line:
            return line
        right_to_left = self.language.right_to_left and key in self.translations
        for name, value in values.items():
            if name in line and isinstance(value, str):
                values[name] = isolated(value, right_to_left)
        return line.format_map(values)

    def line(self, key: str, n: object = None) -> str:
        """Return a line in the form that the number `n` takes, with its placeholders unfilled."""
        forms = self.translations.get(key)
        if forms is None:
            lines = _english_file(_english_index()[key.partition(".")[0]])
            return lines.get(key + SINGULAR, lines[key]) if n == 1 else lines[key]
        if len(forms) > 1 and isinstance(n, int):
            return forms[self.plural_form(abs(n))]
        return forms[-1]


@cache
def english() -> dict[str, str]:
    """Return every English line, by its dotted key."""
    files = dict.fromkeys(_english_index().values())
    return {key: line for file in files for key, line in _english_file(file).items()}


@cache
def _english_index() -> dict[str, Path]:
    """Which file holds each group of lines. Searching for that is far quicker than reading them."""
    files = sorted(ENGLISH_FOLDER.glob("*.yaml"))
    return {group: file for file in files for group in _GROUP.findall(file.read_text("utf-8"))}


@cache
def _english_file(path: Path) -> dict[str, str]:
    return read_catalogue(path)


def shipped() -> list[str]:
    """Return the codes of English and of every language whose .po file is installed."""
    return [code for code in LANGUAGES if code == ENGLISH or po_file(code).is_file()]


def po_file(code: str) -> Path:
    return FOLDER / f"{code}.po"


def catalogue_for(choice: str) -> Catalogue:
    """Return the catalogue for a language's code or a .po file's path.

    A language that is not installed gives English. An unusable file raises a `Refusal`.
    """
    if is_po_file(choice):
        return _read(Path(choice))
    return IN_ENGLISH if choice == ENGLISH else _installed(po_file(choice))


@cache
def _installed(path: Path) -> Catalogue:
    return _read(path) if path.is_file() else IN_ENGLISH


def _read(path: Path) -> Catalogue:
    from .po import read_translation  # late, so that English does without polib

    return read_translation(path, english())


IN_ENGLISH = Catalogue()


def read_catalogue(path: Path) -> dict[str, str]:
    """Nested text by dotted key, exactly as it was written."""
    catalogue: dict[str, str] = {}
    for key, node in leaves(read_document(path)):
        if key in catalogue:
            raise node.refusal("this key is already in the file; remove one of the two")
        catalogue[key] = node.text()
    return catalogue


def leaves(group: Node, prefix: str = "") -> Iterator[tuple[str, Node]]:
    """Yield every value that is not itself a group, with its dotted key."""
    for name, node in group.pairs(identity=str):
        if isinstance(node.content, tuple):
            yield from leaves(node, f"{prefix}{name}.")
        else:
            yield prefix + name, node
