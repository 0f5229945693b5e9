"""What the table asks of a source of moves."""

from collections.abc import Mapping

from game.rules import Phase

from ...input.intents import Intent
from ...kit.pen import Pen
from ...stage.scene import Leave, Pop
from ..board import Board
from ..narration import Note, situation, warning


class Source:
    corner_icon = "cross"  # empty where there is nothing to pause or to leave
    attract = False

    def __init__(self, board: Board) -> None:
        self.board = board
        self.context = board.context

    def handle(self, intent: Intent) -> Leave | None:
        return None

    def update(self, dt: float) -> Leave | None:
        return None

    def pause(self, device: str) -> Leave | None:
        return Pop()

    def resume(self, answer: str | None) -> None:
        """A scene above the table has popped."""

    def note(self) -> Note:
        state = self.board.shown.state
        if urgent := warning(state):
            return Note(urgent, urgent=True)
        # While a move is being shown, last move's situation is stale, except in a run that is dealing itself.
        current = self.board.idle or self.board.shown.ghosts or state.phase is Phase.OPENING
        return Note(situation(state, self.board.names) if current else " ")

    def tags(self) -> Mapping[int, str]:
        """Labels for seats, by number."""
        return {}

    def draw(self, pen: Pen) -> None:
        """Fill the prompts' zone."""
