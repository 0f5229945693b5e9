"""A recorded game."""

from dataclasses import replace
from functools import partial

from game.play import Match, Record
from game.play.playback import Playback
from game.text.message import Message

from ...input.intents import Action, Intent
from ...kit.buttons import Button, draw_button
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.screen import stepped
from ...kit.style import BODY
from ...kit.words import say
from ...stage.scene import Leave, Pop
from ..board import Board
from ..prompts import pressed, share
from .mode import Caption, Mode

PACES = (0.5, 1.0, 2.0, 4.0, 8.0)
BETWEEN_MOVES = 0.3  # seconds


class Replay(Mode):
    """Plays a record, with buttons to pause, step and change the speed."""

    label = "Replay"

    def __init__(self, context: Context, record: Record) -> None:
        self.board = Board(context, Match(replace(record, moves=())))
        self.playback = Playback(record)
        self.playing = True
        self._waited = 0.0

    def handle(self, intent: Intent) -> Leave | None:
        """Work the buttons. Left and right also work when held, to wind through the game."""
        if intent.backs:
            return Pop()
        if intent.action in (Action.LEFT, Action.RIGHT):
            self._step(forward=intent.action is Action.RIGHT)
        elif intent.action is Action.DOWN and not intent.repeat:
            self.board.pace = max(PACES[0], self.board.pace / 2)
        elif (button := pressed(intent, self._buttons())) and button.press:
            button.press()
        return None

    def update(self, dt: float) -> Leave | None:
        """Play the next move when the last has been seen."""
        if self.playing and self.board.idle:
            self._waited += dt * self.board.rate
            self.playing = not self.playback.at_end
            if self.playing and (self._waited >= BETWEEN_MOVES or self.board.shown.contenders):
                self._forward()
        return None

    def caption(self) -> Caption:
        """Say how far the replay has got."""
        playback = self.playback
        return Caption((Message("replay.position", n=playback.position, of=len(playback.moves)),))

    def draw(self, pen: Pen) -> None:
        """Draw the four buttons."""
        for button in self._buttons():
            key = self.board.key_label(None, button.hotkey or Action.DRAW)
            draw_button(pen, button, button.key == "play", key)

    def _buttons(self) -> list[Button]:
        back, play, forth, pace = share(self.board.layout.prompts, 4, self.board.style.px(1.2))
        toggle = say("replay.pause" if self.playing else "replay.play")
        speed = say("common.times", n=f"{self.board.pace:g}")
        button = partial(Button, size=BODY)
        return [
            button(
                "back", back, say("replay.back"), partial(self._step, False), hotkey=Action.LEFT
            ),
            button("play", play, toggle, self._toggle, hotkey=Action.DRAW),
            button("forth", forth, say("replay.forth"), self._step, hotkey=Action.RIGHT),
            button("pace", pace, speed, self._faster, hotkey=Action.UP),
        ]

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.playback.at_end:
            self._jump(0)

    def _faster(self) -> None:
        self.board.pace = stepped(PACES, self.board.pace, 1)

    def _step(self, forward: bool = True) -> None:
        self.playing = False
        if not forward:
            self._jump(self.playback.position - 1)
        elif not self.playback.at_end:
            self.board.finish()
            self._forward()

    def _forward(self) -> None:
        self.board.show(self.playback.forward())
        self._waited = 0

    def _jump(self, position: int) -> None:
        if step := self.playback.seek(position):
            self.board.jump(step)
        else:
            self.board.reset(self.playback.state)
