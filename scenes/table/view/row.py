"""The row: its cards at rest and in flight, its empty places, links, fire and counter."""

from functools import partial
from itertools import pairwise
from math import cos, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.rules import ACE, Card, Influence, Phase, Suit

from ...kit import art, props, shapes
from ...kit.colours import DANGER, GOLD, INK, PAPER, RED_ON_DARK, SUITS, mix
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, rows
from ...kit.seating import colour_of
from ...kit.style import HERO, SMALL, TITLE, Style
from ...kit.text.runs import has_arabic
from ...kit.text.words import say
from ..animation.shown import FIRE_FROM, Sprite
from ..board import Board

HEAT_COLOURS = ((110, 130, 255), GOLD, (255, 140, 40), DANGER, (255, 60, 200))
FLICKERS = 5  # a second


def empty_row_parts(row: Rect, style: Style) -> tuple[Rect, Rect]:
    """Return the boxes that say whose turn it is and, below that, which device to take."""
    height, top = min(style.px(7), row.h // 4), row.y + row.h // 10
    handover = Rect(row.x, row.bottom - height * 1.25, row.w, height)
    return Rect(row.x, top, row.w, handover.top - style.px(2) - top), handover


def draw_fire(pen: Pen, board: Board) -> None:
    """Draw flames behind the row, higher as it gets hotter."""
    shown = board.shown
    if shown.heat < FIRE_FROM:
        return
    span = shown.row[0].target(board.layout).unionall([s.target(board.layout) for s in shown.row])
    height = round(board.layout.card_height * (0.24 + 0.07 * shown.heat))
    count = max(2, span.w * 5 // (height * 2))
    for index in range(count + 1):
        beat = 0 if pen.style.reduced_motion else int(board.time * FLICKERS + index * 0.37)
        flame = props.flame(height, HEAT_COLOURS[shown.heat], (beat + index) % props.FLAME_FRAMES)
        sunk = 0.12 + 0.1 * sin(index * index)  # uneven, as fire is
        box = flame.get_rect(center=(span.x + span.w * index / count, span.top + height * sunk))
        if 0 < index < count:  # only its tip shows above the cards
            box.h = span.top - box.top + height // 8
        pen.canvas.put(flame, box.topleft, area=Rect((0, 0), box.size))


def draw_row(pen: Pen, board: Board, hidden: Sprite | None) -> None:
    """Draw the row, except for the `hidden` card, which is being held up."""
    shown, now = board.shown, board.now
    steady = pen.canvas.offset
    if shown.heat >= FIRE_FROM and not shown.jolt.done(now):
        shake = pen.px(0.25) * shown.heat * (1 - shown.jolt.at(now))
        pen.canvas.offset = steady[0], steady[1] + round(shake * sin(now * 70))
    _draw_empty_places(pen, board)
    for sprite in shown.row:
        if sprite is not hidden:
            draw_sprite(pen, board, sprite)
    _draw_links(pen, board)
    pen.canvas.offset = steady
    for sprite, number in zip(shown.row, shown.state.contenders, strict=False):
        card = card_box(board, sprite)  # whose it is, in the opening draw
        side = min(pen.px(7), card.w // 2)
        pen.badge(board.match.seats[number - 1], Rect(card.x, card.bottom - side, side, side))


def _draw_empty_places(pen: Pen, board: Board) -> None:
    shown, layout = board.shown, board.layout
    count = len(shown.row) + shown.to_come
    colour = SUITS[shown.named] if shown.named else board.firing_colour
    glyph = art.suit_glyph(shown.named) if shown.named else "influence_death"
    for index in reversed(range(len(shown.row), count)):
        slot = layout.slot(index, count)
        pen.image(props.empty_slot(slot.w, slot.h, colour), slot.center)
        if index > len(shown.row) and (before := layout.slot(index - 1, count)).y == slot.y:
            left = max(slot.left, before.right)  # the place before it lies on top
            slot = Rect(left, slot.y, slot.right - left, slot.h)
        side = min(slot.w * 3 // 4, slot.h // 3)
        pen.icon(glyph, centred(slot.center, side, side), mix(colour, INK, 0.25))
    if count or not shown.actor or shown.decided:
        return
    if shown.exhibit:
        pen.card(shown.exhibit, layout.row.center, layout.card_height)
    elif shown.state.phase in (Phase.TURN, Phase.FINAL) and not shown.declared:
        words = say("table.turn", name=board.names[shown.actor - 1])
        box, _ = empty_row_parts(layout.row, pen.style)
        pen.headline(words, box, TITLE + 2, colour_of(board.match.seats[shown.actor - 1]))


def _draw_links(pen: Pen, board: Board) -> None:
    shown, now = board.shown, board.now
    unlinked = dict(shown.links)
    for first, second in pairwise(shown.row):
        if first.suit and first.suit == second.suit and first.suit in unlinked:
            a, b = card_box(board, first), card_box(board, second)
            side = max(pen.px(3.2), first.target(board.layout).h // 5)
            seam = (min(a.right, b.left) + b.left) / 2 if a.y == b.y else b.left
            at = seam, b.top + b.h * 0.44  # below the rank, and above a banner
            size = 2 - unlinked.pop(first.suit).at(now)
            disc = shapes.disc(side, SUITS[first.suit], PAPER, max(1, side // 12))
            pen.image(disc, at, scale=size)
            pen.image(art.glyph("link", side * 3 // 4, INK), at, scale=size)


def card_box(board: Board, sprite: Sprite) -> Rect:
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
        _draw_face(pen, card, sprite.suit, influence, tuple(box), master)


@sketched
def _draw_face(
    pen: Pen,
    card: Card,
    suit: Suit | None,
    influence: Influence | None,
    place: tuple[int, ...],
    master: int,
) -> None:
    box, fixed = Rect(place), suit if card.is_joker else None
    if box.h == master:
        pen.card(card, box.center, master, fixed)
    else:
        pen.image(art.small_card(card, box.h, fixed, master), box.center)
    if suit and influence and card != ACE:
        pen.influence_mark(box, suit, influence)


def draw_counter(pen: Pen, board: Board) -> None:
    """Draw the row's length in a burst that grows sharper and hotter with it."""
    shown, box = board.shown, board.layout.counter
    if shown.state.phase is Phase.OPENING:
        pen.image(_burst(box.size, 0), box.center)
        pen.icon("suit_diamonds", centred(box.center, box.h / 2, box.h / 2), RED_ON_DARK)
        return
    pop = 1 + round(0.3 * sin(pi * shown.jolt.at(board.now)), 1)
    _draw_count(pen, box.center, box.size, len(shown.row), shown.heat, pop)


def _burst(size: tuple[int, int], heat: int) -> Surface:
    width, height = round(size[0] * (1 + 0.04 * heat)), round(size[1] * (1 + 0.03 * heat))
    return props.starburst(width, height, HEAT_COLOURS[heat], 0.06 + 0.035 * heat)


@sketched
def _draw_count(
    pen: Pen, centre: tuple[int, int], size: tuple[int, int], cards: int, heat: int, pop: float
) -> None:
    colour = HEAT_COLOURS[heat]
    pen.image(_burst(size, heat), centre)
    inner = centred(centre, size[0] * 0.6, size[1] * 0.72)
    number, unit = rows(inner, (3.6, 1))
    number = Rect(number.x, number.y - pen.px(1.3), number.w, number.h + pen.px(2))
    pen.headline(str(cards), number, HERO + 1, PAPER, scale=pop)
    word = say("table.cards", n=cards)
    if has_arabic(word):  # its tall letters would reach the number
        unit.y += pen.px(0.3)
    pen.headline(word, unit, SMALL, colour if heat else PAPER)
