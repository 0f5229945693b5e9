"""Totals for each player name."""

from functools import partial

from pygame import Rect

from game.storage.statistics import PlayerStatistics

from ..kit.colours import GOLD, PAPER
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, columns, inset, rows, split_square
from ..kit.style import BODY, SMALL
from ..kit.text.aloud import figures_in_words
from ..kit.text.fonts import Face
from ..kit.text.words import say, shown_name
from ..kit.widgets.buttons import Button
from ..kit.widgets.paged import Paged
from ..stage.routes import ToProfile
from ..stage.scene import Leave, Push

PER_PAGE = 8
FETCH_EVERY = 0.5  # seconds; at first it is every frame, as a sound disk answers at once
COLUMNS = ("games", "wins", "best_pile", "longest_row", "busts")
GUESS_COLUMNS = ("right_guesses", "best_guesser")
WEIGHTS = (2.7, 1, 0.85, 0.9, 1.2, 0.9, 1.25, 1.25)  # of the name, and of each column


class Statistics(Paged):
    """A table of everyone's games, wins and records, most wins first. Bots have later pages."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._store = context.store
        self._store.look_for_games()
        context.progress.refresh()
        self._read()

    @property
    def pages(self) -> int:
        return len(self._pages)

    def update(self, dt: float) -> Leave | None:
        if self.age < FETCH_EVERY or self.age > self._read_at + FETCH_EVERY:
            self._read()
        return super().update(dt)

    def buttons(self) -> list[Button]:
        """Return the bottom row, and for each person a button that opens their page."""
        people = []
        for number, (player, line) in enumerate(self._rows(), 1):
            if not player.bot:
                box, name = self._cells(line)[0], shown_name(player.name)
                page = partial(Push, ToProfile(player.name))
                people.append(Button(f"player{number}", box, name, page, icon="medal", size=BODY))
        return [*people, *self.paging()]

    def paint(self, pen: Pen) -> None:
        waiting = self._counting and self.age > FETCH_EVERY
        self.title(pen, say("statistics.counting" if waiting else "menu.statistics"))
        if not self._rows():
            if not self._counting:
                self.nothing_yet(pen, "chart", say("statistics.none"))
            return
        _, *headings = self._cells(self._lines()[0])
        for key, cell in zip(self._columns, headings, strict=True):
            pen.text(say(f"statistics.{key}"), cell, SMALL, pen.palette.glow, outlined=True)
        for player, line in self._rows():
            pen.plate(line)
            who, *cells = self._cells(inset(line, 0, pen.px(1.2)))
            if player.bot:
                icon, name = split_square(centred(who.center, who.w - pen.px(3), pen.px(4.5)))
                pen.icon("bot_steady", icon, pen.style.quiet)
                pen.text(shown_name(player.name), name, BODY, pen.style.quiet, face=Face.HEADLINE)
            for key, cell in zip(self._columns, cells, strict=True):
                colour = GOLD if key == "wins" else PAPER
                pen.headline(str(getattr(player, key)), cell, colour=colour)

    def spoken(self, written: list[str]) -> list[str]:
        """Read the table row by row, with each figure after its heading."""
        if not self._rows():
            return written
        lines = [say("menu.statistics")]
        for player, _ in self._rows():
            figures = {key: getattr(player, key) for key in self._columns}
            lines.append("\n".join((shown_name(player.name), *figures_in_words(figures))))
        return lines

    @property
    def _columns(self) -> tuple[str, ...]:
        has_guesses = any(player.right_guesses for player in self._pages[self.page])
        return COLUMNS + GUESS_COLUMNS if has_guesses else COLUMNS

    def _cells(self, line: Rect) -> list[Rect]:
        return columns(line, WEIGHTS[: 1 + len(self._columns)])

    def _lines(self) -> list[Rect]:
        """Return the boxes of the headings and of each row."""
        style = self.context.style
        area = style.area(3, 12, 94, 60) if style.portrait else style.area(5, 13.5, 90, 72.5)
        return rows(area, PER_PAGE + 1, style.px(0.8))

    def _rows(self) -> list[tuple[PlayerStatistics, Rect]]:
        return list(zip(self._pages[self.page], self._lines()[1:], strict=False))

    def _read(self) -> None:
        self._counting = self._store.counting
        players, self._read_at = self._store.statistics_so_far(), self.age
        people = _in_pages([player for player in players if not player.bot])
        self._pages = (people or [[]]) + _in_pages([player for player in players if player.bot])
        self.page = min(self.page, self.pages - 1)


def _in_pages(players: list[PlayerStatistics]) -> list[list[PlayerStatistics]]:
    return [players[start : start + PER_PAGE] for start in range(0, len(players), PER_PAGE)]
