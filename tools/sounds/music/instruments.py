"""The instruments that give the reef and the volcano their own sound."""

from functools import cache

import numpy as np

from ..synth import (
    Signal,
    bandpass,
    clock,
    envelope,
    fall,
    glide,
    hz,
    lowpass,
    noise,
    saw,
    sine,
    supersaw,
)


@cache
def marimba(note: str, seconds: float) -> Signal:
    """A wooden bar, which rings on a little after its note."""
    t, pitch = clock(seconds + 0.25), hz(note)
    knock = 0.45 * sine(t, 4 * pitch) * np.exp(-t / 0.035)
    return (sine(t, pitch) + knock) * envelope(t, 0.002, min(0.3, 0.6 * seconds), 0.1)


@cache
def flute(note: str, seconds: float) -> Signal:
    """A breathy pipe whose vibrato grows."""
    t = clock(seconds + 0.08)
    pitch = hz(note) * (1 + 0.006 * np.minimum(2 * t, 1) * sine(t, 4.8))
    tone = sine(t, pitch) + 0.22 * sine(t, 2 * pitch) + 0.1 * sine(t, 3 * pitch)
    return (tone + 0.6 * bandpass(noise(t), 2 * hz(note), 8)) * envelope(t, 0.05, 2.5, 0.12)


@cache
def whale(note: str, seconds: float) -> Signal:
    """A slow call that slides up to its note."""
    t = clock(seconds + 0.2)
    pitch = hz(note) * (fall(t, 0.84, 1, 0.09) + 0.006 * sine(t, 3.2))
    overtones = 1.1 * np.sin(np.pi * t / t[-1]) * sine(t, pitch)
    return sine(t, pitch, overtones) * envelope(t, 0.2, release=0.35)


@cache
def round_bass(note: str, seconds: float) -> Signal:
    """A soft bass, with just enough overtones for small speakers."""
    t, pitch = clock(seconds), hz(note)
    tone = sine(t, pitch, 1.4 * np.exp(-t / 0.25) * sine(t, pitch))
    return tone * envelope(t, 0.008, seconds, 0.06)


def bubble(pitch: float) -> Signal:
    """One bubble, whose pitch rises as it does."""
    t = clock(0.07)
    return sine(t, glide(t, pitch, 1.8 * pitch)) * envelope(t, 0.004, 0.025)


@cache
def shaker() -> Signal:
    """A short rattle of sand."""
    t = clock(0.08)
    return 2.5 * bandpass(bandpass(noise(t, 4), 4800), 4800) * envelope(t, 0.012, 0.025)


@cache
def lute(note: str, seconds: float) -> Signal:
    """A pair of plucked strings, whose high overtones die first."""
    t, pitch = clock(seconds + 0.15), hz(note)
    strings = saw(t, pitch * 0.998) + saw(t, pitch * 1.002, 0.3)
    tone = lowpass(strings, fall(t, 5000, 2 * pitch, 0.09), 1.1)
    return 0.6 * tone * envelope(t, 0.002, min(0.5, seconds), 0.1)


@cache
def horn(note: str, seconds: float) -> Signal:
    """Two horns an octave apart, which brighten as they swell."""
    t = clock(seconds + 0.05)
    pitch = hz(note) * fall(t, 0.975, 1, 0.03)
    tone = supersaw(t, pitch, 0.0015) + 0.5 * saw(t, pitch / 2)
    return lowpass(tone, fall(t, 300, 4 * hz(note), 0.08), 1.1) * envelope(t, 0.04, 3, 0.1)


@cache
def choir(note: str, seconds: float) -> Signal:
    """Several voices on one note, singing "oh"."""
    t = clock(seconds)
    throats = supersaw(t, hz(note) * (1 + 0.004 * sine(t, 4.6)), 0.003)
    vowel = bandpass(throats, 480, 3) + 0.6 * bandpass(throats, 850, 5)
    return 1.5 * lowpass(vowel, 2500) * envelope(t, 0.3, release=0.4)


@cache
def guitar(note: str, seconds: float) -> Signal:
    """A distorted note with its fifth and its octave."""
    t, pitch = clock(seconds), hz(note)
    strings = saw(t, pitch) + saw(t, 1.498 * pitch, 0.2) + 0.6 * saw(t, 2.004 * pitch, 0.6)
    distorted = np.tanh(6 * lowpass(strings, 1800) * np.exp(-t / 0.15))
    return lowpass(lowpass(distorted, 3200), 4000) * envelope(t, 0.003, release=0.06)


@cache
def taiko(pitch: float, seconds: float) -> Signal:
    """A large drum: the skin's two lowest tones, and the slap of the stick."""
    t = clock(seconds)
    bend = fall(t, 1.7 * pitch, pitch, 0.03)
    skin = sine(t, bend) + 0.5 * sine(t, 1.59 * bend) * np.exp(-t / 0.08)
    slap = 3 * bandpass(noise(t, 5), 700, 0.9) * np.exp(-t / 0.025)
    return np.tanh(1.5 * skin * np.exp(-t / (seconds / 3.5)) + slap) * envelope(t, 0.001)


@cache
def anvil() -> Signal:
    """Struck iron, whose overtones do not line up."""
    t = clock(0.35)
    ring = sum(sine(t, hz("B5") * ratio) / ratio for ratio in (1, 1.34, 2.76, 3.9, 5.4))
    return (ring + 2 * bandpass(noise(t, 6), 3000) * np.exp(-t / 0.02)) * envelope(t, 0.001, 0.07)
