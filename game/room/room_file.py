"""`room.json` keeps who is in the room, so that a restart loses nobody."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..bots import BOTS
from ..play import Seat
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
    borrowed: str | None
    is_playing: bool
    is_resting: bool


class _Kept(NamedTuple):
    players: tuple[_Entry, ...] = ()
    match: str = ""
    table: tuple[int, ...] = ()  # the settings `players` and `bots` at the time; empty in no file


class RoomFile:
    """Fills the room from the file, and then writes every change. It never waits for the disk."""

    def __init__(
        self, room: Room, folder: DataFolder, table: tuple[int, int], earlier: Sequence[Seat]
    ) -> None:
        """`table` is the settings `players` and `bots`. `earlier` serves without a file."""
        self._room, self._table, self._earlier = room, table, earlier
        self._file = KeptFile(folder, folder.places.data / "room.json", _read, _to_json, _Kept())
        self._file.read_at_launch()
        self._written: _Kept | None = None  # None until the file has been read
        self.update()

    def update(self) -> None:
        """Have the room written if it has changed. Nothing is written before it has been read."""
        if self._written is None and self._file.loaded:
            self._let_in(self._file.value)
        if self._written is not None and (now := self._kept()) != self._written:
            self._written = now
            self._file.change(lambda _: now)

    def _let_in(self, kept: _Kept) -> None:
        room, was_empty = self._room, not self._room.players
        players = [Player(*entry) for entry in kept.players]
        if not kept.table:
            players = [
                Player(seat.name, seat.look, seat.bot, seat.device) for seat in self._earlier
            ]
        elif kept.table != self._table:  # the settings have asked for another table since
            players = [player for player in players if player.has_phone]
        for player in players:
            if was_empty or self._is_missing(player):
                # If the disk was slow, a new line has formed. A pad joins it with its next press.
                player.is_resting |= not (was_empty or player.has_phone)
                player.name = unique(player.name, [each.seat() for each in room.players])
                room.players.append(player)
        if was_empty and kept.table == self._table:
            room.match_id = kept.match
        self._written = self._kept() if was_empty else kept

    def _is_missing(self, player: Player) -> bool:
        """Whether this is a person who has not come in again while the file could not be read."""
        if player.has_phone:
            return player.own_device not in self._room.phones
        return player.own_device is not None and not self._room.named(player.name)

    def _kept(self) -> _Kept:
        players = (player for player in self._room.players if not player.is_placeholder)
        entries = (_Entry(*(getattr(each, field) for field in _Entry._fields)) for each in players)
        return _Kept(tuple(entries), self._room.match_id, self._table)


def _read(path: Path) -> _Kept:
    content = read_json(path, FORMAT)
    players = tuple(_entry(checked(each, dict)) for each in checked(content.get("players"), list))
    table = tuple(count(each) for each in checked(content.get("table"), list))
    return _Kept(players, checked(content.get("match"), str), table)


def _entry(fields: dict[str, object]) -> _Entry:
    def text(key: str) -> str | None:
        return None if fields.get(key) is None else checked(fields[key], str)

    if (bot := text("bot")) and bot not in BOTS:
        raise Refusal(f"there is no bot called {bot}")
    name, look = checked(fields.get("name"), str), count(fields.get("look")) % LOOKS
    flags = (checked(fields.get(key), bool) for key in ("is_playing", "is_resting"))
    return _Entry(name, look, bot, text("own_device"), text("borrowed"), *flags)


def _to_json(kept: _Kept) -> str:
    return to_json(FORMAT, kept._asdict() | {"players": [each._asdict() for each in kept.players]})
