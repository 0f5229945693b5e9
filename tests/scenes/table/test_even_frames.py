"""Work that is put off to keep frames even is never put off for long."""

import pygame
import pytest

from scenes.stage.canvas import Canvas
from scenes.table import preparations
from tests.scenes.playing import deal, mode, table

FRAME = 1 / 60


def is_up_to_date(rig):
    canvas, whole = Canvas(), pygame.Surface(rig.stage.window.size)
    rig.stage.host.draw_under(canvas)
    rig.scene.draw(canvas)
    canvas.paint(whole)
    shown = rig.stage.window.surface
    return pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(shown, "RGB")


def test_layers_that_wait_their_turn_catch_up_within_a_third_of_a_second(start):
    rig = start()
    rig.context.preferences.choose(reduced_motion=True)
    table(rig)
    rig.wait(1)
    rig.press("space")
    board, behind, most = mode(rig).board, 0, 0
    for _ in range(60):
        rig.frame(FRAME)
        behind = 0 if is_up_to_date(rig) else behind + 1
        most = max(most, behind)
    assert board.idle and board.shown.row
    assert 1 <= most <= 20


def test_the_scenery_waits_while_a_long_row_slides_and_then_goes_on(start, monkeypatch):
    monkeypatch.setattr("scenes.table.scene.HEAVY_FRAME", 2)  # so that only the row can tell
    rig = start()
    table(rig, "draw 2S, draw 3H, draw 4C, draw 5D, draw 6S")
    rig.wait(1)
    board, before = mode(rig).board, rig.context.idle_time
    deal(rig, "draw 7H")
    rig.frame(FRAME)
    at_the_start = rig.context.idle_time
    for _ in range(5):
        rig.frame(FRAME)
    assert not board.shown.row[0].travel.done(board.timeline.now)
    assert rig.context.idle_time == at_the_start
    rig.wait(2, dt=FRAME)
    assert rig.context.idle_time > before + 1


@pytest.mark.parametrize("light_frame", [preparations.LIGHT_FRAME, -1], ids=["usual", "none light"])
def test_twelve_new_faces_are_soon_ready(start, monkeypatch, light_frame):
    monkeypatch.setattr(preparations, "LIGHT_FRAME", light_frame)
    rig = start("play", "--players", "12", "--bots", "12", "--seed", "1")
    faces, waited, longest = mode(rig).board.faces, 0, 0
    for _ in range(900):
        rig.frame(FRAME)
        waited = waited + 1 if faces.wishes else 0
        longest = max(longest, waited)
    assert 0 < longest < 90


def test_the_deal_waits_until_everyone_has_entered_which_is_soon(start):
    rig = start("play", "--players", "12", "--seed", "1")
    board, flow = mode(rig).board, mode(rig).flow
    assert rig.until(lambda: board.is_set, dt=FRAME) < 1.5
    assert flow.position == 0
    assert rig.until(lambda: flow.position, dt=FRAME) < 0.1
