"""Sizes that follow the window, and the options that change how everything looks."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from pygame import Rect

from ..themes import Palette
from ..themes.palette import CONTRAST, contrast
from .colours import BLACK, GOLD, INK, MIST, WHITE, Rgb, ink_on

# Text comes in few sizes, so few fonts are open. Each named size is a number of steps up from the
# smallest, which is in hundredths of the window's short side. A step multiplies it by STEP.
SMALLEST, STEP = 2.2, 1.2
SMALL, BODY, LABEL, HEADING, TITLE, HERO = 1, 2, 4, 5, 7, 10
HIGH_CONTRAST = Palette(panel=BLACK, line=WHITE, accent=GOLD, glow=WHITE)


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    """All that drawing needs to know about the window, the theme and the options.

    Styles are told apart by identity, which is quick: every remembered drawing is keyed by one.
    """

    size: tuple[int, int]  # of the window, in pixels
    palette: Palette  # the theme's colours, or HIGH_CONTRAST
    high_contrast: bool = False  # plates are opaque, and no text is dimmed
    larger_text: bool = False  # all text is one step larger, where it fits
    reduced_motion: bool = False  # nothing moves just for decoration
    has_logo: bool = False  # the table leaves room for a sponsor's logo
    brand: tuple[Rgb, ...] = ()  # a sponsor's colours, which are shown exactly

    @property
    def portrait(self) -> bool:
        return self.size[1] > self.size[0]

    @property
    def screen(self) -> Rect:
        return Rect((0, 0), self.size)

    @property
    def quiet(self) -> Rgb:
        """The colour for text that matters less."""
        return WHITE if self.high_contrast else MIST

    def ink_on(self, fill: Rgb) -> Rgb:
        """Return the colour for text on this fill, which may be any that a sponsor brings."""
        if fill in self.brand:
            return INK if contrast(fill, INK) >= CONTRAST else WHITE
        return ink_on(fill)

    def px(self, units: float) -> int:
        """Convert hundredths of the window's short side to pixels. The least is 1."""
        return max(1, round(units * min(self.size) / 100))

    def type_sizes(self, size: int) -> tuple[int, ...]:
        """Return a size such as BODY in pixels, and then each smaller one to fall back on."""
        return _sizes_down_from(size + 1 if self.larger_text else size, min(self.size))

    def area(self, x: float, y: float, w: float, h: float) -> Rect:
        """Return a part of the screen, given in percent of its width and height.

        On a screen wider than 17:9, the percentages are of a 17:9 part in the middle.
        """
        width, height = self.size
        used = min(width, height * 17 // 9)
        left = (width - used) // 2 + used * x / 100
        return Rect(left, height * y / 100, used * w / 100, height * h / 100)


@lru_cache(maxsize=32)
def _sizes_down_from(top: int, short_side: int) -> tuple[int, ...]:
    return tuple(ceil(SMALLEST * STEP**step * short_side / 100) for step in range(top, -1, -1))
