"""Cheers and boos. They are seen and heard at the seat, and never reach the game."""

from game.play.devices import seats_of
from game.play.flow import Flow
from game.text.message import Message

from ..input.intents import POINTER, Action, DeviceKind, kind_of
from ..kit.cast import Mood
from ..kit.text.words import say
from .board import Board

EVERY = 1.2  # real seconds between one seat's reactions
MOST_WITH_WORDS = 2  # when more call out together, their bubbles hold only a thumb


class Heckling:
    """Shows the cheers and boos that the flow has collected, from pads, keys and phones alike."""

    def __init__(self, flow: Flow, board: Board) -> None:
        self._flow, self._board = flow, board
        self._quiet_until: dict[int, float] = {}

    def update(self) -> None:
        """Let those call out who have asked to, and have not just done so."""
        cues, now = self._board.cues, self._board.time
        asked = self._flow.take_cheers()
        callers = [seat for seat in asked if now >= self._quiet_until.get(seat, 0)]
        heard = set()
        for seat in callers:
            self._quiet_until[seat] = now + EVERY
            how = "boo" if asked[seat] else "cheer"
            words = say(f"table.{how}" if len(callers) <= MOST_WITH_WORDS else f"guess.{how}")
            cues.react(seat, Mood.ANGRY if asked[seat] else Mood.CHEERING)
            cues.bubble(seat, words, EVERY * 0.9 * cues.rate)
            if how not in heard:
                heard.add(how)
                cues.sound(how, seat)

    def tags(self, latest_device: str) -> dict[int, Message]:
        """Show busted people their two buttons, if there is no guessing to keep them busy."""
        board, tags = self._board, {}
        for number in () if self._flow.guessing.enabled else board.shown.out:
            device = board.device_of(number) or latest_device
            if number not in seats_of(device, board.match.seats):
                continue
            if device == POINTER:
                tags[number] = Message("table.heckle_tap")
                continue
            is_pad = kind_of(device) is DeviceKind.PAD
            actions = (Action.CHEER, Action.BOO) if is_pad else (Action.LEFT, Action.RIGHT)
            cheer, boo = (board.key_label(device, action) for action in actions)
            tags[number] = Message("table.heckle", a=cheer, b=boo)
        return tags
