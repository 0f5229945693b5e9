"""A player's figures, their accuracy over time, and their achievements."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from statistics import fmean

from pygame import Rect

from game.play.seats import name_key
from game.room.seating import person
from game.solo.achievements import ACHIEVEMENTS, GOALS, achievements_of, so_far
from game.solo.daily import longest_streak
from game.solo.profile import PlayedGame, Profile
from game.storage.folder import Answer
from game.storage.statistics import PlayerStatistics

from ...kit import shapes
from ...kit.cast import Mood, Pose, character_of, draw_character
from ...kit.colours import GOLD, PAPER
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, columns, grid, inset, rows
from ...kit.seating import colour_of
from ...kit.style import BODY, HEADING, LABEL, SMALL, TITLE
from ...kit.text.aloud import figures_in_words
from ...kit.text.words import say, shown_name
from ...kit.widgets.buttons import Button, draw_button
from ...kit.widgets.news import draw_medal
from ...kit.widgets.screen import Screen
from ...stage.canvas import Canvas
from ...stage.routes import ToProfileEditing
from ...stage.scene import Leave, Pop, Push
from ..review.wording import grade_of

FEWEST_BARS = 10  # so that the first games are not drawn as slabs
SCALE = (0, 50, 100)


class PlayerPage(Screen):
    """Everything about one name. The cursor moves among the medals, and explains each."""

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self._name = name
        people = (row for row in context.store.statistics_so_far() if not row.bot)
        own = (row for row in people if name_key(row.name) == name_key(name))
        self._totals = next(own, PlayerStatistics(name))
        self._profile = Profile(name)
        self._earned: list[str] = []
        self._games: tuple[PlayedGame, ...] = ()  # those that the chart is of
        self._accuracies: Answer[list[int]] = Answer()  # newest first
        self._is_outdated = False  # the person has been renamed or deleted
        self.cursor.key = "back"
        context.progress.refresh()
        self._follow_progress()

    @property
    def is_working(self) -> bool:
        """Whether some games are still to be judged."""
        return self._accuracies.is_partial

    def update(self, dt: float) -> Leave | None:
        if self._is_outdated:
            return Pop()
        self._follow_progress()
        return super().update(dt)

    def resume(self, answer: str | None) -> None:
        """Go back to the statistics, if the person has another name now or is gone."""
        self._is_outdated = answer is not None

    def buttons(self) -> list[Button]:
        """Return Back, Edit, and a place for the cursor on each medal."""
        style = self.context.style
        lines = 4 if style.portrait else 2
        area = inset(self._medals_box(), style.px(1.5))
        boxes = grid(area, ceil(len(ACHIEVEMENTS) / lines), lines, style.px(0.8))
        medals = zip(ACHIEVEMENTS, boxes, strict=False)
        left, right = self.footer(2)
        to_editing = partial(Push, ToProfileEditing(self._name))
        back, edit = self.back_button(left), Button("edit", right, say("player.edit"), to_editing)
        places = [Button(name, box, press=lambda: None) for name, box in medals]
        for place in places:
            place.spoken = self._describe(place.key) if self.context.settings.speech else ""
        return [back, edit, *places]

    def spoken(self, written: list[str]) -> list[str]:
        """Give each figure after its heading, and leave each medal to its button."""
        figures = self._figures()
        told = {*map(str, figures.values()), *(say(f"statistics.{key}") for key in figures)}
        told |= set(map(self._describe, ACHIEVEMENTS))
        told |= set(map(str, SCALE))
        told.add(shown_name(self._name))
        rest = (text for text in written if text not in told)
        return [shown_name(self._name), *figures_in_words(figures), *rest]

    def draw(self, canvas: Canvas) -> None:
        """Draw the page. The medals' buttons show only as a ring round the chosen one."""
        pen, buttons = Pen(canvas, self.context.style), self.buttons()
        (back, edit, *medals), lit = buttons, self.cursor.at(buttons)
        area, upright = pen.style.area, pen.style.portrait
        self._paint_player(pen, area(4, 2, 92, 12) if upright else area(3, 2, 40, 22))
        self._paint_figures(pen, area(4, 15, 92, 15) if upright else area(3, 25, 40, 32))
        chart = area(4, 31, 92, 29) if upright else area(44, 3, 53, 54)
        pen.plate(chart)
        inside = inset(chart, pen.px(2), pen.px(1))
        if accuracies := tuple(self._accuracies.value or ()):  # a copy, as the thread adds more
            _draw_accuracies(pen, inside, accuracies)
        else:
            pen.text(say("profile.working" if self.is_working else "accuracy.no_games"), inside)
        pen.plate(self._medals_box())
        about = say("profile.count", n=len(self._earned), of=len(ACHIEVEMENTS))
        for medal in medals:
            draw_medal(pen, ACHIEVEMENTS[medal.key], medal.box, medal.key in self._earned)
            if medal is lit:
                side = min(medal.box.size)
                pen.ring(centred(medal.box.center, side, side), pen.palette.accent)
                about = self._describe(medal.key)
        line = area(4, 86.5, 92, 5) if upright else area(3, 81.5, 94, 6.5)
        pen.text(about, line, BODY, outlined=True)
        draw_button(pen, back, back is lit)
        draw_button(pen, edit, edit is lit)

    def _follow_progress(self) -> None:
        """The profile grows when the disk answers, and as older games are credited."""
        profile = self.context.progress.of(self._name)
        if profile == self._profile:
            return
        self._profile, self._earned = profile, achievements_of(profile)
        if profile.recent != self._games:
            self._games = profile.recent
            self._accuracies = self.context.store.ask_for_accuracies(profile.recent)

    def _medals_box(self) -> Rect:
        style = self.context.style
        return style.area(4, 61, 92, 25) if style.portrait else style.area(3, 58.5, 94, 22.5)

    def _paint_player(self, pen: Pen, who: Rect) -> None:
        seat, side = person([], look=self._profile.look or 0), who.h
        draw_character(pen, character_of(seat), Rect(who.topleft, (side, side)), Pose(Mood.HAPPY))
        name = Rect(who.x + side + pen.px(1), who.y, who.w - side - pen.px(1), side)
        pen.headline(shown_name(self._name), name, TITLE, colour_of(seat), left=True)

    def _paint_figures(self, pen: Pen, panel: Rect) -> None:
        figures = self._figures()
        pen.plate(panel)
        cells = grid(inset(panel, pen.px(1), pen.px(1.5)), len(figures) // 2, 2, pen.px(0.6))
        for (key, value), cell in zip(figures.items(), cells, strict=True):
            number, label = rows(cell, 2)
            pen.headline(str(value), number, HEADING, GOLD if key == "wins" else PAPER)
            pen.text(say(f"statistics.{key}"), label, SMALL, pen.style.quiet)

    def _figures(self) -> dict[str, int]:
        profile, totals = self._profile, self._totals
        last = "best_guesser" if totals.right_guesses else "busts"
        return {
            "games": totals.games,
            "wins": totals.wins,
            "stars": sum(map(len, profile.stars.values())),
            "streak": longest_streak(profile.streak_days),
            "best_pile": totals.best_pile,
            "longest_row": totals.longest_row,
            "haul": profile.bests.get("haul", 0),
            last: getattr(totals, last),
        }

    def _describe(self, achievement: str) -> str:
        name = say(f"feat.{achievement}.name")
        about = say(f"feat.{achievement}.about", goal=GOALS.get(achievement))
        if achievement in self._earned:
            return say("profile.earned", name=name, about=about)
        if count := so_far(self._profile, achievement):
            return say("profile.on_the_way", name=name, about=about, n=count)
        return say("profile.not_earned", name=name, about=about)


def _draw_accuracies(pen: Pen, box: Rect, games: Sequence[int]) -> None:
    """Draw a bar for each game. They are newest first, and go from right to left."""
    heading, body, axis = rows(box, (1.3, 7.5, 1), pen.px(0.6))
    title, figures = columns(heading, (2, 3), pen.px(1.5))
    pen.headline(say("accuracy.title"), title, LABEL, pen.palette.glow, left=True)
    pen.text(say("accuracy.summary", latest=games[0], average=round(fmean(games))), figures, BODY)
    scale, plot = columns(inset(body, 0, pen.px(1.6)), (1, 11), pen.px(1))
    for mark in SCALE:
        y = plot.bottom - plot.h * mark / 100
        label = centred((scale.centerx, y), scale.w, pen.px(3.6))
        pen.text(str(mark), label, SMALL, pen.style.quiet)
        pen.image(shapes.pill(plot.w, pen.px(0.3), pen.palette.line), (plot.centerx, y))
    cells = columns(plot, max(FEWEST_BARS, len(games)), pen.px(0.6))
    for accuracy, cell in zip(games, reversed(cells), strict=False):
        height, colour = max(pen.px(0.6), plot.h * accuracy // 100), grade_of(accuracy).colour
        bar = shapes.plate(cell.w, height, pen.px(0.3), colour, colour, 1, 1)
        pen.canvas.put(bar, (cell.x, plot.bottom - height))
    pen.text(say("profile.axis", n=len(games)), axis, SMALL, pen.style.quiet)
