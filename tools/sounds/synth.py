"""Pitches, oscillators, envelopes and filters. A signal is a mono array."""

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
RATE = 44100


def hz(note: str) -> float:
    """The frequency of a note such as A4, G#3 or Bb2."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return 440 * 2 ** (int(note[-1]) - 4 + (semitone - 9) / 12)


def clock(seconds: float) -> Signal:
    """The time of each sample in so many seconds; the other functions take it as `t`."""
    return np.arange(round(seconds * RATE)) / RATE


def glide(t: Signal, start: float, end: float) -> Signal:
    """An even sweep, as the ear hears pitch, over the whole of `t`."""
    return np.geomspace(start, end, len(t))


def fall(t: Signal, start: float, end: float, seconds: float) -> Signal:
    """A sweep that moves quickly at first, then settles."""
    return end + (start - end) * np.exp(-t / seconds)


def envelope(
    t: Signal, attack: float = 0.002, decay: float = np.inf, release: float = 0.02
) -> Signal:
    """Starts and ends at zero, so that no note clicks."""
    return np.minimum(t / attack, 1) * np.exp(-t / decay) * np.minimum((t[-1] - t) / release, 1)


def cycles(t: Signal, pitch: Signal | float) -> Signal:
    """How many cycles an oscillator has gone through at each sample."""
    return np.cumsum(np.broadcast_to(pitch, t.shape)) / RATE


def sine(t: Signal, pitch: Signal | float, modulation: Signal | float = 0.0) -> Signal:
    """A sine wave, with `modulation` added to its phase."""
    return np.sin(2 * np.pi * cycles(t, pitch) + modulation)


def saw(t: Signal, pitch: Signal | float, offset: float = 0.0) -> Signal:
    """A sawtooth whose jump is rounded over two samples (polyBLEP), against aliasing."""
    phase, step = (cycles(t, pitch) + offset) % 1, pitch / RATE
    return (
        2 * phase
        - 1
        + np.maximum(1 - phase / step, 0) ** 2
        - np.maximum(1 - (1 - phase) / step, 0) ** 2
    )


def pulse(t: Signal, pitch: Signal | float, width: float = 0.5) -> Signal:
    """A pulse wave, which is square at the default `width`."""
    return (saw(t, pitch) - saw(t, pitch, width)) / 2


def supersaw(t: Signal, pitch: Signal | float, detune: float = 0.004) -> Signal:
    """Five sawtooths, slightly out of tune with each other."""
    return sum(saw(t, pitch * (1 + detune * k), 0.31 * k * k + 0.17 * k) for k in range(-2, 3)) / 3


def noise(t: Signal, seed: int = 0) -> Signal:
    """White noise, the same every time for one seed."""
    return np.random.default_rng(seed).uniform(-1, 1, len(t))


def lowpass(signal: Signal, cutoff: Signal | float, q: float = 0.8) -> Signal:
    """Keep what is below `cutoff`; a higher `q` rings more."""
    return _state_variable(signal, cutoff, q)[0]


def bandpass(signal: Signal, centre: Signal | float, q: float = 1.5) -> Signal:
    """Keep what is near `centre`; a higher `q` is narrower."""
    return _state_variable(signal, centre, q)[1] / q


def _state_variable(signal: Signal, cutoff: Signal | float, q: float) -> tuple[Signal, Signal]:
    """The low and band outputs of a two-pole filter that stays stable while it sweeps."""
    gains = np.tan(np.pi * np.broadcast_to(np.minimum(cutoff, 16000), signal.shape) / RATE)
    lows, bands = [], []
    low_state = band_state = 0.0
    for sample, gain in zip(signal.tolist(), gains.tolist(), strict=True):
        band = (band_state + gain * (sample - low_state)) / (1 + gain * (gain + 1 / q))
        low = low_state + gain * band
        band_state, low_state = 2 * band - band_state, 2 * low - low_state
        lows.append(low)
        bands.append(band)
    return np.array(lows), np.array(bands)
