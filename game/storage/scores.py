"""The kiosk's high scores and play counts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from ..disk.files import Notice
from ..disk.places import Places
from ..rules import Rules
from .keeper import Keeper, text, whole

BOARD_SIZE = 8


class Score(NamedTuple):
    initials: str
    pile: int
    day: date


@dataclass(slots=True)
class Book:
    boards: dict[str, list[Score]] = field(
        default_factory=dict
    )  # best first; the earlier first on a tie
    plays: int = 0
    day: date = date.min
    plays_that_day: int = 0


def board_key(seats: int, rules: Rules) -> str:
    """Piles compare only between games of the same size and rules."""
    jokers = "jokers" if rules.jokers else "no jokers"
    return f"{seats} seats, {rules.decks_for(seats)} decks, {jokers}, {rules.ranking}, {' '.join(rules.influences)}"


def blocked(initials: str, block_list: Iterable[str]) -> bool:
    return initials.strip().casefold() in {entry.strip().casefold() for entry in block_list}


class Scores:
    """A change is on the disk when its call returns. If the disk refuses, it waits in memory for the next change."""

    def __init__(self, places: Places, clock: Callable[[], date] = date.today) -> None:
        self._keeper = Keeper(places)
        self._path = places.data / "scores.json"
        self._today = clock
        self._book = Book()
        self._unwritten = False

    board_key = staticmethod(board_key)
    blocked = staticmethod(blocked)

    def top(self, board: str, today: bool) -> list[Score]:
        return _top(self._load().boards.get(board, []), self._today() if today else None)

    def qualifies(self, board: str, pile: int) -> bool:
        """Whether the pile would show on today's board. One that is good enough for all time always does."""
        scores = self.top(board, today=True)
        return pile > (scores[-1].pile if len(scores) == BOARD_SIZE else 0)

    def add(self, board: str, initials: str, pile: int) -> None:
        def enter(book: Book) -> None:
            today = self._today()
            scores = sorted(
                [*book.boards.get(board, []), Score(initials, pile, today)],
                key=lambda score: -score.pile,
            )
            # Only what can still be shown is kept. By identity, as two entries may be equal.
            shown = {id(score) for score in _top(scores, None) + _top(scores, today)}
            book.boards[board] = [score for score in scores if id(score) in shown]

        if pile > 0:
            self._change(enter)

    def count_play(self) -> None:
        def count(book: Book) -> None:
            today = self._today()
            book.plays += 1
            book.plays_that_day = book.plays_that_day + 1 if book.day == today else 1
            book.day = today

        self._change(count)

    def plays(self) -> tuple[int, int]:
        """Today's, and all time's."""
        book = self._load()
        return book.plays_that_day if book.day == self._today() else 0, book.plays

    def reset(self) -> None:
        """Empty every board. The play counts stay."""
        self._change(lambda book: book.boards.clear())

    def take_notices(self) -> list[Notice]:
        return self._keeper.take_notices()

    def close(self) -> None:
        if self._unwritten:
            self._change(lambda book: None)

    def _load(self) -> Book:
        """Read each time, as another copy of the game may have written. If the file has gone bad, we still know it."""
        stored = self._keeper.read_json(self._path, _build)
        if stored and not self._unwritten:
            self._book = stored
        elif self._book != Book():
            self._unwritten = True
        return self._book

    def _change(self, change: Callable[[Book], None]) -> None:
        changed = False
        try:
            with self._keeper.writing():
                change(self._load())
                changed = self._unwritten = True
                if not self._keeper.off_limits(self._path):
                    self._keeper.write_json(self._path, _content(self._book))
                    self._unwritten = False
        except OSError as error:
            self._keeper.refused(self._path, error)
            if not changed:
                change(self._load())
                self._unwritten = True


def _top(scores: list[Score], day: date | None) -> list[Score]:
    return [score for score in scores if day in (None, score.day)][:BOARD_SIZE]


def _content(book: Book) -> dict[str, Any]:
    return {
        "plays": {
            "all_time": book.plays,
            "day": book.day.isoformat(),
            "that_day": book.plays_that_day,
        },
        "boards": {
            board: [[initials, pile, day.isoformat()] for initials, pile, day in scores]
            for board, scores in book.boards.items()
        },
    }


def _build(content: Any) -> Book:
    boards = {
        board: [
            Score(text(initials), whole(pile), date.fromisoformat(day))
            for initials, pile, day in scores
        ]
        for board, scores in content["boards"].items()
    }
    plays = content["plays"]
    return Book(
        boards, whole(plays["all_time"]), date.fromisoformat(plays["day"]), whole(plays["that_day"])
    )
