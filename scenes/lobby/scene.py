"""The lobby. Every device has a cursor of its own, and they all move at once."""

from functools import partial
from math import ceil

from pygame import Rect

from game.play import Seat
from game.play.match import ROUNDS

from ..input.intents import DESK, DIRECTIONS, KEYBOARD, POINTER, Action, Intent
from ..kit.buttons import Button, Cursor
from ..kit.colours import SAFE
from ..kit.context import Context
from ..kit.pen import Pen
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

COUNTDOWN = 3.0  # seconds from everyone being ready to the deal
USUAL_SEATS = 4  # the `players` setting, when nobody has changed it
_JOINS = (Action.DRAW, Action.LAST, Action.PAUSE)


class Lobby(Screen):
    """Where people join and get ready. The device that opened it has a seat from the start."""

    def __init__(self, context: Context, opener: str) -> None:
        super().__init__(context)
        settings, last = context.settings, context.preferences.lineup
        unchosen = not last and (settings.players, settings.bots) == (USUAL_SEATS, 0)
        seats = last or default_seats(settings.players, settings.bots)
        self.lineup = Lineup(seats, placeholders=unchosen)
        self.cursors = {POINTER: self.cursor}  # by device
        # For each device that is spelling a name: the look of that seat, and the letter wheel.
        self.wheels: dict[str, tuple[int, Wheel]] = {}
        self.countdown = COUNTDOWN
        self._naming: int | None = None  # the look of the seat whose name is being typed
        self._join(opener)
        self._mouse_only_opened = opener == POINTER and not context.inputs.pointer.touch

    def handle(self, intent: Intent) -> Leave | None:
        """Let a new device join, or pass the intent to the device's own cursor or letter wheel."""
        device, lineup = intent.device, self.lineup
        if device in self.wheels:
            self._spell(intent)
        elif device == POINTER:
            return self._point(intent)
        elif device not in lineup.devices:
            if device == KEYBOARD and intent.backs:
                return self.back()
            self._handle_newcomer(intent)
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
        """Drop unplugged devices. When everyone is ready, count down and start the match."""
        super().update(dt)
        lineup = self.lineup
        for device in lineup.devices:
            if not self.context.inputs.connected(device):
                lineup.leave(device)
        looks = {seat.look for seat in lineup.seats}
        for device, (look, _) in list(self.wheels.items()):
            if device not in lineup.devices or look not in looks:
                del self.wheels[device]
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
        """Take the name that was typed, if any, and start the countdown over."""
        if answer and self._naming is not None:
            self.lineup.rename(self.lineup.seat(self._naming), answer)
        self._naming = None
        self.countdown = COUNTDOWN

    def draw(self, canvas: Canvas) -> None:
        """Draw the lobby, with a ring for each device's cursor."""
        selected = {}
        for device in self.lineup.devices:
            if button := self.cursors[device].at(self.buttons_for(device)):
                selected[device] = button
        view = LobbyView(self.context.labels, self.lineup, dict(self.wheels.values()))
        pen, key_sets = Pen(canvas, self.context.style), self.context.settings.controls.key_sets
        view.draw_heading(pen, self.countdown, key_sets)
        view.draw_seats(pen, self.context.time)
        view.draw_buttons(pen, self.buttons(), selected)

    def buttons(self) -> list[Button]:
        """Return every button, which is what the pointer can reach."""
        return self.buttons_for(POINTER)

    def buttons_for(self, device: str) -> list[Button]:
        """Return the buttons for a device. Only the pointer reaches the seats of other devices."""
        seats = self.lineup.seats
        boxes = places(self.context.style, len(seats))
        placed = list(zip(seats, boxes, strict=False))
        placed.sort(key=lambda pair: pair[0].device != device)  # a lost cursor goes to the first
        buttons = []
        for seat, box in placed:
            if device == POINTER or seat.device in (None, device):
                buttons += self._seat_buttons(device, seat, box)
        if self.lineup.has_room:
            buttons += self._adding_buttons(device, boxes[len(seats)])
        return buttons + self._footer_buttons(device)

    def _seat_buttons(self, device: str, seat: Seat, box: Rect) -> list[Button]:
        body, (earlier, style, name, remove, later) = card_parts(self.context.style, box)
        look, move = seat.look, partial(self.lineup.move, seat)
        restyle = partial(self._restyle, device, seat)
        press = restyle if seat.bot else partial(self._press_seat, device, seat)
        rename = None if seat.bot else partial(self._name, device, seat)
        return [
            Button(f"seat {look}", body, press=press),
            Button(f"name {look}", name, say("lobby.name_tool"), rename, size=BODY),
            Button(f"look {look}", style, press=restyle, icon="spark"),
            Button(f"earlier {look}", earlier, press=partial(move, -1), icon="arrow", turn=180),
            Button(f"later {look}", later, press=partial(move, 1), icon="arrow"),
            Button(f"remove {look}", remove, press=partial(self.lineup.remove, seat), icon="cross"),
        ]

    def _adding_buttons(self, device: str, box: Rect) -> list[Button]:
        lineup, small = self.lineup, partial(Button, size=BODY)
        heights = (1.4, 1, 1) if lineup.free_seats else (1.2, 1)  # the first has two lines of text
        boxes = rows(box, heights, self.context.style.px(0.6))
        add_friend, how = partial(self._add_friend, device), say("lobby.friend_how")
        buttons = [
            small("friend", boxes[0], say("lobby.friend"), add_friend, detail=how, icon="plus"),
            small("bot", boxes[1], say("lobby.bot"), lineup.add_bot, icon="bot_steady"),
        ]
        if lineup.free_seats:
            clear = lineup.remove_free_seats
            buttons.append(small("clear", boxes[2], say("lobby.clear"), clear, icon="cross"))
        return buttons

    def _footer_buttons(self, device: str) -> list[Button]:
        back, rules, rounds, jokers, ready = self.footer((3, 4.6, 3.6, 3.8, 3.6))  # to suit labels
        settings, choose = self.context.settings, self.context.preferences.choose
        more_rounds = partial(choose, rounds=stepped(ROUNDS, settings.rounds, 1))
        toggle = partial(choose, jokers=not settings.jokers)
        get_ready = partial(self._ready, device)
        return [
            self.back_button(back),
            Button("rules", rules, say("rules.title"), lambda: Push(ToHouseRules()), icon="cards"),
            Button("rounds", rounds, say("lobby.rounds", n=settings.rounds), more_rounds),
            Button("jokers", jokers, say("lobby.jokers", on=on_off(settings.jokers)), toggle),
            Button("ready", ready, say("lobby.go"), get_ready, icon="check", colour=SAFE),
        ]

    def _handle_newcomer(self, intent: Intent) -> None:
        device = intent.device
        mouse_alone = self._mouse_only_opened and self.lineup.devices == [POINTER]
        any_button = intent.action is Action.OTHER and device != KEYBOARD
        if intent.confirms and device == KEYBOARD and mouse_alone:
            self.lineup.hand_over(POINTER, KEYBOARD)  # one person at a laptop, not two players
            self.cursors[KEYBOARD] = Cursor(self.context.audio.play, self._home(KEYBOARD))
            self._ready(KEYBOARD)
        elif intent.is_press and (intent.action in _JOINS or any_button):
            self._join(device)

    def _join(self, device: str, seat: Seat | None = None) -> None:
        joined = self.lineup.join(device, seat)
        self.context.audio.play("join" if joined else "deny")
        if joined:
            self.cursors.setdefault(device, Cursor(self.context.audio.play))
            self.cursors[device].key = self._home(device)
            self.context.rumble(device, strength=0.5, seconds=0.15)

    def _home(self, device: str) -> str:
        """Return the key of the button that is the device's own seat."""
        return f"seat {self.lineup.own(device).look}"

    def _holder(self, device: str) -> str | None:
        """Return whose press this counts as. With no seat, it is the keyboard's, or it joins."""
        if device not in self.lineup.devices and KEYBOARD in self.lineup.devices:
            return KEYBOARD
        if device not in self.lineup.devices:
            self._join(device)
        return device if device in self.lineup.devices else None

    def _point(self, intent: Intent) -> Leave | None:
        seats = len(self.lineup.seats)
        vacancies = places(self.context.style, seats)[seats + 1 :]
        on_vacancy = any(box.collidepoint(intent.pos) for box in vacancies)
        if intent.action is not Action.TAP or not on_vacancy:
            return self.cursor.handle(intent, self.buttons())
        if POINTER in self.lineup.devices:
            self._add_friend(POINTER)
        else:
            self._join(POINTER)
        return None

    def _step_back(self, device: str) -> Leave | None:
        """Undo one thing: being ready, then having moved the cursor, then having joined."""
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
        wheel = Wheel(seat.name[:LONGEST_NAME].ljust(LONGEST_NAME), NAME_LETTERS)
        self.wheels[device] = seat.look, wheel
        return None

    def _spell(self, intent: Intent) -> None:
        """Button 1 keeps the name. Button 2 erases from the cursor on, or else cancels."""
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
