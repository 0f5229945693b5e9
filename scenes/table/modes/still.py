"""A recorded game, stopped after its last move."""

from game.play import Match, Record
from game.rules import Phase, legal_moves

from ...kit.context import Context
from ...kit.pen import Pen
from ..board import Board
from ..prompts import Prompts
from .mode import Mode


class Still(Mode):
    """The table as the players would see it, for `snapshot`."""

    label = "Still"
    corner_icon = "pause"

    def __init__(self, context: Context, record: Record) -> None:
        self.board = Board(context, Match(record))
        self._prompts = Prompts(self.board)

    def draw(self, pen: Pen) -> None:
        """Draw the acting seat's choices."""
        state = self.board.shown.state
        if state.phase not in (Phase.OPENING, Phase.SUMMON, Phase.OVER):
            self._prompts.draw(pen, legal_moves(state), None)
