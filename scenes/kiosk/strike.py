"""The operator's list of entries, for striking one."""

from datetime import timedelta
from functools import partial

from game.storage.scores import BOARD_SIZE, Score, board_key

from ..kit.colours import DANGER
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import grid
from ..kit.style import BODY, LABEL
from ..kit.text.fonts import drawable
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen, stepped
from .visits import Visits

LISTS = ("today", "yesterday", "all_time")
CONFIRM_DELAY = 0.6  # seconds before a second press confirms the first


class Strike(Screen):
    """Shows one board at a time. An entry that is pressed twice is gone for good."""

    overlay = True

    def __init__(self, context: Context, visits: Visits) -> None:
        super().__init__(context)
        self._visits, self._list = visits, LISTS[0]
        self._board = board_key(context.settings.kiosk.seats, context.settings.rules)
        self._show(self._list)

    def buttons(self) -> list[Button]:
        """Return the choice of board, its entries, and Back."""
        style = self.context.style
        (choice,) = self.column(1, 21, 32)
        buttons = [Button("list", choice, step=self._step, value=say(f"kiosk.{self._list}"))]
        across = 1 if style.portrait else 2
        area = style.area(8, 30, 84, 58) if style.portrait else style.area(10, 35, 80, 49)
        boxes = grid(area, across, BOARD_SIZE // across, style.px(1.2))
        for place, (score, box) in enumerate(zip(self._entries, boxes, strict=False)):
            is_asked = self._asked == place
            key = "operator.strike_sure" if is_asked else "operator.entry"
            label = say(key, name=drawable(score.initials), n=score.pile)
            press, colour = partial(self._press, place), DANGER if is_asked else None
            buttons.append(Button(f"entry{place + 1}", box, label, press, colour=colour))
        return [*buttons, self.back_button(self.footer(1)[0])]

    def paint(self, pen: Pen) -> None:
        """Draw the heading and what to do."""
        self.title(pen, say("operator.strike"))
        pen.text(say("operator.strike_how"), pen.style.area(5, 13, 90, 7), BODY)
        if not self._entries:
            pen.text(say("operator.no_entries"), pen.style.area(5, 48, 90, 10), LABEL)

    def _step(self, by: int) -> None:
        self._show(stepped(LISTS, self._list, by))

    def _show(self, name: str) -> None:
        scores, self._list = self._visits.scores, name
        self._entries: list[Score]
        if name == "yesterday":
            self._entries = scores.top_on(self._board, self._visits.clock().date() - timedelta(1))
        else:
            self._entries = scores.top(self._board, today=name == "today")
        self._asked: int | None = None  # the place that has been pressed once
        self._asked_at = 0.0

    def _press(self, place: int) -> None:
        if self._asked != place:
            self._asked, self._asked_at = place, self.age
        elif self.age > self._asked_at + CONFIRM_DELAY:
            self._visits.strike(self._board, self._entries[place])
            self._show(self._list)
