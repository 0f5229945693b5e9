"""The operator's panel, which can change the scores only behind a PIN."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from pygame import Rect

from game.storage.scores import board_key

from ..input.intents import KEYBOARD, Action, Intent
from ..kit.colours import GOLD, INK
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, columns, grid, inset, rows
from ..kit.style import BODY, HEADING, TITLE
from ..kit.text.fonts import drawable
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from ..stage.routes import ToClaims, ToStrike
from ..stage.scene import Leave, Push, Quit
from .panel import Panel
from .visits import Visits

TRIES = 3  # wrong PINs before the panel closes
HABIT = 2  # seconds after a typed digit in which Enter is only the habit of ending a PIN with it
PIN_EXAMPLE = 'kiosk: {pin: "4821"}'
FIGURES = ("games", "visitors", "finished", "median", "best")


class Operator(Panel):
    """Today's and yesterday's figures, the volumes, and buttons for the scores and to quit."""

    def __init__(self, context: Context, visits: Visits, troubles: Sequence[str]) -> None:
        """`troubles` are the messages about the sponsor's files."""
        super().__init__(context, visits)
        self._troubles = troubles
        kiosk = context.settings.kiosk
        self.locked = bool(kiosk.pin)
        # Without a PIN, the keyboard is the one thing that can be kept from visitors.
        held_escape = context.inputs.holds.seconds(KEYBOARD, Action.PAUSE)
        self._may_quit = self.locked or held_escape >= kiosk.operator_hold_seconds
        context.inputs.let_go()  # of the hold that opened the panel
        self._typed, self._tries = "", 0
        self._typed_at = float("-inf")
        self._was_reset = False

    @property
    def takes_text(self) -> bool:
        return self.locked

    def handle(self, intent: Intent) -> Leave | None:
        is_digit = intent.action is Action.TYPE and intent.text.isascii() and intent.text.isdigit()
        if self.locked and is_digit:
            self._typed_at = self.age
            return self._digit(intent.text)
        if intent.is_enter and self.age < self._typed_at + HABIT:
            return None
        if self.locked and intent.action is Action.ERASE:
            self._typed = self._typed[:-1]
        if self.locked and intent.is_keypad:  # it also comes as a typed digit
            return None
        return super().handle(intent)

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
        close, music, effects, *guarded, leave = self._places()
        buttons = [
            Button("close", close, say("operator.close"), self.back, icon="play"),
            self.volume("music_volume", music),
            self.volume("effects_volume", effects),
        ]
        if self.context.settings.kiosk.pin:
            claims, strike, reset = guarded
            to_claims, to_strike = partial(Push, ToClaims()), partial(Push, ToStrike())
            buttons.append(Button("claims", claims, say("prize.check"), to_claims, icon="check"))
            buttons.append(Button("strike", strike, say("operator.list"), to_strike, icon="medal"))
            if self._was_reset:
                buttons.append(Button("reset", reset, say("operator.was_reset")))
            else:
                buttons.append(self.confirmed("reset", reset, "trophy", self._reset))
        if self._may_quit:
            buttons.append(self.confirmed("quit", leave, "exit", Quit))
        return buttons

    def paint(self, pen: Pen) -> None:
        area = pen.style.area
        if not self.locked:
            self.title(pen, say("operator.title"))
            self._draw_figures(pen)
            if not self.context.settings.kiosk.pin:
                self._draw_how_to_set_a_pin(pen)
            return
        pen.headline(say("operator.pin"), area(5, 8, 90, 12), TITLE)
        line = area(5, 22, 90, 10)
        if self._typed:
            pen.text(" ".join("•" * len(self._typed)), line, HEADING)
        elif self._tries:
            pen.text(say("operator.wrong"), line, HEADING)

    def _places(self) -> list[Rect]:
        style = self.context.style
        area = style.area(8, 46, 84, 41) if style.portrait else style.area(52, 17, 44, 64)
        return rows(area, 7, style.px(1))

    def _draw_how_to_set_a_pin(self, pen: Pen) -> None:
        """Write in the places of the buttons that are missing."""
        *_, claims, _, reset, leave = self._places()
        note = claims.union(reset)
        pen.plate(note, INK, GOLD)
        advice, example = rows(inset(note, pen.px(1.5), pen.px(1)), (2, 1))
        pen.text(say("operator.no_pin"), advice, BODY)
        pen.text(PIN_EXAMPLE, example, BODY, GOLD)
        if not self._may_quit:
            seconds = self.context.settings.kiosk.operator_hold_seconds
            pen.text(say("operator.quit_how", n=seconds), leave, BODY)

    def _draw_figures(self, pen: Pen) -> None:
        area, portrait = pen.style.area, pen.style.portrait
        panel = area(8, 11, 84, 33) if portrait else area(4, 17, 46, 64)
        pen.plate(panel)
        *lines, foot = rows(inset(panel, pen.px(2)), len(FIGURES) + 2)
        names = ["", *(say(f"operator.{figure}") for figure in FIGURES)]
        days = self._column("today", 0), self._column("yesterday", 1)
        for line, name, today, yesterday in zip(lines, names, *days, strict=True):
            label, left, right = columns(line, (5, 4, 4), pen.px(1))
            pen.text(name, label, BODY, pen.style.quiet, left=True)
            pen.headline(today, left, BODY + 1, GOLD)
            pen.headline(yesterday, right, BODY + 1)
        _, games = self.visits.scores.plays()
        pen.text(say("operator.total", n=games), foot, BODY, pen.style.quiet)
        if self._troubles:
            box = area(4, 88, 92, 11) if portrait else area(4, 83, 92, 15)
            pen.plate(box, INK, GOLD)
            pen.text(drawable(self._troubles[0]), inset(box, pen.px(1.5), pen.px(0.5)), BODY, GOLD)

    def _column(self, name: str, days_ago: int) -> list[str]:
        """Return a day's heading, and then its FIGURES."""
        settings, nothing = self.context.settings, say("operator.nothing")
        day = self.visits.day(self.visits.clock().date() - timedelta(days_ago))
        top = self.visits.scores.top_on(board_key(settings.kiosk.seats, settings.rules), day.when)
        counts = [nothing if n is None else str(n) for n in (day.games, day.visitors, day.finished)]
        median = best = nothing
        if day.median_seconds is not None:
            median = say("operator.seconds", n=day.median_seconds)
        if top:
            best = say("operator.entry", name=drawable(top[0].initials), n=top[0].pile)
        return [say(f"kiosk.{name}"), *counts, median, best]

    def _digit(self, digit: str) -> Leave | None:
        self._typed += digit
        pin = self.context.settings.kiosk.pin
        if len(self._typed) >= len(pin):
            self.locked, self._typed, self.cursor.key = self._typed != pin, "", ""
            if self.locked:
                self._tries += 1
            self.context.audio.play("deny" if self.locked else "ready")
        return self.back() if self._tries >= TRIES else None

    def _reset(self) -> None:
        self.visits.scores.reset()
        self._was_reset = True
