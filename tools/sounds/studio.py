"""Places voices in time and space, and sets the loudness. A mix is a (samples, 2) array."""

from collections.abc import Callable, Iterator
from typing import Self

import numpy as np

from .synth import RATE, Signal, clock, envelope, lowpass, noise

# The K-weighting of ITU-R BS.1770 at 44.1 kHz: a treble shelf, then a bass cut, each as (b, a).
K_WEIGHTING = (
    ((1.530841, -2.650980, 1.169079), (1, -1.663655, 0.712595)),
    ((1, -2, 1), (1, -1.989170, 0.989199)),
)
ROOM_SECONDS = 2.0


class Take:
    """A stretch of stereo tape.

    On a loop, whatever runs off the end comes back at the start, echoes too. Anything else fades
    out over its last part, and `fade` is that part's share of the whole.
    """

    def __init__(self, seconds: float, loop: bool = False, fade: float = 0.25) -> None:
        self.loop, self.fade = loop, fade
        self.length = round(seconds * RATE)
        self.tape = np.zeros((self.length + (0 if loop else 3 * RATE), 2))

    def add(self, at: float, voice: Signal, gain: float = 1.0, pan: Signal | float = 0.0) -> Self:
        """Mix in a voice `at` so many seconds, from the left (-1) to the right (1)."""
        where = (round(at * RATE) + np.arange(len(voice))) % len(self.tape)
        angle = (pan + 1) * np.pi / 4
        self.tape[where] += gain * np.stack([voice * np.cos(angle), voice * np.sin(angle)], axis=1)
        return self

    def run(
        self, at: float, step: float, voice: Callable[[str], Signal], notes: str, gain: float = 1.0
    ) -> Self:
        """Notes one after another, crossing from left to right."""
        for index, pan in enumerate(np.linspace(-0.4, 0.4, len(notes.split()))):
            self.add(at + index * step, voice(notes.split()[index]), gain, pan)
        return self

    def echo(self, seconds: float, feedback: float = 0.3) -> Self:
        """Three repeats, on alternate sides."""
        dry = self.tape.mean(axis=1)
        for repeat in (1, 2, 3):
            self.add(repeat * seconds, dry, 1.4 * feedback**repeat, 0.8 * (-1) ** repeat)
        return self

    def reverb(self, wet: float = 0.25, decay: float = 0.16) -> Self:
        """Convolve with dying noise, different for each ear and darker as it dies."""
        t, size = clock(ROOM_SECONDS), len(self.tape)
        send = np.fft.rfft(self.tape.mean(axis=1)) * _bass_cut(size, 220)
        for ear in (0, 1):
            room = lowpass(noise(t, 10 + ear), 1500 + 6000 * np.exp(-t / decay)) * envelope(
                t, 0.025, decay
            )
            self.tape[:, ear] += wet * np.fft.irfft(
                send * np.fft.rfft(room / np.linalg.norm(room), size), size
            )
        return self

    def pump(self, beat: float, depth: float) -> Self:
        """Dip on every beat, as if pushed aside by the kick."""
        phase = np.arange(len(self.tape)) / RATE / beat % 1
        self.tape *= (
            1 - depth * np.interp(phase, [0, 0.12, 0.6, 0.97, 1], [1, 0.9, 0, 0, 1])[:, None]
        )
        return self

    def render(self) -> Signal:
        """The finished mix, without the rumble below hearing."""
        size = len(self.tape)
        mix = np.fft.irfft(
            np.fft.rfft(self.tape, axis=0) * _bass_cut(size, 28)[:, None], size, axis=0
        )
        if self.loop:
            # Pieces are then cut just before the downbeat, where the codec has no attack to smear.
            return np.roll(mix, RATE // 40, axis=0)
        t = np.arange(self.length) / RATE
        return mix[: self.length] * envelope(t, 0.001, release=t[-1] * self.fade)[:, None]


Effects = Iterator[tuple[str, Take]]  # a family of effects, each with its name


def loudness(mix: Signal, window: float | None = None) -> float:
    """LUFS, ungated: of the whole, or of the loudest `window` seconds."""
    # The filters ring on after a short effect. On a whole loop, that rightly wraps round.
    padded = np.pad(mix, ((0, RATE if window else 0), (0, 0)))
    z = np.exp(2j * np.pi * np.fft.rfftfreq(len(padded)))
    response = np.prod([np.polyval(b, z) / np.polyval(a, z) for b, a in K_WEIGHTING], axis=0)
    weighted = np.fft.irfft(np.fft.rfft(padded, axis=0) * response[:, None], len(padded), axis=0)
    energy = np.cumsum(np.r_[0, (weighted**2).sum(axis=1)])
    span = round(window * RATE) if window else len(mix)
    return -0.691 + 10 * np.log10((energy[span:] - energy[:-span]).max() / span)


def master(mix: Signal, lufs: float, ceiling: float, window: float | None = None) -> Signal:
    """Bring a mix to a loudness, with its peaks rounded off below `ceiling`."""
    result, gain = mix, 1.0
    for _ in range(4):  # rounding the peaks costs a little loudness, so close in on it
        gain *= 10 ** ((lufs - loudness(result, window)) / 20)
        result = gain * mix / (1 + (gain * mix / ceiling) ** 4) ** 0.25
    return result


def _bass_cut(size: int, cutoff: float) -> Signal:
    s = 1j * np.fft.rfftfreq(size, 1 / RATE) / cutoff
    return s * s / (s * s + 2**0.5 * s + 1)
