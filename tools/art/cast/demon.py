"""The demon from the Ace, stepped off its card."""

from dataclasses import replace

from ..geometry import ellipse
from ..shapes import symmetric
from ..svg import DANGER, GOLD, INK, WHITE, group, line, solid
from .body import Body, mirrored, resting, stance
from .mouths import FANGS
from .paint import BRASS, CREAM, Part, Tones, cord, moulded, patch, small

SKIN = Tones("#ff8a5c", DANGER, "#9c0630", "#ffb347")


def demon() -> Body:
    """A horned diamond with burning eyes and too many teeth."""
    gem = symmetric("M50 16Q70 32 92 50Q72 70 50 94")
    facets = solid("M50 18Q30 33 10 50L19 50Q36 36 50 25Z", WHITE, 0.3)
    horn = small("M61 28C71 24 76 15 74 2C93 12 90 34 74 41Z", BRASS)
    foot = cord("M56 78Q62 84 61 93", 4, SKIN.dark) + small("M56 98.5C54 88 68 88 76 98.5Z", SKIN)
    tail = cord("M56 82C74 92 90 96 90 88", 2.4, SKIN.base) + patch(
        "M93 79L96 92L90 88L84 88Z", GOLD
    )
    glaring = ("keen", "sly", "angry", "smiling", "laughing")
    return Body(
        figure=mirrored(horn)
        + moulded(gem, SKIN, facets, depth=6)
        + line("M50 24L47.5 29L52 31.5L49.5 36", 1.3, INK),
        legs=tail + mirrored(foot),
        skin=SKIN,
        eyes=(50, 44, 56),
        mouth=(50, 60, 62),
        top=(50, 21),
        shoulders=((24, 62), (76, 62)),
        hips=(50, 76),
        iris="#ff7a1f",
        whites="#ffe680",
        hands=SKIN.base,
        pupil=0.45,
        swaps=FANGS
        | stance("out", "out")
        | resting("demon", "none", "leer")
        | {"mouth_eager": "mouth_leer", "mouth_smug": "mouth_leer", "blush": "sparkle"}
        | {f"eyes_{name}": "eyes_demon" for name in glaring}
        | {f"brows_{name}": "brows_none" for name in ("keen", "angry", "cocked", "arched", "high")},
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
