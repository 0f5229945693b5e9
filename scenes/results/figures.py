"""What every act shows: crowns, stacks, and words on a ribbon."""

from math import ceil

from pygame import Rect

from ..kit import props
from ..kit.cast import character_of, head_top
from ..kit.colours import GOLD, PAPER, Rgb
from ..kit.pen import Pen
from ..kit.rects import centred, inset
from ..kit.seating import colour_of
from ..kit.style import HERO, TITLE
from ..kit.text.runs import has_arabic
from .placings import Placing

RIBBON = (112, 56, 216)  # no seat's colour, so that it favours nobody
# These are shares of the character's height.
STACK_WIDTH, STACK_HEIGHT, THICKEST_CARD = 0.36, 0.5, 0.035
STACK_LEFT = 0.9  # it stands a little in front of its owner
CROWN, COUNT_HEIGHT = 0.3, 0.3
WITH_STACK = STACK_LEFT + STACK_WIDTH  # the width of a character and its stack together
THINNEST_CARD = 4  # pixels
BLINK_EVERY, BLINK_SECONDS = 3.1, 0.12


def blinks(placing: Placing, now: float) -> bool:
    """Whether the character's eyes are shut. Each seat has its own moment."""
    return (now + placing.seat.look * 0.7) % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS


def draw_crown(pen: Pen, placing: Placing, wearer: Rect) -> None:
    """Put a crown on the seat's character, which is in the box `wearer`."""
    (x, y), side = head_top(character_of(placing.seat), wearer), round(wearer.h * CROWN)
    pen.image(props.outlined("crown", side, GOLD), (x, y - side * 0.3))


def draw_pile(pen: Pen, placing: Placing, owner: Rect, biggest: int) -> None:
    """Draw a stack and its count beside the `owner`'s box, to the scale of the `biggest` pile."""
    width, left = round(owner.h * STACK_WIDTH), owner.x + round(owner.h * STACK_LEFT)
    top = owner.bottom
    if placing.cards:
        thickness = owner.h * min(THICKEST_CARD, STACK_HEIGHT / biggest)
        # Very thin cards would blur to grey, so a tall pile is drawn with fewer, thicker ones.
        drawn = max(thickness, THINNEST_CARD, owner.h * THICKEST_CARD / 2)
        cards = ceil(placing.cards * thickness / drawn)
        stack = props.stack(width, cards, drawn, colour_of(placing.seat))
        top -= stack.height
        pen.canvas.put(stack, (left, top))
    height = max(pen.px(4), min(pen.px(16), round(owner.h * COUNT_HEIGHT)))
    count = centred((left + width / 2, top - height / 2), max(width * 1.1, pen.px(4)), height)
    pen.headline(str(placing.cards), count, HERO, GOLD if placing.place == 1 else PAPER)


def draw_banner(pen: Pen, box: Rect, text: str, colour: Rgb, size: int = TITLE) -> None:
    pen.ribbon(box, colour)
    # Arabic asks for a taller box at the same size, so its tails may reach the ribbon's edge.
    margin = 0 if has_arabic(text) else box.h * 0.1
    pen.headline(text, inset(box, box.h * 0.4, margin), size)
