"""The kiosk's demonstration: a game of bots, with the rules in captions."""

from game.phones.messages import View
from game.play import Match
from game.play.flow import Flow
from game.room.seating import default_seats
from game.text.message import Message

from ...input.intents import Intent
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import inset
from ...kit.widgets.marquee import draw_invitation
from ...kit.widgets.play_button import play_view
from ...stage.routes import ToLobby, ToScores
from ...stage.scene import Leave, Replace
from ..board import Board
from .mode import Caption, Mode, keep_in_step

CAPTIONS = ("goal", "draw", "last", "armed", "ace")
CAPTION_SECONDS = 7


class Demo(Mode):
    """Bots play until the game ends, or until somebody presses anything."""

    label = "Demo"
    corner_icon = ""
    attract = True

    def __init__(self, context: Context) -> None:
        settings = context.settings
        seats = default_seats(settings.kiosk.seats, bots=settings.kiosk.seats)
        match = Match.begin(seats, settings.rules, seed=context.take_seed())
        self._inputs, self._began = context.inputs, context.time
        self.flow, self.board = Flow(match), Board(context, match)

    def handle(self, intent: Intent) -> Leave | None:
        """Any press wakes the kiosk."""
        return Replace(ToLobby(intent.device)) if intent.is_press else None

    def update(self, dt: float) -> Leave | None:
        self.flow.update(dt, self.board.rate)
        keep_in_step(self.flow, self.board)
        return Replace(ToScores()) if self.flow.is_over else None

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Let a phone wake the kiosk too."""
        return play_view(self.handle, device, self.label) if is_on_top else None

    def caption(self) -> Caption:
        """While the game itself has nothing to say, go round the rules."""
        topic = CAPTIONS[int((self.board.time - self._began) / CAPTION_SECONDS) % len(CAPTIONS)]
        return super().caption() or Caption((Message(f"kiosk.caption.{topic}"),), is_advice=True)

    def draw(self, pen: Pen) -> None:
        zone = self.board.layout.prompts
        box = inset(zone, zone.w / 6, zone.h / 12)
        draw_invitation(pen, box, self.board.time, self._inputs.is_touch)
