"""One seat's place: a podium, with the character and its pile standing on it."""

from math import ceil

from pygame import Rect

from ...kit.rects import centred
from ...kit.style import Style

PODIUM = 5.6  # its height, in hundredths of the window's short side: room for two small lines
SCORE = 4.8  # what a crowded seat's podium gains, for the number of cards
CROWDED_BELOW, CROWDED_HEIGHT = 24, 20  # a cell so narrow, and so high, is laid out in columns
PILE_LABELS = 7.6  # room above a full pile, for its count and the flag
WIDEST_PILE = 9.5
SMALLEST_SIGN, LARGEST_SIGN = 5.8, 7.4  # in width
FULL_PILE = 14  # cards; once a pile is bigger, all of them are drawn to a smaller scale
PILE_STEP = 7  # cards between two changes of that scale


class SeatPlace:
    """The parts of one seat, cut from its cell."""

    def __init__(self, cell: Rect, style: Style) -> None:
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
