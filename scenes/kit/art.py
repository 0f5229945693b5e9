"""The SVG pictures in assets/art, turned into images at the size at which they are shown."""

from collections.abc import Callable
from functools import cache

import pygame
from pygame import Surface

from game.disk.places import ASSETS
from game.rules import ACE, Card, Suit

from .cache import cached
from .colours import BLACK_SUIT, RED_SUIT, Rgb
from .shapes import from_svg
from .text import fonts

CARD_UNITS = 250, 350  # the size of every card's SVG
CARD_SHAPE = CARD_UNITS[0] / CARD_UNITS[1]
# The suits that are LIFE, GIFT, DEATH and SUMMON under the default rules.
SUIT_ORDER = (Suit.HEARTS, Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS)
_RANK_X, _RANK_Y, _RANK_SIZE = 0.122, 0.105, 0.125  # x is a share of the width, the rest of height

# An image, and where on the card its top left corner goes.
PlacedImage = tuple[Surface, tuple[int, int]]
_usual_back: Callable[[int], Surface] | None = None  # see `replace_usual_back`


def suit_glyph(suit: Suit) -> str:
    return f"suit_{suit.name.lower()}"


@cached
def picture(name: str, width: int, height: int) -> Surface:
    """Load assets/art/NAME.svg at this size."""
    size = max(2, width), max(2, height)
    return pygame.image.load_sized_svg(ASSETS / "art" / f"{name}.svg", size).convert_alpha()


@cached
def glyph(name: str, side: int, colour: Rgb, turn: int = 0) -> Surface:
    """Load a glyph (a square, white picture) in a colour, turned anticlockwise by `turn`°."""
    white = picture(name, side, side)
    image = pygame.transform.rotate(white, turn) if turn else white.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


def card_back(height: int, design: str = "") -> Surface:
    """Return the back of a card: one of the Tour's designs or, if there is none such, the usual."""
    if design in _back_designs():
        return card_picture(f"back_{design}", height)
    return _usual_back(height) if _usual_back else card_picture("back", height)


def replace_usual_back(make: Callable[[int], Surface] | None) -> None:
    """Get the usual back from `make(height)`, as for a sponsor. Call it before any is drawn."""
    global _usual_back
    _usual_back = make


def is_back_replaced() -> bool:
    """Whether the cards have a sponsor's back, which nothing should cover."""
    return _usual_back is not None


@cache
def _back_designs() -> set[str]:
    pictures = (ASSETS / "art").glob("card_back_*.svg")
    return {path.stem.removeprefix("card_back_") for path in pictures}


@cached
def small_back(height: int, master: int, design: str) -> Surface:
    """Shrink a card's back from the `master` height."""
    size = round(height * CARD_SHAPE), height
    return pygame.transform.smoothscale(card_back(master, design), size)


def card_layers(card: Card, height: int, fixed: Suit | None = None) -> list[PlacedImage]:
    """Return the card's picture and, unless it is a joker or the Ace, its rank.

    A joker shows both suits of its colour, until it is `fixed` as one of them.
    """
    suit = card.suits[0]
    if card == ACE:
        return [(card_picture("ace", height), (0, 0))]
    if card.is_joker:
        colour = "red" if suit.is_red else "black"
        return [(card_picture(f"joker_{fixed.name.lower() if fixed else colour}", height), (0, 0))]
    rank = _rank(card.rank, suit.is_red, height)
    corner = rank.get_rect(center=(height * CARD_SHAPE * _RANK_X, height * _RANK_Y)).topleft
    return [(card_picture(suit.name.lower(), height), (0, 0)), (rank, corner)]


def card_face(card: Card, height: int, fixed: Suit | None = None) -> Surface:
    """Join a card's layers into a new image. Not cached: 54 faces would crowd out all else."""
    (face, _), *others = card_layers(card, height, fixed)
    face = face.copy()
    face.blits(others)
    return face


@cached
def small_card(card: Card, height: int, fixed: Suit | None, master: int) -> Surface:
    """Shrink a face from the `master` height. That is quicker than loading it."""
    large = card_face(card, master, fixed)
    return pygame.transform.smoothscale(large, (round(height * CARD_SHAPE), height))


@cached
def tilted_card(card: Card | None, height: int, degrees: int, design: str = "") -> Surface:
    """Return a face (None: the back, in this design), turned anticlockwise."""
    upright = card_face(card, height) if card else card_back(height, design)
    # A clear border of two pixels gives the turned image smooth edges.
    framed = Surface((upright.width + 4, upright.height + 4), pygame.SRCALPHA)
    framed.blit(upright, (2, 2))
    return pygame.transform.rotozoom(framed, degrees, 1)


@cached
def _rank(rank: str, red: bool, height: int) -> Surface:
    font = fonts.font(fonts.Face.HEADLINE, max(4, round(height * _RANK_SIZE)))
    return font.render(rank, True, RED_SUIT if red else BLACK_SUIT)


@cached
def card_picture(name: str, height: int) -> Surface:
    text = (ASSETS / "art" / f"card_{name}.svg").read_text(encoding="utf-8")
    elements = text.partition(">")[2].rpartition("</svg>")[0]
    width, height = max(2, round(height * CARD_SHAPE)), max(2, height)
    scale = f"scale({width / CARD_UNITS[0]} {height / CARD_UNITS[1]})"
    return from_svg(f'<g transform="{scale}">{elements}</g>', width, height)
