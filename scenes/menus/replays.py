"""Browsing finished games."""

from functools import partial
from math import ceil
from typing import NamedTuple

from game.play import Match, Record

from ..kit.buttons import Button
from ..kit.context import Context
from ..kit.paged import Paged
from ..kit.pen import Pen
from ..kit.seating import emblem_of
from ..kit.words import say, shown_names
from ..stage.routes import ToReplay
from ..stage.scene import Push

PER_PAGE = 7


class Entry(NamedTuple):
    """A finished game, and what its button shows."""

    record: Record
    label: str
    detail: str
    icon: str


class Replays(Paged):
    """The list of finished games. It reads only the page on show."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games = context.store.games()
        self._entries: list[Entry] = []
        self.turn(0)

    @property
    def pages(self) -> int:
        """How many pages the games fill."""
        return max(1, ceil(len(self._games) / PER_PAGE))

    def turn(self, by: int) -> None:
        """Go to another page, and read its games."""
        super().turn(by)
        numbers = range(self.page * PER_PAGE, min(len(self._games), (self.page + 1) * PER_PAGE))
        records = [self.context.store.read_game(self._games[number]) for number in numbers]
        self._entries = [_entry(record) for record in records if record]
        if None in records:  # a damaged file has been moved away
            self._games = self.context.store.games()

    def buttons(self) -> list[Button]:
        """Return a button for each game of the page, and the bottom row."""
        boxes = self.column(PER_PAGE, 14.5, 86, width=70)
        games = []
        for index, (record, label, detail, icon) in enumerate(self._entries):
            watch = partial(Push, ToReplay(record))
            button = Button(f"game{index}", boxes[index], label, watch, detail=detail, icon=icon)
            games.append(button)
        return games + self.paging()

    def paint(self, pen: Pen) -> None:
        """Draw the title, and a hint if there are no games."""
        self.title(pen, say("menu.replays"))
        if not self._games:
            self.nothing_yet(pen, "play", say("replay.none"))


def _entry(record: Record) -> Entry:
    match = Match(record)
    state, names = match.state, shown_names(match.seats)
    best = state.leaders()
    if not state.winners():
        key = "replay.unfinished"
    else:
        key = "replay.won" if len(best) == 1 else "replay.tied"
    label = say(key, name=names[best[0] - 1], n=state.pile(best[0]))
    facts = [say("replay.seats", n=len(names))]
    if record.date:
        facts.insert(0, record.date[: len("2026-03-14T19:17")].replace("T", " "))
    if record.rules.jokers:
        facts.append(say("setting.jokers"))
    return Entry(record, label, " · ".join(facts), emblem_of(match.seats[best[0] - 1]))
