"""The table scene."""

from ..input.intents import Action, Intent
from ..kit.buttons import Button, draw_button
from ..kit.pen import Pen
from ..kit.rects import rows
from ..kit.style import LABEL, SMALL
from ..kit.words import say
from ..stage.canvas import Canvas
from ..stage.scene import Leave, Scene
from .animation.cues import CALM_ABOVE
from .modes.mode import Mode
from .view.cards import draw_bank, draw_row, draw_sprite
from .view.message import draw_message
from .view.seats import draw_seats
from .view.tiles import draw_tiles

DARKNESS = 0.7  # how dark the room goes for the Ace
STILL_SECONDS = 0.2


class Table(Scene):
    self_timed = True

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.attract = mode.attract

    @property
    def label(self) -> str:
        return self.mode.label

    def handle(self, intent: Intent) -> Leave | None:
        tapped = intent.action is Action.TAP and self.mode.board.layout.pause.collidepoint(
            intent.pos
        )
        if self.mode.corner_icon and (tapped or intent.action is Action.PAUSE):
            return self.mode.pause(intent.device)
        return self.mode.handle(intent)

    def update(self, dt: float) -> Leave | None:
        leave = self.mode.update(dt)
        self.mode.board.update(dt)
        return leave

    def resume(self, answer: str | None) -> None:
        self.mode.resume(answer)

    def draw(self, canvas: Canvas) -> None:
        board = self.mode.board
        in_hand = board.live and board.shown.actor in board.people
        if in_hand or board.speed * board.pace <= CALM_ABOVE:
            self._draw(canvas)
        else:  # the cards would flicker, so it is a series of stills while nobody is to press
            canvas.sketch(
                (board.layout, int(board.time / STILL_SECONDS)), lambda: self._draw(canvas)
            )

    def _draw(self, canvas: Canvas) -> None:
        mode, board = self.mode, self.mode.board
        shown, layout, now = board.shown, board.layout, board.timeline.now
        pen = Pen(canvas, board.style)
        darkness = shown.darkness.at(now)
        ace = shown.row[-1] if darkness < 1 and shown.row else None
        draw_seats(pen, board, mode.tags())
        self._draw_corners(pen)
        draw_message(pen, layout, shown.line, mode.caption())
        draw_tiles(pen, board)
        mode.draw(pen)
        draw_bank(pen, board)
        draw_row(pen, board, hidden=ace)
        if ace:
            # In two steps each way, as every step repaints the whole screen.
            canvas.shade(pen.style.screen, DARKNESS if 0.04 < darkness < 0.95 else DARKNESS / 2)
            draw_sprite(pen, board, ace)
        for sprite in shown.flying:
            draw_sprite(pen, board, sprite)
        for effect in (*shown.effects, shown.banner):
            if effect and not effect.age.done(now):
                effect.paint(pen, layout, effect.age.at(now))

    def _draw_corners(self, pen: Pen) -> None:
        board = self.mode.board
        if self.mode.corner_icon:
            pause = Button(
                "pause", board.layout.pause, press=lambda: None, icon=self.mode.corner_icon
            )
            draw_button(pen, pause, lit=False)
        notes = board.match.notes
        upper, lower = rows(board.layout.corner, 2)
        if notes.rounds > 1:
            pen.headline(say("table.round", n=notes.round, of=notes.rounds), upper, LABEL)
        if notes.waiting:
            pen.text(say("table.waiting", n=len(notes.waiting)), lower, SMALL, outlined=True)
