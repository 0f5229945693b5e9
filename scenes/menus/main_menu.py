"""The title screen and main menu."""

from collections.abc import Callable

from pygame import Rect

from game.play import Match
from game.rules import MAX_PLAYERS, MIN_PLAYERS

from ..kit.buttons import Button
from ..kit.colours import GOLD
from ..kit.context import Context
from ..kit.marquee import draw_marquee
from ..kit.pen import Pen
from ..kit.rects import columns, rows
from ..kit.screen import Screen
from ..kit.style import BODY, HEADING
from ..kit.words import say, shown_names
from ..stage import routes
from ..stage.scene import Leave, Push, Quit, Replace


class Menu(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._save = context.store.newest_save()

    def back(self) -> Leave | None:
        self.cursor.key = "quit"
        return None

    def buttons(self) -> list[Button]:
        style, glow = self.context.style, self.context.style.palette.glow
        area = style.area(12, 49, 76, 48) if style.portrait else style.area(58, 8, 38, 84)
        gap = style.px(1.4)
        weights = [1.45] * (3 if self._save else 2) + [1] * 5
        *plays, seats, jokers, learn, more, leave = rows(area, weights, gap)
        (replays, statistics), (options, quit_box) = columns(more, 2, gap), columns(leave, 2, gap)
        buttons = [
            Button(
                "friends",
                plays[-2],
                say("menu.friends"),
                self._friends,
                icon="friends",
                size=HEADING,
            ),
            Button(
                "bots", plays[-1], say("menu.bots"), self._bots, icon="bot_steady", size=HEADING
            ),
            self.setting("players", seats, range(MIN_PLAYERS, MAX_PLAYERS + 1)),
            self.switch("jokers", jokers),
            self._help_button(learn),
            Button(
                "replays",
                replays,
                say("menu.replays"),
                _opens(routes.ToReplays()),
                icon="play",
                size=BODY,
            ),
            Button(
                "stats",
                statistics,
                say("menu.statistics"),
                _opens(routes.ToStatistics()),
                icon="chart",
                size=BODY,
            ),
            Button(
                "options",
                options,
                say("menu.options"),
                _opens(routes.ToOptions()),
                icon="gear",
                size=BODY,
            ),
            Button("quit", quit_box, say("menu.quit"), Quit, icon="exit", size=BODY),
        ]
        if self._save and self._save.match:
            names = shown_names(self._save.match.seats)
            who = (
                ", ".join(names)
                if len(names) < 3
                else say("menu.and_others", name=names[0], n=len(names) - 1)
            )
            resume = Button(
                "continue", plays[0], say("menu.continue"), self._continue, detail=who, icon="play"
            )
            resume.size, resume.colour = HEADING, glow
            buttons.insert(0, resume)
        if "tutorial" not in self.context.preferences.seen:
            box = style.area(18, 42, 64, 5) if style.portrait else style.area(9, 83.5, 40, 8.5)
            offer = _opens(routes.ToTutorial())
            buttons.append(
                Button("tutorial", box, say("menu.tutorial"), offer, icon="hint", colour=GOLD)
            )
        return buttons

    def paint(self, pen: Pen) -> None:
        style = pen.style
        draw_marquee(
            pen, style.area(6, 2, 88, 39) if style.portrait else style.area(2, 5, 54, 76), self.age
        )
        for button in self.buttons()[-1:]:
            if button.key == "tutorial":
                pen.glow(button.box, GOLD, 0.6)

    def _help_button(self, box: Rect) -> Button:
        route = routes.ToHelp(self.context.settings.rules, lessons=True)
        return Button("help", box, say("menu.help"), _opens(route), icon="book")

    def _friends(self) -> Leave:
        return Push(routes.ToLobby(self.context.inputs.latest))

    def _bots(self) -> Leave:
        return Replace(routes.ToTable(self.context.match_against_bots()))

    def _continue(self) -> Leave | None:
        self._save = self.context.store.newest_save()  # another copy of the game may have played on
        return (
            Replace(routes.ToTable(Match(self._save, self.context.store.save)))
            if self._save
            else None
        )


def _opens(route: routes.Route) -> Callable[[], Leave]:
    return lambda: Push(route)
