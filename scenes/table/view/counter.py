"""The big counter: how many cards are in the row."""

from math import pi, sin

from pygame import Rect, Surface

from game.rules import Phase

from ...kit import props
from ...kit.colours import DANGER, GOLD, PAPER, RED_ON_DARK
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, rows
from ...kit.style import HERO, SMALL
from ...kit.text.runs import has_arabic
from ...kit.text.words import say
from ..board import Board

HEAT_COLOURS = ((110, 130, 255), GOLD, (255, 140, 40), DANGER, (255, 60, 200))


def draw_counter(pen: Pen, board: Board) -> None:
    """Draw the row's length in a burst that grows sharper and hotter with it."""
    shown, box = board.shown, board.layout.counter
    if shown.state.phase is Phase.OPENING:
        pen.image(_burst(box.size, 0), box.center)
        pen.icon("suit_diamonds", centred(box.center, box.h / 2, box.h / 2), RED_ON_DARK)
        return
    pop = 1 + round(0.3 * sin(pi * shown.jolt.at(board.now)), 1)
    _draw_count(pen, box.center, box.size, len(shown.row), shown.heat, pop)


def _burst(size: tuple[int, int], heat: int) -> Surface:
    width, height = round(size[0] * (1 + 0.04 * heat)), round(size[1] * (1 + 0.03 * heat))
    return props.starburst(width, height, HEAT_COLOURS[heat], 0.06 + 0.035 * heat)


@sketched
def _draw_count(
    pen: Pen, centre: tuple[int, int], size: tuple[int, int], cards: int, heat: int, pop: float
) -> None:
    colour = HEAT_COLOURS[heat]
    pen.image(_burst(size, heat), centre)
    inner = centred(centre, size[0] * 0.6, size[1] * 0.72)
    number, unit = rows(inner, (3.6, 1))
    number = Rect(number.x, number.y - pen.px(1.3), number.w, number.h + pen.px(2))
    pen.headline(str(cards), number, HERO + 1, PAPER, scale=pop)
    word = say("table.cards", n=cards)
    if has_arabic(word):  # its tall letters would reach the number
        unit.y += pen.px(0.3)
    pen.headline(word, unit, SMALL, colour if heat else PAPER)
