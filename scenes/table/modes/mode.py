"""What the table asks of a mode."""

from collections.abc import Mapping
from typing import NamedTuple

from game.play.flow import Flow, Played
from game.rules import Move
from game.text.message import Message, Sentences
from game.text.narration import situation

from ...input.intents import Action, Intent
from ...kit.pen import Pen
from ...kit.widgets.buttons import Button
from ...stage.scene import Leave, Pop, Responder
from ..board import Board
from ..prompts import Prompts, pressed
from ..view.chips import draw_chip, lay_out
from ..view.team import ShownVotes

BUTTONS = (Action.DRAW, Action.LAST, Action.TAP)  # the presses that can make a move


class Caption(NamedTuple):
    sentences: Sentences
    is_advice: bool = False  # a tip, a hint or a lesson, and not just news


class Mode(Responder):
    """Feeds moves to a board, and adds its own controls. A mode overrides what it needs."""

    board: Board
    prompts: Prompts  # wherever there are `choices`
    label: str  # what tests and tools call this table
    corner_icon = "cross"  # empty where there is nothing to pause or to leave

    @property
    def choices(self) -> tuple[Move, ...]:
        """The moves that a person may choose now."""
        return ()

    @property
    def takes_guesses(self) -> bool:
        """Whether those who are waiting can guess how a turn will end."""
        return False

    @property
    def is_paused(self) -> bool:
        """Whether a recording is standing still."""
        return False

    def handle(self, intent: Intent) -> Leave | None:
        """Take a move or a shortcut. Any other button hurries the show."""
        if self.choices:
            if move := self.prompts.handle(intent, self.choices):
                self.play(move)
        elif (button := pressed(intent, self.shortcuts())) and button.press:
            return button.press()
        elif intent.action in BUTTONS:
            self.board.hurry()
        return None

    def play(self, move: Move) -> None:
        """Make the move that was chosen."""

    def follow_board(self) -> None:
        """Act on what the board has just revealed, before that frame is drawn."""

    def pause(self, device: str) -> Leave | None:
        """Act on the corner button, or on a device's pause button."""
        return Pop()

    def caption(self) -> Caption | None:
        """Return what the acting seat is facing, a tip, or why something has just happened."""
        board, shown = self.board, self.board.shown
        is_current = not (shown.decided or shown.declared or shown.caption)
        if is_current and (facing := situation(shown.state, board.names, board.shows_odds)):
            return Caption((facing,))
        if shown.tip:
            return Caption((shown.tip,), is_advice=True)
        return Caption((shown.caption,)) if shown.caption else None

    def tags(self) -> Mapping[int, Message]:
        """Return labels for seats, by number."""
        return {}

    def votes(self) -> ShownVotes:
        return ShownVotes()

    def news(self) -> list[str]:
        """Return what speech tells besides the cards and the caption."""
        return []

    def shortcuts(self) -> list[Button]:
        """Return the buttons other than moves, each with its hotkey, for speech to read out."""
        return []

    def draw(self, pen: Pen) -> None:
        for button in self.shortcuts():
            key = self.board.key_label(None, button.hotkey or Action.DRAW)
            draw_chip(pen, button, button.hotkey is Action.DRAW, key)
        if self.choices:
            self.prompts.draw(pen, self.choices, None)

    def ways_on(self, buttons: list[Button]) -> list[Button]:
        """Put one or two buttons in the place of the moves, on the same keys."""
        board, zone = self.board, self.board.layout.prompts
        for button, key in zip(buttons, (Action.DRAW, Action.LAST), strict=False):
            button.hotkey, button.colour = key, board.style.palette.glow
        lay_out(buttons, zone, zone.centerx, board.style, board.is_touch)
        return buttons


def keep_in_step(flow: Flow, board: Board) -> list[Played]:
    """Hand the flow's new moves to the board and return them. Say so if all have been seen."""
    moves = flow.take_moves()
    for played in moves:
        board.show(played.step)
    if board.idle and not board.is_speaking:
        flow.caught_up()
    return moves
