"""Draws what a run adds to the table."""

from math import pi, sin

from pygame import Rect, Vector2

from game.solo.descent.charms import Charm, Count
from game.solo.descent.run import Run
from game.solo.descent.tables import TABLES, Twist

from ...kit import props
from ...kit.colours import DANGER, GOLD, PAPER, SAFE, mix
from ...kit.context import Context
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, columns, inset, rows
from ...kit.style import BODY, HEADING, HERO, LABEL, SMALL, TITLE
from ...kit.text.words import in_words, say
from ...kit.widgets import charms
from ...stage.reading import Reading
from ..board import Board
from ..scene import Table
from ..view.row import HEAT_COLOURS
from ..view.tiles import draw_tiles
from .mode import Duel


class DescentTable(Table):
    mode: Duel
    counts_piles = False

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(Duel(context, run))
        self.theme, self._run = run.table.theme, run

    def read(self) -> Reading:
        reading = super().read()
        return reading._replace(text=[*self._introduction(), *reading.text])

    def read_all(self) -> list[str]:
        score = self.mode.board.score
        return [
            say("descent.standing", n=score.points, of=score.target),
            say("descent.lives", n=score.lives),
            *self.mode.news(),
            *(line for charm in score.charms for line in charms.charm_words(charm)),
            *self._introduction(),
            *super().read_all(),
        ]

    def _introduction(self) -> list[str]:
        table, (_, rival) = self._run.table, self.mode.board.names
        where = say("descent.against", n=table.number, of=TABLES, name=rival)
        return [where, in_words(table.twist.sentence)]

    def _draw_back_to_front(self, pen: Pen, board: Board) -> None:
        """Draw the table, and on top of it the row that is being added up."""
        super()._draw_back_to_front(pen, board)
        if counts := self.mode.board.score.counts:
            self._draw_total(pen)
            for count in counts:
                self._draw_count(pen, count)

    def draw_tiles(self, pen: Pen, board: Board) -> None:
        draw_tiles(pen, board, tuple(self.mode.prospects.items()))

    def draw_goals(self, pen: Pen) -> None:
        board, run = self.mode.board, self._run
        layout, score = board.layout, board.score
        _draw_standing(pen, tuple(layout.run), run.table.number, score.lives, run.most_lives)
        if run.table.twist.name != "plain":
            _draw_twist(pen, tuple(layout.twist), run.table.twist)
        gained = (score.points - score.earlier_points) * score.filling.at(board.now)
        _draw_bar(pen, tuple(layout.bar), score.earlier_points + round(gained), score.target)
        fired = [count.slot for count in score.counts if isinstance(count.source, Charm)]
        for slot, box in enumerate(layout.slots):
            if slot < len(score.charms):
                _draw_held(pen, tuple(box), score.charms[slot], slot in fired)
            else:
                charms.draw_empty_slot(pen, box)

    def _swell(self, by: float) -> float:
        board = self.mode.board
        return 1 + round(by * sin(pi * board.score.pop.at(board.now)), 1) * board.cues.lively

    def _draw_count(self, pen: Pen, count: Count) -> None:
        """Write what a card or a charm has added on it, and leave it there."""
        board = self.mode.board
        layout, row = board.layout, board.shown.row
        scale = self._swell(0.6) if count is board.score.counts[-1] else 1
        text = charms.signed(count.amount, count.multiplies)
        if count.slot is None:
            pen.headline(text, layout.twist.move(0, layout.twist.h), TITLE, DANGER, scale=scale)
        elif isinstance(count.source, Charm):
            slot = layout.slots[count.slot]
            pen.headline(text, rows(slot, (7, 3))[0], TITLE, GOLD, scale=scale)
        else:
            card = row[count.slot].target(layout)
            step = abs(row[1].target(layout).x - row[0].target(layout).x) if row[1:] else card.w
            box = Rect(card.x, card.y + card.h * 0.3, min(card.w, step), card.h * 0.4)
            pen.headline(text, box, TITLE, GOLD, scale=scale)

    def _draw_total(self, pen: Pen) -> None:
        """The burst grows larger and hotter as the total nears the target."""
        board = self.mode.board
        score, heat = board.score, board.score.heat
        at = Vector2(board.layout.total)
        if score.flight and board.cues.lively:
            at = at.lerp(board.layout.bar.center, score.flight.at(board.now))
        box = centred((at.x, at.y), pen.px(30 + 7 * heat), pen.px(19 + 2 * heat))
        pen.image(props.starburst(*box.size, HEAT_COLOURS[heat], 0.08 + 0.03 * heat), box.center)
        figure, size = inset(box, box.w / 5.5, box.h / 7), HERO - 2 + heat
        pen.headline(str(score.counts[-1].total), figure, size, scale=self._swell(0.3))


@sketched
def _draw_standing(pen: Pen, place: tuple[int, ...], number: int, lives: int, most: int) -> None:
    pen.plate(Rect(place))
    words, hearts = columns(inset(Rect(place), pen.px(1.2), pen.px(0.6)), (3, 2), pen.px(0.6))
    pen.headline(say("descent.table", n=number, of=TABLES), words, BODY)
    charms.draw_lives(pen, hearts, lives, most)


@sketched
def _draw_twist(pen: Pen, place: tuple[int, ...], twist: Twist) -> None:
    box = Rect(place)
    pen.plate(box, line=DANGER if twist.penalty else None, bold=bool(twist.penalty))
    pen.text(in_words(twist.sentence), inset(box, pen.px(1.2), box.h / 14), BODY)


@sketched
def _draw_bar(pen: Pen, place: tuple[int, ...], points: int, target: int) -> None:
    box = Rect(place)
    pen.bar(box, points / target, SAFE if points >= target else mix(GOLD, DANGER, 0.25))
    trophy = props.outlined("trophy", inset(box, pen.px(1.6)).h, GOLD)
    pen.image(trophy, (box.right - box.h * 0.7, box.centery))
    pen.headline(say("tour.stars", n=points, of=target), inset(box, box.h, 0), HEADING + 1)


@sketched
def _draw_held(pen: Pen, place: tuple[int, ...], charm: Charm, has_fired: bool) -> None:
    box, colour = Rect(place), charms.colour_of_charm(charm)
    charms.draw_card(pen, box, colour, has_fired)
    top, name = rows(inset(box, pen.px(0.6)), (7, 3.6))
    pen.headline(charms.charm_words(charm)[0], name, SMALL + 1, PAPER)
    if not has_fired:  # then its count stands here
        token, amount = columns(top, 2)
        charms.draw_token(pen, token, charm)
        amount_text = charms.signed(charm.amount, charm.multiplies)
        pen.headline(amount_text, amount, LABEL, colour)
