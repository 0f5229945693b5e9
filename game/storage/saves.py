"""`saves/`: one record for each unfinished match.

A round's last move takes four steps: leave a marker file in `work/`, write the save, copy it to
`games/`, and remove the save if the match is over. Whoever finds a marker repeats the last two.
"""

import os
import re
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ..disk.files import ReadError, names_in, read_if_present
from ..play import Match, Record
from ..play.record import MatchNotes
from ..rules import Phase, State, apply
from ..solo.daily import attempt_of
from .folder import DataFolder
from .games import file_game, read_kept_record
from .records import to_save

MARKER = ".to-file"
TIME_STEP_NS = 2 * 10**9  # memory cards keep a file's time only to the nearest two seconds
LONGEST_STEM = 64
_MATCH_ID = re.compile(r"\bid: ['\"]?([\w-]+)")


class KnownSave(NamedTuple):
    """A save as this copy of the game last read or wrote it."""

    path: Path
    content: bytes
    record: Record
    state: State | None = None  # the record's position, if we wrote it


class Saves:
    """Reads and writes the saves. Its methods are for the folder's thread, and raise `OSError`."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._saves = folder.places.saves
        self._written: dict[str, KnownSave] = {}  # by match id
        self._read: dict[Path, KnownSave] = {}
        self._ids_in_games: dict[str, list[str]] = {}  # by file name

    def newest_first(self) -> list[Path]:
        """Return the saves, the one played last first."""
        times = self._times()
        names = sorted(times, key=lambda name: (times[name], name), reverse=True)
        return [self._saves / name for name in names]

    def read(self, path: Path) -> Record | None:
        """Return a save, ready to be continued in the same file, or None if it cannot be used."""
        content = read_if_present(path)
        if path in self._read and self._read[path].content == content:
            return self._read[path].record
        record = read_kept_record(self._folder, path)
        if record is None or content is None:
            return None
        if record.match is None:  # typed by hand
            record = Match(record).record
        self._read[path] = KnownSave(path, content, record)
        return record

    def is_stale_copy(self, path: Path, record: Record) -> bool:
        """Whether this is an old state of its match, which a sync tool has brought back."""
        match_id = notes_of(record).id
        is_ours = re.fullmatch(rf"{re.escape(match_id)}(-\d+)?", path.stem)
        if is_ours and not record.occasion:
            return False  # two copies of the game may each go on with an ordinary match
        # A player may put part of a finished game here, under another name, to try it again.
        if record.occasion or match_id in path.stem:
            for game in self._finished_rounds(match_id):
                if attempt_of(record) or _is_further(game, record):
                    return True
        names = [name for name in names_in(self._saves, ".yaml") if match_id in name]
        others = (self.read(self._saves / name) for name in names if name != path.name)
        return any(other and _is_further(other, record) for other in others)

    def next_time(self, record: Record) -> int:
        """Return a file time later than any other save's, even if the clock was set back."""
        times = self._times()
        known = self._written.get(notes_of(record).id)
        if known:
            times.pop(known.path.name, None)
        return max(time.time_ns(), max(times.values(), default=0) + TIME_STEP_NS)

    def write(self, record: Record, time_ns: int) -> None:
        """Save a match, with this file time. Call it inside `writing`."""
        path, state = self._place_for(record), self._state_of(record)
        if state.phase is Phase.OVER:
            self._marker(path).touch()
        text = to_save(record)
        self._folder.write(path, text, time_ns)
        content = text.encode(errors="backslashreplace")
        self._written[notes_of(record).id] = KnownSave(path, content, record, state)

    def marked(self) -> list[Path]:
        """Return the saves that may hold a finished round which is not in `games/` yet."""
        names = names_in(self._folder.work, MARKER)
        return [self._saves / name.removesuffix(MARKER) for name in names]

    def file(self, path: Path) -> None:
        """Copy a save's finished round to `games/`, and remove the save if its match is over."""
        with self._folder.writing():
            record = read_kept_record(self._folder, path)
            match = Match(record) if record else None
            if record and match and match.state.phase is Phase.OVER:
                file_game(self._folder, record)
                if match.over:
                    path.unlink()
                    self._read.pop(path, None)
                    self._written = {
                        match_id: known
                        for match_id, known in self._written.items()
                        if known.path != path
                    }
            self._marker(path).unlink(missing_ok=True)

    def discard(self, record: Record) -> None:
        """Remove the saves that hold this record, or less of it. A finished round is filed."""
        with self._folder.writing():
            for path in self.newest_first():
                try:
                    save = self.read(path)
                except ReadError:
                    if notes_of(record).id in path.name:
                        raise
                    continue  # another match's trouble
                if save and is_part_of(record, save):
                    self.file(path)
                    path.unlink(missing_ok=True)

    def _finished_rounds(self, match_id: str) -> Iterator[Record]:
        """Yield a match's rounds from `games/`. Its id and their names both start with a date."""
        games = self._folder.places.games
        for name in names_in(games, ".yaml"):
            if name < match_id[: len("20260314")]:
                continue
            try:
                if name not in self._ids_in_games:  # a search is much quicker than parsing
                    content = read_if_present(games / name) or b""
                    self._ids_in_games[name] = _MATCH_ID.findall(content.decode(errors="replace"))
            except ReadError as error:  # one bad game must not keep a save from being offered
                self._folder.report(error)
            if match_id in self._ids_in_games.get(name, ()):
                game = read_kept_record(self._folder, games / name)
                if game and game.match:
                    yield game

    def _times(self) -> dict[str, int]:
        """Return each save's file time, by name."""
        times = {}
        for name in names_in(self._saves, ".yaml"):
            try:
                times[name] = os.stat(f"{self._saves}/{name}").st_mtime_ns  # noqa: PTH116 (faster)
            except FileNotFoundError:
                continue
            except OSError as error:
                times[name] = 0  # it may be the newest, but must not stop every other save
                self._folder.report(ReadError(self._saves / name, error))
        return times

    def _place_for(self, record: Record) -> Path:
        """Return the match's own file, or a new one if another copy of the game has changed it."""
        for known in self._saves_continued_by(record):
            is_earlier_round = notes_of(known.record).round < notes_of(record).round
            if is_earlier_round and self._marker(known.path).exists():
                self.file(known.path)
            if read_if_present(known.path) == known.content:
                return known.path
        stem = re.sub("[^0-9A-Za-z]", "-", notes_of(record).id)[:LONGEST_STEM] or "match"
        taken = {name.casefold() for name in names_in(self._saves, ".yaml")}
        names = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
        return self._saves / next(name for name in names if name.casefold() not in taken)

    def _saves_continued_by(self, record: Record) -> Iterator[KnownSave]:
        """Yield the saves that can be replaced by this record without losing a move."""
        notes = notes_of(record)
        written = self._written.get(notes.id)
        if written and _continues(record, written.record):
            yield written
        for known in list(self._read.values()):
            theirs = notes_of(known.record)
            if theirs.id != notes.id or not _continues(record, known.record):
                continue
            # An earlier round that is still going on belongs to another copy of the game.
            if theirs.round == notes.round or known.record.state().phase is Phase.OVER:
                yield known

    def _state_of(self, record: Record) -> State:
        """Return the record's position, replaying only the moves since the last write."""
        known = self._written.get(notes_of(record).id)
        if known is None or known.state is None:
            return record.state()
        if known.record.match != record.match or not _continues(record, known.record):
            return record.state()
        state = known.state
        for move in record.moves[len(known.record.moves) :]:
            state, _ = apply(state, move)
        return state

    def _marker(self, path: Path) -> Path:
        return self._folder.work / f"{path.name}{MARKER}"


def notes_of(record: Record) -> MatchNotes:
    if record.match is None:
        raise ValueError("only the record of a Match can be saved")
    return record.match


def is_part_of(record: Record, save: Record) -> bool:
    """Whether the save is of the same round as the record, and has no move that it lacks."""
    ours, theirs = notes_of(record), notes_of(save)
    return (ours.id, ours.round) == (theirs.id, theirs.round) and _continues(record, save)


def _is_further(record: Record, earlier: Record) -> bool:
    is_same_match = notes_of(record).id == notes_of(earlier).id
    return is_same_match and _continues(record, earlier) and not _continues(earlier, record)


def _continues(record: Record, earlier: Record) -> bool:
    if notes_of(record).round != notes_of(earlier).round:
        return notes_of(record).round > notes_of(earlier).round
    return record.moves[: len(earlier.moves)] == earlier.moves
