"""Everyone's chance to win, move by move, as bands of colour that always fill the chart."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil

import pygame
from pygame import Rect, Surface

from game.bots.forecast import Chances
from game.play import Seat

from ...kit import art, shapes
from ...kit.colours import INK, PAPER, Rgb, mix
from ...kit.pen import Pen
from ...kit.rects import centred, inset
from ...kit.seating import colour_of, emblem_of
from ...kit.style import SMALL
from ...kit.text.words import say
from ...stage.canvas import Point
from .panels import MARKS
from .wording import Moment

MOST_POINTS = 400  # a longer game is drawn from a sample of its moves
DUSK: Rgb = (40, 16, 110)  # the other seats' bands fade towards this,
FADED = 0.42  # by so much
MARK_SIZE = 4.2  # the size of an emblem or a mark, in hundredths of the window's short side


class Chart:
    """The chosen seat's band lies at the bottom, so that its height can be read off the scale."""

    def __init__(self, chances: Sequence[Chances], seats: Sequence[Seat]) -> None:
        self._chances, self._seats = chances, seats
        self._last: tuple[object, Surface] | None = None  # the newest picture, and what it is of

    def draw(self, pen: Pen, box: Rect, seat: int, shown: float) -> None:
        """Draw the bands, uncovered from the left as `shown` goes from 0 to 1."""
        plot = _plot(pen, box)
        key = plot.size, seat
        if self._last is None or self._last[0] != key:
            self._last = key, self._picture(pen, plot.size, seat)
        pen.canvas.put(self._last[1], plot.topleft, area=Rect(0, 0, plot.w * shown, plot.h))

    def mark(self, pen: Pen, box: Rect, seat: int, moments: Sequence[Moment], lit: str) -> None:
        """Put each moment's icon on the seat's line, with a rule through the one that is `lit`."""
        plot, side = _plot(pen, box), pen.px(MARK_SIZE)
        for moment in sorted(moments, key=lambda moment: moment.kind == lit):
            if moment.number is None:
                continue
            icon, colour = MARKS[moment.kind]
            x = plot.x + plot.w * moment.number / (len(self._chances) - 1)
            y = plot.bottom - plot.h * self._chances[moment.number][seat - 1]
            if moment.kind == lit:
                rule = shapes.plate(pen.px(0.9), plot.h, 0, colour, INK, pen.px(0.2), 1)
                pen.image(rule, (x, plot.centery))
            disc = centred((x, y), side, side).clamp(box)
            pen.image(shapes.disc(side, INK, colour, pen.px(0.35)), disc.center)
            pen.icon(icon, inset(disc, side * 0.2), colour)

    def _order(self, seat: int) -> list[int]:
        """Return the seats' indexes from the lowest band up."""
        return [*range(seat - 1, len(self._seats)), *range(seat - 1)]

    def _add_emblems(self, image: Surface, side: int, order: list[int]) -> None:
        """Print each seat's emblem where its band is thickest, if it fits there."""
        moves = len(self._chances) - 1
        reach = ceil(moves * side / 2 / image.width)  # how many moves half an emblem covers
        middles = range(reach, moves - reach + 1, reach) if moves else ()
        for height, index in enumerate(order):
            rooms = {move: self._room(index, order[:height], move, reach) for move in middles}
            move = max(rooms, key=lambda move: rooms[move][1] - rooms[move][0], default=0)
            low, high = rooms.get(move, (0, 0))
            if (high - low) * image.height >= side:
                centre = image.width * move / moves, image.height * (1 - (low + high) / 2)
                emblem = art.glyph(emblem_of(self._seats[index]), side, INK)
                image.blit(emblem, emblem.get_rect(center=centre))

    def _room(self, index: int, below: list[int], move: int, reach: int) -> tuple[float, float]:
        """Return the heights, from 0 to 1, that stay inside a band on both sides of a move."""
        rows = [self._chances[near] for near in (move - reach, move, move + reach)]
        floors = [sum(map(row.__getitem__, below)) for row in rows]
        return max(floors), min(floor + row[index] for floor, row in zip(floors, rows, strict=True))

    def _picture(self, pen: Pen, size: tuple[int, int], seat: int) -> Surface:
        image = Surface(size)
        width, height = size
        order = self._order(seat)
        edges = self._edges(order, width, height)
        floor: list[Point] = [(0, height), (width, height)]
        for index, edge in zip(order, edges, strict=True):
            colour = mix(colour_of(self._seats[index]), DUSK, 0 if index == seat - 1 else FADED)
            pygame.draw.polygon(image, colour, [*edge, *reversed(floor)])
            floor = edge
        for edge in edges[1:-1]:
            pygame.draw.aalines(image, INK, False, edge)
        for left in range(0, width, pen.px(2)):  # a dashed line at one half
            image.fill(INK, (left, height // 2, pen.px(1), pen.px(0.2)))
        stroke = pen.px(0.45)
        for start, end in pairwise(edges[0]):
            pygame.draw.line(image, PAPER, start, end, stroke)
        for shift in (-stroke / 2, stroke / 2):  # smooth the line's two sides
            pygame.draw.aalines(image, PAPER, False, [(x, y + shift) for x, y in edges[0]])
        self._add_emblems(image, pen.px(MARK_SIZE), order)
        return image

    def _edges(self, order: Sequence[int], width: int, height: int) -> list[list[Point]]:
        """Return the top edge of each band, from the lowest up."""
        moves = len(self._chances) - 1
        points = max(1, min(moves, MOST_POINTS))
        edges: list[list[Point]] = [[] for _ in order]
        for point in range(points + 1):
            chances = self._chances[round(point * moves / points)]
            tops = accumulate(chances[index] for index in order)
            for edge, top in zip(edges, tops, strict=True):
                edge.append((width * point / points, height * (1 - top)))
        return edges


def draw_frame(pen: Pen, box: Rect) -> None:
    """Draw the plate under the chart, with its name and its scale."""
    pen.plate(box)
    plot, quiet, line = _plot(pen, box), pen.style.quiet, pen.px(3.6)
    pen.text(say("review.chart"), Rect(plot.x, plot.y - line, plot.w, line), SMALL, left=True)
    for percent in (0, 50, 100):
        middle = (box.x + plot.x) / 2, plot.bottom - plot.h * percent / 100
        label = centred(middle, plot.x - box.x - pen.px(1), line)
        pen.text(say("common.percent", n=percent), label, SMALL, quiet)


def _plot(pen: Pen, box: Rect) -> Rect:
    left, top, margin = pen.px(9), pen.px(4.6), pen.px(2.4)
    return Rect(box.x + left, box.y + top, box.w - left - margin, box.h - top - margin)
