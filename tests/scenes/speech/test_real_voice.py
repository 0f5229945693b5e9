"""The speaking process: against a speech-dispatcher of its own, and a prismatoid that fails."""

import importlib.util
import multiprocessing
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from game.rules import Phase
from scenes.stage.voice import link
from scenes.stage.voice.speaker import Trouble
from tests.scenes.speech.listening import play_by_ear

CONFIG = """
LogLevel 5
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" ""
DefaultModule espeak-ng
"""
QUEUED = re.compile(r"Queueing message \|(.*)\| with priority")


def wait_for(done, seconds=60):
    deadline = time.monotonic() + seconds
    while not done():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


class Dispatcher:
    """A speech-dispatcher with a private socket and no sound. Its log tells what it was given."""

    def __init__(self, home):
        (home / "speechd.conf").write_text(CONFIG)
        (home / ".libao").write_text("default_driver=null\n")
        places = ["-C", home, "-L", home, "-P", home / "pid", "-S", home / "socket"]
        command = ["speech-dispatcher", "--run-single", "-t", "0", "-c", "unix_socket", *places]
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(command, stdout=quiet, stderr=quiet)
        self.log, self._read_to = home / "speech-dispatcher.log", 0

    def messages(self):
        """Those that have come since the last call."""
        with self.log.open("rb") as log:
            log.seek(self._read_to)
            text = log.read()
        whole_lines = text[: text.rfind(b"\n") + 1]
        self._read_to += len(whole_lines)
        return QUEUED.findall(whole_lines.decode(errors="replace"))


@pytest.fixture
def dispatcher(monkeypatch):
    if sys.platform != "linux" or not all(map(shutil.which, ("speech-dispatcher", "espeak-ng"))):
        pytest.skip("needs speech-dispatcher and espeak-ng")
    if importlib.util.find_spec("prism") is None:
        pytest.skip("needs prismatoid: pip install .[speech]")
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is too long a path for a socket
        home = Path(folder)
        for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
            monkeypatch.setenv(name, folder)
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{home}/socket")
        monkeypatch.setenv("SPEECHD_CMD", shutil.which("false"))  # no other is ever started
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={home}/none")  # nor Orca asked
        daemon = Dispatcher(home)
        try:
            wait_for((home / "socket").exists)
            yield daemon
        finally:
            daemon.process.kill()
            daemon.process.wait()


def test_a_game_is_played_from_what_speech_dispatcher_is_told(dispatcher, start, monkeypatch):
    sent, received, speak = [], [], link.Voice.speak
    monkeypatch.setattr(link.Voice, "speak", lambda *call: sent.append(speak(*call)))

    def listen():
        """The game's clock is fake, so wait in real time for what is still on its way."""
        before = len(received)
        wait_for(lambda: received.extend(dispatcher.messages()) or len(received) == len(sent))
        return " ".join(received[before:])

    rig = start("--seed", "3", "--players", "2", config="speed: 4\n")
    rig.press("f1")
    wait_for(lambda: rig.frame() or rig.context.speech.voice or rig.context.notices)
    assert not rig.context.notices
    story = play_by_ear(rig, listen)
    match = rig.scene.match
    assert match.state.phase is Phase.OVER and "Bolt calls the last card" in story
    assert f"{match.seats[match.state.winners()[0] - 1].name} wins!" in story

    rig.context.speech.voice.speak("Hallo", "de")
    assert listen() == "Hallo"
    assert re.search(rb"(?i)SYNTHESIS_VOICE German", dispatcher.log.read_bytes())

    dispatcher.process.kill()
    wait_for(lambda: rig.press("f2") or rig.context.notices)
    assert "No voice answers" in rig.context.notices[0]


HANGS_WHEN_SPEAKING = """
import time
from unittest.mock import Mock
PrismError = ValueError
voice = Mock(speaking=False, output=lambda text: time.sleep(600))
voice.get_voice_language.return_value = "en"
Context = Mock(**{"return_value.create_best.return_value": voice})
"""


@pytest.mark.parametrize(
    ("prism", "trouble"),
    [
        ("raise ImportError", Trouble.NO_LIBRARY),
        ("def Context(): raise RuntimeError", Trouble.NO_VOICE),
        ("import os; os._exit(1)", Trouble.NO_VOICE),
        (HANGS_WHEN_SPEAKING, Trouble.NO_VOICE),
    ],
    ids=["missing", "no voice", "crashes", "hangs"],
)
def test_a_voice_that_fails_is_reported_and_ended(tmp_path, monkeypatch, prism, trouble):
    (tmp_path / "prism.py").write_text(prism)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(link, "ANSWER_SECONDS", 0.2)
    others = set(multiprocessing.active_children())
    voice = link.Voice()
    voice.speak("Hello", "en")
    wait_for(lambda: voice.trouble)
    assert voice.trouble is trouble
    wait_for(lambda: set(multiprocessing.active_children()) <= others)


def test_a_voice_that_hangs_as_it_starts_holds_up_neither_frames_nor_the_exit(tmp_path):
    started = tmp_path / "started"
    (tmp_path / "prism.py").write_text(f"import time; open({str(started)!r}, 'w'); time.sleep(600)")
    game = f"""
import pathlib, sys
sys.path.insert(0, {str(tmp_path)!r})
from tools.rig import running
with running(pathlib.Path({str(tmp_path)!r}), "--size", "800x480") as rig:
    rig.press("f1")
    while not pathlib.Path({str(started)!r}).exists():
        rig.frame()
    rig.press("down", "space")
    print(rig.name)
"""
    root = Path(__file__).parents[3]
    run = subprocess.run(
        [sys.executable, "-c", game], cwd=root, capture_output=True, text=True, timeout=120
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, "Live\n", "")
