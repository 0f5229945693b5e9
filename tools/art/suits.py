"""The four suits in a box of 100: flat for pips and glyphs, glossy for the middle of a card."""

from typing import NamedTuple

from .shapes import circle, symmetric
from .svg import BLACK, PAPER, RED, WHITE, gradient, group, inked, line, placed, solid

SUITS = {
    "spades": symmetric(
        "M50 1Q52 1 54 4C66 21 95 36 95 59C95 73 85 81 74 81C66 81 59 77 55 71"
        "C56 82 60 89 68 95Q71 99 66 99L50 99"
    ),
    "hearts": symmetric("M50 23C55 11 63 5 74 5C89 5 99 17 99 33C99 58 69 74 54 94Q52 97 50 97"),
    "diamonds": symmetric("M50 0Q52 0 54 3Q70 28 90 46Q94 50 90 54Q70 72 54 97Q52 100 50 100"),
    "clubs": symmetric(
        "M50 1C63 1 73 11 73 23C73 29 70 35 66 39C83 31 99 43 99 59"
        "C99 72 89 82 77 82C67 82 59 77 55 69"
        "C55 81 60 89 68 95Q71 99 66 99L50 99"
    ),
}


class Tones(NamedTuple):
    """The colours of a suit's pips and of its cards."""

    flat: str  # red or black: the small pips, and the middle of the large one
    light: str  # the top of the large pip
    dark: str  # its foot
    edge: str  # the line round it, and round the card
    colour: str  # the suit's own colour, the same as on its tile and its effect
    deep: str  # a darker shade of that, for the panel
    pale: str  # a lighter one, for the light behind the large pip


TONES = {
    "spades": Tones(BLACK, "#4b36a8", "#120c30", "#0d0821", "#a67cff", "#6a3fd6", "#eadfff"),
    "hearts": Tones(RED, "#ff5c8a", "#cf0f44", "#5c0626", "#ff4d79", "#cc1650", "#ffe3ea"),
    "diamonds": Tones(RED, "#ff6a4d", "#d8123f", "#5c0626", "#ff922b", "#e0600d", "#fff0c4"),
    "clubs": Tones(BLACK, "#1c4a6e", "#120c30", "#0d0821", "#26d6be", "#0b9490", "#dcfff5"),
}

_GLOSS = {
    "spades": line("M17 55C19 45 27 38 35 31", 5, WHITE, 0.8)
    + solid(circle(42, 24, 2.7), WHITE, 0.8),
    "hearts": line("M12 32C12 23 18 17 26 16", 5.5, WHITE, 0.9)
    + solid(circle(14, 43, 2.9), WHITE, 0.9),
    "diamonds": solid("M50 2Q31 32 9 50L50 50Z", WHITE, 0.22)
    + solid("M50 98Q69 68 91 50L50 50Z", "#750a30", 0.3)
    + inked(
        "M50 25Q60 39 71 50Q60 61 50 75Q40 61 29 50Q40 39 50 25Z", "url(#diamonds)", 1, "#ffb0a0"
    )
    + line("M39 47Q44 42 48 37", 3.5, WHITE, 0.9),
    "clubs": line("M36 22Q37 13 46 11M10 57Q11 48 20 46", 4.5, WHITE, 0.8)
    + line("M68 50Q72 46 78 46", 4, WHITE, 0.4),
}
_RIM_LIGHT = {
    "spades": "M89 55C91 69 80 79 66 73C78 73 87 67 89 55Z",
    "hearts": "M92 30C94 52 68 68 52 87C62 68 88 52 92 30Z",
    "diamonds": "M84 53Q67 69 54 89Q65 67 84 53Z",
    "clubs": (
        "M93 56C95 72 78 82 65 72C78 76 91 69 93 56ZM35 72C28 78 16 78 10 69C18 75 27 75 35 72Z"
    ),
}


def pip(suit: str, x: float, y: float, size: float = 40) -> str:
    """The suit, small and flat, for the corner of a card."""
    return placed(x, y, size, solid(SUITS[suit], TONES[suit].flat))


def glossy(suit: str, x: float, y: float, size: float, turn: float = 0) -> str:
    """The suit as a thick, lacquered token."""
    tones, outline = TONES[suit], SUITS[suit]
    return gradient(suit, 0, 100, {0: tones.light, 0.5: tones.flat, 1: tones.dark}) + placed(
        x,
        y,
        size,
        line(outline, 8, PAPER),
        group("translate(1 3)", line(outline, 8, PAPER), solid(outline, tones.edge)),
        inked(outline, f"url(#{suit})", 2.6, tones.edge),
        solid(_RIM_LIGHT[suit], tones.light),
        _GLOSS[suit],
        turn=turn,
    )
