"""Which stars a game earned."""

from typing import NamedTuple

from ...play.record import Record, Step
from ...rules import apply, legal_moves
from ...rules.prospects import certain_winner
from .goals import PLAYER, GoalCounter
from .tables import TourTable

WIN = 0  # the stars of a table are numbered: first the win, then the goals in the file's order
STARS = 3  # at each table


class Verdict(NamedTuple):
    """What one game at a table came to."""

    stars: frozenset[int]  # the numbers of those that it earned
    reached: tuple[int, ...]  # how far the player got towards each goal
    stood_in: bool  # a stand-in took over, and nothing counted from there on


class StarCounter:
    """Follows a game at a table, as far as it is asked to.

    Nothing counts from a stand-in's first choice on, so a win must have been certain by then.
    """

    def __init__(self, table: TourTable, record: Record) -> None:
        self.goals = table.as_played(record).goals
        self._counter, self._state = GoalCounter(), record.start()
        self._position, self._stood_in = 0, False

    def follow(self, record: Record, position: int) -> None:
        """Take in the record's first `position` moves."""
        while self._position < position and not self._stood_in:
            before, move = self._state, record.moves[self._position]
            absences = (absence for absence in record.absences() if absence.seat == PLAYER)
            is_away = any(absence.covers(self._position) for absence in absences)
            if is_away and before.player == PLAYER and len(legal_moves(before)) > 1:
                self._stood_in = True
            else:
                self._state, events = apply(before, move)
                self._counter.add(Step(before, move, events, self._state))
                self._position += 1

    def verdict(self) -> Verdict:
        reached = tuple(self._counter.reached[goal.measure] for goal in self.goals)
        goals = enumerate(zip(self.goals, reached, strict=True), WIN + 1)
        stars = {star for star, (goal, value) in goals if value >= goal.target}
        if PLAYER in self._state.winners() or certain_winner(self._state) == PLAYER:
            stars.add(WIN)
        return Verdict(frozenset(stars), reached, self._stood_in)


def judge(table: TourTable, record: Record) -> Verdict:
    counter = StarCounter(table, record)
    counter.follow(record, len(record.moves))
    return counter.verdict()
