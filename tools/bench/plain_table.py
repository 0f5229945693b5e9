"""The frame-cost baseline: a busy card table drawn the plain pygame way, in full, every frame.

Usage: python -m tools.bench.plain_table 1920x1080
It prints the median CPU milliseconds per frame.
"""

import os
import random
import statistics
import sys
import time

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame


def frame_ms(width: int, height: int, frames: int = 200) -> float:
    pygame.display.init()
    pygame.font.init()
    screen = pygame.display.set_mode((width, height))
    rng = random.Random(1)

    def spots(count: int) -> list[tuple[int, int]]:
        return [
            (rng.randrange(width * 9 // 10), rng.randrange(height * 3 // 4)) for _ in range(count)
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
        for image, count in ((card, 30), (spark, 300), (label, 30))
        for spot in spots(count)
    ]
    flying = spots(3)

    costs = []
    for frame in range(frames):
        start = time.process_time()
        pygame.event.get()
        screen.blit(backdrop, (0, 0))
        screen.blits(sprites)
        for spot in flying:
            screen.blit(pygame.transform.rotozoom(card, frame * 3, 1.1), spot)
        pygame.display.flip()
        costs.append(time.process_time() - start)
    return statistics.median(costs) * 1000


if __name__ == "__main__":
    print(f"{frame_ms(*map(int, sys.argv[1].split('x'))):.2f}")
