"""Where everything on the table lies: on our stage, wide or tall, or in the ring of a map."""

import itertools
from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import Rect

from ..kit.art import CARD_SHAPE
from ..kit.rects import centred, columns, grid, inset, rows
from ..kit.style import Style
from ..themes import Theme, Zones

WIDEST_STAGE = 200  # in hundredths of the window's short side, like every length here
WIDEST_SEAT, WIDEST_TEAM = 42, 70
LOGO_WIDTH = 30
SEATS_BESIDE_A_LOGO = 7  # any more need the whole width, and the logo goes in the corner
SMALLEST_LOGO = 10
PODIUM = 5.6  # its height, in hundredths of the window's short side: room for two small lines
SCORE = 4.8  # what a crowded seat's podium gains, for the number of cards
CROWDED_BELOW, CROWDED_HEIGHT = 24, 20  # a cell so narrow, and so high, is laid out in columns
PILE_LABELS = 7.6  # room above a full pile, for its count and the flag
WIDEST_PILE = 9.5
SMALLEST_SIGN, LARGEST_SIGN = 5.8, 7.4  # in width
FULL_PILE = 14  # cards; once a pile is bigger, all of them are drawn to a smaller scale
PILE_STEP = 7  # cards between two changes of that scale
STRIP = 0.23  # the share of an overlapped card's width that shows its rank and suit
SMALLEST_CARD = 24  # pixels high; a longer row overlaps more instead of shrinking further


class Plan(NamedTuple):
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


