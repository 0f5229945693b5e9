"""A real window, on a private X server with a window manager and a French keyboard."""

import shutil
import subprocess
import time
from contextlib import ExitStack

import pygame
import pytest

from scenes.input.intents import Action
from scenes.stage.routes import ToNaming
from scenes.stage.scene import Push
from tools.rig import running

PROGRAMS = ("Xvfb", "openbox", "xdotool", "setxkbmap")
DESKTOP, TASK_BAR = (1024, 600), 48

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, PROGRAMS)), reason=f"needs {', '.join(PROGRAMS)}"
)


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=30)


def soon(done, rig=None):
    """Waits, in real time."""
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.02)
        if rig:
            rig.frame(0.02)


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    with ExitStack() as stack:

        def launch(*command):
            process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process

        patch = stack.enter_context(pytest.MonkeyPatch.context())
        screen = ("-screen", "0", "{}x{}x24".format(*DESKTOP))
        server = launch("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen)
        patch.setenv("DISPLAY", ":" + server.stdout.readline().decode().strip())
        patch.setenv("SDL_VIDEODRIVER", "x11")
        patch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
        launch("openbox")
        soon(lambda: run("xdotool", "get_num_desktops").returncode == 0)
        run("xdotool", "key", "shift")  # the first key from xdotool resets the layout
        run("setxkbmap", "fr")
        pygame.display.quit()
        stack.callback(pygame.display.quit)
        rig = stack.enter_context(running(tmp_path_factory.mktemp("data")))
        soon(lambda: rig.stage.window._window.focused, rig)
        yield rig


def test_the_first_window_fits_above_a_task_bar(rig):
    window = rig.stage.window._window
    assert 0 < window.position[1] <= DESKTOP[1] - TASK_BAR - window.size[1]


def test_keys_are_labelled_by_the_layout_before_any_is_pressed(rig):
    actions = (Action.UP, Action.LEFT, Action.DRAW)
    assert [rig.context.labels.key_label("keys1", action) for action in actions] == list("ZQA")


def test_typing_erasing_and_pasting(rig):
    rig.stage.go(Push(ToNaming("Old", ())))
    rig.frame()
    run("xdotool", "type", "azerty")
    soon(lambda: rig.scene.name == "azerty", rig)
    run("xdotool", "keydown", "BackSpace")
    soon(lambda: rig.scene.name == "", rig)
    run("xdotool", "keyup", "BackSpace")
    pygame.scrap.put_text("Zoé")
    run("xdotool", "key", "ctrl+v")
    soon(lambda: rig.scene.name == "Zoé", rig)
    run("xdotool", "key", "Escape")
    soon(lambda: rig.name == "Menu", rig)


def test_time_stops_while_the_window_is_minimised(rig):
    def time_passes():
        before = rig.context.time
        rig.frame()
        return rig.context.time > before

    window = run("xdotool", "getactivewindow").stdout.strip()
    run("xdotool", "windowminimize", window)
    soon(lambda: not time_passes())
    run("xdotool", "windowactivate", window)
    soon(time_passes)
