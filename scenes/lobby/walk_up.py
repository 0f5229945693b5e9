"""The kiosk's lobby: one press takes a seat, a short countdown lets others join, and bots fill the rest."""

from math import ceil

from pygame import Rect

from game.play import Match, Seat
from game.storage.scores import Scores

from ..input.intents import KEYBOARD, POINTER, Action, DeviceKind, Intent
from ..kit.buttons import Button
from ..kit.colours import GOLD, PAPER, SAFE
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, grid
from ..kit.screen import Screen
from ..kit.seating import filled_with_bots, person
from ..kit.style import BODY, TITLE
from ..kit.words import say
from ..stage.routes import ToTable
from ..stage.scene import Leave, Reset
from .cards import draw_card, draw_vacancy

WAKING = 0.25  # seconds in which the press that woke the kiosk may still echo
HASTE = 0.8  # a double press must neither start the game nor seat a friend who is not there
LAST_CALL = 3  # a new seat leaves at least this long for the next


class WalkUp(Screen):
    def __init__(self, context: Context, scores: Scores) -> None:
        super().__init__(context)
        self.scores = scores
        self.people: list[Seat] = []
        self.countdown = float(context.settings.kiosk.join_seconds)
        self._joined_at = 0.0

    def handle(self, intent: Intent) -> Leave | None:
        if not intent.is_press or self.age < WAKING:
            return None
        device = self._meant(intent)
        own = [seat for seat in self.people if seat.device == device]
        tapped = Rect(intent.pos, (1, 1)).collidelist(self._places())
        if not self.people or (not own and (device != POINTER or tapped >= len(self.people))):
            self._seat(device)
        elif self.age < self._joined_at + HASTE:
            return None
        elif intent.action is Action.DRAW or self.footer(1)[0].collidepoint(intent.pos):
            self.countdown = 0
        elif intent.action is Action.LAST or tapped >= len(self.people):
            self._seat(device)  # a friend, sharing it
        elif own and (intent.action is Action.DOWN or (tapped >= 0 and self.people[tapped] in own)):
            self.people.remove(own[-1] if tapped < 0 else self.people[tapped])
            self.context.audio.play("leave")
        return None

    def _meant(self, intent: Intent) -> str:
        """Any key, such as a cabinet's coin button, means the first key set. Only its own buttons pick another."""
        stray = intent.device == KEYBOARD or (
            intent.kind is DeviceKind.KEYS and intent.action not in (Action.DRAW, Action.LAST)
        )
        known = any(seat.device == intent.device for seat in self.people)
        return (
            next(iter(self.context.settings.controls.key_sets))
            if stray and not known
            else intent.device
        )

    def update(self, dt: float) -> Leave | None:
        super().update(dt)
        if not self.people:
            return None
        if ceil(self.countdown - dt) < ceil(self.countdown):
            self.context.audio.play("tick")
        self.countdown -= dt
        if self.countdown > 0:
            return None
        self.context.audio.play("go")
        self.scores.count_play()
        settings = self.context.settings
        seed = self.context.take_seed()
        return Reset(
            ToTable(
                Match.begin(
                    filled_with_bots(self.people, settings.kiosk.seats), settings.rules, seed=seed
                )
            )
        )

    def buttons(self) -> list[Button]:
        if not self.people:
            return []
        key = self.context.key_label(self.people[0].device, Action.DRAW)
        return [
            Button(
                "start",
                self.footer(1)[0],
                say("kiosk.start"),
                lambda: None,
                detail=key,
                colour=SAFE,
            )
        ]

    def paint(self, pen: Pen) -> None:
        area, people = pen.style.area, self.people
        text = say("lobby.starting", n=ceil(self.countdown)) if people else say("kiosk.sit")
        pen.headline(text, area(4, 4, 92, 12), TITLE, GOLD if people else PAPER)
        key = (
            self.context.key_label(people[0].device, Action.LAST)
            if people and people[0].device != POINTER
            else ""
        )
        how = (
            say("kiosk.friends" if key else "kiosk.friends_tap", key=key)
            if people
            else say("kiosk.sit_how")
        )
        pen.text(how, area(4, 16, 92, 8), BODY, outlined=True)
        for index, box in enumerate(self._places()):
            if index < len(people):
                draw_card(
                    pen,
                    box,
                    people[index],
                    self.context.device_icon(people[index].device or ""),
                    say("lobby.ready"),
                    True,
                )
            else:
                draw_vacancy(pen, box, self.context.time)

    def _places(self) -> list[Rect]:
        style, seats = self.context.style, self.context.settings.kiosk.seats
        across = 2 if style.portrait or seats <= 4 else 3 if seats <= 6 else 4
        area = style.area(5, 26, 90, 59)
        down = ceil(seats / across)
        area = centred(
            area.center, min(area.w, across * style.px(52)), min(area.h, down * style.px(28))
        )
        return grid(area, across, down, style.px(2.5))[:seats]

    def _seat(self, device: str) -> None:
        if len(self.people) < self.context.settings.kiosk.seats:
            self.people.append(person(self.people, device))
            self.countdown, self._joined_at = max(self.countdown, LAST_CALL), self.age
            self.context.audio.play("join")
