"""The QR code with which phones join, and the corner in which it stands outside the lobby."""

import pygame
from pygame import Rect, Surface

from game.phones.phones import Phones

from ..cache import cached
from ..colours import BLACK, WHITE
from ..pen import Pen
from ..rects import inset, rows, split_square
from ..style import BODY, SMALL, Style
from ..text.fonts import Face
from ..text.words import say

QUIET_ZONE = 3  # white squares around the code, which a camera needs to find it
# Of the code in a corner, in hundredths of the short side.
SMALL_SIDE, CAPTION_HEIGHT, TYPED_HEIGHT, WIDTH = 20, 4, 7, 27


def draw_small_invitation(pen: Pen, phones: Phones, at_top: bool) -> None:
    """Draw the QR code, the address and the short code in the top or the bottom right corner."""
    if phones.address is None:
        return
    box = small_invitation_box(pen.style, at_top)
    caption, picture, typed = rows(box, (CAPTION_HEIGHT, SMALL_SIDE, TYPED_HEIGHT))
    with pen.canvas.mirroring(0):  # it keeps its corner, as the table does
        pen.text(say("lobby.phones.scan"), caption, SMALL, face=Face.HEAVY, outlined=True)
        pen.image(qr_code(phones.link, picture.h), picture.center)
        pen.text(address_and_code(phones), typed, SMALL, face=Face.HEAVY, outlined=True)


def draw_wide_invitation(pen: Pen, box: Rect, phones: Phones) -> None:
    """Draw a plate with the QR code, and beside it the address and the short code."""
    pen.plate(box, line=pen.palette.glow)
    inner = inset(box, pen.px(0.8))
    side = min(inner.h, inner.w * 2 // 5)
    picture, words = split_square(inset(inner, 0, (inner.h - side) // 2), pen.px(1))
    caption, typed = rows(words, (2, 3))
    pen.image(qr_code(phones.link, picture.h), picture.center)
    pen.headline(say("lobby.phones.scan"), caption, BODY, pen.palette.glow)
    pen.text(address_and_code(phones), typed, BODY, face=Face.HEAVY)


def address_and_code(phones: Phones) -> str:
    """Return what somebody types who cannot scan."""
    return say("lobby.phones.type", address=phones.address, code=phones.invitation.code)


def small_invitation_box(style: Style, at_top: bool) -> Rect:
    room = inset(style.screen, style.px(1.5))
    width, height = style.px(WIDTH), style.px(CAPTION_HEIGHT + SMALL_SIDE + TYPED_HEIGHT)
    return Rect(room.right - width, room.top if at_top else room.bottom - height, width, height)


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
