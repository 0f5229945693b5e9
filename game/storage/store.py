"""Saves, finished games and statistics, as the scenes see them."""

import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property, partial
from typing import NamedTuple

from ..disk.files import Notice, names_in
from ..disk.places import Places
from ..play import Match, Record
from ..rules import Phase
from ..solo.accuracy import accuracy_in
from ..solo.daily import attempt_of
from ..solo.earnings import began
from ..solo.profile import DayResult, PlayedGame
from .folder import Answer, DataFolder
from .games import fingerprint, one_name_each, read_kept_record
from .renames import Renames
from .saves import TIME_STEP_NS, Saves, is_part_of, notes_of
from .statistics import PlayerStatistics, Result, StatisticsKeeper, result_of
from .tour_files import TourFiles

LONGEST_WAIT = 4.0  # seconds that a move waits for a disk which is answering, but far behind
SEARCHED_GAMES = 30  # so many games may be finished while a daily deal waits for its own end

Round = tuple[str, int]  # a match's id, and the round's number
OnError = Callable[[Exception], None]


class GamePage(NamedTuple):
    """Some of the finished games, newest first."""

    records: list[Record]
    total: int  # on all the pages


@dataclass(eq=False)
class _Played:
    """A record that was passed to `Store.save`."""

    record: Record
    since: float = field(default_factory=time.monotonic)
    file_time: int | None = None  # fixed at the first try, so that retries keep the order of play

    @cached_property
    def match(self) -> Match:
        return Match(self.record)

    @cached_property
    def result(self) -> Result:
        return result_of(self.record)


