"""The two loops, in A minor."""

import re
from collections.abc import Callable

from .studio import Take
from .synth import Signal, clock, hz, sine
from .voices import air, bass, bell, cymbal, drum, lead, pad, pluck, snap, snare

# Each chord as its bass note and a close voicing.
CHORDS = {
    "Am": ("A1", "A3 C4 E4"),
    "F": ("F1", "A3 C4 F4"),
    "C": ("C2", "G3 C4 E4"),
    "G": ("G1", "G3 B3 D4"),
    "Dm": ("D2", "A3 D4 F4"),
    "Em": ("E2", "G3 B3 E4"),
}

# Tunes are in eighth notes: "-" holds the note before, "." rests.
MENU_BEAT = 60 / 126
MENU_CHORDS = "Am F C G  Am F C G  F G Em Am  F G Dm Em"
MENU_TUNE = """
    E5 - - A5 - - B5 C6    - - B5 A5 - - E5 -    G5 - - E5 - - G5 A5    - - G5 D5 - - . .
    E5 - - A5 - - B5 C6    - - D6 C6 - - A5 -    G5 - - E5 - - G5 B5    - - A5 G5 - - . .
    A5 - A5 C6 - A5 C6 -   D6 - - B5 - - G5 -    G5 - G5 B5 - G5 B5 -   C6 - - A5 - - E5 -
    A5 - A5 C6 - A5 C6 -   D6 - - E6 - - D6 -    D6 - - C6 - - A5 -     B5 - - - G5 - . .
"""
TABLE_BEAT = 60 / 120
TABLE_CHORDS = "Am Am F F Dm Dm Em Em"
TABLE_TUNE = """
    E4 - - A4 - - B4 C5    - - - - . . . .    . . . C5 - - A4 E4    - - - - . . . .
    F4 - - A4 - - C5 D5    - - - - . . . .    . . . B4 - - G4 E4    - - - - . . . .
"""


class Part(Take):
    """One instrument's loop, counted in bars of sixteen steps."""

    def __init__(self, beat: float, bars: int) -> None:
        super().__init__(4 * beat * bars, loop=True)
        self.step = beat / 4

    def hits(self, bar: int, pattern: str, voice: Signal, gain: float, pan: float = 0.0) -> None:
        """A bar of sixteenths: "X" is an accent, "x" a lighter stroke."""
        for step, mark in enumerate(pattern):
            if mark != ".":
                self.add(
                    (16 * bar + step) * self.step, voice, gain * (1 if mark == "X" else 0.55), pan
                )

    def tune(self, score: str, voice: Callable[[str, float], Signal], gain: float) -> None:
        eighth = 0
        for note, holds in re.findall(r"(\S+)((?:\s+-)*)", score):
            length = 1 + holds.count("-")
            if note != ".":
                self.add(2 * eighth * self.step, voice(note, 2 * length * self.step), gain)
            eighth += length

    def chord(self, bar: int, bars: int, notes: str, cutoff: float, gain: float) -> None:
        """A pad on each side, tuned differently for width."""
        for detune, pan in ((0.0025, -0.8), (0.0037, 0.8)):
            self.add(
                16 * bar * self.step - 0.1,
                pad(notes, 16 * bars * self.step + 0.25, cutoff, detune),
                gain,
                pan,
            )

    def arpeggio(self, bar: int, notes: str, gain: float) -> None:
        low, middle, high = (up(note) for note in notes.split())
        for step, note in enumerate(
            [low, high, up(low), middle, high, up(middle), up(low), high] * 2
        ):
            accent = 1 if step % 8 in (0, 3, 6) else 0.6
            self.add(
                (16 * bar + step) * self.step, pluck(note, 0.16), gain * accent, 0.5 * (-1) ** step
            )

    def fill(self, bar: int, gain: float) -> None:
        for step, note in zip((10, 12, 13, 14), ("A3", "E3", "C3", "A2"), strict=True):
            self.add((16 * bar + step) * self.step, drum(hz(note), 0.22), gain, (step - 12) / 4)


def up(note: str) -> str:
    return f"{note[:-1]}{int(note[-1]) + 1}"


