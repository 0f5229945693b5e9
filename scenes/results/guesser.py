"""The title of whoever guessed best at "Keep or lose?"."""

from pygame import Rect

from ..kit.colours import GOLD, INK, PAPER, mix
from ..kit.fonts import Face
from ..kit.pen import Pen, sketched
from ..kit.rects import inset, rows, split_square
from ..kit.style import BODY, LABEL
from ..kit.words import say

FLAT_FROM = 3  # times as wide as it is high, from which the thumb stands beside the words


@sketched
def draw_best_guesser(pen: Pen, cell: tuple[int, ...], names: tuple[str, ...], points: int) -> None:
    """Draw a golden plate with the title, who holds it, and their right guesses."""
    box = Rect(cell)
    pen.plate(box, mix(INK, GOLD, 0.16), GOLD, bold=True)
    inner = inset(box, pen.px(1.4), pen.px(0.8))
    if box.w >= FLAT_FROM * box.h:
        picture, words = split_square(inner, pen.px(1))
        title, who = rows(words, 2)
    else:
        picture, title, who = rows(inner, (4, 5, 7))
    pen.icon("cheer", inset(picture, picture.h / 8), GOLD)
    pen.headline(say("guess.title"), title, LABEL, GOLD)
    key = {1: "guess.best", 2: "guess.best_two"}.get(len(names), "guess.best_many")
    holders = say(key, name=names[0], other=names[-1], players=len(names), n=points)
    pen.text(holders, who, BODY, PAPER, face=Face.HEAVY)
