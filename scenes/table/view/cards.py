"""The bank, the row and cards in flight."""

from itertools import pairwise
from math import ceil, cos, log, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.rules import ACE, Influence, Phase

from ...kit import art, shapes
from ...kit.cache import cached
from ...kit.colours import DANGER, GOLD, INFLUENCES, INK, SAFE, mix
from ...kit.fonts import Face
from ...kit.pen import Pen
from ...kit.rects import centred, inset, rows
from ...kit.seating import colour_of
from ...kit.style import BODY, TITLE
from ...kit.timeline import breath
from ...kit.words import say
from ..animation.shown import Sprite
from ..board import THIN_BANK, Board

LAYERS = 14
_HEAT = (SAFE, mix(SAFE, GOLD, 0.5), GOLD, mix(GOLD, DANGER, 0.5), DANGER)


@cached
def _stack(height: int, layers: int, master: int) -> Surface:
    back = art.small_card(None, height, None, master)
    rise = height / 110
    stack = Surface(
        (back.width + round(rise * LAYERS / 2), back.height + round(rise * LAYERS)), pygame.SRCALPHA
    )
    for layer in range(layers):
        stack.blit(back, ((LAYERS - layer) * rise / 2, (LAYERS - layer) * rise))
        if layer < layers - 1 and layer % 2:
            stack.fill((232, 226, 244), special_flags=pygame.BLEND_RGB_MULT)
    return stack


def draw_bank(pen: Pen, board: Board) -> None:
    shown, layout = board.shown, board.layout
    top = layout.top_of_bank
    if shown.bank:
        pen.image(
            _stack(top.h, ceil(LAYERS * shown.bank / board.full_bank), layout.hero), top.center
        )
    shuffle = shown.shuffle.at(board.timeline.now)
    for way in (-1, 1) if shuffle < 1 else ():
        spread = way * abs(sin(shuffle * 3 * pi)) * top.w * 0.3
        pen.image(
            art.small_card(None, top.h, None, layout.hero),
            (top.centerx + spread, top.centery - spread / 5),
        )
    side = top.w * 0.62
    pen.image(shapes.disc(round(side), INK, pen.palette.glow, pen.px(0.35)), top.center)
    pen.headline(str(shown.bank), centred(top.center, side * 0.8, side * 0.7), TITLE)
    _draw_meter(pen, board)


