"""The podium, the standings and the awards. Each appears as `progress` goes from 0 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.play import Seat
from game.play.story import Award, Feat

from ..kit.colours import GOLD, INK, PAPER, RED_ON_DARK, mix
from ..kit.fonts import Face
from ..kit.pen import Pen
from ..kit.rects import centred, columns, grid, inset, rows, split_square
from ..kit.seating import colour_of
from ..kit.style import BODY, SMALL, TITLE
from ..kit.words import say, shown_names

_FEAT_ICONS = {
    Feat.LONGEST_ROW: "cards",
    Feat.NARROWEST_ESCAPE: "bust",
    Feat.BIGGEST_HAUL: "medal",
    Feat.MOST_GENEROUS: "influence_gift",
}
_STEP_HEIGHTS = {1: 1, 2: 0.78, 3: 0.6}  # on the podium, by place, as shares of the tallest


@dataclass(frozen=True)
class Placing:
    """How one seat did."""

    seat: Seat
    name: str  # as it is shown
    place: int  # 1 is the winner; ties share a place
    pile: int  # cards, in this round
    busted: bool
    match: tuple[int, int] | None  # rounds won and cards, in a match of several
    tonight: int | None  # matches won since launch


def counted(placing: Placing, everyone: Sequence[Placing], progress: float) -> int:
    """Return how much of a pile is counted so far. All go at one rate, so small ones stop first."""
    return min(placing.pile, int(max(other.pile for other in everyone) * progress))


def draw_podium(
    pen: Pen, box: Rect, best: Sequence[Placing], progress: float, by_rounds: bool
) -> None:
    """Draw the `best` two or three seats on steps that show their piles, or their rounds won."""
    order = [best[1], best[0], *best[2:]]  # the winner stands in the middle
    side, name_height = min(pen.px(14), round(box.h * 0.22)), pen.px(4)
    tallest = box.h - side * 3 // 2 - name_height  # leaves room for a name, a badge and a crown
    # The steps rise together, four pixels at a time so that few different plates are made.
    risen = round(tallest * (0.3 + 0.7 * progress)) // 4 * 4 + 4
    area = centred(box.center, min(box.w, len(order) * pen.px(27)), box.h)
    for placing, column in zip(order, columns(area, len(order), pen.px(1.2)), strict=True):
        height = min(risen, round(tallest * _STEP_HEIGHTS[min(placing.place, 3)]))
        step = Rect(column.x, box.bottom - height, column.w, height)
        colour, won = colour_of(placing.seat), placing.place == 1 and progress == 1
        if won:
            pen.lit_plate(step, colour)
        else:
            pen.plate(step, mix(pen.palette.panel, colour, 0.16), colour)
        if by_rounds and placing.match:
            figure, unit = placing.match[0], "results.rounds"
        else:
            figure = counted(placing, best, progress)
            unit = "results.out" if placing.busted else "results.in"
        top = Rect(step.x, step.y, step.w, min(step.h, pen.px(19)))
        number, label = rows(top.inflate(-pen.px(1), -pen.px(1)), (2, 1))
        pen.headline(str(figure), number, TITLE, INK if won else PAPER)
        if progress == 1:
            pen.text(say(unit, n=figure), label, SMALL, INK if won else pen.style.quiet)
        name = Rect(step.x, step.y - name_height, step.w, name_height)
        pen.text(placing.name, name, BODY, colour, face=Face.HEAVY, outlined=True)
        emblem = centred((step.centerx, name.top - side / 2), side, side)
        pen.badge(placing.seat, emblem)
        if won:
            crown = centred((emblem.centerx, emblem.top - side * 0.2), side * 0.6, side * 0.6)
            pen.icon("crown", crown, GOLD)


def draw_standings(pen: Pen, box: Rect, placings: Sequence[Placing], progress: float) -> None:
    """Draw a table with a line for each seat. The places appear once the piles are counted."""
    extras = _extra_columns(placings[0])
    widths, gap = [1.0, 4.2, 3.5] + [1.3] * len(extras), pen.px(0.7)  # place, name, pile, extras
    heights = [0.8 if extras else 0] + [1.0] * len(placings)  # the headings, then the seats
    pen.plate(box)
    head, *lines = rows(inset(box, pen.px(1.2), pen.px(0.8)), heights)
    place, who, _, *cells = columns(head, widths, gap)
    for key, cell in zip(extras, cells, strict=True):
        pen.text(say(f"results.{key}"), cell, SMALL, pen.palette.glow)
    if placings[0].match:
        pen.text(say("results.match"), place.union(who), SMALL, pen.palette.glow, left=True)
    for placing, line in zip(placings, lines, strict=True):
        line = centred(line.center, line.w, min(line.h, pen.px(6.4)))
        place, who, pile, *cells = columns(line, widths, gap)
        emblem, name = split_square(inset(who, 0, who.h // 16), pen.px(0.8))
        pen.badge(placing.seat, emblem)
        pen.text(placing.name, name, BODY, colour_of(placing.seat), face=Face.HEAVY, left=True)
        cards = counted(placing, placings, progress)
        text = say("results.busted" if placing.busted else "results.survived", n=cards)
        pen.text(text, pile, BODY, RED_ON_DARK if placing.busted else PAPER)
        if progress == 1:
            colour = GOLD if placing.place == 1 else PAPER
            pen.headline(say(f"place.n{placing.place}"), place, BODY, colour)
            for figure, cell in zip(_extra_columns(placing).values(), cells, strict=True):
                pen.headline(str(figure), cell, BODY)


def _extra_columns(placing: Placing) -> dict[str, int]:
    """Return the figures that only some standings have, by the key of their heading."""
    figures = {}
    if placing.match:
        figures["won"], figures["total"] = placing.match
    if placing.tonight is not None:
        figures["tonight"] = placing.tonight
    return figures


def draw_awards(
    pen: Pen, box: Rect, awards: Sequence[Award], seats: Sequence[Seat], progress: float
) -> None:
    """Draw the awards, which appear one after another."""
    gap, names = pen.px(1.2), shown_names(seats)
    cells = grid(box, 2, 2, gap) if pen.style.portrait else columns(box, max(1, len(awards)), gap)
    shown = awards[: round(progress * len(awards))]
    for (feat, seat, value), cell in zip(shown, cells, strict=False):
        colour = colour_of(seats[seat - 1])
        pen.plate(cell, line=colour)
        picture, words = columns(inset(cell, pen.px(1), pen.px(0.8)), (1, 4.6), pen.px(0.6))
        pen.icon(_FEAT_ICONS[feat], inset(picture, pen.px(0.3)), colour)
        title, who = rows(words, 2)
        pen.headline(say(f"award.{feat}"), title, BODY)
        pen.text(say(f"award.{feat}_by", name=names[seat - 1], n=value), who, SMALL, colour)
