"""Where everything on the table is, from the theme's zones and the number of seats."""

from functools import lru_cache
from math import ceil

from pygame import Rect

from ..kit.art import CARD_SHAPE
from ..kit.rects import centred, columns, grid, inset, rows, split_square
from ..kit.style import Style
from ..themes import Theme

STRIP = 0.23  # the share of an overlapped card's width that shows its rank and suit


class TableLayout:
    def __init__(self, theme: Theme, style: Style, seats: int) -> None:
        zones, gap = theme.zones(style.size), style.px(1.2)
        self.message, self.row, self.bank, self.prompts = (
            zones.message,
            zones.row,
            zones.bank,
            zones.prompts,
        )
        self.middle = self.message.unionall([self.row, self.bank, zones.tiles, self.prompts])
        self.seats = _ring(zones.seats, self.middle, seats, style)
        tiles = Rect(zones.tiles.x, zones.tiles.y + gap, zones.tiles.w, zones.tiles.h - gap)
        self.tiles = (
            columns(tiles, 4, gap) if tiles.w > 2.6 * tiles.h else grid(tiles, 2, 2, 2 * gap)
        )
        if self.bank.w > self.bank.h:
            self.stack, self.meter = split_square(self.bank, gap)
            self.meter = inset(self.meter, 0, self.meter.h // 6)
        else:
            self.stack, self.meter = rows(self.bank, (7, 3), gap // 2)
        self.hero = round(min(self.row.h - 2 * gap, self.row.w / 2.4 / CARD_SHAPE))
        self.spotlight = _card(self.row.center, self.hero * 1.3).move(
            self.middle.centerx - self.row.centerx, 0
        )
        ring, side = zones.seats, min(style.px(7.5), self.middle.top - zones.seats.top - gap)
        self.pause = Rect(ring.right - side, ring.top, side, side)
        self.corner = Rect(
            ring.topleft, (self.middle.left - ring.left - gap, self.middle.top - ring.top - gap)
        )
        self._gap = gap

    @property
    def top_of_bank(self) -> Rect:
        return _card(self.stack.center, min(self.stack.h, self.stack.w / CARD_SHAPE) * 0.86)

    def slot(self, index: int, count: int) -> Rect:
        """The row's cards overlap as it grows, and wrap before a suit would be hidden."""
        lines = 1
        while True:
            height = min(self.hero, (self.row.h - self._gap * (lines + 1)) // lines)
            width, across = round(height * CARD_SHAPE), ceil(count / lines)
            step = min(width + self._gap, (self.row.w - width) / max(1, across - 1))
            if step >= STRIP * width or height < 24:
                break
            lines += 1
        line, place = divmod(index, across)
        half = (width + step * (across - 1)) / 2
        centre = min(max(self.middle.centerx, self.row.left + half), self.row.right - half)
        x = centre + (place - (across - 1) / 2) * step
        y = self.row.centery + (line - (lines - 1) / 2) * (height + self._gap)
        return centred((x, y), width, height)

    def pile(self, seat: int) -> Rect:
        """Where cards land."""
        plate = self.seats[seat - 1]
        return _card((plate.centerx, plate.top + plate.h * 0.65), plate.h * 0.5)


@lru_cache(maxsize=1)
def table_layout(theme: Theme, style: Style, seats: int) -> TableLayout:
    return TableLayout(theme, style, seats)


def _card(centre: tuple[float, float], height: float) -> Rect:
    return centred(centre, round(round(height) * CARD_SHAPE), height)


def _ring(ring: Rect, middle: Rect, count: int, style: Style) -> list[Rect]:
    """Seat 1 is at the bottom, and the rest follow counter-clockwise."""
    gap = style.px(1.2)
    aside = sum(count >= least for least in ((3, 7, 10) if style.portrait else (3, 8)))
    below, above = ceil(count / 2) - aside, count // 2 - aside
    bottom = Rect(
        middle.left, middle.bottom + gap, middle.w, ring.bottom - middle.bottom - gap * 3 // 2
    )
    top = Rect(middle.left, ring.top, middle.w, middle.top - ring.top - gap * 3 // 2)
    right = Rect(middle.right + gap, middle.top, ring.right - middle.right - gap, middle.h)
    left = Rect(ring.left, middle.top, middle.left - ring.left - gap, middle.h)
    cells = [
        *columns(bottom, below, gap),
        *reversed(rows(right, aside, gap)),
        *reversed(columns(top, above, gap)),
        *rows(left, aside, gap),
    ]
    return [
        centred(cell.center, min(cell.w, style.px(38)), min(cell.h, style.px(16))).clamp(cell)
        for cell in cells
    ]
