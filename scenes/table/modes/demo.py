"""The kiosk's demonstration: a game of bots, with the rules in captions."""

from game.play import Match
from game.play.flow import Flow
from game.text.message import Message
from game.text.tips import Tips

from ...input.intents import Intent
from ...kit.context import Context
from ...kit.marquee import draw_invitation
from ...kit.pen import Pen
from ...kit.seating import default_seats
from ...stage.routes import ToLobby, ToScores
from ...stage.scene import Leave, Replace
from ..board import Board
from ..presenter import Presenter
from .mode import Caption, Mode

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
        self.flow, self.board = Flow(match), Board(context, match)
        self._presenter = Presenter(self.flow, self.board, Tips())
        self._began = context.time

    def handle(self, intent: Intent) -> Leave | None:
        """Any press wakes the kiosk."""
        return Replace(ToLobby(intent.device)) if intent.is_press else None

    def update(self, dt: float) -> Leave | None:
        """Play on, and then go to the high scores."""
        self._presenter.update(dt)
        return Replace(ToScores()) if self.flow.is_over else None

    def caption(self) -> Caption:
        """Between the tips, go round the rules."""
        caption = self._presenter.caption(super().caption())
        if caption.urgent:
            return caption
        topic = CAPTIONS[int((self.board.time - self._began) / CAPTION_SECONDS) % len(CAPTIONS)]
        return Caption((Message(f"kiosk.caption.{topic}"),), urgent=True)

    def tags(self) -> dict[int, Message]:
        """Label the bot that is thinking."""
        return self._presenter.tags()

    def draw(self, pen: Pen) -> None:
        """Invite passers-by."""
        draw_invitation(pen, self.board.layout.prompts, self.board.time)
