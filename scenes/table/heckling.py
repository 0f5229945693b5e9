"""Busted players cheer and boo. It is seen and heard at their seat, and never reaches the game."""

from game.play.devices import seats_of
from game.text.message import Message

from ..input.inputs import Inputs
from ..input.intents import POINTER, Action, DeviceKind, Intent, kind_of
from ..kit.cast import Mood
from ..kit.words import say
from .board import Board

EVERY = 1.2  # real seconds between one seat's reactions
_ON_PADS = (Action.CHEER, Action.BOO)
_ELSEWHERE = (Action.LEFT, Action.RIGHT)


class Heckling:
    def __init__(self, board: Board, inputs: Inputs) -> None:
        self.board, self._inputs = board, inputs
        self._quiet_until: dict[int, float] = {}

    def handle(self, intent: Intent) -> bool:
        """Returns whether the intent was a reaction."""
        board = self.board
        for number in seats_of(intent.device, board.match.seats):
            if number not in board.shown.out:
                continue
            plate, actions = board.layout.seats[number - 1].cell, self._actions(intent.device)
            if intent.action is Action.TAP and plate.collidepoint(intent.pos):
                self._react(number, "cheer" if intent.pos[0] < plate.centerx else "boo")
                return True
            if intent.action in actions:
                self._react(number, "cheer" if intent.action is actions[0] else "boo")
                return True
        return False

    def tags(self) -> dict[int, Message]:
        """Each busted person's own two buttons."""
        tags = {}
        for number in self.board.shown.out:
            seat = self.board.match.seats[number - 1]
            device = seat.device or self._inputs.latest
            if seat.bot:
                continue
            if actions := self._actions(device):
                cheer, boo = (self.board.key_label(device, action) for action in actions)
                tags[number] = Message("table.heckle", a=cheer, b=boo)
            elif number in seats_of(POINTER, self.board.match.seats):
                tags[number] = Message("table.heckle_tap")
        return tags

    def _actions(self, device: str) -> tuple[Action, ...]:
        """Left and right also choose, so they serve only on a device of one's own."""
        if kind_of(device) is DeviceKind.PAD:
            return _ON_PADS
        alone = len(seats_of(device, self.board.match.seats)) == 1
        return _ELSEWHERE if alone and device != POINTER else ()

    def _react(self, number: int, how: str) -> None:
        cues, now = self.board.cues, self.board.time
        if now >= self._quiet_until.get(number, 0):
            self._quiet_until[number] = now + EVERY
            cues.sound(how, number)
            cues.react(number, Mood.CHEERING if how == "cheer" else Mood.ANGRY)
            cues.bubble(number, say(f"table.{how}"), EVERY * 0.9 * cues.rate)
