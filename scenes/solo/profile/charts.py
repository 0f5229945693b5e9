"""Accuracy over a player's recent games, as a row of bars."""

from collections.abc import Sequence
from statistics import fmean

from pygame import Rect

from ...kit import shapes
from ...kit.pen import Pen
from ...kit.rects import centred, columns, inset, rows
from ...kit.style import BODY, LABEL, SMALL
from ...kit.text.words import say
from ..review.wording import grade_of

FEWEST_BARS = 10  # so that the first games are not drawn as slabs
SCALE = (0, 50, 100)


def draw_accuracies(pen: Pen, box: Rect, games: Sequence[int]) -> None:
    """Draw the games, which are newest first, from right to left."""
    heading, body, axis = rows(box, (1.3, 7.5, 1), pen.px(0.6))
    title, figures = columns(heading, (2, 3), pen.px(1.5))
    pen.headline(say("accuracy.title"), title, LABEL, pen.palette.glow, left=True)
    pen.text(say("accuracy.summary", latest=games[0], average=round(fmean(games))), figures, BODY)
    scale, plot = columns(inset(body, 0, pen.px(1.6)), (1, 11), pen.px(1))
    for mark in SCALE:
        y = plot.bottom - plot.h * mark / 100
        label = centred((scale.centerx, y), scale.w, pen.px(3.6))
        pen.text(str(mark), label, SMALL, pen.style.quiet)
        pen.image(shapes.pill(plot.w, pen.px(0.3), pen.palette.line), (plot.centerx, y))
    cells = columns(plot, max(FEWEST_BARS, len(games)), pen.px(0.6))
    for accuracy, cell in zip(games, reversed(cells), strict=False):
        height, colour = max(pen.px(0.6), plot.h * accuracy // 100), grade_of(accuracy).colour
        bar = shapes.plate(cell.w, height, pen.px(0.3), colour, colour, 1, 1)
        pen.canvas.put(bar, (cell.x, plot.bottom - height))
    pen.text(say("profile.axis", n=len(games)), axis, SMALL, pen.style.quiet)
