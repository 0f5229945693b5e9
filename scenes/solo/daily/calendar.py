"""The calendar of daily deals, with the results, the streak and the chosen day's table."""

from calendar import monthrange
from datetime import date
from functools import partial
from math import ceil

from pygame import Rect

from game.solo.daily import days_to_finish, local_today, streak, terms_for
from game.solo.profile import DayResult, Profile
from game.storage.folder import Answer

from ...kit import props
from ...kit.colours import GOLD, PAPER, SAFE, Rgb
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import columns, grid, inset, rows, split_square
from ...kit.style import BODY, HEADING, LABEL, SMALL, TITLE
from ...kit.text import language
from ...kit.text.runs import ICONS
from ...kit.text.words import say
from ...kit.widgets.buttons import Button
from ...kit.widgets.line_up import draw_line_up
from ...kit.widgets.screen import Screen
from ...stage.canvas import Canvas
from ...stage.routes import ToDaily, ToHome
from ...stage.scene import Leave, Push, Reset
from ..player import player_button
from .dealing import seats_for, unfinished_attempt
from .words import (
    against_par,
    copy_line,
    date_in_words,
    line_to_share,
    par_in_words,
    twist_in_words,
)

WEEKDAYS, MONTHS = 7, 12
FIRE: Rgb = (255, 122, 40)  # the colour of a streak
LONGEST_WAIT = 2  # seconds; after that, the line is copied without its accuracy


