"""The usual table, with the two seats moved aside for the target's bar and the charms."""

from functools import lru_cache

from pygame import Rect

from game.solo.descent.run import SLOTS

from ...kit.rects import columns, rows
from ...kit.style import Style
from ...themes import Theme
from ..layout import SeatPlace, TableLayout
from ..tour_table import goal_boxes


class DescentLayout(TableLayout):
    def __init__(self, theme: Theme, style: Style) -> None:
        super().__init__(theme, style, seats=2)
        px, stage, top = style.px, self.plan.stage, self.prompts.bottom + style.px(1.6)
        band = Rect(stage.x, top, self.plan.bank.right - stage.x, style.size[1] - top - px(1))
        if style.portrait:
            panel, cast = rows(band, (23, 22), px(0.6))
            player, rival = columns(cast, 2, px(14))
        else:
            player, panel, rival = columns(band, (1, 4.6, 1), px(2))
        self.seats = [SeatPlace(player, style), SeatPlace(rival, style)]
        self.bar, hand = rows(panel, (8, 14), px(1))
        self.slots = columns(hand, SLOTS, px(0.8))
        self.run, self.twist = goal_boxes(self, style)
        if not style.portrait:
            self.twist.h = px(11.8)
        self.total = self.caption.centerx, self.caption.bottom  # where a row is added up


@lru_cache(maxsize=1)
def descent_layout(theme: Theme, style: Style) -> DescentLayout:
    return DescentLayout(theme, style)
