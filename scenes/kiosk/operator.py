"""The operator's panel, behind an optional PIN."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.storage.scores import Scores

from ..input.intents import Action, Intent
from ..kit.buttons import Button
from ..kit.colours import DANGER
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, grid
from ..kit.screen import Screen
from ..kit.style import HEADING, LABEL, TITLE
from ..kit.words import say
from ..stage.scene import Leave, Quit

FETCH_EVERY = 0.5  # seconds
TRIES = 3  # wrong PINs before the panel closes
CONFIRM_DELAY = 0.6  # seconds before a second press confirms the first


class Operator(Screen):
    """The play counts, the volumes, and buttons to clear the scores and to quit."""

    overlay = True

    def __init__(self, context: Context, scores: Scores) -> None:
        super().__init__(context)
        self.scores = scores
        self.locked = bool(context.settings.kiosk.pin)
        self._plays, self._fetched_at = scores.plays(), 0.0
        self._typed, self._tries = "", 0
        self._asked, self._was_reset = ("", 0.0), False

    @property
    def takes_text(self) -> bool:
        """The PIN can be typed."""
        return self.locked

    def handle(self, intent: Intent) -> Leave | None:
        """Take typed digits for the PIN, and pass the rest to the buttons."""
        is_digit = intent.action is Action.TYPE and intent.text.isascii() and intent.text.isdigit()
        if self.locked and is_digit:
            return self._digit(intent.text)
        if self.locked and intent.action is Action.ERASE:
            self._typed = self._typed[:-1]
        if self.locked and intent.is_keypad:  # it also comes as a typed digit
            return None
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        """Fetch the play counts again now and then, as the disk may have answered since."""
        if self.age >= self._fetched_at + FETCH_EVERY:
            self._plays, self._fetched_at = self.scores.plays(), self.age
        return super().update(dt)

    def buttons(self) -> list[Button]:
        """Return the keypad while the panel is locked, and its controls afterwards."""
        if self.locked:
            style = self.context.style
            keypad = centred(style.area(0, 36, 100, 58).center, style.px(54), style.px(56))
            keys = grid(keypad, 3, 4, style.px(1.2))
            digits = [
                Button(d, box, d, partial(self._digit, d), size=HEADING)
                for d, box in zip("123456789", keys, strict=False)
            ]
            zero = Button("0", keys[10], "0", partial(self._digit, "0"), size=HEADING)
            return [*digits, zero, Button("back", keys[9], press=self.back, icon="cross")]
        close, music, effects, reset, leave = self.column(5, 36, 92)
        return [
            Button("close", close, say("operator.close"), self.back, icon="play"),
            self.volume("music_volume", music),
            self.volume("effects_volume", effects),
            Button("reset", reset, say("operator.was_reset"))
            if self._was_reset
            else self._confirmed_button("reset", reset, "trophy", self._reset),
            self._confirmed_button("quit", leave, "exit", Quit),
        ]

    def paint(self, pen: Pen) -> None:
        """Draw the heading, and the PIN's dots or the play counts."""
        area = pen.style.area
        heading = say("operator.pin" if self.locked else "operator.title")
        pen.headline(heading, area(5, 8, 90, 12), TITLE)
        line = area(5, 22, 90, 10)
        if not self.locked:
            today, total = self._plays
            pen.text(say("operator.plays", today=today, total=total), line, LABEL)
        elif self._typed:
            pen.text(" ".join("•" * len(self._typed)), line, HEADING)
        elif self._tries:
            pen.text(say("operator.wrong"), line, HEADING)

    def _digit(self, digit: str) -> Leave | None:
        self._typed += digit
        pin = self.context.settings.kiosk.pin
        if len(self._typed) >= len(pin):
            self.locked, self._typed, self.cursor.key = self._typed != pin, "", ""
            if self.locked:
                self._tries += 1
            self.context.audio.play("deny" if self.locked else "ready")
        return self.back() if self._tries >= TRIES else None

    def _confirmed_button(
        self, key: str, box: Rect, icon: str, act: Callable[[], Leave | None]
    ) -> Button:
        """A button that must be pressed twice, and not in haste."""

        def press() -> Leave | None:
            if self._asked[0] != key:
                self._asked = key, self.age
            elif self.age > self._asked[1] + CONFIRM_DELAY:
                self._asked = "", 0
                return act()
            return None

        label = say(f"operator.{key}_sure" if self._asked[0] == key else f"operator.{key}")
        return Button(key, box, label, press, icon=icon, colour=DANGER)

    def _reset(self) -> None:
        self.scores.reset()
        self._was_reset = True
