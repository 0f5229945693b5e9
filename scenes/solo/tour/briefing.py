"""The panel under the map, which says what the selected table is like and how to earn its stars."""

from pygame import Rect

from game.play import Seat
from game.solo.tour.tables import TourTable

from ...kit.cast import Mood, Pose, character_of, draw_character
from ...kit.colours import GOLD, PAPER
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, columns, inset, rows, split_square
from ...kit.seating import colour_of
from ...kit.style import BODY, HEADING, LABEL, SMALL
from ...kit.text.fonts import drawable
from ...kit.text.words import say, shown_name
from ...stage.canvas import Box
from .parts import draw_speech
from .wording import star_texts, words_of


@sketched
def draw_briefing(
    pen: Pen, box: Box, title: str, table: TourTable, player: Seat, stars: frozenset[int]
) -> None:
    pen.plate(Rect(box))
    free, gap = inset(Rect(box), pen.px(2.4), pen.px(1.6)), pen.px(2.4)
    if pen.style.portrait:
        about, below = rows(free, (2, 3), gap // 2)
        rivals, goals = columns(below, 2, gap)
    else:
        about, rivals, goals = columns(free, (10, 10, 10), gap)
    heading, twist = rows(about, (1, 2))
    pen.headline(title, heading, HEADING, pen.palette.glow, left=True)
    pen.text(words_of(table, "twist") or say("tour.own_twist"), twist, BODY, left=True)
    _draw_rivals(pen, rivals, table.seats(player)[1:], words_of(table, "greeting"))
    for star, (text, row) in enumerate(zip(star_texts(table), rows(goals, 3), strict=True)):
        side = min(row.h * 3 // 4, pen.px(6))
        icon, rest = split_square(centred(row.center, row.w, side), pen.px(1.4))
        pen.star(icon, star in stars)
        words = Rect(rest.x, row.y, rest.w, row.h)
        pen.text(text, words, BODY, GOLD if star in stars else PAPER, left=True)


def _draw_rivals(pen: Pen, box: Rect, rivals: list[Seat], greeting: str) -> None:
    """The host stands in front and speaks. The others queue up, closer the more there are."""
    speech, floor = rows(box, (2, 3), pen.px(0.6))
    side = min(floor.h, floor.w // 3)
    host = Rect(floor.x, floor.bottom - side, side, side)
    name, queue = rows(Rect(host.right, host.y, floor.w - side, side), (3, 7))
    others, small = rivals[1:], queue.h
    pitch = min(small, (queue.w - small) / max(1, len(others) - 1))
    for index, seat in reversed(list(enumerate(others))):
        # The queue ends at the right, so that the host's name is not taken for theirs.
        place = Rect(queue.right - small - (len(others) - 1 - index) * pitch, queue.y, small, small)
        draw_character(pen, character_of(seat), place)
    draw_character(pen, character_of(rivals[0]), host, Pose(Mood.KEEN))
    if not others:
        name.centery = host.centery
    size = SMALL + 1 if others else LABEL
    pen.headline(shown_name(rivals[0].name), name, size, colour_of(rivals[0]), left=True)
    if greeting:
        draw_speech(pen, speech, greeting, host.right - side // 8, SMALL)


def draw_problem(pen: Pen, box: Rect, problem: str) -> None:
    pen.plate(box, line=GOLD)
    heading, fix, message = rows(inset(box, pen.px(2.4), pen.px(1.6)), (3, 2, 4))
    pen.headline(say("tour.broken"), heading, HEADING, GOLD)
    pen.text(say("tour.broken_fix"), fix, BODY, GOLD)
    pen.text(drawable(problem), message, BODY)
