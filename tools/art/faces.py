"""The three characters, each drawn round a box of 100: the Ace and the two jesters."""

from .shapes import circle, diamond, oval, symmetric, twins
from .svg import CYAN, DANGER, GOLD, INK, PAPER, PINK, RED, WHITE, gradient, inked, line, solid

BLOOD = "#2a0312"


def villain() -> str:
    """A horned diamond with burning eyes and too many teeth."""
    gem = symmetric("M50 -14Q72 22 101 50Q72 78 50 114")
    grin = symmetric("M50 68Q68 68 82 54Q72 82 50 93")
    teeth = twins("M50 68L54.5 77L59 67.3L64 78L68 64L72 69L77 58.5Q66 68 50 68Z")
    return "".join(
        (
            gradient("gem", -14, 114, {0: "#ff8a5c", 0.35: DANGER, 0.6: RED, 1: "#9c0630"}),
            gradient("eye", 34, 56, {0: "#ff9a1f", 0.5: GOLD, 1: "#fffbd0"}),
            inked(twins("M63 14C74 12 80 4 79 -10C94 4 92 24 77 33Z"), GOLD, 2.4, BLOOD),
            solid(twins("M80 -7C91 5 89 22 77 31L73 25C82 18 85 6 80 -7Z"), "#e8821c"),
            inked(gem, "url(#gem)", 2.6, BLOOD),
            solid("M50 -11Q29 23 2 50L14 50Q36 28 50 4Z", WHITE, 0.38),
            solid("M50 -11Q71 23 98 50L86 50Q64 28 50 4Z", WHITE, 0.1),
            solid("M50 112Q71 77 99 50L86 50Q66 76 50 99Z", BLOOD, 0.35),
            inked(twins("M54 48L78 33C80 50 68 59 54 48Z"), "url(#eye)", 2.6, BLOOD),
            solid(twins("M67 39Q71 46 67 52Q63 46 67 39Z"), BLOOD),
            solid(twins("M51 50L52.5 36L55 42Q68 33 84 25L80 34Z"), BLOOD),
            inked(grin, BLOOD, 2.6, BLOOD),
            solid(teeth + symmetric("M50 82L54 89.5L59 80L61 85.5L50 92"), PAPER),
            line("M50 8L46 17L52 22L48 29", 1.6, BLOOD),
        )
    )


def _motley(left: str, middle: str, right: str, bells: str) -> tuple[str, str]:
    """A jester's cap and ruff: what lies behind the face, and the band over its brow."""
    behind = "".join(
        (
            inked(symmetric("M50 70L74 70L92 88L74 88L76 103L60 95L50 108"), left, 2.4),
            inked(symmetric("M50 80L62 80L60 95L50 108"), right, 2.4),
            inked("M34 36C30 10 42 -10 66 -10C58 -2 66 14 66 36Z", middle, 2.4),
            inked("M50 36C44 8 6 -4 -1 32C10 22 22 28 25 46Z", left, 2.4),
            inked("M50 36C56 8 94 -4 101 32C90 22 78 28 75 46Z", right, 2.4),
            line("M9 20Q15 13 24 14M62 23Q68 15 77 14M41 12Q43 4 49 0", 2.4, WHITE, 0.6),
            *(
                inked(circle(x, y, 6), bells, 2.2) + solid(circle(x - 1.8, y - 1.8, 1.7))
                for x, y in ((0, 36), (100, 36), (69, -9))
            ),
            inked(symmetric("M50 34L75 40C80 68 68 90 50 92"), WHITE, 2.4),
            solid("M74 44C78 68 66 89 50 91C64 84 72 66 69 44Z", middle, 0.22),
        )
    )
    return behind, inked(symmetric("M50 32Q66 31 78 38L77 46Q64 39 50 42"), bells, 2.4)


def laughing_jester() -> str:
    """The red joker."""
    behind, band = _motley(RED, GOLD, "#ff7a3d", GOLD)
    return "".join(
        (
            behind,
            solid(oval(31, 64, 5, 4) + oval(69, 64, 5, 4), PINK, 0.5),
            line(twins("M56 55Q62 45 68 55"), 3.2, INK),
            inked(symmetric("M50 68Q60 68 67 64C66 78 59 86 50 86"), "#5a0624", 2.2),
            solid(symmetric("M50 69Q59 69 65.5 66.3L64.3 71Q58 74 50 74")),
            solid(symmetric("M50 79Q55 76 58.5 81.5Q55 85 50 85"), PINK),
            inked(circle(50, 61, 5), RED, 1.8),
            solid(circle(48.4, 59.4, 1.4)),
            band,
        )
    )


def masked_jester() -> str:
    """The black joker."""
    behind, band = _motley("#2b2070", "#7a55e8", "#1f4f96", CYAN)
    return "".join(
        (
            behind,
            solid(
                symmetric("M50 49Q64 42 84 43C80 60 70 67 58 63Q53 60 50 60")
                + diamond(35, 68, 2.4, 6),
                INK,
            ),
            solid(twins("M55 55Q62 50 72 50Q68 62 55 55Z"), CYAN),
            solid(circle(65.5, 53.5, 2.8) + circle(39, 54.4, 2.8), INK),
            inked("M39 76Q55 77 67 68C64 84 48 87 39 76Z", WHITE, 2.2),
            line("M48 76.5V82M55 75V81.5M61 72.5V78", 1.2, INK),
            line("M50 62L53 69L48 70M64.5 66.5L69 69", 1.8, INK),
            band,
        )
    )