class Store:
    """Keeps matches. Trouble with the disk never raises: it comes out of `take_notices`."""

    def __init__(self, places: Places, folder: DataFolder | None = None) -> None:
        self.folder = folder or DataFolder(places)  # for the other kept files to share
        self._worker = self.folder.worker
        self.tour = TourFiles(self.folder)
        self._saves = Saves(self.folder)
        self.renames = Renames(self.folder)
        self._statistics = StatisticsKeeper(self.folder, self.renames)
        self._guard = threading.Lock()  # for all that follows; never held over a disk call
        self._untried: list[_Played] = []  # every record that the thread has yet to try
        # These two hold each round's latest record, with the one played last at the end.
        self._unsaved: dict[Round, _Played] = {}
        self._recent: dict[Round, _Played] = {}  # until the folder is known to show the same
        self._save_on_disk: Record | None = None  # what `look_for_save` found
        self._discarded: list[Record] = []  # their files may not be gone yet

    # These answer from memory, so a frame may call them.

    def save(self, record: Record) -> None:
        """Have a match's record written. Moves that outrun the disk share one write."""
        notes, played = notes_of(record), _Played(record)
        with self._guard:
            self._untried.append(played)
            for rounds in (self._unsaved, self._recent):
                rounds.pop((notes.id, notes.round), None)
                rounds[notes.id, notes.round] = played
        self._worker.do(self._write, urgent=True)

    def discard(self, save: Record) -> None:
        """Have an unfinished match removed. Its finished rounds stay."""
        with self._guard:
            self._discarded.append(save)
        self._worker.do(partial(self._remove, save))

    def is_kept(self, record: Record) -> bool:
        """Whether the table may show this record's last move.

        True once the record, or a later one of its match, is on the disk. Also true if the disk
        has refused it or is not answering, and for a record that was never passed to `save`.
        """
        with self._guard:
            waiting = [played for played in self._untried if played.record == record]
        if not waiting:
            return True
        if time.monotonic() - waiting[0].since > LONGEST_WAIT:
            self.folder.stop_waiting()
            return True
        return self.folder.is_stuck()

    def look_for_save(self) -> None:
        """Have the thread bring `save_to_continue` up to date with the disk."""
        self._worker.do(self._find_save)

    def save_to_continue(self) -> Record | None:
        """Return the unfinished match that was played last, as far as is known."""
        return next(iter(self.saves_so_far()), None)

    def saves_so_far(self) -> list[Record]:
        """Return the unfinished matches that are known without the disk, the last played first."""
        with self._guard:
            recent, on_disk = list(self._recent.items()), self._save_on_disk
        latest: dict[str, _Played] = {}
        for (match_id, _), played in reversed(recent):
            latest.setdefault(match_id, played)
        saves = [played.record for played in latest.values() if not played.match.over]
        if on_disk and notes_of(on_disk).id not in latest:
            saves.append(on_disk)
        return [save for save in saves if self._is_on_offer(save)]

    def ask_for_saves(self) -> Answer[list[Record]]:
        """Have the thread find every unfinished match, the last played first."""
        answer: Answer[list[Record]] = Answer()

        def job() -> None:
            errors: list[Exception] = []
            saves = self._all_saves(errors.append)
            answer.value, answer.is_partial = saves, bool(errors)
            for error in errors:
                self._worker.failed(job, error)

        self._worker.do(job)
        return answer

    def look_for_games(self) -> None:
        """Have the thread bring `statistics_so_far` up to date with the disk."""
        self._worker.do(self._file_rounds)
        self._worker.do(self._statistics.catch_up)

    def statistics_so_far(self) -> list[PlayerStatistics]:
        """Return the players' totals, most wins first, with games not yet written."""
        return self._statistics.players([played.result for played in self._finished_rounds()])

    @property
    def counting(self) -> bool:
        """Whether the statistics are still catching up with `games/`."""
        return self._statistics.counting

    def recent_games(self) -> list[Record]:
        """Return the finished rounds that may not be on the disk yet, newest first."""
        return [played.record for played in self._finished_rounds()]

    def ask_for_games(self, start: int, how_many: int) -> Answer[GamePage]:
        """Have the thread read some finished games, counting from the newest, which is 0."""
        self.look_for_games()
        return self.folder.ask(partial(self._read_page, start, how_many))

    def ask_for_accuracies(self, games: Sequence[PlayedGame]) -> Answer[list[int]]:
        """Have the thread judge these games, the last first, and add each accuracy to the answer.

        It is partial until all are done. A game with no record or no choice is left out.
        """
        self.look_for_games()
        found: list[int] = []
        answer: Answer[list[int]] = Answer()
        answer.value, answer.is_partial = found, True
        listed = cache(self._list_games)

        def judge(game: PlayedGame) -> None:
            try:
                record = self._read_game(game.fingerprint, listed())
            except OSError as error:  # a retry would put the game out of order
                self.folder.report(error)
                return
            if record and (accuracy := accuracy_in(record, game.seat)) is not None:
                found.append(accuracy)

        def finish() -> None:
            answer.is_partial = False

        for game in reversed(games):  # a job for each, so that a save never waits for them all
            self._worker.do(partial(judge, game))
        self._worker.do(finish)
        return answer

    def ask_for_daily_accuracy(self, day: date, result: DayResult) -> Answer[list[int]]:
        """Have the thread judge the game behind a result. The list is empty if it cannot."""

        def judge() -> list[int]:
            for record in self._games_since(result.began):
                attempt = attempt_of(record)
                if attempt and attempt.day == day and began(record) == result.began:
                    accuracy = accuracy_in(record, 1)
                    return [] if accuracy is None else [accuracy]
            return []

        self.look_for_games()
        return self.folder.ask(judge)

    def take_notices(self) -> list[Notice]:
        """Return what the player has not been told yet, about any file of the folder."""
        return self.folder.take_notices()

    def flush(self) -> None:
        """Wait for all that the thread has queued, but for a long recount. Not for a frame."""
        self._worker.flush()

    def _is_on_offer(self, save: Record) -> bool:
        is_discarded = any(is_part_of(discarded, save) for discarded in self._discarded)
        return not (is_discarded or self.renames.is_abandoned(save))

    def _finished_rounds(self) -> list[_Played]:
        with self._guard:
            recent = list(self._recent.values())
        return [played for played in reversed(recent) if played.match.state.phase is Phase.OVER]

    # The rest runs on the thread.

    def _write(self) -> None:
        with self._guard:
            batch, tried = dict(self._unsaved), len(self._untried)
        try:
            if batch:
                with self.folder.writing():
                    self._write_batch(batch)
        except Exception as error:
            self._worker.failed(self._write, error)  # the notice must come before the card does
        with self._guard:
            del self._untried[:tried]
        # A guess can still come while the last card lies face down. The table then saves again.
        if any(not played.record.guesses.may_grow for played in batch.values()):
            self._worker.do(self._file_rounds)

    def _write_batch(self, batch: dict[Round, _Played]) -> None:
        latest = 0
        for played in batch.values():
            if played.file_time is None:
                played.file_time = max(self._saves.next_time(played.record), latest + TIME_STEP_NS)
            latest = played.file_time
        playing, _ = list(batch)[-1]
        refused = set()
        # The match being played goes first, and a match that fails holds up no other.
        for key in sorted(batch, key=lambda key: (key[0] != playing, key[1])):
            match_id, played = key[0], batch[key]
            if match_id in refused:
                continue
            try:
                self._saves.write(played.record, played.file_time or latest)
            except Exception as error:
                refused.add(match_id)
                self._worker.failed(self._write, error)
                continue
            with self._guard:
                if self._unsaved[key] is played:
                    del self._unsaved[key]

    def _remove(self, save: Record) -> None:
        self._write()
        if any(match_id == notes_of(save).id for match_id, _ in list(self._unsaved)):
            raise OSError("a match is removed only after its last write, which would bring it back")
        self._saves.discard(save)
        self._find_save()

    def _file_rounds(self) -> None:
        """Finish filing what this run has begun, and what a killed one left half done."""
        for path in self._saves.marked():
            try:
                self._saves.file(path)
            except Exception as error:
                self._worker.failed(self._file_rounds, error)
            else:
                self._worker.do(self._statistics.catch_up)
                self._worker.do(self._find_save)

    def _find_save(self) -> None:
        try:
            self.renames.file.read()
        except OSError as error:  # the saves are offered under their old names meanwhile
            self._worker.failed(self._find_save, error)
        self._file_rounds()
        with self._guard:
            recent, all_saved = dict(self._recent), not self._unsaved
        is_up_to_date = all_saved and not self._saves.marked()
        skip = () if is_up_to_date else {match_id for match_id, _ in recent}
        found = next(self._on_disk(skip, partial(self._worker.failed, self._find_save)), None)
        with self._guard:
            self._save_on_disk = found
            if is_up_to_date and self._recent == recent and not self._worker.is_behind:
                self._recent.clear()

    def _all_saves(self, on_error: OnError) -> list[Record]:
        self._find_save()
        with self._guard:
            recent = {match_id for match_id, _ in self._recent}
        in_memory = [save for save in self.saves_so_far() if notes_of(save).id in recent]
        return [*in_memory, *self._on_disk(recent, on_error)]

    def _on_disk(self, skip: Collection[str], on_error: OnError) -> Iterator[Record]:
        for path in self._saves.newest_first():
            try:
                record = self._saves.read(path)
                if record is None or notes_of(record).id in skip:
                    continue
                if Match(record).over:  # it was put there by hand, or a power cut took its marker
                    self._saves.file(path)
                elif self._is_on_offer(record) and not self._saves.is_stale_copy(path, record):
                    yield record
            except Exception as error:  # offer the one before, until this one can be read
                on_error(error)

    def _list_games(self) -> dict[str, str]:
        names = names_in(self.folder.places.games, ".yaml")
        return one_name_each(names, self._statistics.fingerprints)

    def _read_game(self, game: str, listed: dict[str, str]) -> Record | None:
        if game in listed:
            return read_kept_record(self.folder, self.folder.places.games / listed[game])
        return next((one for one in self.recent_games() if fingerprint(one) == game), None)

    def _games_since(self, when: str) -> Iterator[Record]:
        """Yield the first games that were finished after a time in UTC, and any unwritten."""
        stamp = when[: len("2026-03-14T19:17:00")].translate(str.maketrans("T", "-", "-:"))
        later = sorted(name for name in self._list_games().values() if name >= stamp)
        for name in later[:SEARCHED_GAMES]:
            if record := read_kept_record(self.folder, self.folder.places.games / name):
                yield record
        yield from self.recent_games()

    def _read_page(self, start: int, how_many: int) -> GamePage:
        listed = self._list_games()
        unwritten = [game for game in self.recent_games() if fingerprint(game) not in listed]
        games: list[Record | str] = [*unwritten, *listed.values()]
        records = []
        for game in games[start : start + how_many]:
            try:
                if isinstance(game, Record):
                    records.append(game)
                elif record := read_kept_record(self.folder, self.folder.places.games / game):
                    records.append(record)
            except OSError as error:  # the screen asks again
                self.folder.report(error)
        return GamePage(records, len(games))
