"""What the operator's screens have in common."""

from collections.abc import Callable

from pygame import Rect

from ..kit.colours import DANGER
from ..kit.context import Context
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen
from ..stage.canvas import Canvas
from ..stage.scene import Leave
from .visits import Visits

CONFIRM_DELAY = 0.6  # seconds before a second press confirms the first


class Panel(Screen):
    """A screen on dimmed scenery, which hides whatever a visitor was being shown."""

    def __init__(self, context: Context, visits: Visits) -> None:
        super().__init__(context)
        self.visits = visits
        self.asked, self._asked_at = "", 0.0  # the button that has been pressed once, and when

    def draw(self, canvas: Canvas) -> None:
        canvas.shade(self.context.style.screen, 0.8)
        super().draw(canvas)

    def confirmed(self, key: str, box: Rect, icon: str, act: Callable[[], Leave | None]) -> Button:
        """Return a button that must be pressed twice, and not in haste."""

        def press() -> Leave | None:
            if self.asked != key:
                self.asked, self._asked_at = key, self.age
            elif self.age > self._asked_at + CONFIRM_DELAY:
                self.asked = ""
                return act()
            return None

        label = say(f"operator.{key}_sure" if self.asked == key else f"operator.{key}")
        return Button(key, box, label, press, icon=icon, colour=DANGER)
