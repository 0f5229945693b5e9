"""A screen that shows one page of something at a time."""

from functools import partial

from pygame import Rect

from ..input.intents import Action, Intent
from ..stage.scene import Leave
from .buttons import Button
from .pen import Pen
from .rects import centred, inset, rows
from .screen import Screen
from .style import LABEL
from .words import say


class Paged(Screen):
    page = 0

    @property
    def pages(self) -> int:
        return 1

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % self.pages

    def handle(self, intent: Intent) -> Leave | None:
        """Left and right turn the page wherever the cursor is, so up and down visit every button in order."""
        if intent.action in (Action.UP, Action.DOWN):
            self.cursor.cycle(self.buttons(), 1 if intent.action is Action.DOWN else -1)
            return None
        if intent.action in (Action.LEFT, Action.RIGHT) and self.pages > 1:
            self.context.audio.play("move")
            self.turn(1 if intent.action is Action.RIGHT else -1)
            return None
        return super().handle(intent)

    def paging(self, *others: Button) -> list[Button]:
        """The bottom row: the page dial if there is more than one, these buttons, and Back."""
        number = say("common.page", n=self.page + 1, of=self.pages)
        dial = [Button("page", Rect(), press=partial(self.turn, 1), step=self.turn, value=number)]
        buttons = [*dial * (self.pages > 1), *others, self.back_button(Rect())]
        for button, box in zip(buttons, self.footer(len(buttons)), strict=True):
            button.box = box
        return buttons

    def nothing_yet(self, pen: Pen, icon: str, text: str) -> None:
        panel = centred(pen.style.area(0, 0, 100, 100).center, pen.px(80), pen.px(36))
        pen.plate(panel)
        picture, words = rows(inset(panel, pen.px(4)), 2, pen.px(2))
        pen.icon(icon, picture, pen.palette.glow)
        pen.text(text, words, LABEL)