def menu() -> Signal:
    drums, low, pads, arps, melody = parts = [Part(MENU_BEAT, 16) for _ in range(5)]
    for bar, chord in enumerate(MENU_CHORDS.split()):
        root, notes = CHORDS[chord]
        chorus = bar >= 8
        drums.hits(bar, "X...X...X...X...", drum(), 0.85)
        drums.hits(bar, "....X.......X...", snare(), 0.55)
        drums.hits(bar, "xx.xxx.xxx.xxx.x" if chorus else "x...x...x...x..x", cymbal(), 0.2, -0.3)
        drums.hits(bar, "..X...X...X...X.", cymbal(0.2 if chorus else 0.09), 0.22, 0.3)
        low.hits(bar, "XxX.XxX.XxX.Xx..", bass(root, 0.115), 0.6)
        low.hits(bar, "...X...X...X..XX", bass(up(root), 0.11, 2600), 0.45)
        pads.chord(bar, 1, notes, 3000 if chorus else 1800, 0.24)
        arps.arpeggio(bar, notes, 0.3 if chorus else 0.2)
        if bar % 8 == 0:
            drums.hits(bar, "X", cymbal(1.8), 0.3)
        if bar % 8 == 7:
            drums.fill(bar, 0.45)
            drums.hits(bar, "X", air(4 * MENU_BEAT, 400, 6000, 0.9), 0.2)
    melody.tune(MENU_TUNE, lead, 0.42)
    melody.tune(MENU_TUNE, lambda note, _: bell(note), 0.16)
    drums.reverb(0.14)
    low.pump(MENU_BEAT, 0.55)
    pads.reverb(0.4, 0.3).pump(MENU_BEAT, 0.7)
    arps.echo(0.75 * MENU_BEAT).pump(MENU_BEAT, 0.4)
    melody.echo(0.75 * MENU_BEAT).reverb(0.35, 0.3)
    return sum(part.render() for part in parts)


def table_calm() -> Signal:
    """Whole by itself, and sparse enough for the cards to be the tune."""
    pads, low, keys = parts = [Part(TABLE_BEAT, 8) for _ in range(3)]
    for bar, chord in enumerate(TABLE_CHORDS.split()):
        root, notes = CHORDS[chord]
        if bar % 2 == 0:
            pads.chord(bar, 2, notes, 1200, 0.25)
        low.hits(bar, "X.....x.....x...", bass(root, 0.45, 600), 0.5)
        keys.hits(bar, "....x.......x...", snap(1900), 0.2, 0.2)
        keys.hits(bar, "..x...x...x...x.", cymbal(), 0.1, -0.3)
    keys.tune(TABLE_TUNE, lambda note, _: bell(note, 1.2, 1), 0.3)
    pads.reverb(0.5, 0.35).pump(TABLE_BEAT, 0.3)
    keys.echo(0.75 * TABLE_BEAT, 0.4).reverb(0.4, 0.35)
    return sum(part.render() for part in parts)


def table_drive() -> Signal:
    """Drums and a running bass."""
    drums, low = parts = [Part(TABLE_BEAT, 8) for _ in range(2)]
    for bar, chord in enumerate(TABLE_CHORDS.split()):
        drums.hits(bar, "X...X...X...X...", drum(), 0.65)
        drums.hits(bar, "....X.......X..x" if bar % 4 == 3 else "....X.......X...", snare(), 0.45)
        drums.hits(bar, "x.X.x.X.x.X.x.X.", cymbal(0.08), 0.2, 0.3)
        low.hits(
            bar, ".xXx.xXx.xXx.xXx", bass(up(CHORDS[chord][0]), 0.11, 1400 + 250 * (bar % 4)), 0.6
        )
    drums.reverb(0.14)
    return sum(part.render() for part in parts)


def table_peril() -> Signal:
    """Racing arpeggios, and strings that shiver a second apart."""
    arps, strings, drums = parts = [Part(TABLE_BEAT, 8) for _ in range(3)]
    shiver = 0.6 + 0.4 * sine(clock(4.2), 8 / TABLE_BEAT)
    for bar, chord in enumerate(TABLE_CHORDS.split()):
        arps.arpeggio(bar, CHORDS[chord][1], 0.6)
        drums.hits(bar, ".x.X.x.X.x.X.xXX", cymbal(0.04), 0.3, -0.4)
        if bar % 2 == 0:
            strings.hits(
                bar,
                "X",
                pad(("B5 C6", "E5 F5", "E5 F5", "A5 B5")[bar // 2], 4.2, 3500) * shiver,
                0.2,
            )
        if bar % 4 == 3:
            drums.fill(bar, 0.35)
            drums.hits(bar, "X", air(4 * TABLE_BEAT, 400, 6000, 0.9), 0.25)
    arps.echo(0.75 * TABLE_BEAT).reverb(0.2).pump(TABLE_BEAT, 0.35)
    strings.reverb(0.6, 0.35)
    return sum(part.render() for part in parts)
