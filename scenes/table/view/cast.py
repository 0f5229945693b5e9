"""The characters: their faces, their places, stepping forward, and talking."""

from collections.abc import Mapping
from math import pi, sin

from pygame import Rect, Vector2

from game.play import Seat
from game.rules import Phase
from game.text.message import Message

from ...kit import props
from ...kit.cache import cached
from ...kit.cast import Mood, Pose, character_of, draw_character, head_top, portrait
from ...kit.colours import GOLD, INK, PAPER
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, inset
from ...kit.seating import colour_of
from ...kit.style import BODY, HEADING
from ...kit.text.fonts import Face
from ...kit.text.words import in_words
from ...kit.timeline import Tween, breath, clamp
from ..animation.choreography import DEMON_IS_OUT
from ..animation.shown import Shown, SignFace
from ..board import Board
from ..layout import TableLayout
from .team import team_boxes

BREATH_SECONDS = 2.8
DIMMED = 90  # the alpha of someone who is out of the opening draw
NARROWEST_BUBBLE = 34  # in less room, the acting character's words would be too small
_portrait = cached(portrait)
NERVOUS_FROM, TERRIFIED_FROM = 1 / 15, 1 / 5  # chances of the Ace
BLINK_EVERY, BLINK_LASTS = 4.3, 0.13  # seconds
OUT_OF_STEP = 1.37  # seconds between two seats' rhythms, so that no two move together
_WITH_SIGN = {
    SignFace.KEEP: Mood.KEEN,
    SignFace.LOSE: Mood.DOUBTING,
    SignFace.RIGHT: Mood.HAPPY,
    SignFace.WRONG: Mood.WINCING,
}


def draw_cast(pen: Pen, board: Board) -> None:
    """Draw everyone who is standing in their place."""
    shown = board.shown
    away = {shown.actor, None if shown.stepping.done(board.now) else shown.last_actor}
    for number in shown.state.seats:
        if number not in away:
            _draw_standing(pen, board, number)


def draw_stage(pen: Pen, board: Board) -> None:
    """Draw the light and the name plate of the acting character."""
    number = board.shown.actor
    if number:
        seat = board.match.seats[number - 1]
        figure = tuple(team_boxes(board, seat)[0])
        _draw_stage(pen, board.layout, figure, seat, board.names[number - 1])


