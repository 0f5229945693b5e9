"""The review scene: one player's accuracy, a chart, and three moments to see or try again."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from time import perf_counter
from typing import NamedTuple

from pygame import Rect

from game.play import Match, Record
from game.solo.profile import own_seat
from game.solo.review import Review, Reviewer

from ...input.intents import Action, Intent
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, columns, rows
from ...kit.style import HEADING
from ...kit.text.words import say, shown_names
from ...kit.widgets.buttons import Button, draw_button
from ...kit.widgets.news import news_corner
from ...kit.widgets.screen import Screen
from ...stage.canvas import Canvas
from ...stage.routes import ToReplay, ToRetry
from ...stage.scene import Leave, Push
from . import panels, wording
from .chart import Chart, draw_frame

THINKING_SECONDS = 0.008  # of each frame go to reviewing moves, until all are done
WIPE_SECONDS = 0.4  # in which the chart is uncovered
SLOW_SECONDS = 0.6  # a game so long that its review takes longer gets a progress bar


class _ReviewAreas(NamedTuple):
    back: Rect
    title: Rect
    player: Rect
    chart: Rect
    cast: Rect
    moments: list[Rect]


class ReviewScreen(Screen):
    """Left and right choose a player. A moment opens the table just before it."""

    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        self.record = record
        self.seats = Match(replace(record, moves=())).seats
        self.names = shown_names(self.seats)
        people = (number for number, seat in enumerate(self.seats, 1) if not seat.bot)
        # The seat whose accuracy, luck and moments are shown.
        self.seat = own_seat(self.seats, context.player.name) or next(people, 1)
        self._reviewer = Reviewer(record)
        self._review: Review | None = None  # until every move has been reviewed
        self._chart = Chart(self._reviewer.chances, self.seats)
        self._moments_of: dict[int, list[wording.Moment]] = {}  # the seats that were looked at
        self._wipe = 0.0  # how much of the chart is uncovered, from 0 to 1

    @property
    def complete(self) -> bool:
        """Whether the review is done, and its chart uncovered."""
        return self._wipe == 1

    @property
    def room_for_news(self) -> Rect | None:
        """The middle of the chart, as the usual corner would hide Back and the headline."""
        return centred(self._areas().chart.center, *news_corner(self.context.style).size)

    def handle(self, intent: Intent) -> Leave | None:
        cast = self._areas().cast
        if intent.action is Action.TAP and cast.collidepoint(intent.pos):
            places = panels.places(self.context.style, cast, len(self.seats))
            tapped = Rect(intent.pos, (1, 1)).collidelist(places)
            if tapped >= 0:
                self.seat = tapped + 1
            else:  # one of the arrows
                self._choose_next(1 if intent.pos[0] > cast.centerx else -1)
            self.cursor.key = "cast"
            self.context.audio.play("move")
            return None
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        """Review some more moves or, once all are done, uncover more of the chart."""
        if self._review is None:
            self._think()
        else:
            at_once = self.context.style.reduced_motion
            self._wipe = 1 if at_once else min(1, self._wipe + dt / WIPE_SECONDS)
        return super().update(dt)

    def buttons(self) -> list[Button]:
        areas, name = self._areas(), self.names[self.seat - 1]
        buttons = [Button("cast", areas.cast, step=self._choose_next, spoken=name)]
        for moment, box in zip(self._moments(), areas.moments, strict=False):
            if moment.number:
                buttons.append(Button(moment.kind, box, press=partial(self._open, moment)))
        back = replace(self.back_button(areas.back), label="", spoken=say("common.back"))
        return [*buttons, back]

    def draw(self, canvas: Canvas) -> None:
        """Draw the panels. Apart from Back, they are their own buttons."""
        pen, areas, buttons = Pen(canvas, self.context.style), self._areas(), self.buttons()
        lit = (self.cursor.at(buttons) or buttons[0]).key
        draw_button(pen, buttons[-1], lit == "back")
        draw_frame(pen, areas.chart)
        panels.draw_cast_plate(pen, areas.cast, lit == "cast")
        if self._review:
            self._draw_findings(pen, areas, self._review, lit)
        elif self.age > SLOW_SECONDS:
            done = len(self._reviewer.chances) / (len(self.record.moves) + 1)
            pen.bar(centred(areas.chart.center, pen.px(40), pen.px(2)), done, pen.palette.glow)

    def spoken(self, written: list[str]) -> list[str]:
        """Give the verdicts without the chart's labels. Each moment is read with its button."""
        lines = [say("review.button"), say("speech.screen.review")]
        if review := self._review:
            lines.append(wording.headline(review, self.seat))
            lines += ["\n".join(rating) for rating in wording.ratings(review, self.seat)]
        return lines

    def _draw_findings(self, pen: Pen, areas: _ReviewAreas, review: Review, lit: str) -> None:
        index, moments = self.seat - 1, self._moments()
        moods = [wording.MOODS[wording.fortune(luck)] for luck in review.luck]
        pen.headline(wording.headline(review, self.seat), areas.title, HEADING + 1)
        self._chart.draw(pen, areas.chart, self.seat, self._wipe)
        if self.complete:
            self._chart.mark(pen, areas.chart, self.seat, moments, lit)
        who = self.seats[index], self.names[index], moods[index]
        _sketch(panels.draw_player, pen, areas.player, *who, wording.ratings(review, self.seat))
        for moment, box in zip(moments, areas.moments, strict=True):
            _sketch(panels.draw_moment, pen, box, moment, lit == moment.kind)
        for order, place in enumerate(panels.places(pen.style, areas.cast, len(self.seats))):
            name = self.names[order] if len(self.seats) <= panels.NAMED_UP_TO else ""
            who = self.seats[order], name, moods[order]
            _sketch(panels.draw_member, pen, place, *who, order == index)

    def _think(self) -> None:
        deadline = perf_counter() + THINKING_SECONDS
        while self._reviewer.advance():
            if perf_counter() > deadline:
                return
        self._review = self._reviewer.finish()

    def _moments(self) -> list[wording.Moment]:
        review, seat = self._review, self.seat
        if review and seat not in self._moments_of:
            self._moments_of[seat] = wording.moments(review, self.record, seat, self.names)
        return self._moments_of.get(seat, [])

    def _choose_next(self, by: int) -> None:
        self.seat = (self.seat - 1 + by) % len(self.seats) + 1

    def _open(self, moment: wording.Moment) -> Leave:
        if self._review and moment.is_mistake:
            mistakes = self._review.mistakes(self.seat)
            return Push(ToRetry(self.record, [mistake.number for mistake in mistakes]))
        return Push(ToReplay(self.record, paused_at=(moment.number or 1) - 1))

    def _areas(self) -> _ReviewAreas:
        style = self.context.style
        area, gap = style.area, style.px(2)
        if style.portrait:
            back, title = area(3, 1.2, 12, 5), area(17, 0.7, 80, 6)
            chart, cast, player = area(3, 7.5, 94, 23), area(3, 31.6, 94, 8), area(3, 40.7, 94, 17)
            moments = rows(area(3, 58.8, 94, 40), 3, gap)
        else:
            back, title = area(2.5, 2, 6, 7.5), area(10, 1, 80, 9.5)
            chart, cast = area(27.6, 11.5, 69.9, 38), area(27.6, 51.5, 69.9, 14.5)
            player = area(2.5, 11.5, 24, 54.5)
            moments = columns(area(2.5, 68, 95, 29.5), 3, gap)
        return _ReviewAreas(back, title, player, chart, cast, moments)


def _sketch(draw: Callable[..., None], pen: Pen, box: Rect, *what: Hashable) -> None:
    """Draw a panel anew only if it has changed. Twelve characters overflow the image cache."""
    pen.canvas.sketch((draw, pen.style, *box, what), lambda: draw(pen, box, *what))
