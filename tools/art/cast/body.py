"""What a body is, and the legs, clothes and ghostly parts that bodies share."""

from dataclasses import dataclass, field

from ..geometry import cut, ellipse, slab
from ..shapes import Point, pair, symmetric, twins
from ..svg import GOLD, INK, WHITE, group, line, solid
from .paint import CLOTH, SHADOW, Tones, blended, cord, gloss, moulded, small

Anchor = tuple[float, float, float]  # a part's centre, and the width of its box of 100


@dataclass(frozen=True)
class Body:
    """A character without its face and arms, in a box of 100 with its feet on the bottom edge."""

    figure: str  # everything that stays when it becomes a ghost
    legs: str  # drawn behind the figure; a ghost has a tail instead
    skin: Tones  # colours its eyelids, arms and ghostly tail
    eyes: Anchor
    mouth: Anchor
    top: Point  # where a crown sits
    shoulders: tuple[Point, ...] = ()  # left and right, or none for a body without arms
    hips: Point = (50, 78)  # where a ghost's tail starts
    iris: str = "#6a3df0"
    pupil: float = 1  # its width: 1 is round, and less is a slit
    whites: str = WHITE
    hands: str = WHITE
    swaps: dict[str, str] = field(default_factory=dict)  # its own parts, in place of shared ones


def resting(eyes: str, brows: str, mouth: str) -> dict[str, str]:
    """The swaps that give a body its own face for when it is calm."""
    own = {"eyes": eyes, "brows": brows, "mouth": mouth}
    return {f"{kind}_resting": f"{kind}_{name}" for kind, name in own.items()}


def stance(left: str, right: str, limb: str = "arm") -> dict[str, str]:
    """The swaps that give a body its own way of holding its arms when it is calm."""
    return {"arm_resting_left": f"{limb}_{left}", "arm_resting_right": f"{limb}_{right}"}


def mirrored(*parts: str) -> str:
    """The parts, and their mirror image about x = 50."""
    return "".join(parts) + group("translate(100 0) scale(-1 1)", *parts)


def shoes(tones: Tones, leg: str, apart: float = 10, x: float = 50, hip: float = 76) -> str:
    """Two legs in trainers, each `apart` from x."""
    shoe = "M-5.5 98C-8 92 -5 87.5 0 87.5C3 87.5 4 89 6 89.5C13 89.5 15.5 95 13.5 98Z"
    sole = cut(shoe, slab(-20, 95, 20, 100))
    foot = group(
        f"translate({50 + apart:g} 0.6)",
        cord(f"M-2 {hip:g}Q0 82 0 89", 4.2, leg),
        small(shoe, tones, solid(sole)),
        gloss("M6.5 91.8Q9 92 10.2 93.2", 1.3),
    )
    return group(f"translate({x - 50:g} 0)", mirrored(foot))


def paws(tones: Tones, apart: float = 12) -> str:
    """Two bare feet with toes."""
    foot = "M-7 98.5C-12 84 14 84 12 98.5Z"
    toes = line("M1 98L1 95.5M6.5 98L6.3 95.5", 1.2, INK)
    return mirrored(group(f"translate({50 + apart:g} 0)", small(foot, tones), toes))


def scarf(y: float, reach: float = 19) -> str:
    """A scarf in the seat's colour, with one end flying."""
    end = "M56 3C66 4 68 12 72 19L60 23C58 16 54 12 52 6Z"
    loop = symmetric(
        f"M50 0Q60 0 {48 + reach} -4Q{53 + reach} 0 {49 + reach} 5Q60 10 50 10",
    )
    stripes = line("M58.5 15.5L67.5 12", 2, WHITE, 0.8)
    return group(f"translate(0 {y:g})", small(end, CLOTH, stripes), small(loop, CLOTH))


def bow_tie(x: float, y: float, size: float = 1) -> str:
    """A bow tie in the seat's colour."""
    wings = ("M51 -1L64 -8Q69 0 64 8L51 2Z", "M49 -1L36 -8Q31 0 36 8L49 2Z")
    return group(
        f"translate({x:g} {y:g}) scale({size:g}) translate(-50 0)",
        *(small(wing, CLOTH) for wing in wings),
        line(twins("M54 0L59 -1"), 1.2, SHADOW, 0.6),
        small(slab(46, -4, 54, 4.5, 3), CLOTH),
    )


def ghost_tail(body: Body) -> str:
    """The wavy tail that takes the place of the legs. The game makes it pale."""
    tail = "M-22 -12C-27 12 -14 22 1 24C8 25 8 29 1 32C20 33 28 22 17 15C14 12 24 6 22 -12Z"
    wisps = solid(ellipse(-18, 26, 2.2) + ellipse(-11, 30, 1.4), body.skin.light)
    return group(f"translate({pair(body.hips)})", moulded(tail, body.skin, depth=5), wisps)


def halo() -> str:
    """A ghost's halo, centred in a box of 100."""
    ring = ellipse(50, 50, 18, 4.4)
    glow = line(ring, 7.5, GOLD, 0.18) + line(ring, 5, "#ff9a1f", 0.6)
    return group("rotate(-7 50 50)", glow, line(ring, 3.2, GOLD), line(ring, 1.1, "#fffbd0"))


def belly(outline: str, tones: Tones) -> str:
    """A pale marking that fades a little towards its foot."""
    return blended(outline, tones._replace(dark=tones.base))
