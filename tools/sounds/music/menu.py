"""The title tune, in A minor at 126 beats a minute: verse, chorus, a quiet bridge and a finale."""

from ..synth import Signal
from ..voices import bass, bell, cymbal, drum, keys, lead, pluck, snare
from .score import Part, bars, mix, up

STEP = 5250
CHORDS = """
    Am F C G  Am F C G     F G Em Am  F G Dm Em
    Dm Am F C  Dm Am F G   C G Am F   Dm F G Em
"""
VERSE = """
    E5 - - A5 - - B5 C6    - - B5 A5 - - E5 -    G5 - - E5 - - G5 A5    - - G5 D5 - - . .
    E5 - - A5 - - B5 C6    - - D6 C6 - - A5 -    G5 - - E5 - - G5 B5    - - A5 G5 - - . .
"""
CHORUS = """
    A5 - A5 C6 - A5 C6 -   D6 - - B5 - - G5 -    G5 - G5 B5 - G5 B5 -   C6 - - A5 - - E5 -
    A5 - A5 C6 - A5 C6 -   D6 - - E6 - - D6 -    D6 - - C6 - - A5 -     B5 - - - G5 - . .
"""
BRIDGE = """
    F5 - - - E5 - D5 -     E5 - - - C5 - A4 -    C5 - - D5 - - F5 -     E5 - - - - - . .
    F5 - - - G5 - A5 -     C6 - - - B5 - A5 -    A5 - - G5 - - F5 -     G5 - A5 - B5 - D6 -
"""
FINALE = """
    G5 - - C6 - - D6 E6    - - D6 B5 - - G5 -    E5 - - A5 - - B5 C6    - - D6 C6 - - A5 -
    F5 - A5 D6 - A5 D6 -   C6 - - A5 - - C6 -    D6 - - B5 - - G5 -     E5 - - - - - . .
"""
# One entry for each section.
KICKS = ("X...X...X...X...", "X...X...X...X...", "X.........x.....", "X...X...X...X..x")
SNARES = ("....X.......X...", "....X.......X...", "........x.......", "....X.......X...")
HATS = ("x...x...x...x..x", "xx.xxx.xxx.xxx.x", "x.......x.......", "xX.xxX.xxX.xxX.x")
ARPEGGIOS = ("0231243202312432", "0231243202312432", "0.2.3.4.5.4.3.2.", "3210432154324321")
BRIGHTNESS = (1800, 3000, 1200, 3400)


def stems() -> list[Signal]:
    """The whole tune as one stem, because the menu has no tension."""
    drums, low, pads, arps, melody = parts = [Part(STEP) for _ in range(5)]
    for bar in bars(CHORDS):
        drums.hits(bar, KICKS[bar.section], drum(), 0.85)
        drums.hits(bar, SNARES[bar.section], snare(), 0.55)
        drums.hits(bar, HATS[bar.section], cymbal(), 0.2, -0.3)
        if bar.section == 2:
            low.hits(bar, "X.........x.....", bass(bar.root, 0.7, 700), 0.6)
        else:
            drums.hits(bar, "..X...X...X...X.", cymbal(0.2 if bar.section else 0.09), 0.22, 0.3)
            low.hits(bar, "XxX.XxX.XxX.Xx..", bass(bar.root, 0.115), 0.6)
            low.hits(bar, "...X...X...X..XX", bass(up(bar.root), 0.11, 2600), 0.45)
        pads.chord(bar, BRIGHTNESS[bar.section], 0.24)
        arps.arpeggio(bar, ARPEGGIOS[bar.section], pluck, 0.3 if bar.section % 2 else 0.2)
        if bar.opens_section:
            drums.hits(bar, "X", cymbal(1.8), 0.3)
        if bar.closes_section:
            drums.fill(bar, 0.45)
    for section, score in ((0, VERSE), (1, CHORUS), (3, FINALE)):
        melody.tune(section, score, lead, 0.42)
        melody.tune(section, score, lambda note, _: bell(note), 0.16)
    melody.tune(2, BRIDGE, keys, 0.45)
    drums.reverb(0.14)
    low.pump(low.beat, 0.55)
    pads.reverb(0.4, 0.3).pump(pads.beat, 0.7)
    arps.echo(0.75 * arps.beat).pump(arps.beat, 0.4)
    melody.echo(0.75 * melody.beat).reverb(0.35, 0.3)
    return [mix(parts)]
