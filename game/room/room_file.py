"""`room.json` keeps who is in the room, so that a restart loses nobody."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..bots import BOTS
from ..play import Seat
from ..play.devices import is_phone
from ..play.seats import LOOKS
from ..refusal import Refusal
from ..storage.folder import DataFolder
from ..storage.json_files import checked, count, read_json, to_json
from ..storage.kept_file import KeptFile
from .room import Player, Room
from .seating import unique

FORMAT = 1


class _Entry(NamedTuple):
    """What is kept of a `Player`, in the order of its fields."""

    name: str
    look: int
    bot: str | None
    own_device: str | None
    borrowed: str | None = None
    is_playing: bool = False
    is_resting: bool = False
    wants_hints: bool = False


class _Kept(NamedTuple):
    players: tuple[_Entry, ...] = ()
    match: str = ""
    table: tuple[int, ...] = ()  # the settings `players` and `bots` at the time; empty in no file
    seats: tuple[_Entry, ...] = ()  # of the match, so that no newcomer is given one's name


class RoomFile:
    """Fills the room from the file, and then writes every change. It never waits for the disk."""

    def __init__(
        self, room: Room, folder: DataFolder, table: tuple[int, int], earlier: Sequence[Seat]
    ) -> None:
        """`table` is the settings `players` and `bots`. `earlier` serves without a file."""
        self._room, self._table, self._earlier = room, table, earlier
        self._file = KeptFile(folder, folder.places.data / "room.json", _read, _to_json, _Kept())
        self._file.read_at_launch()
        self._is_read, self._written = False, self._kept()
        self.update()

    def update(self) -> None:
        """Have the room written if it has changed. Until the file is read, it is only added to."""
        if not self._is_read and self._file.loaded:
            self._is_read = True
            self._let_in(self._file.value)
        if (now := self._kept()) != self._written:
            self._written = now
            self._file.change((lambda _: now) if self._is_read else partial(_added_to, now))

    def _let_in(self, kept: _Kept) -> None:
        if not kept.table:
            kept = _Kept(_entries(self._earlier), table=self._table)
        room, is_late = self._room, bool(self._room.players)
        for entry in _missing_from(self._kept(), kept):
            name = unique(entry.name, [player.seat() for player in room.players])
            room.players.append(Player(*entry._replace(name=name)))
        if not is_late:
            if kept.table == self._table:
                room.match_id = kept.match
                room.seats = tuple(Player(*entry).seat() for entry in kept.seats)
            self._written = self._kept()

    def _kept(self) -> _Kept:
        players = (player for player in self._room.players if not player.is_placeholder)
        entries = (_Entry(*(getattr(each, field) for field in _Entry._fields)) for each in players)
        return _Kept(tuple(entries), self._room.match_id, self._table, _entries(self._room.seats))


def _entries(seats: Sequence[Seat]) -> tuple[_Entry, ...]:
    return tuple(_Entry(s.name, s.look, s.bot, s.device) for s in seats)


def _missing_from(now: _Kept, kept: _Kept) -> list[_Entry]:
    """Return those of the file who should be in the room too.

    If the disk was slow, a new line has formed, which a pad joins with its next press.
    """
    names, devices = {each.name for each in now.players}, {each.own_device for each in now.players}
    missing = []
    for entry in kept.players:
        if is_phone(entry.own_device or ""):
            if entry.own_device not in devices:
                missing.append(entry)
        elif kept.table != now.table:  # the settings have asked for another table since
            continue
        elif not now.players:
            missing.append(entry)
        elif entry.own_device and entry.name not in names:
            missing.append(entry._replace(is_resting=True))
    return missing


def _added_to(now: _Kept, kept: _Kept) -> _Kept:
    return now._replace(players=(*now.players, *_missing_from(now, kept)))


def _read(path: Path) -> _Kept:
    content = read_json(path, FORMAT)
    players, seats = (
        tuple(_entry(checked(each, dict)) for each in checked(content.get(key), list))
        for key in ("players", "seats")
    )
    table = tuple(count(each) for each in checked(content.get("table"), list))
    return _Kept(players, checked(content.get("match"), str), table, seats)


def _entry(fields: dict[str, object]) -> _Entry:
    def text(key: str) -> str | None:
        return None if fields.get(key) is None else checked(fields[key], str)

    if (bot := text("bot")) and bot not in BOTS:
        raise Refusal(f"there is no bot called {bot}")
    name, look = checked(fields.get("name"), str), count(fields.get("look")) % LOOKS
    flags = (checked(fields.get(key), bool) for key in ("is_playing", "is_resting", "wants_hints"))
    return _Entry(name, look, bot, text("own_device"), text("borrowed"), *flags)


def _to_json(kept: _Kept) -> str:
    players, seats = ([each._asdict() for each in some] for some in (kept.players, kept.seats))
    return to_json(FORMAT, kept._asdict() | {"players": players, "seats": seats})
