"""`remembered.yaml`: the game's own file of on-screen choices, the last line-up and the tips already shown."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ..disk.files import Notice, locked, set_aside, write_atomically
from ..play import Seat
from ..reading.node import FORMAT, NewerFormat, Node
from ..reading.pages import Missing, Unreadable
from ..reading.reader import read_document
from ..reading.writer import block, inline
from ..refusal import Refusal
from ..storage.match_notes import read_seat, written_seat
from .schema import KINDS, read_value

_HEADER = "# The game writes this file. Put your own settings in settings.yaml; an edit there always takes effect.\n"


class Choice(NamedTuple):
    value: Any
    over: Any  # the file value that it overrode
    own_file: bool  # that value was in the user's settings.yaml, so adding or removing the line is an edit too


@dataclass(slots=True)
class Memory:
    choices: dict[str, Choice] = field(default_factory=dict)
    lineup: tuple[Seat, ...] = ()
    seen: frozenset[str] = frozenset()


Change = Callable[[Memory], None]


class MemoryFile:
    """Never raises: trouble with the file becomes a notice, told once."""

    def __init__(self, path: Path, writable: bool) -> None:
        self.notices: list[Notice] = []
        self._path = path
        self._writable = writable
        self._told: set[Notice] = set()
        self._unsaved: dict[str, Change] = {}

    def load(self) -> Memory:
        try:
            return _read(self._path)
        except Refusal:
            self.save({})  # looks again under the lock, and deals with what it finds
            return Memory()

    def save(self, changes: dict[str, Change]) -> None:
        """Apply changes to what the file holds now, so that another running copy's changes stay.

        Those that the disk refuses are tried again with the next; a later change replaces one of the same name.
        """
        if not self._writable:
            return
        self._unsaved |= changes
        try:
            with locked(self._path):
                memory = self._read_or_set_aside()
                for change in self._unsaved.values():
                    change(memory)
                if self._unsaved:
                    write_atomically(self._path, _to_yaml(memory))
            self._unsaved.clear()
        except NewerFormat:
            self._tell(Notice("newer", self._path))
        except (OSError, Unreadable):
            self._tell(Notice("unwritable", self._path))

    def _read_or_set_aside(self) -> Memory:
        try:
            return _read(self._path)
        except (NewerFormat, Unreadable):
            raise
        except Refusal:
            self._tell(Notice("damaged", set_aside(self._path)))
            return Memory()

    def _tell(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


def _read(path: Path) -> Memory:
    try:
        document = read_document(path)
    except Missing:
        return Memory()
    document.check_format()
    fields = document.fields(("format", "choices", "lineup", "seen"), required=("format",))
    nothing = Node(None, document.source)
    return Memory(
        {
            key: _read_choice(key, node, path)
            for key, node in fields.get("choices", nothing).fields(KINDS).items()
        },
        tuple(map(read_seat, fields.get("lineup", nothing).items("[{name: Ada, look: 0}]"))),
        frozenset(name.text() for name in fields.get("seen", nothing).items("[tutorial]")),
    )


def _read_choice(key: str, node: Node, path: Path) -> Choice:
    fields = node.fields(Choice._fields, required=Choice._fields)
    value, over = (read_value(key, fields[name], path.parent) for name in ("value", "over"))
    return Choice(value, over, fields["own_file"].flag())


def _to_yaml(memory: Memory) -> str:
    text = f"{_HEADER}format: {FORMAT}\nchoices:\n"
    for key, (value, over, own_file) in sorted(memory.choices.items()):
        write = KINDS[key].write
        text += f"  {key}: {inline(Choice(write(value), write(over), own_file)._asdict())}\n"
    return text + block(
        {"lineup": [written_seat(seat) for seat in memory.lineup], "seen": sorted(memory.seen)}
    )
