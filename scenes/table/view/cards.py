"""One card, at rest, in flight or turning over."""

from functools import partial
from math import cos, pi, sin

import pygame
from pygame import Rect, Vector2

from game.rules import ACE, Card, Influence, Suit

from ...kit import art
from ...kit.pen import Pen, sketched
from ...kit.rects import centred
from ..animation.shown import Sprite
from ..board import Board


def card_box(board: Board, sprite: Sprite) -> Rect:
    """Return where a card is now."""
    end, t = sprite.target(board.layout), sprite.travel.at(board.now)
    if t >= 1:
        return end
    start = sprite.source(board.layout)
    centre, height = Vector2(start.center).lerp(end.center, t), start.h + (end.h - start.h) * t
    return centred((centre.x, centre.y), height * art.CARD_SHAPE, height)


def draw_sprite(pen: Pen, board: Board, sprite: Sprite) -> None:
    """Draw a card. In motion it is stretched roughly, which is cheap and does not show."""
    now, layout = board.now, board.layout
    box, flip, travel = card_box(board, sprite), sprite.flip.at(now), sprite.travel.at(now)
    if not (sprite.tremble.done(now) or pen.style.reduced_motion):
        box = box.move(sin(now * 47) * pen.px(0.5), cos(now * 39) * pen.px(0.3))
    card = sprite.card if flip >= 0.5 else None
    fixed = sprite.suit if sprite.card.is_joker else None
    # The height at which the art was rasterised. Other sizes are made from that picture.
    master = layout.card_height
    if card == ACE and box.h > master:
        master = layout.spotlight.h
    back = partial(art.card_back, master, board.card_back)
    if 0 < flip < 1:
        swell = 1 + 0.1 * sin(pi * flip)
        image = art.card_face(card, master, fixed) if card else back()
        size = box.w * abs(cos(pi * flip)) * swell + 1, box.h * swell
        pen.image(pygame.transform.scale(image, size), box.center)
    elif travel < 1 and box.h != master:  # too quick for its rank to be missed
        image = art.card_layers(card, master, fixed)[0][0] if card else back()
        pen.image(pygame.transform.scale(image, box.size), box.center)
    elif card is None:
        pen.image(art.small_back(box.h, master, board.card_back), box.center)
    else:
        influence = board.shown.state.rules.influences.of(sprite.suit) if sprite.suit else None
        _draw_face(pen, card, sprite.suit, influence, (*box.topleft, *box.size), master)


@sketched
def _draw_face(
    pen: Pen,
    card: Card,
    suit: Suit | None,
    influence: Influence | None,
    place: tuple[int, int, int, int],
    master: int,
) -> None:
    box, fixed = Rect(place), suit if card.is_joker else None
    if box.h == master:
        pen.card(card, box.center, master, fixed)
    else:
        pen.image(art.small_card(card, box.h, fixed, master), box.center)
    if suit and influence and card != ACE:
        pen.influence_mark(box, suit, influence)