@sketched
def _draw_stage(pen: Pen, layout: TableLayout, box: tuple[int, ...], seat: Seat, name: str) -> None:
    figure, plate, colour = Rect(box), layout.actor_name, colour_of(seat)
    if not pen.style.high_contrast:
        pen.image(props.halo(figure.h * 5 // 4, colour), figure.center)
    pen.plate(plate, colour, PAPER, bold=True)
    pen.headline(name, inset(plate, pen.px(1), 0), HEADING, INK)


def draw_actor(pen: Pen, board: Board) -> None:
    """Draw the acting character, and the last one if it is still walking back."""
    shown = board.shown
    if not shown.stepping.done(board.now):
        for number in (shown.last_actor, shown.actor):
            if number:
                _draw_stepping(pen, board, number)
    elif shown.actor:
        _draw_standing(pen, board, shown.actor)


def draw_talk(pen: Pen, board: Board, tags: Mapping[int, Message]) -> None:
    for number, tag in tags.items():
        place = board.layout.seats[number - 1]
        at = place.cell.centerx, place.podium.top - pen.px(1.4)
        pen.tag(in_words(tag), at, place.cell.w, PAPER)
    for number, (text, age) in board.shown.bubbles.items():
        if not age.done(board.now):
            figure, seat = figure_box(board, number), board.match.seats[number - 1]
            is_large, room = number == board.shown.actor, pen.style.screen
            if is_large and board.layout.row.left >= max(figure.centerx, pen.px(NARROWEST_BUBBLE)):
                room.w = board.layout.row.left  # so that it hides no card's rank
            _draw_bubble(pen, text, figure.midtop, room, seat, is_large)


def figure_box(board: Board, number: int) -> Rect:
    shown, home = board.shown, board.layout.seats[number - 1].figure
    stage, _ = team_boxes(board, board.match.seats[number - 1])
    t = shown.stepping.at(board.now)
    if number == shown.actor:
        start, end = home, stage
    elif number == shown.last_actor:
        start, end = stage, home
    else:
        return home
    if t >= 1:
        return end
    centre, side = Vector2(start.center).lerp(end.center, t), start.h + (end.h - start.h) * t
    hop = 0 if board.style.reduced_motion else sin(pi * t) * stage.h / 6
    return centred((centre.x, centre.y - hop), side, side)


def _draw_standing(pen: Pen, board: Board, number: int) -> None:
    shown, box = board.shown, figure_box(board, number)
    pose = _pose_of(board, number)
    lift = 0.0
    if not pen.style.reduced_motion:
        swell = breath(board.time + number * OUT_OF_STEP, BREATH_SECONDS, steps=3)
        lift = box.h * swell * (0.06 if pose.ghost else 0.018)
    is_dim = shown.state.phase is Phase.OPENING and number not in shown.contenders
    alpha = DIMMED if is_dim and number != shown.actor else 255
    seat, corner = board.match.seats[number - 1], (box.x, box.y - round(lift))
    _draw_figure(pen, seat, corner, box.h, pose, alpha, number in shown.crowned)


@sketched
def _draw_figure(
    pen: Pen, seat: Seat, corner: tuple[int, int], side: int, pose: Pose, alpha: int, crowned: bool
) -> None:
    character, box = character_of(seat), Rect(corner, (side, side))
    draw_character(pen, character, box, pose, alpha)
    if crowned:
        size = max(side * 3 // 10, pen.px(4.6))
        x, y = head_top(character, box)
        pen.image(props.outlined("crown", size, GOLD), (x, y - size * 0.28))


def _draw_stepping(pen: Pen, board: Board, number: int) -> None:
    """A small picture is stretched, which does not show at this speed and is much cheaper."""
    character, box = character_of(board.match.seats[number - 1]), figure_box(board, number)
    side, is_ghost = board.layout.seats[number - 1].figure.h, number in board.shown.out
    picture = _portrait(character, side, Pose(ghost=is_ghost))
    pen.image(picture, box.center, scale=box.h / max(1, picture.height))


def _draw_bubble(
    pen: Pen, text: str, head: tuple[int, int], room: Rect, seat: Seat, is_large: bool
) -> None:
    size, height = (BODY + 1, pen.px(7.5)) if is_large else (BODY, pen.px(6))
    margins = height * 3 // 4
    line = Rect(0, 0, min(pen.px(36), room.w - margins), height - pen.px(2))
    words = pen.lettering(text, line, size, INK, Face.HEAVY)
    width = max(words.width + margins, 2 * height)
    box = centred((head[0], head[1] - height * 0.8), width, height).clamp(room)
    tail = round(clamp((head[0] - box.x) / width) * width)
    pen.canvas.put(props.speech_bubble(width, height, tail, colour_of(seat)), box.topleft)
    pen.image(words, box.center)


def _pose_of(board: Board, seat: int) -> Pose:
    shown, layout = board.shown, board.layout
    is_out = seat in shown.out
    if board.shows_stills:  # too fast for feelings
        return Pose(ghost=is_out)
    reaction, age = shown.reactions.get(seat, (Mood.CALM, Tween()))
    if not age.done(board.now):
        return Pose(reaction, ghost=is_out)
    figure = layout.actor if seat == shown.actor else layout.seats[seat - 1].figure
    faces_us = seat == shown.actor and not shown.row
    gaze = (0, 0) if faces_us else layout.gaze(figure.center)
    blink = (board.time + seat * OUT_OF_STEP) % BLINK_EVERY < BLINK_LASTS
    return Pose(_feeling(shown, seat), gaze, blink, is_out)


def _feeling(shown: Shown, seat: int) -> Mood:
    if seat in shown.signs and seat != shown.actor:
        return _WITH_SIGN[shown.signs[seat].face]
    if seat in shown.out:
        return Mood.CALM
    if seat != shown.actor:
        return Mood.NERVOUS if len(shown.state.bank) <= DEMON_IS_OUT else Mood.CALM
    risk = shown.ace_chance or 0
    if risk >= TERRIFIED_FROM or shown.heat >= 3:
        return Mood.TERRIFIED
    return Mood.NERVOUS if risk >= NERVOUS_FROM or shown.heat >= 2 else Mood.KEEN
