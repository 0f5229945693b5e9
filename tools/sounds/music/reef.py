"""Reef: an underwater sway in F Lydian at 96 beats a minute, with marimba, whales and bubbles."""

import numpy as np

from ..synth import Signal, hz
from ..voices import air, bell, drum, pad, tremolo
from .instruments import bubble, flute, marimba, round_bass, shaker, whale
from .score import STEPS, Part, bars, mix, up

STEP = 6912
CHORDS = """
    Fmaj7 G/F Fmaj7 G/F  Am7 Em7 Dm7 Gsus     Cmaj7 Am7 Fmaj7 G  Em7 Am7 Dm7 Em7
    Am7 Am7 Em7 Em7  Dm7 Fmaj7 Gsus G         Fmaj7 G Em7 Am7  Dm7 G Cmaj7 Gsus
"""
SHALLOWS = """
    A4 - C5 E5 - - C5 -    D5 - - B4 - - G4 -    A4 - C5 E5 - - A5 -    G5 - - D5 - - . .
    E5 - G5 E5 - - C5 -    D5 - - B4 - - G4 -    A4 - C5 F5 - - E5 -    D5 - - - - - . .
"""
CURRENT = """
    G5 - - - E5 - G5 B5    A5 - - - E5 - - -     . . C5 E5 A5 - G5 E5   D5 - - - - - . .
    G5 - - - E5 - G5 B5    C6 - - - A5 - G5 -    F5 - - A5 - - F5 D5    E5 - - - - - . .
"""
DEEP = """
    E4 - - - - - A4 -      G4 - - - - - . .      B4 - - - - - G4 -      E4 - - - - - . .
    F4 - - - A4 - - -      C5 - - - E5 - - -     D5 - - - C5 - - -      B4 - - - - - . .
"""
SURFACE = """
    C5 E5 A5 - - G5 A5 -   B5 - - G5 - - D5 -    B4 D5 G5 - - E5 G5 -   A5 - - E5 - - C5 -
    D5 F5 A5 - - C6 A5 -   B5 - - D6 - - B5 -    G5 - - E5 - - B4 -     C5 - - D5 - - . .
"""
# One entry for each section.
BRIGHTNESS = (800, 1100, 520, 1400)
KICKS = ("X.....x.X.......", "X.....x.X.....x.", "X..x......x.....", "X...x.x.X...x.x.")
LOW_CONGA = ("...x......x...X.", "...X...x...X....", "......X.......xx", "...X..x....X..xx")
HIGH_CONGA = ("....X..x....X...", ".x..X....x..X.xx", "........X...x...", ".x..X..x.x..X...")
PLUCKED_BASS = ("...X..x....X..x.", "..xX..x...xX.x..", "..x...x...x...x.", "..xX.xx...xX.xx.")
ARPEGGIOS = ("0120120312312342", "3213213243243210", "0303141425251414", "0234023413451345")


def stems() -> list[Signal]:
    """The calm, drive and peril stems."""
    return [_calm(), _drive(), _peril()]


def _calm() -> Signal:
    """Muffled pads that swell like waves, a round bass, bubbles and the melody."""
    pads, low, melody = parts = [Part(STEP) for _ in range(3)]
    chance = np.random.default_rng(1)
    for bar in bars(CHORDS):
        pads.chord(bar, BRIGHTNESS[bar.section], 0.2)
        low.hits(bar, "X.........x.....", round_bass(up(bar.root), 0.95), 0.3)
        if bar.number % 2:
            first, pan = chance.integers(STEPS), chance.uniform(-0.7, 0.7)
            for index, pitch in enumerate(np.sort(chance.uniform(450, 1500, 5))):
                melody.add(melody.time(bar, first + 0.45 * index), bubble(pitch), 0.09, pan)
        if bar.number % 4 == 0:
            pads.hits(bar, "X", air(8 * pads.beat, 250, 900), 0.14)
    melody.tune(0, SHALLOWS, marimba, 0.45)
    melody.tune(1, CURRENT, flute, 0.24)
    melody.tune(2, DEEP, whale, 0.26)
    melody.tune(3, SURFACE, marimba, 0.38, -0.2)
    melody.tune(3, SURFACE, flute, 0.13, 0.2)
    pads.reverb(0.6, 0.45)
    melody.echo(0.75 * melody.beat, 0.35).reverb(0.55, 0.45)
    return mix(parts)


def _drive() -> Signal:
    """Hand drums, a shaker and a bouncing bass."""
    band = Part(STEP)
    for bar in bars(CHORDS):
        band.hits(bar, KICKS[bar.section], drum(49, 0.3), 0.6)
        band.hits(bar, LOW_CONGA[bar.section], drum(hz("F3"), 0.16), 0.4)
        band.hits(bar, HIGH_CONGA[bar.section], drum(hz("C4"), 0.11), 0.38)
        band.hits(bar, "x.Xx" * 4, shaker(), 0.2)
        band.hits(bar, PLUCKED_BASS[bar.section], round_bass(up(bar.root), 0.2), 0.55)
        band.arpeggio(bar, "..0...1...0...2.", marimba, 0.25, octaves=0)
        if bar.closes_section:
            band.hits(bar, "........xxxxXxXX", drum(hz("A3"), 0.1), 0.35)
    return band.render()


def _peril() -> Signal:
    """A darting marimba, a sonar, and something large that comes closer."""
    arps, deep = parts = [Part(STEP) for _ in range(2)]
    for bar in bars(CHORDS):
        arps.arpeggio(bar, ARPEGGIOS[bar.section], marimba, 0.5)
        strings = pad(f"{up(bar.root)} {up(bar.root, 2)}", 4.4 * deep.beat, 1500)
        deep.hits(bar, "X", tremolo(strings, 1 / deep.step), 0.45)
        deep.hits(bar, "X", bell("E6", 1.2, 1), 0.14, 0.4 * (-1) ** bar.number)
        if bar.number % 4 == 3:
            deep.fill(bar, 0.25)
    arps.echo(0.75 * arps.beat, 0.25)
    deep.reverb(0.4, 0.4)
    return mix(parts)
