"""Entering three initials for each visitor whose pile makes the board."""

from math import ceil

from pygame import Rect

from game.play import Match
from game.storage.scores import Scores, blocked, board_key

from ..input.intents import POINTER, Action, Intent
from ..kit.buttons import Button
from ..kit.colours import GOLD, SAFE
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred
from ..kit.screen import Screen
from ..kit.seating import colour_of, seats_of
from ..kit.style import HEADING, HERO
from ..kit.wheel import INITIALS, Wheel
from ..kit.words import say
from ..stage.routes import ToScores
from ..stage.scene import Leave, Reset

SETTLE = 0.4  # a double press must not enter AAA for the next player


class Initials(Screen):
    self_timed = True  # one visitor who has walked away must not cost the next their score

    def __init__(self, context: Context, scores: Scores, match: Match) -> None:
        super().__init__(context)
        self.scores, self.match = scores, match
        self.board = board_key(len(match.seats), match.record.rules)
        people = [number for number, seat in enumerate(match.seats, 1) if not seat.automatic]
        self.queue = sorted(people, key=match.state.pile, reverse=True)
        self._pressed_at = 0.0
        self._entered: list[tuple[str, int]] = []
        self._next()

    def handle(self, intent: Intent) -> Leave | None:
        if not self.queue or self.age < SETTLE:
            return None
        device = self.match.seats[self.queue[0] - 1].device or intent.device
        if self.queue[0] not in seats_of(
            intent.device, self.match.seats
        ) and self.context.inputs.connected(device):
            return None
        wheel = self.wheel
        self._pressed_at = self.age if intent.is_press else self._pressed_at
        if wheel.handle(intent, self._wheel_box()):
            self.context.audio.play("move")
        elif intent.backs:
            wheel.place = max(0, wheel.place - 1)
        elif intent.confirms and wheel.place < 2:
            wheel.place += 1
            self.context.audio.play("confirm")
        else:
            return super().handle(intent)
        return None

    def update(self, dt: float) -> Leave | None:
        super().update(dt)
        if self.queue and self._seconds_left <= 0:
            del self.queue[0]
            self._next()
        return None if self.queue else Reset(ToScores(tuple(self._entered)))

    def buttons(self) -> list[Button]:
        return [
            Button(
                "done",
                self.footer(1)[0],
                say("naming.done"),
                self._enter,
                icon="check",
                colour=SAFE,
            )
        ]

    def paint(self, pen: Pen) -> None:
        if not self.queue:
            return
        seat, area = self.match.seats[self.queue[0] - 1], pen.style.area
        self.title(pen, say("kiosk.high_score"))
        pen.badge(seat, centred(area(0, 14, 100, 12).center, pen.px(12), pen.px(12)))
        text = say("kiosk.scored", name=seat.name, n=self.match.state.pile(self.queue[0]))
        pen.headline(text, area(5, 26, 90, 8), HEADING, colour_of(seat))
        self.wheel.draw(pen, self._wheel_box(), HERO, colour_of(seat))
        key = self.context.labels.key_label(seat.device, Action.DRAW)
        how = (
            say("kiosk.initials_tap")
            if seat.device == POINTER
            else say("kiosk.initials_how", key=key)
        )
        leaving = self._seconds_left <= self.context.settings.kiosk.countdown_seconds
        pen.text(
            say("kiosk.still_there", n=ceil(self._seconds_left)) if leaving else self._note or how,
            area(5, 79, 90, 8),
            colour=GOLD,
            outlined=True,
        )

    @property
    def _seconds_left(self) -> float:
        return self._pressed_at + self.context.settings.kiosk.idle_seconds - self.age

    def _wheel_box(self) -> Rect:
        style = self.context.style
        return centred(style.area(0, 36, 100, 42).center, style.px(66), style.px(41))

    def _enter(self) -> None:
        if blocked(self.wheel.text, self.context.settings.kiosk.blocked_initials):
            self._note, self.wheel.place = say("kiosk.blocked"), 0
            self.context.audio.play("deny")
            return
        self._entered.append((self.wheel.text, self.match.state.pile(self.queue.pop(0))))
        self.scores.add(self.board, *self._entered[-1])
        self._next()

    def _next(self) -> None:
        self.queue = [
            seat
            for seat in self.queue
            if self.scores.qualifies(self.board, self.match.state.pile(seat))
        ]
        self.wheel, self._note, self.age = Wheel("AAA", INITIALS), "", 0
        self._pressed_at = 0.0
        if self.queue:
            self.context.audio.play("highscore")
