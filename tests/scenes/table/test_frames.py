"""Every frame draws the present, and a table that is left is freed at once."""

import gc
import weakref
from math import inf
from random import Random

import pygame
import pytest

from scenes.kit.cache import cached
from scenes.stage.canvas import Canvas
from scenes.stage.routes import ToHome, ToReplay, ToTutorial
from scenes.stage.scene import Reset
from tests.scenes.playing import deal, mode, table
from tools.rig import FRAME


def is_up_to_date(rig):
    """Whether the window equals a picture from a canvas that remembers nothing."""
    canvas, whole = Canvas(), pygame.Surface(rig.stage.window.size)
    rig.stage.host.draw_under(canvas)
    rig.scene.draw(canvas)
    rig.stage.host.draw_over(canvas)
    canvas.paint(whole)
    return pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(
        rig.stage.window.surface, "RGB"
    )


@pytest.mark.parametrize(
    ("seats", "seed", "frames"),
    [
        (3, 1, 300),
        *(
            pytest.param(seats, seed, 100_000, marks=pytest.mark.slow)
            for seats, seed in ((2, 2), (4, 3), (12, 4))
        ),
    ],
)
def test_each_frame_equals_one_drawn_afresh(start, seats, seed, frames):
    people = "--players", str(seats), "--bots", str(seats - 2)
    rig, rng = (
        start("play", *people, "--jokers", "--seed", str(seed), "--size", "640x480"),
        Random(seed),
    )
    match = mode(rig).match
    for frame in range(frames):
        if frame % 10 == 9:
            for down, key in zip(
                (True, False), [rng.choice(("space", "space", "left"))] * 2, strict=True
            ):
                rig.key(key, down)
        rig.frame(rng.choice((FRAME, FRAME, 0.1)))
        if rig.name != "Live":
            break
        assert is_up_to_date(rig), f"frame {frame} is stale"
    assert any(match.state.piles)


def test_the_scenery_moves_on_while_a_long_row_slides(start):
    rig = start()
    table(rig, "draw 2S, draw 3H, draw 4C, draw 5D, draw 6S")
    scenery, times = rig.stage.host._scenery, []
    advance = scenery.advance
    scenery.advance = lambda time: times.append(time) or advance(time)
    deal(rig, "draw 7H")
    rig.wait(0.5, FRAME)
    assert len(set(times)) == len(times) == 31


def test_warming_up_makes_images_ahead(start):
    rig = start("play", "--players", "3", "--jokers", "--seed", "1")
    rig.frame()
    before = sum(len(shelf.images) for shelf in cached.shelves)
    rig.stage.host.warm_up(until=inf)
    assert sum(len(shelf.images) for shelf in cached.shelves) > before


def test_the_deal_begins_in_the_first_frame(start):
    assert mode(start("play", "--players", "12", "--seed", "1")).flow.position == 1


@pytest.mark.parametrize("kind", ["live", "replay", "tutorial"])
def test_a_table_that_is_left_in_mid_move_needs_no_collection(start, kind):
    rig = start()
    match = table(rig, "draw 2S, draw 3H")
    if kind != "live":
        rig.stage.go(Reset(ToReplay(match.record) if kind == "replay" else ToTutorial()))
        rig.wait(0.5)
    rig.until(lambda: not mode(rig).board.idle or (kind != "replay" and rig.press("space")))
    board = mode(rig).board
    parts = [
        weakref.ref(each) for each in (rig.scene, mode(rig), board, board.shown, board.timeline)
    ]
    del board
    gc.disable()
    try:
        rig.stage.go(Reset(ToHome()))
        rig.frame()
        assert [part() for part in parts] == [None] * len(parts)
    finally:
        gc.enable()
