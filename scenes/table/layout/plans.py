"""The floor plans of the table: our stage, wide or tall, and the ring of a map with a layout."""

from math import ceil
from typing import NamedTuple

from pygame import Rect

from ...kit.rects import centred, columns, grid, inset, rows
from ...kit.style import Style
from ...themes import Zones

WIDEST_STAGE = 200  # in hundredths of the window's short side, like every length here
WIDEST_SEAT = 42
LOGO_WIDTH = 30
SEATS_BESIDE_A_LOGO = 7  # any more need the whole width, and the logo goes in the corner
SMALLEST_LOGO = 10


class Plan(NamedTuple):
    """The table's main parts."""

    seats: list[Rect]  # counter-clockwise around the row, from seat 1
    stage: Rect  # the acting character, with its name underneath
    row: Rect
    counter: Rect  # the big number of cards in the row
    bank: Rect  # the demon, the cards and the Ace's chance
    tiles: list[Rect]  # one for each suit
    caption: Rect
    prompts: Rect
    corner: Rect  # the round of a match
    pause: Rect
    logo: Rect  # a sponsor's; it may be the corner, as a kiosk has no rounds to show there


def wide_stage(style: Style, seats: int) -> Plan:
    """The row lies between the acting character and the bank, and the cast lines up in front."""
    px, screen = style.px, style.screen
    whole = centred(screen.center, min(screen.w, px(WIDEST_STAGE)), screen.h)
    inner, gap = inset(whole, px(1.5), px(1)), px(1.2)
    top, middle, cast = rows(inner, (17.5, 54.5, 26), px(0.2))
    wing = min(px(38), whole.w // 5)
    left, centre, right = columns(middle, (wing, middle.w - 2 * wing, wing), px(1.5))
    row, caption, prompts = rows(centre, (37, 8, 9.5))
    side = min(whole.w // 12, px(22))
    corner, scoreboard, _ = columns(top, (side, top.w - 2 * side, side))
    *early, counter, third, fourth = columns(scoreboard, (28, 28, 22, 28, 28), gap)
    tiles = [Rect(t.x, t.y + px(0.6), t.w, px(13.4)) for t in (*early, third, fourth)]
    corner.size = corner.w - gap, px(14)
    pause = Rect(inner.right - px(7), inner.top + px(0.6), px(7), px(7))
    left.h = right.h = middle.h - px(1.5)  # room for a crown underneath
    sponsor = corner
    if style.has_logo and seats <= SEATS_BESIDE_A_LOGO:
        width = min(px(LOGO_WIDTH), cast.w // 5)
        cast, sponsor = columns(cast, (cast.w - width, width), px(2))
        sponsor = inset(sponsor, 0, px(2))
    cells = _line_up(cast, seats, style)
    return Plan(cells, left, row, counter, right, tiles, caption, prompts, corner, pause, sponsor)


def tall_stage(style: Style, seats: int) -> Plan:
    """The same parts from top to bottom, with a big cast in two lines."""
    px, gap = style.px, style.px(1.2)
    inner = inset(style.screen, px(1.5), px(1))
    bands = rows(inner, (13 if style.has_logo else 7, 43, 38, 17, 10, 11, 46), px(0.8))
    top, wings, row, tiles, caption, prompts, cast = bands
    stage, counter, bank = columns(wings, (36, 31, 30), gap)
    counter = centred(counter.center, counter.w, min(counter.h, counter.w * 0.85))
    if seats <= 3:
        cells = _line_up(
            Rect(cast.x, cast.centery - cast.h // 6, cast.w, cast.h * 2 // 3), seats, style
        )
    else:
        back, front = rows(cast, 2)
        cells = _line_up(front, ceil(seats / 2), style) + _line_up(back, seats // 2, style)[::-1]
    button = min(top.h, px(7)) if style.has_logo else top.h
    pause = Rect(top.right - button, top.top, button, button)
    sponsor = inset(top, top.w / 5, 0)
    corner = Rect(top.topleft, (top.w // 4, top.h))
    tiles.h -= px(1.6)  # for the tags on their bottom edges
    suits = columns(tiles, 4, gap)
    return Plan(cells, stage, row, counter, bank, suits, caption, prompts, corner, pause, sponsor)


def ring(zones: Zones, style: Style, seats: int) -> Plan:
    """Everything lies where the map says, and the seats stand in a ring around it."""
    gap, outer = style.px(1.2), zones.seats
    middle = zones.message.unionall([zones.row, zones.bank, zones.tiles, zones.prompts])
    side = min(zones.row.h * 3 // 4, zones.row.w // 5)
    stage, row, counter = columns(zones.row, (side, zones.row.w - 1.8 * side, 0.8 * side), gap // 2)
    counter = centred(counter.center, counter.w, counter.w * 0.85)
    if zones.tiles.w > 2.6 * zones.tiles.h:
        tiles = columns(zones.tiles, 4, gap)
    else:
        tiles = grid(zones.tiles, 2, 2, gap)
    above = middle.top - outer.top - gap
    button = min(style.px(7), above, outer.right - middle.right - gap)
    pause = Rect(outer.right - button, outer.top, button, button)
    corner = Rect(outer.topleft, (middle.left - outer.left - gap, above))
    if style.has_logo and min(corner.size) < style.px(
        SMALLEST_LOGO
    ):  # it takes one more place in the ring
        *cells, sponsor = _around(outer, middle, seats + 1, style)
    else:
        cells, sponsor = _around(outer, middle, seats, style), corner
    bank, caption, prompts = zones.bank, zones.message, zones.prompts
    return Plan(cells, stage, row, counter, bank, tiles, caption, prompts, corner, pause, sponsor)


def _line_up(band: Rect, count: int, style: Style) -> list[Rect]:
    width = min(band.w, count * style.px(WIDEST_SEAT))
    return columns(centred(band.center, width, band.h), count, style.px(0.6 if count > 6 else 2))


def _around(outer: Rect, middle: Rect, count: int, style: Style) -> list[Rect]:
    gap = style.px(1.2)
    # Each side gets one more seat from these table sizes on.
    aside = sum(count >= least for least in ((3, 7, 10) if style.portrait else (3, 8)))
    below, above = ceil(count / 2) - aside, count // 2 - aside
    bottom = Rect(middle.left, middle.bottom + gap, middle.w, outer.bottom - middle.bottom - gap)
    top = Rect(middle.left, outer.top, middle.w, middle.top - outer.top - gap)
    right = Rect(middle.right + gap, middle.top, outer.right - middle.right - gap, middle.h)
    left = Rect(outer.left, middle.top, middle.left - outer.left - gap, middle.h)
    cells = [
        *columns(bottom, below, gap),
        *reversed(rows(right, aside, gap)),
        *reversed(columns(top, above, gap)),
        *rows(left, aside, gap),
    ]
    # One size for all, or their piles could not be compared by eye.
    width = min(style.px(WIDEST_SEAT), *(cell.w for cell in cells))
    height = min(style.px(26), *(cell.h for cell in cells))
    return [centred(cell.center, width, height).clamp(cell) for cell in cells]
