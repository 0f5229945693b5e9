"""The short, frequent sounds: menus, the lobby and the handling of cards. All in A minor."""

import numpy as np

from .studio import Effects, Take
from .synth import clock, envelope, glide, hz, lowpass, sine
from .voices import air, bass, bell, brass, cymbal, drum, pluck, snap, soft_bell, zap

# A pentatonic ladder, so that any rung suits any bar of the music.
LADDER = ("E4", "G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6")


def touches() -> Effects:
    """Heard many times a second, so they are the quietest."""
    yield (
        "move",
        Take(0.14)
        .add(0, pluck("E5", 0.09))
        .add(0, bell("E6", 0.08), 0.3)
        .add(0, snap(4000), 0.2)
        .reverb(0.1),
    )
    yield "slide", Take(0.2).add(0, air(0.18, 900, 4500, 0.35)).add(0, snap(1800), 0.15).reverb(0.1)
    yield (
        "land",
        Take(0.12)
        .add(0, drum(hz("A3"), 0.07), 0.7)
        .add(0, snap(1700), 0.6)
        .add(0, bell("A4", 0.1), 0.4),
    )
    yield (
        "turn",
        Take(0.4).add(0, air(0.12, 600, 2400), 0.3).run(0.02, 0.07, soft_bell, "A4 E5").reverb(),
    )
    yield (
        "whoosh",
        Take(0.5)
        .add(0, air(0.42, 250, 5000), 1, np.linspace(-0.8, 0.8, len(clock(0.42))))
        .reverb(0.3),
    )

    riffle = Take(0.7).add(0, air(0.5, 700, 3500, 0.7), 0.35).add(0.54, drum(hz("A3"), 0.08), 0.6)
    for card in range(18):
        riffle.add(
            0.5 * (card / 18) ** 0.8,
            snap(1500 + 110 * card, card),
            0.45 + card / 50,
            0.5 * (-1) ** card,
        )
    yield "shuffle", riffle.add(0.54, snap(1500), 0.7).reverb(0.15)


def menus() -> Effects:
    """The answers to presses in the menus and the lobby."""
    yield (
        "confirm",
        Take(0.36).run(0, 0.055, pluck, "A4 E5").add(0.055, bell("A5", 0.3), 0.6).reverb(),
    )
    yield (
        "back",
        Take(0.3).run(0, 0.06, pluck, "E5 A4").add(0.06, bell("A3", 0.2), 0.5).reverb(0.15),
    )

    deny = Take(0.28)
    for at in (0, 0.11):
        deny.add(at, bass("A2", 0.09, 2500)).add(at, brass("A3 Bb3", 0.09), 0.6)
    yield "deny", deny.reverb(0.1)

    yield (
        "join",
        Take(0.5).run(0, 0.05, pluck, "A4 C5 E5 A5").add(0.15, bell("E6", 0.3), 0.5).reverb(),
    )
    yield (
        "leave",
        Take(0.45).run(0, 0.06, pluck, "E5 C5 A4 E4").add(0.1, air(0.25, 2500, 400), 0.3).reverb(),
    )
    yield (
        "ready",
        Take(0.5)
        .add(0, brass("G4 D5", 0.08))
        .add(0.09, brass("C5 E5 G5", 0.25))
        .add(0.09, snap())
        .reverb(),
    )
    yield (
        "tick",
        Take(0.28)
        .add(0, pluck("E5", 0.2))
        .add(0, bell("E4", 0.2))
        .add(0, drum(hz("E3"), 0.08), 0.5)
        .reverb(),
    )


def cards() -> Effects:
    """A flip for each rung of the ladder, and what a card can set off."""
    for rung, note in enumerate(LADDER):
        flip = (
            Take(0.4).add(0, snap(2000 + 150 * rung, rung), 0.7).add(0, drum(hz("A2"), 0.07), 0.35)
        )
        flip.add(0.008, bell(note, 0.38), 1, -0.15).add(
            0.008, pluck(note, 0.2), 0.4 + 0.04 * rung, 0.15
        )
        yield f"flip_{rung:02}", flip.echo(0.09, 0.1 + 0.015 * rung).reverb(0.2)

    link = (
        Take(0.5)
        .add(0, zap(0.07, "A3", "A5"), 0.5)
        .add(0.07, snap(3500))
        .add(0.07, cymbal(0.12), 0.5)
    )
    yield (
        "link",
        link.add(0.07, bell("A5", 0.4), 0.8, -0.5).add(0.07, bell("E6", 0.4), 0.6, 0.5).reverb(),
    )

    joker = Take(0.8).run(0, 0.06, pluck, "E5 D#5 E5 B5 G5").add(0.3, bell("E6", 0.4, 3.5), 0.6)
    t = clock(0.4)
    spring = sine(t, glide(t, hz("E4"), hz("E5")) * (1 + 0.12 * sine(t, 16))) * envelope(
        t, decay=0.16
    )
    yield "joker", joker.add(0.28, spring, 0.7).echo(0.12, 0.2).reverb()

    leader = Take(0.75).add(0, brass("E4 A4", 0.09)).add(0.1, brass("A4 E5", 0.3))
    yield "leader", leader.run(0.1, 0.05, soft_bell, "A5 C6 E6", 0.5).reverb(0.3)


def nerves() -> Effects:
    """The sounds of waiting and of danger."""
    t = clock(0.88)
    flutter = 0.65 + 0.35 * sine(t, glide(t, 7, 26))
    riser = (
        Take(0.92)
        .add(0, zap(0.88, "E3", "E5", 0.6) * flutter, 0.6, -0.3)
        .add(0, air(0.9, 400, 6000, 0.93), 0.6)
    )
    yield (
        "suspense",
        riser.add(0, zap(0.88, "B3", "B5", 0.85) * flutter, 0.4, 0.3)
        .add(0, bass("E2", 0.7), 0.2)
        .reverb(),
    )

    warning = Take(0.62)
    for at in (0, 0.24):
        warning.add(at, brass("E5 F5", 0.1)).add(at + 0.1, brass("B4 C5", 0.12)).add(
            at, bass("E2", 0.2), 0.6
        )
    yield "warning", warning.reverb(0.15)

    heart = Take(0.45)
    for at, note, gain in ((0, "A1", 1), (0.18, "C2", 0.75)):
        heart.add(at, lowpass(drum(hz(note), 0.2) + 0.5 * drum(2 * hz(note), 0.2), 380), gain)
    yield "heartbeat", heart
