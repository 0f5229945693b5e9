"""The overlay for a seat whose user's bot is not loaded, or has failed."""

from game.commands.console import complain
from game.play import Match
from game.play.stand_ins import replace_own_bot
from game.reading.wording import printable

from ..input.intents import Intent
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred
from ..kit.seating import colour_of
from ..kit.style import BODY, HEADING
from ..kit.text.words import say, shown_names
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen
from ..stage.routes import ToHome
from ..stage.scene import Leave, Pop, Reset
from .unplugged import SETTLE


class MissingBot(Screen):
    """Holds the game until the player accepts a stand-in, or leaves. `failure` says what broke."""

    overlay = True

    def __init__(self, context: Context, match: Match, seat: int, failure: str | None) -> None:
        super().__init__(context)
        self.match, self.seat = match, seat
        self._bot = match.seats[seat - 1].own_bot or ""
        self._words = "own_bot.failed" if failure else "own_bot.absent"
        context.audio.play("warning")
        if failure:
            complain(failure)  # the details are for the bot's author, at the terminal

    def handle(self, intent: Intent) -> Leave | None:
        """Work the buttons, once the presses that were meant for the table have passed."""
        return None if self.age < SETTLE else super().handle(intent)

    def back(self) -> None:
        """Stay: the seat needs an answer."""

    def buttons(self) -> list[Button]:
        stand_in, leave = self.column(2, 71, 94, width=52)
        return [
            Button("bot", stand_in, say("own_bot.stand_in"), self._accept, icon="bot_steady"),
            Button("quit", leave, say("pause.quit"), lambda: Reset(ToHome()), icon="exit"),
        ]

    def paint(self, pen: Pen) -> None:
        seat, area = self.match.seats[self.seat - 1], pen.style.area
        name, bot = shown_names(self.match.seats)[self.seat - 1], printable(self._bot)
        move = len(self.match.record.moves) + 1
        pen.badge(seat, centred(area(0, 8, 100, 22).center, pen.px(22), pen.px(22)))
        title = say(f"{self._words}.title", name=name)
        pen.headline(title, area(5, 32, 90, 10), HEADING, colour_of(seat))
        why = say(f"{self._words}.why", bot=bot, seat=self.seat, move=move)
        pen.text(why, area(8, 43, 84, 12), BODY)
        pen.text(say("own_bot.how", bot=bot), area(8, 55, 84, 13), BODY, pen.style.quiet)

    def _accept(self) -> Leave:
        replace_own_bot(self.match, self._bot)
        return Pop()
