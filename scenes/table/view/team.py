"""Who is in each team, and how the acting team's members vote."""

from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.play import Seat

from ...kit import shapes
from ...kit.colours import GOLD, INK, PAPER, Rgb, ink_on, mix
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, columns, grid, inset
from ...kit.seating import colour_of
from ...kit.style import BODY, SMALL
from ...kit.text.fonts import Face
from ...kit.text.lettering import fit
from ...kit.text.words import names_in_a_row, shown_name
from ..board import Board

LINE = 4.2  # the height of a name, in hundredths of the window's short side
MOST_IN_A_COLUMN = 6
MOST_OF_STAGE = 0.7


class Ballot(NamedTuple):
    """What stands beside a member's name."""

    name: str
    words: str = ""  # the move
    colour: Rgb = PAPER
    is_cast: bool = False  # if not, their cursor is only resting on it
    is_absent: bool = False


class ShownVotes(NamedTuple):
    captain: str = ""
    clock: str = ""  # the seconds that are left
    ballots: tuple[Ballot, ...] = ()


def team_boxes(board: Board, seat: Seat) -> tuple[Rect, Rect]:
    """Return the places on the stage of a seat's character, and under it of its members."""
    layout = board.layout
    if not seat.members:
        return layout.actor, Rect()
    stage, floor = layout.plan.stage, layout.actor_name.top
    lines = 1 + ceil(len(seat.members) / _columns(len(seat.members)))
    height = min(lines * board.style.px(LINE), round((floor - stage.top) * MOST_OF_STAGE))
    names = Rect(stage.x, floor - height, stage.w, height)
    side = min(layout.actor.h, names.top - stage.top)
    return Rect(stage.centerx - side // 2, names.top - side, side, side), names


def draw_team(pen: Pen, board: Board, votes: ShownVotes) -> None:
    if not board.shown.actor or not (seat := board.match.seats[board.shown.actor - 1]).members:
        return
    by_name = {ballot.name: ballot for ballot in votes.ballots}
    ballots = tuple(by_name.get(each.name, Ballot(each.name)) for each in seat.members)
    _draw_names(pen, tuple(team_boxes(board, seat)[1]), votes._replace(ballots=ballots))


def draw_waiting_teams(pen: Pen, board: Board) -> None:
    for number, seat in enumerate(board.match.seats, 1):
        if seat.members and number != board.shown.actor:
            _draw_members(pen, tuple(board.layout.seats[number - 1].members), seat)


@sketched
def _draw_members(pen: Pen, area: tuple[int, ...], seat: Seat) -> None:
    box, names = Rect(area), [shown_name(each.name) for each in seat.members]
    is_list = len(names) * pen.px(LINE) <= box.h
    if is_list:  # the plate is no taller than its names need
        box.h = min(box.h, (len(names) + 1) * pen.px(LINE))
        box.bottom = Rect(area).bottom
    words = "\n".join(names) if is_list else names_in_a_row(names)
    room, sizes = inset(box, pen.px(1), pen.px(0.2)), pen.style.type_sizes(BODY + 1)
    for left_out in range(1, len(names)):
        if not fit(words, Face.HEAVY, sizes, room.w, room.h).cut:
            break
        words = f"{names_in_a_row(names[:-left_out])} +{left_out}"
    pen.plate(box, line=colour_of(seat))
    pen.text(words, room, BODY + 1, face=Face.HEAVY)


def _columns(members: int) -> int:
    return 1 if members <= MOST_IN_A_COLUMN else 2


@sketched
def _draw_names(pen: Pen, area: tuple[int, ...], votes: ShownVotes) -> None:
    ballots = votes.ballots
    box, across = Rect(area), _columns(len(ballots))
    down = ceil(len(ballots) / across)
    line = box.h // (down + 1)
    heading = Rect(box.topleft, (box.w, line))
    if votes.clock:
        heading, clock = columns(heading, (3, 1))
        pen.headline(votes.clock, clock, BODY + 1)
    pen.text(votes.captain, heading, BODY, GOLD, face=Face.HEAVY, outlined=True)
    cells = grid(Rect(box.x, box.y + line, box.w, box.h - line), across, down)
    for ballot, cell in zip(ballots, cells, strict=False):
        _draw_ballot(pen, ballot, inset(cell, pen.px(0.2)), is_narrow=across > 1)


def _draw_ballot(pen: Pen, ballot: Ballot, box: Rect, is_narrow: bool) -> None:
    """A vote fills the name with its button's colour. The name makes way for the move's words."""
    fill = ballot.colour if ballot.is_cast else mix(INK, PAPER, 0.16)
    ink = pen.style.quiet if ballot.is_absent else ink_on(fill)
    pen.image(shapes.pill(box.w, box.h, fill), box.center, 110 if ballot.is_absent else 255)
    name, room = shown_name(ballot.name), centred(box.center, box.w - box.h // 2, box.h)
    if ballot.words:
        move_ink = ink if ballot.is_cast else ballot.colour
        if is_narrow and len(ballot.words) > 1:  # only a suit fits beside a name
            pen.text(ballot.words, room, SMALL, move_ink, face=Face.HEAVY)
            return
        room, beside = columns(room, (4, 3) if len(ballot.words) > 1 else (5, 1), pen.px(0.8))
        pen.text(ballot.words, beside, SMALL, move_ink, face=Face.HEAVY)
        name = " ".join(fit(name, Face.HEAVY, pen.style.type_sizes(BODY), *room.size).lines)
    pen.text(name, room, BODY, ink, face=Face.HEAVY)
