"""The title screen and main menu."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.play import Match, Record
from game.rules import MAX_PLAYERS, MIN_PLAYERS
from game.storage.saves import notes_of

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

LOOK_EVERY = 2  # seconds between looks at the saves, which another copy of the game may change
PLAY_HEIGHT = 1.45  # of the buttons that start a game, against the others


class Menu(Screen):
    """The first screen: the ways to play, and the doors to everything else."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._store = context.store
        self._save = self._store.save_to_continue()
        self._store.look_for_save()
        self._looked_at = 0.0

    def update(self, dt: float) -> Leave | None:
        """Offer Continue as soon as the disk has shown that there is a save."""
        self._save = self._store.save_to_continue()
        if self.age > self._looked_at + LOOK_EVERY:
            self._looked_at = self.age
            self._store.look_for_save()
        return super().update(dt)

    def back(self) -> Leave | None:
        """Move the cursor to Quit, as there is no screen to go back to."""
        self.cursor.key = "quit"
        return None

    def buttons(self) -> list[Button]:
        """Return the menu, with Continue on top when a match is unfinished."""
        style = self.context.style
        area = style.area(12, 49, 76, 48) if style.portrait else style.area(58, 8, 38, 84)
        gap = style.px(1.4)
        weights = [PLAY_HEIGHT] * (3 if self._save else 2) + [1] * 5
        *resume, friends, bots, seats, jokers, learn, more, last = rows(area, weights, gap)
        replays, statistics = columns(more, 2, gap)
        options, leave = columns(last, 2, gap)
        to_help = routes.ToHelp(self.context.settings.rules, lessons=True)
        buttons = [
            _button("friends", friends, "menu.friends", self._friends, "friends", HEADING),
            _button("bots", bots, "menu.bots", self._bots, "bot_steady", HEADING),
            self.setting("players", seats, range(MIN_PLAYERS, MAX_PLAYERS + 1)),
            self.switch("jokers", jokers),
            Button("help", learn, say("menu.help"), _opens(to_help), icon="book"),
            _button("replays", replays, "menu.replays", _opens(routes.ToReplays()), "play"),
            _button("stats", statistics, "menu.statistics", _opens(routes.ToStatistics()), "chart"),
            _button("options", options, "menu.options", _opens(routes.ToOptions()), "gear"),
            _button("quit", leave, "menu.quit", Quit, "exit"),
        ]
        if self._save:
            buttons.insert(0, self._continue_button(self._save, resume[0]))
        if "tutorial" not in self.context.preferences.seen:
            box = style.area(18, 42, 64, 5) if style.portrait else style.area(9, 83.5, 40, 8.5)
            label, offer = say("menu.tutorial"), _opens(routes.ToTutorial())
            buttons.append(Button("tutorial", box, label, offer, icon="hint", colour=GOLD))
        return buttons

    def paint(self, pen: Pen) -> None:
        """Draw the logo, and a glow behind the tutorial's offer."""
        style = pen.style
        logo = style.area(6, 2, 88, 39) if style.portrait else style.area(2, 5, 54, 76)
        draw_marquee(pen, logo, self.age)
        last = self.buttons()[-1]
        if last.key == "tutorial":
            pen.glow(last.box, GOLD, 0.6)

    def _continue_button(self, save: Record, box: Rect) -> Button:
        resume = partial(self._continue, save)
        button = _button("continue", box, "menu.continue", resume, "play", HEADING)
        button.colour = self.context.style.palette.glow
        first, *others = shown_names(notes_of(save).seats)
        if len(others) == 1:
            button.detail = say("menu.two_names", name=first, other=others[0])
        else:
            button.detail = say("menu.and_others", name=first, n=len(others))
        return button

    def _friends(self) -> Leave:
        return Push(routes.ToLobby(self.context.inputs.latest))

    def _bots(self) -> Leave:
        return Replace(routes.ToTable(self.context.match_against_bots()))

    def _continue(self, save: Record) -> Leave:
        return Replace(routes.ToTable(Match(save, self._store.save)))


def _button(
    key: str,
    box: Rect,
    words: str,
    press: Callable[[], Leave | None],
    icon: str,
    size: int = BODY,
) -> Button:
    return Button(key, box, say(words), press, icon=icon, size=size)


def _opens(route: routes.Route) -> Callable[[], Leave]:
    return lambda: Push(route)
