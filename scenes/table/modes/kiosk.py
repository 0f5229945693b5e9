"""The kiosk's two kinds of game: a visitor's, and the bots' demonstration."""

from math import ceil

from game.play import Match

from ...input.intents import POINTER, Intent
from ...kit.context import Context
from ...kit.marquee import draw_invitation
from ...kit.pen import Pen
from ...kit.seating import default_seats, seats_of
from ...kit.words import say
from ...stage.routes import ToHome, ToLobby, ToResults, ToScores
from ...stage.scene import Leave, Replace, Reset
from ..narration import Note
from .automatic import Automatic
from .live import Live

CAPTIONS = ("goal", "draw", "last", "armed", "ace")
CAPTION_SECONDS = 7


class Visit(Live):
    """Nothing of it is saved or remembered. Whoever walks away is replaced by a bot."""

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context, match)
        self.seen = set()
        self._deserted = False  # a seat has timed out, and nobody has pressed anything since

    @property
    def patience(self) -> int:
        gone = self._deserted or not self.context.inputs.connected(self._device or POINTER)
        return self.countdown if gone else self.context.settings.kiosk.idle_seconds

    @property
    def countdown(self) -> int:
        return self.context.settings.kiosk.countdown_seconds

    def handle(self, intent: Intent) -> Leave | None:
        self._deserted &= not intent.is_press
        if (
            intent.is_press
            and self.match.state.player in seats_of(intent.device, self.match.seats)
            and not self.by_bot
        ):
            self.waited = 0
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        return (
            Reset(ToHome())
            if all(seat.automatic for seat in self.match.seats)
            else super().update(dt)
        )

    def out_of_time(self) -> Leave | None:
        self._deserted = True
        self.match.reseat(self.match.state.player, device=self._device, away=True)
        return None

    def unplugged(self, number: int) -> Leave | None:
        """Play goes on. The seat's next turn starts with the countdown, in which the pad may come back."""
        return None

    def pause(self, device: str) -> Leave | None:
        return super().pause(device) if seats_of(device, self.match.seats) else None

    def arrive(self, intent: Intent) -> None:
        self.flash(say("kiosk.in_progress"))

    @property
    def _device(self) -> str | None:
        return self.match.seats[self.match.state.player - 1].device

    def give_tip(self, tip: str) -> None:
        Automatic.give_tip(self, tip)

    def note(self) -> Note:
        left = self.seconds_left
        if left is None:
            return super().note()
        return Note(
            say(
                "kiosk.your_turn", name=self.board.names[self.match.state.player - 1], n=ceil(left)
            ),
            urgent=True,
        )

    def finished(self) -> Leave | None:
        return Replace(ToResults(self.match))


class Demo(Automatic):
    corner_icon = ""
    attract = True

    def __init__(self, context: Context) -> None:
        seats = context.settings.kiosk.seats
        super().__init__(
            context,
            Match.begin(
                default_seats(seats, seats), context.settings.rules, seed=context.take_seed()
            ),
        )
        self._began = context.time

    def handle(self, intent: Intent) -> Leave | None:
        return Replace(ToLobby(intent.device)) if intent.is_press else None

    def note(self) -> Note:
        """Between the tips, it goes round the rules."""
        note = super().note()
        caption = CAPTIONS[int((self.context.time - self._began) / CAPTION_SECONDS) % len(CAPTIONS)]
        return note if note.urgent else Note(say(f"kiosk.caption.{caption}"), urgent=True)

    def draw(self, pen: Pen) -> None:
        draw_invitation(pen, self.board.layout.prompts, self.context.time)

    def finished(self) -> Leave | None:
        return Replace(ToScores())
