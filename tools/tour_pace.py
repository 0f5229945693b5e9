"""How long a table of the Tour keeps its player waiting, timed by the table's own animations."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.play import Match, Record, Seat
from game.play.processes.bot_turns import THINKING, USUAL_THINKING
from game.play.record import MatchNotes
from game.rules import Phase, legal_moves
from game.solo.tour.goals import PLAYER
from game.solo.tour.tables import TourTable
from scenes.kit.context import Context
from scenes.table.board import Board
from scenes.table.modes.pacing import OPENING_ROUNDS
from tools.rig import running


class Pace(NamedTuple):
    """What one game was like for the player, until they busted and could skip the rest."""

    longest_wait: float  # seconds from one choice to the next, at normal speed and unhurried
    turns: int  # in which they had a choice


@contextmanager
def unseen_game() -> Iterator[Context]:
    """The game with its default settings, and no window."""
    with TemporaryDirectory() as data, running(Path(data)) as rig:
        yield rig.context


def pace_of(context: Context, table: TourTable, record: Record) -> Pace:
    """Run a game's animations without drawing them."""
    seats = tuple(table.seats(Seat("You")))
    names, notes = tuple(seat.name for seat in seats), MatchNotes("pace", seats)
    board = Board(context, Match(Record(names, table.rules, seed=1, match=notes)))
    longest, waited, turns = 0.0, 0.0, 0
    for step in record.steps():
        state, began = step.before, board.now
        if PLAYER in state.out:
            break
        board.show(step)
        board.timeline.finish()
        if state.phase is Phase.OPENING:  # of many ties, only the first and the last are shown
            waited += board.now - began if board.shown.opening_rounds <= OPENING_ROUNDS + 1 else 0
            continue
        deals_itself = state.phase is Phase.SUMMON or (state.phase is Phase.DEATH and state.row)
        if state.player == PLAYER and len(legal_moves(state)) > 1:
            waited = 0.0
            turns += state.phase is Phase.TURN and not state.row
        elif state.player != PLAYER and not deals_itself:
            waited += THINKING.get(seats[state.player - 1].bot or "", USUAL_THINKING)
        waited += board.now - began
        longest = max(longest, waited)
    return Pace(longest, turns)
