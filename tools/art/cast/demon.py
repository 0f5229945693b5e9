"""The demon from the Ace, stepped off its card."""

from dataclasses import replace

from ..geometry import ellipse
from ..shapes import symmetric
from ..svg import DANGER, GOLD, INK, WHITE, group, line, solid
from .body import Body, mirrored, resting
from .eyes import SLIT_EYES
from .mouths import FANGS
from .paint import BRASS, CREAM, Part, Tones, cord, moulded, patch, small

SKIN = Tones("#ff8a5c", DANGER, "#9c0630", "#ffb347")


def demon() -> Body:
    """A horned diamond with burning eyes and too many teeth."""
    gem = symmetric("M50 10Q68 32 92 51Q70 70 50 92")
    facets = solid("M50 12Q32 33 10 51L19 51Q38 35 50 21Z", WHITE, 0.3)
    horn = small("M61 26C72 23 78 15 76 2C91 14 89 34 74 41Z", BRASS)
    foot = cord("M56 78Q62 84 61 93", 4, SKIN.dark) + small("M56 98.5C54 88 68 88 76 98.5Z", SKIN)
    tail = cord("M56 82C74 92 90 90 89 76", 2.4, SKIN.base) + patch(
        "M89 66L95 79L89 76L83 79Z", GOLD
    )
    glaring = ("keen", "sly", "angry", "smiling")
    return Body(
        figure=mirrored(horn)
        + moulded(gem, SKIN, facets, depth=6)
        + line("M50 21L47 27L52 30L49 35", 1.3, INK),
        legs=tail + mirrored(foot),
        skin=SKIN,
        eyes=(50, 44, 56),
        mouth=(50, 62, 62),
        top=(50, 16),
        shoulders=((26, 63), (74, 63)),
        hips=(50, 76),
        iris="#ff7a1f",
        whites="#ffe680",
        hands=SKIN.base,
        swaps=SLIT_EYES
        | FANGS
        | resting("demon", "none", "grin_fanged")
        | {f"eyes_{name}": "eyes_demon" for name in glaring}
        | {f"brows_{name}": "brows_none" for name in ("keen", "angry", "cocked", "arched")},
    )


def peeking_demon() -> Body:
    """The demon's head alone, to rise from behind the bank."""
    return replace(demon(), legs="", shoulders=())


def claw() -> Part:
    """A hand that grips an edge, which runs through the middle of its box of 100."""
    nail = patch("M-2.8 3Q-2.4 9 0 13Q2.4 9 2.8 3Z", CREAM.base)
    finger = nail + small(ellipse(0, -1, 3.9, 6.4), SKIN)
    drawn = small(ellipse(50, 47, 10.5, 6.5), SKIN)
    for x, y in ((43, 50), (57, 50), (50, 51.5)):
        drawn += group(f"translate({x} {y})", finger)
    return Part(drawn, (37, 38, 63, 66))
