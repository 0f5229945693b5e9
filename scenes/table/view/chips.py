"""What stands under the row: the caption, and buttons with a key cap and a word or two."""

from collections.abc import Sequence

from pygame import Rect

from game.text.message import Sentences

from ...kit import shapes
from ...kit.colours import GOLD, INK, PAPER, Rgb, mix
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, columns, inset
from ...kit.style import BODY, HEADING, LABEL, SMALL, Style
from ...kit.text.fonts import Face
from ...kit.text.lettering import fit
from ...kit.text.words import in_words
from ...kit.widgets.buttons import Button
from ..layout import TableLayout

KEY_CHIP = 38, 7  # the most room that a chip takes when it only names a key
NARROW_CHIP = 17  # too narrow for a key's name beside the label


def lay_out(buttons: Sequence[Button], room: Rect, middle: int, style: Style, touch: bool) -> None:
    """Put buttons side by side: filling the room for fingers, or else small and at `middle`."""
    if not touch:
        width = min(room.w, len(buttons) * style.px(KEY_CHIP[0]))
        height = min(room.h, style.px(KEY_CHIP[1]))
        room = centred((middle, room.centery), width, height).clamp(room)
    for button, box in zip(buttons, columns(room, len(buttons), style.px(1.2)), strict=True):
        button.box = box


def draw_chip(pen: Pen, button: Button, lit: bool, key: str) -> None:
    """Draw a button with the name of the `key` that presses it, if it has one."""
    colour = button.colour or pen.palette.line
    _draw_chip(pen, tuple(button.box), button.label, colour, lit, key)


@sketched
def _draw_chip(
    pen: Pen, area: tuple[int, ...], text: str, colour: Rgb, lit: bool, key: str
) -> None:
    box = Rect(area)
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


@sketched
def draw_caption(pen: Pen, layout: TableLayout, sentences: Sentences, is_advice: bool) -> None:
    """Write on a plate that is no bigger than the words. Advice is in gold."""
    room = inset(layout.caption, pen.px(2), pen.px(0.2))
    colour = GOLD if is_advice else PAPER
    words = pen.lettering(in_words(*sentences), room, BODY + 1, colour, Face.HEAVY)
    height = min(layout.caption.h + pen.px(0.8), words.height + pen.px(1.4))
    width = min(layout.caption.w, words.width + pen.px(5))
    box = centred(room.center, width, height)
    pen.plate(box, INK, GOLD if is_advice else None)
    pen.image(words, box.center)
