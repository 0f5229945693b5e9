"""The notation in which the tunes are written, and the tape that one instrument plays on."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..studio import Take
from ..synth import RATE, Signal, hz
from ..voices import air, drum, pad

BARS = 32
SECTION_BARS = 8
STEPS = 16  # in a bar

Voice = Callable[[str, float], Signal]  # plays a note for so many seconds

# Each chord as its bass note and a close voicing.
CHORDS = {
    "Am": ("A1", "A3 C4 E4"),
    "F": ("F1", "A3 C4 F4"),
    "C": ("C2", "G3 C4 E4"),
    "G": ("G1", "G3 B3 D4"),
    "Dm": ("D2", "A3 D4 F4"),
    "Em": ("E2", "G3 B3 E4"),
    "Fmaj7": ("F1", "A3 C4 E4"),
    "G/F": ("F1", "G3 B3 D4"),
    "Cmaj7": ("C2", "G3 B3 E4"),
    "Am7": ("A1", "G3 C4 E4"),
    "Dm7": ("D2", "A3 C4 F4"),
    "Em7": ("E2", "G3 B3 D4"),
    "Gsus": ("G1", "G3 C4 D4"),
    "E5": ("E2", "E3 B3 E4"),
    "F/E": ("E2", "F3 A3 C4"),
}


class Bar(NamedTuple):
    """One bar of a tune."""

    number: int  # from 0
    section: int  # 0 to 3
    root: str  # the bass note
    notes: str  # the chord above it

    @property
    def opens_section(self) -> bool:
        """Whether this is the first bar of its section."""
        return self.number % SECTION_BARS == 0

    @property
    def closes_section(self) -> bool:
        """Whether this is the last bar of its section."""
        return self.number % SECTION_BARS == SECTION_BARS - 1


def bars(chords: str) -> Iterator[Bar]:
    """The bars of a tune, from the names of its chords, one to a bar."""
    for number, chord in zip(range(BARS), chords.split(), strict=True):
        yield Bar(number, number // SECTION_BARS, *CHORDS[chord])


def up(note: str, octaves: int = 1) -> str:
    """The same note, some octaves higher."""
    return f"{note[:-1]}{int(note[-1]) + octaves}"


def mix(parts: list["Part"]) -> Signal:
    """Some parts, played together."""
    return sum(part.render() for part in parts)


class Part(Take):
    """One instrument's share of a tune, at a tempo given as the samples in a sixteenth note.

    That number should have only small prime factors, or the reverb's FFT becomes very slow.
    """

    def __init__(self, step_samples: int) -> None:
        self.step = step_samples / RATE
        self.beat = 4 * self.step
        super().__init__(BARS * STEPS * self.step, loop=True)

    def time(self, bar: Bar, step: float = 0) -> float:
        """The seconds from the start of the tune to a step of a bar."""
        return (STEPS * bar.number + step) * self.step

    def hits(self, bar: Bar, pattern: str, voice: Signal, gain: float, pan: float = 0.0) -> None:
        """Play a bar of sixteenths: "X" is an accent, "x" a lighter stroke and "." a rest."""
        for step, mark in enumerate(pattern):
            if mark != ".":
                self.add(self.time(bar, step), voice, gain * (1 if mark == "X" else 0.55), pan)

    def tune(self, section: int, score: str, voice: Voice, gain: float, pan: float = 0.0) -> None:
        """Play a section's melody, in eighth notes: "-" holds the note before, and "." rests."""
        if len(score.split()) != SECTION_BARS * STEPS // 2:
            raise ValueError(f"This melody does not fill {SECTION_BARS} bars: {score}")
        step = section * SECTION_BARS * STEPS
        for note, holds in re.findall(r"(\S+)((?:\s+-)*)", score):
            length = 2 * (1 + holds.count("-"))
            if note != ".":
                self.add(step * self.step, voice(note, length * self.step), gain, pan)
            step += length

    def chord(self, bar: Bar, cutoff: float, gain: float) -> None:
        """Hold the bar's chord on two pads, one on each side, tuned differently for width."""
        for detune, pan in ((0.0025, -0.6), (0.0037, 0.6)):
            voice = pad(bar.notes, STEPS * self.step + 0.35, cutoff, detune)
            self.add(self.time(bar) - 0.1, voice, gain, pan)

    def arpeggio(self, bar: Bar, pattern: str, voice: Voice, gain: float, octaves: int = 1) -> None:
        """Play a bar of sixteenths from the chord: 0 to 2 are its notes, 3 to 5 an octave up."""
        notes = [up(note, octaves + extra) for extra in (0, 1) for note in bar.notes.split()]
        for step, mark in enumerate(pattern):
            if mark != ".":
                accent = 1 if step % 8 in (0, 3, 6) else 0.6
                note = voice(notes[int(mark)], 1.4 * self.step)
                self.add(self.time(bar, step), note, gain * accent, 0.4 * (-1) ** step)

    def fill(self, bar: Bar, gain: float) -> None:
        """Lead into the next bar with a run down the toms and a rising wind."""
        for step, note in zip((10, 12, 13, 14), ("A3", "E3", "C3", "A2"), strict=True):
            self.add(self.time(bar, step), drum(hz(note), 0.22), gain, (step - 12) / 4)
        self.hits(bar, "X", air(4 * self.beat, 400, 6000, 0.9), gain / 2)
