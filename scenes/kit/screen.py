"""The base of every scene that is a set of buttons."""

from bisect import bisect
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from pygame import Rect

from ..input.intents import Intent
from ..stage.canvas import Canvas
from ..stage.scene import Leave, Pop, Scene
from .buttons import Button, Cursor, draw_button
from .context import Context
from .pen import Pen
from .rects import columns, rows
from .style import TITLE
from .words import on_off, say

T = TypeVar("T")


class Screen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.cursor = Cursor(context.audio.play)
        self.age = 0.0

    def buttons(self) -> list[Button]:
        return []

    def paint(self, pen: Pen) -> None:
        """Draw all but the buttons."""

    def back(self) -> Leave | None:
        return Pop()

    def handle(self, intent: Intent) -> Leave | None:
        if intent.backs and not intent.repeat:
            self.context.audio.play("back")
            return self.back()
        return self.cursor.handle(intent, self.buttons())

    def update(self, dt: float) -> Leave | None:
        self.age += dt
        if not self.overlay:
            self.context.audio.music("menu")
        return None

    def draw(self, canvas: Canvas) -> None:
        pen = Pen(canvas, self.context.style)
        self.paint(pen)
        buttons = self.buttons()
        lit = self.cursor.at(buttons)
        for button in sorted(buttons, key=lambda button: button is lit):
            draw_button(pen, button, button is lit)

    def title(self, pen: Pen, text: str) -> None:
        pen.headline(text, pen.style.area(5, 2, 90, 8 if pen.style.portrait else 11), TITLE)

    def column(self, count: int, top: float, bottom: float, width: float = 56) -> list[Rect]:
        """Boxes for a list of buttons, hung from `top`."""
        style = self.context.style
        area = (
            style.area(8, top, 84, bottom - top)
            if style.portrait
            else style.area(50 - width / 2, top, width, bottom - top)
        )
        area.h = min(area.h, count * style.px(11.5 if style.portrait else 9.5))
        return rows(area, count, style.px(1))

    def footer(self, weights: int | Sequence[float]) -> list[Rect]:
        """Boxes for a row of buttons along the bottom."""
        style = self.context.style
        count = weights if isinstance(weights, int) else len(weights)
        width = min(94, count * (45 if style.portrait else 28))
        area = style.area(
            50 - width / 2, *((92, width, 6) if style.portrait else (88.5, width, 8.5))
        )
        return columns(area, weights, style.px(1.5))

    def back_button(self, box: Rect) -> Button:
        return Button("back", box, say("common.back"), self.back, icon="arrow", turn=180)

    def setting(
        self, key: str, box: Rect, values: Sequence[T], show: Callable[[T], str] = str
    ) -> Button:
        """A button that steps a setting through these values."""
        now = getattr(self.context.settings, key)

        def step(by: int) -> None:
            self.context.preferences.choose(**{key: stepped(values, now, by)})

        return Button(key, box, say(f"setting.{key}"), step=step, value=show(now))

    def switch(self, key: str, box: Rect) -> Button:
        return self.setting(key, box, (False, True), on_off)

    def volume(self, key: str, box: Rect) -> Button:
        """Stops at its ends: one step below silence must not be the loudest."""
        now = getattr(self.context.settings, key)

        def step(by: int) -> None:
            self.context.preferences.choose(**{key: max(0, min(100, now + 10 * by))})

        return Button(
            key, box, say(f"setting.{key}"), step=step, value=say("common.percent", n=now)
        )


def stepped(values: Sequence[T], now: T, by: int) -> T:
    """The next value round the ring. A number from a file may lie between two of ours."""
    if now in values:
        return values[(values.index(now) + by) % len(values)]
    below = bisect(cast(Sequence[float], values), cast(float, now))
    return values[(below if by > 0 else below - 1) % len(values)]
