"""Totals for each player name."""

from math import ceil

from ..kit.buttons import Button
from ..kit.colours import GOLD, PAPER
from ..kit.context import Context
from ..kit.fonts import Face
from ..kit.paged import Paged
from ..kit.pen import Pen
from ..kit.rects import columns, inset, rows, split_square
from ..kit.style import BODY, SMALL
from ..kit.words import say, shown_name
from ..stage.scene import Leave

PER_PAGE = 8
FETCH_EVERY = 0.5  # seconds; at first it is every frame, as a sound disk answers at once
COLUMNS = ("games", "wins", "best_pile", "longest_row", "busts")
WEIGHTS = (2.6, 1, 1, 1, 1.15, 1)


class Statistics(Paged):
    """A table of everyone's games, wins and records, most wins first."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._store = context.store
        self._store.look_for_games()
        self._read()

    @property
    def pages(self) -> int:
        """How many pages the players fill."""
        return max(1, ceil(len(self._players) / PER_PAGE))

    def update(self, dt: float) -> Leave | None:
        """Fetch the figures again, as the disk answers and games are counted."""
        if self.age < FETCH_EVERY or self.age > self._read_at + FETCH_EVERY:
            self._read()
        return super().update(dt)

    def buttons(self) -> list[Button]:
        """Return the bottom row."""
        return self.paging()

    def paint(self, pen: Pen) -> None:
        """Draw the page's rows, or a hint if there are none."""
        waiting = self._counting and self.age > FETCH_EVERY
        self.title(pen, say("statistics.counting" if waiting else "menu.statistics"))
        if not self._players:
            if not self._counting:
                self.nothing_yet(pen, "chart", say("statistics.none"))
            return
        style = pen.style
        area = style.area(3, 12, 94, 60) if style.portrait else style.area(10, 13.5, 80, 72.5)
        head, *lines = rows(area, PER_PAGE + 1, pen.px(0.8))
        _, *headings = columns(inset(head, pen.px(1.5), 0), WEIGHTS)
        for key, cell in zip(COLUMNS, headings, strict=True):
            pen.text(say(f"statistics.{key}"), cell, SMALL, pen.palette.glow, outlined=True)
        for player, line in zip(self._players[self.page * PER_PAGE :], lines, strict=False):
            pen.plate(line)
            who, *cells = columns(inset(line, pen.px(1.5), pen.px(1.2)), WEIGHTS)
            icon, name = split_square(inset(who, 0, max(0, who.h - pen.px(5)) / 2), pen.px(1))
            pen.icon("bot_steady" if player.bot else "friends", icon, pen.style.quiet)
            pen.text(shown_name(player.name), name, BODY, face=Face.HEAVY, left=True)
            for key, cell in zip(COLUMNS, cells, strict=True):
                colour = GOLD if key == "wins" else PAPER
                pen.headline(str(getattr(player, key)), cell, colour=colour)

    def _read(self) -> None:
        self._counting = self._store.counting
        self._players, self._read_at = self._store.statistics_so_far(), self.age
        self.page = min(self.page, self.pages - 1)
