"""The table scene."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ..input.intents import Action, Intent
from ..kit.buttons import Button, draw_button
from ..kit.pen import Pen
from ..kit.rects import rows
from ..kit.style import BODY, SMALL
from ..kit.words import say
from ..stage.canvas import Canvas
from ..stage.scene import Leave, Scene
from .board import Board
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
        """Draw the table, layer by layer. Where cards would flicker, each is a series of stills."""
        board, pen = self.mode.board, Pen(canvas, self.mode.board.style)
        # From back to front, with the frame of a still in which each is renewed: all in one frame
        # would make it a long one.
        layers = (
            (draw_fire, 0), (draw_stage, 2), (self._draw_corners, 9), (draw_tiles, 7),
            (draw_counter, 0), (draw_line_to_beat, 5), (draw_cast, 3), (draw_signs, 9),
            (draw_seats, 5), (draw_bank, 1), (_draw_row_and_darkness, 0), (draw_actor, 4),
            (_draw_passing_things, 0), (self._draw_words, 10),
        )  # fmt: skip
        for draw, frame in layers:
            if board.shows_stills:
                still = int((board.time - frame / 60) / STILL_SECONDS)
                canvas.sketch((draw, board.layout, still), partial(draw, pen, board))
            else:
                draw(pen, board)

    def _draw_words(self, pen: Pen, board: Board) -> None:
        draw_talk(pen, board, self.mode.tags())
        if caption := self.mode.caption():
            draw_caption(pen, board.layout, *caption)
        self.mode.draw(pen)

    def _draw_corners(self, pen: Pen, board: Board) -> None:
        if icon := self.mode.corner_icon:
            button = Button("pause", board.layout.pause, press=lambda: None, icon=icon)
            draw_button(pen, button, lit=False)
        if self._draw_logo:
            self._draw_logo(pen, board.layout.logo)
        notes = board.match.notes
        upper, lower = rows(board.layout.corner, 2)
        if notes.rounds > 1:
            pen.headline(say("table.round", n=notes.round, of=notes.rounds), upper, BODY + 1)
        if notes.waiting:
            pen.text(say("table.waiting", n=len(notes.waiting)), lower, SMALL, outlined=True)


def _draw_row_and_darkness(pen: Pen, board: Board) -> None:
    shown = board.shown
    ace = shown.row[-1] if shown.row and not shown.darkness.done(board.timeline.now) else None
    draw_row(pen, board, hidden=ace)
    if ace:  # only the Ace and its victim stay in the light
        pen.canvas.shade(pen.style.screen, DARKNESS)
        draw_sprite(pen, board, ace)


def _draw_passing_things(pen: Pen, board: Board) -> None:
    shown, now = board.shown, board.timeline.now
    for sprite in shown.flying:
        draw_sprite(pen, board, sprite)
    for effect in (*shown.effects, shown.banner):
        if effect and not effect.age.done(now):
            effect.paint(pen, board.layout, effect.age.at(now))
