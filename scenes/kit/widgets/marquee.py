"""The animated title, for the main menu and the kiosk.

Lengths here are shares of the title's width, and times are in seconds.
"""

from math import sin

from pygame import Rect

from game.rules import Card

from .. import art
from ..colours import GOLD, PAPER
from ..pen import Pen
from ..rects import centred
from ..style import HEADING
from ..text.words import say
from ..timeline import Tween, breath, overshoot

SHAPE = 1.16  # width to height
_SETTLED = 60  # an age by which everything has arrived
_HIDDEN = 0.01  # a part is not drawn until it has come this far
# Each card's place, counted from the middle. The outer ones come first, so that they lie beneath.
_FAN = {-2: "KS", 2: "RJ", -1: "9H", 1: "7C", 0: "AD"}
_FAN_Y, _FAN_SPACING, _FAN_CURVE, _FAN_DEGREES = 0.59, 0.165, 0.014, -13
_LOGO = "logo_top", "logo_bottom"
_LOGO_Y, _LOGO_HEIGHT = 0.21, 0.44
_SPARKS = ((0.08, 0.12), (0.9, 0.04), (0.97, 0.42), (0.03, 0.5), (0.55, 0.0))  # x and y


def draw_marquee(pen: Pen, box: Rect, age: float) -> None:
    """Draw the title `age` seconds in: cards fan out under the logo, and both keep bobbing."""
    with pen.canvas.in_one_piece(box.centerx):
        _draw_marquee(pen, box, age)


def _draw_marquee(pen: Pen, box: Rect, age: float) -> None:
    if pen.style.reduced_motion and age > 0:
        age = _SETTLED
    width = min(box.w, round(box.h * SHAPE))
    box = centred(box.center, width, width / SHAPE)
    for place, card in _FAN.items():
        spread = Tween(start=0.2 + 0.07 * abs(place), seconds=0.5, ease=overshoot).at(age)
        if spread >= _HIDDEN:
            height = round(width * (0.37 if place == 0 else 0.31))
            bob = 0.008 * sin(age * 1.5 + place + 2)  # each card is out of step with the next
            x = box.centerx + place * width * _FAN_SPACING * spread
            y = box.top + width * (_FAN_Y + _FAN_CURVE * place**2 + bob)
            pen.image(art.tilted_card(Card.parse(card), height, _FAN_DEGREES * place), (x, y))
    for index, word in enumerate(_LOGO):
        bob = 0.005 * sin(age * 1.2 + index)
        image = art.picture(word, width, round(width * _LOGO_HEIGHT))
        pen.image(image, (box.centerx, box.top + width * (_LOGO_Y + bob)))
    for index, (x, y) in enumerate(_SPARKS):
        spark = centred((box.x + x * width, box.y + y * width), width / 20, width / 20)
        pen.icon("spark", spark, PAPER, alpha=round(255 * breath(age + index * 0.9, period=3.1)))


def draw_invitation(pen: Pen, box: Rect, seconds: float, is_touch: bool = False) -> None:
    words = say("kiosk.press_tap" if is_touch else "kiosk.press")
    fill = pen.palette.accent if pen.style.brand else GOLD
    pen.lit_plate(box, fill, breath(seconds))
    pen.headline(words, box.inflate(-box.h // 2, -box.h // 6), HEADING, pen.style.ink_on(fill))
