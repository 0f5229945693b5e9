"""A recorded game."""

from functools import partial

from game.play import Match, Record

from ...input.intents import Action, Intent
from ...kit.buttons import Button, draw_button
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.screen import stepped
from ...kit.style import BODY
from ...kit.words import say
from ...stage.scene import Leave, Pop
from ..board import Board
from ..narration import Note
from ..prompts import pressed, share
from .source import Source

PACES = (0.5, 1.0, 2.0, 4.0, 8.0)
BETWEEN_MOVES = 0.3


class Replay(Source):
    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(Board(context, Match(record)))
        self.steps = list(record.steps())
        self.position = 0  # how many moves have been shown
        self.playing = True
        self._waited = 0.0
        self._jump(0)

    def handle(self, intent: Intent) -> Leave | None:
        if intent.backs:
            return Pop()
        if intent.action in (Action.LEFT, Action.RIGHT):  # also when held, to wind through the game
            self._step(1 if intent.action is Action.RIGHT else -1)
        elif intent.action is Action.DOWN and not intent.repeat:
            self.board.pace = max(PACES[0], self.board.pace / 2)
        elif (button := pressed(intent, self._buttons())) and button.press:
            button.press()
        return None

    def update(self, dt: float) -> Leave | None:
        if self.playing and self.board.idle:
            self._waited += dt * self.board.cues.rate
            self.playing = self.position < len(self.steps)
            if self.playing and (self._waited >= BETWEEN_MOVES or self.board.shown.contenders):
                self._forward()
        return None

    def note(self) -> Note:
        return Note(say("replay.position", n=self.position, of=len(self.steps)))

    def draw(self, pen: Pen) -> None:
        for button in self._buttons():
            draw_button(
                pen,
                button,
                button.key == "play",
                self.context.key_label(None, button.hotkey or Action.DRAW),
            )

    def _buttons(self) -> list[Button]:
        back, play, forth, pace = share(self.board.layout.prompts, 4, self.context.style.px(1.2))
        toggle = "replay.pause" if self.playing else "replay.play"
        speed = say("common.times", n=f"{self.board.pace:g}")
        return [
            Button(
                "back",
                back,
                say("replay.back"),
                partial(self._step, -1),
                size=BODY,
                hotkey=Action.LEFT,
            ),
            Button("play", play, say(toggle), self._toggle, size=BODY, hotkey=Action.DRAW),
            Button(
                "forth",
                forth,
                say("replay.forth"),
                partial(self._step, 1),
                size=BODY,
                hotkey=Action.RIGHT,
            ),
            Button("pace", pace, speed, self._faster, size=BODY, hotkey=Action.UP),
        ]

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.position == len(self.steps):
            self._jump(0)

    def _faster(self) -> None:
        self.board.pace = stepped(PACES, self.board.pace, 1)

    def _step(self, by: int) -> None:
        self.playing = False
        self._jump(max(0, self.position + min(by, 0)))
        if by > 0 and self.position < len(self.steps):
            self._forward()

    def _forward(self) -> None:
        self.board.show(self.steps[self.position])
        self.position += 1
        self._waited = 0

    def _jump(self, position: int) -> None:
        self.position = position
        if position:
            self.board.jump(self.steps[position - 1])
        else:
            self.board.reset(self.board.match.record.start())
