"""The vector art, rasterised at the size at which it is shown."""

import pygame
from pygame import Surface

from game.disk.places import ASSETS
from game.rules import ACE, Card, Suit

from . import fonts
from .cache import cached
from .colours import BLACK_SUIT, RED_SUIT, Rgb

CARD_SHAPE = 250 / 350
FLIGHT_TILTS = (
    4,
    8,
)  # degrees; too few to turn a card smoothly, but it is gone in a fifth of a second
SUIT_ORDER = (
    Suit.HEARTS,
    Suit.CLUBS,
    Suit.SPADES,
    Suit.DIAMONDS,
)  # LIFE, GIFT, DEATH, SUMMON by default


def suit_glyph(suit: Suit) -> str:
    return f"suit_{suit.name.lower()}"


@cached
def picture(name: str, width: int, height: int) -> Surface:
    size = max(2, width), max(2, height)
    return pygame.image.load_sized_svg(ASSETS / "art" / f"{name}.svg", size).convert_alpha()


@cached
def glyph(name: str, side: int, colour: Rgb, turn: int = 0) -> Surface:
    """A white glyph in a colour, turned anticlockwise by so many degrees."""
    white = picture(name, side, side)
    image = pygame.transform.rotate(white, turn) if turn else white.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


def card_back(height: int) -> Surface:
    return _card_art("back", height)


def card_layers(
    card: Card, height: int, fixed: Suit | None = None
) -> list[tuple[Surface, tuple[int, int]]]:
    """The suit's picture and, on a plain card, the rank. A joker shows both suits until it is `fixed` as one."""
    suit = card.suits[0]
    if card.is_joker or card == ACE:
        name = (
            "ace"
            if card == ACE
            else f"joker_{fixed.name.lower() if fixed else 'red' if suit.is_red else 'black'}"
        )
        return [(_card_art(name, height), (0, 0))]
    rank = _rank(card.rank, suit.is_red, height)
    corner = rank.get_rect(center=(height * CARD_SHAPE * 0.122, height * 0.105)).topleft
    return [(_card_art(suit.name.lower(), height), (0, 0)), (rank, corner)]


def card_face(card: Card, height: int, fixed: Suit | None = None) -> Surface:
    """The layers as one new image, to be turned or scaled. Keeping all 54 would crowd the cache."""
    (face, _), *others = card_layers(card, height, fixed)
    face = face.copy()
    face.blits(others)
    return face


@cached
def _rank(rank: str, red: bool, height: int) -> Surface:
    font = fonts.font(fonts.Face.HEADLINE, max(4, round(height * 0.125)))
    return font.render(rank, True, RED_SUIT if red else BLACK_SUIT)


@cached
def small_card(card: Card | None, height: int, fixed: Suit | None, master: int) -> Surface:
    """A face, or the back, reduced from the `master` height: quicker than rasterising every size."""
    large = card_face(card, master, fixed) if card else card_back(master)
    return pygame.transform.smoothscale(large, (round(height * CARD_SHAPE), height))


@cached
def tilted_card(card: Card | None, height: int, degrees: int) -> Surface:
    return pygame.transform.rotozoom(
        padded(card_face(card, height) if card else card_back(height)), degrees, 1
    )


def padded(image: Surface) -> Surface:
    """With a clear border, which gives a rotated image smooth edges."""
    framed = Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
    framed.blit(image, (2, 2))
    return framed


def warm_deck(height: int, jokers: bool) -> None:
    """Rasterise the faces now, rather than in the middle of a flip."""
    names = [
        "back",
        "ace",
        *(suit.name.lower() for suit in Suit),
        *(("joker_red", "joker_black") if jokers else ()),
    ]
    for name in names:
        _card_art(name, height)
    for degrees in FLIGHT_TILTS:
        tilted_card(None, height, degrees)


def _card_art(name: str, height: int) -> Surface:
    return picture(f"card_{name}", round(height * CARD_SHAPE), height)
