"""The frame-cost baseline: a busy card table drawn the plain pygame way, in full, every frame.

Usage: python -m tools.bench.plain_table 1920x1080
For each line that it is sent, it draws a few frames and prints their median CPU milliseconds.
"""

import os
import random
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import count, islice

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame

WARMING, TIMED = 2, 5  # frames; the first ones find the processor's cache full of other things


def frames(width: int, height: int) -> Iterator[float]:
    """Draw frames for ever, and yield the CPU milliseconds of each."""
    pygame.display.init()
    pygame.font.init()
    screen = pygame.display.set_mode((width, height))
    rng = random.Random(1)

    def spots(many: int) -> list[tuple[int, int]]:
        return [
            (rng.randrange(width * 9 // 10), rng.randrange(height * 3 // 4)) for _ in range(many)
        ]

    backdrop = pygame.Surface((width, height)).convert()
    backdrop.fill((24, 12, 48))
    card = pygame.Surface((height // 6, height * 7 // 30), pygame.SRCALPHA)
    pygame.draw.rect(card, "white", card.get_rect(), border_radius=height // 60)
    spark = pygame.Surface((height // 90, height // 90), pygame.SRCALPHA)
    spark.fill((255, 200, 0, 160))
    label = pygame.Font(None, height // 24).render("Player 12: 34", True, "white")
    sprites = [
        (image, spot)
        for image, many in ((card, 30), (spark, 300), (label, 30))
        for spot in spots(many)
    ]
    flying = spots(3)

    for frame in count():
        start = time.process_time()
        pygame.event.get()
        screen.blit(backdrop, (0, 0))
        screen.blits(sprites)
        for spot in flying:
            screen.blit(pygame.transform.rotozoom(card, frame * 3, 1.1), spot)
        pygame.display.flip()
        yield (time.process_time() - start) * 1000


if __name__ == "__main__":
    costs = frames(*map(int, sys.argv[1].split("x")))
    for _ in sys.stdin:
        print(statistics.median(islice(costs, WARMING, WARMING + TIMED)), flush=True)
