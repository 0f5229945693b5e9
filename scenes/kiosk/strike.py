"""The operator's list of entries, for striking one, or collecting one whose code is lost."""

from datetime import timedelta
from functools import partial

from game.storage.scores import BOARD_SIZE, Score, board_key

from ..kit.pen import Pen
from ..kit.rects import grid
from ..kit.style import LABEL
from ..kit.text.fonts import drawable
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import stepped
from .prize.entry import EntryFinder

LISTS = ("today", "yesterday", "all_time")


class Strike(EntryFinder):
    """Finds an entry on one board at a time."""

    _list = LISTS[0]

    def buttons(self) -> list[Button]:
        if self.found:
            return self.entry_buttons(*self.found)
        style = self.context.style
        (choice,) = self.column(1, 18, 29)
        buttons = [Button("list", choice, step=self._step, value=say(f"kiosk.{self._list}"))]
        across = 1 if style.portrait else 2
        area = style.area(8, 28, 84, 60) if style.portrait else style.area(10, 32, 80, 52)
        boxes = grid(area, across, BOARD_SIZE // across, style.px(1.2))
        for place, (score, box) in enumerate(zip(self._entries, boxes, strict=False), 1):
            label = say("operator.entry", name=drawable(score.initials), n=score.pile)
            press, detail = partial(self.show, (self._board, score)), say(f"place.n{place}")
            buttons.append(Button(f"entry{place}", box, label, press, detail=detail))
        return [*buttons, self.back_button(self.footer(1)[0])]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("kiosk.scores"))
        if self.found:
            self.draw_entry(pen, *self.found)
        elif not self._entries:
            pen.text(say("operator.no_entries"), pen.style.area(5, 48, 90, 10), LABEL)

    def _step(self, by: int) -> None:
        self._list = stepped(LISTS, self._list, by)

    @property
    def _board(self) -> str:
        return board_key(self.context.settings.kiosk.seats, self.context.settings.rules)

    @property
    def _entries(self) -> list[Score]:
        today = self.visits.clock().date()
        days = {"today": today, "yesterday": today - timedelta(1), "all_time": None}
        return self.visits.scores.top_on(self._board, days[self._list])
