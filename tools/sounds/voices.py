"""The instruments that the effects and the music share, so that they sound related."""

from functools import cache

import numpy as np

from .synth import (
    RATE,
    Signal,
    bandpass,
    clock,
    envelope,
    fall,
    glide,
    hz,
    lowpass,
    noise,
    pulse,
    saw,
    sine,
    supersaw,
)


@cache
def pluck(note: str, seconds: float = 0.25) -> Signal:
    """A bright, short synthesiser note."""
    t, pitch = clock(seconds), hz(note)
    tone = pulse(t, pitch, 0.35) + 0.4 * saw(t, pitch * 1.004) + 0.4 * saw(t, pitch * 0.996)
    return lowpass(tone, fall(t, 4500 + 3 * pitch, 1.5 * pitch, 0.04), 1.6) * envelope(
        t, decay=seconds / 3.5
    )


@cache
def bell(note: str, seconds: float = 0.6, ratio: float = 2.0) -> Signal:
    """Two-operator FM: a sweet electric piano at a whole `ratio`, a gong at any other."""
    t, pitch = clock(seconds), hz(note)
    index = min(2.2, 1500 / pitch) * np.exp(-t / (seconds / 4))
    tine = 0.15 * sine(t, min(pitch * 7, 11000)) * np.exp(-t / 0.015)
    return (
        (sine(t, pitch, index * sine(t, pitch * ratio)) + tine)
        * envelope(t, decay=seconds / 4)
        * 0.8
    )


def soft_bell(note: str) -> Signal:
    """A short, mellow bell."""
    return bell(note, 0.3, 1)


def keys(note: str, seconds: float) -> Signal:
    """An electric piano that rings on after its note."""
    return bell(note, seconds + 0.9, 1)


def tremolo(voice: Signal, rate: float) -> Signal:
    """A voice that shivers `rate` times a second."""
    return voice * (0.6 + 0.4 * sine(clock(len(voice) / RATE), rate))


@cache
def brass(notes: str, seconds: float = 0.4, bend: float = 0.0) -> Signal:
    """A chord whose pitch slides by `bend` semitones towards its end."""
    t = clock(seconds)
    slide = 2 ** (bend / 12 * (t / seconds) ** 2)
    cutoff = 500 + fall(t, 6500, 1500, 0.18) * np.minimum(t / 0.025, 1)
    return lowpass(_chord(t, notes, slide), cutoff, 1.1) * envelope(
        t, 0.006, seconds * 1.2, seconds / 3
    )


@cache
def pad(notes: str, seconds: float, cutoff: float = 1400, detune: float = 0.003) -> Signal:
    """A soft chord that swells and fades."""
    t = clock(seconds)
    opening = cutoff * (0.6 + 0.6 * np.sin(np.pi * t / seconds))
    return lowpass(_chord(t, notes, 1.0, detune), opening) * envelope(t, 0.2, release=0.3)


@cache
def lead(note: str, seconds: float) -> Signal:
    """The melody's voice, which slides into its note and adds vibrato."""
    t = clock(seconds)
    vibrato = 0.007 * np.clip((t - 0.16) * 5, 0, 1) * sine(t, 5.6)
    pitch = hz(note) * (fall(t, 0.97, 1, 0.015) + vibrato)
    tone = 0.7 * supersaw(t, pitch, 0.0025) + pulse(t, pitch / 2, 0.4)
    return lowpass(tone, fall(t, 6500, 2800, 0.12), 1.2) * envelope(t, 0.005, 1.4, 0.05)


@cache
def bass(note: str, seconds: float, bite: float = 1800) -> Signal:
    """Driven hard, so that its overtones carry it on small speakers."""
    t, pitch = clock(seconds), hz(note)
    growl = lowpass(saw(t, pitch) + 0.6 * saw(t, pitch * 2.005), fall(t, bite, 300, 0.07), 1.8)
    return np.tanh(1.3 * growl - 0.5 * sine(t, pitch)) * envelope(t, 0.003, seconds * 1.5)


@cache
def drum(pitch: float = 52, seconds: float = 0.28) -> Signal:
    """A kick at its default pitch, a tom above it, a boom when long."""
    t = clock(seconds)
    body = sine(t, fall(t, pitch * 2 + 90, pitch, seconds / 11)) * np.exp(-t / (seconds / 3.5))
    beater = bandpass(noise(t), 2500, 0.8) * np.exp(-t / 0.005)
    return np.tanh(1.8 * body + 0.6 * beater) * envelope(t, 0.001, release=seconds / 4)


@cache
def snare() -> Signal:
    """A snare drum with a short burst of room."""
    t = clock(0.24)
    body = sine(t, fall(t, 330, 196, 0.015)) * np.exp(-t / 0.04)
    gated_room = bandpass(noise(t, 1), 2600, 0.5) * (np.exp(-t / 0.04) + 0.25)
    return (0.7 * body + 1.5 * gated_room) * envelope(t, 0.001, release=0.07)


@cache
def cymbal(seconds: float = 0.06) -> Signal:
    """A closed hat when short, a crash when long."""
    t = clock(seconds)
    metal = sum(pulse(t, pitch) for pitch in (317, 463, 587, 811, 1123))
    return (
        2
        * bandpass(bandpass(noise(t, 2) + 0.6 * metal, 8000), 7500, 0.7)
        * envelope(t, 0.001, seconds / 4)
    )


@cache
def snap(centre: float = 2500, seed: int = 0) -> Signal:
    """The edge of a card; lower down, a clap."""
    t = clock(0.06)
    return 3 * bandpass(noise(t, seed), centre, 1.2) * envelope(t, 0.001, 0.01)


def air(seconds: float, start: float, end: float, peak: float = 0.5) -> Signal:
    """A sweep of wind, loudest `peak` of the way through."""
    t = clock(seconds)
    wind = lowpass(bandpass(noise(t, 3), glide(t, start, end), 2), glide(t, start, end) * 2)
    return 3 * wind * np.interp(t, [0, peak * seconds, t[-1]], [0, 1, 0]) ** 2


def zap(seconds: float, start: str, end: str, attack: float = 0.003) -> Signal:
    """A laser that sweeps from one note to another."""
    t = clock(seconds)
    pitch = glide(t, hz(start), hz(end))
    return lowpass(supersaw(t, pitch), pitch * 4, 2.5) * envelope(
        t, attack, release=min(0.04, seconds / 2)
    )


def shout(seconds: float, contour: list[float], formants: tuple[float, float], seed: int) -> Signal:
    """One robot of the crowd: a buzz that follows `contour` (Hz), shaped into a vowel."""
    t = clock(seconds)
    pitch = np.interp(t, np.linspace(0, seconds, len(contour)), contour) * (
        1 + 0.015 * sine(t, 5 + seed / 4)
    )
    throat = saw(t, pitch) + 0.35 * noise(t, seed)
    vowel = bandpass(throat, formants[0] * fall(t, 0.5, 1, 0.05), 5) + 0.5 * bandpass(
        throat, formants[1], 7
    )
    return vowel * envelope(t, 0.06, release=seconds / 2)


def _chord(t: Signal, notes: str, slide: Signal | float, detune: float = 0.004) -> Signal:
    return (
        sum(supersaw(t, hz(note) * slide, detune) for note in notes.split())
        / len(notes.split()) ** 0.5
    )
