"""The panel that invites phones: a QR code, and a short address to type."""

import pygame
from pygame import Rect, Surface

from game.phones.phones import Phones

from ..kit.cache import cached
from ..kit.colours import BLACK, GOLD, WHITE
from ..kit.fonts import Face
from ..kit.pen import Pen
from ..kit.rects import inset, rows, split_square
from ..kit.style import BODY, LABEL, SMALL, Style
from ..kit.words import say

QUIET_ZONE = 3  # white squares around the code, which a camera needs to find it
SMALL_SIDE, CAPTION_HEIGHT = 22, 4.5  # of the code in a corner, in hundredths of the short side


def draw_invitation(pen: Pen, box: Rect, phones: Phones, nobody_comes: bool) -> None:
    """Draw how to join. If `nobody_comes`, say what to check."""
    pen.plate(box, line=pen.palette.glow, bold=True)
    picture, heading, typed, note, _ = _parts(pen.style, box)
    if phones.trouble:
        pen.icon("warning", inset(picture, picture.h // 4), GOLD)
        pen.text(say("lobby.phones.trouble", address=phones.trouble), typed.union(note), BODY, GOLD)
    if phones.address is None:
        return
    pen.headline(say("lobby.phones.scan"), heading, LABEL, pen.palette.glow)
    pen.image(qr_code(phones.link, min(picture.size)), picture.center)
    by_hand = say("lobby.phones.type", address=phones.address, code=phones.invitation.code)
    pen.text(by_hand, typed, BODY, face=Face.HEAVY)
    if phones.address.is_loopback:
        pen.text(say("lobby.phones.no_network"), note, SMALL, GOLD)
    elif nobody_comes:
        pen.text(say("lobby.phones.check"), note, SMALL, GOLD)
    else:
        pen.text(say("lobby.phones.how"), note, SMALL, pen.style.quiet)


def draw_small_invitation(pen: Pen, link: str, at_top: bool) -> None:
    """Draw the QR code and what it is for, in the top or the bottom right corner."""
    caption, picture = rows(small_invitation_box(pen.style, at_top), (CAPTION_HEIGHT, SMALL_SIDE))
    pen.text(say("lobby.phones.scan"), caption, SMALL, face=Face.HEAVY, outlined=True)
    pen.image(qr_code(link, picture.w), picture.center)


def small_invitation_box(style: Style, at_top: bool) -> Rect:
    """Return the corner that `draw_small_invitation` fills."""
    room = inset(style.screen, style.px(2))
    width, height = style.px(SMALL_SIDE), style.px(CAPTION_HEIGHT + SMALL_SIDE)
    return Rect(room.right - width, room.top if at_top else room.bottom - height, width, height)


def address_button_box(style: Style, box: Rect) -> Rect:
    """Return the place, inside the panel, of the button that shows another address."""
    return _parts(style, box)[-1]


@cached
def qr_code(text: str, most: int) -> Surface:
    """Return a QR code of at most so many pixels a side, with squares of whole pixels."""
    import segno

    squares = list(segno.make_qr(text, error="l").matrix_iter(border=QUIET_ZONE))
    image = Surface((len(squares), len(squares)))
    for y, row in enumerate(squares):
        for x, is_dark in enumerate(row):
            image.set_at((x, y), BLACK if is_dark else WHITE)
    return pygame.transform.scale_by(image, max(1, most // len(squares)))


def _parts(style: Style, box: Rect) -> list[Rect]:
    """Return boxes for the code, the heading, the short address, the note and the button."""
    inner, gap = inset(box, style.px(1.4)), style.px(0.5)
    if box.w > box.h:
        picture, beside = split_square(inner, style.px(2))
        return [picture, *rows(beside, (5.5, 9, 13, 5), gap)]
    heading, picture, *words = rows(inner, (5.5, 35, 8, 12, 5), gap)
    return [picture, heading, *words]
