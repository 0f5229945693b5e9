"""Entering three initials for a pile that has made the board."""

import unicodedata
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial
from math import ceil

from pygame import KSCAN_A, KSCAN_Z, Rect

from game.phones.messages import PhoneButton, View
from game.play import Match
from game.play.devices import is_phone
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
from ..stage.routes import ToHome, ToInitials, ToThanks
from ..stage.scene import Leave, Reset
from .prize.thanks import claim_view, speaks_for
from .visits import Visits, stayed

SETTLE = 0.4  # seconds in which a press is still meant for what the screen showed before
UNTURNED = "AAA"
SECOND_THOUGHTS = 1.2  # seconds after the third touched letter, in which it can still be erased
ASKS_AFTER = 8  # seconds without a press, after which the next may well be a stranger's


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
    """Asks the best of the unsigned scores for initials: by wheel, by touch or on its phone.

    The score is on the board already, so whoever walks away keeps their place.
    """

    self_timed = True  # one visitor who has walked away must not cost the next their initials

    def __init__(self, context: Context, visits: Visits, match: Match) -> None:
        super().__init__(context)
        visits.finish(match, context.time)
        self._visits, self.match = visits, match
        kiosk = context.settings.kiosk
        self._timer = visit_timer(kiosk.idle_seconds, kiosk.countdown_seconds, kiosk.visit_seconds)
        self._number = visits.unsigned[0] if visits.unsigned else 0  # of the seat
        self.signing = match.seats[self._number - 1] if self._number else None
        self._device = self.signing.device if self.signing else None  # the one that enters them
        self.wheel, self._note = Wheel(UNTURNED, INITIALS), ""
        self._idle = 0.0  # seconds since the last press
        self._is_complete = False  # the third letter has been touched
        context.inputs.set_seats(match.seats)
        if self.signing:
            context.audio.play("highscore")

    @property
    def takes_text(self) -> bool:
        """Only for a visitor at the shared keyboard: a cabinet's buttons may be letter keys."""
        keys = self.context.inputs.controls.key_sets.get(KEYBOARD)
        if not keys or any(KSCAN_A <= code <= KSCAN_Z for code in keys.values()):
            return False
        return self._may_enter(KEYBOARD) and not self._asks_whose

    def handle(self, intent: Intent) -> Leave | None:
        if self.signing is None or self.age < SETTLE:
            return None
        if not self._may_enter(intent.device):
            return self._give_way(intent)
        if self._asks_whose:
            return super().handle(intent) if self._idle > ASKS_AFTER + SETTLE else None
        if self.takes_text and intent.kind is DeviceKind.KEYS:
            return None  # it comes again as a typed letter
        leave = self._work_letters(intent)
        if intent.action is not Action.HOVER:
            self._idle, self._device = 0, intent.device
        return leave

    def _work_letters(self, intent: Intent) -> Leave | None:
        wheel = self.wheel
        if intent.action is Action.TYPE:
            self._type(intent.text)
        elif intent.action is Action.ERASE and self.takes_text:
            self._erase()
        elif intent.device == POINTER:
            return super().handle(intent)
        elif wheel.handle(intent, self._wheel_box()):
            self.context.audio.play("move")
        elif intent.backs:
            wheel.go_to(wheel.place - 1)
        elif intent.confirms and wheel.place < len(UNTURNED) - 1:
            wheel.go_to(wheel.place + 1)
            self.context.audio.play("confirm")
        else:
            return super().handle(intent)
        return None

    def back(self) -> None:
        """Stay: there is no screen behind this one."""

    def update(self, dt: float) -> Leave | None:
        """Take three touched letters, and pass over a visitor who has walked away."""
        super().update(dt)
        self._idle += dt
        if self.signing is None:
            return Reset(ToThanks(self.match))
        if self._is_complete and self._idle >= SECOND_THOUGHTS:
            return self._enter()
        return self._pass_over() if self._idle >= self._timer.seconds else None

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        view = claim_view(self._visits, self.match, device) or View(Message("phone.busy"))
        if not (self.signing and device == self.signing.device and is_on_top):
            return view
        letters = tuple(
            PhoneButton(f"letter {each}", each, partial(self._touch, each), tone="letter")
            for each in INITIALS
        )
        erase = PhoneButton("erase", Message("naming.erase"), self._erase)
        done = PhoneButton("done", Message("naming.done"), self._enter, tone="go")
        view.title = Message("kiosk.blocked" if self._note else "kiosk.high_score")
        view.note = " ".join(self._letters.ljust(len(UNTURNED), "_"))
        actions = (erase, done) if self._letters else (erase,)
        return replace(view, guesses=letters, actions=actions, noticed=self._use_phone)

    def spoken(self, written: list[str]) -> list[str]:
        """Name the chosen letter, in place of the wheel's letters."""
        sentences = [text for text in written if len(text) > 1]
        return sentences if self._asks_whose else [*sentences, self.wheel.spoken]

    def buttons(self) -> list[Button]:
        style = self.context.style
        if self.signing is None or self._is_on_phone:
            return []
        if self._asks_whose:
            no, yes = self.column(2, 52, 78)
            other = say("prize.new_game" if self._is_alone else "prize.not_mine")
            return [
                Button("new", no, other, self._disown, icon="play", colour=SAFE),
                Button("mine", yes, say("prize.mine"), self._stay, icon="check"),
            ]
        boxes = self.footer(2 if self._has_grid else 1)
        enter = self._enter if self._letters else None
        done = Button("done", boxes[-1], say("naming.done"), enter, icon="check", colour=SAFE)
        if not self._has_grid:
            return [done]
        area = style.area(5, 42, 90, 40) if style.portrait else style.area(8, 41, 84, 38)
        letters = letter_buttons(INITIALS, area, style, 6 if style.portrait else 9, self._touch)
        erase = Button("erase", boxes[0], say("naming.erase"), self._erase)
        return [done, erase, *letters]

    def paint(self, pen: Pen) -> None:
        if self.signing is None:
            return
        area, colour, timer = pen.style.area, colour_of(self.signing), self._timer
        self.title(pen, say("kiosk.high_score"))
        pile = self._visits.high_scores[self._number].pile
        whose = say("kiosk.scored", name=shown_name(self.signing.name), n=pile)
        is_full = self._has_grid and not self._asks_whose
        pen.headline(whose, area(5, 14 if is_full else 26, 90, 8), HEADING, colour)
        if not is_full:
            pen.badge(self.signing, centred(area(0, 14, 100, 12).center, pen.px(12), pen.px(12)))
        line = area(5, 83, 90, 7) if pen.style.portrait else area(5, 80, 90, 8)
        if self._idle >= ASKS_AFTER:
            fuse = centred(area(0, 78, 100, 2).center, pen.px(50), pen.px(2))
            pen.bar(fuse, 1 - self._idle / timer.seconds, GOLD)
        if self._asks_whose:
            pen.headline(say("prize.whose"), area(5, 37, 90, 12), HEADING)
            return
        wheel = copy(self.wheel)
        wheel.letters = list(self._shown_letters())
        if self._has_grid or self._is_on_phone:
            room = area(20, 24, 60, 14) if is_full else area(15, 44, 70, 24)
            draw_letters(pen, room, wheel.text, wheel.place)
        else:
            wheel.draw(pen, self._wheel_box(), HERO, colour)
        pen.text(say(self._note) if self._note else self._help(), line, colour=GOLD, outlined=True)

    def _shown_letters(self) -> str:
        """Return a letter or a space for each place. A blocked word is never there to be read."""
        letters = self._letters.ljust(len(UNTURNED))
        if self._visits.scores.block_list.allows(letters):
            return letters
        return "".join(each if n == self.wheel.place else "·" for n, each in enumerate(letters))

    def _help(self) -> str:
        if self._has_grid or self._is_on_phone:
            return say("kiosk.initials_grid" if self._has_grid else "kiosk.initials_phone")
        device = self._device if self.context.room.is_present(self._device) else None
        label = partial(self.context.labels.key_label, device)
        if self.takes_text:
            return say("kiosk.initials_type", key=label(Action.DRAW))
        keys = {"up": label(Action.UP), "down": label(Action.DOWN), "key": label(Action.DRAW)}
        return say("kiosk.initials_how", **keys)

    @property
    def _letters(self) -> str:
        """What would be entered now. Touched letters start blank, and a wheel's never are."""
        is_touched = self._has_grid or self._is_on_phone
        if is_touched and not self._is_complete:
            return self.wheel.text[: self.wheel.place]
        return self.wheel.text

    @property
    def _is_on_phone(self) -> bool:
        return is_phone(self._device or "") and self.context.room.is_present(self._device)

    @property
    def _has_grid(self) -> bool:
        is_present = self.context.room.is_present(self._device)
        return (self._device if is_present else self.context.inputs.latest) == POINTER

    @property
    def _asks_whose(self) -> bool:
        """Anybody can use the kiosk's own controls, and whoever signs is shown the claim code."""
        return self._idle >= ASKS_AFTER and not self._is_on_phone

    @property
    def _is_alone(self) -> bool:
        return len(stayed(self.match)) == 1

    def _may_enter(self, device: str) -> bool:
        return bool(self.signing) and speaks_for(self.context, device, self.match, self._number)

    def _wheel_box(self) -> Rect:
        style = self.context.style
        return centred(style.area(0, 36, 100, 42).center, style.px(66), style.px(41))

    def _use_phone(self) -> None:
        self._idle, self._device = 0, self.match.seats[self._number - 1].device

    def _stay(self) -> None:
        self._idle, self.cursor.key = 0, ""

    def _type(self, text: str) -> None:
        for letter in unicodedata.normalize("NFKD", text).upper():  # é counts as E
            if letter in INITIALS:
                self.wheel.type(letter)
                self._note = ""
                self.context.audio.play("move")
            elif letter.isalnum():
                self._note = "kiosk.initials_letters"
                self.context.audio.play("deny")

    def _touch(self, letter: str) -> None:
        self._is_complete = self.wheel.place == len(UNTURNED) - 1
        self._type(letter)

    def _erase(self) -> None:
        self._is_complete = False
        self.wheel.erase()

    def _enter(self) -> Leave | None:
        """Sign the score. Blocked initials are wiped off the screen instead."""
        letters, self._is_complete = self._letters, False
        if not self._visits.scores.block_list.allows(letters):
            self.wheel, self._note = Wheel(UNTURNED, INITIALS), "kiosk.blocked"
            self.context.audio.play("deny")
            return None
        self._visits.sign(letters, shows_code=not self._is_on_phone)
        return self._onward()

    def _pass_over(self) -> Leave:
        """Keep whatever letters were left, but show no code: any passer-by could take it."""
        letters = self._letters
        is_usable = letters != UNTURNED and self._visits.scores.block_list.allows(letters)
        self._visits.sign(letters if is_usable else "", shows_code=False)
        return self._onward()

    def _disown(self) -> Leave:
        onward = self._pass_over()
        return Reset(ToHome()) if self._is_alone else onward

    def _give_way(self, intent: Intent) -> Leave | None:
        """Let someone new, on another device, end a lone visitor's countdown."""
        is_leaving = self._idle >= self._timer.seconds - self._timer.countdown
        if intent.action is Action.TAP and self._asks_whose:
            is_leaving = True
        asks = intent.action in (Action.DRAW, Action.LAST, Action.TAP)
        return self._disown() if is_leaving and self._is_alone and asks else None

    def _onward(self) -> Leave:
        is_next = self._visits.unsigned and not self._visits.code_due
        return Reset(ToInitials(self.match) if is_next else ToThanks(self.match))
