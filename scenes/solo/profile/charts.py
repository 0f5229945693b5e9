"""Luck and skill over a player's recent games, as two rows of bars."""

from statistics import fmean

from pygame import Rect

from game.solo.form import Form

from ...kit import shapes
from ...kit.colours import GOLD, RED_ON_DARK, SAFE, Rgb
from ...kit.pen import Pen
from ...kit.rects import columns, inset, rows
from ...kit.style import LABEL, SMALL
from ...kit.text.words import say

FEWEST_BARS = 10  # so that the first games are not drawn as slabs
# The change in the chance to win that fills a bar. A larger one in the games rescales the chart.
FULL_LUCK, FULL_SKILL = 0.5, 0.15


def draw_form(pen: Pen, box: Rect, games: list[Form], expected: int) -> None:
    """Draw the games, which are newest first, from right to left. More may be `expected`."""
    luck_box, skill_box, axis = rows(box, (5, 4, 0.9), pen.px(0.6))
    slots = max(FEWEST_BARS, expected)
    luck, skill = [game.luck for game in games], [game.skill for game in games]

    verdict = "profile.luck_up" if fmean(luck) >= 0 else "profile.luck_down"
    plot = _heading(pen, luck_box, say("profile.luck"), say(verdict, n=_points(luck)))
    scale = plot.h / 2 / max(FULL_LUCK, *map(abs, luck))
    _bars(pen, plot, plot.centery, [value * scale for value in luck], slots, RED_ON_DARK)

    verdict = say("profile.skill_cost", n=_points(skill))
    plot = _heading(pen, skill_box, say("profile.skill"), verdict)
    scale = plot.h / max(FULL_SKILL, *map(abs, skill))
    _bars(pen, plot, plot.top, [value * scale for value in skill], slots, GOLD)

    pen.text(say("profile.axis", n=len(games)), axis, SMALL, pen.style.quiet)


def _points(values: list[float]) -> int:
    """Return the size of the average, in percentage points."""
    return round(100 * abs(fmean(values)))


def _heading(pen: Pen, box: Rect, name: str, verdict: str) -> Rect:
    """Write a chart's name and what it comes to, and return the room that is left for it."""
    line = Rect(box.topleft, (box.w, pen.px(5.6)))
    left, right = columns(line, (1, 5), pen.px(1.5))
    pen.headline(name, left, LABEL, pen.palette.glow, left=True)
    pen.text(verdict, right, SMALL, left=True)
    return inset(Rect(box.x, line.bottom, box.w, box.h - line.h), 0, pen.px(0.4))


def _bars(pen: Pen, plot: Rect, zero: int, heights: list[float], slots: int, below: Rgb) -> None:
    line = pen.px(0.3)
    pen.canvas.put(shapes.pill(plot.w, line, pen.palette.line), (plot.x, zero - line // 2))
    for height, cell in zip(heights, reversed(columns(plot, slots, pen.px(0.6))), strict=False):
        length, colour = max(pen.px(0.6), round(abs(height))), SAFE if height >= 0 else below
        bar = shapes.plate(cell.w, length, pen.px(0.3), colour, colour, 1, 1)
        pen.canvas.put(bar, (cell.x, zero - length if height >= 0 else zero))
