"""The game's colours. A theme adds four of its own, for plates and buttons."""

from game.rules import Suit

Rgb = tuple[int, int, int]

BLACK: Rgb = (0, 0, 0)
WHITE: Rgb = (255, 255, 255)
INK: Rgb = (13, 8, 33)  # dark text and outlines
PAPER: Rgb = (255, 248, 236)  # light text
MIST: Rgb = (190, 184, 222)  # text that matters less
GOLD: Rgb = (255, 210, 62)
DANGER: Rgb = (255, 59, 78)
SAFE: Rgb = (61, 245, 140)
RED_SUIT: Rgb = (240, 34, 79)
BLACK_SUIT: Rgb = (27, 20, 64)
RED_ON_DARK: Rgb = (255, 92, 120)  # a red suit on a dark background

# Each suit has one colour: on its cards, on its tile and in its effect.
SUITS: dict[Suit, Rgb] = {
    Suit.HEARTS: (255, 77, 121),
    Suit.CLUBS: (38, 214, 190),
    Suit.SPADES: (166, 124, 255),
    Suit.DIAMONDS: (255, 146, 43),
}

# One for each seat. The first differ most, because small tables use only the first few.
SEATS: tuple[Rgb, ...] = (
    (255, 214, 64), (64, 214, 255), (255, 120, 196), (112, 240, 120),
    (255, 150, 70), (196, 160, 255), (255, 112, 104), (120, 160, 255),
    (70, 232, 200), (200, 240, 70), (255, 196, 170), (232, 232, 250),
)  # fmt: skip


def mix(base: Rgb, other: Rgb, share: float) -> Rgb:
    """Blend two colours: a share of 0 gives `base`, and 1 gives `other`."""
    (r, g, b), (r2, g2, b2) = base, other
    return round(r + (r2 - r) * share), round(g + (g2 - g) * share), round(b + (b2 - b) * share)


def ink_on(fill: Rgb) -> Rgb:
    """Return the text colour, dark or white, that is easier to read on this fill."""
    red, green, blue = fill
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue  # as the eye sees it, from 0 to 255
    return INK if brightness > 140 else WHITE
