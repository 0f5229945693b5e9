"""The lobby. Every device has a cursor of its own, and they all move at once."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import Rect

from game.play import Seat
from game.play.match import ROUNDS

from ..input.intents import DESK, DIRECTIONS, KEYBOARD, POINTER, Action, Intent
from ..kit.buttons import Button, Cursor
from ..kit.colours import SAFE
from ..kit.context import Context
from ..kit.rects import rows
from ..kit.screen import Screen, stepped
from ..kit.seating import default_seats
from ..kit.style import BODY
from ..kit.wheel import NAME_LETTERS, Wheel
from ..kit.words import LONGEST_NAME, on_off, say
from ..stage.canvas import Canvas
from ..stage.routes import ToHouseRules, ToNaming, ToTable
from ..stage.scene import Leave, Pop, Push, Reset
from .lineup import Lineup
from .view import LobbyView, card_parts, places

COUNTDOWN = 3.0
USUAL_SEATS = 4
_JOINS = (Action.DRAW, Action.LAST, Action.PAUSE)


class Lobby(Screen):
    def __init__(self, context: Context, opener: str) -> None:
        super().__init__(context)
        settings, last = context.settings, context.preferences.lineup
        guessed = not last and (settings.players, settings.bots) == (USUAL_SEATS, 0)
        self.lineup = Lineup(last or default_seats(settings.players, settings.bots), guessed)
        self.cursors = {POINTER: self.cursor}
        self.wheels: dict[
            str, tuple[int, Wheel]
        ] = {}  # by device: the look of the seat that it is naming
        self.countdown = COUNTDOWN
        self._naming: int | None = None
        self._join(opener)
        self._mouse_only_opened = opener == POINTER and not context.inputs.pointer.touch

    def handle(self, intent: Intent) -> Leave | None:
        device, lineup = intent.device, self.lineup
        if device in self.wheels:
            self._spell(intent)
        elif device == POINTER:
            return self._point(intent)
        elif device not in lineup.devices:
            if device == KEYBOARD and intent.backs:
                return self.back()
            if (
                intent.confirms
                and device == KEYBOARD
                and self._mouse_only_opened
                and lineup.devices == [POINTER]
            ):
                lineup.hand_over(POINTER, KEYBOARD)  # one person at a laptop, not two players
                self.cursors[KEYBOARD] = Cursor(self.context.audio.play, self._home(KEYBOARD))
                self._ready(KEYBOARD)
            elif intent.is_press and (
                intent.action in _JOINS or (intent.action is Action.OTHER and device != KEYBOARD)
            ):
                self._join(device)
        elif intent.backs:
            return self._step_back(device)
        elif intent.action is Action.PAUSE and not intent.repeat:
            self._ready(device)
        else:
            if intent.action in DIRECTIONS:
                lineup.ready.discard(device)
            return self.cursors[device].handle(intent, self.buttons_for(device))
        return None

    def update(self, dt: float) -> Leave | None:
        super().update(dt)
        lineup = self.lineup
        for device in lineup.devices:
            if not self.context.inputs.connected(device):
                lineup.leave(device)
        looks = {seat.look for seat in lineup.seats}
        self.wheels = {
            d: wheel
            for d, wheel in self.wheels.items()
            if d in lineup.devices and wheel[0] in looks
        }
        if not lineup.all_ready:
            self.countdown = COUNTDOWN
            return None
        if ceil(self.countdown - dt) < ceil(self.countdown) or self.countdown == COUNTDOWN:
            self.context.audio.play("tick" if self.countdown > dt else "go")
        self.countdown -= dt
        if self.countdown > 0:
            return None
        seats = lineup.settled()
        self.context.preferences.remember_lineup(seats)
        return Reset(ToTable(self.context.new_match(seats)))

    def resume(self, answer: str | None) -> None:
        if answer and self._naming is not None:
            self.lineup.rename(self.lineup.seat(self._naming), answer)
        self._naming = None
        self.countdown = COUNTDOWN

    def draw(self, canvas: Canvas) -> None:
        marks = {
            device: self.cursors[device].at(self.buttons_for(device))
            for device in self.lineup.devices
        }
        view = LobbyView(self.context, self.lineup, dict(self.wheels.values()), self.countdown)
        view.draw(
            canvas, self.buttons(), {device: button for device, button in marks.items() if button}
        )

    def buttons(self) -> list[Button]:
        return self.buttons_for(POINTER)

    def buttons_for(self, device: str) -> list[Button]:
        """A device steers its own seats, the open ones and the bots. The pointer reaches everything."""
        lineup, gap = self.lineup, self.context.style.px(0.6)
        boxes = places(self.context.style, len(lineup.seats))
        buttons = []
        for seat, box in sorted(
            zip(lineup.seats, boxes, strict=False), key=lambda pair: pair[0].device != device
        ):
            if device == POINTER or seat.device in (None, device):
                buttons += self._seat_buttons(device, seat, box)
        if lineup.has_room:
            friend, bot, *clear = rows(
                boxes[len(lineup.seats)], (1.4, 1, 1) if lineup.vacant else (1.2, 1), gap
            )
            add = partial(self._add_friend, device)
            buttons.append(
                Button(
                    "friend",
                    friend,
                    say("lobby.friend"),
                    add,
                    detail=say("lobby.friend_how"),
                    icon="plus",
                    size=BODY,
                )
            )
            buttons.append(
                Button("bot", bot, say("lobby.bot"), lineup.add_bot, icon="bot_steady", size=BODY)
            )
            buttons += [
                Button(
                    "clear", box, say("lobby.clear"), lineup.clear_vacant, icon="cross", size=BODY
                )
                for box in clear
            ]
        back, rules, rounds, jokers, ready = self.footer((3, 4.6, 3.6, 3.8, 3.6))
        count = self.context.settings.rounds
        longer = partial(self.context.preferences.choose, rounds=stepped(ROUNDS, count, 1))
        with_jokers = self.context.settings.jokers
        toggle = partial(self.context.preferences.choose, jokers=not with_jokers)
        return [
            *buttons,
            self.back_button(back),
            Button("rules", rules, say("rules.title"), lambda: Push(ToHouseRules()), icon="cards"),
            Button("rounds", rounds, say("lobby.rounds", n=count), longer),
            Button("jokers", jokers, say("lobby.jokers", on=on_off(with_jokers)), toggle),
            Button(
                "ready",
                ready,
                say("lobby.go"),
                partial(self._ready, device),
                icon="check",
                colour=SAFE,
            ),
        ]

    def _seat_buttons(self, device: str, seat: Seat, box: Rect) -> list[Button]:
        body, (earlier, style, name, remove, later) = card_parts(self.context.style, box)
        lineup, look = self.lineup, seat.look
        restyle = partial(self._restyle, device, seat)
        press: Callable[[], Leave | None] = (
            restyle if seat.bot else partial(self._press_seat, device, seat)
        )
        return [
            Button(f"seat {look}", body, press=press),
            Button(
                f"name {look}",
                name,
                say("lobby.name_tool"),
                None if seat.bot else partial(self._name, device, seat),
                size=BODY,
            ),
            Button(f"look {look}", style, press=restyle, icon="spark"),
            Button(
                f"earlier {look}",
                earlier,
                press=partial(lineup.move, seat, -1),
                icon="arrow",
                turn=180,
            ),
            Button(f"later {look}", later, press=partial(lineup.move, seat, 1), icon="arrow"),
            Button(f"remove {look}", remove, press=partial(lineup.remove, seat), icon="cross"),
        ]

    def _join(self, device: str, seat: Seat | None = None) -> None:
        joined = self.lineup.join(device, seat)
        self.context.audio.play("join" if joined else "deny")
        if joined:
            self.cursors.setdefault(device, Cursor(self.context.audio.play)).key = self._home(
                device
            )
            self.context.rumble(device, 0.5, 0.15)

    def _home(self, device: str) -> str:
        return f"seat {self.lineup.own(device).look}"

    def _holder(self, device: str) -> str | None:
        """Whose press this counts as. A mouse with no seat works for the keyboard, or else takes one."""
        if device not in self.lineup.devices and KEYBOARD in self.lineup.devices:
            return KEYBOARD
        if device not in self.lineup.devices:
            self._join(device)
        return device if device in self.lineup.devices else None

    def _point(self, intent: Intent) -> Leave | None:
        vacancies = places(self.context.style, len(self.lineup.seats))[len(self.lineup.seats) + 1 :]
        if intent.action is Action.TAP and any(box.collidepoint(intent.pos) for box in vacancies):
            (self._add_friend if POINTER in self.lineup.devices else self._join)(POINTER)
            return None
        return self.cursor.handle(intent, self.buttons())

    def _step_back(self, device: str) -> Leave | None:
        self.context.audio.play("back")
        if device in self.lineup.ready:
            self.lineup.ready.discard(device)
        elif self.cursors[device].key != self._home(device):
            self.cursors[device].key = self._home(device)
        else:
            self.lineup.leave(device)
        return None if self.lineup.devices else Pop()

    def _press_seat(self, device: str, seat: Seat) -> None:
        if device not in self.lineup.devices and seat.device is None:
            self._join(device, seat)
        elif device == POINTER and seat.device in self.lineup.ready:
            self.lineup.ready.discard(seat.device)
        elif device != POINTER or seat.device in (None, *DESK):
            self._ready(device)

    def _ready(self, device: str) -> None:
        self._mouse_only_opened = False
        if holder := self._holder(device):
            self.lineup.set_ready(holder)
            self.context.audio.play("ready")

    def _add_friend(self, device: str) -> None:
        holder = self._holder(device)
        if holder and self.lineup.has_room:
            self.lineup.add_person(holder)

    def _restyle(self, device: str, seat: Seat) -> None:
        self.cursors[device].key = f"look {self.lineup.restyle(seat).look}"

    def _name(self, device: str, seat: Seat) -> Leave | None:
        if device in DESK:
            self._naming = seat.look
            return Push(ToNaming(seat.name, self.lineup.names_besides(seat)))
        self.wheels[device] = (
            seat.look,
            Wheel(seat.name[:LONGEST_NAME].ljust(LONGEST_NAME), NAME_LETTERS),
        )
        return None

    def _spell(self, intent: Intent) -> None:
        """Button 1 keeps the name. Button 2 rubs out from the chosen letter on, or gives up if that is nothing."""
        look, wheel = self.wheels[intent.device]
        seat = next((seat for seat in self.lineup.seats if seat.look == look), None)
        if wheel.handle(intent, Rect()):
            self.context.audio.play("move")
        elif seat and intent.confirms:
            name = " ".join(wheel.text.split())
            kept = self.lineup.rename(seat, name if name == seat.name else name.title())
            self.context.audio.play("confirm" if kept else "deny")
            if kept:
                del self.wheels[intent.device]
        elif intent.backs and not wheel.clear():
            del self.wheels[intent.device]
