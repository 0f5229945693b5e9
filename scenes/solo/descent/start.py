"""The way into the Descent: the depths, or the run that is unfinished."""

from functools import partial

from pygame import Rect

from game.solo.descent.tables import DEPTHS, TABLES, two_tables
from game.text.message import Message

from ...kit import art
from ...kit.cast import Mood, Pose, character_of, draw_character
from ...kit.colours import GOLD
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, columns, inset, rows
from ...kit.style import BODY, HEADING, LABEL
from ...kit.text.fonts import drawable
from ...kit.text.words import say
from ...kit.widgets.buttons import Button
from ...stage.routes import ToCollection, ToHome
from ...stage.scene import Leave, Push, Reset
from ..player import player_button
from .run_screen import DescentScreen, PhoneWords, draw_hand

LOOK_EVERY = 2  # seconds, while the run cannot be read or the player's charms have a mistake


class DescentStart(DescentScreen):
    """The three bosses, each a step further down, beside the depths."""

    def __init__(self, context: Context, at_once: bool) -> None:
        """With `at_once` it is passed through, unless it has a mistake to tell of."""
        super().__init__(context)
        self._store, self._at_once, self._looked_at = context.descent, at_once, 0.0
        self._store.refresh()
        bosses = (two_tables(0, 1, number, False)[0] for number in range(3, TABLES + 1, 3))
        self._bosses = [(table.theme, table.seats(context.player)[1]) for table in bosses]

    def update(self, dt: float) -> Leave | None:
        """Wait for the disk to say whether there is a run."""
        store = self._store
        self.context.follow_renames()
        if (store.mistake or not store.is_ready) and self.age > self._looked_at + LOOK_EVERY:
            self._looked_at = self.age
            store.refresh()
        if store.is_ready and not self.cursor.key:
            self.cursor.key = f"depth{store.collection.deepest}"
            if self._at_once and not store.mistake:
                self._play(store.collection.deepest)
        return super().update(dt)

    def back(self) -> Leave | None:
        return Reset(ToHome())

    def buttons(self) -> list[Button]:
        store, (player, collection, back) = self._store, self.footer(3)
        if self.saved:
            return []
        if not store.is_ready:
            return [] if self._at_once and not self._looked_at else [self.back_button(back)]
        boxes = rows(self._column(), DEPTHS, self.context.style.px(1.4))
        if run := store.unfinished:
            go_on = Button("continue", boxes[0], say("menu.continue"), partial(self._play, 0))
            go_on.detail, go_on.icon = say("descent.table", n=run.table.number, of=TABLES), "play"
            ways = [go_on]
        else:
            ways = [self._depth_button(depth, box) for depth, box in enumerate(boxes, 1)]
        to_collection = partial(Push, ToCollection())
        return [
            *ways,
            player_button(self.context, player),
            Button("collection", collection, say("descent.collection"), to_collection, icon="book"),
            self.back_button(back),
        ]

    def phone_words(self) -> tuple[Message, PhoneWords]:
        words: PhoneWords = {"continue": (Message("menu.continue"),)}
        for n in range(1, DEPTHS + 1):
            words[f"depth{n}"] = Message("descent.depth", n=n), Message(f"charms.depth.{n}")
        return Message("descent.title"), words

    def paint(self, pen: Pen) -> None:
        area, upright = pen.style.area, pen.style.portrait
        self.title(pen, say("descent.title"))
        pitch = area(5, 9.5, 90, 6) if upright else area(5, 12.5, 90, 7)
        best = self._store.collection.bests.get("run")
        words = say("descent.best_run", n=best) if best else say("descent.pitch")
        pen.text(words, pitch, LABEL, GOLD, outlined=True)
        stage = area(4, 17, 92, 31) if upright else area(3, 21, 50, 64)
        if mistake := self._store.mistake:
            pen.plate(stage, line=GOLD)
            pen.text(drawable(mistake), inset(stage, pen.px(2.5)), BODY + 1)
        else:
            self._draw_bosses(pen, stage)
        if (run := self._store.unfinished) and not self.saved:
            _, hand = rows(self._column(), (1, 4), pen.px(1.4))
            draw_hand(pen, hand, run.charms, in_rows=True)

    def _column(self) -> Rect:
        style = self.context.style
        return style.area(8, 50, 84, 40) if style.portrait else style.area(58, 22, 38, 63)

    def _depth_button(self, depth: int, box: Rect) -> Button:
        collection = self._store.collection
        button = Button(f"depth{depth}", box, say("descent.depth", n=depth), size=HEADING)
        button.detail, button.icon = say(f"charms.depth.{depth}"), "lock"
        if depth <= collection.deepest:
            button.press = partial(self._play, depth)
            button.icon = "trophy" if depth <= collection.bests.get("depth", 0) else "play"
        return button

    def _draw_bosses(self, pen: Pen, stage: Rect) -> None:
        for step, cell in enumerate(columns(stage, (4, 4.6, 6))):
            theme, boss = self._bosses[step]
            width = min(cell.w, stage.h * 3 // 5)
            feet = stage.y + stage.h * (0.4 + 0.15 * step)
            platform = art.picture(f"platform_{theme}", width, round(width * 0.6))
            pen.image(platform, (cell.centerx, feet + width * 0.15))
            figure = centred((cell.centerx, feet - width * 0.45), width * 0.9, width * 0.9)
            draw_character(pen, character_of(boss), figure, Pose(Mood.GLOATING, (-1, 0)))

    def _play(self, depth: int) -> None:
        self.context.keep_player()
        self.go_on(self._store.unfinished or self._store.begin(self.context.take_seed(), depth))
