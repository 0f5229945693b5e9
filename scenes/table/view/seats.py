"""The podiums and the piles, with the mark of the pile to beat."""

from collections import Counter
from math import pi, sin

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
from ..layout import PODIUM, SeatPlace, TableLayout

FLAG_WIDTH = 16  # at most; in English it takes three quarters of that
WIDE_FROM = 24  # the width of a podium that has room for a badge and for larger words


def draw_line_to_beat(pen: Pen, board: Board) -> None:
    """Draw a line behind every seat, at the height of the biggest pile."""
    _draw_line(pen, board.layout, max(board.shown.piles))


@sketched
def _draw_line(pen: Pen, layout: TableLayout, biggest: int) -> None:
    for place in layout.seats if biggest else ():
        line = props.dashes(place.cell.w, pen.px(0.3), GOLD)
        pen.canvas.put(line, (place.cell.x, place.pile_top(biggest, biggest)))


def draw_seats(pen: Pen, board: Board, with_piles: bool) -> None:
    shown, layout, now = board.shown, board.layout, board.now
    # Earlier rounds only: this one may be over in the engine, and not yet on screen.
    wins = Counter(seat for outcome in board.match.notes.earlier for seat in outcome.winners)
    for n, (seat, place) in enumerate(zip(board.match.seats, layout.seats, strict=False), 1):
        name = board.names[n - 1]
        _draw_podium(pen, place, seat, name, n == shown.actor, n in shown.out, wins[n])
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


@sketched
def _draw_podium(
    pen: Pen, place: SeatPlace, seat: Seat, name: str, acting: bool, busted: bool, rounds_won: int
) -> None:
    box, colour = place.podium, colour_of(seat)
    if busted:
        colour = mix(colour, MIST, 0.7)
        pen.plate(box, INK, mix(colour, INK, 0.5))
    elif acting:
        pen.plate(box, colour, PAPER, bold=True)
    else:
        pen.plate(box, mix(pen.palette.panel, colour, 0.14), colour)
    room = inset(box, pen.px(0.5), pen.px(0.15))
    if place.score:
        room = Rect(room.x, room.bottom - pen.px(PODIUM - 0.3), room.w, pen.px(PODIUM - 0.3))
    is_wide = box.w >= pen.px(WIDE_FROM)
    size = BODY + 1 if is_wide else BODY
    badge, _ = split_square(inset(box, pen.px(1.4), pen.px(0.6)))
    beside = inset(room, badge.w + pen.px(1.2), 0)
    # A long name needs the badge's room more than the badge does.
    sizes = pen.style.type_sizes(BODY)
    if is_wide and fit(name, Face.HEAVY, sizes, *beside.size).px == sizes[0]:
        pen.badge(seat, badge, colour)
        room = beside
    if fit(name, Face.HEAVY, pen.style.type_sizes(size), room.w, room.h).cut:
        name = f"{name[: len(name) // 2]}\n{name[len(name) // 2 :]}"
    is_lit = acting and not busted
    pen.text(name, room, size, INK if is_lit else colour, face=Face.HEAVY)
    side = min(pen.px(5), place.figure.h // 3)
    for index in range(rounds_won):  # they stand at the character's feet
        at = box.left + side * (0.6 + 0.55 * index), box.top - side * 0.42
        pen.image(props.outlined("trophy", side, GOLD), at)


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
    width = pen.px(FLAG_WIDTH)
    if flagged and place.figure.right + width <= place.cell.right + pen.px(2):  # there is room
        at = place.figure.right + width * 0.44, count.top - pen.px(1.1)
        pen.tag(say("table.to_beat"), at, width, GOLD)
