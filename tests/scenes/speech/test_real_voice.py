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
from scenes.stage.voice.speech import Speech
from tests.scenes.speech.listening import play_by_ear

CONFIG = 'LogLevel 5\nAudioOutputMethod "libao"\n'
ESPEAK = 'AddModule "espeak-ng" "sd_espeak-ng" ""\n'
# A synthesiser that writes down each text, and goes on "speaking" until the file `go` exists.
NOTE_TAKER = r"""
GenericExecuteSynth "echo \'{name} $LANGUAGE $DATA\' >> {home}/said; \
until [ -e {home}/go -o ! -d {home} ]; do sleep 0.02; done"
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
        self.home, self.process = home, None
        self.log, self._read_to = home / "speech-dispatcher.log", 0
        (home / "said").touch()

    def note_taker(self, name, *languages):
        """Returns the line of configuration that adds such a module."""
        lines = [NOTE_TAKER.format(name=name, home=self.home)]
        for code in languages:
            lines.append(f'GenericLanguage "{code}" "{code}" "utf-8"')
            lines.append(f'AddVoice "{code}" "MALE1" "{name}-{code}"')
        (self.home / f"{name}.conf").write_text("\n".join(lines) + "\n")
        return f'AddModule "{name}" "sd_generic" "{self.home}/{name}.conf"\n'

    def said(self):
        return (self.home / "said").read_text().splitlines()

    def let_finish(self):
        (self.home / "go").touch()

    def start(self, config):
        home = self.home
        (home / "speechd.conf").write_text(CONFIG + config)
        (home / ".libao").write_text("default_driver=null\n")
        places = ["-C", home, "-L", home, "-P", home / "pid", "-S", home / "socket"]
        command = ["speech-dispatcher", "--run-single", "-t", "0", "-c", "unix_socket", *places]
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(command, stdout=quiet, stderr=quiet)
        wait_for((home / "socket").exists)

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
            yield daemon
        finally:
            daemon.let_finish()
            if daemon.process:
                daemon.process.terminate()  # it ends its modules first
                daemon.process.wait()


@pytest.fixture
def connect(dispatcher):
    """Starts the dispatcher with some configuration, and returns a voice that is ready."""
    voices = []

    def connect(config):
        dispatcher.start(config)
        voices.append(voice := link.Voice())
        wait_for(lambda: voice.ready or voice.trouble)
        assert not voice.trouble
        return voice

    yield connect
    for voice in voices:
        voice.close()


def say_through(voice, text, language):
    voice.speak(text, language)
    wait_for(lambda: not voice.speaking or voice.trouble)
    assert not voice.trouble


def test_the_users_voice_gives_way_only_to_a_language_it_lacks(dispatcher, connect):
    other = dispatcher.note_taker("other", "en", "es", "de", "fr-be", "fr-fr", "pt-pt", "pt-br")
    own = dispatcher.note_taker("own", "en", "es")
    voice = connect(f'{other}{own}DefaultModule own\nDefaultLanguage "en"\n')
    dispatcher.let_finish()
    for language in ("en", "fr", "en_GB", "es", "pt_BR", "he", "de", "en"):
        say_through(voice, "x", language)
    assert [line.removesuffix(" x") for line in dispatcher.said()] == [
        *("own en", "other fr-fr", "own en", "own es"),
        *("other pt-br", "own en", "other de", "own en"),
    ]


def test_play_waits_for_a_slow_voice_until_it_has_finished(dispatcher, connect):
    speech = Speech()
    speech.voice = connect(dispatcher.note_taker("slow", "en"))
    speech.say("One")
    speech.update(0, "en")
    speech.say("Two")
    wait_for(dispatcher.said)
    speech.update(20, "en")
    assert speech.is_busy and dispatcher.messages() == ["One"]
    dispatcher.let_finish()
    wait_for(lambda: speech.update(0.01, "en") or not speech.is_busy)
    assert [line.split()[-1] for line in dispatcher.said()] == ["One", "Two"]


def test_stopping_silences_all_that_the_dispatcher_holds(dispatcher, connect):
    voice = connect(dispatcher.note_taker("slow", "en"))
    voice.speak("One", "en")
    wait_for(dispatcher.said)
    voice.speak("Two", "en")
    voice.speak("Three", "en")
    wait_for(lambda: "Three" in dispatcher.messages())
    voice.stop()
    wait_for(lambda: not voice.speaking)
    dispatcher.let_finish()
    say_through(voice, "Four", "en")
    assert [line.split()[-1] for line in dispatcher.said()] == ["One", "Four"]


def test_a_dispatcher_that_dies_in_mid_sentence_is_not_waited_for(dispatcher, connect):
    voice = connect(dispatcher.note_taker("slow", "en"))
    voice.speak("One", "en")
    wait_for(dispatcher.said)
    dispatcher.process.kill()
    wait_for(lambda: voice.trouble)
    assert voice.trouble is Trouble.NO_VOICE


@pytest.mark.skipif(not shutil.which("mecab"), reason="needs mecab and mecab-ipadic-utf8")
@pytest.mark.slow
def test_only_espeak_is_given_kana(dispatcher, connect):
    voice = connect(ESPEAK)
    say_through(voice, "山札は4枚", "ja")
    say_through(voice, "4 山", "en")
    assert dispatcher.messages() == ["ヤマフダワ ヨンマイ", "4 山"]


@pytest.mark.slow
def test_a_japanese_voice_of_the_users_is_given_kanji(dispatcher, connect):
    own = dispatcher.note_taker("own", "ja")
    voice = connect(f'{ESPEAK}{own}DefaultModule espeak-ng\nLanguageDefaultModule "ja" "own"\n')
    dispatcher.let_finish()
    say_through(voice, "山札は4枚", "ja")
    assert dispatcher.said() == ["own ja 山札は4枚"]


@pytest.mark.slow
def test_a_game_is_played_from_what_speech_dispatcher_is_told(dispatcher, start):
    dispatcher.start(ESPEAK)

    def listen():
        """The game's clock is fake, so wait in real time for what is still on its way."""
        wait_for(lambda: not rig.context.speech.voice.speaking)
        return " ".join(dispatcher.messages())

    rig = start("--seed", "3", "--players", "2", config="speed: 4\n")
    rig.press("f1")
    wait_for(lambda: rig.frame() or rig.context.speech.voice or rig.context.notices)
    assert not rig.context.notices
    story = play_by_ear(rig, listen)
    match = rig.scene.match
    assert match.state.phase is Phase.OVER and "Bolt calls the last card" in story
    assert f"{match.seats[match.state.winners()[0] - 1].name} wins!" in story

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


@pytest.mark.slow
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
