"""Effects and music. Sound is a luxury: without a device or a file, the game plays on in silence."""

import os
import re
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Literal

import pygame

Track = Literal["menu", "table"]

FLIPS = tuple(f"flip_{step:02}" for step in range(12))
EFFECTS = (
    *("move", "confirm", "back", "deny", "whoosh", "join", "leave", "ready", "tick", "go"),
    *("slide", *FLIPS, "suspense", "declare", "link", "joker", "land", "shuffle"),
    *("life", "gift", "death", "summon", "hit", "miss", "survive", "ace"),
    *(
        "turn",
        "leader",
        "warning",
        "heartbeat",
        "cheer",
        "boo",
        "count",
        "fanfare",
        "award",
        "highscore",
    ),
    *("haul_small", "haul_big", "haul_huge", "step", "pop", "ghost", "demon"),
    *("place", "drumroll", "guess", "right"),
)

VOICES = 12  # effects that sound at once
FULL_VOICES = 4  # beyond this many, each new one is quieter
RETRIGGER_SECONDS = 0.03
FADE_SECONDS = 0.8
DUCK_SECONDS = 0.08
DRIVER_NOISE = re.compile(rb"^(ALSA lib |ALSA: |error: XDG_RUNTIME_DIR).*\n?", re.MULTILINE)


@dataclass(frozen=True)
class Stem:
    """One layer of a track, and its level at tensions 0, 1/3, 2/3 and 1."""

    name: str
    track: Track
    levels: tuple[float, float, float, float]

    def level(self, tension: float) -> float:
        step = min(int(tension * 3), 2)
        low, high = self.levels[step : step + 2]
        return low + (high - low) * (tension * 3 - step)


STEMS = (
    Stem("menu", "menu", (1, 1, 1, 1)),
    Stem("table_calm", "table", (1, 0.9, 0.75, 0.55)),
    Stem("table_drive", "table", (0, 0.65, 1, 1)),
    Stem("table_peril", "table", (0, 0, 0.45, 1)),
)


