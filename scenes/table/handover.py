"""Tells people who share a pad, or a set of keys, who should be holding it."""

from pygame import Rect

from game.play.devices import DESK
from game.play.flow import Flow
from game.text.message import Message

from ..input.intents import Action, Intent
from ..kit.colours import INK, Rgb
from ..kit.pen import Pen, sketched
from ..kit.rects import centred, inset, split_square
from ..kit.seating import colour_of
from ..kit.style import LABEL
from ..kit.text.fonts import Face
from ..kit.text.labels import Labels
from ..kit.text.words import say
from .board import Board
from .view.row import empty_row_parts

RUMBLE = 0.9, 0.5  # strength and seconds: enough to be felt in somebody else's lap
REMIND_EVERY = 1.0  # real seconds


class Handover:
    """Names and shakes a shared device when its turn comes, and answers a wrong one."""

    def __init__(self, flow: Flow, board: Board, labels: Labels) -> None:
        self._flow, self._board, self._labels = flow, board, labels
        self._rumbled_at = -1  # the position
        self._quiet_until = 0.0

    def update(self) -> None:
        """Shake a shared device once, as its turn begins."""
        if self._rumbled_at != self._flow.position and self._device_to_pass():
            self._rumbled_at = self._flow.position
            self._board.cues.rumble(self._flow.seen.player, *RUMBLE)

    def refuse_press(self, intent: Intent) -> None:
        """Answer a press for a move on the wrong device: name the right one, and shake it."""
        board, player = self._board, self._flow.seen.player
        if intent.action is Action.TAP and not board.layout.prompts.collidepoint(intent.pos):
            return
        device = board.match.seats[player - 1].device
        if device and board.time >= self._quiet_until:
            self._quiet_until = board.time + REMIND_EVERY
            name, right_one = board.names[player - 1], self._labels.device_name(device)
            board.tell(Message("handover.wrong", name=name, device=right_one))
            board.cues.sound("deny")
            board.cues.rumble(player, *RUMBLE)

    def draw(self, pen: Pen) -> None:
        """Under the acting player's name, say which device to take."""
        if device := self._device_to_pass():
            row, seat = self._board.layout.row, self._board.match.seats[self._flow.seen.player - 1]
            key = f"handover.take_{device}" if device in DESK else "handover.take"
            words = say(key, device=self._labels.device_name(device))
            _draw_plate(pen, tuple(row), words, self._labels.device_icon(device), colour_of(seat))

    def _device_to_pass(self) -> str | None:
        """Return the acting seat's device, if it is shared and has yet to start the turn."""
        flow = self._flow
        if flow.seen.row or not flow.choices:
            return None
        device = flow.match.seats[flow.seen.player - 1].device
        holders = [seat for seat in flow.match.seats if seat.device == device and not seat.bot]
        return device if len(holders) > 1 else None


@sketched
def _draw_plate(pen: Pen, area: tuple[int, ...], text: str, icon: str, colour: Rgb) -> None:
    _, room = empty_row_parts(Rect(area), pen.style)
    height = room.h
    words = pen.lettering(text, Rect(0, 0, room.w - 2 * height, height), LABEL, INK, Face.HEADLINE)
    box = centred(room.center, words.width + 2 * height, height)
    pen.plate(box, colour, INK)
    picture, rest = split_square(inset(box, height / 3, height / 10))
    pen.icon(icon, picture, INK)
    pen.image(words, rest.center)
