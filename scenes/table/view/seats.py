"""The ring of seats."""

from collections.abc import Mapping
from math import pi, sin
from typing import NamedTuple

from game.play import Seat
from game.rules import Phase
from game.text.message import Message

from ...kit.colours import DANGER, GOLD, INK, PAPER, WHITE, mix
from ...kit.fonts import Face
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, columns, inset, rows
from ...kit.seating import colour_of
from ...kit.style import BODY, SMALL, TITLE
from ...kit.timeline import breath
from ...kit.words import in_words, say
from ..board import Board
from ..layout import TableLayout

MOST_CROWNS = 3  # when more share the lead, a crown says nothing


class Plate(NamedTuple):
    seat: Seat
    name: str
    pile: int | None  # None in the opening draw
    place: int | None  # None while all are level, and for a seat that has yet to score
    leads: bool
    acting: bool
    dim: bool
    busted: bool
    tag: str
    swell: float


def draw_seats(pen: Pen, board: Board, tags: Mapping[int, Message]) -> None:
    """`tags` replace what a seat's label would say."""
    shown, layout = board.shown, board.layout
    opening, ranked = shown.state.phase is Phase.OPENING, max(shown.places) > 1
    leaders = shown.leaders if len(shown.leaders) <= MOST_CROWNS else []
    for number, seat in enumerate(board.match.seats, 1):
        busted = number in shown.out
        acting = number == shown.actor and not (opening or busted)
        if acting:
            strength = 1 if pen.style.reduced_motion else 0.55 + 0.45 * breath(board.time)
            pen.glow(layout.seats[number - 1], colour_of(seat), strength)
        label = "busted" if busted else "acting" if acting else ""
        bump = shown.bumps.get(number)
        plate = Plate(
            seat,
            board.names[number - 1],
            pile=None if opening else shown.piles[number - 1],
            place=shown.places[number - 1]
            if ranked and (busted or shown.piles[number - 1])
            else None,
            leads=number in leaders,
            acting=acting,
            dim=busted or (opening and number not in shown.contenders),
            busted=busted,
            tag=in_words(tags[number]) if number in tags else (label and say(f"table.{label}")),
            swell=1 + round(0.3 * sin(pi * bump.at(board.timeline.now)), 2) if bump else 1,
        )
        _draw_plate(pen, layout, number, plate)


@sketched
def _draw_plate(pen: Pen, layout: TableLayout, number: int, plate: Plate) -> None:
    box, acting, quiet = layout.seats[number - 1], plate.acting, pen.style.quiet
    colour = colour_of(plate.seat)
    if plate.dim:
        colour = mix(colour, INK, 0.25 if pen.style.high_contrast else 0.5)
    if acting:
        pen.lit_plate(box, colour, glow=0)
    else:
        pen.plate(box, INK if plate.dim else None, colour)
    ink = INK if acting else mix(quiet, INK, 0.15) if plate.dim else PAPER
    inner = inset(box, pen.px(1), pen.px(0.6))
    inner.h -= pen.px(0.7)  # the tag sits on the bottom edge
    if inner.w - inner.h * 2.05 > pen.px(
        15.5
    ):  # room for any name between the emblem and the count
        emblem, words, count = columns(inner, (inner.h, inner.w - inner.h * 2.05, inner.h * 1.05))
        name, standing = rows(
            inset(words, pen.px(0.5), 0), (1.1, 1 if plate.place or plate.leads else 0)
        )
    else:
        name, below = rows(inner, (2, 3.6))
        emblem, count, standing = columns(below, (3, 3.6, 2.6))
    pen.text(plate.name, name, BODY, ink if acting or plate.dim else colour, face=Face.HEAVY)
    pen.badge(plate.seat, inset(emblem, pen.px(0.2)), colour)
    if plate.pile is not None:
        pen.headline(str(plate.pile), count, TITLE, ink, scale=plate.swell)
    if plate.leads:
        pen.icon(
            "crown",
            centred(
                (standing.centerx, standing.centery - pen.px(0.6)),
                *[max(pen.px(4), min(standing.size))] * 2,
            ),
            INK if acting else GOLD,
        )
    elif plate.place:
        pen.text(say(f"place.n{plate.place}"), standing, SMALL, ink if acting else quiet)
    if plate.tag:
        fill = WHITE if acting else mix(DANGER, INK, 0.25) if plate.busted else pen.palette.line
        pen.tag(plate.tag, box.midbottom, box.w, fill)
