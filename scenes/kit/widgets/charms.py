"""Charms and lives, as the Descent's table and its screens draw them."""

import re

from pygame import Rect

from game.solo.descent.charms import Charm

from .. import art, props, shapes
from ..colours import DANGER, INK, MIST, PAPER, SAFE, SUITS, Rgb, mix
from ..pen import Pen, sketched
from ..rects import centred, columns, inset, rows, split_square
from ..style import BODY, HEADING, LABEL, SMALL
from ..text.fonts import drawable
from ..text.words import in_words

ADDS: Rgb = (64, 200, 255)
MULTIPLIES: Rgb = (255, 96, 200)


def colour_of_charm(charm: Charm) -> Rgb:
    """A suit's charm has the suit's colour. Any other shows if it grows, multiplies or adds."""
    for suit, colour in SUITS.items():
        if charm.icon == art.suit_glyph(suit):
            return colour
    if charm.grows:
        return SAFE
    return MULTIPLIES if charm.multiplies else ADDS


def charm_words(charm: Charm) -> tuple[str, str]:
    title, sentence = in_words(charm.title), in_words(charm.sentence)
    return (_own_words(title), _own_words(sentence)) if charm.words else (title, sentence)


def _own_words(text: str) -> str:
    """A player's text may have letters that no font has. The suits are our own pictures."""
    return re.sub(r"[^♠♥♦♣\s]+", lambda word: drawable(word[0]), text)


def signed(amount: float, multiplies: bool) -> str:
    """Return such as "+12" or "×2.5"."""
    return f"×{amount:g}" if multiplies else f"+{amount:g}"


def draw_token(pen: Pen, box: Rect, charm: Charm, is_locked: bool = False) -> None:
    """Draw a charm's icon in a jagged medal."""
    side = min(box.size)
    colour = mix(MIST, INK, 0.55) if is_locked else colour_of_charm(charm)
    pen.image(props.starburst(side, side, colour, 0.09), box.center)
    rim = mix(colour, PAPER, 0.6)
    pen.image(shapes.disc(side * 3 // 4, colour, rim, 1 + side // 40), box.center)
    pen.icon("lock" if is_locked else charm.icon, centred(box.center, side / 2, side / 2), INK)


def draw_card(pen: Pen, box: Rect, colour: Rgb, is_lit: bool) -> None:
    """Draw the plate behind a charm or a table. The chosen one has a ring."""
    if is_lit:
        pen.glow(box, colour, 0.8)
    pen.plate(box, mix(pen.palette.panel, colour, 0.24 if is_lit else 0.08), colour)
    if is_lit:
        pen.ring(box, colour)


@sketched
def draw_charm(pen: Pen, place: tuple[int, ...], charm: Charm, is_lit: bool = False) -> None:
    """Draw a charm with its title and sentence, arranged to suit a tall, wide or small place."""
    box, colour, (title, sentence) = Rect(place), colour_of_charm(charm), charm_words(charm)
    draw_card(pen, box, colour, is_lit)
    inner = inset(box, pen.px(1.2), pen.px(0.8))
    if box.h > pen.px(30):
        token, name, words = rows(inset(inner, 0, pen.px(1)), (9, 3.4, 6))
        if is_lit and not pen.style.high_contrast:
            pen.image(props.halo(min(token.size) * 3 // 2, colour), token.center)
        draw_token(pen, token, charm)
        pen.headline(title, name.move(0, -pen.px(0.6)), HEADING, colour)  # some scripts hang low
        pen.text(sentence, words, BODY + 1)
    elif box.w > 3 * box.h:
        token, rest = split_square(inner, pen.px(1.5))
        name, words = rows(rest, (5, 6))
        is_large = box.h > pen.px(15)
        draw_token(pen, token, charm)
        pen.headline(title, name, HEADING if is_large else BODY + 1, colour, left=True)
        pen.text(sentence, words, BODY + 1 if is_large else BODY, left=True)
    else:
        heading, words = rows(inner, (4, 7))
        token, name = split_square(heading, pen.px(0.6))
        draw_token(pen, token, charm)
        pen.headline(title, name, LABEL - 1, colour)
        pen.text(sentence, words, SMALL)


def draw_empty_slot(pen: Pen, box: Rect) -> None:
    pen.plate(box, alpha=130)
    side = min(box.size) // 3
    pen.icon("plus", centred(box.center, side, side), pen.palette.line)


def draw_lives(pen: Pen, box: Rect, lives: int, most: int) -> None:
    """Draw a heart for each life, and a dark one for each that is lost."""
    for index, place in enumerate(columns(box, most)):
        colour = DANGER if index < lives else mix(MIST, INK, 0.7)
        pen.image(props.outlined("suit_hearts", min(place.size), colour), place.center)
