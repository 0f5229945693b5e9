"""The kiosk's log: a small file for each day, with its visits and its high-score entries.

Nothing in it is personal but initials. Only the day in hand is ever read or written, so a year
of visits costs no more than a day's.
"""

from collections.abc import Callable
from datetime import date, datetime, time
from pathlib import Path
from typing import Any, NamedTuple

from ..disk.places import Places
from ..refusal import Refusal
from .folder import DataFolder
from .json_files import checked, count, read_json, to_json
from .kept_file import KeptFile
from .scores import Score, replace_last

FORMAT = 2  # format 1 had no claim codes, and no wakes, second games, phones or languages
DAYS_IN_MEMORY = 4


class Visit(NamedTuple):
    began: time  # by the machine's clock
    visitors: int  # the people who played; in format 1, all who took a seat
    finished: bool = False  # somebody stayed until the game ended
    seconds: int | None = None  # from the first press to the last; None until it has ended
    again: int | None = None  # how many of the visitors had just played; None in format 1
    phones: int | None = None  # how many of them played on a phone; None in format 1
    language: str = ""  # the code of the one that it was played in; empty in format 1


class Entry(NamedTuple):
    """A score that made the day's board, even if better ones have pushed it off since."""

    entered: time | None  # None for one from before the log was kept
    initials: str
    pile: int
    board: str
    claim: str = ""  # empty for one from before there were claim codes
    collected: bool = False  # only the score file keeps this, and `read_days` fills it in


class DayLog(NamedTuple):
    """What one day's file holds, oldest first."""

    visits: tuple[Visit, ...] = ()
    entries: tuple[Entry, ...] = ()
    wakes: int | None = None  # how often the screen was woken; None in format 1


def visits_folder(places: Places) -> Path:
    """Return the folder of the log, whose files have names such as 2026-03-14.json."""
    return places.data / "visits"


class VisitLog:
    """Writes the log. No call waits for the disk, unless the folder has no thread."""

    def __init__(self, folder: DataFolder, clock: Callable[[], datetime] = datetime.now) -> None:
        self._folder, self._clock = folder, clock
        self._files: dict[date, KeptFile[DayLog]] = {}
        self._current: tuple[date, Visit] | None = None  # the visit that was begun last

    def day(self, when: date) -> DayLog:
        """Return a day's log, which is empty until the disk has answered."""
        return self._file(when).value

    def count_wake(self) -> None:
        """Count a press that woke the screen, whether or not a game follows."""
        today = self._file(self._clock().date())
        today.change(lambda log: log._replace(wakes=(log.wakes or 0) + 1))

    def begin(self, visitors: int, language: str = "") -> None:
        """Log a visit as it begins, so that it counts even if the power goes during it."""
        now = self._clock()
        visit = Visit(_to_the_second(now), visitors, again=0, phones=0, language=language)
        self._current = now.date(), visit
        self._file(now.date()).change(lambda log: log._replace(visits=(*log.visits, visit)))

    def correct(self, **fields: Any) -> None:
        """Change these fields of the visit that was begun last."""
        if self._current is None:
            return
        when, old = self._current
        new = old._replace(**fields)
        self._current = when, new
        self._file(when).change(lambda log: log._replace(visits=replace_last(log.visits, old, new)))

    def add(self, board: str, score: Score) -> None:
        """Log a score that has just made the board."""
        entry = Entry(_to_the_second(self._clock()), score.initials, score.pile, board, score.claim)
        self._file(score.day).change(lambda log: log._replace(entries=(*log.entries, entry)))

    def find(self, board: str, score: Score) -> Entry | None:
        """Return a score's entry, as far as the disk has answered."""
        return _entry_of(board, score, self.day(score.day))

    def rename(self, board: str, score: Score, initials: str) -> None:
        def edit(log: DayLog) -> DayLog:
            if (old := _entry_of(board, score, log)) is None:
                return log
            new = old._replace(initials=initials)
            return log._replace(entries=replace_last(log.entries, old, new))

        self._file(score.day).change(edit)

    def _file(self, when: date) -> KeptFile[DayLog]:
        if when not in self._files:
            worker = self._folder.worker
            if len(self._files) >= DAYS_IN_MEMORY and worker.is_resting and not worker.is_behind:
                self._files.clear()  # all of them are on the disk
            path = visits_folder(self._folder.places) / f"{when.isoformat()}.json"
            self._files[when] = KeptFile(self._folder, path, read_day, day_to_text, DayLog())
            self._files[when].refresh()
        return self._files[when]


def _entry_of(board: str, score: Score, log: DayLog) -> Entry | None:
    wanted = Entry(None, score.initials, score.pile, board, score.claim)
    return next((each for each in log.entries[::-1] if each._replace(entered=None) == wanted), None)


def _to_the_second(moment: datetime) -> time:
    return moment.time().replace(microsecond=0)


def day_to_text(log: DayLog) -> str:
    visits = [[str(began), *rest] for began, *rest in log.visits]
    entries = [[str(entered), *rest] for entered, *rest, _collected in log.entries]
    return to_json(FORMAT, {"visits": visits, "entries": entries, "wakes": log.wakes})


def read_day(path: Path) -> DayLog:
    """Read a day's file. Raises `Refusal` if it is damaged."""
    content = read_json(path, FORMAT)
    visits = map(_read_visit, checked(content.get("visits"), list))
    entries = map(_read_entry, checked(content.get("entries"), list))
    return DayLog(tuple(visits), tuple(entries), _count_if_known(content.get("wakes")))


def _count_if_known(value: object) -> int | None:
    return None if value is None else count(value)


def _read_visit(row: object) -> Visit:
    match row:
        case [began, visitors, finished, seconds]:  # format 1
            return _read_visit([began, visitors, finished, seconds, None, None, ""])
        case [began, visitors, bool(finished), seconds, again, phones, str(language)]:
            length, again, phones = map(_count_if_known, (seconds, again, phones))
            when = _read_time(began)
            return Visit(when, count(visitors), finished, length, again, phones, language)
    raise Refusal("a visit needs a time, its visitors, whether it was finished, and its seconds")


def _read_entry(row: object) -> Entry:
    match row:
        case [entered, str(initials), pile, str(board)]:
            return Entry(_read_time(entered), initials, count(pile), board)
        case [entered, str(initials), pile, str(board), str(claim)]:
            return Entry(_read_time(entered), initials, count(pile), board, claim)
    raise Refusal("an entry needs a time, initials, a pile and a board")


def _read_time(value: object) -> time:
    try:
        return time.fromisoformat(checked(value, str)).replace(tzinfo=None)
    except ValueError as error:
        raise Refusal(str(error)) from None
