"""The wipe from one scene to the next."""

import pytest
from pygame import Surface

from scenes.stage.canvas import Canvas
from scenes.stage.transitions import SECONDS, Wipe

SIZE, OLD, NEW = (320, 180), (255, 0, 0), (0, 0, 255)


@pytest.mark.parametrize("cut_short", [False, True])
def test_the_old_picture_stays_until_it_is_swept_away_and_none_of_it_is_left(cut_short):
    window, backdrop, canvas = Surface(SIZE), Surface(SIZE), Canvas()
    window.fill(OLD)
    backdrop.fill(NEW)
    wipe = Wipe(SIZE, (0, 255, 0))

    def frame(wiping):
        canvas.backdrop(backdrop)
        if wiping:
            wipe.draw(canvas)
        canvas.paint(window)

    wipe.advance(SECONDS / 3, SIZE)
    frame(wiping=True)
    assert (window.get_at((0, 0))[:3], window.get_at((319, 179))[:3]) == (NEW, OLD)
    while not cut_short and wipe.advance(SECONDS / 10, SIZE):
        frame(wiping=True)
    frame(wiping=False)
    assert window.get_buffer().raw == backdrop.get_buffer().raw
