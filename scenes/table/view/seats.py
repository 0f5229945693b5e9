"""The ring of seats."""

from collections.abc import Mapping
from math import pi, sin

from pygame import Rect

from game.rules import Phase

from ...kit.colours import DANGER, GOLD, INK, PAPER, WHITE, mix
from ...kit.fonts import Face
from ...kit.pen import Pen
from ...kit.rects import columns, inset, rows
from ...kit.seating import colour_of
from ...kit.style import BODY, SMALL, TITLE
from ...kit.timeline import breath
from ...kit.words import say
from ..board import Board

MOST_CROWNS = 3  # when more share the lead, a crown says nothing


def draw_seats(pen: Pen, board: Board, tags: Mapping[int, str]) -> None:
    """`tags` replace what a seat's label would say."""
    leaders = board.shown.leaders
    for number, box in enumerate(board.layout.seats, 1):
        _draw_seat(pen, board, number, box, number in leaders and len(leaders) <= MOST_CROWNS, tags.get(number, ""))


def _draw_seat(pen: Pen, board: Board, number: int, box: Rect, leads: bool, tag: str) -> None:
    shown, seat = board.shown, board.match.seats[number - 1]
    opening = shown.state.phase is Phase.OPENING
    busted, ranked = number in shown.out, max(shown.places) > 1 or leads
    dim = busted or (opening and number not in shown.contenders)
    acting = number == shown.actor and not (opening or busted)
    colour = mix(colour_of(seat), INK, 0.25 if pen.style.high_contrast else 0.5) if dim else colour_of(seat)
    if acting:
        pen.lit_plate(box, colour, 1 if pen.style.reduced_motion else 0.55 + 0.45 * breath(board.context.time))
    else:
        pen.plate(box, INK if dim else None, colour)
    ink = INK if acting else mix(pen.style.quiet, INK, 0.15) if dim else PAPER
    inner = inset(box, pen.px(1), pen.px(0.6))
    inner.h -= pen.px(0.7)  # the tag sits on the bottom edge
    if box.w > 2.6 * box.h:
        emblem, words, count = columns(inner, (inner.h, inner.w - inner.h * 2.05, inner.h * 1.05))
        name, standing = rows(inset(words, pen.px(0.5), 0), (1.1, 1 if ranked else 0))
    else:
        name, below = rows(inner, (2, 3.6))
        emblem, count, standing = columns(below, (3, 3.6, 2.6))
    pen.text(board.names[number - 1], name, BODY, ink if acting or dim else colour, face=Face.HEAVY)
    pen.badge(seat, inset(emblem, pen.px(0.2)), colour)
    if opening:
        return
    bump = sin(pi * shown.bumps[number].at(board.timeline.now)) if number in shown.bumps else 0
    pen.headline(
        str(shown.piles[number - 1]),
        count,
        TITLE,
        ink,
        scale=1 + round(0.3 * bump, 2),
    )
    if leads:
        pen.icon("crown", inset(standing, pen.px(0.2)), INK if acting else GOLD)
    elif ranked:
        pen.text(say(f"place.n{shown.places[number - 1]}"), standing, SMALL, ink if acting else pen.style.quiet)
    tag = tag or (say("table.busted") if busted else say("table.away") if seat.away else "")
    if tag or acting:
        fill = WHITE if acting else mix(DANGER, INK, 0.25) if busted else pen.palette.line
        pen.tag(tag or say("table.acting"), box.midbottom, box.w, fill)
