"""The type scale, and how the options bend the look. Sizes are hundredths of the window's short side."""

from dataclasses import dataclass
from math import ceil

from pygame import Rect

from .colours import BLACK, GOLD, MIST, WHITE, Rgb
from .themes import Palette

SMALLEST = 2.2
SMALL, BODY, LABEL, HEADING, TITLE, HERO = 2.6, 3.2, 4.2, 5.8, 8.5, 14.0
LARGER = 1.25
HIGH_CONTRAST = Palette(panel=BLACK, line=WHITE, accent=GOLD, glow=WHITE)


@dataclass(frozen=True, slots=True)
class Style:
    size: tuple[int, int]
    palette: Palette
    high_contrast: bool = False
    larger_text: bool = False
    reduced_motion: bool = False

    @property
    def portrait(self) -> bool:
        return self.size[1] > self.size[0]

    @property
    def screen(self) -> Rect:
        return Rect((0, 0), self.size)

    @property
    def quiet(self) -> Rgb:
        """For text that matters less."""
        return WHITE if self.high_contrast else MIST

    @property
    def smallest(self) -> int:
        return ceil(SMALLEST * min(self.size) / 100)

    def px(self, units: float) -> int:
        return max(1, round(units * min(self.size) / 100))

    def type_px(self, units: float) -> int:
        return max(self.smallest, self.px(units * LARGER if self.larger_text and units < TITLE else units))

    def area(self, x: float, y: float, w: float, h: float) -> Rect:
        """A part of the screen in percent. On a very wide one, menus keep to the middle."""
        width, height = self.size
        used = min(width, height * 17 // 9)
        return Rect((width - used) // 2 + used * x / 100, height * y / 100, used * w / 100, height * h / 100)
