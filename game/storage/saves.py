"""`saves/`: one record for each unfinished match.

A round's last move takes four steps: leave a marker file in `work/`, write the save, copy it to
`games/`, and remove the save if the match is over. Whoever finds a marker repeats the last two.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ..disk.files import names_in
from ..play import Match, Record
from ..play.record import MatchNotes
from ..rules import Phase, State, apply
from .folder import DataFolder
from .games import file_game
from .records import to_yaml

MARKER = ".to-file"


class KnownSave(NamedTuple):
    """A save as this copy of the game last read or wrote it."""

    path: Path
    content: bytes
    record: Record
    state: State | None = None


class Saves:
    """Reads and writes the saves, and moves finished rounds to `games/`."""

    def __init__(self, folder: DataFolder) -> None:
        self._data = folder
        self._folder = folder.places.saves
        self._known: dict[str, KnownSave] = {}

    def newest_first(self) -> Iterator[Record]:
        """Reads no further than the caller does."""
        played = []
        for name in names_in(self._folder, ".yaml"):
            with suppress(OSError):
                played.append((os.stat(f"{self._folder}/{name}").st_mtime_ns, name))  # noqa: PTH116 (twice as fast)
        for _, name in sorted(played, reverse=True):
            path = self._folder / name
            content = _content(path)
            if record := self._data.read_record(path):
                if record.match is None:  # typed by hand
                    record = Match(record).record
                self._known[notes_of(record).id] = KnownSave(path, content, record)
                yield record

    def write(self, record: Record, played_ns: int) -> None:
        """Only while `writing`."""
        path, state = self._place_for(record), self._state_of(record)
        if state.phase is Phase.OVER:
            self._marker(path).touch()
        text = to_yaml(record)
        self._data.write(path, text)
        self._known[notes_of(record).id] = KnownSave(
            path, text.encode(errors="backslashreplace"), record, state
        )
        with suppress(
            OSError
        ):  # the disk's own stamp is coarse, and late if the write had to be tried again
            os.utime(path, ns=(played_ns, played_ns))

    def to_file(self) -> list[Path]:
        """The saves that may hold a finished round which is not in `games/` yet."""
        return [
            self._folder / name.removesuffix(MARKER) for name in names_in(self._data.work, MARKER)
        ]

    def file(self, path: Path) -> None:
        """Only while `writing`."""
        record = self._data.read_record(path)
        if record and (finished := Match(record)).state.phase is Phase.OVER:
            file_game(self._data, record)
            if finished.over:
                path.unlink()
                self._known = {
                    match: known for match, known in self._known.items() if known.path != path
                }
        self._marker(path).unlink(missing_ok=True)

    def _place_for(self, record: Record) -> Path:
        """Return the match's own file, or a new one if another copy of the game has changed it."""
        if known := self._known.get(notes_of(record).id):
            if self._marker(known.path).exists():
                self.file(known.path)
            if _continues(record, known.record) and _content(known.path) == known.content:
                return known.path
        stem = re.sub("[^0-9A-Za-z]", "-", notes_of(record).id)[:64] or "match"
        paths = (
            self._folder / (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml")
            for number in count(1)
        )
        return next(path for path in paths if not os.path.lexists(path))

    def _state_of(self, record: Record) -> State:
        """Return the record's position, replaying only the moves since the last write."""
        known = self._known.get(notes_of(record).id)
        if not (
            known
            and known.state
            and known.record.match == record.match
            and _continues(record, known.record)
        ):
            return record.state()
        state = known.state
        for move in record.moves[len(known.record.moves) :]:
            state, _ = apply(state, move)
        return state

    def _marker(self, path: Path) -> Path:
        return self._data.work / f"{path.name}{MARKER}"


def notes_of(record: Record) -> MatchNotes:
    """Return the notes of the record's match."""
    if record.match is None:
        raise ValueError("only the record of a Match can be saved")
    return record.match


def match_is_over(record: Record) -> bool:
    """Whether the record ends the last round of its match."""
    return Match(record).over


def _continues(record: Record, earlier: Record) -> bool:
    if notes_of(record).round != notes_of(earlier).round:
        return notes_of(record).round > notes_of(earlier).round
    return record.moves[: len(earlier.moves)] == earlier.moves


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
