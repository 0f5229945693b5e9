"""The row: its cards, its empty places, the links of armed pairs, and its fire."""

from itertools import pairwise
from math import sin

from pygame import Rect, Surface

from game.rules import Phase

from ...kit import art, props, shapes
from ...kit.colours import INK, PAPER, SUITS, mix
from ...kit.pen import Pen
from ...kit.rects import centred
from ...kit.seating import colour_of
from ...kit.style import TITLE, Style
from ...kit.text.words import say
from ..animation.shown import FIRE_FROM, Sprite
from ..board import Board
from ..layout import TableLayout
from .cards import card_box, draw_sprite
from .counter import HEAT_COLOURS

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
    height = _flame(board.layout, shown.heat, 0).height
    count = max(2, span.w * 5 // (height * 2))
    for index in range(count + 1):
        beat = 0 if pen.style.reduced_motion else int(board.time * FLICKERS + index * 0.37)
        flame = _flame(board.layout, shown.heat, (beat + index) % props.FLAME_FRAMES)
        sunk = 0.12 + 0.1 * sin(index * index)  # uneven, as fire is
        box = flame.get_rect(center=(span.x + span.w * index / count, span.top + height * sunk))
        if 0 < index < count:  # only its tip shows above the cards
            box.h = span.top - box.top + height // 8
        pen.canvas.put(flame, box.topleft, area=Rect((0, 0), box.size))


def _flame(layout: TableLayout, heat: int, frame: int) -> Surface:
    """Return one of the row's flames."""
    return props.flame(round(layout.card_height * (0.24 + 0.07 * heat)), HEAT_COLOURS[heat], frame)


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
    """Chain each armed pair together."""
    shown, now = board.shown, board.now
    unlinked = dict(shown.links)
    for first, second in pairwise(shown.row):
        if first.suit and first.suit == second.suit and first.suit in unlinked:
            a, b = card_box(board, first), card_box(board, second)
            side = max(pen.px(3.2), first.target(board.layout).h // 5)
            seam = (min(a.right, b.left) + b.left) / 2 if a.y == b.y else b.left
            at = seam, b.top + b.h * 0.44  # below the rank, and above a banner
            size = 2 - unlinked.pop(first.suit).at(now)
            pen.image(
                shapes.disc(side, SUITS[first.suit], PAPER, max(1, side // 12)), at, scale=size
            )
            pen.image(art.glyph("link", side * 3 // 4, INK), at, scale=size)
