"""The buttons beside the moves: the hint, and the ways to cut a game short."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import Rect

from game.play.devices import is_phone
from game.play.flow import Flow
from game.rules import Phase
from game.solo.restart import is_alone, is_repeatable, is_settled
from game.text.message import Sentences
from game.text.narration import hint

from ..input.intents import Action
from ..kit import props
from ..kit.colours import PAPER
from ..kit.pen import Pen
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from .board import Board
from .modes.mode import keep_in_step
from .prompts import Prompts
from .view.chips import draw_chip, lay_out


class SideButtons:
    """Offers the button that suits the moment, and remembers the hint that was asked for."""

    def __init__(self, flow: Flow, board: Board, prompts: Prompts, offers_again: bool) -> None:
        self._flow, self._board, self._prompts = flow, board, prompts
        self._hint: tuple[int, Sentences] = (-1, ())  # the position that it is for, and its words
        self._offers_again = offers_again
        self.is_busted = False  # the only person is out, and has seen it
        self.wants_again = False  # the table is to be left for a new one

    @property
    def advice(self) -> Sentences | None:
        """The hint's words, if one was asked for in this position."""
        position, sentences = self._hint
        return sentences if position == self._flow.position else None

    def update(self, want_hints: Collection[str]) -> None:
        """Give the hint unasked, if it is the choice of one of these people who has no phone."""
        flow = self._flow
        people = flow.match.seats[flow.seen.player - 1].people
        wanted = any(each.name in want_hints and not is_phone(each.device or "") for each in people)
        if wanted and self.advice is None and len(flow.choices) > 1:
            self._give_hint()

    def follow_board(self) -> None:
        """Once the only person has been told that they are out, clear the banners' place."""
        match, shown = self._flow.match, self._board.shown
        is_out = any(match.seats[number - 1].people for number in shown.out)
        if not (self._offers_again and is_out and shown.actor and is_alone(match)):
            self.is_busted = False
        elif match.state.phase is not Phase.OVER:
            self.is_busted |= not self._has_banner
        if self.is_busted:
            shown.banner = None

    def again(self) -> None:
        """Ask for a new game. Bots first finish a round that is settled, so that it counts."""
        self.wants_again = True
        if is_settled(self._flow.match):
            self._flow.finishing_fast = True
            self.skip()

    def skip(self) -> None:
        """Play the rest of the round unseen, even from the middle of a move."""
        keep_in_step(self._flow, self._board)
        self._board.finish()
        self._flow.caught_up()
        self._flow.skip_to_end()

    def free_room(self) -> Rect | None:
        """Return the place beside the moves, unless a button or a banner needs it."""
        room, flow = self._board.layout.beside_moves, self._flow
        is_taken = any(each.box.colliderect(room) for each in self.for_seats(flow.people))
        return None if is_taken or flow.choices or self._has_banner else room

    def after_busting(self) -> list[Button]:
        """Return Again, unless the match has rounds to come, and Skip."""
        board, match = self._board, self._flow.match
        buttons = [Button("skip", Rect(), say("again.skip"), self.skip, hotkey=Action.LAST)]
        if is_repeatable(match) and match.notes.round == match.notes.rounds:
            again = Button("again", Rect(), say("again.again"), self.again, hotkey=Action.UP)
            buttons.insert(0, again)
        layout = board.layout
        lay_out(buttons, layout.moves, layout.prompts.centerx, board.style, board.is_touch)
        return buttons

    def for_seats(self, seats: list[int]) -> list[Button]:
        """Return what these seats may press besides a move: a shortcut, or else the hint."""
        flow, board, zone = self._flow, self._board, self._board.layout.prompts
        if self.is_busted:
            return self.after_busting()
        if flow.may_skip_to_end and (seats or not flow.people):
            skip = Button("skip", zone, say("prompt.skip"), flow.skip_to_end, hotkey=Action.LAST)
            if flow.guessing.enabled:  # the middle is for guessing
                return [self._prompts.at_side(skip)]
            lay_out([skip], zone, zone.centerx, board.style, board.is_touch)
            return [skip]
        press: Callable[[], None]
        if flow.may_finish_fast(seats):
            key, press = "play_out", partial(flow.finish_fast, seats)
        elif len(flow.choices) > 1 and flow.seen.player in seats and not self._is_on_phone():
            key, press = "hint", self._give_hint
        else:
            return []
        button = Button(key, zone, say(f"prompt.{key}"), press, hotkey=Action.UP)
        return [self._prompts.at_side(button)]

    def draw(self, pen: Pen, device: str | None) -> None:
        """Draw the button with this device's key or, on a phone's turn, a phone in its place."""
        board, buttons = self._board, self.for_seats(self._flow.people)
        if not (board.shown.darkness.done(board.now) or self.is_busted):
            return  # the Ace's banner takes the room
        for button in buttons:
            draw_chip(pen, button, False, board.key_label(device, button.hotkey or Action.DRAW))
        if not buttons and self._flow.choices and self._is_on_phone():
            room = self._board.layout.beside_moves
            side = min(room.h, pen.px(6))
            phone = props.outlined("device_phone", side, PAPER)
            pen.image(phone, (room.x + side / 2, room.centery))

    @property
    def _has_banner(self) -> bool:
        banner = self._board.shown.banner
        return banner is not None and not banner.age.done(self._board.now)

    def _is_on_phone(self) -> bool:
        """A phone has its hint on its own page."""
        return is_phone(self._board.device_of(self._flow.seen.player) or "")

    def _give_hint(self) -> None:
        move, sentences = hint(self._flow.seen, self._board.names)
        self._hint = self._flow.position, sentences
        self._prompts.advise(move)
        self._board.cues.sound("pop")
