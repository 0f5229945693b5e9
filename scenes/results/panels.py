"""The podium, the standings and the awards."""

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
from ..kit.words import say

_FEAT_ICONS = {
    Feat.LONGEST_ROW: "cards",
    Feat.NARROWEST_ESCAPE: "bust",
    Feat.BIGGEST_HAUL: "medal",
    Feat.MOST_GENEROUS: "influence_gift",
}


@dataclass(frozen=True)
class Placing:
    seat: Seat
    name: str
    place: int
    pile: int
    busted: bool
    match: tuple[int, int] | None  # rounds won and cards, in a match of several
    tonight: int | None  # matches won since launch


def counted(placing: Placing, everyone: Sequence[Placing], progress: float) -> int:
    """All piles are counted at the same rate, so the small ones stop first."""
    return min(placing.pile, int(max(other.pile for other in everyone) * progress))


def draw_podium(
    pen: Pen, box: Rect, best: Sequence[Placing], progress: float, by_rounds: bool
) -> None:
    order = [best[1], best[0], *best[2:]]
    side, line = min(pen.px(14), round(box.h * 0.22)), pen.px(4)
    tallest = box.h - side * 3 // 2 - line
    area = centred(box.center, min(box.w, len(order) * pen.px(27)), box.h)
    for placing, column in zip(order, columns(area, len(order), pen.px(1.2)), strict=True):
        height = round(tallest * {1: 1, 2: 0.78}.get(placing.place, 0.6))
        risen = min(height, round(tallest * (0.3 + 0.7 * progress)) // 4 * 4 + 4)
        step, colour = Rect(column.x, box.bottom - risen, column.w, risen), colour_of(placing.seat)
        won = placing.place == 1 and progress == 1
        if won:
            pen.lit_plate(step, colour)
        else:
            pen.plate(step, mix(pen.palette.panel, colour, 0.16), colour)
        number, label = rows(
            Rect(step.x, step.y, step.w, min(step.h, pen.px(19))).inflate(-pen.px(1), -pen.px(1)),
            (2, 1),
        )
        figure = (
            placing.match[0] if by_rounds and placing.match else counted(placing, best, progress)
        )
        pen.headline(str(figure), number, TITLE, INK if won else PAPER)
        if progress == 1:
            unit = say(
                "results.rounds"
                if by_rounds
                else "results.out"
                if placing.busted
                else "results.in",
                n=figure,
            )
            pen.text(unit, label, SMALL, INK if won else pen.style.quiet)
        pen.text(
            placing.name,
            Rect(step.x, step.y - line, step.w, line),
            BODY,
            colour,
            face=Face.HEAVY,
            outlined=True,
        )
        emblem = centred((step.centerx, step.y - line - side / 2), side, side)
        pen.badge(placing.seat, emblem)
        if won:
            pen.icon(
                "crown",
                centred((emblem.centerx, emblem.top - side * 0.2), side * 0.6, side * 0.6),
                GOLD,
            )


def draw_standings(pen: Pen, box: Rect, placings: Sequence[Placing], progress: float) -> None:
    first = placings[0]
    extras = ["won", "total"] * (first.match is not None) + ["tonight"] * (
        first.tonight is not None
    )
    weights, gap = [1.0, 4.2, 3.5, *[1.3] * len(extras)], pen.px(0.7)
    pen.plate(box)
    head, *lines = rows(
        inset(box, pen.px(1.2), pen.px(0.8)), [0.8 if extras else 0, *[1] * len(placings)]
    )
    for key, cell in zip(extras, columns(head, weights, gap)[3:], strict=True):
        pen.text(say(f"results.{key}"), cell, SMALL, pen.palette.glow)
    if first.match:
        place, who, *_ = columns(head, weights, gap)
        pen.text(say("results.match"), place.union(who), SMALL, pen.palette.glow, left=True)
    for placing, line in zip(placings, lines, strict=True):
        place, who, pile, *cells = columns(
            centred(line.center, line.w, min(line.h, pen.px(6.4))), weights, gap
        )
        emblem, name = split_square(inset(who, 0, who.h // 16), pen.px(0.8))
        pen.badge(placing.seat, emblem)
        pen.text(placing.name, name, BODY, colour_of(placing.seat), face=Face.HEAVY, left=True)
        text = say(
            "results.busted" if placing.busted else "results.survived",
            n=counted(placing, placings, progress),
        )
        pen.text(text, pile, BODY, RED_ON_DARK if placing.busted else PAPER)
        if progress == 1:
            pen.headline(
                say(f"place.n{placing.place}"), place, BODY, GOLD if placing.place == 1 else PAPER
            )
            figures = [
                *(placing.match or ()),
                *([] if placing.tonight is None else [placing.tonight]),
            ]
            for figure, cell in zip(figures, cells, strict=True):
                pen.headline(str(figure), cell, BODY)


def draw_awards(
    pen: Pen,
    box: Rect,
    awards: Sequence[Award],
    seats: Sequence[Seat],
    names: Sequence[str],
    progress: float,
) -> None:
    gap = pen.px(1.2)
    cells = grid(box, 2, 2, gap) if pen.style.portrait else columns(box, max(1, len(awards)), gap)
    for (feat, seat, value), cell in zip(
        awards[: round(progress * len(awards))], cells, strict=False
    ):
        colour = colour_of(seats[seat - 1])
        pen.plate(cell, line=colour)
        picture, words = columns(inset(cell, pen.px(1), pen.px(0.8)), (1, 4.6), pen.px(0.6))
        pen.icon(_FEAT_ICONS[feat], inset(picture, pen.px(0.3)), colour)
        title, who = rows(words, 2)
        pen.headline(say(f"award.{feat}"), title, BODY)
        pen.text(say(f"award.{feat}_by", name=names[seat - 1], n=value), who, SMALL, colour)
