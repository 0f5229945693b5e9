"""The review's panels: the chosen player, the row of the cast, and the three moments."""

from collections.abc import Sequence

from pygame import Rect

from game.play import Seat

from ...kit import props, shapes
from ...kit.cast import Mood, Pose, character_of, draw_character
from ...kit.colours import GOLD, MIST, PAPER, SAFE, Rgb
from ...kit.pen import Pen
from ...kit.rects import centred, columns, inset, rows, split_square
from ...kit.seating import colour_of
from ...kit.style import BODY, HEADING, LABEL, SMALL, Style
from ...kit.text.fonts import Face
from ...kit.text.words import say
from .wording import Bar, Moment, Rating

SKY: Rgb = (110, 200, 255)  # friendly, where red would scold
MARKS = {"turning_point": ("spark", GOLD), "best": ("check", SAFE), "worst": ("hint", SKY)}
WIDEST_PLACE = 24  # in the row of the cast, in hundredths of the window's short side
ARROW_ROOM = 4  # at each end of that row
NAMED_UP_TO = 5  # seats; with more, there is no room for a name under each character


def draw_player(
    pen: Pen, box: Rect, seat: Seat, name: str, mood: Mood, verdicts: Sequence[Rating]
) -> None:
    colour, room = colour_of(seat), inset(box, pen.px(2), pen.px(1.5))
    pen.plate(box, line=colour)
    if pen.style.portrait:
        figure, words = columns(room, (2, 3), pen.px(2))
    else:
        figure, words = rows(room, (9, 11), pen.px(1))
    figure, title = rows(figure, (4, 1))
    side = min(figure.size)
    pen.image(props.halo(side, colour), figure.center)
    draw_character(pen, character_of(seat), centred(figure.center, side, side), Pose(mood))
    pen.headline(name, title, HEADING, colour)
    for verdict, part in zip(verdicts, rows(words, len(verdicts), pen.px(1.6)), strict=True):
        word, sentence = rows(part, (2, 3))
        pen.headline(verdict.word, word, LABEL - 1, pen.palette.glow)
        pen.text(verdict.sentence, sentence, SMALL, pen.style.quiet)


def places(style: Style, row: Rect, seats: int) -> list[Rect]:
    width = min(row.w - 2 * style.px(ARROW_ROOM), seats * style.px(WIDEST_PLACE))
    return columns(centred(row.center, width, row.h), seats)


def draw_cast_plate(pen: Pen, row: Rect, lit: bool) -> None:
    pen.plate(row)
    if lit:
        pen.ring(row, pen.palette.accent)
    room = pen.px(ARROW_ROOM)
    for x, turn in ((row.left + room / 2, 180), (row.right - room / 2, 0)):
        arrow = centred((x, row.centery), room * 0.7, room * 0.7)
        pen.icon("arrow", arrow, pen.palette.glow, turn=turn)


def draw_member(pen: Pen, place: Rect, seat: Seat, name: str, mood: Mood, chosen: bool) -> None:
    """Draw one of the cast. The chosen one stands on a plate, and its colour is below it."""
    if chosen:
        pen.plate(place, line=colour_of(seat), bold=True)
    figure, label = rows(inset(place, pen.px(0.3), pen.px(0.6)), (3, 1))
    if name:
        pen.text(name, inset(label, pen.px(0.6), 0), SMALL, colour_of(seat), face=Face.HEAVY)
    else:
        pen.image(shapes.pill(label.w * 2 // 3, pen.px(1.2), colour_of(seat)), label.center)
    side = min(figure.size)
    draw_character(pen, character_of(seat), centred(figure.center, side, side), Pose(mood))


def draw_moment(pen: Pen, box: Rect, moment: Moment, lit: bool) -> None:
    """Draw a moment as a card: its title, its move's number, the reason, and two chances."""
    icon, colour = MARKS[moment.kind]
    pen.plate(box, line=colour if moment.number else None)
    if lit:
        pen.ring(box, colour)
    room = inset(box, pen.px(2), pen.px(1.4))
    heading, body = rows(room, (1, 3) if pen.style.portrait else (1, 5), pen.px(0.4))
    slot, title = split_square(heading, pen.px(1))
    pen.icon(icon, inset(slot, pen.px(0.3)), colour)
    if moment.number:
        title, number = columns(title, (2, 1), pen.px(1))
        number, play = columns(number, (number.w - pen.px(2.4), pen.px(2.4)))
        pen.text(say("review.move_number", n=moment.number), number, SMALL, pen.style.quiet)
        pen.icon("play", play, colour)
    key = "retry.title" if moment.is_mistake else f"review.{moment.kind}.title"
    pen.headline(say(key), title, LABEL - 1, colour, left=True)
    if not moment.bars:
        pen.text(moment.text, body, BODY, pen.style.quiet)
        return
    if pen.style.portrait:
        text, bars = columns(body, 2, pen.px(3))
    else:
        text, bars = rows(body, (3, 4), pen.px(0.4))
    pen.text(moment.text, text, BODY, left=True)
    higher = max(bar.chance for bar in moment.bars)
    for bar, line in zip(moment.bars, rows(bars, 2, pen.px(0.6)), strict=True):
        _draw_bar(pen, line, bar, colour if bar.chance == higher else MIST)


def _draw_bar(pen: Pen, box: Rect, bar: Bar, colour: Rgb) -> None:
    words, track = rows(box, (3, 1))
    label, percent = columns(words, (4, 1))
    pen.text(bar.label, label, SMALL, PAPER, left=True)
    figure = pen.lettering(bar.percent, percent, BODY, colour, Face.HEAVY)
    pen.image(figure, (percent.right - figure.width / 2, percent.centery))
    pen.bar(track, bar.chance, colour)
