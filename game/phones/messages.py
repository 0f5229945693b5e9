"""What a phone may say, and what it is shown. On the wire, each is one JSON object."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from ..play.seats import LOOKS
from ..rules import Rules
from ..text.characters import tidy_name
from ..text.message import Message, Sentences
from .help import PhoneCard, topics

Files = Mapping[str, Callable[[], bytes]]  # by path, a function that returns the file's content


class Malformed(ValueError):
    """The page would never send this, so whoever did is dropped."""


class Hello(NamedTuple):
    """The first message on a connection."""

    key: str  # the QR code's secret or the short code; empty if the phone has neither
    token: str  # what the phone was given on an earlier visit; empty on its first


class Join(NamedTuple):
    name: str  # empty to be named after the character
    look: int  # the character that is wanted


class Press(NamedTuple):
    key: str  # the key of one of the `PhoneButton`s that the phone was shown


def read_message(data: str | bytes) -> Hello | Join | Press:
    """Return what a phone has said, or raise `Malformed`.

    >>> read_message('{"do": "join", "name": " Ada  L ", "look": 3}')
    Join(name='Ada L', look=3)
    """
    try:
        content = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError) as error:
        raise Malformed("not JSON") from error
    match content:
        case {"do": "hello", "key": str(key), "token": str(token)}:
            return Hello(key, token)
        case {"do": "join", "name": str(name), "look": int(look)} if 0 <= look < LOOKS:
            return Join(tidy_name(name), int(look))
        case {"do": "press", "key": str(key)}:
            return Press(key)
    raise Malformed("not a message of the page")


@dataclass(frozen=True, slots=True)
class PhoneButton:
    """Something that a phone may press now. A press of anything else is ignored."""

    # Names the button and the moment that it is for, so that a late tap matches nothing.
    key: str
    label: Message | str  # text that is already in words is a `str`
    press: Callable[[], object] = field(compare=False)
    detail: Message | Sentences | None = None  # a second line: what the button would do
    tone: str = ""  # a class in page.css, which gives it a colour
    chosen: bool | None = None  # for one of several answers: whether it is the one in force


@dataclass(frozen=True, slots=True)
class PhoneSuit:
    """What a suit does when it ends a turn."""

    symbol: str
    influence: Message
    armed: Message | None  # the word for it, while the suit is armed


@dataclass(frozen=True, slots=True)
class PhoneStanding:
    """One line of the results."""

    place: int
    name: Message
    look: int
    figures: tuple[Message, ...]  # its rounds and cards
    is_own: bool
    members: tuple[Message, ...] = ()  # of a team


@dataclass(slots=True)
class View:
    """All that one phone shows. It is made afresh in every frame."""

    title: Message
    note: Message | str | None = None  # a line under the title
    # The characters that can be picked. There are some only while the phone may ask for a seat.
    free_looks: tuple[int, ...] = ()
    name: str = ""  # of the phone's own seat
    look: int | None = None  # its character, or None without a seat
    mood: str = "calm"  # one of MOODS
    facts: tuple[Message, ...] = ()  # its pile, place and so on
    countdown: int | None = None  # seconds, shown large beside the title
    news: Sentences = ()  # what last happened to this seat, and why
    hint: Sentences = ()
    row: tuple[PhoneCard, ...] = ()
    suits: tuple[PhoneSuit, ...] = ()  # all four at the table, and none elsewhere
    standings: tuple[PhoneStanding, ...] = ()  # best first
    rules: Rules | None = None  # of the seat's game, for the help
    moves: tuple[PhoneButton, ...] = ()  # the legal moves, while it is this seat's turn
    question: Message | Sentences | None = None  # what `guesses` answer, or how a vote stands
    guesses: tuple[PhoneButton, ...] = ()
    actions: tuple[PhoneButton, ...] = ()  # Ready, Rematch and the like
    cheers: tuple[PhoneButton, ...] = ()
    tools: tuple[PhoneButton, ...] = ()  # Hint, Pause and the like, beside the page's own Help
    # Takes the form, while there are `free_looks`. Returns why it was refused, if it was.
    join: Callable[[Join], Message | None] | None = field(default=None, compare=False)
    noticed: Callable[[], None] | None = field(default=None, compare=False)  # called at any tap

    def button(self, key: str) -> PhoneButton | None:
        buttons = (*self.moves, *self.guesses, *self.actions, *self.cheers, *self.tools)
        return next((button for button in buttons if button.key == key), None)


MOODS = ("calm", "keen", "cheering", "ghost")  # the pictures that the page has of each character


_NOT_SENT = ("press", "join", "noticed", "rules")
_LISTS = ("facts", "figures", "members", "lines")  # any other run of messages is sent as one text
_ICON = re.compile("[\ue000-\uf8ff] ?")  # only the game's own font could draw one
_USUAL_RULES = Rules()


def write_view(view: View, in_words: Callable[[Message], str], rules: Rules = _USUAL_RULES) -> str:
    """Return a view as the page takes it, with every message put into words.

    Its help follows `rules`, unless the view has those of a game.
    """
    page = _plain(view, in_words) | {"help": _help(view.rules or rules, in_words)}
    return json.dumps({"view": page})


@lru_cache(maxsize=32)
def _help(rules: Rules, in_words: Callable[[Message], str]) -> Any:
    return _plain(topics(rules), in_words)


@lru_cache(maxsize=512)  # after a move, every phone is sent much the same
def _text(message: Message, in_words: Callable[[Message], str]) -> str:
    return _ICON.sub("", in_words(message)).strip()


def _plain(value: Any, in_words: Callable[[Message], str], name: str = "") -> Any:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Message):
        return _text(value, in_words)
    if isinstance(value, tuple):
        items = [_plain(item, in_words) for item in value]
        is_text = value and isinstance(value[0], Message) and name not in _LISTS
        between = "\n" if name == "detail" else " "
        return between.join(items) if is_text else items
    names = [name for name in value.__dataclass_fields__ if name not in _NOT_SENT]
    return {name: _plain(getattr(value, name), in_words, name) for name in names}
