import sys

import pygame
import pytest

from game.refusal import Refusal
from scenes.stage import system_libraries
from scenes.stage.system_libraries import CONSOLE, SOUND, missing, why_no_window
from scenes.stage.window import Window
from tools.boot_check import listed_packages

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux's libraries are looked for")


@linux
def test_only_a_library_that_cannot_be_loaded_is_named():
    assert missing({"libm.so.6": "libc6"}) == ""
    message = missing({"libm.so.6": "libc6", "libno-such.so.1": "no-such"})
    assert message.endswith("missing: libno-such.so.1. On Debian, run: apt install no-such")


@linux
@pytest.mark.parametrize("driver", ["kmsdrm", "KMSDRM", None])
def test_a_console_that_lacks_a_library_is_not_sent_to_a_desktop(monkeypatch, driver):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr(system_libraries, "_loads", lambda name: name != "libgbm.so.1")
    message = why_no_window(pygame.error("kmsdrm not available"), driver)
    assert message.endswith("apt install libgbm1") and "from a desktop" not in message


def test_the_recipe_installs_every_library():
    assert {*CONSOLE.values(), *SOUND.values()} <= set(listed_packages())


def test_a_monitor_that_is_not_there_is_refused_with_those_that_are():
    with pytest.raises(Refusal, match=r"no monitor 2; plug it in, or choose 1 \(\d+x\d+\)"):
        Window("", None, fullscreen=False, display=2)
