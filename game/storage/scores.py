"""The kiosk's high scores and play counts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from ..disk.files import Notice
from ..disk.places import Places
from ..rules import Rules
from .folder import DataFolder, text, whole

BOARD_SIZE = 8


class Score(NamedTuple):
    """One line of a high-score board."""

    initials: str
    pile: int
    day: date


@dataclass(slots=True)
class ScoreData:
    """Everything in `scores.json`."""

    boards: dict[str, list[Score]] = field(
        default_factory=dict
    )  # best first; the earlier first on a tie
    plays: int = 0
    day: date = date.min
    plays_that_day: int = 0


def board_key(seats: int, rules: Rules) -> str:
    """Return the name of the board for games of this size and these rules."""
    jokers = "jokers" if rules.jokers else "no jokers"
    decks, influences = rules.decks_for(seats), " ".join(rules.influences)
    return f"{seats} seats, {decks} decks, {jokers}, {rules.ranking}, {influences}"


def blocked(initials: str, block_list: Iterable[str]) -> bool:
    """Whether the initials are on the list, in any case."""
    return initials.strip().casefold() in {entry.strip().casefold() for entry in block_list}


class Scores:
    """The high scores and play counts. A change that the disk refuses waits in memory."""

    def __init__(self, places: Places, clock: Callable[[], date] = date.today) -> None:
        self._data = DataFolder(places)
        self._path = places.data / "scores.json"
        self._today = clock
        self._scores = ScoreData()
        self._unwritten = False

    board_key = staticmethod(board_key)
    blocked = staticmethod(blocked)

    def top(self, board: str, today: bool) -> list[Score]:
        """Return a board's best scores, of today or of all time."""
        return _top(self._load().boards.get(board, []), self._today() if today else None)

    def qualifies(self, board: str, pile: int) -> bool:
        """Whether the pile would show on today's board."""
        scores = self.top(board, today=True)
        return pile > (scores[-1].pile if len(scores) == BOARD_SIZE else 0)

    def add(self, board: str, initials: str, pile: int) -> None:
        """Enter a score for today."""

        def enter(data: ScoreData) -> None:
            today = self._today()
            scores = sorted(
                [*data.boards.get(board, []), Score(initials, pile, today)],
                key=lambda score: -score.pile,
            )
            # Only what can still be shown is kept. By identity, as two entries may be equal.
            shown = {id(score) for score in _top(scores, None) + _top(scores, today)}
            data.boards[board] = [score for score in scores if id(score) in shown]

        if pile > 0:
            self._change(enter)

    def count_play(self) -> None:
        """Count one more game for today."""

        def count(data: ScoreData) -> None:
            today = self._today()
            data.plays += 1
            data.plays_that_day = data.plays_that_day + 1 if data.day == today else 1
            data.day = today

        self._change(count)

    def plays(self) -> tuple[int, int]:
        """Today's, and all time's."""
        data = self._load()
        return data.plays_that_day if data.day == self._today() else 0, data.plays

    def reset(self) -> None:
        """Empty every board. The play counts stay."""
        self._change(lambda data: data.boards.clear())

    def take_notices(self) -> list[Notice]:
        """Return the notices that have not been taken yet."""
        return self._data.take_notices()

    def close(self) -> None:
        """Try once more to write what the disk refused."""
        if self._unwritten:
            self._change(lambda data: None)

    def _load(self) -> ScoreData:
        """Read the file again, as another copy of the game may have written it."""
        stored = self._data.read_json(self._path, _build)
        if stored and not self._unwritten:
            self._scores = stored
        elif self._scores != ScoreData():
            self._unwritten = True
        return self._scores

    def _change(self, change: Callable[[ScoreData], None]) -> None:
        changed = False
        try:
            with self._data.writing():
                change(self._load())
                changed = self._unwritten = True
                if not self._data.left_alone(self._path):
                    self._data.write_json(self._path, _content(self._scores))
                    self._unwritten = False
        except OSError as error:
            self._data.refused(self._path, error)
            if not changed:
                change(self._load())
                self._unwritten = True


def _top(scores: list[Score], day: date | None) -> list[Score]:
    return [score for score in scores if day in (None, score.day)][:BOARD_SIZE]


def _content(data: ScoreData) -> dict[str, Any]:
    return {
        "plays": {
            "all_time": data.plays,
            "day": data.day.isoformat(),
            "that_day": data.plays_that_day,
        },
        "boards": {
            board: [[initials, pile, day.isoformat()] for initials, pile, day in scores]
            for board, scores in data.boards.items()
        },
    }


def _build(content: Any) -> ScoreData:
    boards = {
        board: [
            Score(text(initials), whole(pile), date.fromisoformat(day))
            for initials, pile, day in scores
        ]
        for board, scores in content["boards"].items()
    }
    plays = content["plays"]
    return ScoreData(
        boards, whole(plays["all_time"]), date.fromisoformat(plays["day"]), whole(plays["that_day"])
    )