def _draw_meter(pen: Pen, board: Board) -> None:
    state, box = board.shown.state, board.layout.meter
    # The card on its way is not counted yet: that would tell whether it is the Ace.
    size = len(state.bank)
    if state.phase in (Phase.FINAL, Phase.OVER, Phase.OPENING):
        danger, text = 0.0, say(f"bank.{state.phase}")
    else:
        danger = 1 - log(size) / log(board.full_bank * 1.3)
        text = say("bank.odds", n=size) if board.shows_odds else say("bank.danger")
    colour = _HEAT[min(len(_HEAT) - 1, int(danger * 6))]
    if danger and size <= THIN_BANK:
        pen.glow(
            box,
            DANGER,
            0.6 if pen.style.reduced_motion else 0.3 + 0.7 * breath(board.time, 1.0),
        )
    pen.plate(box, line=colour if danger else None)
    words, gauge = rows(inset(box, pen.px(1), pen.px(0.8)), (3, 2))
    pen.text(text, words, BODY, face=Face.HEAVY)
    pen.image(art.picture("icon", gauge.h, gauge.h), (gauge.right - gauge.h * 0.6, gauge.centery))
    pen.bar(
        Rect(gauge.x, gauge.y + gauge.h // 5, gauge.w - gauge.h * 5 // 4, gauge.h * 3 // 5),
        danger,
        colour,
    )


def draw_row(pen: Pen, board: Board, hidden: Sprite | None) -> None:
    shown, layout = board.shown, board.layout
    count = len(shown.row) + shown.to_come
    colour = INFLUENCES[Influence.SUMMON if shown.named else Influence.DEATH]
    for index in reversed(range(len(shown.row), count)):
        slot = layout.slot(index, count)
        pen.plate(slot, pen.palette.panel, colour)
        glyph = art.suit_glyph(shown.named) if shown.named else "influence_death"
        pen.icon(glyph, inset(slot, slot.w // 4), mix(colour, INK, 0.35))
    if (
        shown.declared
        and shown.row
        and not shown.flying
        and not shown.row[-1].flip.done(board.timeline.now)
    ):
        pen.glow(layout.slot(count - 1, count), pen.palette.accent)
        pen.plate(layout.slot(count - 1, count), pen.palette.panel, pen.palette.accent, bold=True)
    for sprite in shown.row:
        if sprite is not hidden:
            draw_sprite(pen, board, sprite)
    _draw_links(pen, board)
    for sprite, number in zip(
        shown.row, shown.state.contenders, strict=False
    ):  # whose card each is, in the opening
        card, side = _place(board, sprite), pen.px(6)
        pen.badge(
            board.match.seats[number - 1], Rect(card.left, card.bottom - side * 0.85, side, side)
        )
    if not count and board.idle and shown.state.phase in (Phase.TURN, Phase.FINAL):
        _draw_invitation(pen, board)


def _draw_invitation(pen: Pen, board: Board) -> None:
    """An empty row says whose turn it is."""
    number = board.shown.state.player
    seat, row = board.match.seats[number - 1], board.layout.row
    emblem, words = rows(
        centred(board.layout.slot(0, 1).center, row.w * 0.76, min(row.h * 0.8, pen.px(26))),
        (3, 2.4),
    )
    pen.badge(seat, emblem)
    pen.headline(say("table.turn", name=board.names[number - 1]), words, TITLE, colour_of(seat))


def _draw_links(pen: Pen, board: Board) -> None:
    shown, now = board.shown, board.timeline.now
    unlinked = dict(shown.links)
    for first, second in pairwise(shown.row):
        if first.suit and first.suit == second.suit and (snap := unlinked.pop(first.suit, None)):
            a, b = _place(board, first), _place(board, second)
            colour = INFLUENCES[shown.state.rules.influences.of(first.suit)]
            side = max(pen.px(3.2), a.h // 5)
            y = b.bottom - side * 0.45
            seam = (min(a.right, b.left) + b.left) / 2 if a.y == b.y else b.left
            pen.image(shapes.pill(side * 2, side // 3, colour), (seam, y))
            grown = 2 - snap.at(now)
            pen.image(shapes.disc(side, colour, INK, max(1, side // 12)), (seam, y), scale=grown)
            pen.image(art.glyph("link", side * 3 // 4, INK), (seam, y), scale=grown)


def _place(board: Board, sprite: Sprite) -> Rect:
    end = sprite.target(board.layout)
    t = sprite.travel.at(board.timeline.now)
    if t >= 1:
        return end
    start = sprite.source(board.layout)
    centre, height = Vector2(start.center).lerp(end.center, t), start.h + (end.h - start.h) * t
    return centred((centre.x, centre.y), height * art.CARD_SHAPE, height)


def draw_sprite(pen: Pen, board: Board, sprite: Sprite) -> None:
    now, layout, still = board.timeline.now, board.layout, pen.style.reduced_motion
    box, flip, travel = _place(board, sprite), sprite.flip.at(now), sprite.travel.at(now)
    if not (sprite.tremble.done(now) or still):
        box = box.move(sin(now * 47) * pen.px(0.5), cos(now * 39) * pen.px(0.3))
    card = sprite.card if flip >= 0.5 else None
    fixed = sprite.suit if sprite.card.is_joker else None
    master = layout.spotlight.h if card == ACE and box.h > layout.hero else layout.hero
    turning = 0 < flip < 1
    if (
        card is None
        and not (turning or still)
        and (tilt := (0, *art.FLIGHT_TILTS)[round(2 * sin(pi * travel))])
    ):
        pen.image(art.tilted_card(None, master, tilt), box.center, scale=box.h / master)
    elif turning or (travel < 1 and box.h != master):
        swell = 1 + 0.1 * sin(pi * flip)
        image = art.card_back(master)
        if card:  # a card that is flying off is too quick for its rank to be missed
            image = (
                art.card_face(card, master, fixed)
                if turning
                else art.card_layers(card, master, fixed)[0][0]
            )
        pen.image(
            pygame.transform.scale(image, (box.w * abs(cos(pi * flip)) * swell + 1, box.h * swell)),
            box.center,
        )
    elif box.h != master:
        pen.image(art.small_card(card, box.h, fixed, master), box.center)
    elif card:
        pen.card(card, box.center, master, fixed)
    else:
        pen.image(art.card_back(master), box.center)
