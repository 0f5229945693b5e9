"""Follows each visit from its first press to its last, and keeps its scores and its log."""

from collections import Counter
from collections.abc import Callable, Collection
from datetime import date, datetime

from game.play import Match, Seat
from game.play.devices import is_phone
from game.rules import Phase
from game.solo.judge import judged
from game.storage.folder import DataFolder
from game.storage.scores import NO_INITIALS, Score, Scores, board_key
from game.storage.visit_days import Day
from game.storage.visits import VisitLog


class Visits:
    """The kiosk's books. Times that are passed in are seconds since launch."""

    def __init__(
        self,
        folder: DataFolder,
        block_list: tuple[str, ...],
        clock: Callable[[], datetime] = datetime.now,
    ) -> None:
        self.clock = clock
        self.scores = Scores(folder.places, lambda: self.clock().date(), folder, block_list)
        self.log = VisitLog(folder, lambda: self.clock())
        self.high_scores: dict[int, Score] = {}  # of the game that ended last, by seat, best first
        self.board = ""  # the one that those are on
        self.unsigned: list[int] = []  # the seats among those that are yet to be asked for initials
        self.code_due: int | None = None  # and the one whose code the big screen shows next
        self._judged: Match | None = None  # the game that ended last
        self._played: dict[str, Seat] = {}  # by name: who has made a move in the latest game
        self._returning: set[str] = set()  # the names of those who played the one before it
        self._first_press = self._last_press = 0.0
        self._is_under_way = self._is_finished = False

    def wake(self, now: float) -> None:
        """Start timing a visit, and end the one before it."""
        self.end()
        self._first_press = self._last_press = now

    def note_press(self, now: float) -> None:
        self._last_press = now

    def begin(self, language: str, returning: Collection[str] = ()) -> None:
        """Count a game that is starting. The `returning` names sat in the one before."""
        self.scores.count_play()
        self.log.begin(0, language)
        self._returning, self._played = set(returning) & set(self._played), {}
        self._is_under_way, self._is_finished = True, False

    def note_move(self, seat: Seat) -> None:
        """Count this seat's visitor, now that they have played."""
        if self._is_under_way and seat.name not in self._played:
            self._played[seat.name] = seat
            again = len(self._returning.intersection(self._played))
            phones = sum(is_phone(each.device or "") for each in self._played.values())
            self.log.correct(visitors=len(self._played), again=again, phones=phones)

    def finish(self, match: Match, now: float) -> None:
        """Put a game's high scores on the board at once, so that walking away loses none."""
        if match is self._judged:
            return
        self._judged, self._is_finished = match, True
        self.board, self.high_scores = board_key(len(match.seats), match.record.rules), {}
        people = [number for number, seat in enumerate(match.seats, 1) if not seat.automatic]
        judge = judged(match.record)
        piles = {seat: judge.result(seat).pile for seat in people}  # without a stand-in's cards
        for seat, pile in sorted(piles.items(), key=lambda item: -item[1]):
            if self.scores.qualifies(self.board, pile):
                claim = self.scores.new_claim()
                self.high_scores[seat] = self.scores.add(self.board, NO_INITIALS, pile, claim)
                self.log.add(self.board, self.high_scores[seat])
        self.unsigned, self.code_due = list(self.high_scores), None
        self.note_press(now)  # a busted visitor watches the end without pressing
        self._log_end()

    def sign(self, initials: str, shows_code: bool) -> None:
        """Give the first unsigned score its initials, which may be none."""
        seat = self.unsigned.pop(0)
        score = self.high_scores[seat]
        self.high_scores[seat] = score._replace(initials=initials or NO_INITIALS)
        self.replace(self.board, score, self.high_scores[seat])
        self.code_due = seat if shows_code else None

    def end(self) -> None:
        """Log how long the visit took, if one is under way."""
        self._log_end()
        self._is_under_way = False

    def replace(self, board: str, old: Score, new: Score) -> None:
        """Change a score, both on its board and in the report."""
        self.scores.replace(board, old, new)
        self.log.rename(board, old, new.initials)

    def place_of(self, board: str, score: Score) -> int | None:
        """Return a score's place on the board of its day, from 1, if it is there."""
        best = self.scores.top_on(board, score.day)
        return best.index(score) + 1 if score in best else None

    def day(self, when: date) -> Day:
        """Return a day's games and visits, as far as the disk has answered."""
        visits = self.log.day(when).visits
        return Day(when, max(self.scores.plays(when)[0], len(visits)), visits)

    def _log_end(self) -> None:
        if self._is_under_way:
            seconds = round(self._last_press - self._first_press)
            self.log.correct(finished=self._is_finished, seconds=seconds)


def stayed(match: Match) -> tuple[Seat, ...]:
    """Return the visitors who have not left their seats to a bot."""
    return tuple(seat for seat in match.seats if not seat.automatic)


def owed_a_go(match: Match) -> tuple[Seat, ...]:
    """Return the visitors who had no ordinary turn in a finished game, or bust on their first."""
    turns: Counter[int] = Counter()
    bust_at_once = set()
    for step in match.record.steps():
        before, player = step.before, step.before.player
        if before.phase is Phase.TURN and not before.row:
            turns[player] += 1
        if player in step.after.out and turns[player] == 1 and before.phase is not Phase.DEATH:
            bust_at_once.add(player)
    seats = enumerate(match.seats, 1)
    unlucky = (seat for number, seat in seats if not turns[number] or number in bust_at_once)
    return tuple(seat for seat in unlucky if not seat.automatic)
