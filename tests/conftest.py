import os

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import gc
import signal
from contextlib import ExitStack

import pytest

from scenes.stage import loop
from scenes.stage.audio.thread import SoundThread
from tests import decoded
from tools.rig import running, sdl


@pytest.fixture(scope="session", autouse=True)
def spare_the_processor(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        gc.freeze()  # or each collection walks through every test that pytest has collected
        decoded.remember(patch)
        patch.setattr(loop, "WARM_UP_UNTIL", 0)  # a frame makes the images that it needs itself
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):  # or each process compiles the game anew
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(autouse=True)
def silence(request):
    """Mixing what nobody hears is a third of a short test, so only `sound` tests get the mixer."""
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("sound"):
            patch.setattr(SoundThread, "_run", lambda thread: None)
        yield


@pytest.fixture
def start(tmp_path):
    """Starts the real game with these arguments and its data in tmp_path, ending the last one."""
    with ExitStack() as stack:

        def start(*argv, config=None):
            stack.close()
            if config:
                (tmp_path / "config.yaml").write_text(config)
                argv += ("--config", str(tmp_path / "config.yaml"))
            size = () if "--size" in argv else ("--size", "800x480")
            return stack.enter_context(running(tmp_path, *argv, *size))

        yield start


def pytest_configure(config):
    config.addinivalue_line("markers", "pads: needs SDL's virtual pads")
    config.addinivalue_line("markers", "sound: opens the mixer")
    # Under nohup or in the background these are ignored, and the games that tests start would
    # inherit that. They do not inherit a handler.
    if os.name == "posix":
        for stop in (signal.SIGHUP, signal.SIGINT):
            if signal.getsignal(stop) is signal.SIG_IGN:
                signal.signal(stop, lambda *_: None)


def pytest_runtest_setup(item):
    if item.get_closest_marker("pads") and sdl() is None:
        pytest.skip("virtual pads need the SDL library of pygame-ce's Linux wheel")
