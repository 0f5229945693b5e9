"""The Tour's star, which the pause menu shows too."""

from pygame import Rect

from .. import art, props
from ..colours import GOLD, INK, Rgb
from ..pen import Pen

UNEARNED: Rgb = (92, 84, 128)


def draw_star(pen: Pen, box: Rect, earned: bool, scale: float = 1) -> None:
    """Draw a gold star, or a hollow one that is still to be earned."""
    side = min(box.size)
    pen.image(props.outlined("star", side, GOLD if earned else UNEARNED), box.center, scale=scale)
    if not earned:
        pen.image(art.glyph("star", side * 3 // 5, INK), (box.centerx, box.centery + side / 50))
