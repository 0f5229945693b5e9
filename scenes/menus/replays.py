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
    record: Record
    label: str
    detail: str
    icon: str


class Replays(Paged):
    """Reads only the page that is on show, so that it opens at once however many games there are."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games = context.store.games()
        self._entries: list[Entry] = []
        self.turn(0)

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self._games) / PER_PAGE))

    def turn(self, by: int) -> None:
        super().turn(by)
        numbers = range(self.page * PER_PAGE, min(len(self._games), (self.page + 1) * PER_PAGE))
        records = [self.context.store.read_game(self._games[number]) for number in numbers]
        self._entries = [_entry(record) for record in records if record]
        if None in records:  # a damaged file has been moved away
            self._games = self.context.store.games()

    def buttons(self) -> list[Button]:
        boxes = self.column(PER_PAGE, 14.5, 86, width=70)
        games = [
            Button(
                f"game{index}",
                box,
                label,
                partial(Push, ToReplay(record)),
                detail=detail,
                icon=icon,
            )
            for index, ((record, label, detail, icon), box) in enumerate(
                zip(self._entries, boxes, strict=False)
            )
        ]
        return games + self.paging()

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("menu.replays"))
        if not self._games:
            self.nothing_yet(pen, "play", say("replay.none"))


def _entry(record: Record) -> Entry:
    match = Match(record)
    state, names = match.state, shown_names(match.seats)
    best = state.leaders()
    key = (
        "replay.unfinished"
        if not state.winners()
        else "replay.won"
        if len(best) == 1
        else "replay.tied"
    )
    label = say(key, name=names[best[0] - 1], n=state.pile(best[0]))
    facts = [(record.date or "")[:16].replace("T", " "), say("replay.seats", n=len(names))]
    facts += [say("setting.jokers")] * record.rules.jokers
    return Entry(
        record, label, " · ".join(filter(None, facts)), emblem_of(match.seats[best[0] - 1])
    )
