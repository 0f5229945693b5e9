"""The podiums and the piles, with the mark of the pile to beat."""

from collections import Counter
from math import pi, sin
from typing import NamedTuple

from pygame import Rect

from game.play import Seat

from ...kit import props
from ...kit.colours import GOLD, INK, MIST, PAPER, mix
from ...kit.fonts import Face
from ...kit.lettering import fit
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, inset, split_square
from ...kit.seating import colour_of
from ...kit.style import BODY, HEADING, LABEL
from ...kit.words import say
from ..board import Board
from ..layout import SeatPlace

WIDE_FROM = 24  # the width of a podium that has room for a badge and for larger words


class Podium(NamedTuple):
    """What is written on a podium."""

    seat: Seat
    name: str
    acting: bool
    busted: bool
    rounds_won: int


def draw_line_to_beat(pen: Pen, board: Board) -> None:
    """Draw a line behind every seat, at the height of the biggest pile."""
    biggest = max(board.shown.piles)
    for place in board.layout.seats if biggest else ():
        line = props.dashes(place.cell.w, pen.px(0.3), GOLD)
        pen.canvas.put(line, (place.cell.x, place.pile_top(biggest, biggest)))


def draw_seats(pen: Pen, board: Board) -> None:
    """Draw every podium and pile."""
    shown, notes = board.shown, board.match.notes
    # Earlier rounds only: this one may be over in the engine, and not yet on screen.
    wins = Counter(seat for outcome in notes.earlier for seat in outcome.winners)
    biggest = max(shown.piles)
    flagged = shown.piles.index(biggest) + 1 if biggest else None
    for number, seat in enumerate(board.match.seats, 1):
        if not board.has_entered(number):
            continue
        place, score = board.layout.seats[number - 1], wins[number]
        name = board.names[number - 1]
        _draw_podium(
            pen, place, Podium(seat, name, number == shown.actor, number in shown.out, score)
        )
        bump = shown.bumps[number].at(board.timeline.now) if number in shown.bumps else 1
        swell = 1 + round(0.35 * sin(pi * bump), 1)
        if cards := shown.piles[number - 1]:
            _draw_pile(pen, place, seat, cards, biggest, number == flagged, swell)


@sketched
def _draw_podium(pen: Pen, place: SeatPlace, podium: Podium) -> None:
    box, colour = place.podium, colour_of(podium.seat)
    if podium.busted:
        colour = mix(colour, MIST, 0.7)
        pen.plate(box, INK, mix(colour, INK, 0.5))
    elif podium.acting:
        pen.plate(box, colour, PAPER, bold=True)
    else:
        pen.plate(box, mix(pen.palette.panel, colour, 0.14), colour)
    room = inset(box, pen.px(0.5), pen.px(0.15))
    size = BODY + 1 if box.w >= pen.px(WIDE_FROM) else BODY
    if box.w >= pen.px(WIDE_FROM):
        badge, _ = split_square(inset(box, pen.px(1.4), pen.px(0.6)))
        pen.badge(podium.seat, badge, colour)
        room = inset(room, badge.w + pen.px(1.2), 0)
    name = podium.name
    if fit(name, Face.HEAVY, pen.style.type_sizes(size), room.w, room.h).cut:
        name = f"{name[: len(name) // 2]}\n{name[len(name) // 2 :]}"
    is_lit = podium.acting and not podium.busted
    pen.text(name, room, size, INK if is_lit else colour, face=Face.HEAVY)
    side = min(pen.px(5), place.figure.h // 3)
    for index in range(podium.rounds_won):  # they stand at the character's feet
        at = box.left + side * (0.6 + 0.55 * index), box.top - side * 0.42
        pen.image(props.outlined("trophy", side, GOLD), at)


@sketched
def _draw_pile(
    pen: Pen, place: SeatPlace, seat: Seat, cards: int, biggest: int, flagged: bool, swell: float
) -> None:
    pile = place.pile
    stack = props.stack(pile.w, cards, place.card_thickness(biggest), colour_of(seat))
    top = pile.bottom - stack.height
    pen.canvas.put(stack, (pile.x, top))
    count = centred((pile.centerx, top - pen.px(2)), max(pile.w, pen.px(7)), pen.px(6.6))
    count.clamp_ip(Rect(place.cell.x, 0, place.cell.w + pen.px(1), pen.style.size[1]))
    size = HEADING if place.cell.w >= pen.px(WIDE_FROM) else LABEL
    pen.headline(str(cards), count, size, GOLD if cards == biggest else PAPER, scale=swell)
    if flagged:
        pen.tag(say("table.to_beat"), (pile.centerx, count.top - pen.px(1.1)), pen.px(18), GOLD)
