"""Saves, finished games and statistics, as the scenes see them."""

import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..disk.files import Notice
from ..disk.places import Places
from ..disk.worker import Worker
from ..play import Record
from .folder import DataFolder
from .games import GameList
from .saves import Saves, match_is_over, notes_of
from .statistics import PlayerStatistics, Statistics

PATIENCE = 1.5  # seconds that the table waits for a move to reach the disk
COUNT_AT_ONCE = 5  # games; any more are an idle job, which gives way to saving
COUNT_PER_WRITE = 200
REST = 0.004  # seconds between two games of a recount, which leave the screen time to draw


class Unsaved(NamedTuple):
    """A record on its way to the disk."""

    record: Record
    played_ns: int
    handed_at: float  # by time.monotonic()


class Store:
    """Keeps matches. Trouble with the disk never raises: it comes out of `take_notices`."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._data = DataFolder(places)
        self._saves = Saves(self._data)
        self._statistics = Statistics(self._data)
        self._worker = Worker()
        self._guard = threading.Lock()
        self._unsaved: dict[
            tuple[str, int], Unsaved
        ] = {}  # by match and round, the last played last
        self._refused: set[str] = set()  # matches that the disk would not take: they wait in memory
        self._on_the_way: list[Unsaved] = []  # every record that the thread has yet to try
        self.counting = (
            False  # the statistics are still catching up with games/: ask for them again
        )

    def save(self, record: Record) -> None:
        """Returns at once. Moves that come faster than the disk are written together."""
        notes = notes_of(record)
        with self._guard:
            self._unsaved.pop((notes.id, notes.round), None)
            unsaved = Unsaved(record, time.time_ns(), time.monotonic())
            self._unsaved[notes.id, notes.round] = unsaved
            self._on_the_way.append(unsaved)
        self._worker.do(self._write)

    def is_kept(self, record: Record) -> bool:
        """Whether the table may show this record's last move. It never waits.

        True once the record, or a later one of its match, is on the disk. Also true if the disk
        has refused it or is not answering, and for a record that was never passed to `save`.
        """
        with self._guard:
            if not any(unsaved.record == record for unsaved in self._on_the_way):
                return True
            waited = time.monotonic() - self._on_the_way[0].handed_at
            return waited > PATIENCE or notes_of(record).id in self._refused

    @property
    def busy(self) -> bool:
        """A move is on its way to the disk, and must not be shown yet."""
        with self._guard:
            return any(match not in self._refused for match, _ in self._unsaved)

    def flush(self) -> None:
        """Wait until everything saved is written or refused. A long recount is not waited for."""
        self._worker.flush()

    def close(self) -> None:
        """Write what is left, and end the thread."""
        if self._unsaved:
            self._worker.do(self._write)  # the disk may have room by now
        self._worker.close()
        self.counting = False

    def newest_save(self) -> Record | None:
        """The unfinished match that was played last."""
        self._settle()
        in_memory = {match: unsaved.record for (match, _), unsaved in self._unsaved.items()}
        for record in reversed(in_memory.values()):
            if not match_is_over(record):
                return record
        for record in self._saves.newest_first():
            if notes_of(record).id in in_memory:
                continue
            if not match_is_over(record):
                return record
            if not self._saves.to_file():  # put there by hand, or a power cut took its marker
                self.save(record)
                self.flush()
        return None

    def games(self) -> Sequence[Path]:
        """Newest first."""
        self._settle()
        return GameList(self._places.games)

    def read_game(self, path: Path) -> Record | None:
        """Return one of `games()`, or None if it cannot be used."""
        return self._data.read_record(path, asked_for=True)

    def statistics(self) -> list[PlayerStatistics]:
        """Most wins first. While `counting`, these are the figures so far."""
        if not self.counting:
            self._settle()
        if not self.counting and self._statistics.load():
            self.counting = True
            self._worker.do(self._count)
        return self._statistics.totals.ranking()

    def take_notices(self) -> list[Notice]:
        """Return the notices that have not been taken yet."""
        return self._data.take_notices()

    def _settle(self) -> None:
        """Finish what this run has begun, and what a killed one left half done."""
        self.flush()
        if self._saves.to_file():
            self._worker.do(self._file)
            self.flush()

    # The rest runs on the worker's thread.

    def _write(self) -> None:
        with self._guard:
            batch = list(self._unsaved.items())
            tried = len(self._on_the_way)
            if not batch:
                return
        (playing, _), _ = batch[-1]
        batch.sort(
            key=lambda item: item[0][0] != playing
        )  # matches refused earlier must not hold this one up
        try:
            with self._data.writing():
                for key, unsaved in batch:
                    self._saves.write(unsaved.record, unsaved.played_ns)
                    with self._guard:
                        if self._unsaved[key] is unsaved:
                            del self._unsaved[key]
                    batch = batch[1:]
        except (
            Exception
        ) as error:  # whatever kept a move from the disk, the player is told and play goes on
            self._data.refused(self._places.data, error)
        self._refused = {match for (match, _), _ in batch}
        with self._guard:
            del self._on_the_way[:tried]
        self._file()

    def _file(self) -> None:
        if not self._saves.to_file():
            return
        try:
            with self._data.writing():
                for path in self._saves.to_file():
                    self._saves.file(path)
        except OSError as error:
            self._data.refused(self._places.data, error)
        else:
            self._count()

    def _count(self) -> None:
        self._keep_counting(self._statistics.count(COUNT_AT_ONCE))

    def _recount(self) -> None:
        self._keep_counting(
            self._statistics.count(COUNT_PER_WRITE, lambda: self._worker.rest(REST))
        )

    def _keep_counting(self, more: bool) -> None:
        self.counting = more
        self._worker.later(self._recount if more else None)
