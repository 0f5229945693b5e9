"""The animated title, for the menu and for attract mode."""

from math import sin

from pygame import Rect

from game.rules import Card

from . import art
from .colours import GOLD, INK, PAPER
from .pen import Pen
from .rects import centred
from .style import HEADING
from .timeline import Tween, breath, overshoot
from .words import say

SHAPE = 1.16  # width to height
_FAN = tuple(map(Card.parse, ("KS", "9H", "AD", "7C", "RJ")))
_SPARKS = ((0.08, 0.12), (0.9, 0.04), (0.97, 0.42), (0.03, 0.5), (0.55, 0.0))


def draw_marquee(pen: Pen, box: Rect, age: float) -> None:
    """The logo drops in over a fan of cards, and both keep bobbing."""
    age = 60 if pen.style.reduced_motion and age else age
    width = min(box.w, round(box.h * SHAPE))
    stage = centred(box.center, width, width / SHAPE)
    for index in (0, 4, 1, 3, 2):
        side = index - 2
        dealt = Tween(0.2 + 0.07 * abs(side), 0.5, overshoot).at(age)
        if dealt < 0.01:
            continue
        image = art.tilted_card(
            _FAN[index], round(width * (0.37 if side == 0 else 0.31)), -13 * side
        )
        lift = width * (0.014 * side * side + 0.008 * sin(age * 1.5 + index))
        pen.image(
            image, (stage.centerx + side * width * 0.165 * dealt, stage.top + width * 0.59 + lift)
        )
    for index, word in enumerate(("logo_top", "logo_bottom")):
        arrived = Tween(0.02 + 0.12 * index, 0.5, overshoot).at(age)
        if arrived < 0.01:
            continue
        x = stage.centerx + (1 - arrived) * width * (0.25 if index else -0.25)
        y = stage.top + width * (0.21 + 0.005 * sin(age * 1.2 + index))
        pen.image(art.picture(word, width, round(width * 0.44)), (x, y), round(255 * arrived))
    for index, (x, y) in enumerate(_SPARKS):
        spark = centred((stage.x + x * width, stage.y + y * width), width / 20, width / 20)
        pen.icon("spark", spark, PAPER, alpha=round(255 * breath(age + index * 0.9, 3.1)))


def draw_invitation(pen: Pen, box: Rect, seconds: float) -> None:
    """Attract mode's "press any button"."""
    pen.lit_plate(box, GOLD, breath(seconds))
    pen.headline(say("kiosk.press"), box.inflate(-box.h // 2, -box.h // 6), HEADING, INK)
