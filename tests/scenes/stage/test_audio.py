"""Works `Audio` as the scenes do, and looks at the mixer or at what reaches the device."""

import os
import pickle
import shutil
import subprocess
import sys
import threading
import time
import wave
from array import array
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from scenes.stage.audio import Audio, device
from scenes.stage.audio.catalogue import EFFECTS, MARGIN, PIECES, RATE, TUNES, piece_file
from scenes.stage.audio.effects import VOICES
from scenes.stage.audio.music import MUSIC_CHANNELS
from scenes.themes import builtin_themes

pytestmark = pytest.mark.sound
ROOT = Path(__file__).parents[3]
SOUNDS = ROOT / "assets" / "sounds"
needs_pipes = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")

PRELUDE = """
import logging, os, pickle, sys, time
from pathlib import Path
import pygame
from scenes.stage.audio import Audio, thread

logging.basicConfig(stream=sys.stdout, format="%(levelname)s %(message)s")
thread.RETRY_SECONDS, thread.CLOSE_SECONDS = 0.02, 1
folder, tape = Path(sys.argv[1]), Path(os.environ.get("SDL_DISKAUDIOFILE", ""))

def use(audio):
    audio.set_volumes(1, 1); audio.play("ace"); audio.music("table", 1); audio.update(1)

def roll(size):
    end = tape.stat().st_size + size
    while tape.stat().st_size < end:
        time.sleep(0.002)
    return end
"""

# Plays the real sounds into SDL's disk driver, and notes which bytes each step produced.
SESSION = """
def record(step):
    audio.wait()
    start = roll(16384)  # past what was mixed before the step
    steps[step] = slice(start, roll(32768))

audio, steps = Audio(folder), {}
record("idle")
audio.play("ace", pan=-1); record("left")
audio.set_volumes(1, 0); record("effects muted")
audio.music("menu"); audio.update(1); record("menu")
audio.duck(5); audio.update(1); record("ducked")
audio.update(4); audio.update(1); record("returned")
audio.music("table", 1); audio.update(1); record("table")
audio.set_volumes(0, 0); record("muted")
audio.play("fanfare"); audio.music("menu"); audio.update(1); record("started while muted")
pygame.mixer.stop(); audio.set_volumes(0, 1); audio.play("fanfare", pan=1); record("right")
audio.close()
pickle.dump({step: tape.read_bytes()[span] for step, span in steps.items()}, sys.stdout.buffer)
"""


def run(script, folder=SOUNDS, **environment):
    command = [sys.executable, "-c", PRELUDE + script, folder]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, timeout=30, check=True
    )


def run_on_tape(script, tape, folder=SOUNDS):
    return run(script, folder, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape)).stdout


def write_sound(path, samples):
    """Write a WAV file: SDL goes by content, not by suffix."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples)


def eventually(done):
    deadline = time.monotonic() + 20
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture(scope="module")
def heard(tmp_path_factory):
    """The peaks of the left and right speaker during each step of the session."""
    steps = pickle.loads(run_on_tape(SESSION, tmp_path_factory.mktemp("audio") / "tape.raw"))
    return {
        step: [max(map(abs, array("h", raw)[side::2])) for side in (0, 1)]
        for step, raw in steps.items()
    }


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Quick stand-ins. `land` and the music outlast any test, and a tune's samples number it."""
    folder = tmp_path_factory.mktemp("sounds")
    for name in EFFECTS:
        write_sound(folder / f"{name}.ogg", bytes(4 * RATE * 30 if name == "land" else 4000))
    for number, (tune, stems) in enumerate(TUNES.items()):
        for index in (0, 1):
            samples = array("h", [number]) * (2 * RATE * 5 * len(stems))
            write_sound(folder / piece_file(tune, index), samples)
    return folder


@pytest.fixture
def audio(folder):
    with closing(Audio(folder)) as audio:
        audio.wait()
        yield audio


@pytest.fixture
def clock(monkeypatch):
    now = [1.0]
    monkeypatch.setattr("scenes.stage.audio.controls.monotonic", lambda: now[0])
    return now


def playing(audio):
    """The tune that is playing, and the volume of each of its stems."""
    audio.wait()
    channels = [pygame.Channel(index) for index in range(MUSIC_CHANNELS)]
    sounds = [channel.get_sound() for channel in channels if channel.get_busy()]
    if not sounds:
        return None
    return list(TUNES)[sounds[0].get_raw()[0]], [round(sound.get_volume(), 1) for sound in sounds]


def voices(audio):
    audio.wait()
    return sum(pygame.Channel(MUSIC_CHANNELS + voice).get_busy() for voice in range(VOICES))


@pytest.mark.parametrize("step", ["menu", "table", "returned"])
def test_music_reaches_the_device(heard, step):
    assert min(heard[step]) > 500


