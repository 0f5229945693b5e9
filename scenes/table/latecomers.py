"""People who come to a game that has started, and ask for a seat in the next round."""

from game.play.devices import seats_of
from game.play.flow import Flow
from game.room import playing
from game.room.room import Room
from game.text.message import Message, Name

from ..input.intents import Action, Intent
from ..kit.text.words import shown_name
from .board import Board


class Latecomers:
    """Answers the presses of devices that have no seat."""

    def __init__(self, flow: Flow, board: Board, room: Room) -> None:
        self._flow, self._board, self._room = flow, board, room

    def handle(self, intent: Intent) -> None:
        """A device with no seat asks for one with button 1, and withdraws with button 2."""
        board, room, match = self._board, self._room, self._flow.match
        waiting = [seat for seat in match.notes.waiting if seat.device == intent.device]
        if not self._flow.latecomers:
            board.tell(Message("kiosk.in_progress"))
        elif intent.action is Action.LAST and waiting:
            playing.stop_waiting(room, match, waiting[0])
            board.cues.sound("leave")
        elif intent.action is Action.DRAW and not waiting and match.has_room and not room.is_full:
            name = shown_name(playing.admit(room, match, intent.device).name)
            board.cues.sound("join")
            if match.has_teams and (seats := seats_of(intent.device, match.seats)):
                team = Name(match.seats[seats[0] - 1].name)
                board.tell(Message("lobby.teams.joined", name=name, team=team))
            else:
                key = board.key_label(intent.device, Action.LAST)
                board.tell(Message("table.latecomer", name=name, key=key))
