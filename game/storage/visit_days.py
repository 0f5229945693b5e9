"""The kiosk's days, put together from the visit log and the score file. Reading changes nothing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

from ..disk.files import ReadError, names_in
from ..disk.places import Places
from ..reading.node import NewerFormat
from ..refusal import Refusal
from .scores import NO_SCORES, BlockList, ScoreData, read_scores, scores_path
from .visits import DayLog, Entry, Visit, read_day, visits_folder

T = TypeVar("T")


class Day(NamedTuple):
    """One day at the kiosk. A figure that was not recorded is None."""

    when: date
    games: int | None
    visits: tuple[Visit, ...]  # fewer than the games, if the log was begun later
    entries: tuple[Entry, ...] = ()  # oldest first
    wakes: int | None = None  # how often the screen was woken

    @property
    def visitors(self) -> int | None:
        return total(visit.visitors for visit in self.visits)

    @property
    def played_again(self) -> int | None:
        """How many of the visitors had played the game before, too."""
        return total(visit.again for visit in self.visits)

    @property
    def phones(self) -> int | None:
        return total(visit.phones for visit in self.visits)

    @property
    def languages(self) -> Counter[str]:
        """How many visitors played in each language, by its code."""
        known = [visit for visit in self.visits if visit.language]
        return Counter(visit.language for visit in known for _ in range(visit.visitors))

    @property
    def finished(self) -> int | None:
        return total(visit.finished for visit in self.visits)

    @property
    def median_seconds(self) -> int | None:
        """The length of the middle one of the finished visits."""
        finished = [visit for visit in self.visits if visit.finished]
        lengths = [visit.seconds for visit in finished if visit.seconds is not None]
        return round(median(lengths)) if lengths else None

    @property
    def best(self) -> Entry | None:
        """The highest score. The earlier wins a tie."""
        return max(self.entries, key=lambda entry: entry.pile, default=None)


def total(counts: Iterable[int | None]) -> int | None:
    """Add up the counts that were recorded, if any were."""
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


def read_days(
    places: Places, first: date, last: date, block_list: Collection[str]
) -> tuple[list[Day], list[str]]:
    """Return the days from `first` to `last` on which anything happened, without blocked initials.

    With them comes a message about each file that had to be left out.
    """
    troubles: list[str] = []
    scores = _read(scores_path(places), read_scores, troubles) or NO_SCORES
    on_boards, blocked = _entries_by_day(scores), BlockList([*block_list, *scores.banned])
    logs = {
        when: _read(path, read_day, troubles) or DayLog()
        for when, path in _log_files(places, troubles).items()
        if first <= when <= last
    }
    days = []
    for when in sorted({*logs, *on_boards, *scores.plays_by_day}):
        log = logs.get(when, DayLog())
        games = max(scores.plays_by_day.get(when, 0), len(log.visits)) or None
        entries = _merged(on_boards.get(when, []), log.entries)
        allowed = tuple(entry for entry in entries if blocked.allows(entry.initials))
        if first <= when <= last and (games or allowed or log.wakes):
            days.append(Day(when, games, log.visits, allowed, log.wakes))
    return days, troubles


def _entries_by_day(scores: ScoreData) -> dict[date, list[Entry]]:
    by_day = defaultdict(list)
    for board, score in scores.every_score():
        entry = Entry(None, score.initials, score.pile, board, score.claim, score.collected)
        by_day[score.day].append(entry)
    return by_day


def _merged(on_boards: list[Entry], logged: tuple[Entry, ...]) -> list[Entry]:
    """Return the entries that only the boards know, which are the older, and then the log's."""
    collected = {entry.claim for entry in on_boards if entry.collected}
    logged = tuple(entry._replace(collected=entry.claim in collected) for entry in logged)
    unlogged = Counter(on_boards) - Counter(entry._replace(entered=None) for entry in logged)
    return [*unlogged.elements(), *logged]


def _log_files(places: Places, troubles: list[str]) -> dict[date, Path]:
    folder, files = visits_folder(places), {}
    try:
        names = names_in(folder, ".json")
    except ReadError as error:
        troubles.append(f"{folder}: cannot be read ({error}); check its permissions")
        return {}
    for name in sorted(names):
        with suppress(ValueError):  # not one of ours, such as a file manager's copy
            files[date.fromisoformat(name.removesuffix(".json"))] = folder / name
    return files


def _read(path: Path, parse: Callable[[Path], T], troubles: list[str]) -> T | None:
    try:
        return parse(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        cause, fix = f"cannot be read ({error.strerror})", "check its permissions"
    except NewerFormat:
        cause, fix = "is from a newer version of the game", "update the game"
    except Refusal as damage:
        cause, fix = f"is damaged ({damage})", "restore it from a backup, or delete it"
    troubles.append(f"{path}: the file {cause}, so the report leaves it out; {fix}")
    return None
