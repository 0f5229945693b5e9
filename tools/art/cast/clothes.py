"""The things to wear that the Tour unlocks.

A hat sits on the centre of its box of 100. The shades share the eyes' box, and the moustache the
mouth's.
"""

from ..geometry import cut, ellipse, slab
from ..shapes import polygon, star, symmetric, twins
from ..svg import CYAN, GOLD, INK, PINK, WHITE, group, line, solid
from .body import mirrored
from .paint import BRASS, CHERRY, NAVY, SNOW, Part, Tones, bead, cord, gloss, moulded, patch, small

SILK = Tones("#7a68b8", "#3b2d70", "#1d1442", "#6fe6ff")
AQUA = Tones("#c8fbff", "#2ee6ff", "#1489d8", WHITE)
WALNUT = Tones("#c98450", "#7d4326", "#47200f", "#ffc78f")


def _tilted(degrees: float, *parts: str) -> str:
    return group(f"rotate({degrees:g} 50 50)", *parts)


def _party_hat() -> Part:
    cone = "M50 27L63 53Q50 60 37 53Z"
    bands = (polygon([(30, y + 8), (70, y - 4), (70, y), (30, y + 12)]) for y in (36, 45))
    stripes = "".join(solid(cut(cone, band), PINK) for band in bands)
    frill = "".join(bead(x, 56.5 - abs(x - 50) / 4, 3.2, SNOW) for x in (37, 63, 43.3, 56.7, 50))
    drawn = _tilted(-10, small(cone, AQUA, stripes), frill, bead(50, 27, 4, BRASS))
    return Part(drawn, (32, 21, 69, 62))


def _propeller() -> Part:
    dome = "M31 57C30 35 70 35 69 57Q50 62 31 57Z"
    panel = "M50 40.5Q59 46 59 59L41 59Q41 46 50 40.5Z"
    peak = small("M33 55Q50 60 68 54Q79 55 80 60Q56 66 33 59Z", NAVY)
    blade = "M50 33C58 27 69 28 69 32C69 36 58 36 50 33Z"
    drawn = _tilted(
        -6,
        cord("M50 41L50 33", 1.6, WHITE),
        small(dome, CHERRY, solid(panel, GOLD), line(panel, 1.2, INK)),
        peak,
        patch(blade, CYAN) + group("rotate(180 50 33)", patch(blade, PINK)),
        bead(50, 33, 2.4, BRASS),
    )
    return Part(drawn, (27, 25, 84, 65))


def _pirate_hat() -> Part:
    hat = symmetric("M50 33C62 33 66 41 70 45Q75 47 80 43C83 55 72 60 66 59Q58 56 50 56")
    braid = line(twins("M50 36.5C60 36.5 63 43 68 48Q73 50.5 77.5 48.5"), 1.8, GOLD)
    bones = line("M42 46L58 53M58 46L42 53", 2, WHITE)
    skull = solid(ellipse(50, 45, 5.4, 4.8)) + solid(slab(47, 47, 53, 52.5, 1.2))
    sockets = solid(ellipse(47.8, 45.4, 1.5) + ellipse(52.2, 45.4, 1.5), INK)
    plume = small("M62 42C61 32 68 26 77 27C77 35 72 42 66 46Z", CHERRY)
    drawn = _tilted(-7, plume, moulded(hat, SILK, braid, depth=4), bones, skull, sockets)
    return Part(drawn, (16, 22, 84, 65))


def _top_hat() -> Part:
    crown = "M35 31Q50 26 65 31L62.5 54L37.5 54Z"
    band = solid(cut(crown, slab(30, 45, 70, 52)), PINK)
    brim = "M27 51Q29 48 34 51Q50 56 66 51Q71 48 73 51C72 63 28 63 27 51Z"
    buckle = patch(star(57, 48, 4.4, 2.2, soft=0.4), GOLD)
    drawn = moulded(crown, SILK, band, depth=5) + gloss("M40 34L40.8 42", 1.8)
    return Part(_tilted(-9, drawn, small(brim, SILK), buckle), (24, 26, 76, 64))


def _horns() -> Part:
    horn = small("M56 52C64 50 67 43 65 33C79 41 77 57 65 61Z", CHERRY)
    band = cord("M34 60Q50 48 66 60", 3, "#3b2d70")
    jewel = patch(polygon([(50, 48), (54.5, 54), (50, 60), (45.5, 54)]), GOLD)
    return Part(band + mirrored(horn, gloss("M69 42Q71.5 46 71 50", 1.3)) + jewel, (22, 30, 78, 64))


def _shades() -> Part:
    """Star-shaped, and tinted lightly enough for the eyes to go on acting."""
    lens = star(74, 51, 34, 25, soft=3)
    glass = solid(lens, CYAN, 0.22) + line("M86 62L92 55", 2.6, WHITE, 0.8)
    drawn = mirrored(glass, line(lens, 7.4, INK)) + mirrored(line(lens, 4, PINK))
    return Part(drawn, (-12, 12, 112, 84))


def _moustache() -> Part:
    half = "M50 37C60 26 72 42 83 41Q91 40 90 30C103 40 95 57 76 57Q58 57 50 47Z"
    strands = line(twins("M58 41Q68 50 82 49"), 2, WALNUT.light)
    drawn = mirrored(line(half, 5, INK)) + mirrored(small(half, WALNUT)) + strands
    return Part(drawn, (0, 26, 100, 61))


def parts() -> dict[str, Part]:
    """Every thing to wear, under the name that the Tour knows it by."""
    drawn = {
        "party_hat": _party_hat(),
        "propeller": _propeller(),
        "pirate_hat": _pirate_hat(),
        "top_hat": _top_hat(),
        "horns": _horns(),
        "shades": _shades(),
        "moustache": _moustache(),
    }
    return {f"wear_{name}": part for name, part in drawn.items()}
