"""Attract mode's title and high scores. Between them, the table shows a game of bots."""

from collections.abc import Sequence

from pygame import Rect

from game.storage.scores import BOARD_SIZE, Score, Scores, board_key

from ..input.intents import Intent
from ..kit import art
from ..kit.colours import GOLD, INK, PAPER
from ..kit.context import Context
from ..kit.marquee import draw_invitation, draw_marquee
from ..kit.pen import Pen
from ..kit.rects import columns, inset, rows
from ..kit.screen import Screen
from ..kit.style import BODY, HEADING, LABEL
from ..kit.words import say
from ..stage.routes import Route, ToDemo, ToHome, ToLobby
from ..stage.scene import Leave, Replace

SECONDS = 10
DARK_BEAT = 0.5
ADMIRING = 2  # seconds in which one press too many does not take a new score away


class Attraction(Screen):
    self_timed = attract = True
    following: Route

    def handle(self, intent: Intent) -> Leave | None:
        return Replace(ToLobby(intent.device)) if intent.is_press else None

    def update(self, dt: float) -> Leave | None:
        super().update(dt)
        return Replace(self.following) if self.age > SECONDS else None

    def invite(self, pen: Pen, top: float) -> None:
        box = (
            pen.style.area(12, top, 76, 7)
            if pen.style.portrait
            else pen.style.area(27, top, 46, 10)
        )
        draw_invitation(pen, box, self.context.time)


class Title(Attraction):
    following = ToDemo()

    def paint(self, pen: Pen) -> None:
        draw_marquee(
            pen,
            pen.style.area(4, 14, 92, 52) if pen.style.portrait else pen.style.area(10, 3, 80, 74),
            self.age,
        )
        pen.text(
            say("kiosk.tagline"),
            pen.style.area(5, 75.5 if not pen.style.portrait else 66, 90, 6),
            LABEL,
            outlined=True,
        )
        self.invite(pen, 76 if pen.style.portrait else 84)


class HighScores(Attraction):
    following = ToHome()

    def __init__(self, context: Context, scores: Scores, fresh: Sequence[tuple[str, int]]) -> None:
        super().__init__(context)
        settings = context.settings
        board = board_key(settings.kiosk.seats, settings.rules)
        self.boards = {
            "today": scores.top(board, today=True),
            "all_time": scores.top(board, today=False),
        }
        self._fresh = fresh

    def handle(self, intent: Intent) -> Leave | None:
        return None if self._fresh and self.age < ADMIRING else super().handle(intent)

    def paint(self, pen: Pen) -> None:
        style = pen.style
        pen.canvas.shade(style.screen, 0.8)  # the scenery's pixels get a rest in every cycle
        self._falling_cards(pen)
        self.invite(pen, 89.5 if style.portrait else 86.5)
        if self.age < DARK_BEAT:
            return
        self.title(pen, say("kiosk.scores"))
        gap = pen.px(3)
        panels = (
            rows(style.area(12, 11, 76, 76), 2, gap)
            if style.portrait
            else columns(style.area(14, 15, 72, 68), 2, gap)
        )
        for (key, scores), panel in zip(self.boards.items(), panels, strict=True):
            self._board(pen, panel, say(f"kiosk.{key}"), scores)

    def _falling_cards(self, pen: Pen) -> None:
        (width, height), side = pen.style.size, pen.px(16)
        for index in range(0 if pen.style.reduced_motion else 10):
            y = (self.context.time * (0.05 + 0.012 * (index * 3 % 5)) + index * 0.37) % 1 * (
                height + 2 * side
            ) - side
            pen.image(
                art.tilted_card(None, side, index * 47 % 70 - 35),
                (width * (index + 0.5) / 10, y),
                120,
            )

    def _board(self, pen: Pen, panel: Rect, heading: str, scores: Sequence[Score]) -> None:
        pen.plate(panel, line=pen.palette.glow)
        head, *lines = rows(
            inset(panel, pen.px(2.5), pen.px(1.5)), (1.4, *[1] * BOARD_SIZE), pen.px(0.4)
        )
        pen.headline(heading, head, HEADING, pen.palette.glow)
        for place, line in enumerate(lines):
            if self.age < DARK_BEAT + 0.08 * place:
                continue
            score = scores[place] if place < len(scores) else None
            fresh = score is not None and (score.initials, score.pile) in self._fresh
            if fresh:
                pen.plate(line, GOLD, PAPER)
            colour = (
                INK
                if fresh
                else pen.style.quiet
                if score is None
                else GOLD
                if place == 0
                else PAPER
            )
            texts = (
                say(f"place.n{place + 1}"),
                score.initials if score else "· · ·",
                str(score.pile) if score else "",
            )
            for text, cell, size in zip(
                texts, columns(line, 3), (BODY, HEADING, HEADING), strict=True
            ):
                pen.headline(text, cell, size, colour)
