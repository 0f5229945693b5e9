"""Card faces and the back, 250 by 350. The left strip alone must say what a card is."""

from .faces import laughing_jester, masked_jester, villain
from .geometry import cut
from .shapes import box, circle, diamond, polar, polygon, symmetric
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
    glow,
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
ICON_TOP = 276
HUB = (125, 190)


def _stock(paper: str, edge: str, width: float) -> str:
    return inked(
        box(width / 2, width / 2, 250 - width, 350 - width, 22 - width / 2), paper, width, edge
    )


def _ace_panel(index_bottom: float) -> str:
    """The framed part of the Ace, notched at the top left for the rank and pips."""
    notch = [(LEFT, index_bottom), (INDEX_RIGHT, index_bottom), (INDEX_RIGHT, TOP)]
    return polygon([*notch, (RIGHT, TOP), (RIGHT, BOTTOM), (LEFT, BOTTOM)], 13)


def _rays(panel: str, half_width: float) -> str:
    """A sunburst that fills the panel. Each ray spreads `half_width` degrees to either side."""
    wedges = (
        [HUB, polar(*HUB, 300, at - half_width), polar(*HUB, 300, at + half_width)]
        for at in range(0, 360, 24)
    )
    return "".join(cut(panel, polygon(wedge)) for wedge in wedges)


def _blank(suits: tuple[str, ...], index_bottom: float = 112) -> str:
    """A card in its suit's colour. With two suits it runs from one colour down to the other."""
    first, last = TONES[suits[0]], TONES[suits[-1]]
    # The panel also keeps clear of the bottom left corner, where the influence's icon goes.
    corner = [(INDEX_RIGHT + 3, BOTTOM), (INDEX_RIGHT + 3, ICON_TOP), (LEFT, ICON_TOP)]
    notch = [(LEFT, index_bottom + 9), (INDEX_RIGHT + 7, index_bottom + 9), (INDEX_RIGHT + 7, TOP)]
    panel = polygon([*notch, (RIGHT, TOP), (RIGHT, BOTTOM), *corner], 15)
    index = f"M1.5 22Q1.5 1.5 22 1.5H58V{index_bottom - 14:g}q0 14 -14 14H1.5Z"
    blends, colour, deep = "", first.colour, first.deep
    if first != last:
        blends = gradient("colour", 0, 350, {0.35: first.colour, 0.65: last.colour})
        blends += gradient("deep", 0, 350, {0.35: first.deep, 0.65: last.deep})
        colour, deep = "url(#colour)", "url(#deep)"
    return "".join(
        (
            blends,
            glow("light", *HUB, 175, first.pale),
            _stock(colour, first.edge, 3),
            solid(panel, deep),
            solid(_rays(panel, 7), colour),
            solid(panel, "url(#light)"),
            line(panel, 3.5, PAPER),
            inked(index, PAPER, 3, first.edge),
        )
    )


def _plain(suit: str) -> str:
    size = 190 if suit == "diamonds" else 166
    return _blank((suit,)) + glossy(suit, 130, 194, size) + pip(suit, 30, 84)


def _ace() -> str:
    letter = "M24 15H38L52 57H39L37 50H25L23 57H10ZM31 28L27.5 41H34.5Z"
    panel = _ace_panel(114)
    return (
        _stock("#16020c", DANGER, 6)
        + solid(panel, "#3a0418")
        + solid(_rays(panel, 5), "#6e0824")
        + line(panel, 3, GOLD)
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
    trim = "#f5a300" if red else "#7a55e8"
    if len(suits) == 2:
        picture = placed(151, 122, 134, jester, turn=5 if red else -5)
        picture += glossy(suits[0], 106, 248, 78, -8) + glossy(suits[1], 186, 282, 78, 8)
    else:
        picture = placed(151, 97, 116, jester, turn=5 if red else -5)
        picture += glossy(suits[0], 144, 242, 142)
    return (
        _blank(suits, 66 + 46 * len(suits))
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
