"""What the table asks of a mode."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules import Phase
from game.text.message import Message, Sentences
from game.text.narration import situation, warning

from ...input.intents import Intent
from ...kit.pen import Pen
from ...stage.scene import Leave, Pop
from ..board import Board


class Caption(NamedTuple):
    """The table's second line."""

    sentences: Sentences
    urgent: bool = False
    alone: bool = False  # it needs the first line's room too


class Mode:
    """Feeds moves to a board, and adds its own controls. A mode overrides what it needs."""

    board: Board
    label: str  # what tests and tools call this table
    corner_icon = "cross"  # empty where there is nothing to pause or to leave
    attract = False  # part of the kiosk's attract mode

    def handle(self, intent: Intent) -> Leave | None:
        """Act on a press."""
        return None

    def update(self, dt: float) -> Leave | None:
        """Let time pass."""
        return None

    def pause(self, device: str) -> Leave | None:
        """Act on the corner button, or on a device's pause button."""
        return Pop()

    def resume(self, answer: str | None) -> None:
        """Go on after a scene above the table has closed."""

    def caption(self) -> Caption:
        """Return what comes next, in words."""
        shown = self.board.shown
        if urgent := warning(shown.state):
            return Caption((urgent,), urgent=True)
        # While a move is being shown the situation is stale, unless a run is dealing itself.
        if self.board.idle or shown.to_come or shown.state.phase is Phase.OPENING:
            return Caption((situation(shown.state, self.board.names),))
        return Caption(())

    def tags(self) -> Mapping[int, Message]:
        """Return labels for seats, by number."""
        return {}

    def draw(self, pen: Pen) -> None:
        """Draw the mode's own controls."""
