"""`saves/`: one record for each unfinished match.

A round's last move takes four steps: leave a reminder in `work/`, write the save, copy it to `games/`, and remove
the save if the match is over. Whoever finds a reminder does the last two, which are safe to repeat.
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
from .games import file_game
from .keeper import Keeper
from .records import to_yaml

REMINDER = ".to-file"


class Seen(NamedTuple):
    """A save as this copy of the game last read or wrote it."""

    path: Path
    content: bytes
    record: Record
    state: State | None = None


class Saves:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._folder = keeper.places.saves
        self._seen: dict[str, Seen] = {}

    def newest_first(self) -> Iterator[Record]:
        """Reads no further than the caller does."""
        played = []
        for name in names_in(self._folder, ".yaml"):
            with suppress(OSError):
                played.append((os.stat(f"{self._folder}/{name}").st_mtime_ns, name))  # noqa: PTH116 (twice as fast)
        for _, name in sorted(played, reverse=True):
            path = self._folder / name
            content = _content(path)
            if record := self._keeper.read_record(path):
                if record.match is None:  # typed by hand
                    record = Match(record).record
                self._seen[notes_of(record).id] = Seen(path, content, record)
                yield record

    def write(self, record: Record, played_ns: int) -> None:
        """Only while `writing`."""
        path, state = self._place_for(record), self._state_of(record)
        if state.phase is Phase.OVER:
            self._reminder(path).touch()
        text = to_yaml(record)
        self._keeper.write(path, text)
        self._seen[notes_of(record).id] = Seen(
            path, text.encode(errors="backslashreplace"), record, state
        )
        with suppress(
            OSError
        ):  # the disk's own stamp is coarse, and late if the write had to be tried again
            os.utime(path, ns=(played_ns, played_ns))

    def to_file(self) -> list[Path]:
        """The saves that may hold a finished round which is not in `games/` yet."""
        return [
            self._folder / name.removesuffix(REMINDER)
            for name in names_in(self._keeper.work, REMINDER)
        ]

    def file(self, path: Path) -> None:
        """Only while `writing`."""
        record = self._keeper.read_record(path)
        if record and (finished := Match(record)).state.phase is Phase.OVER:
            file_game(self._keeper, record)
            if finished.over:
                path.unlink()
                self._seen = {
                    match: seen for match, seen in self._seen.items() if seen.path != path
                }
        self._reminder(path).unlink(missing_ok=True)

    def _place_for(self, record: Record) -> Path:
        """The match's own file, unless that would lose a move: another copy of the game may be playing it too."""
        if seen := self._seen.get(notes_of(record).id):
            if self._reminder(seen.path).exists():
                self.file(seen.path)
            if _continues(record, seen.record) and _content(seen.path) == seen.content:
                return seen.path
        stem = re.sub("[^0-9A-Za-z]", "-", notes_of(record).id)[:64] or "match"
        paths = (
            self._folder / (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml")
            for number in count(1)
        )
        return next(path for path in paths if not os.path.lexists(path))

    def _state_of(self, record: Record) -> State:
        """Replaying the whole round for each move would keep the interpreter from the screen for milliseconds."""
        seen = self._seen.get(notes_of(record).id)
        if not (
            seen
            and seen.state
            and seen.record.match == record.match
            and _continues(record, seen.record)
        ):
            return record.state()
        state = seen.state
        for move in record.moves[len(seen.record.moves) :]:
            state, _ = apply(state, move)
        return state

    def _reminder(self, path: Path) -> Path:
        return self._keeper.work / f"{path.name}{REMINDER}"


def notes_of(record: Record) -> MatchNotes:
    if record.match is None:
        raise ValueError("only the record of a Match can be saved")
    return record.match


def match_is_over(record: Record) -> bool:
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