def test_effects_reach_the_device_on_the_side_asked_for(heard):
    assert heard["left"][0] > 500
    assert heard["right"][1] > 500
    assert heard["left"][1] == heard["right"][0] == 0


@pytest.mark.parametrize(
    "step", ["idle", "effects muted", "ducked", "muted", "started while muted"]
)
def test_silence_is_all_zeros(heard, step):
    assert heard[step] == [0, 0]


def test_pieces_follow_each_other_without_a_gap_or_a_jump(tmp_path):
    for index in range(PIECES):
        samples = array("h", [1000 * (index + 1)]) * (2 * (RATE // 2 + 2 * MARGIN))
        write_sound(tmp_path / piece_file("menu", index), samples)
    for name in EFFECTS:
        write_sound(tmp_path / f"{name}.ogg", bytes(400))
    script = 'audio = Audio(folder); audio.music("menu"); audio.update(1); audio.wait()\n'
    run_on_tape(script + "roll(4 * 55000); audio.close()", tmp_path / "tape", tmp_path)
    left = array("h", (tmp_path / "tape").read_bytes())[::2]
    music = left[left.index(1000) :][:50000]
    assert [music[RATE // 4], music[3 * RATE // 4], music[-1]] == [1000, 2000, 3000]
    assert all(0 <= music[n + 1] - music[n] <= 10 for n in range(len(music) - 1))


def test_without_a_device_there_is_one_warning_and_no_driver_noise():
    script = """
from scenes.stage.audio import device
tries = []
def try_device(real=device._try_device):
    tries.append(os.write(2, b"ALSA lib pcm.c:2666:(snd_pcm_open_noupdate) Unknown PCM\\nours\\n"))
    real()
device._try_device = try_device
audio = Audio(folder)
while len(tries) < 3:
    use(audio); audio.wait()
audio.close()
"""
    result = run(script, SDL_AUDIODRIVER="alsa", AUDIODEV="no-such-device")
    (warning,) = result.stdout.splitlines()
    assert warning.startswith(b"WARNING No sound for now")
    assert set(result.stderr.splitlines()) == {b"ours"}


@pytest.mark.parametrize(
    ("system", "listed", "tries"), [("win32", 0, 0), ("win32", 1, 1), ("linux", 0, 1)]
)
def test_windows_is_not_asked_to_open_a_device_when_it_lists_none(
    monkeypatch, system, listed, tries
):
    sdl = Mock()
    sdl.SDL_AudioInit.return_value = sdl.SDL_OpenAudioDevice.return_value = 0
    sdl.SDL_GetNumAudioDevices.return_value = listed
    monkeypatch.setattr(device, "_sdl", lambda: sdl)
    monkeypatch.setattr(device, "sys", SimpleNamespace(platform=system))
    with pytest.raises(pygame.error):
        device._try_device()
    assert (sdl.SDL_OpenAudioDevice.call_count, sdl.SDL_AudioQuit.call_count) == (tries, 1)


def test_a_device_that_comes_late_plays_the_music_asked_for(tmp_path):
    script = """
audio = Audio(folder); use(audio); audio.wait()
tape.parent.mkdir()
while not (pygame.mixer.get_init() and pygame.mixer.get_busy()):
    time.sleep(0.02)
audio.wait(); roll(131072)
audio.close()  # Windows lets nobody read the tape before this
assert any(tape.read_bytes())
"""
    assert run_on_tape(script, tmp_path / "later" / "tape").count(b"WARNING") == 1


@needs_pipes
def test_an_unplugged_device_is_logged_and_replaced(tmp_path):
    # The disk driver reports its device as unplugged when a write fails.
    script = """
os.mkfifo(tape)
cable = os.open(tape, os.O_RDONLY | os.O_NONBLOCK)
audio = Audio(folder); use(audio); audio.wait()
tape.unlink(); os.close(cable)
while not (tape.exists() and any(tape.read_bytes())):
    use(audio); time.sleep(0.02)
"""
    (warning,) = run_on_tape(script, tmp_path / "cable").splitlines()
    assert warning.endswith(b"the sound device was lost")


@needs_pipes
@pytest.mark.parametrize(
    "script",
    [
        "audio = Audio(folder); time.sleep(0.3)",
        "os.open(tape, os.O_RDONLY | os.O_NONBLOCK); audio = Audio(folder); time.sleep(1.5)",
    ],
    ids=["while opening", "while playing"],
)
def test_a_stuck_driver_holds_up_neither_the_game_nor_its_end(tmp_path, script):
    os.mkfifo(tmp_path / "cable")  # nobody reads it
    # The C library would wait to flush the disk driver's file, so leave after Python's exit calls.
    script += "; use(audio); audio.close(); import atexit; atexit._run_exitfuncs()"
    output = run_on_tape(script + "; print('ended', flush=True); os._exit(0)", tmp_path / "cable")
    assert output.endswith(b"does not answer, so it is left open\nended\n")


def test_a_mixer_that_cannot_load_means_silence():
    script = "import sys; sys.modules['pygame.mixer'] = None\n" + PRELUDE
    script += "audio = Audio(folder); use(audio); audio.wait(); audio.close()"
    result = subprocess.run([sys.executable, "-c", script, SOUNDS], cwd=ROOT, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.count(b"mixer cannot be loaded") == 1


def test_the_mixer_starts_and_stops_on_one_thread_that_is_not_the_games(folder, monkeypatch):
    threads = []
    for name in ("init", "quit"):
        real = getattr(pygame.mixer, name)

        def noted(*args, real=real, **options):
            threads.append(threading.current_thread())
            real(*args, **options)

        monkeypatch.setattr(pygame.mixer, name, noted)
    with closing(Audio(folder)) as audio:
        audio.wait()
    started, stopped = threads
    assert started is stopped is not threading.current_thread()


def test_the_game_runs_while_the_device_opens_and_the_music_follows(folder, monkeypatch):
    opened, init = threading.Event(), pygame.mixer.init
    monkeypatch.setattr(
        pygame.mixer, "init", lambda *args, **options: opened.wait(30) and init(*args, **options)
    )
    with closing(Audio(folder)) as audio:
        audio.set_volumes(0.64, 1)
        audio.play("land")
        audio.music("menu")
        audio.update(1)
        opened.set()
        assert (playing(audio), voices(audio)) == (("menu", [0.5]), 0)


def test_an_unknown_effect_raises_with_or_without_a_device(audio):
    with pytest.raises(KeyError):
        audio.play("kazoo")
    audio.close()
    with pytest.raises(KeyError):
        audio.play("kazoo")


def test_an_effect_is_not_restarted_within_30_ms(audio, clock):
    for step, expected in [(0, 1), (0.02, 1), (0.02, 2)]:
        clock[0] += step
        audio.play("land")
        assert voices(audio) == expected


def test_a_flood_of_effects_leaves_the_music_alone(audio, clock):
    audio.music("menu")
    audio.update(1)
    for _ in range(3 * VOICES):
        clock[0] += 1
        audio.play("land")
        audio.wait()
    assert (playing(audio), voices(audio)) == (("menu", [1]), VOICES)


def test_one_tune_fades_out_before_the_next_fades_in(audio):
    audio.music("menu")
    audio.update(1)
    audio.music("table")
    audio.update(0.2)
    assert playing(audio) == ("menu", [0.5])
    audio.update(0.2)
    assert playing(audio) == ("neon", [0.5, 0, 0])
    audio.music(None)
    audio.update(1)
    assert playing(audio) is None


def test_each_built_in_theme_has_its_tune_and_any_other_gets_the_default(audio):
    expected = {theme: theme for theme in builtin_themes()} | {"mine": "neon", "menu": "neon"}
    for theme, tune in expected.items():
        audio.music("table", theme=theme)
        audio.update(1)
        assert playing(audio)[0] == tune


@pytest.mark.parametrize(("tension", "audible"), [(-1, 1), (0.3, 2), (0.6, 3), (9, 3)])
def test_stems_join_within_a_second_as_the_tension_rises(audio, tension, audible):
    audio.music("table", 0)
    audio.update(1)
    audio.music("table", tension)
    for _ in range(60):
        audio.update(1 / 60)
    assert sum(volume > 0 for volume in playing(audio)[1]) == audible


def test_a_short_duck_does_not_cut_a_long_one_short(audio):
    audio.music("menu")
    audio.duck(3)
    audio.duck(0.1)
    audio.update(1)
    audio.update(1)
    assert playing(audio) == ("menu", [0])


def test_a_failed_effect_is_logged_once_and_plays_when_it_is_back(folder, tmp_path, caplog, clock):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("music"))
    (tmp_path / "land.ogg").write_bytes((SOUNDS / "land.ogg").read_bytes()[:100])
    with closing(Audio(tmp_path)) as audio:

        def sounds():
            clock[0] += 1
            audio.play("land")
            return voices(audio)

        assert [sounds(), sounds(), sounds()] == [0, 0, 0]
        shutil.copy(folder / "land.ogg", tmp_path)
        assert [sounds(), sounds()] == [0, 1]
    (record,) = caplog.records
    assert record.levelname == "WARNING" and "land.ogg" in record.message


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: write_sound(path, bytes(40))])
def test_a_failed_piece_of_music_is_logged_and_skipped(folder, tmp_path, caplog, damage):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    damage(tmp_path / piece_file("reef", 0))
    with closing(Audio(tmp_path)) as audio:
        audio.music("table", theme="reef")
        audio.update(1)
        eventually(lambda: playing(audio))
    assert "00.ogg" in caplog.records[0].message
