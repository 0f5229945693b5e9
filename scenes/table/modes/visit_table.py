"""The kiosk's table, which notes who really plays and lets the next person in."""

from collections.abc import Callable

from pygame import Rect

from game.phones.messages import View
from game.play import Match, Seat
from game.play.devices import seats_of
from game.rules import Phase

from ...input.intents import Action, Intent
from ...kit.colours import SAFE
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.text.words import say
from ...kit.widgets.buttons import Button, draw_button
from ...kit.widgets.play_button import play_view
from ...stage.canvas import Canvas
from ...stage.routes import ToHome
from ...stage.scene import Leave, Reset
from ..scene import Table
from .live import kiosk_visit


class VisitTable(Table):
    """While the countdown runs for the last of its visitors, someone new can end the game."""

    def __init__(
        self,
        context: Context,
        match: Match,
        draw_logo: Callable[[Pen, Rect], None],
        note_move: Callable[[Seat], None],
    ) -> None:
        live = kiosk_visit(context, match)
        super().__init__(live, draw_logo)
        self._context, self._note_move, self._flow = context, note_move, live.flow
        self._asked: tuple[int, int] | None = None  # the position and the seat of the open choice

    def handle(self, intent: Intent) -> Leave | None:
        """Give an abandoned table up to someone new, and leave the rest to the game."""
        if intent.is_press and self._seems_abandoned and self._asks_for_new_game(intent):
            return Reset(ToHome())
        self._watch()
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        self._watch()
        leave = super().update(dt)
        self._watch()
        return leave

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Offer an abandoned table to a phone that is waiting."""
        if is_on_top and self._seems_abandoned and not seats_of(device, self._flow.match.seats):
            return play_view(self.handle, device, "abandoned")
        return super().phone_view(device, is_on_top)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._seems_abandoned:
            draw_button(Pen(canvas, self._context.style), self._new_game(), True)

    @property
    def _seems_abandoned(self) -> bool:
        """A friend on another device may only be waiting, until a whole countdown has passed."""
        flow = self._flow
        devices = {flow.match.seats[number - 1].device for number in flow.people}
        return flow.seconds_left is not None and (len(devices) == 1 or flow.clock.is_deserted)

    @property
    def _is_down_free(self) -> bool:
        """Where a suit or a player is being chosen, down moves the cursor."""
        return self._flow.seen.phase in (Phase.TURN, Phase.DEATH)

    def _asks_for_new_game(self, intent: Intent) -> bool:
        if intent.action is Action.TAP:
            return self._new_game().box.collidepoint(intent.pos)
        if intent.action is Action.DOWN:
            return self._is_down_free
        is_button = intent.action in (Action.DRAW, Action.LAST)
        return is_button and not seats_of(intent.device, self._flow.match.seats)

    def _new_game(self) -> Button:
        # Over the four suits, so that a visitor who is only thinking still sees the row.
        layout = self.mode.board.layout
        box = layout.tiles[0].unionall(layout.tiles)
        if box.colliderect(layout.counter):
            box = box.union(layout.counter)
        names_key = self._is_down_free and not self._context.inputs.is_touch
        label = say("prize.new_game_down" if names_key else "prize.new_game")
        return Button("new", box, label, lambda: None, icon="play", colour=SAFE)

    def _watch(self) -> None:
        """Count a visitor once a choice that was theirs has been made, and not by a stand-in."""
        flow = self._flow
        if self._asked and flow.position > self._asked[0]:
            seat = flow.match.seats[self._asked[1] - 1]
            if not seat.automatic:
                self._note_move(seat)
        self._asked = (flow.position, flow.seen.player) if flow.choices else None
