"""Repainting only what has changed gives the picture that repainting everything would."""

from random import Random

import pygame
import pytest

from scenes.stage.canvas import Canvas, regions_for

SIZE = 480, 320


def random_image(rng):
    size = rng.randint(5, 260), rng.randint(5, 200)
    image = pygame.Surface(size, rng.choice((0, pygame.SRCALPHA)), 32)
    image.fill([rng.randrange(256) for _ in "rgba"])
    return image


def painted(canvas, target, backdrop, things):
    canvas.backdrop(backdrop)
    for thing in things:
        canvas.put(*thing)
    canvas.paint(target)
    return pygame.image.tobytes(target, "RGB")


@pytest.mark.parametrize("seed", range(6))
def test_things_may_come_go_move_repeat_and_change_order(seed):
    rng, canvas, window = Random(seed), Canvas(), pygame.Surface(SIZE, 0, 32)
    backdrop, images, things = window.copy(), [random_image(rng) for _ in range(8)], []
    backdrop.fill("purple")
    for _ in range(60):
        spot = rng.randint(-50, SIZE[0]), rng.randint(-50, SIZE[1])
        new = rng.choice(images), spot, rng.choice((255, 255, 120))
        for _ in range(rng.randint(0, 2) if len(things) > 6 else 0):
            things.pop(rng.randrange(len(things)))
        for thing in (new, rng.choice([new, *things]))[: rng.randint(0, 2)]:
            things.insert(rng.randint(0, len(things)), thing)
        expected = backdrop.copy()
        for image, corner, alpha in things:
            faded = image.copy()
            if alpha < 255:
                faded.set_alpha(alpha)
            expected.blit(faded, corner)
        assert painted(canvas, window, backdrop, things) == pygame.image.tobytes(expected, "RGB")


def test_a_thin_cross_is_not_repainted_as_the_box_around_it():
    arms = [pygame.Rect(0, 400, 1000, 20), pygame.Rect(400, 0, 20, 900)]
    assert regions_for([*arms, pygame.Rect(10, 405, 30, 10)]) == arms