class Audio:
    """Plays the sounds in `folder`. They are decoded in the background; an effect asked for earlier is dropped."""

    def __init__(self, folder: Path) -> None:
        self._sounds: dict[str, pygame.Sound] = {}
        self._started = dict.fromkeys(EFFECTS, -RETRIGGER_SECONDS)
        self._voices = list(
            range(len(STEMS), len(STEMS) + VOICES)
        )  # channels, the longest unused first
        self._music_gain = self._effects_gain = 1.0
        self._track: Track | None = None
        self._tensions: dict[Track, float] = {"menu": 0.0, "table": 0.0}
        self._levels: dict[Stem, float] = {}  # the stems now looping
        self._ducked_for = 0.0
        self._duck_gain = 1.0
        self._closed = False
        self._loader = threading.Thread(target=self._load, args=(folder,), name="audio loader")
        self._loader.start()

    def wait(self) -> None:
        """Block until everything is decoded. The game never needs to."""
        self._loader.join()

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes, 0 to 1, for what is already sounding too."""
        # The curve makes equal steps of a slider sound about equal.
        self._music_gain, self._effects_gain = _clamp(music) ** 1.5, _clamp(effects) ** 1.5
        for name in EFFECTS:
            self._set_gain(name, self._effects_gain)
        self._mix()

    def play(self, name: str, pan: float = 0.0) -> None:
        """Play an effect, from the left (-1) to the right (1). An unknown name raises KeyError."""
        now = monotonic()
        if (
            now - self._started[name] < RETRIGGER_SECONDS
            or name not in self._sounds
            or not self._effects_gain
        ):
            return
        self._started[name] = now
        self._set_gain(name, self._effects_gain)
        with suppress(pygame.error):
            busy = [voice for voice in self._voices if pygame.Channel(voice).get_busy()]
            channel = self._take_voice(busy)
            room = (FULL_VOICES / max(FULL_VOICES, len(busy) + 1)) ** 0.6  # a pile-up would clip
            channel.play(self._sounds[name])
            channel.set_volume(room * _clamp(1 - pan), room * _clamp(1 + pan))

    def music(self, track: Track | None, tension: float = 0.0, theme: str = "neon") -> None:
        """Say what should be playing; `update` fades towards it."""
        self._track = track
        if track:
            self._tensions[track] = _clamp(tension)

    def duck(self, seconds: float) -> None:
        """Drop the music out for a while."""
        self._ducked_for = max(self._ducked_for, seconds)

    def update(self, dt: float) -> None:
        """Advance the fades by `dt` seconds."""
        if self._ducked_for > 0:
            self._ducked_for -= dt
            self._duck_gain = _approach(self._duck_gain, 0, dt / DUCK_SECONDS)
        else:
            self._duck_gain = _approach(self._duck_gain, 1, dt / FADE_SECONDS)
        with suppress(pygame.error):
            if self._track and not self._loader.is_alive():
                self._start(self._track)
            for stem, level in self._levels.items():
                target = stem.level(self._tensions[stem.track]) if stem.track == self._track else 0
                self._levels[stem] = _approach(level, target, dt / FADE_SECONDS)
            self._mix()
            self._stop_faded()

    def close(self) -> None:
        """Release the device. Call it before `pygame.quit`, which must not overtake the loader."""
        self._closed = True
        self.wait()
        self._sounds.clear()
        self._levels.clear()
        pygame.mixer.quit()

    def _load(self, folder: Path) -> None:
        try:
            with _without_driver_noise():
                pygame.mixer.init(44100, -16, 2, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(len(STEMS) + VOICES)
        except (pygame.error, NotImplementedError):  # no device; a pygame built without its mixer
            return
        for name in (*EFFECTS, *(stem.name for stem in STEMS)):
            if self._closed:
                return
            with suppress(pygame.error, OSError):
                self._sounds[name] = pygame.mixer.Sound(folder / f"{name}.ogg")

    def _take_voice(self, busy: list[int]) -> pygame.Channel:
        """An idle channel, or else the one that has been sounding longest."""
        voice = next((voice for voice in self._voices if voice not in busy), self._voices[0])
        self._voices.remove(voice)
        self._voices.append(voice)
        return pygame.Channel(voice)

    def _start(self, track: Track) -> None:
        # Silent stems start too, so that they are in step when the tension calls for them.
        for channel, stem in enumerate(STEMS):
            if stem.track == track and stem not in self._levels and stem.name in self._sounds:
                self._levels[stem] = 0.0
                self._set_gain(stem.name, 0)
                pygame.Channel(channel).play(self._sounds[stem.name], loops=-1)

    def _stop_faded(self) -> None:
        wanted = {self._track, *(stem.track for stem, level in self._levels.items() if level)}
        for stem in [stem for stem in self._levels if stem.track not in wanted]:
            del self._levels[stem]
            self._sounds[stem.name].stop()

    def _mix(self) -> None:
        for stem, level in self._levels.items():
            self._set_gain(stem.name, level * self._duck_gain * self._music_gain)

    def _set_gain(self, name: str, gain: float) -> None:
        # On the sound, not its channel: starting a channel may reset the channel's volume to full.
        if name in self._sounds and pygame.mixer.get_init():
            self._sounds[name].set_volume(gain)


def _clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


def _approach(value: float, target: float, step: float) -> float:
    return min(value + step, max(value - step, target))


@contextmanager
def _without_driver_noise() -> Iterator[None]:
    """Hold standard error back, then pass on all but the complaints that audio drivers print from C."""
    with ExitStack() as stack:
        with suppress(OSError):  # a windowed build has no standard error
            real = stack.enter_context(os.fdopen(os.dup(2), "wb", buffering=0))
            held = stack.enter_context(tempfile.TemporaryFile(buffering=0))

            @stack.callback
            def release() -> None:
                os.dup2(real.fileno(), 2)
                held.seek(0)
                with suppress(OSError):
                    real.write(DRIVER_NOISE.sub(b"", held.read()))

            os.dup2(held.fileno(), 2)
        yield
