"""The base of every scene that is a set of buttons."""

from bisect import bisect
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from pygame import Rect

from ...input.intents import DeviceKind, Intent, kind_of
from ...stage.canvas import Canvas
from ...stage.reading import Reading, written_by
from ...stage.scene import Leave, Pop, Scene
from ..context import Context
from ..pen import Pen
from ..rects import columns, rows
from ..style import TITLE
from ..text import language
from ..text.words import on_off, say
from .buttons import Button, Cursor, draw_button, match_label_sizes

T = TypeVar("T")
VOLUME_STEP = 10  # percent


class Screen(Scene):
    """A scene with buttons and a cursor. A subclass overrides `buttons` and `paint`."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.cursor = Cursor(context.audio.play)
        self.age = 0.0  # seconds for which the screen has been running

    @property
    def mirrored(self) -> bool:
        """A screen is laid out from left to right, and mirrors in Hebrew and Arabic."""
        return language.right_to_left()

    def buttons(self) -> list[Button]:
        """Return the buttons as they are now. Called for every frame and every intent."""
        return []

    def paint(self, pen: Pen) -> None:
        """Draw everything except the buttons."""

    def spoken(self, written: list[str]) -> list[str]:
        """Return what speech reads besides the buttons. By default, all that is `written` there."""
        return written

    def directions(self, selected: Button | None) -> list[str]:
        """Return what speech says about getting around, beyond going up and down a list."""
        return [say("speech.screen.change")] if selected and selected.step else []

    def read(self) -> Reading:
        """Return the screen's text, its selected button, and all its buttons."""
        buttons, kind = self.buttons(), kind_of(self.context.inputs.latest)
        is_typing = self.takes_text and kind in (DeviceKind.KEYBOARD, DeviceKind.KEYS)
        return self.read_with(buttons, None if is_typing else self.cursor.at(buttons))

    def read_with(self, buttons: Sequence[Button], selected: Button | None) -> Reading:
        """Return the screen in words, for someone who can reach these buttons."""
        written = written_by(self.draw)
        beside = [w.text for w in written if not any(b.box.contains(w.box) for b in buttons)]
        text = [*self.spoken(beside), *self.directions(selected)]
        names = [line for button in buttons if button.enabled for line in button.in_words(written)]
        more = [say("speech.screen.buttons"), *names] if names else []
        if selected is None:
            return Reading(text, more=more, focus_first=True)
        return Reading(text, selected.in_words(written), selected.key, more, focus_first=True)

    def back(self) -> Leave | None:
        """Do what Back does here: by default, return to the previous screen."""
        return Pop()

    def handle(self, intent: Intent) -> Leave | None:
        if intent.backs and not intent.repeat:
            self.context.audio.play("back")
            return self.back()
        return self.cursor.handle(intent, self.buttons())

    def update(self, dt: float) -> Leave | None:
        """Count the time, and play the menu music unless this screen lies over another."""
        self.age += dt
        if not self.overlay:
            self.context.audio.music("menu")
        return None

    def draw(self, canvas: Canvas) -> None:
        pen = Pen(canvas, self.context.style)
        self.paint(pen)
        buttons = self.buttons()
        match_label_sizes(buttons, pen.style)
        lit = self.cursor.at(buttons)
        # The lit button is drawn last, so that its glow lies over its neighbours.
        for button in sorted(buttons, key=lambda button: button is lit):
            draw_button(pen, button, button is lit)

    def title(self, pen: Pen, text: str) -> None:
        pen.headline(text, pen.style.area(5, 2, 90, 8 if pen.style.portrait else 11), TITLE)

    def column(self, count: int, top: float, bottom: float, width: float = 56) -> list[Rect]:
        """Return boxes for a centred list of buttons. The limits are in percent of the screen.

        The list starts at `top`, and may end above `bottom`. An upright screen ignores `width`.
        """
        style = self.context.style
        if style.portrait:
            width = 84
        area = style.area(50 - width / 2, top, width, bottom - top)
        tallest_button = style.px(11.5 if style.portrait else 9.5)
        area.h = min(area.h, count * tallest_button)
        return rows(area, count, style.px(1))

    def footer(self, weights: int | Sequence[float]) -> list[Rect]:
        """Return boxes along the bottom: so many equal ones, or as wide as these weights."""
        style = self.context.style
        count = weights if isinstance(weights, int) else len(weights)
        top, button_width, height = (92, 45, 6) if style.portrait else (88.5, 28, 8.5)  # percent
        width = min(94, count * button_width)
        return columns(style.area(50 - width / 2, top, width, height), weights, style.px(1.5))

    def back_button(self, box: Rect) -> Button:
        return Button("back", box, say("common.back"), self.back, icon="arrow", turn=180)

    def setting(
        self, key: str, box: Rect, values: Sequence[T], show: Callable[[T], str] = str
    ) -> Button:
        """Return a button that steps the setting `key` through `values`, worded by `show`."""
        now = getattr(self.context.settings, key)

        def step(by: int) -> None:
            self.context.preferences.choose(**{key: stepped(values, now, by)})

        return Button(key, box, say(f"setting.{key}"), step=step, value=show(now))

    def switch(self, key: str, box: Rect) -> Button:
        return self.setting(key, box, (False, True), on_off)

    def volume(self, key: str, box: Rect) -> Button:
        """Return a button for a volume. It stops at 0 and 100, so silence never wraps to loud."""
        now = getattr(self.context.settings, key)

        def step(by: int) -> None:
            self.context.preferences.choose(**{key: max(0, min(100, now + VOLUME_STEP * by))})

        percent = say("common.percent", n=now)
        return Button(key, box, say(f"setting.{key}"), step=step, value=percent)


def stepped(values: Sequence[T], now: T, by: int) -> T:
    """Return the value after `now` (`by` is 1) or before it (-1), wrapping round at the ends.

    A number from a settings file may lie between two of the values, and goes to one of those two.
    """
    if now in values:
        return values[(values.index(now) + by) % len(values)]
    above = bisect(cast(Sequence[float], values), cast(float, now))
    return values[(above if by > 0 else above - 1) % len(values)]
