"""The lobby. Every device has a cursor of its own, and they all move at once."""

from functools import partial
from math import ceil

from game.phones.messages import View
from game.phones.reception import in_lobby
from game.play.devices import DESK, KEYBOARD, POINTER, is_phone
from game.room.lineup import usual_lineup
from game.room.room import Player

from ..input.intents import DIRECTIONS, Action, Intent
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.text.words import say
from ..kit.widgets.buttons import Button, Cursor, button_at
from ..kit.widgets.screen import Screen
from ..stage.canvas import Canvas
from ..stage.reading import Reading
from ..stage.routes import ToTable
from ..stage.scene import Leave, Pop, Reset
from .invitation import draw_invitation
from .layout import Place, invitation_box, places
from .options import OPTION_KEYS, adding_buttons, option_buttons, phone_options, seat_buttons
from .tools import SeatTools
from .view import LobbyView, seat_key

COUNTDOWN = 3.0  # seconds from everyone being ready to the deal
LONELY_SECONDS = 25  # with no phone by then, the screen says what to check
_JOINS = (Action.DRAW, Action.LAST, Action.PAUSE)


class Lobby(Screen):
    """Where people join and get ready. The device that opened it has a seat from the start.

    Left and right move a cursor along the line, or along the options; down goes from one to the
    other. Only left stops at other people's seats. Up opens a seat's tools.
    """

    def __init__(self, context: Context, opener: str | None) -> None:
        super().__init__(context)
        by_hand = opener if opener and not is_phone(opener) else None
        self.lineup = usual_lineup(context.room, *context.preferences.written_table, by_hand)
        self.lineup.sides.setting = context.settings.teams
        self.cursors = {POINTER: self.cursor}  # by device
        self.tools: dict[str, SeatTools] = {}  # by the device that has them open
        self.countdown = COUNTDOWN
        self._phones = context.phones
        self._without_phones = 0.0  # seconds for which the QR code has brought nobody
        self._naming: SeatTools | None = None  # those that opened the name box
        self._mouse_only_opened = opener == POINTER and not context.inputs.pointer.touch
        # Until the host presses anything, the lobby that `party` opens is nobody's.
        self._is_hosts = opener is not None or context.time > 0
        context.used_names.look()
        for device in context.room.joined:
            self._go_home(device)
        if by_hand and by_hand not in context.room.joined:
            self._join(by_hand)

    def handle(self, intent: Intent) -> Leave | None:
        """Let a new device join, or pass the intent to the device's own cursor or tools."""
        device = intent.device
        self._is_hosts |= intent.is_press
        self._put_tools_away()
        if device == POINTER:
            return self._point(intent)
        if device not in self.lineup.devices:
            return self._handle_newcomer(intent)
        if intent.action is Action.PAUSE and device != KEYBOARD:
            if not intent.repeat:
                self._ready(device)
        elif device in self.tools:
            return self._use_tools(intent)
        elif intent.backs:
            return self._step_back(device)
        elif intent.action in DIRECTIONS:
            self._steer(intent)
        else:
            return self.cursors[device].handle(intent, self.buttons_for(device))
        return None

    def update(self, dt: float) -> Leave | None:
        """When everyone is ready, count down and start the match."""
        super().update(dt)
        lineup, phones = self.lineup, self._phones
        lineup.update(dt, list(phones.lines))
        self._put_tools_away()
        lineup.busy = set(self.tools)
        is_waiting = phones.is_on and not phones.lines
        self._without_phones = self._without_phones + dt if is_waiting else 0
        if not lineup.all_ready:
            self.countdown = COUNTDOWN
            return None
        if ceil(self.countdown - dt) < ceil(self.countdown) or self.countdown == COUNTDOWN:
            self.context.audio.play("tick" if self.countdown > dt else "go")
        self.countdown -= dt
        if self.countdown > 0:
            return None
        return Reset(ToTable(self.context.new_match(lineup.start())))

    def resume(self, answer: str | None) -> None:
        """Take the name that was typed, if any, and start the countdown over."""
        if answer and self._naming and self._naming.is_open:
            self._naming.rename(answer)
        self._naming = None
        self.countdown = COUNTDOWN

    def draw(self, canvas: Canvas) -> None:
        """Draw the cast, the tools that are open, and a ring for each device's cursor."""
        context, lineup = self.context, self.lineup
        pen = Pen(canvas, context.style)
        view = LobbyView(pen, context.labels, lineup, context.time)
        key_sets = list(context.settings.controls.key_sets)
        if self._is_mouse_alone() and KEYBOARD in key_sets:
            key_sets.remove(KEYBOARD)  # its key says "ready" then, and joins nobody
        view.draw_heading(self.countdown, key_sets)
        if self._phones.is_on:
            is_lonely = self._without_phones > LONELY_SECONDS
            draw_invitation(pen, invitation_box(pen.style), self._phones, is_lonely)
        if self._phones.is_on and not lineup.players:
            view.draw_empty_stage(self._places[-1].cell)
        rings = self._rings()
        view.draw_seats(self._places, rings, [tools.player for tools in self.tools.values()])
        for tools in self.tools.values():
            if tools.is_open:
                tools.draw(view, self._place_of(tools))
        view.draw_buttons([*self._adding_buttons(POINTER), *self._options(POINTER)])
        view.draw_cursors({device: at for device, at in rings.items() if device not in self.tools})

    def buttons(self) -> list[Button]:
        """Return the buttons that the pointer can reach."""
        return self.buttons_for(POINTER)

    def buttons_for(self, device: str) -> list[Button]:
        """Return the buttons that a device can reach."""
        buttons = [*self._line(device), *self._options(device)]
        if (tools := self.tools.get(device)) and tools.is_open:
            others = [button for button in buttons if button.key != seat_key(tools.player)]
            return [*tools.buttons(self._place_of(tools)), *others]
        return buttons

    def directions(self, selected: Button | None) -> list[str]:
        """Say how the line and the options are reached."""
        return [say("speech.screen.lobby"), *super().directions(selected)]

    def read(self) -> Reading:
        """Each device has a cursor of its own here, so follow the one that was pressed last."""
        device = self.context.inputs.latest
        if (tools := self.tools.get(device)) and tools.is_open:
            return tools.read(self._place_of(tools))
        buttons, cursor = self.buttons_for(device), self.cursors.get(device)
        return self.read_with(buttons, cursor.at(buttons) if cursor else None)

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Return the form, or Ready. With nobody at a pad or the keys, phones choose the rules."""
        context, lineup = self.context, self.lineup
        options = () if context.room.joined else phone_options(context, lineup)
        if is_on_top and not (lineup.ready or self._is_hosts or context.room.changing):
            options += context.continue_buttons(device)
        return in_lobby(lineup, device, self.countdown, options)

    # The buttons

    @property
    def _places(self) -> list[Place]:
        return places(self.context.style, len(self.lineup.players), self._phones.is_on)

    def _place_of(self, tools: SeatTools) -> Place:
        return self._places[self.lineup.players.index(tools.player)]

    def _line(self, device: str) -> list[Button]:
        """Return the seats, and the buttons that add one."""
        seats = seat_buttons(self.lineup, self._places, device, self._press_seat)
        return seats + self._adding_buttons(device)

    def _adding_buttons(self, device: str) -> list[Button]:
        add_friend = partial(self._add_friend, device)
        return adding_buttons(self.context.style, self._places[-1].cell, self.lineup, add_friend)

    def _options(self, device: str) -> list[Button]:
        return option_buttons(self, partial(self._ready, device))

    def _rings(self) -> dict[str, Button]:
        """Return the button that each cursor in use is on."""
        rings = {}
        for device, cursor in self.cursors.items():
            is_in_use = device in self.lineup.devices or (device in DESK and cursor.key)
            if is_in_use and device not in self.lineup.ready:
                is_on_options = cursor.key in OPTION_KEYS
                buttons = self._options(device) if is_on_options else self._line(device)
                if button := next((each for each in buttons if each.key == cursor.key), None):
                    rings[device] = button
        return rings

    # What presses do

    def _handle_newcomer(self, intent: Intent) -> Leave | None:
        device, cursor = intent.device, self.cursors.get(intent.device)
        any_button = intent.action is Action.OTHER and device != KEYBOARD
        if device == KEYBOARD and intent.backs:
            return self.back()
        # A host can work the options from the keyboard without taking a seat.
        if device == KEYBOARD and intent.action in DIRECTIONS:
            self._browse(intent)
        elif device == KEYBOARD and cursor and cursor.key in OPTION_KEYS:
            return cursor.handle(intent, self._options(device))
        elif intent.confirms and device == KEYBOARD and self._is_mouse_alone():
            self.lineup.hand_over(POINTER, KEYBOARD)  # one person at a laptop, not two players
            self._go_home(KEYBOARD)
            self._ready(KEYBOARD)
        elif intent.is_press and (intent.action in _JOINS or any_button):
            self._join(device)
        return None

    def _is_mouse_alone(self) -> bool:
        return self._mouse_only_opened and self.lineup.devices == [POINTER]

    def _browse(self, intent: Intent) -> None:
        cursor = self.cursors.setdefault(intent.device, Cursor(self.context.audio.play))
        across, _ = DIRECTIONS[intent.action]
        if cursor.key not in OPTION_KEYS:
            cursor.key = "phones"
        elif across:
            cursor.cycle(self._options(intent.device), across)
        else:
            cursor.key = ""

    def _steer(self, intent: Intent) -> None:
        device, (across, down) = intent.device, DIRECTIONS[intent.action]
        cursor, line, options = self.cursors[device], self._line(device), self._options(device)
        is_on_options = cursor.key in OPTION_KEYS
        self.lineup.ready.discard(device)
        if across > 0:  # the way to "Add a friend" is short, however many have joined
            theirs = set(map(seat_key, self.lineup.held_by_others(device))) - {cursor.key}
            line = [button for button in line if button.key not in theirs]
        if across:
            cursor.cycle(options if is_on_options else line, across)
            return
        if intent.repeat:
            return
        self.context.audio.play("move")
        if is_on_options:
            self._go_home(device)
        elif down > 0:
            cursor.key = "phones"
        elif under := [each for each in self.lineup.players if seat_key(each) == cursor.key]:
            self._open_tools(device, under[0])
        else:
            self._go_home(device)

    def _point(self, intent: Intent) -> Leave | None:
        if (tools := self.tools.get(POINTER)) is not None:
            if button_at(tools.buttons(self._place_of(tools)), intent.pos):
                return self._use_tools(intent)
            if intent.action is Action.TAP:
                buttons = self.buttons()  # without the open seat, so that a tap on it only closes
                del self.tools[POINTER]
                return self.cursor.handle(intent, buttons)
        if button_at(self.buttons(), intent.pos) is None:
            self.cursor.key = ""
            return None
        return self.cursor.handle(intent, self.buttons())

    def _use_tools(self, intent: Intent) -> Leave | None:
        tools = self.tools[intent.device]
        leave = tools.handle(intent, self._place_of(tools))
        if leave:
            self._naming = tools
        return leave

    def _open_tools(self, device: str, player: Player) -> None:
        self.lineup.ready.discard(device)
        self.tools[device] = SeatTools(self.context, self.lineup, device, player)

    def _put_tools_away(self) -> None:
        """Drop the tools that have closed, and bring home each cursor whose button has gone."""
        for device, tools in list(self.tools.items()):
            if not tools.is_open or device not in (POINTER, *self.lineup.devices):
                del self.tools[device]
                self._go_home(device)
        rings = self._rings()
        for device in self.lineup.devices:
            if device not in rings and device != POINTER and not is_phone(device):
                self._go_home(device)

    def _join(self, device: str, seat: Player | None = None) -> None:
        joined = self.lineup.join(device, seat)
        self.context.audio.play("join" if joined else "deny")
        if joined:
            self._go_home(device)
            self.context.rumble(device, strength=0.5, seconds=0.15)

    def _home(self, device: str) -> str:
        """Return the key of the button that is the device's own seat, if it has one."""
        return seat_key(self.lineup.own(device)) if device in self.lineup.devices else ""

    def _go_home(self, device: str) -> None:
        self.cursors.setdefault(device, Cursor(self.context.audio.play)).key = self._home(device)

    def _holder(self, device: str) -> str | None:
        """Return whose press this counts as. With no seat, it is the keyboard's, or it joins."""
        if device not in self.lineup.devices and KEYBOARD in self.lineup.devices:
            return KEYBOARD
        if device not in self.lineup.devices:
            self._join(device)
        return device if device in self.lineup.devices else None

    def _step_back(self, device: str) -> Leave | None:
        """Undo one thing: being ready, then having moved the cursor, then having joined."""
        self.context.audio.play("back")
        if device in self.lineup.ready:
            self.lineup.ready.discard(device)
        elif self.cursors[device].key == self._home(device):
            if self.lineup.devices == [device] and not self._phones.is_on:
                return Pop()
            self.lineup.leave(device)
        self._go_home(device)
        return None

    def _press_seat(self, device: str, seat: Player) -> None:
        # A mouse beside a keyboard that has joined is most likely in the same person's hand.
        is_second_hand = KEYBOARD in self.lineup.devices and not self.context.inputs.pointer.touch
        is_newcomer = device not in self.lineup.devices and not is_second_hand
        if is_newcomer and seat in self.lineup.free_seats:
            self._join(device, seat)
        elif device != POINTER and seat is self.lineup.own(device):
            self._ready(device)
        else:
            self._open_tools(device, seat)

    def _ready(self, device: str) -> None:
        self._mouse_only_opened = False
        if holder := self._holder(device):
            self.tools.pop(holder, None)
            self._go_home(holder)
            self.lineup.set_ready(holder)
            self.context.audio.play("ready")

    def _add_friend(self, device: str) -> None:
        """Seat someone who shares the device. The first press of one with no seat joins."""
        was_seated = device in self.lineup.devices
        holder = self._holder(device)
        if holder and self.lineup.has_room and (was_seated or holder != device):
            self.context.room.enter(holder)
            self._go_home(holder)
