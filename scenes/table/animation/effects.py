"""Passing effects. Each is, or returns, a painter that draws it at any moment from 0 to 1."""

from math import pi, sin

from pygame import Rect, Vector2

from game.rules import Influence

from ...kit import art, particles, props
from ...kit.colours import GOLD, INK, PAPER, SUITS, Rgb
from ...kit.pen import Pen
from ...kit.rects import centred
from ...kit.style import HEADING, HERO, TITLE
from ...kit.text.fonts import Face
from ...kit.text.words import say
from ...kit.timeline import clamp, ease_in_out, ease_out, overshoot
from ..layout import TableLayout
from .shown import Locator, Painter

FIREWORK_PLACES = (0.0, 1.0, 0.25, 0.75)  # for each suit, as a share of the row's width


def banner(text: str, colour: Rgb, icon: str) -> Painter:
    """Slam a ribbon down in the place of the moves' buttons, where it hides no card."""

    def paint(pen: Pen, layout: TableLayout, t: float) -> None:
        height = min(pen.px(11.5), layout.row.h // 2)
        icon_room = height if icon else 0
        room = Rect(0, 0, max(layout.row.w, layout.prompts.w) - height - icon_room, height)
        words = pen.lettering(text, room, HERO - 1, PAPER, Face.HEADLINE, outlined=True)
        x, y = layout.prompts.centerx, layout.prompts.top + height / 2
        slam = 0 if pen.style.reduced_motion else 1 - overshoot(clamp(t * 7))
        pen.ribbon(centred((x, y), words.width + height + icon_room, height), colour)
        if icon:
            picture = props.outlined(icon, height * 2 // 3, PAPER)
            pen.image(picture, (x - words.width / 2 - height * 0.05, y))
        pen.image(words, (x + icon_room / 2, y), scale=1 + 0.4 * slam)

    return paint


def burst(where: Locator, glyph: str, colour: Rgb, reach: float, count: int) -> Painter:
    def paint(pen: Pen, layout: TableLayout, t: float) -> None:
        particles.burst(pen, glyph, colour, where(layout).center, pen.px(reach), t, count)

    return paint


def fireworks(pen: Pen, layout: TableLayout, t: float) -> None:
    """Set off one burst in each suit's colour, one after another, across the row."""
    row, lasts = layout.row, 0.46
    for index, colour in enumerate(SUITS.values()):
        age = (t - index * (1 - lasts) / 3) / lasts
        if 0 <= age < 1:
            at = row.x + row.w * FIREWORK_PLACES[index], row.y + row.h / 5
            particles.burst(pen, "spark", colour, at, pen.px(34), age, 12)


def signature(influence: Influence, colour: Rgb, victim: int | None) -> Painter:
    """LIFE sprouts, GIFT bursts, SUMMON pulls at the bank, and DEATH stalks its victim.

    With no other seat for a `victim`, DEATH turns on the acting character.
    """
    glyph = f"influence_{influence}"

    def paint(pen: Pen, layout: TableLayout, t: float) -> None:
        centre = layout.row.center
        if influence is Influence.LIFE:
            particles.rise(pen, glyph, colour, centre, pen.px(34), t, 10)
        elif influence is Influence.GIFT:
            particles.burst(pen, glyph, colour, centre, pen.px(40), t, 10)
        elif influence is Influence.SUMMON:
            particles.vortex(pen, glyph, colour, layout.top_of_bank.center, pen.px(24), t, 10)
        else:
            travelled = ease_in_out(clamp((t - 0.2) * 1.7))  # it hovers, flies, and hovers again
            figure = layout.seats[victim - 1].figure if victim else layout.actor
            at = Vector2(centre).lerp(figure.midtop, travelled)
            alpha = round(255 * clamp(6 * sin(pi * t)))
            for size, tint in ((17, INK), (15, colour)):  # the skull's edge, and its face
                pen.image(art.glyph(glyph, pen.px(size), tint), (at.x, at.y), alpha)

    return paint


def gain(seat: int, count: int, big: bool) -> Painter:
    """Float the number of cards gained up from a character's head."""

    def paint(pen: Pen, layout: TableLayout, t: float) -> None:
        place = layout.seats[seat - 1]
        risen = 0 if pen.style.reduced_motion else pen.px(2.5) * ease_out(t)
        centre = place.figure.centerx, place.figure.top + pen.px(2) - risen
        box = centred(centre, pen.px(20), pen.px(12)).clamp(pen.style.screen)
        size, alpha = TITLE + 1 if big else HEADING, round(255 * clamp(4 - 4 * t))
        text = say("table.gain", n=count)
        pen.text(text, box, size, GOLD, face=Face.HEADLINE, outlined=True, alpha=alpha)

    return paint
