"""What the rivals stand on, on the Tour's map: one for each theme, 200 by 120.

The top is an oval round (100, 30). The game writes stars across the front, from y = 58 to 96.
"""

from .geometry import ellipse
from .shapes import circle, polygon, star
from .svg import CYAN, GOLD, INK, PINK, WHITE, document, gradient, group, inked, line, solid

TOP = ellipse(100, 30, 88, 23)


def _neon() -> str:
    drum = "M12 30L22 86C30 116 170 116 178 86L188 30Z"
    rim = "M22 86C30 116 170 116 178 86"
    bulbs = "".join(circle(100 + 23 * n, 50 - 1.25 * n * n, 3) for n in range(-3, 4))
    return "".join(
        (
            gradient("side", 30, 110, {0: "#3b2594", 1: "#140a3c"}),
            gradient("top", 7, 53, {0: "#6a3df0", 1: "#d65bff"}),
            line(rim, 17, CYAN, 0.25),
            inked(drum, "url(#side)", 6),
            line(rim, 4, CYAN),
            inked(TOP, "url(#top)", 6),
            line(ellipse(100, 29, 80, 18), 3.5, PINK),
            solid(ellipse(100, 28, 56, 11), WHITE, 0.25),
            inked(bulbs, GOLD, 1.5),
        )
    )


def _reef() -> str:
    rock = (
        "M12 30C4 56 18 62 20 78C24 100 48 98 62 107C84 119 116 118 138 107C156 98 176 102 180 78"
    )
    rock += "C182 62 196 56 188 30Z"
    coral = "M0 0V-18M0 -6Q-10 -8 -10 -17M0 -9Q9 -11 10 -21"
    weed = "M0 0Q-6 -8 0 -14Q5 -19 1 -24M8 2Q14 -6 9 -13"
    grains = "".join(ellipse(x, y, 3.5, 1.6) for x, y in ((58, 36), (72, 43), (136, 40), (124, 17)))
    return "".join(
        (
            gradient("side", 30, 115, {0: "#12708a", 1: "#062a48"}),
            gradient("top", 7, 53, {0: "#fff0c2", 1: "#f5bd6e"}),
            inked(rock, "url(#side)", 6),
            line(circle(24, 62, 4) + circle(174, 70, 3.5) + circle(100, 106, 3), 2.2, "#2ef2d0"),
            inked(TOP, "url(#top)", 6),
            solid(grains, "#d6934a"),
            group("translate(28 32)", line(coral, 10, INK), line(coral, 5, "#ff5f8f")),
            group("translate(170 31)", line(weed, 9.5, INK), line(weed, 4.5, "#3df58c")),
            inked(star(160, 46, 12, 5.5, soft=1.5), "#ff7a3d", 3),
        )
    )


def _ember() -> str:
    left = [(12, 30), (14, 62), (26, 74), (30, 96), (52, 98), (66, 112), (84, 104), (102, 117)]
    right = [(120, 104), (140, 111), (152, 97), (172, 94), (176, 72), (187, 60), (188, 30)]
    lava = "M12 32Q10 54 17 58Q24 60 24 46Q100 68 174 47Q173 68 180 68Q189 66 188 32Z"
    cracks = "M30 28L52 33L60 42M52 33L66 24M170 26L148 30L138 41M148 30L134 19"
    return "".join(
        (
            gradient("side", 30, 117, {0: "#3a1430", 0.65: "#2a0c22", 1: "#d8380f"}),
            gradient("top", 7, 53, {0: "#5c2a44", 1: "#8f4050"}),
            gradient("lava", 36, 68, {0: GOLD, 1: "#ff5a1f"}),
            inked(polygon(left + right, 3), "url(#side)", 6),
            inked(lava, "url(#lava)", 3),
            inked(ellipse(100, 28, 88, 21), "url(#top)", 5),
            line(cracks, 7, "#ff5a1f", 0.5),
            line(cracks, 2.4, GOLD),
        )
    )


def platforms() -> dict[str, str]:
    """Each theme's platform, by the name of its picture."""
    drawn = {"neon": _neon(), "reef": _reef(), "ember": _ember()}
    return {f"platform_{theme}": document(200, 120, body) for theme, body in drawn.items()}
