"""The kiosk's high scores and play counts."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from ..disk.places import Places
from ..refusal import Refusal
from ..rules import Rules
from .folder import DataFolder
from .json_files import checked, count, day, read_json, to_json
from .kept_file import KeptFile

T = TypeVar("T")

BOARD_SIZE = 8
FORMAT = 3  # format 2 had no claim codes, and format 1 kept the play count of one day only
NO_INITIALS = "???"  # for a score whose visitor has entered none
CLAIM_LETTERS = "CDFHJKMNPRTWX"  # hard to misread, and with no vowels to spell a word
CLAIM_LENGTH = 6


class Score(NamedTuple):
    """One line of a high-score board."""

    initials: str
    pile: int
    day: date
    claim: str = ""  # the code that its visitor was shown; scores from before format 3 have none
    collected: bool = False  # whether its prize has been handed over


Boards = dict[str, list[Score]]  # by the board's key


class ScoreData(NamedTuple):
    """Everything in `scores.json`. No day is ever dropped, because the clock may be wrong."""

    boards: Boards  # each day's best; best first, and the earlier first on a tie
    plays: int  # of all time
    plays_by_day: dict[date, int]
    cleared: Boards  # what resets and better scores took off the boards, which may still be claimed


NO_SCORES = ScoreData({}, 0, {}, {})


def scores_path(places: Places) -> Path:
    """Return where the scores are kept."""
    return places.data / "scores.json"


def board_key(seats: int, rules: Rules) -> str:
    """Return the name of the board for games of this size and these rules."""
    jokers = "jokers" if rules.jokers else "no jokers"
    decks, influences = rules.decks_for(seats), " ".join(rules.influences)
    return f"{seats} seats, {decks} decks, {jokers}, {rules.ranking}, {influences}"


def blocked(initials: str, block_list: Iterable[str]) -> bool:
    """Whether the initials are on the list, in any case."""
    return _folded(initials) in map(_folded, block_list)


class Scores:
    """The high scores and play counts.

    With the game's `folder`, every call answers from memory and the folder's thread catches up
    with the file. Without one, every call waits for the disk. Scores whose initials are on the
    `block_list` stay in the file, but are on no board.
    """

    def __init__(
        self,
        places: Places,
        clock: Callable[[], date] = date.today,
        folder: DataFolder | None = None,
        block_list: Iterable[str] = (),
    ) -> None:
        self._folder = folder or DataFolder(places, background=False)
        self._today = clock
        self.block(block_list)
        self._last_read = b"", NO_SCORES  # the file's bytes, and what they mean
        self._file = KeptFile(self._folder, scores_path(places), self._read, _to_text, NO_SCORES)
        self._file.refresh()

    def block(self, block_list: Iterable[str]) -> None:
        """Use this block list from now on. Any thread may call it."""
        self._block_list = frozenset(map(_folded, block_list))

    def allows(self, initials: str) -> bool:
        """Whether a score with these initials would be shown."""
        return _folded(initials) not in self._block_list

    def top(self, board: str, today: bool) -> list[Score]:
        """Return a board's best scores, of today or of all time."""
        if today:
            return self.top_on(board, self._today())
        return self._best(self._data().boards.get(board, []))

    def top_on(self, board: str, when: date) -> list[Score]:
        """Return a board's best scores of that day."""
        return self._best(_of_day(self._data().boards.get(board, []), when))

    def qualifies(self, board: str, pile: int) -> bool:
        """Whether the pile would show on today's board."""
        return _qualifies(pile, self.top(board, today=True))

    def new_claim(self) -> str:
        """Return a random claim code that no score has."""
        while True:
            claim = "".join(secrets.choice(CLAIM_LETTERS) for _ in range(CLAIM_LENGTH))
            if self.claimed_by(claim) is None:
                return claim

    def claimed_by(self, claim: str) -> tuple[str, Score] | None:
        """Return the board and the score that have this claim code, of whatever day."""
        found = (each for each in every_score(self._data()) if each[1].claim == claim)
        return next(found, None) if claim else None

    def mark_collected(self, claim: str, collected: bool) -> None:
        """Note whether the prize for this claim code has been handed over."""
        self._file.change(partial(_with_collected, claim, collected))

    def add(self, board: str, initials: str, pile: int, claim: str = "") -> Score:
        """Enter a score for today, and return it. One that does not qualify is not kept."""
        score = Score(initials, pile, self._today(), claim)
        if pile > 0:
            self._file.change(partial(_with_score, board, score, self._block_list))
        return score

    def rename(self, board: str, score: Score, initials: str) -> None:
        """Change a score's initials. Of equal scores, the latest is meant."""
        self._file.change(partial(_with_replaced, board, score, score._replace(initials=initials)))

    def strike(self, board: str, score: Score) -> None:
        """Take one score off its board for good."""
        self._file.change(partial(_with_replaced, board, score, None))

    def count_play(self) -> None:
        """Count one more game for today."""
        self._file.change(partial(_with_play, self._today()))

    def plays(self) -> tuple[int, int]:
        """Return the number of games today, and of all time."""
        data = self._data()
        return data.plays_by_day.get(self._today(), 0), data.plays

    def plays_on(self, when: date) -> int:
        """Return the number of games on that day."""
        return self._data().plays_by_day.get(when, 0)

    def reset(self) -> None:
        """Empty every board. The play counts stay, and so does the report."""
        self._file.change(_with_boards_cleared)

    def _best(self, scores: list[Score]) -> list[Score]:
        return list(islice(_allowed(scores, self._block_list), BOARD_SIZE))

    def _data(self) -> ScoreData:
        self._file.refresh()
        return self._file.value

    def _read(self, path: Path) -> ScoreData:
        # The screens ask twice a second, and parsing a year of scores so often would slow them.
        content = path.read_bytes()
        if not content or content != self._last_read[0]:
            self._last_read = content, read_scores(path)
        return self._last_read[1]


