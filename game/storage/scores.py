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
STRUCK = "(struck)"  # in place of the initials of a score that the operator has struck
CLAIM_LETTERS = "CDFHJKMNPRTWX"  # hard to misread, and with no vowels to spell a word
CLAIM_LENGTH = 6


class Score(NamedTuple):
    initials: str
    pile: int
    day: date
    claim: str = ""  # the code that its visitor was shown; scores from before format 3 have none
    collected: bool = False  # whether its prize has been handed over


Boards = dict[str, tuple[Score, ...]]  # by the board's key


class ScoreData(NamedTuple):
    """Everything in `scores.json`. No day is ever dropped, because the clock may be wrong."""

    # Best first, and the earlier first on a tie. A score that better ones have pushed out of
    # sight stays here, and so moves up again if they are struck.
    boards: Boards
    plays: int  # of all time
    plays_by_day: dict[date, int]
    cleared: Boards  # what resets took off the boards, which may still be claimed
    banned: tuple[str, ...] = ()  # the initials that the kiosk hides, for a report to hide too

    def every_score(self) -> Iterator[tuple[str, Score]]:
        """Yield each score with its board's key, including those that were cleared."""
        for board, scores in (*self.cleared.items(), *self.boards.items()):
            for score in scores:
                yield board, score


NO_SCORES = ScoreData({}, 0, {}, {})


def scores_path(places: Places) -> Path:
    return places.data / "scores.json"


def board_key(seats: int, rules: Rules) -> str:
    jokers = "jokers" if rules.jokers else "no jokers"
    decks, influences = rules.decks_for(seats), " ".join(rules.influences)
    return f"{seats} seats, {decks} decks, {jokers}, {rules.ranking}, {influences}"


class BlockList:
    """Initials that are never shown, in any case. A struck score's always count as such."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = {word.strip().casefold() for word in (*words, STRUCK)}

    def allows(self, initials: str) -> bool:
        return initials.strip().casefold() not in self._words


class Scores:
    """The high scores and play counts.

    With the game's `folder`, every call answers from memory and the folder's thread catches up
    with the file. Without one, every change waits for the disk. Scores whose initials are on the
    `block_list` stay in the file, but are on no board.
    """

    def __init__(
        self,
        places: Places,
        clock: Callable[[], date] = date.today,
        folder: DataFolder | None = None,
        block_list: Iterable[str] = (),
    ) -> None:
        folder = folder or DataFolder(places, background=False)
        self._today, self.block_list = clock, BlockList(block_list)
        self._file = KeptFile(folder, scores_path(places), read_scores, _to_text, NO_SCORES)
        self.refresh()

    def refresh(self) -> None:
        """Have the file read again, which another copy of the game may have changed."""
        self._file.refresh()

    def block(self, words: Iterable[str]) -> None:
        """Use this block list from now on. Any thread may call it."""
        self.block_list, data = BlockList(words), self._file.value
        entered = {score.initials for _, score in data.every_score()} - {STRUCK}
        banned = tuple(sorted(each for each in entered if not self.block_list.allows(each)))
        if banned != data.banned:
            self._file.change(lambda data: data._replace(banned=banned))

    def top(self, board: str, today: bool) -> list[Score]:
        return self.top_on(board, self._today() if today else None)

    def top_on(self, board: str, when: date | None) -> list[Score]:
        """Return a board's best scores of that day or, for None, of all time."""
        scores, allows = self._file.value.boards.get(board, ()), self.block_list.allows
        shown = (score for score in scores if when in (None, score.day) and allows(score.initials))
        return list(islice(shown, BOARD_SIZE))

    def qualifies(self, board: str, pile: int) -> bool:
        """Whether the pile would show on today's board."""
        rivals = self.top(board, today=True)
        return pile > (rivals[-1].pile if len(rivals) == BOARD_SIZE else 0)

    def new_claim(self) -> str:
        while True:
            claim = "".join(secrets.choice(CLAIM_LETTERS) for _ in range(CLAIM_LENGTH))
            if self.claimed_by(claim) is None:
                return claim

    def claimed_by(self, claim: str) -> tuple[str, Score] | None:
        """Return the board and the score that have this claim code, of whatever day."""
        found = (each for each in self._file.value.every_score() if each[1].claim == claim)
        return next(found, None) if claim else None

    def add(self, board: str, initials: str, pile: int, claim: str = "") -> Score:
        """Enter a score for today, and return it. A pile of 0 is not kept."""
        score = Score(initials, pile, self._today(), claim)
        if pile > 0:
            self._file.change(partial(_with_score, board, score))
        return score

    def replace(self, board: str, old: Score, new: Score) -> None:
        """Change a score's initials, or whether it is collected. Of equal ones, the latest."""
        self._file.change(partial(_with_replaced, board, old, new))

    def count_play(self) -> None:
        self._file.change(partial(_with_play, self._today()))

    def plays(self, when: date | None = None) -> tuple[int, int]:
        """Return the number of games on that day or else today, and of all time."""
        data = self._file.value
        return data.plays_by_day.get(when or self._today(), 0), data.plays

    def reset(self) -> None:
        """Empty every board. The play counts stay, and so does the report."""
        self._file.change(_with_boards_cleared)


def replace_last(items: Sequence[T], old: T, new: T) -> tuple[T, ...]:
    """Return the items with the last that equals `old`, if there is one, changed to `new`."""
    backwards = list(reversed(items))
    if old in backwards:
        backwards[backwards.index(old)] = new
    return tuple(reversed(backwards))


def _with_score(board: str, new: Score, data: ScoreData) -> ScoreData:
    scores = sorted([*data.boards.get(board, ()), new], key=lambda score: -score.pile)
    return data._replace(boards=data.boards | {board: tuple(scores)})


def _with_replaced(board: str, old: Score, new: Score, data: ScoreData) -> ScoreData:
    if old in data.boards.get(board, ()):
        scores = replace_last(data.boards[board], old, new)
        return data._replace(boards=data.boards | {board: scores})
    scores = replace_last(data.cleared.get(board, ()), old, new)
    return data._replace(cleared=data.cleared | {board: scores})


def _with_boards_cleared(data: ScoreData) -> ScoreData:
    cleared = {key: data.cleared.get(key, ()) + scores for key, scores in data.boards.items()}
    return data._replace(boards={}, cleared=data.cleared | cleared)


def _with_play(when: date, data: ScoreData) -> ScoreData:
    by_day = data.plays_by_day | {when: data.plays_by_day.get(when, 0) + 1}
    return data._replace(plays=data.plays + 1, plays_by_day=by_day)


def _to_text(data: ScoreData) -> str:
    days = {when.isoformat(): plays for when, plays in data.plays_by_day.items()}
    content = {"plays": {"all_time": data.plays, "days": days}, "boards": _rows(data.boards)}
    extras = {"cleared": _rows(data.cleared), "banned": data.banned}
    return to_json(FORMAT, content | {key: value for key, value in extras.items() if value})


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
    banned = tuple(checked(word, str) for word in checked(content.get("banned", []), list))
    return ScoreData(boards, count(plays.get("all_time")), by_day, cleared, banned)


def _read_boards(boards: object) -> Boards:
    return {
        board: tuple(map(_read_score, checked(rows, list)))
        for board, rows in checked(boards, dict).items()
    }


def _read_score(row: object) -> Score:
    match row:
        case [initials, pile, when]:
            return Score(checked(initials, str), count(pile), day(when))
        case [initials, pile, when, str(claim), bool(collected)]:
            return Score(checked(initials, str), count(pile), day(when), claim, collected)
    raise Refusal("a score needs initials, a pile and a day")
