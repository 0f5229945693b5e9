"""Neon: synthwave in A minor at 115 beats a minute. It opens with the title tune's first notes."""

from ..synth import Signal
from ..voices import bass, cymbal, drum, keys, lead, pad, pluck, snap, snare, tremolo
from .score import Part, bars, mix, up

STEP = 5760
CHORDS = """
    Am Am F G  Am Am Dm Em     F G Em Am  F G C Em
    Dm Dm Am Am  F Dm Gsus G   C G Am F   C G F Em
"""
VERSE = """
    E4 - - A4 - - B4 C5    - - - - . . B4 A4     C5 - - A4 - - F4 -     G4 - - - - - . .
    E4 - - A4 - - B4 C5    - - - - . . D5 E5     F5 - - D5 - - A4 -     B4 - - - - - . .
"""
CLIMB = """
    . . A4 C5 F5 - E5 -    D5 - - - B4 - . .     . . G4 B4 E5 - D5 -    C5 - - - A4 - . .
    . . A4 C5 F5 - G5 A5   G5 - - - D5 - F5 -    E5 - - G5 - - C5 -     B4 - - - - - . .
"""
BRIDGE = """
    A5 - - - - - F5 -      D5 - - - . . E5 F5    E5 - - - - - C5 -      A4 - - - . . . .
    A4 - C5 - F5 - A5 -    F5 - - - D5 - . .     C5 - - D5 - - G5 -     B4 - - - D5 - - -
"""
CHORUS = """
    E5 - - G5 - - E5 D5    - - B4 - D5 - . .     C5 - - E5 - - C5 A4    - - C5 - F5 - . .
    E5 - - G5 - - A5 G5    - - D5 - G5 - B5 -    A5 - - F5 - - C5 -     B4 - - G4 - - . .
"""
# One entry for each section.
BRIGHTNESS = (1100, 1600, 900, 2200)
SLOW_BASS = ("X.....x.....x...", "X.....x.X.....x.", "X...............", "X..x..x.X..x..x.")
KICKS = ("X...X...X...X...", "X...X...X...X..x", "X.....x...X.....", "X...X...X...X...")
SNARES = ("....X.......X...", "....X.......X...", "........X.......", "....X.......X..x")
HATS = ("..X...X...X...X.", "x.X.x.X.x.X.x.X.", "x.x.x.x.x.x.x.xx", "x.Xxx.X.x.Xxx.X.")
RUNNING_BASS = (".xXx.xXx.xXx.xXx", "..Xx..Xx..Xx.xXx", "x.x.X.x.x.x.X.xx", ".xXx.xXx.xXxXxXx")
ARPEGGIOS = ("0231243202312432", "0123123423453432", "3023023042142131", "5420432054204321")


def stems() -> list[Signal]:
    """The calm, drive and peril stems."""
    return [_calm(), _drive(), _peril()]


def _calm() -> Signal:
    """Pads, a slow bass and the melody."""
    pads, low, melody = parts = [Part(STEP) for _ in range(3)]
    for bar in bars(CHORDS):
        pads.chord(bar, BRIGHTNESS[bar.section], 0.22)
        held = 1.8 if bar.section == 2 else 0.4
        low.hits(bar, SLOW_BASS[bar.section], bass(bar.root, held, 600), 0.45)
        if bar.section != 2:
            low.hits(bar, "....x.......x...", snap(1900), 0.18)
    for section, score in enumerate((VERSE, CLIMB, BRIDGE, CHORUS)):
        melody.tune(section, score, keys, 0.3)
    melody.tune(1, CLIMB, pluck, 0.14, 0.3)
    melody.tune(3, CHORUS, lead, 0.17)
    pads.reverb(0.5, 0.35).pump(pads.beat, 0.3)
    melody.echo(0.75 * melody.beat, 0.35).reverb(0.4, 0.35)
    return mix(parts)


def _drive() -> Signal:
    """A drum machine and a running bass."""
    band = Part(STEP)
    for bar in bars(CHORDS):
        band.hits(bar, KICKS[bar.section], drum(), 0.65)
        band.hits(bar, SNARES[bar.section], snare(), 0.45)
        band.hits(bar, HATS[bar.section], cymbal(0.08), 0.2)
        bite = 1400 + 250 * (bar.number % 4)
        band.hits(bar, RUNNING_BASS[bar.section], bass(up(bar.root), 0.11, bite), 0.6)
        if bar.closes_section:
            band.hits(bar, "........x.x.xxXX", snare(), 0.35)
    return band.render()


def _peril() -> Signal:
    """Racing arpeggios and shivering strings."""
    arps, strings = parts = [Part(STEP) for _ in range(2)]
    for bar in bars(CHORDS):
        arps.arpeggio(bar, ARPEGGIOS[bar.section], pluck, 0.6)
        high = " ".join(up(note) for note in bar.notes.split()[1:])
        strings.hits(bar, "X", tremolo(pad(high, 4.4 * arps.beat, 3500), 2 / arps.step), 0.22)
        if bar.number % 4 == 3:
            strings.fill(bar, 0.35)
    arps.echo(0.75 * arps.beat).pump(arps.beat, 0.35)
    strings.reverb(0.4, 0.35)
    return mix(parts)
