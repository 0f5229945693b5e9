"""The kiosk's high scores and play counts."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..disk.files import Notice
from ..disk.places import Places
from ..refusal import Refusal
from ..rules import Rules
from .folder import DataFolder
from .json_files import checked, count, day, read_json, to_json
from .kept_file import KeptFile

BOARD_SIZE = 8
FORMAT = 2  # format 1 kept the play count of one day only


class Score(NamedTuple):
    """One line of a high-score board."""

    initials: str
    pile: int
    day: date


class ScoreData(NamedTuple):
    """Everything in `scores.json`. No day is ever dropped, because the clock may be wrong."""

    boards: dict[str, list[Score]]  # each day's best; best first, and the earlier first on a tie
    plays: int  # of all time
    plays_by_day: dict[date, int]


def board_key(seats: int, rules: Rules) -> str:
    """Return the name of the board for games of this size and these rules."""
    jokers = "jokers" if rules.jokers else "no jokers"
    decks, influences = rules.decks_for(seats), " ".join(rules.influences)
    return f"{seats} seats, {decks} decks, {jokers}, {rules.ranking}, {influences}"


def blocked(initials: str, block_list: Iterable[str]) -> bool:
    """Whether the initials are on the list, in any case."""
    return initials.strip().casefold() in {entry.strip().casefold() for entry in block_list}


class Scores:
    """The high scores and play counts.

    With the game's `folder`, every call answers from memory and the folder's thread catches up
    with the file. Without one, every call waits for the disk.
    """

    def __init__(
        self,
        places: Places,
        clock: Callable[[], date] = date.today,
        folder: DataFolder | None = None,
    ) -> None:
        self._folder = folder or DataFolder(places, background=False)
        self._today = clock
        path, empty = places.data / "scores.json", ScoreData({}, 0, {})
        self._file = KeptFile(self._folder, path, _read, _to_text, empty)
        self._file.refresh()

    def top(self, board: str, today: bool) -> list[Score]:
        """Return a board's best scores, of today or of all time."""
        scores = self._data().boards.get(board, [])
        if today:
            scores = _of_day(scores, self._today())
        return scores[:BOARD_SIZE]

    def qualifies(self, board: str, pile: int) -> bool:
        """Whether the pile would show on today's board."""
        return _qualifies(pile, self.top(board, today=True))

    def add(self, board: str, initials: str, pile: int) -> None:
        """Enter a score for today."""
        if pile > 0:
            self._file.change(partial(_with_score, board, Score(initials, pile, self._today())))

    def count_play(self) -> None:
        """Count one more game for today."""
        self._file.change(partial(_with_play, self._today()))

    def plays(self) -> tuple[int, int]:
        """Return the number of games today, and of all time."""
        data = self._data()
        return data.plays_by_day.get(self._today(), 0), data.plays

    def reset(self) -> None:
        """Empty every board. The play counts stay."""
        self._file.change(lambda data: data._replace(boards={}))

    def take_notices(self) -> list[Notice]:
        """Return the folder's notices that have not been taken yet."""
        return self._folder.take_notices()

    def close(self) -> None:
        """Try once more to write what the disk refused."""
        self._folder.close()

    def _data(self) -> ScoreData:
        self._file.refresh()
        return self._file.value


def _of_day(scores: list[Score], when: date) -> list[Score]:
    return [score for score in scores if score.day == when]


def _qualifies(pile: int, rivals: list[Score]) -> bool:
    return pile > (rivals[BOARD_SIZE - 1].pile if len(rivals) >= BOARD_SIZE else 0)


def _with_score(board: str, new: Score, data: ScoreData) -> ScoreData:
    scores = data.boards.get(board, [])
    same_day = _of_day(scores, new.day)
    if not _qualifies(new.pile, same_day):
        return data
    if len(same_day) >= BOARD_SIZE:
        scores = [score for score in scores if score is not same_day[-1]]
    scores = sorted([*scores, new], key=lambda score: -score.pile)
    return data._replace(boards=data.boards | {board: scores})


def _with_play(when: date, data: ScoreData) -> ScoreData:
    by_day = data.plays_by_day | {when: data.plays_by_day.get(when, 0) + 1}
    return data._replace(plays=data.plays + 1, plays_by_day=by_day)


def _to_text(data: ScoreData) -> str:
    days = {when.isoformat(): plays for when, plays in data.plays_by_day.items()}
    boards = {
        board: [[initials, pile, when.isoformat()] for initials, pile, when in scores]
        for board, scores in data.boards.items()
    }
    return to_json(FORMAT, {"plays": {"all_time": data.plays, "days": days}, "boards": boards})


def _read(path: Path) -> ScoreData:
    content = read_json(path, FORMAT)
    boards = {
        board: [_read_score(row) for row in checked(rows, list)]
        for board, rows in checked(content.get("boards"), dict).items()
    }
    plays = checked(content.get("plays"), dict)
    if content["format"] == 1:
        days = [(plays.get("day"), plays.get("that_day"))]
    else:
        days = list(checked(plays.get("days"), dict).items())
    by_day = {day(when): count(number) for when, number in days if number != 0}
    return ScoreData(boards, count(plays.get("all_time")), by_day)


def _read_score(row: object) -> Score:
    match row:
        case [initials, pile, when]:
            return Score(checked(initials, str), count(pile), day(when))
    raise Refusal("a score needs initials, a pile and a day")
