"""A recorded game, stopped after its last move, as the players would see it."""

from game.play import Match, Record
from game.rules import legal_moves

from ...kit.context import Context
from ...kit.pen import Pen
from ..board import Board
from ..prompts import Prompts
from .source import Source


class Still(Source):
    corner_icon = "pause"

    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(Board(context, Match(record)))

    def draw(self, pen: Pen) -> None:
        allowed = legal_moves(self.board.shown.state)
        Prompts(self.board, lambda move: None).draw(
            pen, self.board.layout.prompts, allowed, None, show_keys=True
        )
