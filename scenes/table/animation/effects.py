"""Passing effects. Each returns a painter that draws it at any point from 0 to 1."""

from math import pi, sin

from pygame import Rect, Vector2

from game.rules import Influence

from ...kit import art, particles
from ...kit.colours import GOLD, INFLUENCES, INK, PAPER, Rgb
from ...kit.fonts import Face
from ...kit.pen import Pen
from ...kit.rects import centred, inset
from ...kit.style import BODY, HEADING, TITLE
from ...kit.timeline import clamp, ease_in_out, ease_out, overshoot
from ..layout import TableLayout
from .shown import Painter, Spot


def banner(text: str, colour: Rgb, icon: str, low: bool) -> Painter:
    """Slams down across the foot of the row or, `low`, under the spotlight."""

    def paint(pen: Pen, layout: TableLayout, t: float) -> None:
        height = pen.px(11.5)
        half = min(
            layout.middle.centerx - layout.row.left, layout.row.right - layout.middle.centerx
        )
        room = Rect(
            0,
            0,
            (layout.middle.w if low else max(2 * half, layout.row.w * 3 // 4))
            - height * (2 if icon else 1),
            height - pen.px(1),
        )
        words = pen.lettering(text, room, TITLE, PAPER, Face.HEADLINE, outlined=True)
        y = layout.spotlight.bottom + height * 0.6 if low else layout.row.bottom - height * 0.45
        box = centred((layout.middle.centerx, y), words.width + height, height)
        box.inflate_ip(height if icon else 0, 0)
        alpha = round(255 * min(clamp(t * 14), clamp((1 - t) * 7)))
        slam = 0 if pen.style.reduced_motion else 1 - overshoot(clamp(t * 6))
        pen.plate(box, INK, colour, bold=True, alpha=alpha)
        if icon:
            pen.icon(
                icon,
                inset(Rect(box.x + height // 4, box.y, height, height), height // 7),
                colour,
                alpha=alpha,
            )
        pen.image(
            words, (box.centerx + (height // 2 if icon else 0), box.centery), alpha, 1 + 0.5 * slam
        )

    return paint


def burst(where: Spot, glyph: str, colour: Rgb, reach: float = 26, count: int = 16) -> Painter:
    return lambda pen, layout, t: particles.burst(
        pen, glyph, colour, where(layout).center, pen.px(reach), t, count
    )


def signature(influence: Influence, target: int | None) -> Painter:
    """LIFE sprouts, GIFT bursts, DEATH stalks its victim, and SUMMON pulls at the bank."""
    colour, glyph = INFLUENCES[influence], f"influence_{influence}"

    def paint(pen: Pen, layout: TableLayout, t: float) -> None:
        centre = layout.slot(0, 1).center
        if influence is Influence.LIFE:
            particles.rise(pen, glyph, colour, centre, pen.px(30), t)
        elif influence is Influence.GIFT:
            particles.burst(pen, glyph, colour, centre, pen.px(38), t, 12)
            particles.burst(pen, "spark", PAPER, centre, pen.px(26), t, 7)
        elif influence is Influence.SUMMON:
            particles.vortex(pen, "spark", colour, layout.stack.center, pen.px(26), t)
            portal = art.glyph(glyph, pen.px(18), colour, -round(t * 24) * 15 % 360)
            pen.image(portal, layout.stack.center, round(255 * clamp(3 * sin(pi * t))))
        elif target:
            for lag, side, tint, alpha in (
                (0.06, 17, colour, 90),
                (0, 20, INK, 255),
                (0, 17, colour, 255),
            ):
                at = Vector2(centre).lerp(
                    layout.seats[target - 1].center, ease_in_out(clamp((t - lag - 0.25) * 1.7))
                )
                pen.image(
                    art.glyph(glyph, pen.px(side), tint),
                    (at.x, at.y),
                    round(alpha * clamp(6 * sin(pi * t))),
                )

    return paint


def gain(seat: int, count: int) -> Painter:
    def paint(pen: Pen, layout: TableLayout, t: float) -> None:
        corner = Vector2(layout.seats[seat - 1].topright) + pen.px(3) * Vector2(
            -1, 0.5 - ease_out(t)
        )
        box = centred((corner.x, corner.y), pen.px(12), pen.px(8)).clamp(pen.style.screen)
        pen.text(
            f"+{count}",
            box,
            HEADING,
            GOLD,
            face=Face.HEADLINE,
            outlined=True,
            alpha=round(255 * clamp(4 - 4 * t)),
        )

    return paint


def crown(old: int | None, new: int) -> Painter:
    def paint(pen: Pen, layout: TableLayout, t: float) -> None:
        start = layout.seats[old - 1].center if old else layout.row.center
        at = Vector2(start).lerp(layout.seats[new - 1].center, ease_in_out(t))
        pen.image(art.glyph("crown", pen.px(11), GOLD), (at.x, at.y), scale=0.4 + 0.6 * sin(pi * t))

    return paint


def remark(seat: int, text: str, colour: Rgb) -> Painter:
    """A speech bubble."""

    def paint(pen: Pen, layout: TableLayout, t: float) -> None:
        words = pen.lettering(
            text,
            Rect(0, 0, max(pen.px(20), layout.seats[seat - 1].w - pen.px(3)), pen.px(4)),
            BODY,
            INK,
            Face.HEAVY,
        )
        plate = layout.seats[
            seat - 1
        ]  # on its own plate, where it hides nothing that the acting player needs
        box = centred(
            (plate.centerx, plate.top + pen.px(2)), words.width + pen.px(3), pen.px(5)
        ).clamp(pen.style.screen)
        alpha = round(255 * min(clamp(t * 12), clamp((1 - t) * 8)))
        pen.plate(box, colour, PAPER, alpha=alpha)
        pen.image(words, box.center, alpha)

    return paint
