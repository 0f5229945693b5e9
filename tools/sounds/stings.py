"""The big moments. Good news rises to C major, and bad news sags."""

import numpy as np

from .studio import Effects, Take
from .synth import clock, hz, sine
from .voices import air, bass, bell, brass, cymbal, drum, lead, pad, pluck, shout, snap, snare, zap


def influences() -> Effects:
    """Each differs in instrument, register and shape, to be told apart without looking."""
    life = (
        Take(1.2).run(0, 0.055, bell, "C5 E5 G5 C6 E6", 0.8).add(0, pad("C4 G4 E5", 0.8, 3000), 0.6)
    )
    yield (
        "life",
        life.add(0, bass("C2", 0.5), 0.5).add(0, drum(), 0.4).echo(0.165, 0.25).reverb(0.35),
    )

    gift = (
        Take(1.1)
        .add(0, bass("F2", 0.16), 0.6)
        .add(0.3, bass("G2", 0.3), 0.6)
        .add(0.3, snap(1400), 0.6)
    )
    for at, note, pan in (
        (0, "A5", -0.7),
        (0.1, "F5", -0.4),
        (0.2, "A5", 0),
        (0.3, "D6", 0.5),
        (0.3, "G5", 0.3),
    ):
        gift.add(at, pluck(note, 0.3), 1, pan).add(at, bell(note, 0.2, 4), 0.4, pan)
    yield (
        "gift",
        gift.run(0.42, 0.04, lambda note: bell(note, 0.2), "G6 B6 D7", 0.25)
        .echo(0.2, 0.25)
        .reverb(),
    )

    death = (
        Take(1.5)
        .add(0, bell("A2", 1.4, 1.41))
        .add(0, bell("A3", 1.2, 2.76), 0.5)
        .add(0, drum(46, 0.7), 0.7)
    )
    death.add(0, brass("A2 E3 C4", 0.28), 0.7).add(0.3, brass("A2 Eb3 C4", 0.9, -1), 0.9)
    yield "death", death.add(0.3, drum(41, 0.8), 0.7).reverb(0.4, 0.3)

    shimmer = pad("D4 A4 E5", 0.85, 4000) * (0.6 + 0.4 * sine(clock(0.85), 14))
    summon = (
        Take(1.25)
        .add(0, zap(0.3, "D3", "D5"), 0.4)
        .add(0, shimmer, 0.8)
        .add(0, air(0.5, 500, 7000, 0.7), 0.4)
    )
    summon.run(0.12, 0.045, lambda note: bell(note, 0.45, 3.5), "D5 E5 A5 B5 D6 E6 A6", 0.5)
    yield "summon", summon.add(0, bass("D2", 0.6), 0.5).echo(0.135, 0.35).reverb(0.4, 0.25)


def verdicts() -> Effects:
    """How a risk turns out, up to the Ace."""
    go = (
        Take(0.85).add(0, brass("A3 E4 A4 E5 A5", 0.5)).add(0, drum(), 0.8).add(0, cymbal(0.7), 0.4)
    )
    yield "go", go.add(0, bell("A5"), 0.5).reverb(0.3)

    declare = (
        Take(0.95)
        .add(0, drum(46, 0.6), 1.1)
        .add(0, snare(), 0.8)
        .add(0, brass("A2 E3 A3 E4 A4", 0.38))
    )
    yield (
        "declare",
        declare.add(0, zap(0.09, "A6", "A3"), 0.3).add(0, cymbal(0.8), 0.35).reverb(0.35, 0.2),
    )

    hit = (
        Take(0.95)
        .add(0, brass("G4 B4 D5", 0.09))
        .add(0.1, brass("C4 G4 C5 E5", 0.45))
        .add(0.1, drum(), 0.7)
    )
    yield (
        "hit",
        hit.run(0.1, 0.045, bell, "G5 C6 E6 G6", 0.45).add(0.1, cymbal(0.6), 0.35).reverb(0.3),
    )

    miss = Take(0.9).add(0, brass("F3 D4", 0.16, -0.5)).add(0.19, brass("E3 B3", 0.55, -4))
    yield "miss", miss.add(0.19, air(0.5, 2500, 300, 0.2), 0.3).add(0.19, drum(55), 0.4).reverb(0.2)

    survive = Take(1.1).add(0, air(0.5, 3500, 600, 0.2), 0.4).add(0, brass("G3 C4 F4", 0.22), 0.7)
    survive.add(0.22, brass("G3 C4 E4 G4", 0.6), 0.8).add(0.22, bass("C2", 0.5), 0.5)
    yield "survive", survive.run(0.22, 0.11, bell, "G5 C6", 0.6).reverb(0.35)

    # A blast, breaking glass, then the cabinet loses power.
    ace = Take(2.6).add(0, drum(36, 1.5), 1.3).add(0, snare()).add(0, cymbal(2.0), 0.5)
    ace.add(0, brass("A2 Eb3 A3 Bb3 E4 A4", 1.7, -19), 1.1).add(0, bell("A2", 2.4, 1.41), 0.7)
    ace.run(0.02, 0.045, lambda note: bell(note, 0.35, 2.76), "A7 Eb7 F7 Bb6 E7 A6 Eb6", 0.3)
    yield "ace", ace.add(0.05, air(1.6, 5000, 120, 0.05), 0.6).reverb(0.45, 0.4)


