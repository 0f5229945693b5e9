import os
import pickle
import subprocess
import sys
import threading
import wave
from array import array
from pathlib import Path

import pygame
import pytest

from scenes.stage.audio import EFFECTS, STEMS, VOICES, Audio

ROOT = Path(__file__).parents[3]
SOUNDS = ROOT / "assets" / "sounds"

# Plays the real sounds into SDL's disk driver, and notes which bytes each step produced.
SESSION = """
import os, pickle, sys, time, pygame
from pathlib import Path
from scenes.stage.audio import Audio

tape, steps = Path(os.environ["SDL_DISKAUDIOFILE"]), {}

def roll(size):
    end = tape.stat().st_size + size
    while tape.stat().st_size < end:
        time.sleep(0.002)
    return end

def record(step):
    start = roll(16384)  # past what was mixed before the step
    steps[step] = slice(start, roll(32768))

audio = Audio(Path(sys.argv[1]))
audio.wait()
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

NO_DEVICE = """
import os, sys, pygame
from pathlib import Path
from scenes.stage.audio import Audio

def init(*args, real=pygame.mixer.init, **options):
    print("our own message", file=sys.stderr)
    os.write(2, b"ALSA lib pcm.c:2666:(snd_pcm_open_noupdate) Unknown PCM default\\n")
    real(*args, **options)

pygame.mixer.init = init
audio = Audio(Path(sys.argv[1]))
audio.wait()
assert not pygame.mixer.get_init()
audio.set_volumes(1, 1); audio.play("ace"); audio.music("table", 1); audio.duck(1); audio.update(1); audio.close()
print("and a later one", file=sys.stderr)
"""

# The disk driver reports its device as unplugged when a write fails.
LOST_DEVICE = """
import os, sys, pygame
from pathlib import Path
from scenes.stage.audio import Audio

pygame.display.init()
cable = os.open(os.environ["SDL_DISKAUDIOFILE"], os.O_RDONLY | os.O_NONBLOCK)
audio = Audio(Path(sys.argv[1]))
audio.wait()
assert pygame.mixer.get_init()
os.close(cable)
while pygame.event.wait().type != pygame.AUDIODEVICEREMOVED:
    pass
audio.set_volumes(1, 1); audio.play("ace"); audio.music("table", 1); audio.update(1); audio.close()
print("played on")
"""


def run(script, **environment):
    command = [sys.executable, "-c", script, SOUNDS]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, timeout=60, check=True
    )


@pytest.fixture(scope="module")
def heard(tmp_path_factory):
    """The peaks of the left and right speaker during each step of the session."""
    tape = tmp_path_factory.mktemp("audio") / "tape.raw"
    steps = pickle.loads(run(SESSION, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape)).stdout)
    return {
        step: [max(map(abs, array("h", raw)[side::2])) for side in (0, 1)]
        for step, raw in steps.items()
    }


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Quick stand-ins; `land` outlasts any test. SDL goes by content, not by suffix."""
    folder = tmp_path_factory.mktemp("sounds")
    for name in [*EFFECTS, *(stem.name for stem in STEMS)]:
        with wave.open(str(folder / f"{name}.ogg"), "wb") as file:
            file.setparams((2, 2, 44100, 0, "NONE", ""))
            file.writeframes(bytes(4 * 44100 * 60 if name == "land" else 4000))
    return folder


@pytest.fixture
def audio(folder):
    audio = Audio(folder)
    audio.wait()
    yield audio
    audio.close()


@pytest.fixture
def clock(monkeypatch):
    now = [1.0]
    monkeypatch.setattr("scenes.stage.audio.monotonic", lambda: now[0])
    return now


def looping():
    """The volume of each stem that is playing."""
    channels = {stem.name: pygame.Channel(index) for index, stem in enumerate(STEMS)}
    return {
        name: channel.get_sound().get_volume()
        for name, channel in channels.items()
        if channel.get_busy()
    }


def voices():
    return sum(
        pygame.Channel(index).get_busy()
        for index in range(len(STEMS), pygame.mixer.get_num_channels())
    )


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


def test_without_a_device_only_our_own_messages_are_printed():
    result = run(NO_DEVICE, SDL_AUDIODRIVER="alsa", AUDIODEV="no-such-device")
    assert result.stderr.decode().splitlines() == ["our own message", "and a later one"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_the_game_plays_on_when_the_device_is_unplugged(tmp_path):
    os.mkfifo(tmp_path / "cable")
    assert (
        run(LOST_DEVICE, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tmp_path / "cable")).stdout
        == b"played on\n"
    )


def test_the_game_runs_while_the_device_opens_and_the_music_follows(folder, monkeypatch):
    opened, init = threading.Event(), pygame.mixer.init
    monkeypatch.setattr(
        pygame.mixer, "init", lambda *args, **options: opened.wait(30) and init(*args, **options)
    )
    audio = Audio(folder)
    audio.set_volumes(0.25, 1)
    audio.play("land")
    audio.music("menu")
    audio.update(1)
    opened.set()
    audio.wait()
    audio.update(1)
    assert (looping(), voices()) == ({"menu": 0.125}, 0)
    audio.close()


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
        assert voices() == expected


def test_a_flood_of_effects_leaves_the_music_alone(audio, clock):
    audio.music("menu")
    audio.update(1)
    for _ in range(3 * VOICES):
        clock[0] += 1
        audio.play("land")
    assert (looping(), voices()) == ({"menu": 1}, VOICES)


def test_tracks_cross_fade_then_the_old_one_stops(audio):
    audio.music("menu")
    audio.update(1)
    audio.music("table")
    audio.update(0.4)
    assert looping() == {"menu": 0.5, "table_calm": 0.5, "table_drive": 0, "table_peril": 0}
    audio.update(1)
    assert looping() == {"table_calm": 1, "table_drive": 0, "table_peril": 0}
    audio.music(None)
    audio.update(1)
    assert looping() == {}


@pytest.mark.parametrize(
    ("tension", "audible"), [(-1, 1), (0, 1), (0.3, 2), (0.6, 3), (1, 3), (9, 3)]
)
def test_stems_join_as_the_tension_rises(audio, tension, audible):
    audio.music("table", tension)
    audio.update(1)
    assert sum(volume > 0 for volume in looping().values()) == audible


def test_a_short_duck_does_not_cut_a_long_one_short(audio):
    audio.music("menu")
    audio.duck(3)
    audio.duck(0.1)
    audio.update(1)
    audio.update(1)
    assert looping() == {"menu": 0}


def test_missing_and_broken_files_cost_only_themselves(folder, tmp_path):
    (tmp_path / "land.ogg").write_bytes((folder / "land.ogg").read_bytes())
    (tmp_path / "ace.ogg").write_bytes((SOUNDS / "ace.ogg").read_bytes()[:100])
    (tmp_path / "menu.ogg").touch()
    (tmp_path / "life.ogg").mkdir()
    audio = Audio(tmp_path)
    audio.wait()
    for name in EFFECTS:
        audio.play(name)
    audio.music("menu")
    audio.update(1)
    assert (looping(), voices()) == ({}, 1)
    audio.close()


def test_losing_the_mixer_never_raises(audio):
    audio.music("menu")
    audio.update(1)
    pygame.mixer.quit()
    audio.set_volumes(0.5, 0.5)
    audio.play("ace")
    for track in ("table", None):
        audio.music(track)
        audio.update(1)
    assert not pygame.mixer.get_init()
