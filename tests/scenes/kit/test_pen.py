import pygame
import pytest
from pygame import Rect, Surface

from scenes.kit import shapes
from scenes.kit.colours import GOLD, INK
from scenes.kit.pen import Pen
from scenes.stage.canvas import Canvas


def painted(canvas, size):
    backdrop, target = Surface(size), Surface(size)
    backdrop.fill((40, 120, 200))
    canvas.backdrop(backdrop)
    canvas.paint(target)
    return pygame.image.tobytes(target, "RGB")


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_plate_in_pieces_looks_like_a_whole_one_at_any_width(start, mirrored):
    style, size = start().context.style, (700, 70)
    for width in range(8, 690):
        box, pieces, whole = Rect(5, 5, width, 60), Canvas(), Canvas()
        plate = shapes.plate(*box.size, style.px(1.8), INK, GOLD, style.px(0.5), 1)
        with pieces.mirroring(size[0] * mirrored), whole.mirroring(size[0] * mirrored):
            Pen(pieces, style).plate(box, INK, GOLD, bold=True, alpha=150)
            whole.put(plate, box.topleft, alpha=150)
        assert max(item.image.width for item in pieces.items) <= style.px(20)
        assert painted(pieces, size) == painted(whole, size), width