def crowd() -> Effects:
    """A dozen robots who cheer or boo."""
    rng = np.random.default_rng(7)
    cheer, boo = Take(1.1), Take(1.0)
    for seed in range(12):
        late, pan, size = rng.uniform(0, 0.12), rng.uniform(-0.8, 0.8), rng.uniform(0.97, 1.03)
        high, low = size * hz(("C4", "E4", "G4")[seed % 3]), size * hz(("A2", "C3", "E3")[seed % 3])
        cheer.add(
            late,
            shout(0.75, [0.7 * high, high, 1.03 * high, 0.94 * high], (800, 1700), seed),
            1,
            pan,
        )
        boo.add(
            late, shout(0.75, [low, 1.04 * low, 0.95 * low, 0.8 * low], (320, 750), seed), 1, pan
        )
    for seed in range(26):
        cheer.add(
            rng.uniform(0.1, 0.9), snap(rng.uniform(1100, 2200), seed), 0.6, rng.uniform(-0.9, 0.9)
        )
    yield "cheer", cheer.reverb(0.4)
    yield "boo", boo.reverb(0.4)


def results() -> Effects:
    """The winner, an award and a high score."""
    fanfare = Take(2.8)
    for at, seconds, top, chord, root in (
        (0.0, 0.11, "C5", "F3 A3 F4", "F2"),
        (0.12, 0.11, "C5", "F3 A3 F4", "F2"),
        (0.24, 0.11, "C5", "F3 A3 F4", "F2"),
        (0.36, 0.34, "F5", "A3 C4 A4", "F2"),
        (0.72, 0.22, "D5", "G3 B3 G4", "G2"),
        (0.96, 0.11, "G5", "B3 D4 B4", "G2"),
        (1.08, 1.25, "C6", "C4 G4 C5 E5", "C2"),
    ):
        fanfare.add(at, lead(top, seconds), 0.6, 0.2).add(at, brass(chord, seconds), 0.8, -0.2)
        fanfare.add(at, bass(root, seconds), 0.5).add(at, snare(), 0.35)
    fanfare.add(1.08, drum(49, 0.6), 0.8).add(1.08, cymbal(1.6), 0.4).run(
        1.2, 0.06, bell, "E6 G6 C7 G6 C7 E7", 0.25
    )
    yield "fanfare", fanfare.reverb(0.35, 0.28)

    award = (
        Take(0.85)
        .add(0, drum(hz("C3"), 0.12), 0.6)
        .add(0, snap(), 0.5)
        .add(0, brass("C4 G4", 0.2), 0.5)
    )
    yield "award", award.run(0.02, 0.07, bell, "G5 C6 G6").echo(0.14, 0.25).reverb(0.3)

    highscore = Take(1.8).run(0, 0.055, pluck, "F4 A4 C5 F5 G4 B4 D5 G5 C5 E5 G5 C6")
    highscore.add(0.66, brass("C4 G4 E5 C6", 0.7), 0.8).add(0.66, drum(), 0.7).add(
        0.66, cymbal(1.0), 0.35
    )
    yield (
        "highscore",
        highscore.run(0.66, 0.07, bell, "E6 G6 E6 G6 C7", 0.4).echo(0.165, 0.25).reverb(0.3),
    )
