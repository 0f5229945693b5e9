"""What the scenes call. Nothing here touches the device or the disk, so no frame waits for them."""

from pathlib import Path
from time import monotonic
from typing import Literal

from .catalogue import DEFAULT_TUNE, EFFECTS, stem_volumes, tune_for
from .thread import SoundThread

Track = Literal["menu", "table"]

RETRIGGER_SECONDS = 0.03  # an effect is not started again sooner than this
FADE_SECONDS = 0.8  # for the music to follow the tension, or to come back after a duck
CHANGE_SECONDS = 0.4  # for one tune to fade out, and again for the next to fade in
DUCK_SECONDS = 0.08
SLIDER_CURVE = 1.5  # makes equal steps of a volume slider sound about equal


class Audio:
    """Plays the sounds in `folder`. An effect that is not loaded yet is left out."""

    def __init__(self, folder: Path) -> None:
        self._last_played = dict.fromkeys(EFFECTS, -RETRIGGER_SECONDS)
        self._music_volume = 1.0
        self._wanted_tune: str | None = None
        self._wanted_tension = 0.0
        self._tune: str | None = None  # these two follow the wanted ones
        self._tension = 0.0
        self._fade = 0.0
        self._duck_seconds_left = 0.0
        self._duck_volume = 1.0
        self._thread = SoundThread(folder)

    def wait(self) -> None:
        """Block until all that was asked for is playing or has failed. The game never needs to."""
        self._thread.wait()

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes, 0 to 1, for what is already sounding too."""
        self._music_volume = _clamp(music) ** SLIDER_CURVE
        self._thread.set_effects_volume(_clamp(effects) ** SLIDER_CURVE)
        self._send_music()

    def play(self, name: str, pan: float = 0.0) -> None:
        """Play an effect, from the left (-1) to the right (1). An unknown name raises KeyError."""
        now = monotonic()
        if now - self._last_played[name] >= RETRIGGER_SECONDS:
            self._last_played[name] = now
            self._thread.play(name, left=_clamp(1 - pan), right=_clamp(1 + pan))

    def music(self, track: Track | None, tension: float = 0.0, theme: str = DEFAULT_TUNE) -> None:
        """Say what should be playing; `update` fades towards it.

        At the table, `theme` chooses the tune, and layers join as `tension` goes from 0 to 1.
        """
        self._wanted_tune = tune_for(track, theme) if track else None
        self._wanted_tension = _clamp(tension)

    def duck(self, seconds: float) -> None:
        """Silence the music for a while."""
        self._duck_seconds_left = max(self._duck_seconds_left, seconds)

    def update(self, dt: float) -> None:
        if self._duck_seconds_left > 0:
            self._duck_seconds_left -= dt
            self._duck_volume = _approach(self._duck_volume, 0, dt / DUCK_SECONDS)
        else:
            self._duck_volume = _approach(self._duck_volume, 1, dt / FADE_SECONDS)

        if self._tune != self._wanted_tune:
            self._fade = _approach(self._fade, 0, dt / CHANGE_SECONDS)
            if self._fade == 0:
                self._tune, self._tension = self._wanted_tune, self._wanted_tension
        if self._tune and self._tune == self._wanted_tune:
            self._fade = _approach(self._fade, 1, dt / CHANGE_SECONDS)
            self._tension = _approach(self._tension, self._wanted_tension, dt / FADE_SECONDS)
        self._send_music()

    def close(self) -> None:
        """Release the device, or give up on it if its driver does not answer."""
        self._thread.close()

    def _send_music(self) -> None:
        overall = self._fade * self._duck_volume * self._music_volume
        stems = stem_volumes(self._tune, self._tension) if self._tune else []
        self._thread.set_music(self._tune, [overall * stem for stem in stems])


def _clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


def _approach(value: float, target: float, step: float) -> float:
    return min(value + step, max(value - step, target))
