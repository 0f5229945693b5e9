"""Arms and fins. Each is drawn on the right, with its shoulder in the centre of a box of 100."""

import math
from typing import NamedTuple

from ..geometry import crescent, ellipse, points_of, slab, tube
from ..shapes import Point, pair
from ..svg import INK, WHITE, group, inked, line, solid
from .paint import SHADOW, Part

THICKNESS, LINE = 4.4, 1.9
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


def _hand(grip: str) -> str:
    palm, fingers = ellipse(0, 0, 4.5, 4.2), _FINGERS[grip]
    return "".join(
        (
            inked(slab(-3.8, 3, 3.8, 6.4, 1.5), "$hands", LINE),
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


def _fin(arm: Arm) -> str:
    (x, y), (elbow_x, elbow_y) = arm.hand, arm.elbow
    spine = _spine(Arm((elbow_x * 0.7, elbow_y * 0.5), (x * 1.35, y * 1.2), arm.grip))
    fin = tube(spine, 8, 15, 9, 0.4)
    return (
        inked(fin, "$arms", LINE * 1.1)
        + solid(crescent(fin, 0, 2.8), WHITE, 0.3)
        + line(fin, LINE * 1.1, INK)
        + solid(ellipse(0, 0, 3.1), "$arms")
    )


def _part(svg: str, arm: Arm) -> Part:
    xs, ys = zip(*points_of(_spine(arm)), strict=True)
    near, far = 50 - HAND_REACH, 50 + HAND_REACH
    box = round(near + min(xs)), round(near + min(ys)), round(far + max(xs)), round(far + max(ys))
    return Part(group("translate(50 50)", svg), box)


def parts() -> dict[str, Part]:
    """Every pose as an arm and as a fin, by name."""
    arms = {f"arm_{name}": _part(_arm(arm), arm) for name, arm in ARMS.items()}
    return arms | {f"fin_{name}": _part(_fin(arm), arm) for name, arm in ARMS.items()}


FINS = {f"arm_{name}": f"fin_{name}" for name in ARMS}
