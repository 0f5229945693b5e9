"""The moment between asking for a daily deal and sitting down to it."""

from datetime import date
from functools import partial

from game.play import Match, Record, Seat
from game.solo.daily import Attempt, deal_for, is_attempt, local_today, terms_for

from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.screen import Screen
from ...kit.seating import with_bots
from ...kit.style import TITLE
from ...kit.words import say
from ...stage.routes import ToCalendar, ToTable
from ...stage.scene import Leave, Reset
from .words import date_in_words, twist_in_words

LONGEST_WAIT = 4  # seconds; after that, the deal goes by what is known without the disk


class Dealing(Screen):
    """Asks the disk for an unfinished attempt, and resumes it or else deals a new one."""

    def __init__(self, context: Context, day: date | None) -> None:
        super().__init__(context)
        self._day = day or local_today()
        self._is_attempt = partial(is_attempt, context.player.name, self._day)
        # The thread does these in order, so the last answer comes with the others.
        context.store.look_for_games()
        context.progress.refresh()
        self._saves = context.store.ask_for_saves()

    def update(self, dt: float) -> Leave | None:
        """Go to the table as soon as the disk has answered."""
        self.age += dt
        saves = self._saves.value
        if saves is None:
            if self.age < LONGEST_WAIT:
                return None
            saves = self.context.store.saves_so_far()
        return Reset(ToTable(self._match(next(filter(self._is_attempt, saves), None))))

    def back(self) -> Leave | None:
        """Give up waiting."""
        return Reset(ToCalendar(self._day))

    def paint(self, pen: Pen) -> None:
        """Say what is going on."""
        pen.headline(say("daily.dealing"), pen.style.area(5, 40, 90, 20), TITLE)

    def _match(self, save: Record | None) -> Match:
        context, day, deal = self.context, self._day, deal_for(self._day)
        profile = context.progress.of(context.player.name)
        terms, (twist, about) = terms_for(profile, day, local_today()), twist_in_words(day)
        words = say(f"daily.opening.{terms}", date=date_in_words(day), twist=twist, about=about)
        if words not in context.notices:
            context.notices.append(words)
        if save:
            return Match(save, context.store.save)
        occasion = Attempt(day, again=day in profile.days).occasion
        return context.new_match(
            seats_for(context.player, day), deal.twist.rules, 1, deal.seed, occasion
        )


def seats_for(player: Seat, day: date) -> list[Seat]:
    """Return the player, followed by the day's rivals."""
    return with_bots([player], deal_for(day).rivals)
