"""A recorded game, stopped after its last move."""

from game.play import Match, Record
from game.rules import legal_moves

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
        self._prompts = Prompts(self.board, lambda move: None)

    def draw(self, pen: Pen) -> None:
        """Draw the acting seat's choices."""
        choices = legal_moves(self.board.shown.state)
        self._prompts.draw(pen, self.board.layout.prompts, choices, None, show_keys=True)
