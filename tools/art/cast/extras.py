"""Sweat, tears and other marks of feeling, in the same box of 100 as the eyes."""

from ..geometry import ellipse
from ..shapes import star, twins
from ..svg import GOLD, WHITE, group, inked, line, solid
from .body import mirrored
from .paint import Part, cord

WATER = "#8fe8ff"


def _drop(x: float, y: float, size: float, turn: float = 0) -> str:
    drop = "M0 -16C4 -8 10 -3 10 4C10 17 -10 17 -10 4C-10 -3 -4 -8 0 -16Z"
    return group(
        f"translate({x:g} {y:g}) rotate({turn:g}) scale({size:g})",
        inked(drop, WATER, 3.2),
        solid("M7 1C9 13 -3 15 -6 9Q5 11 7 1Z", "#2aa5f0"),
        line("M-4 4Q-4.5 0 -2 -3", 2.8, WHITE),
    )


def parts() -> dict[str, Part]:
    """Every mark by name."""
    cheek = solid(ellipse(84, 76, 11, 6.5), "#ff6f9f", 0.92)
    hatching = line("M80 78L82 74M86 78L88 74", 1.8, WHITE, 0.7)
    vein = "M84 6Q86 14 78 16M94 4Q95 13 104 11M80 26Q89 24 90 33M106 21Q98 23 100 31"
    question = "M94 12C93 -1 113 -1 112 11C111 18 103 18 103 25M103 35L103 35.2"
    rays = twins("M95 22L106 12M100 37L113 33")
    sparkle = inked(star(100, 22, 16, 5.5, tips=4, soft=1), GOLD, 2.6)
    return {
        "blush": Part(mirrored(cheek, hatching), (3, 68, 97, 84)),
        "sweat": Part(_drop(99, 29, 1.35), (82, 4, 116, 51)),
        "panic": Part(
            mirrored(_drop(96, 8, 0.9, -145), _drop(113, 29, 0.75, -110)), (-27, -8, 127, 41)
        ),
        "tears": Part(_drop(83, 81, 0.8) + _drop(18, 77, 0.6), (9, 64, 94, 95)),
        "vein": Part(cord(vein, 4.6, "#ff2447"), (72, -2, 112, 39)),
        "question": Part(cord(question, 5.4, WHITE), (88, -4, 119, 41)),
        "startle": Part(cord(rays, 3.6, GOLD), (-18, 7, 118, 42)),
        "sparkle": Part(sparkle, (82, 4, 118, 40)),
    }
