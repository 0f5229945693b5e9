"""A screen that shows one page of something at a time."""

from functools import partial

from pygame import Rect

from ...input.intents import Action, Intent
from ...stage.scene import Leave
from ..pen import Pen
from ..rects import centred, inset, rows
from ..style import LABEL
from ..text.words import say
from .buttons import Button, placed
from .screen import Screen


class Paged(Screen):
    """A screen with pages. A subclass overrides `pages`, and paints the page `self.page`."""

    page = 0  # counted from 0

    @property
    def pages(self) -> int:
        return 1

    def turn(self, by: int) -> None:
        """Go forward or back by so many pages, wrapping round at the ends."""
        self.page = (self.page + by) % self.pages

    def handle(self, intent: Intent) -> Leave | None:
        """Turn the page on left and right. Up and down visit every button in order."""
        if intent.action in (Action.UP, Action.DOWN):
            self.cursor.cycle(self.buttons(), 1 if intent.action is Action.DOWN else -1)
            return None
        if intent.action in (Action.LEFT, Action.RIGHT) and self.pages > 1:
            self.context.audio.play("move")
            self.turn(1 if intent.action is Action.RIGHT else -1)
            return None
        return super().handle(intent)

    def directions(self, selected: Button | None) -> list[str]:
        return [say("speech.screen.pages")] if self.pages > 1 else []

    def paging(self, *others: Button) -> list[Button]:
        """Lay out the bottom row: the page number if there are several, `others`, and Back."""
        buttons = [*others, self.back_button(Rect())]
        if self.pages > 1:
            number = say("common.page", n=self.page + 1, of=self.pages)
            forward = partial(self.turn, 1)
            buttons.insert(0, Button("page", Rect(), press=forward, step=self.turn, value=number))
        return placed(buttons, self.footer(len(buttons)))

    def nothing_yet(self, pen: Pen, icon: str, text: str) -> None:
        """Draw an icon and a message in the middle of a screen that has nothing to list."""
        panel = centred(pen.style.area(0, 0, 100, 100).center, pen.px(80), pen.px(36))
        pen.plate(panel)
        picture, words = rows(inset(panel, pen.px(4)), 2, pen.px(2))
        pen.icon(icon, picture, pen.palette.glow)
        pen.text(text, words, LABEL)