class Calendar(Screen):
    """One month of daily deals. Pressing a day shows its table, and Play deals it."""

    def __init__(self, context: Context, day: date | None) -> None:
        super().__init__(context)
        self._today = local_today()
        self._day = day or self._today
        self._month = min(self._day, self._today).replace(day=1)
        self._chosen_at = 0.0
        self._note = ""  # what became of the line to share
        self._copy_by: float | None = None  # the age at which a line that was asked for is due
        self._accuracies: dict[DayResult, Answer[list[int]]] = {}
        context.store.look_for_games()
        context.progress.refresh()
        self._saves = context.store.ask_for_saves()
        self.cursor.key = "share" if day in self.context.profile.days else "play"

    def update(self, dt: float) -> Leave | None:
        """Move on to the new day at midnight, and copy a line once its accuracy is known."""
        today = local_today()
        if today != self._today and self._day == self._today:
            self._day, self._month = today, today.replace(day=1)
        self._today = today
        if self._copy_by is not None:
            self._share()
        return super().update(dt)

    def back(self) -> Leave | None:
        """Leave for the main menu. After a game, nothing lies under this screen."""
        return Reset(ToHome())

    def buttons(self) -> list[Button]:
        profile, (month, _, _) = self.context.profile, self._calendar_parts()
        back, player, share, play = self.footer((1, 1.5, 1.25, 1.25))
        deal = partial(Push, ToDaily(self._day))
        copy = self._share if self._day in profile.days else None
        month_name = say(f"month.n{self._month.month}")
        heading = say("daily.month_and_year", month=month_name, year=self._month.year)
        return [
            Button("play", play, say(self._play_key()), deal, icon="play", colour=SAFE),
            Button("share", share, say("daily.share"), copy, icon="link"),
            player_button(self.context, player),
            self.back_button(back),
            Button("month", month, step=self._turn_month, value=heading),
            *(self._day_button(day, box, profile) for day, box in self._cells().items()),
            *self._finish_buttons(),
        ]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("daily.title"))
        _, weekdays, _ = self._calendar_parts()
        for column, box in enumerate(columns(weekdays, WEEKDAYS)):
            number = (language.first_weekday() + column) % WEEKDAYS + 1
            pen.text(say(f"weekday.n{number}"), box, SMALL, pen.palette.glow, outlined=True)
        fire, panel = self._day_parts()
        self._paint_streak(pen, fire)
        self._paint_day(pen, panel)

    def draw(self, canvas: Canvas) -> None:
        """Draw the screen, and over the days' buttons a ring and the streak's flames."""
        super().draw(canvas)
        pen, streak_days = Pen(canvas, self.context.style), self.context.profile.streak_days
        for day, box in self._cells().items():
            if day == self._day:
                pen.ring(inset(box, pen.px(0.3)), pen.palette.glow)
            if day in streak_days:
                corner = box.right - pen.px(1.3), box.top + pen.px(1.5)
                pen.image(props.flame(pen.px(3.6), FIRE, 0), corner)

    def spoken(self, written: list[str]) -> list[str]:
        """Leave out the days of the week, which only head the columns."""
        weekdays = [say(f"weekday.n{number + 1}") for number in range(WEEKDAYS)]
        return [text for text in written if text not in weekdays]

    def _calendar_parts(self) -> list[Rect]:
        """Return the boxes of the month's name, the days of the week, and the days."""
        style = self.context.style
        area = style.area(4, 49.5, 92, 41) if style.portrait else style.area(3, 14.5, 50, 71.5)
        return rows(area, (1, 0.5, 6), style.px(0.6))

    def _day_parts(self) -> list[Rect]:
        """Return the boxes of the streak, and of the chosen day."""
        style = self.context.style
        area = style.area(4, 10, 92, 38) if style.portrait else style.area(55, 14.5, 42, 71.5)
        return rows(area, (1, 6.5), style.px(1.2))

    def _day_to_finish(self) -> date | None:
        saves = filter(self.context.is_players, self._saves.value or ())
        return max(
            days_to_finish(self.context.profile.streak_days, saves, self._today), default=None
        )

    def _finish_buttons(self) -> list[Button]:
        """Return the way back into a deal on which the streak hangs. It stands beside the flame."""
        if (day := self._day_to_finish()) is None:
            return []
        _, box = split_square(self._day_parts()[0])
        words, resume = say("daily.finish", date=date_in_words(day)), partial(Push, ToDaily(day))
        return [Button("finish", box, words, resume, detail=say("daily.to_keep"), colour=FIRE)]

    def _cells(self) -> dict[date, Rect]:
        weekday, length = monthrange(self._month.year, self._month.month)
        blanks = (weekday - language.first_weekday()) % WEEKDAYS
        weeks = ceil((blanks + length) / WEEKDAYS)
        boxes = grid(self._calendar_parts()[-1], WEEKDAYS, weeks, self.context.style.px(0.8))
        return {self._month.replace(day=n + 1): boxes[blanks + n] for n in range(length)}

    def _day_button(self, day: date, box: Rect, profile: Profile) -> Button:
        button = Button(str(day), box, str(day.day), size=BODY)
        if day <= self._today:
            button.press = partial(self._choose, day)
        place = ""
        if result := profile.days.get(day):
            place = say(f"place.n{result.place}")
            # A bare "2" would look like a date.
            of_all = say("daily.place", place=place, seats=result.seats)
            button.detail = f"{ICONS['trophy']} {place}" if result.place == 1 else of_all
            button.colour = GOLD if result.place == 1 else self.context.style.palette.glow
        if self.context.settings.speech:
            button.spoken = f"{date_in_words(day)}\n{place}"
        return button

    def _paint_streak(self, pen: Pen, box: Rect) -> None:
        if self._day_to_finish():
            pen.image(props.flame(box.h * 4 // 5, FIRE, 0), split_square(box)[0].center)
            return
        days = streak(self.context.profile.streak_days, self._today)
        pen.plate(box, line=FIRE if days else None)
        flame, words = split_square(inset(box, pen.px(2), pen.px(0.8)))
        pen.image(props.flame(flame.h, FIRE if days else pen.palette.line, 0), flame.center)
        if days:
            pen.headline(say("daily.streak", n=days), words, HEADING, GOLD)
        else:
            pen.text(say("daily.no_streak"), words)

    def _paint_day(self, pen: Pen, box: Rect) -> None:
        day, profile = self._day, self.context.profile
        pen.plate(box)
        parts = rows(inset(box, pen.px(2), pen.px(1.5)), (0.8, 1.5, 1, 2.7, 1, 0.9, 0.8, 1.7))
        when, name, about, rivals, outcome, verdict, par, terms = parts
        twist, explanation = twist_in_words(day)
        pen.text(date_in_words(day), when, BODY, pen.style.quiet)
        pen.headline(twist, name, TITLE, GOLD)
        pen.text(explanation, about)
        if result := profile.days.get(day):
            place, colour = say(f"place.n{result.place}"), GOLD if result.place == 1 else PAPER
            words = say("daily.result", place=place, seats=result.seats, n=result.pile)
            pen.headline(words, outcome, LABEL, colour)
            accuracy = next(iter(self._accuracy_of(result).value or ()), None)
            pen.headline(against_par(day, result, accuracy), verdict, BODY, pen.palette.glow)
        else:
            rivals = rivals.union(verdict)
        pen.text(par_in_words(day), par, SMALL)
        seats = seats_for(self.context.player, day)[1:]
        draw_line_up(pen, inset(rivals, 0, pen.px(0.5)), seats, self.age - self._chosen_at)
        if self._note:
            pen.text(self._note, terms, SMALL, SAFE)
        else:
            words = say(f"daily.terms.{terms_for(profile, day, self._today)}")
            pen.text(words, terms, SMALL, pen.style.quiet)

    def _play_key(self) -> str:
        if unfinished_attempt(self.context, self._day, self._saves.value or ()):
            return "daily.resume"
        return "daily.again" if self._day in self.context.profile.days else "daily.play"

    def _choose(self, day: date) -> None:
        self._day, self._chosen_at, self._note, self.cursor.key = day, self.age, "", "play"
        self._copy_by = None

    def _turn_month(self, by: int) -> None:
        year, month = divmod(self._month.year * MONTHS + self._month.month - 1 + by, MONTHS)
        if (1, 1) <= (year, month + 1) <= (self._today.year, self._today.month):
            self._month = date(year, month + 1, 1)

    def _accuracy_of(self, result: DayResult) -> Answer[list[int]]:
        if result not in self._accuracies:
            self._accuracies[result] = self.context.store.ask_for_daily_accuracy(self._day, result)
        return self._accuracies[result]

    def _share(self) -> None:
        result = self.context.profile.days.get(self._day)
        found = self._accuracy_of(result).value if result else []
        self._copy_by = self._copy_by or self.age + LONGEST_WAIT
        if found is None and self.age < self._copy_by:
            return
        self._copy_by = None
        if result:  # at midnight, the chosen day moves on
            accuracy = found[0] if found else None
            self._note = copy_line(
                line_to_share(self.context.profile, self._day, self._today, accuracy)
            )
