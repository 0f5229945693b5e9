"""Entering three initials for each visitor whose pile makes the board."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil

from pygame import KSCAN_A, KSCAN_Z, Rect

from game.phones.messages import PhoneButton, View
from game.play import Match, Seat
from game.play.devices import is_phone, seats_of
from game.play.visit_pace import visit_timer
from game.text.message import Message

from ..input.intents import KEYBOARD, POINTER, Action, DeviceKind, Intent
from ..kit.colours import GOLD, INK, PAPER, SAFE
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, columns, grid, inset
from ..kit.seating import colour_of
from ..kit.style import HEADING, HERO, TITLE, Style
from ..kit.text import language
from ..kit.text.fonts import Face
from ..kit.text.words import say, shown_name
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen
from ..kit.widgets.wheel import INITIALS, Wheel
from ..stage.routes import ToHome, ToThanks
from ..stage.scene import Leave, Reset
from .prize.thanks import claim_view
from .visits import Visits, stayed

SETTLE = 0.4  # seconds: a double press must not enter AAA for the next player
UNTURNED = "AAA"
SECOND_THOUGHTS = 1.2  # seconds after the third touched letter, in which it can still be erased


def letter_buttons(
    letters: str, area: Rect, style: Style, across: int, press: Callable[[str], None]
) -> list[Button]:
    """Return a grid of Latin letters, which reads from left to right on a mirrored screen too."""
    boxes = grid(area, across, ceil(len(letters) / across), style.px(1))
    if language.right_to_left():
        boxes = [box.move(2 * (area.centerx - box.centerx), 0) for box in boxes]
    return [
        Button(f"letter {letter}", box, letter, partial(press, letter), size=HEADING)
        for letter, box in zip(letters, boxes, strict=False)
    ]


def draw_letters(pen: Pen, room: Rect, letters: str, chosen: int) -> None:
    """Draw each letter on a plate of its own, and light the one at the `chosen` place."""
    side = min(room.h, room.w // len(letters))
    cells = columns(centred(room.center, side * len(letters), side), len(letters), pen.px(1))
    if language.right_to_left():
        cells.reverse()
    for place, (letter, cell) in enumerate(zip(letters, cells, strict=True)):
        pen.plate(cell, GOLD if place == chosen else None)
        ink = INK if place == chosen else PAPER
        pen.text(letter.strip(), inset(cell, 1), TITLE, ink, face=Face.HEAVY)


class Initials(Screen):
    """Asks each visitor with a high score for initials, best first, then goes on to the codes.

    The scores are on the board already, so whoever walks away keeps their place.
    """

    self_timed = True  # one visitor who has walked away must not cost the next their initials
    wheel: Wheel

    def __init__(self, context: Context, visits: Visits, match: Match) -> None:
        super().__init__(context)
        self._visits, self._scores, self.match = visits, visits.scores, match
        kiosk = context.settings.kiosk
        self._timer = visit_timer(kiosk.idle_seconds, kiosk.countdown_seconds, kiosk.visit_seconds)
        visits.finish(match, context.time)
        self.queue = list(visits.high_scores)  # seats yet to enter
        context.inputs.set_seats(match.seats)
        self._next()

    @property
    def takes_text(self) -> bool:
        """Only for a visitor at the shared keyboard: a cabinet's buttons may be letter keys."""
        keys = self.context.inputs.controls.key_sets.get(KEYBOARD)
        if not keys or any(KSCAN_A <= code <= KSCAN_Z for code in keys.values()):
            return False
        return bool(self.queue) and self._may_enter(KEYBOARD)

    @property
    def signing(self) -> Seat | None:
        """The seat whose initials are asked for now."""
        return self.match.seats[self.queue[0] - 1] if self.queue else None

    def handle(self, intent: Intent) -> Leave | None:
        """Type or turn the letters, and move between them."""
        if not self.queue or self.age < SETTLE:
            return None
        if not self._may_enter(intent.device):
            return self._give_way(intent)
        if self.takes_text and intent.kind is DeviceKind.KEYS:
            return None  # it comes again as a typed letter
        wheel = self.wheel
        if intent.is_press:
            self._pressed_at = self.age
        if intent.action is Action.TYPE:
            self.type(intent.text)
        elif intent.action is Action.ERASE and self.takes_text:
            self.erase()
        elif intent.device == POINTER and self._has_grid:
            return super().handle(intent)
        elif wheel.handle(intent, self._wheel_box()):
            self.context.audio.play("move")
        elif intent.backs:
            wheel.go_to(wheel.place - 1)
        elif intent.confirms and wheel.place < len(wheel.letters) - 1:
            wheel.go_to(wheel.place + 1)
            self.context.audio.play("confirm")
        else:
            return super().handle(intent)
        return None

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Return the alphabet, for the phone whose score the big screen shows."""
        seat = self.signing
        if seat is None or seat.device != device or not is_on_top:
            return claim_view(self._visits, self.match, device) or View(Message("phone.busy"))
        letters = tuple(
            PhoneButton(f"letter {each}", each, partial(self.type, each), tone="letter")
            for each in INITIALS
        )
        erase = PhoneButton("erase", Message("naming.erase"), self.erase)
        done = PhoneButton("done", Message("naming.done"), self.enter, tone="go")
        view = View(Message("kiosk.high_score"), " ".join(self.wheel.text), name=seat.name)
        return replace(view, look=seat.look, guesses=letters, actions=(erase, done))

    def type(self, text: str) -> None:
        """Take typed letters."""
        self._pressed_at = self.age
        for letter in unicodedata.normalize("NFKD", text).upper():  # é counts as E
            if letter in INITIALS:
                self.wheel.type(letter)
                self._note = ""
                self.context.audio.play("move")
            elif letter.isalnum():
                self._note = say("kiosk.initials_letters")
                self.context.audio.play("deny")

    def erase(self) -> None:
        """Take back the last letter."""
        self._pressed_at = self.age
        self._is_complete = False
        self.wheel.erase()

    def enter(self) -> None:
        """Sign the score. Blocked initials are wiped off the screen instead."""
        self._is_complete = False
        if not self._scores.allows(self.wheel.text):
            self.wheel, self._note = Wheel(UNTURNED, INITIALS), say("kiosk.blocked")
            self.context.audio.play("deny")
            return
        self._visits.sign(self.queue.pop(0), self.wheel.text)
        self._next()

    def update(self, dt: float) -> Leave | None:
        """Pass over a visitor who has walked away, and leave when nobody is left."""
        super().update(dt)
        if self._is_complete and self.age >= self._pressed_at + SECOND_THOUGHTS:
            self.enter()
        if self.queue and self._seconds_left <= 0:
            seat, letters = self.queue.pop(0), self.wheel.text
            self._visits.walked_away.add(seat)
            if letters != UNTURNED and self._scores.allows(letters):
                self._visits.sign(seat, letters)
            self._next()
        return None if self.queue else Reset(ToThanks(self.match))

    def spoken(self, written: list[str]) -> list[str]:
        """Name the chosen letter, in place of the wheel's letters and the countdown."""
        sentences = [text for text in written if len(text) > 1 and not text.isdigit()]
        return [*sentences, self.wheel.spoken]

    def buttons(self) -> list[Button]:
        """Return Done, and on a touch screen the alphabet and Erase."""
        style, boxes = self.context.style, self.footer(2 if self._has_grid else 1)
        done = Button("done", boxes[-1], say("naming.done"), self.enter, icon="check", colour=SAFE)
        if not self._has_grid:
            return [done]
        area = style.area(5, 42, 90, 40) if style.portrait else style.area(8, 41, 84, 38)
        letters = letter_buttons(INITIALS, area, style, 6 if style.portrait else 9, self._touch)
        return [done, *letters, Button("erase", boxes[0], say("naming.erase"), self.erase)]

    def paint(self, pen: Pen) -> None:
        """Draw whose score it is, the letters, and a line of help."""
        if not self.queue:
            return
        seat, area = self.match.seats[self.queue[0] - 1], pen.style.area
        self.title(pen, say("kiosk.high_score"))
        pile = self._visits.high_scores[self.queue[0]].pile
        text = say("kiosk.scored", name=shown_name(seat.name), n=pile)
        if self._has_grid:
            pen.headline(text, area(5, 14, 90, 8), HEADING, colour_of(seat))
            draw_letters(pen, area(20, 24, 60, 14), self.wheel.text, self.wheel.place)
        else:
            pen.badge(seat, centred(area(0, 14, 100, 12).center, pen.px(12), pen.px(12)))
            pen.headline(text, area(5, 26, 90, 8), HEADING, colour_of(seat))
            self.wheel.draw(pen, self._wheel_box(), HERO, colour_of(seat))
        line = area(5, 83, 90, 7) if pen.style.portrait else area(5, 80, 90, 8)
        pen.text(self._help(seat.device), line, colour=GOLD, outlined=True)

    def _help(self, device: str | None) -> str:
        if self._seconds_left <= self._timer.countdown:
            key = "kiosk.still_there_tap" if self.context.inputs.is_touch else "kiosk.still_there"
            return say(key, n=ceil(self._seconds_left))
        if self._note:
            return self._note
        if device and is_phone(device) and self.context.room.is_present(device):
            return say("kiosk.initials_phone")
        if device and is_phone(device):
            device = self.context.inputs.latest
        if self._has_grid:
            return say("kiosk.initials_grid")
        key = self.context.labels.key_label(device, Action.DRAW)
        return say("kiosk.initials_type" if self.takes_text else "kiosk.initials_how", key=key)

    @property
    def _has_grid(self) -> bool:
        seat = self.signing
        if seat is None or not self._may_enter(POINTER):
            return False
        return POINTER in (seat.device, self.context.inputs.latest)

    def _touch(self, letter: str) -> None:
        self._is_complete = self.wheel.place == len(UNTURNED) - 1
        self.type(letter)

    def _give_way(self, intent: Intent) -> Leave | None:
        """Let someone new end a lone visitor's countdown. They must not see the claim code."""
        is_leaving = self._seconds_left <= self._timer.countdown
        is_alone = len(self._visits.high_scores) == 1 and len(stayed(self.match)) == 1
        asks = intent.action in (Action.DRAW, Action.LAST, Action.TAP)
        return Reset(ToHome()) if is_leaving and is_alone and asks else None

    def _may_enter(self, device: str) -> bool:
        """Only the visitor's own device may, unless that has been unplugged."""
        number, seats = self.queue[0], self.match.seats
        own = seats[number - 1].device or device
        return number in seats_of(device, seats) or not self.context.room.is_present(own)

    @property
    def _seconds_left(self) -> float:
        return self._pressed_at + self._timer.seconds - self.age

    def _wheel_box(self) -> Rect:
        style = self.context.style
        return centred(style.area(0, 36, 100, 42).center, style.px(66), style.px(41))

    def _next(self) -> None:
        self.wheel, self._note, self.age = Wheel(UNTURNED, INITIALS), "", 0
        self._pressed_at = 0.0
        self._is_complete = False  # the third letter has been touched
        if self.queue:
            self.context.audio.play("highscore")
