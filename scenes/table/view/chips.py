"""The table's buttons: a key cap and a word or two."""

from collections.abc import Sequence

from pygame import Rect

from ...kit import shapes
from ...kit.colours import INK, PAPER, Rgb, mix
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, columns, inset
from ...kit.style import BODY, HEADING, LABEL, SMALL, Style
from ...kit.text.fonts import Face
from ...kit.text.lettering import fit
from ...kit.widgets.buttons import Button

KEY_CHIP = 38, 7  # the most room that a chip takes when it only names a key
NARROW_CHIP = 17  # too narrow for a key's name beside the label


def lay_out(buttons: Sequence[Button], room: Rect, middle: int, style: Style, touch: bool) -> None:
    """Put buttons side by side: filling the room for fingers, or else small and at `middle`."""
    if not touch:
        width = min(room.w, len(buttons) * style.px(KEY_CHIP[0]))
        room = centred((middle, room.centery), width, min(room.h, style.px(KEY_CHIP[1]))).clamp(
            room
        )
    for button, box in zip(buttons, columns(room, len(buttons), style.px(1.2)), strict=True):
        button.box = box


def draw_chip(pen: Pen, button: Button, lit: bool, key: str) -> None:
    """Draw a button with the name of the `key` that presses it, if it has one."""
    colour = button.colour or pen.palette.line
    _draw_chip(pen, button.box.topleft, button.box.size, button.label, colour, lit, key)


@sketched
def _draw_chip(
    pen: Pen,
    corner: tuple[int, int],
    size: tuple[int, int],
    text: str,
    colour: Rgb,
    lit: bool,
    key: str,
) -> None:
    box = Rect(corner, size)
    if lit:
        pen.plate(box, colour, mix(colour, PAPER, 0.7), bold=True)
    else:
        pen.plate(box, line=colour)
    room = inset(box, pen.px(1.3), 0)
    if key:
        room = _draw_key_cap(pen, key, room)
    is_large = box.h > pen.px(KEY_CHIP[1] + 1)
    size_of_text = HEADING if is_large else LABEL
    if lit:  # in pale text a heart is pink, as its button is
        pen.headline(text, room, size_of_text, INK if "♥" in text else pen.style.ink_on(colour))
    else:
        pen.headline(text, room, BODY + 1, PAPER)


def _draw_key_cap(pen: Pen, key: str, room: Rect) -> Rect:
    """Draw the cap beside the label's place, or above it if too long. Return that place."""
    height, sizes = min(pen.px(4.4), room.h), pen.style.type_sizes(SMALL)
    # Beside the label it gets a third. A name too long for a quarter would be badly squeezed there.
    is_tight = len(key) > 1 and room.w < pen.px(NARROW_CHIP)
    if is_tight or fit(key, Face.HEAVY, sizes, room.w // 4, height).cut:
        height = pen.px(3)
        legend = pen.lettering(key, Rect(0, 0, room.w, height), SMALL, PAPER, Face.HEAVY)
        cap = centred((room.centerx, room.top + pen.px(0.5)), legend.width + pen.px(1.4), height)
        rest = Rect(room.x, cap.bottom, room.w, room.bottom - cap.bottom - pen.px(0.4))
    else:
        legend = pen.lettering(key, Rect(0, 0, room.w // 3, height), SMALL, PAPER, Face.HEAVY)
        cap = Rect(room.x, room.centery - height // 2, legend.width + pen.px(2), height)
        rest = Rect(cap.right + pen.px(1), room.y, room.right - cap.right - pen.px(1), room.h)
    rim = mix(INK, PAPER, 0.45)
    pen.image(shapes.plate(cap.w, cap.h, pen.px(0.5), INK, rim, pen.px(0.2), 1), cap.center)
    pen.image(legend, cap.center)
    return rest
