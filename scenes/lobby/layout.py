"""Where things stand in the lobby."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.room.lineup import Lineup
from game.room.room import Player

from ..kit.rects import centred, columns, inset, rows, split_square
from ..kit.style import Style

# In hundredths of the window's short side.
NAME_HEIGHT, STATUS_HEIGHT = 6.2, 7
CROWD_NAME_HEIGHT = 4.4  # in a crowd, there is no status
WIDTHS, CROWD_WIDTHS, GAP = (18.5, 42), (11.5, 26), 1.4  # the narrowest and the widest place
TOOLS_WIDTH = 21  # at least; in a crowd they reach over the neighbours
ENTRY_WIDTH, ENTRY_HEIGHTS = 14, (15, 26)  # the least and most for picking or spelling a name
TEAM_NAME_WIDTH, ADDING_WIDTH, ADDING_HEIGHT = 14, 19, 6.5
CHOICE_WIDTH = 62
CROWD = 7  # players


class Place(NamedTuple):
    """One place in the line."""

    cell: Rect  # all of it
    figure: Rect  # the character
    name: Rect  # the plate that it stands on
    status: Rect  # of no height, in a crowd

    def tools(self, style: Style) -> Rect:
        """Return the box for the seat's tools, which covers its name and status."""
        return self._cover(style, style.px(TOOLS_WIDTH), style.px(NAME_HEIGHT + STATUS_HEIGHT))

    def entry(self, style: Style) -> Rect:
        """Return the box in which a pad picks or spells a name: the seat's own, if it can."""
        lowest, tallest = map(style.px, ENTRY_HEIGHTS)
        return self._cover(style, style.px(ENTRY_WIDTH), max(lowest, min(self.cell.h, tallest)))

    def _cover(self, style: Style, least_width: int, height: int) -> Rect:
        box = Rect(0, 0, max(self.cell.w, least_width), height)
        box.midbottom = self.cell.midbottom
        top = 11 if style.portrait else 17.5  # below the heading
        return box.clamp(style.area(0, top, 100, 100 - top))


class Layout(NamedTuple):
    """The places of everyone in the lobby."""

    places: dict[Player, Place]  # in reading order
    teams: list[Rect]  # the panel behind each
    adding: Rect  # for the buttons that add a seat


def invitation_box(style: Style) -> Rect:
    return style.area(4, 11, 92, 22) if style.portrait else style.area(72.5, 17, 25.5, 69.8)


def invitation_parts(style: Style) -> list[Rect]:
    """Return its boxes for the code, the heading, the short address, the note and the button."""
    inner, gap = inset(invitation_box(style), style.px(1.4)), style.px(0.5)
    if inner.w > inner.h:
        picture, beside = split_square(inner, style.px(2))
        return [picture, *rows(beside, (5.5, 9, 13, 5), gap)]
    heading, picture, *words = rows(inner, (5.5, 35, 8, 12, 5), gap)
    return [picture, heading, *words]


def plan_boxes(style: Style, count: int, with_invitation: bool) -> list[Rect]:
    row = style.area(3, 77.3, 68.5 if with_invitation else 94, 9.5)
    if style.portrait:
        row = style.area(3, 85, 94, 6.3)
    width = min(row.w, count * style.px(CHOICE_WIDTH))
    return columns(centred(row.center, width, row.h), count, style.px(1.5))


def lay_out(style: Style, lineup: Lineup, with_invitation: bool) -> Layout:
    """Place the teams, each on a panel of its own, and after them everyone else."""
    teams = lineup.teams
    members = [player for team in teams for player in team]
    others = [player for player in lineup.players if player not in members]
    sizes, has_room = tuple(map(len, teams)), not lineup.room.is_full
    places, panels, adding = _lay_out(style, sizes, len(others), has_room, with_invitation)
    return Layout(dict(zip(members + others, places, strict=True)), panels, adding)


@lru_cache(maxsize=8)
def _lay_out(
    style: Style, teams: tuple[int, ...], others: int, has_room: bool, with_invitation: bool
) -> tuple[list[Place], list[Rect], Rect]:
    if style.portrait:
        area = style.area(3, 34, 94, 50) if with_invitation else style.area(3, 11, 94, 73)
    else:
        area = style.area(3, 17.5, 68.5 if with_invitation else 94, 58.5)
    if not teams and others < CROWD:
        *places, last = _grid(style, area, others + 1, is_crowd=False)
        return places, [], last.cell
    gap, adding = style.px(GAP), Rect()
    if has_room and area.w < style.px(100):  # the names need all the width
        area, adding = rows(area, (area.h - style.px(ADDING_HEIGHT), style.px(ADDING_HEIGHT)), gap)
    elif has_room:
        area, adding = columns(area, (area.w - style.px(ADDING_WIDTH), style.px(ADDING_WIDTH)), gap)
    bands, places = rows(area, len(teams) + bool(others), style.px(0.8)), []
    for band, size in zip(bands, teams, strict=False):
        inner, name = inset(band, style.px(0.6)), style.px(TEAM_NAME_WIDTH)
        beside_name = Rect(inner.x + name, inner.y, inner.w - name, inner.h)
        places += _grid(style, beside_name, max(teams), is_crowd=True)[:size]
    if others:
        places += _grid(style, bands[-1], others, is_crowd=True)
    return places, bands[: len(teams)], adding


def _grid(style: Style, area: Rect, count: int, is_crowd: bool) -> list[Place]:
    """Return so many places, in as many rows as make the characters largest."""
    name = style.px(CROWD_NAME_HEIGHT if is_crowd else NAME_HEIGHT)
    status, gap = (0, style.px(0.6)) if is_crowd else (style.px(STATUS_HEIGHT), style.px(GAP))
    narrowest, widest = map(style.px, CROWD_WIDTHS if is_crowd else WIDTHS)

    def sizes(down: int) -> tuple[int, int]:
        """Return a place's width and its character's height, with so many rows."""
        width = min((area.w + gap) // ceil(count / down) - gap, widest)
        return width, max(0, min(width, (area.h + gap) // down - gap - name - status))

    def merit(down: int) -> tuple[bool, bool, int]:
        width, side = sizes(down)
        fits_any_name = width >= style.px(WIDTHS[0]) and side >= 2 * name
        return fits_any_name, width >= narrowest and side >= name, side

    down = max(range(1, count + 1), key=merit)
    across, (width, side) = ceil(count / down), sizes(down)
    height, found = side + name + status, []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        x = area.centerx + (column - (in_row - 1) / 2) * (width + gap)
        y = area.centery + (row - (down - 1) / 2) * (height + gap)
        cell = centred((x, y), width, height)
        figure = centred((x, cell.top + side / 2), side, side)
        plate = Rect(cell.x, cell.top + side, width, name)
        found.append(Place(cell, figure, plate, Rect(cell.x, plate.bottom, width, status)))
    return found
