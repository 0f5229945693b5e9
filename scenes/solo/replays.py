"""Browsing finished games."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from math import ceil

from pygame import Rect

from game.play import Match, Record
from game.solo.judge import judged
from game.solo.profile import own_seat
from game.storage.store import GamePage

from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import rows
from ..kit.seating import emblem_of
from ..kit.text.words import say, shown_names
from ..kit.widgets.buttons import Button
from ..kit.widgets.paged import Paged
from ..stage.routes import ToReplay
from ..stage.scene import Leave, Push
from .daily.words import date_in_words
from .occasions import occasion_in_words

PER_PAGE = 5
ASK_AGAIN_AFTER = 1  # seconds
QUIET_WAIT = 0.5  # seconds before the screen says that it is waiting for the disk


class Replays(Paged):
    """The list of finished games. It reads only the page on show."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._store = context.store
        recent = self._store.recent_games()  # all that there is to show until the disk answers
        self._shown = GamePage(recent[:PER_PAGE], len(recent))
        self._entries = [self._entry(record) for record in self._shown.records]
        self._ask()

    @property
    def pages(self) -> int:
        return max(1, ceil(self._shown.total / PER_PAGE))

    def turn(self, by: int) -> None:
        super().turn(by)
        self._ask()

    def update(self, dt: float) -> Leave | None:
        """Show the page once it has been read, and ask again while some of it is missing."""
        page = self._answer.value
        if page is not None and page is not self._shown:
            self._shown, self._entries = page, [self._entry(record) for record in page.records]
            if self.page >= self.pages:  # damaged files have been set aside
                self.turn(0)
        if page is not None and self.age > self._asked_at + ASK_AGAIN_AFTER:
            expected = min(PER_PAGE, page.total - self.page * PER_PAGE)
            if len(page.records) < expected:
                self._ask()
        return super().update(dt)

    def buttons(self) -> list[Button]:
        style = self.context.style
        area = style.area(8, 14.5, 84, 50) if style.portrait else style.area(15, 14.5, 70, 71.5)
        boxes = rows(area, PER_PAGE, style.px(1.6))
        games = [
            replace(entry, key=f"game{n}", box=boxes[n]) for n, entry in enumerate(self._entries)
        ]
        return games + self.paging()

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("menu.replays"))
        if self._entries:
            return
        if self._answer.value is self._shown and self._shown.total == 0:
            self.nothing_yet(pen, "play", say("replay.none"))
        elif self.age > QUIET_WAIT:
            self.nothing_yet(pen, "play", say("replay.waiting"))

    def _ask(self) -> None:
        self._answer = self._store.ask_for_games(self.page * PER_PAGE, PER_PAGE)
        self._asked_at = self.age

    def _entry(self, record: Record) -> Button:
        """The label names the occasion and the player's place. Without those, it says who won."""
        match = Match(record)
        state, names = match.state, shown_names(match.seats)
        best = state.leaders()
        if not state.winners():
            key = "replay.unfinished"
        else:
            key = "replay.won" if len(best) == 1 else "replay.tied"
        winner = say(key, name=names[best[0] - 1], n=state.pile(best[0]))
        heading = [occasion_in_words(record, self._store.tour.value)]
        facts = []
        with suppress(ValueError):  # a typed record may have no date
            began = datetime.fromisoformat(record.date or "")
            facts += [date_in_words(began), f"{began:%H:%M}" if ":" in str(record.date) else ""]
        if state.winners() and (seat := own_seat(match.seats, self.context.player.name)):
            place = say(f"place.n{judged(record).result(seat).place}")
            heading.append(say("replay.place", name=names[seat - 1], place=place, seats=len(names)))
            facts.append(winner)
        else:
            heading.append(winner)
            facts.append(say("replay.seats", n=len(names)))
        if record.rules.jokers:
            facts.append(say("setting.jokers"))
        label, detail = (" · ".join(filter(None, parts)) for parts in (heading, facts))
        watch, icon = partial(Push, ToReplay(record)), emblem_of(match.seats[best[0] - 1])
        return Button("", Rect(), label, watch, detail=detail, icon=icon)
