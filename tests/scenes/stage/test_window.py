"""The window at any size, minimised, and under a hasty or an idle mouse."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pygame
import pytest

from scenes.kit import rects
from scenes.kit.cache import cached
from scenes.kit.pen import Pen
from scenes.stage import pace
from scenes.stage.canvas import Canvas
from scenes.stage.routes import ToHome, ToOptions
from scenes.stage.scene import Push, Reset
from scenes.stage.window import first_size
from tests.cases import slow_but
from tests.scenes.playing import table
from tools.gallery import WIDEST_NAMES, game_screens, kiosk_screens


def every_screen(start, size, names):
    rig = start()
    rig.resize(size)
    yield from ((name, rig) for name in game_screens(rig, names))
    rig = start("kiosk", "--players", str(len(names)))
    rig.resize(size)
    yield from ((name, rig) for name in kiosk_screens(rig, len(names)))


@pytest.mark.parametrize(
    "size", slow_but([(1, 1)], [(1, 1), (900, 3), (2, 700), (1920, 540)]), ids=str
)
def test_no_size_crashes_a_screen_or_draws_a_negative_width(start, monkeypatch, size):
    negative, seen = [], []

    def watched(name, draw):
        def method(pen, *arguments, **options):
            boxes = [box for box in arguments if isinstance(box, pygame.Rect)]
            negative.extend(name for box in boxes if min(box.size) < 0)
            return draw(pen, *arguments, **options)

        return method

    for name, draw in list(vars(Pen).items()):
        if callable(draw) and not name.startswith("_"):
            monkeypatch.setattr(Pen, name, watched(name, draw))
    found = set()
    for screen, rig in every_screen(start, size, WIDEST_NAMES):
        cached.fit_window(rig.stage.window.size)
        rig.scene.draw(Canvas())
        seen.append(screen)
        found |= {f"{screen}: {name}" for name in negative}
        negative.clear()
    assert len(seen) > 20 and sorted(found) == []


def test_cutting_up_too_small_a_rectangle_gives_empty_parts():
    for box in (pygame.Rect(5, 5, 3, 40), pygame.Rect(5, 5, 40, 3), pygame.Rect(0, 0, -9, -9)):
        parts = [*rects.grid(box, 4, 4, 10), *rects.split_square(box, 50), rects.inset(box, 30)]
        parts.append(rects.centred(box.center, box.w - 50, box.h - 50))
        assert all(min(part.size) >= 0 for part in parts)


def test_a_tiny_window_shows_the_whole_picture_and_can_be_clicked(start):
    rig = start()
    rig.resize((120, 120))
    x, y = rig.button("friends")
    rig.click((x // 2, y // 2))
    assert rig.name == "Lobby"


@pytest.mark.parametrize(
    "desktop", [(800, 480), (1024, 600), (1280, 720), (1366, 768), (1920, 1080), (1080, 1920)]
)
def test_the_first_window_leaves_room_for_a_title_bar_and_a_task_bar(desktop):
    for side, whole in zip(first_size(desktop), desktop, strict=True):
        assert whole / 2 <= side or side >= 720
        assert (whole - side) / 2 >= 64


def test_a_minimised_game_stands_still_and_takes_no_input(start):
    rig = start(config="turn_timer: 10")
    match = table(rig)
    rig.post(pygame.WINDOWMINIMIZED)
    rig.wait(60, dt=0.5)
    rig.press("space")
    rig.key("enter", True)
    rig.post(pygame.WINDOWRESTORED)
    rig.wait(1)
    assert rig.name == "Live" and not match.record.moves
    rig.press("space")
    assert len(match.record.moves) == 1


@pytest.mark.parametrize("tap", ["click", "touch"])
@pytest.mark.parametrize(("gap", "reaches"), [(0.02, False), (0.4, False), (0.6, True)])
def test_a_double_tap_does_not_reach_the_next_screen(start, tap, gap, reaches):
    rig = start()
    x, y = rig.button("friends")
    rig.stage.go(Push(ToOptions()))
    rig.scene.handle = lambda intent: Reset(ToHome())
    getattr(rig, tap)((x, y))
    rig.wait(gap, dt=0.02)
    getattr(rig, tap)((x + 6, y - 3))
    assert rig.name == ("Lobby" if reaches else "Menu")


def test_quick_taps_on_one_screen_all_count(start):
    rig = start()
    rig.click(rig.button("tour"))
    rig.wait(1)
    heard = []
    rig.scene.handle = heard.append
    for _ in range(3):
        rig.click((100, 100))
    assert len(heard) == 3


@pytest.mark.parametrize("screens", slow_but([8], [8, None]))
def test_hovering_over_any_screen_changes_nothing(start, screens):
    def state(rig):
        match = getattr(rig.scene, "match", None)
        lineup = getattr(rig.scene, "lineup", None)
        seated = lineup and (list(lineup.players), list(lineup.devices), set(lineup.ready))
        return rig.scene, rig.context.settings, match and match.record, seated

    for screen, rig in islice(every_screen(start, (640, 480), WIDEST_NAMES[:3]), screens):
        before = state(rig)
        for cell in rects.grid(pygame.Rect(0, 0, 640, 480), 8, 12):
            rig.post(pygame.MOUSEMOTION, pos=cell.center, touch=False)
        rig.frame(0)
        assert state(rig) == before, screen


class Clock:
    """Sleeps too long, as a real one does."""

    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + 0.0007


def test_frames_come_at_sixty_a_second_and_do_not_race_after_a_stall(monkeypatch):
    monkeypatch.setattr(pace, "time", clock := Clock())
    frames = pace.Pace()
    for _ in range(600):
        clock.now += 0.004
        frames.wait()
    assert clock.now == pytest.approx(10, abs=0.01)
    clock.now += 5
    assert [frames.wait() for _ in range(3)] == pytest.approx([0.1, 1 / 60, 1 / 60])


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows")
def test_on_a_scaled_screen_every_pixel_is_drawn_and_the_window_fits():
    """`make test-windows` scales its screen to 150%."""
    script = """
from ctypes import windll
from scenes.stage.window import Window
window = Window("Sharp", None, False)
print(windll.user32.IsProcessDPIAware(), window.size[0], windll.user32.GetSystemMetrics(0))
"""
    environment = {name: value for name, value in os.environ.items() if "SDL" not in name}
    command, root = [sys.executable, "-c", script], Path(__file__).parents[3]
    output = subprocess.check_output(command, cwd=root, env=environment)
    is_sharp, width, screens_width = map(int, output.split())
    assert is_sharp and width < screens_width
