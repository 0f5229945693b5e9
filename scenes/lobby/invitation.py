"""The panel that invites phones: a QR code, and a short address to type."""

from pygame import Rect

from game.phones.phones import Phones

from ..kit.colours import GOLD
from ..kit.pen import Pen
from ..kit.rects import inset, rows, split_square
from ..kit.style import BODY, LABEL, SMALL, Style
from ..kit.text.fonts import Face
from ..kit.text.words import say
from ..kit.widgets.qr import address_and_code, qr_code


def draw_invitation(pen: Pen, box: Rect, phones: Phones, nobody_comes: bool) -> None:
    """Draw how to join. If `nobody_comes`, say what to check."""
    pen.plate(box, line=pen.palette.glow, bold=True)
    picture, heading, typed, note, _ = _parts(pen.style, box)
    note = inset(note, pen.px(0.8), 0)
    if phones.trouble:
        pen.icon("warning", inset(picture, picture.h // 4), GOLD)
        pen.text(say("lobby.phones.trouble", address=phones.trouble), typed.union(note), BODY, GOLD)
    address = phones.address  # the server's thread changes it when the network goes
    if address is None:
        return
    pen.headline(say("lobby.phones.scan"), heading, LABEL, pen.palette.glow)
    pen.image(qr_code(phones.link, min(picture.size)), picture.center)
    pen.text(address_and_code(phones), typed, BODY, face=Face.HEAVY)
    if address.is_loopback:
        pen.text(say("lobby.phones.no_network"), note, SMALL, GOLD)
    elif nobody_comes:
        pen.text(say("lobby.phones.check"), note, SMALL, GOLD)
    else:
        pen.text(say("lobby.phones.how"), note, SMALL, pen.style.quiet)


def address_button_box(style: Style, box: Rect) -> Rect:
    """Return the place, inside the panel, of the button that shows another address."""
    return _parts(style, box)[-1]


def _parts(style: Style, box: Rect) -> list[Rect]:
    """Return boxes for the code, the heading, the short address, the note and the button."""
    inner, gap = inset(box, style.px(1.4)), style.px(0.5)
    if box.w > box.h:
        picture, beside = split_square(inner, style.px(2))
        return [picture, *rows(beside, (5.5, 9, 13, 5), gap)]
    heading, picture, *words = rows(inner, (5.5, 35, 8, 12, 5), gap)
    return [picture, heading, *words]
