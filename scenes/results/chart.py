"""The piles over the course of the game."""

from collections.abc import Sequence
from itertools import pairwise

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
from ..kit.words import say

Line = tuple[
    Rgb, tuple[tuple[float, float], ...], bool
]  # colour, points from 0 to 1, and whether it ends in a bust
BADGES = 4  # more would cover each other


def draw_chart(pen: Pen, box: Rect, story: Story, seats: Sequence[Seat], progress: float) -> None:
    pen.plate(box)
    side = pen.px(3.6)
    plot = inset(box, pen.px(1.5) + side // 2, pen.px(1) + side // 2)
    final, turns = story.piles[-1], max(1, len(story.piles) - 1)
    top = max(1, *final)
    lines = tuple(
        (
            colour_of(seat),
            tuple(
                (turn / turns, piles[index] / top)
                for turn, piles in enumerate(story.piles[: story.busts.get(index + 1, turns) + 1])
            ),
            index + 1 in story.busts,
        )
        for index, seat in enumerate(seats)
    )
    image = _plotted(plot.w, plot.h, side // 2, lines, pen.px(0.4), pen.palette.line)
    shown = Rect(0, 0, round(image.width * progress), image.height)
    pen.canvas.put(image, (plot.x - side // 2, plot.y - side // 2), area=shown)
    pen.text(
        say("results.chart"),
        Rect(plot.x, box.y + pen.px(0.8), plot.w // 2, pen.px(3.4)),
        SMALL,
        pen.style.quiet,
        left=True,
    )
    for index in (
        sorted(range(len(seats)), key=final.__getitem__)[-BADGES:] if progress == 1 else ()
    ):
        x, y = lines[index][1][-1]
        pen.badge(
            seats[index], centred((plot.x + x * plot.w, plot.bottom - y * plot.h), side, side)
        )


@cached
def _plotted(
    width: int, height: int, margin: int, lines: tuple[Line, ...], stroke: int, axis: Rgb
) -> Surface:
    """Drawn at twice the size, for smooth lines."""
    large = Surface((2 * (width + 2 * margin), 2 * (height + 2 * margin)), pygame.SRCALPHA)
    large.fill((*axis, 0))
    for share in (0.5, 1):
        y = 2 * (margin + height * share)
        pygame.draw.line(large, axis, (2 * margin, y), (2 * (margin + width), y), 2)
    for colour, shares, busted in lines:
        points = [(2 * (margin + x * width), 2 * (margin + (1 - y) * height)) for x, y in shares]
        for start, end in pairwise(points):
            pygame.draw.line(large, colour, start, end, 2 * stroke)
            pygame.draw.circle(large, colour, end, stroke)
        if busted:
            cross = art.glyph("cross", 2 * margin, colour)
            large.blit(cross, cross.get_rect(center=points[-1]))
    return pygame.transform.smoothscale_by(large, 0.5)
