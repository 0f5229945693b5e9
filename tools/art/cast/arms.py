"""Arms, fins and branches. Each is on the right, its shoulder in the centre of a box of 100."""

import math
from typing import NamedTuple

from ..geometry import crescent, ellipse, points_of, slab, tube
from ..shapes import Point, pair
from ..svg import INK, WHITE, group, inked, line, solid
from .paint import OUTLINE, SHADOW, Part

THICKNESS, LINE = 4.6, 1.8
HAND_REACH = 10  # from the middle of a hand to beyond its fingertips


class Arm(NamedTuple):
    """A pose. Both points are measured from the shoulder, outwards and down."""

    elbow: Point  # the arm bends towards it
    hand: Point
    grip: str  # a key of _FINGERS


ARMS = {
    "down": Arm((9, 2), (10, 12), "fist"),
    "limp": Arm((5, 3), (5, 14), "open"),
    "hip": Arm((21, 5), (5, 13), "fist"),
    "fist": Arm((13, 8), (14, -5), "fist"),
    "thumb": Arm((7, 7), (14, 1), "thumb"),
    "out": Arm((9, 7), (13.5, -3), "open"),
    "up": Arm((12, -4), (13.5, -19), "open"),
    "cheek": Arm((12, 7), (4, -6), "open"),
    "clasp": Arm((3, 14), (-11, 11), "fist"),
}

# Fingers as thick lines, on a hand that points up.
_FINGERS = {
    "open": "M-2.2 -1L-3.6 -6.2M0.3 -1L0.5 -7M2.4 -1L4.4 -5.6M-2 1.5L-6.2 -0.6",
    "fist": "M-2.6 0L-2.8 -3M0 0L0 -3.7M2.6 0L2.8 -3M-2 2L-4.4 0.6",
    "thumb": "M-2.6 0L-2.8 -3M0 0L0 -3.5M2.6 0L2.8 -3M-2 1.5L-7.4 -0.6",
}

# A fin only turns: clockwise from straight up.
_FIN_BEARINGS = {
    "down": 128, "limp": 165, "hip": 142, "fist": 65, "thumb": 75, "out": 90, "up": 38,
    "cheek": 18, "clasp": 228,
}  # fmt: skip
FIN_BOX = (31, 27, 73, 73)

_BRANCHES = {
    "level": "M50 44L56 44Q59 44 59 41L59 33C59 24 72 24 72 33L72 42Q72 56 57 56L50 56",
    "high": "M50 44L55 44Q59 44 59 39L60 19C60 10 73 10 73 19L72 41Q71 56 56 56L50 56",
    "low": "M50 44L56 44Q70 44 70 58L70 65C70 74 58 74 58 65L58 59Q58 56 55 56L50 56",
}
BRANCH_BOX = (48, 10, 75, 74)


def _hand(grip: str) -> str:
    palm, fingers = ellipse(0, 0, 4.5, 4.2), _FINGERS[grip]
    return "".join(
        (
            inked(slab(-4, 3, 4, 7.6, 1.8), "$hands", LINE * 0.75),
            line(fingers, 3.1 + 2 * LINE * 0.85, INK),
            line(palm, 2 * LINE * 0.85, INK),
            line(fingers, 3.1, "$hands"),
            solid(palm, "$hands"),
            solid(crescent(palm, 140, 2), SHADOW, 0.2),
            line("M-1.3 -2.4L-1.6 -4.6M1.5 -2.4L1.9 -4.4", 0.8, INK),
        )
    )


def _spine(arm: Arm) -> str:
    return f"M0 0Q{pair(arm.elbow)} {pair(arm.hand)}"


def _arm(arm: Arm) -> str:
    (x, y), (elbow_x, elbow_y) = arm.hand, arm.elbow
    bearing = math.degrees(math.atan2(x - elbow_x, elbow_y - y))
    # The line stops short of the round shoulder, so that the arm grows out of the body.
    return (
        solid(tube(_spine(arm), THICKNESS + 1.6 * LINE, THICKNESS + 2 * LINE), INK)
        + line(_spine(arm), THICKNESS, "$arms")
        + group(f"translate({pair(arm.hand)}) rotate({bearing:.0f})", _hand(arm.grip))
    )


def _fin(bearing: float) -> str:
    fin = "M44.5 50C42 42 45 33 52 29C54 36 58 42 55.5 50"  # open at the shoulder
    return group(
        f"rotate({bearing:g} 50 50)",
        solid(fin + "Q50 56 44.5 50Z", "$arms"),
        solid(crescent(fin, -80, 3), WHITE, 0.3),
        line("M50.5 45L50.5 39", 1.1, SHADOW, 0.35),
        line(fin, OUTLINE * 0.9, INK),
    )


def _branch(outline: str) -> str:
    # The outline is left open at the shoulder, so that no line crosses it.
    shaded = solid(crescent(outline, 125, 4), "#3f9e2c", 0.55)
    lit = solid(crescent(outline, 0, 2.4), WHITE, 0.4)
    return solid(outline, "$arms") + shaded + lit + line(outline, OUTLINE, INK)


def _part(svg: str, arm: Arm) -> Part:
    xs, ys = zip(*points_of(_spine(arm)), strict=True)
    near, far = 50 - HAND_REACH, 50 + HAND_REACH
    box = round(near + min(xs)), round(near + min(ys)), round(far + max(xs)), round(far + max(ys))
    return Part(group("translate(50 50)", svg), box)


def parts() -> dict[str, Part]:
    """Every pose as an arm, a fin and a branch, by name."""
    arms = {f"arm_{name}": _part(_arm(arm), arm) for name, arm in ARMS.items()}
    fins = {f"fin_{name}": Part(_fin(bearing), FIN_BOX) for name, bearing in _FIN_BEARINGS.items()}
    branches = {
        f"branch_{name}": Part(_branch(outline), BRANCH_BOX) for name, outline in _BRANCHES.items()
    }
    return arms | fins | branches


FINS = {f"arm_{name}": f"fin_{name}" for name in ARMS}
BRANCHES = {f"arm_{name}": "branch_level" for name in ARMS} | {
    "arm_up": "branch_high",
    "arm_fist": "branch_high",
    "arm_cheek": "branch_high",
    "arm_thumb": "branch_high",
    "arm_limp": "branch_low",
    "arm_hip": "branch_low",
    "arm_clasp": "branch_low",
}
