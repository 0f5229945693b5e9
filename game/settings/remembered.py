"""`remembered.yaml` keeps the choices made on screen, and the tips already shown."""

from pathlib import Path
from typing import Any, NamedTuple

from ..play import Seat
from ..reading.node import FORMAT, Node
from ..reading.reader import read_document
from ..reading.writer import block, inline
from ..storage.folder import DataFolder
from ..storage.kept_file import KeptFile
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


class Memory(NamedTuple):
    choices: dict[str, Choice]  # by dotted key
    lineup: tuple[Seat, ...] = ()  # the last match's seats, from before there was a room.json
    seen: frozenset[str] = frozenset()  # the once-only tips and offers that have been shown


def memory_file(folder: DataFolder) -> KeptFile[Memory]:
    """Return remembered.yaml, not yet read."""
    return KeptFile(folder, folder.places.remembered, _read, _to_yaml, empty=Memory({}))


def _read(path: Path) -> Memory:
    document = read_document(path)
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
