"""People who come to a game that has started, and ask for a seat in the next round."""

from game.play.flow import Flow
from game.text.message import Message

from ..input.intents import Action, Intent
from ..kit.seating import person
from ..kit.words import shown_name
from .board import Board


class Latecomers:
    """Answers the presses of devices that have no seat."""

    def __init__(self, flow: Flow, board: Board) -> None:
        self._flow, self._board = flow, board

    def handle(self, intent: Intent) -> None:
        """A device with no seat asks for one with button 1, and withdraws with button 2."""
        waiting = self._flow.waiting_with(intent.device)
        if not self._flow.latecomers:
            self._board.tell(Message("kiosk.in_progress"))
        elif intent.action is Action.LAST and waiting:
            self._flow.match.withdraw(waiting)
            self._board.cues.sound("leave")
        elif intent.action is Action.DRAW and not waiting:
            seat = person(self._flow.match.seats + self._flow.match.notes.waiting, intent.device)
            if self._flow.admit(seat):
                self._board.cues.sound("join")
                key = self._board.key_label(intent.device, Action.LAST)
                self._board.tell(Message("table.latecomer", name=shown_name(seat.name), key=key))
