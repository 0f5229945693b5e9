"""Which stars a game earned."""

from typing import NamedTuple

from ...play.record import Record
from ...rules import legal_moves
from ...rules.prospects import certain_winner
from .goals import PLAYER, GoalCounter, Measure
from .tables import TourTable

WIN = 0  # the stars of a table are numbered: first the win, then the goals in the file's order
STARS = 3  # at each table


class Verdict(NamedTuple):
    """What one game at a table came to."""

    stars: frozenset[int]  # the numbers of those that it earned
    reached: tuple[int, ...]  # how far the player got towards each goal
    stood_in: bool  # a stand-in took over, and nothing counted from there on


def judge(table: TourTable, record: Record) -> Verdict:
    """Return the stars that the player earned in this game.

    Nothing counts from a stand-in's first choice on, so a win must have been certain by then.
    """
    absences = [absence for absence in record.absences() if absence.seat == PLAYER]
    counter, end, stood_in = GoalCounter(), record.start(), False
    for position, step in enumerate(record.steps()):
        is_away = any(absence.covers(position) for absence in absences)
        if is_away and step.before.player == PLAYER and len(legal_moves(step.before)) > 1:
            stood_in = True
            break
        counter.add(step)
        end = step.after
    measures = counter.reached
    if certain_winner(end) == PLAYER:
        measures[Measure.ABOVE] = len(record.players) - 1
    reached = tuple(measures[goal.measure] for goal in table.goals)
    goals = enumerate(zip(table.goals, reached, strict=True), WIN + 1)
    stars = {star for star, (goal, value) in goals if value >= goal.target}
    if PLAYER in end.winners() or certain_winner(end) == PLAYER:
        stars.add(WIN)
    return Verdict(frozenset(stars), reached, stood_in)
