"""The piles over the course of the game."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.play import Seat
from game.play.story import Story

from ..kit import art
from ..kit.cache import cached
from ..kit.colours import Rgb
from ..kit.pen import Pen
from ..kit.rects import centred, inset
from ..kit.seating import colour_of
from ..kit.style import SMALL
from ..kit.text.words import say
from ..stage.canvas import Point

BADGES = 4  # only the biggest piles get one, because more would cover each other


class _Curve(NamedTuple):
    colour: Rgb
    points: tuple[Point, ...]  # from (0, 0) at the bottom left to (1, 1) at the top right
    busted: bool  # whether it ends in a cross


def draw_chart(pen: Pen, box: Rect, story: Story, seats: Sequence[Seat], progress: float) -> None:
    """Plot each seat's pile, uncovered from the left as `progress` goes from 0 to 1."""
    pen.plate(box)
    side = pen.px(3.6)  # of a badge
    plot = inset(box, pen.px(1.5) + side // 2, pen.px(1) + side // 2)
    curves = tuple(_curve(story, number, colour_of(seat)) for number, seat in enumerate(seats, 1))
    caption = Rect(plot.x, box.y + pen.px(0.8), plot.w // 2, pen.px(3.4))
    if any(_reaches(caption, curve, plot, side) for curve in curves):  # after a big early lead
        top = caption.bottom + side // 2
        plot = Rect(plot.x, top, plot.w, plot.bottom - top)
    image = _plotted(plot.w, plot.h, side // 2, curves, pen.px(0.4), pen.palette.line)
    shown = Rect(0, 0, round(image.width * progress), image.height)
    pen.canvas.put(image, (plot.x - side // 2, plot.y - side // 2), area=shown)
    pen.text(say("results.chart"), caption, SMALL, pen.style.quiet, left=True)
    if progress == 1:
        by_pile = sorted(range(len(seats)), key=lambda index: story.piles[-1][index])
        for index in by_pile[-BADGES:]:
            pen.badge(seats[index], centred(_placed(curves[index].points[-1], plot), side, side))


def _reaches(box: Rect, curve: _Curve, plot: Rect, badge: int) -> bool:
    """Whether the curve, or a badge of this size at its end, would touch the box."""
    points = [_placed(point, plot) for point in curve.points]
    return any(map(box.collidepoint, points)) or box.colliderect(centred(points[-1], badge, badge))


def _placed(point: Point, plot: Rect) -> Point:
    return plot.x + point[0] * plot.w, plot.bottom - point[1] * plot.h


def _curve(story: Story, seat: int, colour: Rgb) -> _Curve:
    turns, biggest = max(1, len(story.piles) - 1), max(1, *story.piles[-1])
    played = story.piles[: story.busts.get(seat, turns) + 1]
    points = tuple((turn / turns, piles[seat - 1] / biggest) for turn, piles in enumerate(played))
    return _Curve(colour, points, busted=seat in story.busts)


@cached
def _plotted(
    width: int, height: int, margin: int, curves: tuple[_Curve, ...], stroke: int, axis: Rgb
) -> Surface:
    """Draw the curves at twice the size and shrink them, which makes them smooth."""
    large = Surface((2 * (width + 2 * margin), 2 * (height + 2 * margin)), pygame.SRCALPHA)
    large.fill((*axis, 0))
    for share in (0.5, 1):  # a line across the middle, and one along the bottom
        y = 2 * (margin + height * share)
        pygame.draw.line(large, axis, (2 * margin, y), (2 * (margin + width), y), 2)
    for colour, shares, busted in curves:
        points = [(2 * (margin + x * width), 2 * (margin + (1 - y) * height)) for x, y in shares]
        for start, end in pairwise(points):
            pygame.draw.line(large, colour, start, end, 2 * stroke)
            pygame.draw.circle(large, colour, end, stroke)
        if busted:
            cross = art.glyph("cross", 2 * margin, colour)
            large.blit(cross, cross.get_rect(center=points[-1]))
    return pygame.transform.smoothscale_by(large, 0.5)
