"""The table's places for one window, theme and number of seats."""

import itertools
from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from pygame import Rect

from ...kit.art import CARD_SHAPE
from ...kit.rects import centred, inset
from ...kit.style import Style
from ...themes import Theme
from .plans import ring, tall_stage, wide_stage
from .seats import SeatPlace

STRIP = 0.23  # the share of an overlapped card's width that shows its rank and suit
SMALLEST_CARD = 24  # pixels high; a longer row overlaps more instead of shrinking further


class TableLayout:
    """Rectangles for everything on the table. `Plan` explains the main ones."""

    def __init__(self, theme: Theme, style: Style, seats: int) -> None:
        if theme.has_layout(style.size):
            plan = ring(theme.zones(style.size), style, seats)
        else:
            plan = tall_stage(style, seats) if style.portrait else wide_stage(style, seats)
        self.plan, self._gap = plan, style.px(1.2)
        self._slots: dict[int, list[Rect]] = {}  # by the length of the row
        self.seats = [SeatPlace(cell, style) for cell in plan.seats]
        self.row, self.counter, self.tiles = plan.row, plan.counter, plan.tiles
        self.caption, self.prompts = plan.caption, plan.prompts
        self.corner, self.pause, self.logo = plan.corner, plan.pause, plan.logo
        self.head_of_row = Rect(plan.row.topleft, (plan.row.w, min(style.px(9), plan.row.h // 3)))
        # The height of a card in a short row.
        self.card_height = round(min(self.row.h - self._gap, self.row.w / 2.2 / CARD_SHAPE))
        self.spotlight = _card(self.row.center, self.card_height * 1.25).clamp(style.screen)

        stage, foot = plan.stage, min(style.px(7.5), plan.stage.h // 5)
        side = min(stage.w, stage.h - foot)
        self.actor_name = inset(Rect(stage.x, stage.bottom - foot, stage.w, foot), stage.w / 14, 0)
        self.actor = Rect(stage.centerx - side // 2, self.actor_name.top - side, side, side)

        bank, width = plan.bank, min(plan.bank.w, style.px(30))
        if bank.w > 2 * bank.h:  # a map's flat bank has its chance beside it
            self.meter = centred((bank.x + bank.w * 0.7, bank.centery), width, bank.h / 2).clamp(
                bank
            )
            room = Rect(bank.x, bank.y, self.meter.x - bank.x, bank.h)
        else:
            foot = min(style.px(7.5), bank.h // 4)
            self.meter = Rect(bank.centerx - width // 2, bank.bottom - foot, width, foot)
            room = Rect(bank.x, bank.y, bank.w, bank.h - foot)
        height = min(room.h * 0.56, room.w * 0.72 / CARD_SHAPE)  # the rest is for the demon
        self.top_of_bank = _card((room.centerx, room.bottom - height * 0.66), height)

    def slot(self, index: int, count: int) -> Rect:
        """Return a card's place. A row overlaps, shrinks and wraps before a suit is hidden."""
        if count not in self._slots:
            self._slots[count] = self._lay_row(count)
        return self._slots[count][index]

    def gaze(self, eyes: tuple[int, int]) -> tuple[int, int]:
        """Return the way to the row from here: across and down, each -1, 0 or 1."""
        (x, y), row = eyes, self.row
        return _way_to(x, row.left, row.right), _way_to(y, row.top, row.bottom)

    def _lay_row(self, count: int) -> list[Rect]:
        for lines, height in self._arrangements():
            width, across = round(height * CARD_SHAPE), ceil(count / lines)
            step = min(width + self._gap, (self.row.w - width) / max(1, across - 1))
            if step >= STRIP * width or height < SMALLEST_CARD:
                break
        left = self.row.centerx - step * (across - 1) / 2
        top = self.row.centery - (height + self._gap) * (lines - 1) / 2
        places = (divmod(index, across) for index in range(count))
        return [
            centred((left + step * place, top + (height + self._gap) * line), width, height)
            for line, place in places
        ]

    def _arrangements(self) -> Iterator[tuple[int, int]]:
        """Yield numbers of lines with the height of their cards, from the grandest down."""
        yield 1, self.card_height
        yield 1, self.card_height * 3 // 4
        for lines in itertools.count(2):
            yield lines, min(self.card_height, (self.row.h - self._gap * lines) // lines)

    def on_pile(self, seat: int, cards: int, biggest: int) -> Rect:
        """Return where a card lands on a pile of so many."""
        place = self.seats[seat - 1]
        return _card((place.pile.centerx, place.pile_top(cards, biggest)), place.pile.w)


@lru_cache(maxsize=1)
def table_layout(theme: Theme, style: Style, seats: int) -> TableLayout:
    """Return the layout, which is worked out again only when one of these changes."""
    return TableLayout(theme, style, seats)


def _card(centre: tuple[float, float], height: float) -> Rect:
    return centred(centre, round(round(height) * CARD_SHAPE), height)


def _way_to(place: int, low: int, high: int) -> int:
    """Return the step along one axis that leads from `place` to between `low` and `high`."""
    if place < low:
        return 1
    return -1 if place > high else 0
