"""The table scene."""

from collections.abc import Callable

from pygame import Rect

from ..input.intents import Action, Intent
from ..kit.buttons import Button, draw_button
from ..kit.pen import Pen
from ..kit.rects import rows
from ..kit.style import BODY, SMALL
from ..kit.words import say
from ..stage.canvas import Canvas
from ..stage.scene import Leave, Scene
from .animation.cues import CALM_ABOVE
from .modes.mode import Mode
from .view.bank import draw_bank
from .view.caption import draw_caption
from .view.cards import draw_sprite
from .view.cast import draw_actor, draw_cast, draw_stage, draw_talk
from .view.counter import draw_counter
from .view.row import draw_fire, draw_row
from .view.seats import draw_line_to_beat, draw_seats
from .view.signs import draw_signs
from .view.tiles import draw_tiles

DARKNESS = 0.62  # how dark the room goes for the Ace
STILL_SECONDS = 0.2


class Table(Scene):
    """Shows every kind of game. Its mode decides where the moves come from."""

    self_timed = True

    def __init__(self, mode: Mode, draw_logo: Callable[[Pen, Rect], None] | None = None) -> None:
        self._draw_logo = draw_logo
        self.mode, self.attract = mode, mode.attract

    @property
    def label(self) -> str:
        """The mode's name."""
        return self.mode.label

    @property
    def room_for_news(self) -> Rect | None:
        """Above the bank or, in an upright window, along the top."""
        layout, style = self.mode.board.layout, self.mode.board.style
        if style.portrait:
            return Rect(layout.corner.topleft, (style.px(60), style.px(9.5)))
        bank = layout.plan.bank
        return Rect(bank.topleft, (max(bank.w, style.px(30)), style.px(9.5))).clamp(style.screen)

    def handle(self, intent: Intent) -> Leave | None:
        """Take the pause button, and leave everything else to the mode."""
        in_corner = self.mode.board.layout.pause.collidepoint(intent.pos)
        pauses = intent.action is Action.PAUSE or (intent.action is Action.TAP and in_corner)
        if pauses and self.mode.corner_icon:
            return self.mode.pause(intent.device)
        return self.mode.handle(intent)

    def update(self, dt: float) -> Leave | None:
        """Let the mode play, and the board show it."""
        leave = self.mode.update(dt)
        self.mode.board.update(dt)
        self.mode.follow_board()
        return leave

    def resume(self, answer: str | None) -> None:
        """Pass the pause menu's answer on."""
        self.mode.resume(answer)

    def draw(self, canvas: Canvas) -> None:
        """Draw the table. At speeds where cards would flicker, draw a series of stills."""
        board = self.mode.board
        is_persons_turn = board.live and board.shown.actor in board.people
        if is_persons_turn or board.speed * board.pace <= CALM_ABOVE:
            self._draw(canvas)
        else:
            still = int(board.time / STILL_SECONDS)
            canvas.sketch((board.layout, still), lambda: self._draw(canvas))

    def _draw(self, canvas: Canvas) -> None:
        mode, board = self.mode, self.mode.board
        shown, layout, now = board.shown, board.layout, board.timeline.now
        pen = Pen(canvas, board.style)
        ace = shown.row[-1] if shown.row and not shown.darkness.done(now) else None
        draw_fire(pen, board)
        draw_stage(pen, board)
        self._draw_corners(pen)
        if board.has_entered(0):
            draw_tiles(pen, board)
        draw_counter(pen, board)
        draw_line_to_beat(pen, layout, max(shown.piles))
        draw_signs(pen, board)
        draw_cast(pen, board)
        draw_seats(pen, board)
        draw_bank(pen, board)
        draw_row(pen, board, hidden=ace)
        if ace:  # only the Ace and its victim stay in the light
            canvas.shade(pen.style.screen, DARKNESS)
            draw_sprite(pen, board, ace)
        draw_actor(pen, board)
        for sprite in shown.flying:
            draw_sprite(pen, board, sprite)
        for effect in (*shown.effects, shown.banner):
            if effect and not effect.age.done(now):
                effect.paint(pen, layout, effect.age.at(now))
        draw_talk(pen, board, mode.tags())
        if caption := mode.caption():
            draw_caption(pen, layout, *caption)
        mode.draw(pen)

    def _draw_corners(self, pen: Pen) -> None:
        board, icon = self.mode.board, self.mode.corner_icon
        if icon:
            draw_button(
                pen, Button("pause", board.layout.pause, "", lambda: None, icon=icon), False
            )
        if self._draw_logo:
            self._draw_logo(pen, board.layout.logo)
        notes = board.match.notes
        upper, lower = rows(board.layout.corner, 2)
        if notes.rounds > 1:
            pen.headline(say("table.round", n=notes.round, of=notes.rounds), upper, BODY + 1)
        if notes.waiting:
            pen.text(say("table.waiting", n=len(notes.waiting)), lower, SMALL, outlined=True)
