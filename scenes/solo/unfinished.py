"""Every unfinished game, to resume or discard."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from game.play import Match, Record, Seat
from game.solo.daily import is_first_attempt, played_out

from ..kit.context import Context
from ..kit.crediting import credit
from ..kit.pen import Pen
from ..kit.rects import columns, rows
from ..kit.seating import emblem_of
from ..kit.text.words import labelled, names_in_a_row, say, shown_names
from ..kit.widgets.buttons import Button
from ..kit.widgets.paged import Paged
from ..stage.routes import YES, ToQuestion
from ..stage.scene import Leave, Push
from .occasions import occasion_in_words

PER_PAGE = 5
MOST_NAMED = 3  # people in one game
QUIET_WAIT = 0.5  # seconds before the screen says that it is waiting for the disk


class Unfinished(Paged):
    """The saves, the one played last first."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._store = context.store
        self._answer = self._store.ask_for_saves()
        self._saves: list[Record] = []
        self._matches: list[Match] = []  # one for each save, so that it is replayed only once
        self._to_discard: Record | None = None
        self._discarded: list[Record] = []
        self._list()

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self._saves) / PER_PAGE))

    def update(self, dt: float) -> Leave | None:
        """Show the saves as the disk hands them over."""
        self._list()
        return super().update(dt)

    def buttons(self) -> list[Button]:
        style, action, buttons = self.context.style, say("discard.game.action"), []
        shown = list(zip(self._saves, self._matches, strict=True))[self.page * PER_PAGE :]
        area = style.area(4, 13, 92, 54) if style.portrait else style.area(8, 14.5, 84, 71.5)
        boxes = rows(area, PER_PAGE, style.px(1))
        for index, ((save, match), box) in enumerate(zip(shown, boxes, strict=False)):
            seats = self._store.renames.seats_now(save)
            wide, narrow = columns(box, (7, 1) if style.portrait else (4, 1), style.px(1))
            what, who = self._what(save, seats), _who(seats)
            game = Button(f"game{index}", wide, what, partial(self.context.resume, save))
            game.detail = say("list.facts").join((who, *_how_far(match)))
            game.icon = emblem_of(seats[0])
            discard = Button(f"discard{index}", narrow, icon="cross")
            discard.press = partial(self._ask, save, f"{what}{say('list.facts')}{who}")
            discard.label = "" if style.portrait else action
            discard.spoken = labelled(action, what)
            buttons += [game, discard]
        return buttons + self.paging()

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("menu.unfinished"))
        if self._saves:
            return
        if self._answer.value is not None and not self._answer.is_partial:
            self.nothing_yet(pen, "play", say("unfinished.none"))
        elif self.age > QUIET_WAIT:
            self.nothing_yet(pen, "play", say("replay.waiting"))

    def resume(self, answer: str | None) -> None:
        """Discard the game that was asked about. A first daily attempt must get its result."""
        save, context = self._to_discard, self.context
        if answer != YES or save is None:
            return
        if is_first_attempt(save):
            ending = played_out(save)
            self._store.save(ending)
            credit(ending, context.progress, context.news)
        else:
            self._store.discard(save)
        self._discarded.append(save)
        self._list()
        self.cursor.key = ""

    def _list(self) -> None:
        found = self._store.saves_so_far() if self._answer.value is None else self._answer.value
        saves = [save for save in found if save not in self._discarded]
        if saves != self._saves:
            self._saves, self._matches = saves, [Match(save) for save in saves]
            self.page = min(self.page, self.pages - 1)

    def _ask(self, save: Record, game: str) -> Leave:
        self._to_discard = save
        words = "discard.daily" if is_first_attempt(save) else "discard.game"
        return Push(ToQuestion(words, {}, game))

    def _what(self, save: Record, seats: Sequence[Seat]) -> str:
        if occasion := occasion_in_words(save, self._store.tour.value):
            return occasion
        people = [seat for seat in seats if not seat.bot]
        return say("unfinished.friends" if len(people) > 1 else "menu.bots")


def _who(seats: Sequence[Seat]) -> str:
    names = shown_names([seat for seat in seats if not seat.bot] or seats)
    if len(names) > MOST_NAMED:
        return say("menu.and_others", name=names[0], n=len(names) - 1)
    return names_in_a_row(names)


def _how_far(match: Match) -> list[str]:
    facts, notes = [say("unfinished.bank", n=len(match.state.bank))], match.notes
    if notes.rounds > 1:
        facts.insert(0, say("table.round", n=notes.round, of=notes.rounds))
    return facts
