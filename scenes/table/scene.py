"""The table scene."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import pairwise

from pygame import Rect

from ..input.intents import Action, Intent
from ..kit.art import SUIT_ORDER
from ..kit.buttons import Button, draw_button
from ..kit.pen import Pen
from ..kit.rects import rows
from ..kit.style import BODY, SMALL
from ..kit.words import say
from ..stage.canvas import Canvas
from ..stage.scene import HEAVY_FRAME, Leave, Scene
from .board import Board
from .layers import Layer, Layers
from .modes.mode import Mode
from .preparations import Preparations
from .view.bank import draw_bank
from .view.caption import draw_caption
from .view.cards import draw_sprite
from .view.cast import draw_actor, draw_cast, draw_stage, draw_talk
from .view.counter import draw_counter
from .view.row import draw_fire, draw_row
from .view.seats import draw_line_to_beat, draw_seats
from .view.signs import draw_signs
from .view.tiles import draw_tile

DARKNESS = 0.62  # how dark the room goes for the Ace
CURTAIN_STRIPS, CURTAIN_SECONDS = 18, 0.2  # the darkness falls and lifts a strip at a time


class Table(Scene):
    """Shows every kind of game. Its mode decides where the moves come from."""

    self_timed = True

    def __init__(self, mode: Mode, draw_logo: Callable[[Pen, Rect], None] | None = None) -> None:
        self._draw_logo = draw_logo
        self.mode, self.attract = mode, mode.attract
        self._preparations = Preparations(mode.board)
        self._was_heavy = False  # whether the last frame repainted much
        layers = (  # from back to front
            Layer(draw_fire, 0),
            Layer(draw_stage, 2),
            Layer(self._draw_corners, 9),
            *(Layer(partial(draw_tile, suit), 7 + n) for n, suit in enumerate(SUIT_ORDER)),
            Layer(draw_counter, 6),
            Layer(draw_line_to_beat, 5),
            Layer(draw_cast, 3, follows=self._on_stage),
            Layer(draw_signs, 10),
            Layer(draw_seats, 5),
            Layer(draw_bank, 1),
            Layer(_draw_row_and_darkness, 0, moves=True),
            Layer(draw_actor, 4, moves=True),
            Layer(_draw_passing_things, 0, moves=True),
            Layer(self._draw_talk, 8),
            Layer(self._draw_prompts, 11),
        )
        self._layers = Layers(mode.board, layers)

    @property
    def label(self) -> str:
        """The mode's name."""
        return self.mode.label

    @property
    def is_busy(self) -> bool:
        """It is when a beat begins, and while much is moving."""
        board = self.mode.board
        will_be_heavy = board.shown.hot_row_moves(board.timeline.now)
        return self._was_heavy or will_be_heavy or board.has_moved_on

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
        self._layers.renew_all()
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
        self._layers.update(dt, self.is_busy)
        return leave

    def prepare(self, repainted: float) -> bool:
        """Rasterise a piece of art ahead."""
        self._was_heavy = repainted > HEAVY_FRAME
        return self._preparations.do_a_piece(repainted)

    def resume(self, answer: str | None) -> None:
        """Pass the pause menu's answer on."""
        self.mode.resume(answer)

    def draw(self, canvas: Canvas) -> None:
        """Draw the table, layer by layer."""
        self._layers.draw(Pen(canvas, self.mode.board.style))

    def _on_stage(self) -> Hashable:
        """The cast follows this at once, so that nobody is missing or there twice."""
        shown = self.mode.board.shown
        return shown.actor, shown.stepping.done(self.mode.board.timeline.now)

    def _draw_talk(self, pen: Pen, board: Board) -> None:
        draw_talk(pen, board, self.mode.tags())
        if caption := self.mode.caption():
            draw_caption(pen, board.layout, *caption)

    def _draw_prompts(self, pen: Pen, board: Board) -> None:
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
        _draw_darkness(pen, board)
        draw_sprite(pen, board, ace)


def _draw_darkness(pen: Pen, board: Board) -> None:
    """It falls like a curtain, and lifts again."""
    darkness, (width, height) = board.shown.darkness, pen.style.size
    age = board.timeline.now - darkness.start
    fallen = 1 if pen.style.reduced_motion else min(age, darkness.seconds - age) / CURTAIN_SECONDS
    edges = [height * index // CURTAIN_STRIPS for index in range(CURTAIN_STRIPS + 1)]
    for top, bottom in pairwise(edges):
        if top < height * fallen:
            pen.canvas.shade(Rect(0, top, width, bottom - top), DARKNESS)


def _draw_passing_things(pen: Pen, board: Board) -> None:
    shown, now = board.shown, board.timeline.now
    for sprite in shown.flying:
        draw_sprite(pen, board, sprite)
    for effect in (*shown.effects, shown.banner):
        if effect and not effect.age.done(now):
            effect.paint(pen, board.layout, effect.age.at(now))
