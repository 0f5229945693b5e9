"""Ember: a volcanic march in E Phrygian at 122 beats a minute, with horns, choir and war drums."""

from ..synth import Signal
from ..voices import air, bass, bell, brass, cymbal, snare
from .instruments import anvil, choir, guitar, horn, lute, taiko
from .score import Part, bars, mix, up

STEP = 5400
CHORDS = """
    E5 E5 F/E E5  E5 G F E5      Am Am F Em  Am G F F
    Dm Dm Em Em  F Dm F G        Em F G Em  C Dm F E5
"""
EMBERS = """
    E4 - - - B4 - - -      A4 G4 F4 G4 E4 - - -  F4 - - - C5 - A4 -     B4 - - - - - . .
    E4 - - - B4 - - -      D5 - C5 B4 G4 - - -   A4 - - G4 F4 - - -     E4 - - - - - . .
"""
MARCH = """
    A3 - - A3 E4 - - -     D4 - C4 D4 E4 - - -   F4 - - E4 C4 - A3 -    B3 - - - - - . .
    A3 - - A3 E4 - A4 -    G4 - - F4 D4 - G4 -   A4 - - - G4 - F4 -     C4 - - - - - . .
"""
CAVERN = """
    D5 - A4 - F4 - A4 D5   F5 - E5 D5 A4 - . .   E5 - B4 - G4 - B4 E5   G5 - F5 E5 B4 - . .
    A5 - F5 - C5 - F5 A5   F5 - D5 - A4 - D5 F5  C5 D5 E5 F5 A5 - F5 -  G5 - - - D5 - - -
"""
ERUPTION = """
    E4 - - E4 B4 - - -     C5 - - B4 A4 - C5 -   D5 - - C5 B4 - G4 -    B4 - - - - - E4 -
    E5 - - D5 C5 - G4 -    D5 - - C5 A4 - F4 -   A4 - - G4 F4 - - -     E4 - - - - - . .
"""
# One entry for each section.
CHOIR_GAIN = (0.25, 0.35, 0.3, 0.5)
BIG_DRUM = ("X..x..X.X.......", "X...X..xX...X...", "X.......X..x....", "X..xX.x.X..xX.x.")
SMALL_DRUM = ("....x......xX.xx", "..xx..x...xx..Xx", "...x.xX....x.xXx", ".xx..x.x.xx..xXX")
RIFFS = ("X.xxX.xxX.xxX.x.", "X.x.xxX.X.x.xxX.", "X..x..x.X..x..x.", "XxxXxxX.XxxXxxXx")
POWER_CHORDS = ("X..X..x...X.x...", "X...x.X...x.X.x.", "X.....X.....x.x.", "X.xX.xX.X.xX.xX.")
ARPEGGIOS = ("2121012121210123", "0102030201020304", "3210321043214321", "3435343234353421")


def stems() -> list[Signal]:
    """The calm, drive and peril stems."""
    return [_calm(), _drive(), _peril()]


def _calm() -> Signal:
    """A drone, a low choir, the mountain's rumble and the melody."""
    hall, low, melody = parts = [Part(STEP) for _ in range(3)]
    for bar in bars(CHORDS):
        for note, pan in zip(bar.notes.split(), (-0.5, 0, 0.5), strict=True):
            voice = choir(note, 4.7 * hall.beat)
            hall.add(hall.time(bar) - 0.1, voice, CHOIR_GAIN[bar.section], pan)
        low.hits(bar, "X", bass(bar.root, 4 * low.beat, 500), 0.33)
        if bar.number % 2 == 0:
            hall.hits(bar, "X..x", taiko(41, 0.9), 0.3)
        if bar.number % 4 == 2:
            low.hits(bar, "X", air(8 * low.beat, 60, 220), 1.0)
        if bar.opens_section:
            hall.hits(bar, "X", bell(up(bar.root), 3.0, 1.41), 0.25)
    melody.tune(0, EMBERS, lute, 0.55)
    melody.tune(1, MARCH, horn, 0.4)
    melody.tune(2, CAVERN, lute, 0.5)
    melody.tune(3, ERUPTION, horn, 0.38, -0.2)
    melody.tune(3, ERUPTION, lute, 0.25, 0.3)
    hall.reverb(0.6, 0.45)
    melody.echo(melody.beat, 0.2).reverb(0.45, 0.4)
    return mix(parts)


def _drive() -> Signal:
    """War drums, an anvil and a galloping bass."""
    band = Part(STEP)
    for bar in bars(CHORDS):
        band.hits(bar, BIG_DRUM[bar.section], taiko(55, 0.45), 0.7)
        band.hits(bar, SMALL_DRUM[bar.section], taiko(123, 0.2), 0.45)
        band.hits(bar, "....x.......X...", anvil(), 0.25)
        band.hits(bar, RIFFS[bar.section], bass(up(bar.root), 0.11, 1700), 0.42)
        if bar.closes_section:
            band.hits(bar, "........xxxxXXXX", snare(), 0.3)
    return band.render()


def _peril() -> Signal:
    """Distorted guitar, a frantic lute and blasts of brass."""
    band = Part(STEP)
    for bar in bars(CHORDS):
        band.hits(bar, POWER_CHORDS[bar.section], guitar(up(bar.root), 0.24), 0.5)
        band.arpeggio(bar, ARPEGGIOS[bar.section], lute, 0.5)
        if bar.number % 2:
            band.hits(bar, "..........X..X..", brass(bar.notes, 0.25), 0.4)
        if bar.number % 4 == 0:
            band.hits(bar, "X", cymbal(1.4), 0.2)
        if bar.number % 4 == 3:
            band.fill(bar, 0.35)
    return band.reverb(0.25, 0.3).render()
