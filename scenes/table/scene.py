"""The table scene."""

from collections.abc import Callable
from itertools import pairwise

from pygame import Rect

from game.phones.messages import View

from ..input.intents import Action, Intent
from ..kit.pen import Pen
from ..kit.rects import rows
from ..kit.style import BODY, SMALL
from ..kit.text.words import in_words, say
from ..kit.widgets.buttons import Button, draw_button
from ..stage.canvas import Canvas
from ..stage.reading import Reading
from ..stage.scene import Leave, Scene
from .aloud import read_table, table_status
from .board import Board
from .modes.mode import Mode
from .view.bank import draw_bank
from .view.cast import draw_actor, draw_cast, draw_stage, draw_talk
from .view.chips import draw_caption
from .view.row import draw_counter, draw_fire, draw_row, draw_sprite
from .view.seats import draw_line_to_beat, draw_seats
from .view.signs import draw_signs
from .view.team import draw_team, draw_waiting_teams
from .view.tiles import draw_tiles

STILLS_A_SECOND = 5  # two changes make a flash, and three flashes a second is the safe limit
DARKNESS = 0.62  # how dark the room goes for the Ace
CURTAIN_STRIPS, CURTAIN_SECONDS = 18, 0.2  # the darkness falls and lifts a strip at a time


class Table(Scene):
    """Shows every kind of game. Its mode decides where the moves come from."""

    self_timed = True
    spoken_at_once = True
    counts_piles = True

    def __init__(self, mode: Mode, draw_logo: Callable[[Pen, Rect], None] | None = None) -> None:
        self._draw_logo = draw_logo
        self.mode, self.attract = mode, mode.attract

    @property
    def label(self) -> str:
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
        in_corner = self.mode.board.layout.pause.collidepoint(intent.pos)
        pauses = intent.action is Action.PAUSE or (intent.action is Action.TAP and in_corner)
        if pauses and self.mode.corner_icon:
            return self.mode.pause(intent.device)
        return self.mode.handle(intent)

    def update(self, dt: float) -> Leave | None:
        leave = self.mode.update(dt)
        self.mode.board.update(dt)
        self.mode.follow_board()
        return leave

    def resume(self, answer: str | None) -> None:
        self.mode.resume(answer)

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        return self.mode.phone_view(device, is_on_top)

    def read(self) -> Reading:
        return read_table(self.mode)

    def read_all(self) -> list[str]:
        return table_status(self.mode, self.counts_piles)

    def draw(self, canvas: Canvas) -> None:
        """Draw the table. Where play is so fast that it would flash, it is a series of stills."""
        board = self.mode.board
        pen = Pen(canvas, board.style)
        if board.shows_stills:
            still = board.layout, int(board.time * STILLS_A_SECOND)
            canvas.sketch(still, lambda: self._draw_back_to_front(pen, board))
        else:
            self._draw_back_to_front(pen, board)

    def _draw_back_to_front(self, pen: Pen, board: Board) -> None:
        draw_fire(pen, board)
        draw_stage(pen, board)
        self._draw_corners(pen, board)
        self.draw_tiles(pen, board)
        draw_counter(pen, board)
        if self.counts_piles:
            draw_line_to_beat(pen, board)
        self.draw_goals(pen)
        draw_waiting_teams(pen, board)
        draw_cast(pen, board)
        draw_signs(pen, board)
        draw_seats(pen, board, self.counts_piles)
        draw_bank(pen, board)
        draw_team(pen, board, self.mode.votes())
        _draw_row_and_darkness(pen, board)
        draw_actor(pen, board)
        _draw_passing_things(pen, board)
        draw_talk(pen, board, self.mode.tags())
        if caption := self.mode.caption():
            draw_caption(pen, board.layout, *caption)
        self.mode.draw(pen)

    def draw_tiles(self, pen: Pen, board: Board) -> None:
        draw_tiles(pen, board)

    def draw_goals(self, pen: Pen) -> None:
        """Draw nothing: only the tables of the Tour and the Descent have goals."""

    def _draw_corners(self, pen: Pen, board: Board) -> None:
        if icon := self.mode.corner_icon:
            button = Button("pause", board.layout.pause, press=lambda: None, icon=icon)
            draw_button(pen, button, lit=False)
        if self._draw_logo:
            self._draw_logo(pen, board.layout.logo)
        notes = board.match.notes
        upper, lower = rows(board.layout.corner, 2)
        if board.heading:
            pen.headline(in_words(board.heading), upper, BODY + 1)
        if notes.waiting:
            pen.text(say("table.waiting", n=len(notes.waiting)), lower, SMALL, outlined=True)


def _draw_row_and_darkness(pen: Pen, board: Board) -> None:
    shown = board.shown
    ace = shown.row[-1] if shown.row and not shown.darkness.done(board.now) else None
    draw_row(pen, board, hidden=ace)
    if ace:  # only the Ace and its victim stay in the light
        _draw_darkness(pen, board)
        draw_sprite(pen, board, ace)


def _draw_darkness(pen: Pen, board: Board) -> None:
    """It falls like a curtain, and lifts again."""
    darkness, (width, height) = board.shown.darkness, pen.style.size
    age = board.now - darkness.start
    fallen = 1 if pen.style.reduced_motion else min(age, darkness.seconds - age) / CURTAIN_SECONDS
    edges = [height * index // CURTAIN_STRIPS for index in range(CURTAIN_STRIPS + 1)]
    for top, bottom in pairwise(edges):
        if top < height * fallen:
            pen.canvas.shade(Rect(0, top, width, bottom - top), DARKNESS)


def _draw_passing_things(pen: Pen, board: Board) -> None:
    shown, now = board.shown, board.now
    for sprite in shown.flying:
        draw_sprite(pen, board, sprite)
    for effect in (*shown.effects, shown.banner):
        if effect and not effect.age.done(now):
            effect.paint(pen, board.layout, effect.age.at(now))
