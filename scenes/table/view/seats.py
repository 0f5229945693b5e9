"""The podiums and the piles, with the mark of the pile to beat."""

from collections import Counter
from math import pi, sin
from typing import NamedTuple

from pygame import Rect

from game.play import Seat

from ...kit import props
from ...kit.colours import GOLD, INK, MIST, PAPER, Rgb, mix
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, inset, split_square
from ...kit.seating import colour_of
from ...kit.style import BODY, HEADING, LABEL
from ...kit.text.fonts import Face
from ...kit.text.lettering import fit
from ...kit.text.words import say
from ..board import Board
from ..layout import SeatPlace, TableLayout
from ..layout.seats import PODIUM

FLAG_WIDTH = 16  # at most; in English it takes three quarters of that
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
    _draw_line(pen, board.layout, max(board.shown.piles))


@sketched
def _draw_line(pen: Pen, layout: TableLayout, biggest: int) -> None:
    for place in layout.seats if biggest else ():
        line = props.dashes(place.cell.w, pen.px(0.3), GOLD)
        pen.canvas.put(line, (place.cell.x, place.pile_top(biggest, biggest)))


def draw_seats(pen: Pen, board: Board, with_piles: bool) -> None:
    """Draw every podium, and every pile on it."""
    shown, layout, now = board.shown, board.layout, board.now
    _draw_podiums(pen, board)
    if not with_piles:
        return
    biggest = max(shown.piles)
    for number in shown.state.seats:
        cards, place = shown.piles[number - 1], layout.seats[number - 1]
        if cards or place.score:
            bump = shown.bumps[number].at(now) if number in shown.bumps else 1
            swell = 1 + round(0.35 * sin(pi * bump), 1)
            flagged = number == shown.piles.index(biggest) + 1
            colour = colour_of(board.match.seats[number - 1])
            _draw_pile(pen, place, colour, cards, biggest, flagged, swell)


def _draw_podiums(pen: Pen, board: Board) -> None:
    shown, match = board.shown, board.match
    # Earlier rounds only: this one may be over in the engine, and not yet on screen.
    wins = Counter(seat for outcome in match.notes.earlier for seat in outcome.winners)
    places = board.layout.seats
    for n in shown.state.seats:
        name, acting = board.names[n - 1], n == shown.actor
        podium = Podium(match.seats[n - 1], name, acting, n in shown.out, wins[n])
        _draw_podium(pen, places[n - 1], podium)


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
    if place.score:
        room = Rect(room.x, room.bottom - pen.px(PODIUM - 0.3), room.w, pen.px(PODIUM - 0.3))
    size = BODY + 1 if box.w >= pen.px(WIDE_FROM) else BODY
    badge, _ = split_square(inset(box, pen.px(1.4), pen.px(0.6)))
    beside = inset(room, badge.w + pen.px(1.2), 0)
    # A long name needs the badge's room more than the badge does.
    if box.w >= pen.px(WIDE_FROM) and _fits(pen, podium.name, beside):
        pen.badge(podium.seat, badge, colour)
        room = beside
    name = podium.name
    if fit(name, Face.HEAVY, pen.style.type_sizes(size), room.w, room.h).cut:
        name = f"{name[: len(name) // 2]}\n{name[len(name) // 2 :]}"
    is_lit = podium.acting and not podium.busted
    pen.text(name, room, size, INK if is_lit else colour, face=Face.HEAVY)
    side = min(pen.px(5), place.figure.h // 3)
    for index in range(podium.rounds_won):  # they stand at the character's feet
        at = box.left + side * (0.6 + 0.55 * index), box.top - side * 0.42
        pen.image(props.outlined("trophy", side, GOLD), at)


def _fits(pen: Pen, name: str, room: Rect) -> bool:
    sizes = pen.style.type_sizes(BODY)
    return fit(name, Face.HEAVY, sizes, room.w, room.h).px == sizes[0]


@sketched
def _draw_pile(
    pen: Pen, place: SeatPlace, colour: Rgb, cards: int, biggest: int, flagged: bool, swell: float
) -> None:
    pile = place.pile
    top = pile.bottom
    if cards:
        stack = props.stack(pile.w, cards, place.card_thickness(biggest), colour)
        top -= stack.height
        pen.canvas.put(stack, (pile.x, top))
    tint = GOLD if cards == biggest > 0 else PAPER
    if place.score:
        pen.headline(str(cards), place.score, LABEL, tint, scale=swell)
        return
    count = centred((pile.centerx, top - pen.px(2)), max(pile.w, pen.px(7)), pen.px(6.6))
    count.clamp_ip(Rect(place.cell.x, 0, place.cell.w + pen.px(1), pen.style.size[1]))
    size = HEADING if place.cell.w >= pen.px(WIDE_FROM) else LABEL
    pen.headline(str(cards), count, size, tint, scale=swell)
    if flagged:
        _draw_flag(pen, place, count)


def _draw_flag(pen: Pen, place: SeatPlace, count: Rect) -> None:
    """Mark the pile to beat, if there is room between its character and the next seat."""
    width = pen.px(FLAG_WIDTH)
    if place.figure.right + width <= place.cell.right + pen.px(2):
        at = place.figure.right + width * 0.44, count.top - pen.px(1.1)
        pen.tag(say("table.to_beat"), at, width, GOLD)
