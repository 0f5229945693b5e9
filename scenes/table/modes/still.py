"""A recorded game, stopped after its last move."""

from game.play import Match, Record
from game.rules import Move, Phase, legal_moves

from ...kit.context import Context
from ..board import Board
from ..prompts import Prompts
from .mode import Mode


class Still(Mode):
    """The table as the players would see it, for `snapshot`."""

    label = "Still"
    corner_icon = "pause"

    def __init__(self, context: Context, record: Record) -> None:
        self.board = Board(context, Match(record))
        self.prompts = Prompts(self.board)

    @property
    def choices(self) -> tuple[Move, ...]:
        state = self.board.shown.state
        return () if state.phase in (Phase.OPENING, Phase.SUMMON) else legal_moves(state)
