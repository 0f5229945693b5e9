"""The type scale, and how the options bend the look. Lengths are hundredths of the window's short side."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from pygame import Rect

from ..themes import Palette
from .colours import BLACK, GOLD, MIST, WHITE, Rgb

# Every size is a whole number of steps above the smallest. Few sizes also mean few fonts to open.
SMALLEST, STEP = 2.2, 1.2
SMALL, BODY, LABEL, HEADING, TITLE, HERO = 1, 2, 4, 5, 7, 10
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

    def px(self, units: float) -> int:
        return max(1, round(units * min(self.size) / 100))

    def type_sizes(self, size: int) -> tuple[int, ...]:
        """In pixels: this size of the scale, then each smaller one."""
        return _ladder(min(self.size), size + self.larger_text)

    def area(self, x: float, y: float, w: float, h: float) -> Rect:
        """A part of the screen in percent. On a very wide one, menus keep to the middle."""
        width, height = self.size
        used = min(width, height * 17 // 9)
        return Rect(
            (width - used) // 2 + used * x / 100, height * y / 100, used * w / 100, height * h / 100
        )


@lru_cache(maxsize=32)
def _ladder(short_side: int, top: int) -> tuple[int, ...]:
    return tuple(ceil(SMALLEST * STEP**step * short_side / 100) for step in range(top, -1, -1))
