from weakref import WeakSet

import pygame
import pytest

from tests.scenes.playing import choose, table


@pytest.fixture
def flips(monkeypatch):
    from scenes.stage.window import Window

    count = []
    monkeypatch.setattr(Window, "flip", lambda window: count.append(1))
    return count


def test_a_paused_game_paints_nothing(start, flips):
    rig = start()
    table(rig)
    rig.press("escape")
    flips.clear()
    rig.wait(5)
    assert not flips


def test_a_minimised_window_draws_nothing_and_comes_back_whole(start, flips):
    rig = start()
    rig.post(pygame.WINDOWMINIMIZED)
    flips.clear()
    rig.wait(2)
    assert not flips
    rig.stage.window.surface.fill("red")
    rig.post(pygame.WINDOWRESTORED)
    rig.frame()
    assert flips and rig.stage.window.surface.get_at((1, 1)) != pygame.Color("red")


def test_the_window_can_be_resized_in_mid_flight_and_under_an_overlay(start):
    rig = start()
    table(rig)
    for size, key in (((480, 800), "space"), ((1000, 500), "escape"), ((640, 480), "down")):
        rig.press(key)
        rig.stage.window.resize(size)
        rig.wait(0.1, dt=0.05)
        assert rig.context.style.size == size
        assert rig.stage.window.surface.get_at((size[0] - 1, size[1] - 1))[:3] != (0, 0, 0)


def test_closing_the_window_stops_the_game(start):
    rig = start()
    rig.post(pygame.QUIT)
    rig.frame()
    assert not rig.stage.running


def test_options_apply_at_once_and_are_remembered(start):
    rig = start()
    table(rig)
    rig.press("escape")
    choose(rig, "options", "theme", "speed", "high_contrast", "larger_text", "reduced_motion")
    for rig in (rig, start()):  # noqa: B020
        style = rig.context.style
        assert (rig.context.theme.name, rig.context.settings.speed) == ("reef", 1.5)
        assert style.high_contrast and style.larger_text and style.reduced_motion


def test_the_scenery_covers_the_window_after_going_fullscreen(start):
    rig = start()
    rig.frame()
    rig.press("f11")
    rig.frame()
    width, height = rig.stage.window.size
    assert (width, height) != (800, 480) and rig.stage.window.surface.get_at(
        (width - 1, height - 1)
    )[:3] != (0, 0, 0)


def test_the_music_is_silent_while_the_window_is_minimised(start, monkeypatch):
    rig, loudest = start(), []

    def listen(tune, volumes):
        loudest.append(max(volumes, default=0))

    monkeypatch.setattr(rig.context.audio._thread, "set_music", listen)
    rig.wait(2)
    before = loudest[-1]
    rig.post(pygame.WINDOWMINIMIZED)
    rig.wait(0.3)
    assert loudest[-1] == 0 < before
    rig.post(pygame.WINDOWRESTORED)
    rig.wait(2)
    assert loudest[-1] == before


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_tables_that_were_left_do_not_pile_up_in_memory(start, reduced_motion):
    rig, tables = start(), WeakSet()
    rig.context.preferences.choose(reduced_motion=reduced_motion)
    for _ in range(4):
        table(rig)
        tables.add(rig.scene)
        rig.press("escape")  # so that it is left from under the pause menu
    table(rig)
    assert not tables
