"""The moment between asking for a daily deal and sitting down to it."""

from collections.abc import Iterable
from datetime import date

from game.play import Match, Record, Seat
from game.room.seating import with_bots
from game.solo.daily import Attempt, attempt_of, deal_for, local_today, terms_for
from game.solo.earnings import began

from ...input.intents import Intent
from ...kit.colours import GOLD
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.style import HEADING, TITLE
from ...kit.text.words import say
from ...kit.widgets.line_up import draw_line_up
from ...kit.widgets.screen import Screen
from ...stage.routes import ToCalendar, ToTable
from ...stage.scene import Leave, Reset
from .words import date_in_words, twist_in_words

LONGEST_WAIT = 4  # seconds; after that, the deal goes by what is known without the disk
READING, READING_A_WARNING = 2.5, 5  # seconds, at normal speed


class Dealing(Screen):
    """Asks the disk for an unfinished attempt, and resumes it or else deals a new one.

    After the `daily` command, it first says what the calendar would have said about the day.
    """

    def __init__(self, context: Context, day: date | None) -> None:
        super().__init__(context)
        self._day = day or local_today()
        self._introduces = context.time == 0  # the game opens with this screen
        self._reading_left = 0.0  # seconds
        if self._introduces:
            seconds = READING_A_WARNING if self._day > local_today() else READING
            self._reading_left = seconds / context.settings.speed
        # The thread does these in order, so the last answer comes with the others.
        context.store.look_for_games()
        context.progress.refresh()
        self._saves = context.store.ask_for_saves()

    def handle(self, intent: Intent) -> Leave | None:
        """Let any press cut the introduction short."""
        if intent.is_press:
            self._reading_left = 0
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        """Go to the table as soon as the disk has answered, and the player has had time to read."""
        self.age += dt
        self.context.follow_renames()
        self._reading_left -= dt
        saves = self._saves.value
        is_known = saves is not None and not self._saves.is_partial and self.context.progress.loaded
        if self._reading_left > 0 or (not is_known and self.age < LONGEST_WAIT):
            return None
        if saves is None:
            saves = self.context.store.saves_so_far()
        if save := unfinished_attempt(self.context, self._day, saves):
            return self.context.resume(save)
        return Reset(ToTable(self._new_match()))

    def back(self) -> Leave | None:
        return Reset(ToCalendar(self._day))

    def paint(self, pen: Pen) -> None:
        """Introduce the day's table, or else only say what is going on."""
        context, day, area = self.context, self._day, pen.style.area
        if not self._introduces or self._saves.value is None:
            pen.headline(say("daily.dealing"), area(5, 40, 90, 20), TITLE)
            return
        self.title(pen, say("daily.title"))
        terms = terms_for(context.profile, day, local_today())
        twist, about = twist_in_words(day)
        words = say(f"daily.opening.{terms}", date=date_in_words(day), twist=twist, about=about)
        pen.plate(area(8, 20, 84, 28), line=GOLD)
        pen.text(words, area(11, 22, 78, 24), HEADING)
        draw_line_up(pen, area(8, 54, 84, 34), seats_for(context.player, day), self.age)

    def _new_match(self) -> Match:
        context, day, deal = self.context, self._day, deal_for(self._day)
        occasion = Attempt(day, again=day in context.profile.days).occasion
        seats = seats_for(context.player, day)
        return context.new_match(seats, deal.twist.rules, 1, deal.seed, occasion)


def unfinished_attempt(context: Context, day: date, saves: Iterable[Record]) -> Record | None:
    """Return the solo player's save of this deal. After a merge there may be two: the earlier."""
    of_the_day = (save for save in saves if (attempt := attempt_of(save)) and attempt.day == day)
    return min(filter(context.is_players, of_the_day), key=began, default=None)


def seats_for(player: Seat, day: date) -> list[Seat]:
    return with_bots([player], deal_for(day).rivals)
