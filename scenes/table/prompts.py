"""A person's choices, as buttons: one for each legal move, and one more at the side."""

from collections.abc import Sequence

from pygame import Rect

from game.play import choices
from game.play.seats import MAX_TEAMS
from game.play.stakes import usual_answer
from game.rules import Influence, Move, Phase, Verb, legal_moves
from game.text.narration import play_on

from ..input.intents import Action, Intent
from ..kit import props
from ..kit.colours import GOLD, SUITS, Rgb
from ..kit.pen import Pen
from ..kit.seating import colour_of
from ..kit.text.words import in_words, influence_name, say, suit_name
from ..kit.timeline import breath
from ..kit.widgets.buttons import Button, button_at
from .board import Board
from .view.chips import draw_chip, lay_out

QUESTIONS = (Phase.JOKER, Phase.GIFT, Phase.NAME)


class Prompts:
    def __init__(self, board: Board) -> None:
        self._board = board
        # Each of a team's devices has a cursor: the position, and the move that it is on there.
        # The cursor of None is a single player's, and is where the others start.
        self._cursors: dict[str | None, tuple[int, Move]] = {}
        self._device: str | None = None  # whose cursor was used last
        self._advised: tuple[int, Move] | None = None

    @property
    def selected(self) -> Move:
        moved = self.cursor_of(self._device) or self.cursor_of(None)
        return moved or usual_answer(self._board.shown.state)

    @property
    def advised(self) -> Move | None:
        return self._here(self._advised)

    def cursor_of(self, device: str | None) -> Move | None:
        """Return the answer that this device's cursor has been moved to, if it has."""
        return self._here(self._cursors.get(device))

    def colour_of(self, move: Move) -> Rgb:
        board = self._board
        if move.seat:
            is_team = self._is_for_team
            return colour_of(board.match.seats[move.seat - 1]) if is_team else board.firing_colour
        if move.suit:
            return SUITS[move.suit]
        return board.style.palette.accent if move.verb is Verb.LAST else board.style.palette.glow

    def advise(self, move: Move) -> None:
        """Point at a move, and put the cursor on it."""
        self._cursors[None] = self._advised = self._board.shown.position, move

    def handle(self, intent: Intent, moves: Sequence[Move]) -> Move | None:
        """Return the move that this press chooses, or move the cursor."""
        state = self._board.shown.state
        self._device = intent.device if self._is_for_team else None
        if intent.action in (Action.TAP, Action.HOVER):
            return self._point(intent, moves)
        if intent.repeat and intent.action not in (Action.LEFT, Action.RIGHT):
            return None
        if state.phase in QUESTIONS:
            return self._answer(intent, moves)
        if len(moves) == len(legal_moves(state)) == 1 and intent.confirms:
            return moves[0]
        return _move_of(pressed(intent, self.buttons(moves)), moves)

    def buttons(self, moves: Sequence[Move]) -> list[Button]:
        """Return the buttons under the row. A GIFT has one, unless a few teams are voted on."""
        board = self._board
        shows_each_team = self._is_for_team and len(moves) < MAX_TEAMS
        if board.shown.state.phase is Phase.GIFT and not shows_each_team:
            moves = [self.selected]
        buttons = [self._button(move) for move in moves]
        lay_out(
            buttons, board.layout.moves, board.layout.prompts.centerx, board.style, board.is_touch
        )
        return buttons

    def at_side(self, button: Button) -> Button:
        """Give a lesser button its place beside the moves."""
        board, room = self._board, self._board.layout.beside_moves
        lay_out([button], room, room.centerx, board.style, board.is_touch)
        return button

    def draw(self, pen: Pen, moves: Sequence[Move], device: str | None) -> None:
        """Draw the buttons, with the names of this device's keys."""
        board, phase = self._board, self._board.shown.state.phase
        selected = str(self.selected)
        for button in self.buttons(moves):
            is_lit = phase not in QUESTIONS or button.key == selected
            action = Action.DRAW if phase in QUESTIONS and is_lit else button.hotkey
            draw_chip(pen, button, is_lit, board.key_label(device, action) if action else "")
            if button.key == str(self.advised):
                pen.ring(button.box, GOLD)
        if seat := self.selected.seat:
            place, colour = board.layout.seats[seat - 1], board.firing_colour
            bob = 0 if pen.style.reduced_motion else pen.px(1.2) * breath(board.time, 0.9, steps=4)
            pen.ring(place.podium, colour)
            parcel = props.outlined(f"influence_{Influence.GIFT}", pen.px(7), colour)
            pen.image(parcel, (place.figure.centerx, place.figure.top - pen.px(1) - bob))

    @property
    def _is_for_team(self) -> bool:
        return bool(self._board.match.seats[self._board.shown.state.player - 1].members)

    def _here(self, noted: tuple[int, Move] | None) -> Move | None:
        return noted[1] if noted and noted[0] == self._board.shown.position else None

    def _select(self, move: Move) -> None:
        if move != self.selected:
            self._board.cues.sound("move")
        self._cursors[self._device] = self._board.shown.position, move

    def _point(self, intent: Intent, moves: Sequence[Move]) -> Move | None:
        places = self._board.layout.seats
        gifts = (m for m in moves if m.seat and places[m.seat - 1].cell.collidepoint(intent.pos))
        move = _move_of(button_at(self.buttons(moves), intent.pos), moves) or next(gifts, None)
        if intent.action is Action.TAP:
            return move
        if move and self._board.shown.state.phase in QUESTIONS:
            self._select(move)
        return None

    def _answer(self, intent: Intent, moves: Sequence[Move]) -> Move | None:
        stops = [move for move in moves if move.verb is Verb.STOP]
        if intent.action in (Action.LEFT, Action.RIGHT):
            places = self._board.layout.seats
            across = sorted(moves, key=lambda m: places[m.seat - 1].cell.center if m.seat else ())
            step = 1 if intent.action is Action.RIGHT else -1
            self._select(across[(across.index(self.selected) + step) % len(across)])
        elif intent.action is Action.LAST and stops:  # this button always means "stop"
            if self.selected in stops:
                return self.selected
            if len(stops) == 1:
                return stops[0]
            self._select(stops[0])
        elif intent.confirms:
            return self.selected
        return None

    def _button(self, move: Move) -> Button:
        board = self._board
        button = Button(str(move), Rect(), press=lambda: None, colour=self.colour_of(move))
        match choices.choice_of(board.shown.state, move):
            case choices.Draw():
                button.label, button.hotkey = say("prompt.turn"), Action.DRAW
            case choices.Declare():
                button.label, button.hotkey = say("prompt.last"), Action.LAST
            case choices.FaceDeath(cards):
                button.label, button.hotkey = say("prompt.death", n=cards), Action.DRAW
            case choices.TakeFinalCard():
                button.label, button.hotkey = say("prompt.final"), Action.DRAW
            case choices.Stop(effect, is_only_stop):
                influence = influence_name(effect.influence)
                button.label = say("prompt.stop", suit=effect.suit.symbol, influence=influence)
                button.hotkey = Action.LAST if is_only_stop else None
            case choices.PlayOn() as choice:
                button.label = in_words(play_on(choice))
            case choices.Give(seat, cards):
                name = board.names[seat - 1]
                in_full = say("prompt.give", n=cards, name=name)
                button.label = name if self._is_for_team else in_full
            case choices.Summon(suit, percent=chance):
                with_odds = say("prompt.name", suit=suit.symbol, n=chance)
                button.label = with_odds if board.shows_odds else suit_name(suit)
        return button


def _move_of(button: Button | None, moves: Sequence[Move]) -> Move | None:
    return next((move for move in moves if button and str(move) == button.key), None)


def pressed(intent: Intent, buttons: Sequence[Button]) -> Button | None:
    """Return the button that was tapped, or whose key went down."""
    if intent.action is Action.TAP:
        return button_at(buttons, intent.pos)
    if intent.repeat:
        return None
    return next((button for button in buttons if button.hotkey is intent.action), None)
