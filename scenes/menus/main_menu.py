"""The title screen and main menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.phones.messages import View
from game.phones.reception import between_games
from game.play import Record
from game.play.record import is_evenings
from game.room.seating import is_given_name
from game.solo.daily import days_to_finish, local_today, streak
from game.solo.descent.tables import TABLES

from ..input.intents import Action
from ..kit.colours import GOLD
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import rows
from ..kit.style import HEADING, LABEL
from ..kit.text.words import catalogue, say, shown_name, shown_names
from ..kit.widgets.buttons import Button
from ..kit.widgets.line_up import draw_line_up
from ..kit.widgets.marquee import draw_marquee
from ..kit.widgets.screen import Screen
from ..stage import routes
from ..stage.scene import Leave, Push, Quit, Replace, Reset
from .languages import globe_button

LOOK_EVERY = 2  # seconds between looks at the saves, which another copy of the game may change
PLAY_HEIGHT = 1.5  # of the buttons that start a game, against the others
CAST_AFTER = 0.5  # seconds; the logo comes first
MOST_ON_STAGE = 4
MOST_CHOICES = 6  # on the first page


class Menu(Screen):
    """The first screen: the ways to play, and behind More the doors to everything else."""

    is_main_menu = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._store = context.store
        self._save = self._store.save_to_continue()
        self._store.look_for_save()
        self._store.tour.refresh()
        context.descent.refresh()
        self._looked_at = 0.0
        self._shows_more = False
        has_played = "tutorial" in context.preferences.seen  # a finished game marks it too
        if has_played and not context.room.people and not self._save:
            self.cursor.key = "bots"  # they have never played with friends

    def update(self, dt: float) -> Leave | None:
        """Offer Continue as soon as the disk has shown that there is a save."""
        self.context.follow_renames()
        had_save, self._save = self._save, self._store.save_to_continue()
        if self._save and not had_save and self.cursor.key == "bots":
            self.cursor.key = "continue"
        if self.age > self._looked_at + LOOK_EVERY:
            self._looked_at = self.age
            self._store.look_for_save()
        return super().update(dt)

    def back(self) -> Leave | None:
        """Close More. From the first page, which has nothing behind it, go to Quit."""
        self._shows_more = not self._shows_more
        self.cursor.key = "quit" if self._shows_more else "more"
        return None

    def buttons(self) -> list[Button]:
        style = self.context.style
        buttons = self._more() if self._shows_more else self._ways_to_play()
        area = style.area(12, 54, 76, 43) if style.portrait else style.area(59, 8, 37, 84)
        heights = [PLAY_HEIGHT if each.size == HEADING or each.detail else 1 for each in buttons]
        heights[-1] = PLAY_HEIGHT if self._shows_more else 1  # Back covers all of More's place
        for button, box in zip(buttons, rows(area, heights, style.px(1.6)), strict=True):
            button.box = box
        if len(buttons) >= MOST_CHOICES and not self._shows_more:
            buttons[-1].icon = "globe"  # it has no room of its own, so More shows the way to it
            return buttons
        # The globe shares the last row, so that the cursor reaches it by going sideways.
        last = buttons[-1].box
        last.w -= last.h + style.px(1.6)
        return [*buttons, globe_button(Rect(area.right - last.h, last.y, last.h, last.h))]

    def paint(self, pen: Pen) -> None:
        style = pen.style
        logo = style.area(6, 1.5, 88, 38) if style.portrait else style.area(2, 3, 55, 73)
        draw_marquee(pen, logo, self.age)
        if self.age > CAST_AFTER:
            stage = style.area(8, 39, 84, 13) if style.portrait else style.area(4, 72, 51, 25)
            seats = self.context.quick_seats()[:MOST_ON_STAGE]
            draw_line_up(pen, stage, seats, self.age - CAST_AFTER)
        for button in self.buttons():
            if button.key == "tutorial":
                pen.glow(button.box, GOLD, 0.6)

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Let a phone go on with its party's match."""
        if not is_on_top or self._shows_more:
            return None
        view = between_games(self.context.room, device)
        return replace(view, actions=self.context.continue_buttons(device))

    def directions(self, selected: Button | None) -> list[str]:
        key = self.context.labels.key_label(None, Action.DRAW)
        return [say("speech.screen.menu"), say("speech.screen.steer", key=key)]

    def _ways_to_play(self) -> list[Button]:
        """Return six choices at most. Continue or the tutorial moves the daily deal to More."""
        context = self.context
        name, rivals = shown_name(context.player.name), context.preferences.quick_players - 1
        stars = sum(map(len, context.profile.stars.values()))
        tour = say("menu.stars", n=stars) if stars else say("menu.about_tour")
        buttons = [
            _big("friends", self._friends, "friends"),
            _big("bots", self._bots, "bot_steady", say("menu.against", name=name, n=rivals)),
            self._descent(),
            _big("tour", _opens(routes.ToTour()), "trophy", tour),
        ]
        more = _small("more", self._show_more, "more")
        more.detail = say("player.name_yourself") if is_given_name(context.player.name) else ""
        if resume := self._continue():
            resume.colour = context.style.palette.glow
            more.detail = self._streak_at_stake() or more.detail
            return [resume, *buttons, more]
        if "tutorial" in context.preferences.seen:
            return [*buttons, self._daily(), more]
        offer = _small("tutorial", _opens(routes.ToTutorial()), "hint")
        return [*buttons, replace(offer, colour=GOLD), more]

    def _continue(self) -> Button | None:
        save, evening = self._save, self.context.evening.now
        game = say("evening.continue", n=min(evening.number, evening.length), of=evening.length)
        if self.context.evening.comes_before(save):
            return _big("continue", partial(Reset, routes.ToEvening()), "play", game)
        if save is None:
            return None
        about = game if evening.is_on and is_evenings(save) else self._whose(save)
        return _big("continue", partial(self.context.resume, save), "play", about)

    def _whose(self, save: Record) -> str:
        first, *others = shown_names(self._store.renames.seats_now(save))
        occasion = f"menu.occasion.{(save.occasion or '').partition(' ')[0]}"
        if occasion in catalogue():
            return say(occasion, name=first)
        if len(others) == 1:
            return say("menu.two_names", name=first, other=others[0])
        return say("menu.and_others", name=first, n=len(others))

    def _descent(self) -> Button:
        about = say("descent.about")
        if run := self.context.descent.unfinished:
            about = say("descent.table", n=run.table.number, of=TABLES)
        label, press = say("descent.title"), _opens(routes.ToDescent())
        return Button("descent", Rect(), label, press, detail=about, icon="demon", size=HEADING)

    def _daily(self) -> Button:
        line = say("menu.about_daily")
        if result := self.context.profile.days.get(local_today()):
            line = say("menu.today", place=say(f"place.n{result.place}"), seats=result.seats)
        line = self._streak_at_stake() or line
        return _big("daily", _opens(routes.ToCalendar()), "calendar", line)

    def _streak_at_stake(self) -> str:
        played = self.context.profile.streak_days
        saves = filter(self.context.is_players, self._store.saves_so_far())
        days = streak(played | days_to_finish(played, saves, local_today()), local_today())
        return say("menu.streak", x=days + 1) if days and local_today() not in played else ""

    def _more(self) -> list[Button]:
        to_help = routes.ToHelp(self.context.settings.rules, lessons=True)
        statistics = _small("statistics", _opens(routes.ToStatistics()), "chart")
        statistics.key = "stats"
        unfinished = _small("unfinished", _opens(routes.ToUnfinished()), "clock")
        has_daily = any(button.key == "daily" for button in self._ways_to_play())
        naming = Button("name", Rect(), say("player.name_yourself"), _opens(routes.ToPlayer()))
        naming.icon, naming.colour = "friends", GOLD
        return [
            *([naming] if is_given_name(self.context.player.name) else []),
            *([] if has_daily else [self._daily()]),
            *([unfinished] if self._save else []),
            _small("rivals", _opens(routes.ToQuickGame()), "bot_steady"),
            statistics,
            _small("replays", _opens(routes.ToReplays()), "play"),
            _small("help", _opens(to_help), "book"),
            _small("options", _opens(routes.ToOptions()), "gear"),
            _small("quit", Quit, "exit"),
            self.back_button(Rect()),  # where More was, so that a double click never quits
        ]

    def _show_more(self) -> None:
        self._shows_more, self.cursor.key = True, ""

    def _friends(self) -> Leave:
        return Push(routes.ToLobby(self.context.inputs.latest))

    def _bots(self) -> Leave:
        return Replace(routes.ToTable(self.context.match_against_bots()))


def _big(key: str, press: Callable[[], Leave], icon: str, detail: str = "") -> Button:
    return Button(key, Rect(), say(f"menu.{key}"), press, detail=detail, icon=icon, size=HEADING)


def _small(key: str, press: Callable[[], Leave | None], icon: str) -> Button:
    return Button(key, Rect(), say(f"menu.{key}"), press, icon=icon, size=LABEL)


def _opens(route: routes.Route) -> Callable[[], Leave]:
    return lambda: Push(route)
