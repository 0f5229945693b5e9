"""`remembered.yaml` keeps the on-screen choices, the last line-up and the tips already shown."""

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
from .schema import VALUE_TYPES, read_value, write_value

_HEADER = (
    "# The game writes this file. Put your own settings in settings.yaml; "
    "an edit there always takes effect.\n"
)


class Choice(NamedTuple):
    """A value chosen on screen. It holds for as long as `over` and `own_file` stay true."""

    value: Any
    over: Any  # the value that the settings files gave when it was chosen
    own_file: bool  # whether that came from the user's own file, and not from a shipped one


@dataclass(slots=True)
class Memory:
    """What remembered.yaml holds."""

    choices: dict[str, Choice] = field(default_factory=dict)  # by dotted key
    lineup: tuple[Seat, ...] = ()  # who sat where in the last match
    seen: frozenset[str] = frozenset()  # the once-only tips and offers that have been shown


Change = Callable[[Memory], None]  # alters a Memory in place


class MemoryFile:
    """Reads and writes remembered.yaml. Trouble with it is never raised, but added to `notices`."""

    def __init__(self, path: Path, writable: bool) -> None:
        self.notices: list[Notice] = []
        self._path = path
        self._writable = writable
        self._reported: set[Notice] = set()
        self._unsaved: dict[str, Change] = {}

    def load(self) -> Memory:
        """Return what the file holds, or an empty `Memory` if it cannot be used."""
        try:
            return _read(self._path)
        except Refusal:
            self.save({})  # reads again under the lock, and sets a damaged file aside
            return Memory()

    def save(self, changes: dict[str, Change]) -> None:
        """Apply changes to what the file holds now, so that another running copy's changes stay.

        Changes that cannot be written are tried again at the next save. A later change replaces
        an unsaved one of the same name.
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
            self._report_once(Notice("newer", self._path))
        except (OSError, Unreadable):
            self._report_once(Notice("unwritable", self._path))

    def _read_or_set_aside(self) -> Memory:
        try:
            return _read(self._path)
        except (NewerFormat, Unreadable):
            raise
        except Refusal:
            self._report_once(Notice("damaged", set_aside(self._path)))
            return Memory()

    def _report_once(self, notice: Notice) -> None:
        if notice not in self._reported:
            self._reported.add(notice)
            self.notices.append(notice)


def _read(path: Path) -> Memory:
    try:
        document = read_document(path)
    except Missing:
        return Memory()
    document.check_format()
    fields = document.fields(("format", "choices", "lineup", "seen"), required=("format",))
    empty = Node(None, document.source)
    choice_nodes = fields.get("choices", empty).fields(VALUE_TYPES)
    seat_nodes = fields.get("lineup", empty).items("[{name: Ada, look: 0}]")
    seen_nodes = fields.get("seen", empty).items("[tutorial]")
    return Memory(
        choices={key: _read_choice(key, node, path) for key, node in choice_nodes.items()},
        lineup=tuple(read_seat(node) for node in seat_nodes),
        seen=frozenset(node.text() for node in seen_nodes),
    )


def _read_choice(key: str, node: Node, path: Path) -> Choice:
    fields = node.fields(Choice._fields, required=Choice._fields)
    value = read_value(key, fields["value"], path.parent)
    over = read_value(key, fields["over"], path.parent)
    return Choice(value, over, fields["own_file"].flag())


def _to_yaml(memory: Memory) -> str:
    text = f"{_HEADER}format: {FORMAT}\nchoices:\n"
    for key, (value, over, own_file) in sorted(memory.choices.items()):
        written = Choice(write_value(key, value), write_value(key, over), own_file)
        text += f"  {key}: {inline(written._asdict())}\n"
    lineup = [written_seat(seat) for seat in memory.lineup]
    return text + block({"lineup": lineup, "seen": sorted(memory.seen)})
