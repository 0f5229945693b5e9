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

TRIES = 3
SECOND_THOUGHTS = 0.6


class Operator(Screen):
    overlay = True

    def __init__(self, context: Context, scores: Scores) -> None:
        super().__init__(context)
        self.scores = scores
        self.locked = bool(context.settings.kiosk.pin)
        self._plays = scores.plays()
        self._typed, self._tries = "", 0
        self._asked, self._was_reset = ("", 0.0), False

    def handle(self, intent: Intent) -> Leave | None:
        if (
            self.locked
            and intent.action is Action.TYPE
            and intent.text.isascii()
            and intent.text.isdigit()
        ):
            return self._digit(intent.text)
        if self.locked and intent.action is Action.ERASE:
            self._typed = self._typed[:-1]
        if self.locked and intent.is_keypad:  # it also comes as a typed digit
            return None
        return super().handle(intent)

    def buttons(self) -> list[Button]:
        if self.locked:
            style = self.context.style
            keys = grid(
                centred(style.area(0, 36, 100, 58).center, style.px(54), style.px(56)),
                3,
                4,
                style.px(1.2),
            )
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
            else self._drastic("reset", reset, "trophy", self._reset),
            self._drastic("quit", leave, "exit", Quit),
        ]

    def paint(self, pen: Pen) -> None:
        area = pen.style.area
        pen.headline(
            say("operator.pin" if self.locked else "operator.title"), area(5, 8, 90, 12), TITLE
        )
        if self.locked:
            dots = " ".join("•" * len(self._typed)) or (
                say("operator.wrong") if self._tries else ""
            )
            pen.text(dots, area(5, 22, 90, 10), HEADING)
        else:
            pen.text(
                say("operator.plays", today=self._plays[0], total=self._plays[1]),
                area(5, 22, 90, 10),
                LABEL,
            )

    def _digit(self, digit: str) -> Leave | None:
        self._typed += digit
        pin = self.context.settings.kiosk.pin
        if len(self._typed) >= len(pin):
            self.locked, self._typed, self.cursor.key = self._typed != pin, "", ""
            self._tries += self.locked
            self.context.audio.play("deny" if self.locked else "ready")
        return self.back() if self._tries >= TRIES else None

    def _drastic(self, key: str, box: Rect, icon: str, act: Callable[[], Leave | None]) -> Button:
        """A button that must be pressed twice, and not in haste."""

        def press() -> Leave | None:
            if self._asked[0] != key:
                self._asked = key, self.age
            elif self.age > self._asked[1] + SECOND_THOUGHTS:
                self._asked = "", 0
                return act()
            return None

        label = say(f"operator.{key}_sure" if self._asked[0] == key else f"operator.{key}")
        return Button(key, box, label, press, icon=icon, colour=DANGER)

    def _reset(self) -> None:
        self.scores.reset()
        self._was_reset = True
