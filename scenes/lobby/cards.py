"""How a seat looks before the game."""

from pygame import Rect

from game.play import Seat

from ..kit.colours import INK, mix
from ..kit.fonts import Face
from ..kit.pen import Pen
from ..kit.rects import centred, inset, rows, split_square
from ..kit.seating import colour_of
from ..kit.style import BODY, LABEL, SMALL
from ..kit.timeline import breath
from ..kit.words import say, shown_name


def draw_card(pen: Pen, box: Rect, seat: Seat, icon: str, status: str, lit: bool) -> None:
    """Draw a seat's emblem and name, above its device's icon and a status. `lit` means ready."""
    colour = colour_of(seat)
    if lit:
        pen.lit_plate(box, colour, 0.8)
    elif seat.bot or seat.device:
        pen.plate(box, line=colour)
    else:  # a free seat is dimmed
        colour = mix(colour, INK, 0.4)
        pen.plate(box, alpha=190)
    heading, below = rows(inset(box, pen.px(1.2), pen.px(0.8)), (6, 5))
    heading = centred(heading.center, heading.w, min(heading.h, heading.w * 0.3))
    emblem, name = split_square(heading, pen.px(1))
    pen.badge(seat, emblem, colour)
    pen.text(shown_name(seat.name), name, LABEL, INK if lit else colour, face=Face.HEAVY)
    if icon:
        side, icon_colour = min(below.h, pen.px(4.5)), INK if lit else pen.style.quiet
        pen.icon(icon, centred((emblem.centerx, below.centery), side, side), icon_colour)
        below = Rect(name.x, below.y, name.w, below.h)
    if lit:
        pen.text(status, below, BODY, INK, face=Face.HEAVY)
    else:
        pen.text(status, below, SMALL)


def draw_vacancy(pen: Pen, box: Rect, seconds: float | None) -> None:
    """Draw a place with no seat. Given the time in `seconds`, it pulses an invitation to join."""
    pen.plate(box, alpha=110 if seconds is None else 220)
    if seconds is not None:
        alpha = 255 if pen.style.reduced_motion else round(150 + 105 * breath(seconds))
        words, colour = inset(box, pen.px(1.5)), pen.palette.glow
        pen.text(say("lobby.vacant"), words, LABEL, colour, face=Face.HEADLINE, alpha=alpha)