def every_score(data: ScoreData) -> Iterator[tuple[str, Score]]:
    """Yield each score with its board, including those that have left the boards."""
    for board, scores in (*data.cleared.items(), *data.boards.items()):
        for score in scores:
            yield board, score


def _folded(initials: str) -> str:
    return initials.strip().casefold()


def _allowed(scores: list[Score], block_list: frozenset[str]) -> Iterator[Score]:
    return (score for score in scores if _folded(score.initials) not in block_list)


def _of_day(scores: list[Score], when: date) -> list[Score]:
    return [score for score in scores if score.day == when]


def _qualifies(pile: int, rivals: list[Score]) -> bool:
    return pile > (rivals[BOARD_SIZE - 1].pile if len(rivals) >= BOARD_SIZE else 0)


def _with_score(board: str, new: Score, block_list: frozenset[str], data: ScoreData) -> ScoreData:
    scores = data.boards.get(board, [])
    same_day = list(_allowed(_of_day(scores, new.day), block_list))
    if not _qualifies(new.pile, same_day):
        return data
    if len(same_day) >= BOARD_SIZE:
        scores = [score for score in scores if score is not same_day[-1]]
        if same_day[-1].claim:
            pushed_off = [*data.cleared.get(board, []), same_day[-1]]
            data = data._replace(cleared=data.cleared | {board: pushed_off})
    scores = sorted([*scores, new], key=lambda score: -score.pile)
    return data._replace(boards=data.boards | {board: scores})


def _with_replaced(board: str, old: Score, new: Score | None, data: ScoreData) -> ScoreData:
    scores = replace_last(data.boards.get(board, []), lambda score: score == old, new)
    return data._replace(boards=data.boards | {board: scores})


def _with_collected(claim: str, collected: bool, data: ScoreData) -> ScoreData:
    def marked(boards: Boards) -> Boards:
        return {
            board: [s._replace(collected=collected) if s.claim == claim else s for s in scores]
            for board, scores in boards.items()
        }

    return data._replace(boards=marked(data.boards), cleared=marked(data.cleared))


def replace_last(items: Sequence[T], matches: Callable[[T], bool], new: T | None) -> list[T]:
    """Return the items with the last that matches changed to `new`, or left out for None."""
    for index in reversed(range(len(items))):
        if matches(items[index]):
            middle = [] if new is None else [new]
            return [*items[:index], *middle, *items[index + 1 :]]
    return list(items)


def _with_boards_cleared(data: ScoreData) -> ScoreData:
    cleared = {key: data.cleared.get(key, []) + scores for key, scores in data.boards.items()}
    return data._replace(boards={}, cleared=data.cleared | cleared)


def _with_play(when: date, data: ScoreData) -> ScoreData:
    by_day = data.plays_by_day | {when: data.plays_by_day.get(when, 0) + 1}
    return data._replace(plays=data.plays + 1, plays_by_day=by_day)


def _to_text(data: ScoreData) -> str:
    days = {when.isoformat(): plays for when, plays in data.plays_by_day.items()}
    content = {"plays": {"all_time": data.plays, "days": days}, "boards": _rows(data.boards)}
    if data.cleared:
        content["cleared"] = _rows(data.cleared)
    return to_json(FORMAT, content)


def _rows(boards: Boards) -> dict[str, object]:
    return {
        board: [[initials, pile, when.isoformat(), *rest] for initials, pile, when, *rest in scores]
        for board, scores in boards.items()
    }


def read_scores(path: Path) -> ScoreData:
    """Read a score file of any format so far. Raises `Refusal` if it is damaged."""
    content = read_json(path, FORMAT)
    boards, cleared = _read_boards(content.get("boards")), _read_boards(content.get("cleared", {}))
    plays = checked(content.get("plays"), dict)
    if content["format"] == 1:
        days = [(plays.get("day"), plays.get("that_day"))]
    else:
        days = list(checked(plays.get("days"), dict).items())
    by_day = {day(when): count(number) for when, number in days if number != 0}
    return ScoreData(boards, count(plays.get("all_time")), by_day, cleared)


def _read_boards(boards: object) -> Boards:
    return {
        board: [_read_score(row) for row in checked(rows, list)]
        for board, rows in checked(boards, dict).items()
    }


def _read_score(row: object) -> Score:
    match row:
        case [initials, pile, when]:
            return Score(checked(initials, str), count(pile), day(when))
        case [initials, pile, when, str(claim), bool(collected)]:
            return Score(checked(initials, str), count(pile), day(when), claim, collected)
    raise Refusal("a score needs initials, a pile and a day")
