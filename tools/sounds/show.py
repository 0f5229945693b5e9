"""The effects of the show around the cards: payoffs, the characters and the closing ceremony."""

import numpy as np

from .studio import Effects, Take
from .synth import bandpass, clock, envelope, fall, glide, hz, noise, saw, sine
from .voices import air, bass, bell, brass, cymbal, drum, lead, pluck, snap, snare, soft_bell, zap


def gestures() -> Effects:
    """Small sounds that come on most turns."""
    step = Take(0.26).add(0, air(0.14, 300, 1500), 0.35)
    step.add(0.02, drum(hz("E3"), 0.07), 0.6, -0.2).add(0.12, drum(hz("A3"), 0.09), 1, 0.2)
    yield "step", step.add(0.12, snap(1200), 0.3).reverb(0.12)

    t = clock(0.08)
    bubble = sine(t, glide(t, hz("A4"), hz("E6"))) * envelope(t, 0.004, 0.03)
    yield "pop", Take(0.14).add(0, bubble).add(0, snap(1500), 0.12).reverb(0.1)

    yield "guess", Take(0.12).add(0, bell("D6", 0.1, 1)).add(0, pluck("D5", 0.06), 0.4)


def characters() -> Effects:
    """A player's ghost, the demon, and the small rewards."""
    t = clock(1.0)
    contour = np.interp(t, [0, 0.3, 1], [hz("A4"), hz("E5"), hz("C4")])
    pitch = contour * (1 + 0.03 * sine(t, 6.5))
    wail = (sine(t, pitch) + 0.2 * sine(t, 2 * pitch)) * envelope(t, 0.15, release=0.5)
    ghost = Take(1.2).add(0, wail, 1, np.linspace(-0.5, 0.5, len(t)))
    yield "ghost", ghost.add(0, air(0.9, 600, 4000, 0.3), 0.3).echo(0.14).reverb(0.6, 0.3)

    demon = Take(1.1)
    for index, note in enumerate(("D3", "C3", "A2", "E2")):
        t = clock(0.36 if note == "E2" else 0.14)
        pitch = hz(note) * fall(t, 1.2, 0.92, 0.08)
        breath = noise(t, index) * np.exp(-t / 0.03)
        throat = (saw(t, pitch) + 0.6 * saw(t, pitch / 2)) * np.minimum(t / 0.04, 1) + breath
        vowel = bandpass(throat, 520, 4) + 0.6 * bandpass(throat, 1050, 6)  # "huh"
        demon.add(0.18 * index, np.tanh(3 * vowel) * envelope(t, 0.01, release=t[-1] / 2))
    yield "demon", demon.reverb(0.35, 0.25)

    right = Take(0.45).run(0, 0.07, soft_bell, "G5 C6").add(0.07, bell("G6", 0.3), 0.4)
    yield "right", right.reverb()

    small = Take(0.5).run(0, 0.05, pluck, "C5 E5 G5").add(0.1, bell("C6", 0.3), 0.6)
    yield "haul_small", small.add(0, snap(2200), 0.4).reverb()


def ceremony() -> Effects:
    """The middle payoff, and the sounds that lead up to the winner."""
    big = Take(1.0).run(0, 0.04, pluck, "G4 C5 E5 G5 C6").add(0.2, brass("C4 G4 E5", 0.35), 0.8)
    big.add(0.2, drum(), 0.7).add(0.2, cymbal(0.5), 0.3).run(0.2, 0.06, bell, "C6 E6 G6", 0.45)
    yield "haul_big", big.reverb(0.3)

    place = Take(0.6).add(0, drum(hz("G2"), 0.25)).add(0, snare(), 0.5)
    yield "place", place.add(0, brass("G3 D4 G4", 0.2), 0.7).add(0, bell("D5", 0.4), 0.4).reverb()

    roll, strokes = Take(1.6, fade=0.08), 36
    for stroke in range(strokes):
        at, swell = 1.45 * stroke / strokes, 0.25 + 0.75 * (stroke / strokes) ** 1.5
        hand = (-1) ** stroke
        roll.add(at, snare() * envelope(clock(0.24), decay=0.05), swell, 0.2 * hand)
        roll.add(at, snap(2600, stroke), 0.4 * swell).add(at, drum(hz("G2"), 0.1), 0.2 * swell)
    yield "drumroll", roll.add(0.3, air(1.25, 500, 6000, 0.95), 0.3).reverb(0.2)


def jackpot() -> Effects:
    """A haul of ten cards or more: a run-up, three rising chords and a shower of bells."""
    huge = Take(2.2).add(0, zap(0.3, "C3", "C6"), 0.35)
    huge.run(0, 0.03, pluck, "C4 E4 G4 A4 C5 D5 E5 G5 A5 C6", 0.7)
    for at, seconds, top, chord, root in (
        (0.3, 0.16, "A5", "F3 C4 F4 A4", "F2"),
        (0.48, 0.16, "B5", "G3 D4 G4 B4", "G2"),
        (0.66, 0.95, "C6", "C4 G4 C5 E5", "C2"),
    ):
        huge.add(at, brass(chord, seconds), 0.9, -0.2).add(at, lead(top, seconds), 0.5, 0.2)
        huge.add(at, bass(root, seconds), 0.5).add(at, drum(), 0.7)
    huge.add(0.66, drum(41, 0.9), 0.8).add(0.66, cymbal(1.4), 0.45)
    huge.run(0.72, 0.06, bell, "G6 E6 C7 G6 E7 C7 G6 E6 C7 G6 E6 C6", 0.3)
    yield "haul_huge", huge.echo(0.18, 0.2).reverb(0.35, 0.28)
