"""The one palette. A theme adds four colours of its own for plates and buttons."""

from game.rules import Influence

Rgb = tuple[int, int, int]

BLACK: Rgb = (0, 0, 0)
WHITE: Rgb = (255, 255, 255)
INK: Rgb = (13, 8, 33)
PAPER: Rgb = (255, 248, 236)
MIST: Rgb = (190, 184, 222)
GOLD: Rgb = (255, 210, 62)
DANGER: Rgb = (255, 59, 78)
SAFE: Rgb = (61, 245, 140)
RED_SUIT: Rgb = (240, 34, 79)
BLACK_SUIT: Rgb = (27, 20, 64)
RED_ON_DARK: Rgb = (255, 92, 120)

INFLUENCES: dict[Influence, Rgb] = {
    Influence.LIFE: SAFE,
    Influence.GIFT: (255, 176, 46),
    Influence.DEATH: (176, 123, 255),
    Influence.SUMMON: (53, 208, 255),
}

# Neighbours differ most, because small tables use only the first few.
SEATS: tuple[Rgb, ...] = (
    (255, 214, 64), (64, 214, 255), (255, 120, 196), (112, 240, 120), (255, 150, 70), (196, 160, 255),
    (255, 112, 104), (120, 160, 255), (70, 232, 200), (200, 240, 70), (255, 196, 170), (232, 232, 250),
)  # fmt: skip


def mix(base: Rgb, other: Rgb, share: float) -> Rgb:
    (r, g, b), (r2, g2, b2) = base, other
    return round(r + (r2 - r) * share), round(g + (g2 - g) * share), round(b + (b2 - b) * share)


def ink_on(fill: Rgb) -> Rgb:
    """The colour to write in on this fill."""
    return INK if 0.3 * fill[0] + 0.59 * fill[1] + 0.11 * fill[2] > 140 else WHITE
