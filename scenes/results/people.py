"""An evening's people, up to 24 of them: in the table, and in their teams."""

from collections.abc import Sequence
from math import ceil

from pygame import Rect

from game.play import Seat
from game.room.evening import Standing, Title

from ..kit.cast import Mood, Pose, character_of, draw_character
from ..kit.colours import GOLD, INK, PAPER, mix
from ..kit.pen import Pen, sketched
from ..kit.rects import centred, columns, grid, inset, rows
from ..kit.seating import colour_of
from ..kit.style import BODY, HEADING, LABEL, SMALL, TITLE, Style
from ..kit.text.fonts import Face
from ..kit.text.lettering import fit
from ..kit.text.words import say, shown_name
from ..stage.canvas import Box
from .pillars import MEDALS

MOST_DOWN, MOST_DOWN_UPRIGHT = 8, 12  # lines in a column
TALLEST_LINE, WIDEST_LINE = 20, 110  # in hundredths of the window's short side


def line_boxes(style: Style, area: Rect, count: int) -> list[Rect]:
    """Return a box for each of so many lines, column by column."""
    across = max(1, ceil(count / (MOST_DOWN_UPRIGHT if style.portrait else MOST_DOWN)))
    if across == 1 and count > MOST_DOWN - 2 and not style.portrait:
        across = 2
    down = max(1, ceil(count / across))
    width, height = across * style.px(WIDEST_LINE), down * style.px(TALLEST_LINE)
    area = centred(area.center, min(area.w, width), min(area.h, height))
    sides = columns(area, across, style.px(1.5))
    return [box for side in sides for box in rows(side, down, style.px(0.8))][:count]


def standing_in_words(standing: Standing, title: Title | None = None) -> str:
    name = shown_name(standing.name)
    line = say("evening.line", place=standing.place, name=name, n=standing.points)
    guesser = [say("guess.title")] if standing.guessed_best else []
    return "\n".join((line, *(_title_words(title) if title else guesser)))


@sketched
def draw_line(pen: Pen, cell: Box, standing: Standing, share: float, title: Title | None) -> None:
    """Draw a person's place and points, with their title or a bar filled to this `share`."""
    box, seat, leads = Rect(cell), Seat(standing.name, standing.look), standing.place == 1
    colour, is_tall = colour_of(seat), box.h >= pen.px(10)
    size = HEADING if is_tall else LABEL
    pen.plate(box, mix(INK, GOLD if leads else colour, 0.2), GOLD if leads else colour, bold=leads)
    inner = inset(box, pen.px(0.8), pen.px(0.4))
    side = min(inner.h, inner.w // 7)
    widths = side * 0.7, side * 1.25, inner.w - side * 3.15, side * 1.2
    place, figure, words, points = columns(inner, widths, pen.px(0.5))
    pen.headline(str(standing.place), place, size, MEDALS.get(standing.place, PAPER))
    pose = Pose(Mood.CHEERING if leads else Mood.HAPPY)
    draw_character(pen, character_of(seat), centred(figure.center, side, side), pose)
    pen.headline(str(standing.points), points, size, GOLD if leads else PAPER)
    if title:
        called, why = _title_words(title)
        top, bottom = rows(words, (4, 3), pen.px(0.8))
        name, honour = columns(top, 2, pen.px(1))
        if fit(shown_name(standing.name), Face.HEAVY, pen.style.type_sizes(LABEL), *name.size).cut:
            name, honour, bottom = rows(words, 3, pen.px(0.8))
        pen.headline(called, honour, LABEL if is_tall else BODY, GOLD, left=True)
        pen.text(why, bottom, BODY if is_tall else SMALL, left=True)
    else:
        top, bottom = rows(words, (3, 1))
        name, mark, gained = columns(top, (9, 1.6, 3), pen.px(0.3))
        pen.bar(centred(bottom.center, bottom.w, min(bottom.h, pen.px(1.6))), share, colour)
        if standing.guessed_best:
            pen.icon("cheer", inset(mark, 0, mark.h / 6), GOLD)
        if standing.gained:
            pen.text(say("evening.gained", n=standing.gained), gained, BODY, GOLD, face=Face.HEAVY)
    pen.text(shown_name(standing.name), name, LABEL, face=Face.HEAVY, left=True)


def draw_seats(pen: Pen, area: Rect, seats: Sequence[Seat]) -> None:
    """Draw each team on a plate with its members, or else everyone who plays, side by side."""
    teams, gap = [seat for seat in seats if seat.members], pen.px(1.5)
    if not teams:
        _draw_cast(pen, tuple(area), tuple(seats))
        return
    boxes = (rows if pen.style.portrait else columns)(area, len(teams), gap)
    for team, box in zip(teams, boxes, strict=True):
        colour = colour_of(team)
        pen.plate(box, mix(INK, colour, 0.16), colour, bold=True)
        cap = Rect(box.topleft, (box.w, pen.px(7.5)))
        pen.lit_plate(cap, colour, 0.5)
        pen.headline(shown_name(team.name), inset(cap, gap, pen.px(0.4)), TITLE, INK)
        below = inset(Rect(box.x, cap.bottom, box.w, box.h - cap.h), pen.px(1))
        _draw_cast(pen, tuple(below), tuple(Seat(each.name, each.look) for each in team.members))


@sketched
def _draw_cast(pen: Pen, cell: tuple[int, ...], people: tuple[Seat, ...]) -> None:
    """Draw people above their names, in the grid that makes them largest."""
    area, count, label = Rect(cell), len(people), pen.px(4.4)
    across = max(range(1, count + 1), key=lambda n: min(area.w / n, area.h / ceil(count / n)))
    for seat, box in zip(people, grid(area, across, ceil(count / across)), strict=False):
        side = max(1, min(box.w, box.h - label, pen.px(40)))
        figure = centred((box.centerx, box.centery - label / 2), side, side)
        draw_character(pen, character_of(seat), figure, Pose(Mood.KEEN))
        name = inset(Rect(box.x, figure.bottom, box.w, label), pen.px(0.4), 0)
        pen.text(shown_name(seat.name), name, LABEL, face=Face.HEAVY, outlined=True)


def _title_words(title: Title) -> tuple[str, str]:
    key = f"evening.title.{title.id}"
    return say(f"{key}.name"), say(f"{key}.why", n=title.figure)