def wide_stage(style: Style, seats: int, has_teams: bool) -> Plan:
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
    cells = _line_up(cast, seats, style, WIDEST_TEAM if has_teams else WIDEST_SEAT)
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
        line = Rect(cast.x, cast.centery - cast.h // 6, cast.w, cast.h * 2 // 3)
        cells = _line_up(line, seats, style)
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
    if style.has_logo and min(corner.size) < style.px(SMALLEST_LOGO):  # it joins the ring
        *cells, sponsor = _around(outer, middle, seats + 1, style)
    else:
        cells, sponsor = _around(outer, middle, seats, style), corner
    bank, caption, prompts = zones.bank, zones.message, zones.prompts
    return Plan(cells, stage, row, counter, bank, tiles, caption, prompts, corner, pause, sponsor)


def _line_up(band: Rect, count: int, style: Style, widest: int = WIDEST_SEAT) -> list[Rect]:
    width = min(band.w, count * style.px(widest))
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


class SeatPlace:
    def __init__(self, cell: Rect, style: Style, has_teams: bool = False) -> None:
        self.members = Rect()  # a team's names
        if has_teams and cell.w > 2 * cell.h:
            names, cell = columns(inset(cell, style.px(3), 0), (2, 3), style.px(0.4))
            _, self.members = rows(names, (1, 9))
        elif has_teams:
            cell, self.members = rows(cell, (3, 1))
        self.cell = cell
        self.score: Rect | None = None  # the number of cards, if it is not above the pile
        if cell.w < style.px(CROWDED_BELOW) and cell.h >= style.px(CROWDED_HEIGHT):
            self._lay_out_crowded(style)
        else:
            self._lay_out(style)

    def _lay_out_crowded(self, style: Style) -> None:
        """The character has one column, the pile and the sign another, and the podium counts."""
        cell, height, sign = self.cell, style.px(PODIUM + SCORE), style.px(SMALLEST_SIGN)
        self.podium = Rect(cell.x, cell.bottom - height, cell.w, height)
        self.score = Rect(cell.x, self.podium.top + style.px(0.6), cell.w, style.px(SCORE - 0.3))
        headroom, floor = cell.h - height, self.podium.top + style.px(0.4)
        side = round(min(headroom * 0.88, cell.w - sign * 0.7))
        both = min(cell.w, side + sign)
        left = cell.centerx - both // 2
        self.figure = Rect(left, floor - side, side, side)
        top = max(cell.top, self.figure.top - sign * 2 // 3)
        self.sign = Rect(left + both - sign, top, sign, sign)
        self.pile = Rect(0, self.sign.bottom, sign * 3 // 4, floor - self.sign.bottom)
        self.pile.centerx = self.sign.centerx

    def _lay_out(self, style: Style) -> None:
        cell = self.cell
        height = min(style.px(PODIUM), cell.h * 2 // 5)
        self.podium = Rect(cell.x, cell.bottom - height, cell.w, height)
        headroom = cell.h - height
        side = round(min(headroom * 0.88, cell.w * 0.8))
        pile_width = min(cell.w * 3 // 10, style.px(WIDEST_PILE), headroom // 2)
        both = min(cell.w, side + pile_width)  # in a narrow cell the pile stands a little in front
        left, floor = cell.centerx - both // 2, self.podium.top + height // 12
        self.figure = Rect(left, floor - side, side, side)
        tallest = max(headroom - style.px(PILE_LABELS), headroom * 2 // 5)
        self.pile = Rect(left + both - pile_width, floor - tallest, pile_width, tallest)
        self.sign = _sign_box(cell, self.figure, style)

    def card_thickness(self, biggest: int) -> float:
        """Return how many pixels each card adds to a pile, when the biggest has so many."""
        full = max(FULL_PILE, ceil(biggest / PILE_STEP) * PILE_STEP)
        return (self.pile.h - self.pile.w / 3) / full  # less the top card's face

    def pile_top(self, cards: int, biggest: int) -> int:
        """Return the height on screen of the middle of a pile's top card."""
        return round(self.pile.bottom - self.pile.w / 6 - cards * self.card_thickness(biggest))


def _sign_box(cell: Rect, figure: Rect, style: Style) -> Rect:
    """A guess is held at the shoulder. The smaller the character, the higher, to spare its face."""
    side = min(max(figure.h * 2 // 5, style.px(SMALLEST_SIGN)), style.px(LARGEST_SIGN))
    x = max(figure.left + side * 0.15, cell.left + side * 0.45)
    if figure.h > 3 * side:
        y = figure.top + side * 0.55
    elif figure.h > 2 * side:
        y = max(figure.top, cell.top + side * 0.95)  # which leaves room for a streak's flame
    else:
        y = figure.top - side * 0.68
    return centred((x, max(y, cell.top + side / 2)), side, side)


class TableLayout:
    """Rectangles for everything on the table. `Plan` explains the main ones."""

    def __init__(self, theme: Theme, style: Style, seats: int, has_teams: bool = False) -> None:
        if theme.has_layout(style.size):
            plan = ring(theme.zones(style.size), style, seats)
        elif style.portrait:
            plan = tall_stage(style, seats)
        else:
            plan = wide_stage(style, seats, has_teams)
        self.plan, self._gap = plan, style.px(1.2)
        self._slots: dict[int, list[Rect]] = {}  # by the length of the row
        self.seats = [SeatPlace(cell, style, has_teams) for cell in plan.seats]
        self.row, self.counter, self.tiles = plan.row, plan.counter, plan.tiles
        self.caption, self.prompts = plan.caption, plan.prompts
        self.moves, self.beside_moves = columns(plan.prompts, (4, 1), self._gap)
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
            middle = bank.x + bank.w * 0.7, bank.centery
            self.meter = centred(middle, width, bank.h / 2).clamp(bank)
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
def table_layout(theme: Theme, style: Style, seats: int, has_teams: bool) -> TableLayout:
    """Return the layout, which is worked out again only when one of these changes."""
    return TableLayout(theme, style, seats, has_teams)


def _card(centre: tuple[float, float], height: float) -> Rect:
    return centred(centre, round(round(height) * CARD_SHAPE), height)


def _way_to(place: int, low: int, high: int) -> int:
    """Return the step along one axis that leads from `place` to between `low` and `high`."""
    if place < low:
        return 1
    return -1 if place > high else 0
