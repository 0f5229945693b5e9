"""Card faces and the back, 250 by 350. The left strip alone must say what a card is."""

import math

from .faces import laughing_jester, masked_jester, villain
from .shapes import Point, box, circle, diamond, polar, polygon, symmetric
from .signs import SPARK
from .suits import SUITS, TONES, glossy, pip
from .svg import (
    CYAN,
    DANGER,
    GOLD,
    INK,
    NIGHT,
    PAPER,
    PINK,
    document,
    gradient,
    group,
    inked,
    line,
    placed,
    solid,
)

COLOURS = {"red": ("hearts", "diamonds"), "black": ("spades", "clubs")}
LEFT, TOP, RIGHT, BOTTOM = 14, 14, 236, 336
INDEX_RIGHT = 60
HUB = (125, 190)


def _stock(paper: str, edge: str, width: float) -> str:
    return inked(
        box(width / 2, width / 2, 250 - width, 350 - width, 22 - width / 2), paper, width, edge
    )


def _rays(index_bottom: float) -> str:
    """A sunburst cut to the panel by arithmetic, since the renderer has no clipping."""

    def end(degrees: float) -> Point:
        dx, dy = polar(0, 0, 1, degrees)
        reach = min(
            ((RIGHT if dx > 0 else LEFT) - HUB[0]) / dx,
            ((BOTTOM if dy > 0 else TOP) - HUB[1]) / dy,
        )
        if dx < 0 and HUB[0] + dx * reach < INDEX_RIGHT and HUB[1] + dy * reach < index_bottom:
            reach = max(
                (INDEX_RIGHT - HUB[0]) / dx, (index_bottom - HUB[1]) / dy if dy < 0 else -math.inf
            )
        return polar(*HUB, reach, degrees)

    return "".join(polygon([HUB, end(at - 5), end(at + 5)]) for at in range(0, 360, 24))


def _blank(
    paper: str, edge: str, width: float, wash: str, ray: str, frame: str, index_bottom: float = 114
) -> str:
    """A card with a framed sunburst, notched at the top left for the rank and pips."""
    notch = [(LEFT, index_bottom), (INDEX_RIGHT, index_bottom), (INDEX_RIGHT, TOP)]
    outline = polygon([*notch, (RIGHT, TOP), (RIGHT, BOTTOM), (LEFT, BOTTOM)], 13)
    sunburst = solid(outline, wash) + solid(_rays(index_bottom), ray)
    return _stock(paper, edge, width) + sunburst + line(outline, 3, frame)


def _plain(suit: str) -> str:
    tones = TONES[suit]
    return (
        _blank(PAPER, tones.edge, 2.5, tones.wash, tones.ray, tones.flat)
        + glossy(suit, 125, 196, 208 if suit == "diamonds" else 186)
        + pip(suit, 30, 84)
    )


def _ace() -> str:
    letter = "M24 15H38L52 57H39L37 50H25L23 57H10ZM31 28L27.5 41H34.5Z"
    return (
        _blank("#16020c", DANGER, 6, "#3a0418", "#6e0824", GOLD)
        + placed(125, 200, 200, villain())
        + solid(letter, GOLD)
        + placed(30, 84, 42, solid(SUITS["diamonds"], DANGER))
    )


def _joker(colour: str, suits: tuple[str, ...]) -> str:
    """A joker that may yet be either of two suits, or is fixed as one."""
    red = colour == "red"
    jester = laughing_jester() if red else masked_jester()
    tones = TONES[suits[0]]
    cap = symmetric("M50 62C54 30 90 20 93 62C84 52 76 62 76 80L76 94L50 94")
    peak = "M34 70C24 30 40 6 72 8C56 18 66 44 64 70Z"
    bells = circle(77, 12, 10) + circle(8, 70, 10) + circle(92, 70, 10)
    wash, ray, trim = (
        ("#ffc4cf", "#ff9db6", "#f5a300") if red else ("#b9a8f5", "#9a84ea", "#7a55e8")
    )
    if len(suits) == 2:
        picture = placed(147, 128, 142, jester, turn=5 if red else -5)
        picture += glossy(suits[0], 74, 270, 96, -8) + glossy(suits[1], 178, 270, 96, 8)
    else:
        picture = placed(148, 97, 116, jester, turn=5 if red else -5) + glossy(
            suits[0], 125, 238, 162
        )
    return (
        _blank(PAPER, tones.edge, 2.5, wash, ray, tones.flat, 68 + 46 * len(suits))
        + picture
        + placed(31, 35, 42, solid(peak, trim), solid(cap, tones.flat), solid(bells, trim))
        + "".join(pip(suit, 30, 84 + 46 * place) for place, suit in enumerate(suits))
    )


def _back() -> str:
    lattice = "".join(diamond(45 + 40 * x, 50 + 50 * y, 20, 25) for x in range(5) for y in range(6))
    initial = "M76 20C60 6 26 8 27 31C28 54 73 46 73 69C74 92 40 94 24 80"
    corners = ((45, 50), (205, 50), (45, 300), (205, 300))
    return "".join(
        (
            gradient("neon", 0, 350, {0: CYAN, 0.5: "#b07bff", 1: PINK}),
            _stock(NIGHT, "#e6dcff", 6),
            solid(lattice, "#2e1c72"),
            line(box(16, 16, 218, 318, 11), 5, "url(#neon)"),
            line(diamond(125, 175, 92, 126, 10), 18, PINK, 0.25),
            inked(diamond(125, 175, 92, 126, 10), INK, 6, PINK),
            line(diamond(125, 175, 76, 104, 6), 3, CYAN),
            placed(128, 181, 92, line(initial, 23, PINK), turn=8),
            placed(
                124, 174, 92, line(initial, 23, GOLD), line("M26 27Q29 13 48 10", 4, PAPER), turn=8
            ),
            *(placed(x, y, 36, solid(SPARK, CYAN if y < 175 else PINK)) for x, y in corners),
        )
    )


def cards() -> dict[str, str]:
    """Every face and the back, by name."""
    faces = {suit: _plain(suit) for suit in SUITS} | {"ace": _ace(), "back": _back()}
    for colour, suits in COLOURS.items():
        faces[f"joker_{colour}"] = _joker(colour, suits)
        faces |= {f"joker_{suit}": _joker(colour, (suit,)) for suit in suits}
    return {f"card_{name}": document(250, 350, face) for name, face in faces.items()}


def icon() -> str:
    """The window's icon: the demon on a dark tile."""
    return document(
        128,
        128,
        solid(box(0, 0, 128, 128, 28), NIGHT),
        group("translate(4 15) scale(1.2 0.98)", villain()),
    )
