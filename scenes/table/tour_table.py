"""A table of the Tour, which shows how far the player is towards its two goals."""

from collections.abc import Sequence

from pygame import Rect

from game.solo.tour.goals import PLAYER, Goal
from game.solo.tour.stars import WIN, StarCounter
from game.solo.tour.tables import GOALS, TourTable

from ..kit.colours import GOLD, PAPER
from ..kit.context import Context
from ..kit.crediting import profile_at
from ..kit.pen import Pen
from ..kit.rects import columns, inset, split_square
from ..kit.style import BODY, SMALL, Style
from ..kit.text.words import labelled, say
from ..kit.timeline import Tween, overshoot
from ..stage.reading import Reading
from ..stage.scene import Leave
from .animation import effects
from .layout import TableLayout
from .modes.mode import Mode
from .scene import Table

POP_SECONDS, SPARK_SECONDS = 0.4, 1.0
POP_SIZE = 2.5  # times its own size, from which a star lands


class TableWithGoals(Table):
    """It counts only the moves that have been shown, so it gives no card away."""

    def __init__(
        self, context: Context, mode: Mode, table: TourTable, texts: Sequence[str]
    ) -> None:
        """`texts` say what earns each star."""
        super().__init__(mode)
        self.theme = table.theme
        self._progress, self._table_name, self._texts = context.progress, table.name, texts
        record = mode.board.match.record
        self._counter = StarCounter(table, record)
        self._goals = dict(enumerate(self._counter.goals, WIN + 1))  # by star
        self._counter.follow(record, len(record.moves))
        self._verdict = self._counter.verdict()
        self._pops: dict[int, Tween] = {}  # of the stars reached since sitting down

    @property
    def room_for_news(self) -> Rect | None:
        """The usual place, moved down to clear the goals."""
        room, board = super().room_for_news, self.mode.board
        if room:
            room.top = goal_boxes(board.layout, board.style)[-1].bottom + board.style.px(0.5)
        return room

    def update(self, dt: float) -> Leave | None:
        """Count each move once it has played out, and the last as the game ends."""
        leave, board = super().update(dt), self.mode.board
        has_played_out = board.idle or board.shown.actor is None
        seen = board.shown.revealed if has_played_out else board.shown.revealed - 1
        self._counter.follow(board.match.record, seen)
        before, self._verdict = self._verdict, self._counter.verdict()
        for star in sorted(self._verdict.stars - before.stars - {WIN}):
            self._pop(star)
        return leave

    def read(self) -> Reading:
        """Also say which goals have been reached."""
        reading = super().read()
        won = [say("speech.screen.star_won", goal=self._texts[star]) for star in self._pops]
        return reading._replace(text=[*won, *reading.text])

    def read_all(self) -> list[str]:
        """Also say each goal with its count."""
        lines = super().read_all()
        for star, goal in self._goals.items():
            count = say("tour.result.reached", n=self._count(star), of=goal.target)
            lines.append(labelled(self._texts[star], count))
        return [*lines, say("tour.result.stood_in")] if self._verdict.stood_in else lines

    def draw_goals(self, pen: Pen) -> None:
        """Draw a plate for each goal. A star from an earlier game is gold from the start."""
        board = self.mode.board
        boxes = goal_boxes(board.layout, board.style)
        profile = profile_at(board.match.record, PLAYER, self._progress)
        had = profile.stars.get(self._table_name, ())
        for (star, goal), box in zip(self._goals.items(), boxes, strict=True):
            self._draw_goal(pen, box, star, goal, star in had)

    def _count(self, star: int) -> int:
        return min(self._verdict.reached[star - 1], self._goals[star].target)

    def _pop(self, star: int) -> None:
        board = self.mode.board
        landing = Tween(board.time, POP_SECONDS, overshoot)
        self._pops[star] = landing if board.cues.lively else Tween()
        board.cues.sound("award")

        def place(layout: TableLayout) -> Rect:
            return goal_boxes(layout, board.style)[star - 1]

        board.cues.flourish(effects.burst(place, "star", GOLD, 22, 10), SPARK_SECONDS)

    def _draw_goal(self, pen: Pen, box: Rect, star: int, goal: Goal, had: bool) -> None:
        is_reached = star in self._verdict.stars
        is_lost = self._verdict.stood_in and not is_reached
        colour = pen.style.quiet if is_lost or had else PAPER
        pen.plate(box, line=GOLD if is_reached else None, bold=is_reached)
        icon, rest = split_square(inset(box, pen.px(1), pen.px(0.6)), pen.px(0.4))
        label, count = columns(rest, (rest.w - pen.px(8.5), pen.px(8.5)), pen.px(0.8))
        pen.text(say(f"tour.count.{goal.measure}"), label, SMALL, colour)
        figures = say("tour.stars", n=self._count(star), of=goal.target)
        pen.headline(figures, count, BODY, GOLD if is_reached else colour)
        if is_lost:
            pen.icon("lock", inset(icon, pen.px(0.5)), colour)
        else:
            landed = self._pops.get(star, Tween()).at(self.mode.board.time)
            pen.star(icon, is_reached or had, scale=1 + (POP_SIZE - 1) * (1 - landed))


def goal_boxes(layout: TableLayout, style: Style) -> list[Rect]:
    """Above the acting character and the bank or, in an upright window, along the top."""
    gap, stage, pause = style.px(0.7), layout.plan.stage, layout.pause
    if style.portrait:
        return columns(Rect(stage.x, pause.y, pause.x - stage.x - gap, pause.h), GOALS, gap)
    top = layout.tiles[0].bottom + style.px(1.8)  # under a tile's tag
    return [Rect(wing.x, top, wing.w, style.px(5.4)) for wing in (stage, layout.plan.bank)]
