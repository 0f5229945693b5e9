"""The acting seat's choices, as buttons: one for each legal move."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import Rect

from game.rules import Influence, Move, Phase, State, Verb, legal_moves, outlook

from ..input.intents import Action, Intent
from ..kit import shapes
from ..kit.buttons import Button, Cursor, button_at, draw_button
from ..kit.colours import GOLD, INFLUENCES, INK, WHITE
from ..kit.pen import Pen
from ..kit.rects import centred, columns, inset, rows
from ..kit.style import HEADING
from ..kit.timeline import breath
from ..kit.words import influence_name, say, suit_name
from .board import Board

PRESS_SHOWS = 0.25
_QUESTIONS = (Phase.JOKER, Phase.GIFT, Phase.NAME)


class Prompts:
    def __init__(self, board: Board, play: Callable[[Move], None]) -> None:
        self.board = board
        self.cursor = Cursor(board.cues.sound)
        self.advised = ""  # the button to point at, for a hint or a lesson
        self._play = play
        self._pressed = ("", float("-inf"))

    def _choose(self, move: Move) -> None:
        self._play(move)
        self._pressed = str(move._replace(card=None)), self.board.time
        self.forget()

    def forget(self) -> None:
        """Start afresh for the next question."""
        self.cursor.key = self.advised = ""

    def advise(self, key: str) -> None:
        self.cursor.key = self.advised = key

    def handle(self, intent: Intent, box: Rect, allowed: Collection[Move]) -> None:
        buttons = self._buttons(box, allowed)
        phase = self.board.shown.state.phase
        if phase is Phase.GIFT and intent.action is Action.TAP and box.collidepoint(intent.pos):
            chosen = self.cursor.at(buttons)
        elif phase is Phase.GIFT and intent.action in (
            Action.LEFT,
            Action.RIGHT,
        ):  # these two reach every seat
            self.cursor.key = (self.cursor.at(buttons) or buttons[0]).key
            across = sorted(buttons, key=lambda button: button.box.center)
            self.cursor.cycle(across, 1 if intent.action is Action.RIGHT else -1)
            return
        elif phase in _QUESTIONS:
            self.cursor.handle(intent, buttons)
            return
        else:
            chosen = pressed(intent, buttons) or (
                buttons[0] if len(buttons) == 1 and intent.confirms else None
            )
        if chosen and chosen.press:
            chosen.press()

    def draw(
        self, pen: Pen, box: Rect, allowed: Collection[Move], device: str | None, show_keys: bool
    ) -> None:
        board, state = self.board, self.board.shown.state
        buttons = self._buttons(box, allowed)
        here = self.cursor.at(buttons)
        key, when = self._pressed
        if state.phase is Phase.GIFT:
            buttons = [
                self._gift(pen, box, here or next((b for b in buttons if b.key == key), None))
            ]
            here = buttons[0] if here else None
        for button in buttons:
            lit = button.enabled and (button is here or state.phase not in _QUESTIONS)
            by_hand = state.phase not in (Phase.OPENING, Phase.SUMMON)
            if (
                by_hand
                and state.player in self.board.people
                and button.key == key
                and not self.board.idle
                and board.time < when + PRESS_SHOWS
            ):
                lit, button.colour, button.box = True, WHITE, inset(button.box, pen.px(0.5))
            keyed = (
                show_keys and by_hand and (button.hotkey or (button is here and len(buttons) < 3))
            )
            draw_button(
                pen,
                button,
                lit,
                board.key_label(device, button.hotkey or Action.DRAW) if keyed else "",
            )
            if button.key == self.advised and button.enabled:
                bob = 0 if pen.style.reduced_motion else pen.px(0.6) * breath(board.time, 0.9)
                pen.tag(
                    say("prompt.this"),
                    (button.box.centerx, button.box.top - pen.px(0.8) - bob),
                    button.box.w,
                    GOLD,
                )

    def _gift(self, pen: Pen, box: Rect, target: Button | None) -> Button:
        """The seats are the buttons: mark the chosen one, and say what a press would do."""
        count = len(self.board.shown.state.row)
        if target is None:
            return Button("", box, say("prompt.give_someone", n=count))
        colour, ring = INFLUENCES[Influence.GIFT], target.box
        pen.ring(ring, colour)
        side = pen.px(7)
        parcel = centred((ring.left + side * 0.2, ring.top + side * 0.1), side, side).clamp(
            pen.style.screen
        )
        pen.image(shapes.disc(side, colour, WHITE, pen.px(0.4)), parcel.center)
        pen.icon("influence_gift", inset(parcel, side // 5), INK)
        pen.tag(say("prompt.give_here", n=count), target.box.midbottom, target.box.w, colour)
        how = say("prompt.give_how")
        return Button(
            target.key,
            box,
            target.label,
            target.press,
            detail=how,
            colour=colour,
            icon="influence_gift",
        )

    def _buttons(self, box: Rect, allowed: Collection[Move]) -> list[Button]:
        state, gap = self.board.shown.state, self.board.style.px(1.2)
        moves = legal_moves(state)
        boxes = share(box, len(moves), gap)
        buttons = [self._button(state, move, spot) for move, spot in zip(moves, boxes, strict=True)]
        for button, move in zip(buttons, moves, strict=True):
            button.press = partial(self._choose, move) if move in allowed else None
        return buttons

    def _button(self, state: State, move: Move, box: Rect) -> Button:
        key, palette = str(move), self.board.style.palette
        if move.seat:
            label = say("prompt.give", n=len(state.row), name=self.board.names[move.seat - 1])
            return Button(key, self.board.layout.seats[move.seat - 1], label)
        if move.verb is Verb.NAME and move.suit:
            show_odds = self.board.shows_odds
            left = say("prompt.hits", n=state.bank.hits(move.suit)) if show_odds else ""
            return Button(key, box, suit_name(move.suit), detail=left, colour=palette.glow)
        if move.suit:
            influence = outlook(state, move.suit).influence
            label = say("prompt.stop", suit=move.suit.symbol)
            return Button(
                key, box, label, detail=influence_name(influence), colour=INFLUENCES[influence]
            )
        if move.verb is Verb.CONTINUE:
            return Button(
                key, box, say("prompt.go_on"), detail=say("prompt.go_on_why"), colour=palette.glow
            )
        if move.verb is Verb.LAST:
            return Button(
                key,
                box,
                say("prompt.last"),
                size=HEADING,
                hotkey=Action.LAST,
                colour=palette.accent,
            )
        label = say(f"prompt.{state.phase}", n=state.to_draw)
        return Button(key, box, label, size=HEADING, hotkey=Action.DRAW, colour=palette.glow)


def share(box: Rect, count: int, gap: int) -> list[Rect]:
    """Side by side where the box is wide, and otherwise in two lines."""
    if box.w > 4 * box.h or count < 2:
        return columns(box, count, gap)
    upper, lower = rows(box, 2, gap)
    return columns(upper, count // 2, gap) + columns(lower, count - count // 2, gap)


def pressed(intent: Intent, buttons: list[Button]) -> Button | None:
    """The button that was tapped, or whose key went down."""
    if intent.action is Action.TAP:
        return button_at(buttons, intent.pos)
    return next(
        (b for b in buttons if b.hotkey is intent.action and b.enabled and not intent.repeat), None
    )
