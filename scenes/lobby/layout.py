"""Where things stand in the lobby."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.play.seats import MOST_PEOPLE

from ..kit.rects import centred, grid, rows
from ..kit.style import Style

# In hundredths of the window's short side.
NAME_HEIGHT, STATUS_HEIGHT = 6.2, 7
NARROWEST, WIDEST, GAP = 18.5, 42, 1.4
ENTRY_HEIGHT = 26  # of the list of names, or the letter wheel
MOST_ROWS = 4


class Place(NamedTuple):
    """One place in the line."""

    cell: Rect  # all of it
    figure: Rect  # the character
    name: Rect  # the plate that it stands on
    status: Rect

    def tools(self, style: Style) -> list[Rect]:
        """Return six boxes for the seat's tools, which cover its name and status."""
        return grid(self.name.union(self.status), 3, 2, style.px(0.5))

    def entry(self, style: Style) -> Rect:
        """Return the box in which a pad picks or spells a name."""
        height = min(self.cell.h, style.px(ENTRY_HEIGHT))
        return Rect(self.cell.x, self.cell.bottom - height, self.cell.w, height)


def invitation_box(style: Style) -> Rect:
    """Return the panel with the QR code."""
    return style.area(4, 11, 92, 22) if style.portrait else style.area(72.5, 17, 25.5, 69)


@lru_cache(maxsize=8)
def places(style: Style, seats: int, with_invitation: bool) -> list[Place]:
    """Return a place for each seat and, if there is room, one for the buttons that add a seat."""
    if style.portrait:
        area = style.area(3, 34, 94, 56) if with_invitation else style.area(3, 11, 94, 79)
    else:
        area = style.area(2, 17, 69.5 if with_invitation else 96, 70)
    count, gap = min(MOST_PEOPLE, seats + 1), style.px(GAP)
    below = style.px(NAME_HEIGHT + STATUS_HEIGHT)

    def sizes(down: int) -> tuple[int, int]:
        """Return a place's width and its character's height, with so many rows."""
        width = min(area.w // ceil(count / down) - gap, style.px(WIDEST))
        return width, max(0, min(width, area.h // down - gap - below))

    def merit(down: int) -> tuple[bool, int]:
        width, side = sizes(down)
        return width >= style.px(NARROWEST), side

    down = max(range(1, MOST_ROWS + 1), key=merit)
    across, (width, side) = ceil(count / down), sizes(down)
    height, found = side + below, []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        x = area.centerx + (column - (in_row - 1) / 2) * (width + gap)
        y = area.centery + (row - (down - 1) / 2) * (height + gap)
        cell = centred((x, y), width, height)
        figure = centred((x, cell.top + side / 2), side, side)
        base = Rect(cell.x, cell.top + side, width, below)
        found.append(Place(cell, figure, *rows(base, (NAME_HEIGHT, STATUS_HEIGHT))))
    return found
