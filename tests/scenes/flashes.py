"""Watching the window for flashes."""

from collections import defaultdict
from itertools import product

import pygame


class FlashMeter:
    """Notes when each sixteenth of the screen turns brighter or darker by a tenth."""

    def __init__(self):
        self.turns = defaultdict(list)
        self._extremes, self._rising = {}, {}

    @property
    def most_in_a_second(self):
        """The most turns that any part has made in one second. Two make a flash."""
        each = self.turns.values()
        return max(sum(0 <= b - a < 1 for b in times) for times in each for a in times)

    def look(self, rig):
        cells = pygame.transform.smoothscale(rig.stage.window.surface, (4, 4))
        for cell in product(range(4), repeat=2):
            level = cells.get_at(cell).grayscale().r / 255
            change = level - self._extremes.setdefault(cell, level)
            if (change > 0) == self._rising.get(cell):
                self._extremes[cell] = level
            elif abs(change) > 0.1:
                self._extremes[cell], self._rising[cell] = level, change > 0
                self.turns[cell].append(rig.context.time)
