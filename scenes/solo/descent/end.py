"""The end of a run: what it came to, and the next one."""

from functools import partial

from pygame import Rect

from game.solo.descent.run import Run, Stage
from game.text.message import Message

from ...kit import art, particles, props
from ...kit.cast import Mood, Pose, character_of, draw_character
from ...kit.colours import GOLD, PAPER, SAFE
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, columns, inset, rows
from ...kit.style import BODY, HERO, LABEL, SMALL, TITLE
from ...kit.text.words import in_words, say
from ...kit.widgets.buttons import Button
from ...kit.widgets.charms import charm_words, draw_token
from ...stage.routes import ToDescent, ToHome
from ...stage.scene import Leave, Reset
from ..daily.words import copy_line
from .run_screen import SETTLING, DescentScreen, PhoneWords, draw_hand, draw_trail

CONFETTI_SECONDS = 2.0
MOST_NAMED = 5  # of the charms that were unlocked; the collection has the rest


class RunEnd(DescentScreen):
    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context)
        self.run, self.theme, self.settled_at = run, run.table.theme, 2 * SETTLING
        self._news, self._has_won = context.descent.news, run.stage is Stage.WON
        self._next_depth = self._news.depth or run.depth
        self._copied = ""  # a note on how copying went
        context.audio.play("fanfare" if self._has_won else "demon")

    def back(self) -> Leave | None:
        return Reset(ToHome())

    def buttons(self) -> list[Button]:
        """Return the next run first."""
        style = self.context.style
        if style.portrait:
            again, others = rows(style.area(5, 86, 90, 12.5), (6, 5), style.px(1.5))
            share, menu = columns(others, 2, style.px(1.5))
        else:
            again, share, menu = columns(style.area(12, 87.5, 76, 10.5), (4, 3, 3), style.px(1.5))
        depth, to_start = say("descent.depth", n=self._next_depth), partial(Reset, ToDescent())
        return [
            Button("again", again, say("descent.again"), self._again, detail=depth, icon="play"),
            Button("share", share, say("daily.share"), self._copy, icon="link"),
            Button("back", menu, say("descent.menu"), to_start, icon="exit"),
        ]

    def phone_words(self) -> tuple[Message, PhoneWords]:
        again = Message("descent.again"), Message("descent.depth", n=self._next_depth)
        return Message("descent.won" if self._has_won else "descent.lost"), {"again": again}

    def paint(self, pen: Pen) -> None:
        area, run = pen.style.area, self.run
        if pen.style.portrait:
            figure, sums = area(25, 9.5, 50, 15), area(5, 25, 90, 21)
            hand, line = area(9, 47, 82, 33.5), area(5, 81, 90, 4.5)
        else:
            figure, sums = area(3, 15, 27, 46), area(32, 14.5, 65, 47)
            hand, line = area(3, 63.5, 94, 17), area(3, 81.5, 94, 5)
        title = area(5, 2, 90, 7 if pen.style.portrait else 11)
        words = say("descent.won" if self._has_won else "descent.lost")
        pen.headline(words, title, TITLE + 1, GOLD if self._has_won else PAPER)
        self._draw_player(pen, centred(figure.center, min(figure.size), min(figure.size)))
        self._draw_sums(pen, sums)
        draw_hand(pen, hand, run.charms)
        pen.text(self._copied, line, SMALL, SAFE, outlined=True)

    def _draw_player(self, pen: Pen, box: Rect) -> None:
        player = character_of(self.context.dressed(self.context.player))
        if not self._has_won:
            draw_character(pen, player, box, Pose(Mood.SAD, ghost=True))
            return
        pen.image(props.halo(box.h * 5 // 4, GOLD), box.center)
        draw_character(pen, player, box, Pose(Mood.CHEERING))
        if not pen.style.reduced_motion:
            particles.burst(pen, "star", GOLD, box.center, box.h, self.age / CONFETTI_SECONDS % 1)

    def _draw_sums(self, pen: Pen, box: Rect) -> None:
        run, news = self.run, self._news
        pen.plate(box)
        has_news = bool(news.charms or news.depth)
        inner = inset(box, pen.px(2), pen.px(1.5))
        trail, middle, unlocked = rows(inner, (5, 26, 9 if has_news else 0), pen.px(1))
        draw_trail(pen, trail, run)
        score, best = columns(middle, (2, 3), pen.px(2)) if run.best_row else (middle, middle)
        label, figure, to_beat = rows(score, (1, 3, 1))
        pen.text(say("descent.score"), label, LABEL, pen.style.quiet)
        pen.headline(str(run.score), figure, HERO + 1, GOLD)
        most = self.context.descent.collection.bests.get("run", 0)
        if run.score < most:
            pen.text(say("descent.best_run", n=most), to_beat, BODY, pen.style.quiet)
        elif run.score:
            pen.headline(say("descent.new_best"), to_beat, BODY + 1, SAFE)
        if run.best_row:
            label, cards = rows(best, (1, 4))
            pen.text(say("descent.best_row", n=run.best_points), label, BODY + 1)
            width = min(cards.h * art.CARD_SHAPE, cards.w / (0.75 + len(run.best_row) / 4))
            step = min(width * 1.05, (cards.w - width) / max(1, len(run.best_row) - 1))
            for place, card in enumerate(run.best_row):
                across = step * (place - (len(run.best_row) - 1) / 2)
                x = cards.centerx + (-across if self.mirrored else across)
                pen.card(card, (x, cards.centery), round(width / art.CARD_SHAPE))
        if has_news:
            self._draw_unlocked(pen, unlocked)

    def _draw_unlocked(self, pen: Pen, box: Rect) -> None:
        charms, depth = self._news.charms[:MOST_NAMED], self._news.depth
        names = [say("descent.depth", n=depth)] if depth else []
        names += [charm_words(charm)[0] for charm in charms]
        if more := len(self._news.charms) - len(charms):
            names.append(f"+{more}")
        side = min(box.h, box.w // 14)
        for index, charm in enumerate(charms):
            draw_token(pen, Rect(box.x + index * side, box.y, side, box.h), charm)
        used = len(charms) * side + pen.px(1)
        words = Rect(box.x + used, box.y, box.w - used, box.h)
        pen.text(say("descent.unlocked", names=", ".join(names)), words, BODY + 1, SAFE)

    def _again(self) -> None:
        self.go_on(self.context.descent.begin(self.context.take_seed(), self._next_depth))

    def _copy(self) -> None:
        self._copied = copy_line(in_words(self.run.share_line))
