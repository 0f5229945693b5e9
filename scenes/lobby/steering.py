"""What presses do in the lobby. Every device has a cursor of its own, and they all move at once."""

from functools import partial

from game.play.devices import DESK, KEYBOARD, POINTER, is_phone
from game.room.lineup import Lineup
from game.room.room import Player

from ..input.intents import DIRECTIONS, Action, Intent
from ..kit.widgets.buttons import Button, Cursor, button_at
from ..kit.widgets.screen import Screen
from ..stage.routes import YES
from ..stage.scene import Leave, Pop
from .layout import Layout, Place, lay_out
from .options import adding_buttons, footer_buttons, plan_buttons, seat_buttons
from .plan import Plan
from .tools import SeatTools
from .view import seat_key

FOOTER_KEYS = ("back", "rules", "teach", "phones", "ready", "address")
OPTION_KEYS = ("teams", "evening", *FOOTER_KEYS)
_JOINS = (Action.DRAW, Action.LAST, Action.PAUSE)


class Steering:
    """The cursors, and the tools that they have open.

    Left and right move a cursor along the line, or along the options; down goes from the line
    through the options. Only left stops at other people's seats. Up opens a seat's tools.
    """

    def __init__(self, screen: Screen, lineup: Lineup, plan: Plan, opener: str | None) -> None:
        """The pad or keys that opened the lobby have a seat from the start."""
        self.context, self.lineup = screen.context, lineup
        self.cursors = {POINTER: screen.cursor}  # by device
        self.tools: dict[str, SeatTools] = {}  # by the device that has them open
        self._screen, self._plan = screen, plan
        self._naming: SeatTools | None = None  # those that opened the name box
        self._mouse_only_opened = opener == POINTER and not self.context.inputs.pointer.touch
        for device in lineup.room.joined:
            self._go_home(device)
        only_steers = opener == POINTER and lineup.devices  # a host, whose party is seated
        if opener and opener not in lineup.room.joined and not only_steers:
            self._join(opener)

    def handle(self, intent: Intent) -> Leave | None:
        """Let a new device join, or pass the intent to the device's own cursor or tools."""
        device = intent.device
        self.put_tools_away()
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

    def buttons_for(self, device: str) -> list[Button]:
        buttons = [*self._line(device), *self.options(device)]
        if (tools := self.tools.get(device)) and tools.is_open:
            place = self.place_of(tools)
            box = place.tools(self.context.style)
            return tools.buttons(place) + [b for b in buttons if not b.box.colliderect(box)]
        return buttons

    def take_answer(self, answer: str | None) -> None:
        """Take the name that was typed for a seat, or else the answer about the phones."""
        if self._naming is None and answer == YES:
            self.context.phones.switch_off()
        elif answer and self._naming and self._naming.is_open:
            self._naming.rename(answer)
        self._naming = None

    # The buttons

    @property
    def layout(self) -> Layout:
        return lay_out(self.context.style, self.lineup, self.context.phones.is_on)

    def place_of(self, tools: SeatTools) -> Place:
        return self.layout.places[tools.player]

    def _key(self, player: Player) -> str:
        return seat_key(self.lineup, player)

    def _line(self, device: str) -> list[Button]:
        """Return the seats, and the buttons that add one."""
        seats = seat_buttons(self.lineup, self.layout, device, self._press_seat)
        return seats + self.adding_buttons(device)

    def adding_buttons(self, device: str) -> list[Button]:
        add_friend = partial(self._add_friend, device)
        return adding_buttons(self.context.style, self.layout.adding, self.lineup, add_friend)

    def options(self, device: str) -> list[Button]:
        """Return the party's choices, and the row below them."""
        footer = footer_buttons(self._screen, self.lineup, device, partial(self._ready, device))
        return plan_buttons(self.context, self._plan) + footer

    def rings(self) -> dict[str, Button]:
        """Return the button that each cursor in use is on."""
        rings = {}
        for device, cursor in self.cursors.items():
            is_in_use = device in self.lineup.devices or (device in DESK and cursor.key)
            if is_in_use and device not in self.lineup.ready:
                is_on_options = cursor.key in OPTION_KEYS
                buttons = self.options(device) if is_on_options else self._line(device)
                if button := next((each for each in buttons if each.key == cursor.key), None):
                    rings[device] = button
        return rings

    # What presses do

    def _handle_newcomer(self, intent: Intent) -> Leave | None:
        device, cursor = intent.device, self.cursors.get(intent.device)
        any_button = intent.action is Action.OTHER and device != KEYBOARD
        if device == KEYBOARD and intent.backs:
            return Pop()
        # A host can work the options from the keyboard without taking a seat.
        if device == KEYBOARD and intent.action in DIRECTIONS:
            self._browse(intent)
        elif device == KEYBOARD and cursor and cursor.key in OPTION_KEYS:
            return cursor.handle(intent, self.options(device))
        elif intent.confirms and device == KEYBOARD and self.is_mouse_alone():
            self.lineup.hand_over(POINTER, KEYBOARD)  # one person at a laptop, not two players
            self._go_home(KEYBOARD)
            self._ready(KEYBOARD)
        elif intent.is_press and (intent.action in _JOINS or any_button):
            self._join(device)
        return None

    def is_mouse_alone(self) -> bool:
        """Whether a click opened the lobby, and nothing else has joined."""
        return self._mouse_only_opened and self.lineup.devices == [POINTER]

    def _browse(self, intent: Intent) -> None:
        cursor = self.cursors.setdefault(intent.device, Cursor(self.context.audio.play))
        across, down = DIRECTIONS[intent.action]
        if across and cursor.key in OPTION_KEYS:
            cursor.cycle(self.options(intent.device), across)
        else:
            cursor.key = self._next_row(cursor.key, down or 1)

    def _next_row(self, key: str, down: int) -> str:
        """Return where up or down leads among the options, or nothing if it leads out of them."""
        entries = "", self.options(POINTER)[0].key, "phones"
        row = (key in OPTION_KEYS) + (key in FOOTER_KEYS)
        return entries[(row + down) % len(entries)]

    def _steer(self, intent: Intent) -> None:
        device, (across, down) = intent.device, DIRECTIONS[intent.action]
        cursor, line, options = self.cursors[device], self._line(device), self.options(device)
        is_on_options = cursor.key in OPTION_KEYS
        self.lineup.ready.discard(device)
        if across > 0:  # the way to "Add a friend" is short, however many have joined
            theirs = set(map(self._key, self.lineup.held_by_others(device))) - {cursor.key}
            line = [button for button in line if button.key not in theirs]
        if across:
            cursor.cycle(options if is_on_options else line, across)
            return
        if intent.repeat:
            return
        self.context.audio.play("move")
        if is_on_options or down > 0:
            cursor.key = self._next_row(cursor.key, down) or self._home(device)
        elif under := [each for each in self.lineup.players if self._key(each) == cursor.key]:
            self._open_tools(device, under[0])
        else:
            self._go_home(device)

    def _point(self, intent: Intent) -> Leave | None:
        cursor, buttons = self.cursors[POINTER], self.buttons_for(POINTER)
        if tools := self.tools.get(POINTER):
            if button_at(tools.buttons(self.place_of(tools)), intent.pos):
                return self._use_tools(intent)
            if intent.action is Action.TAP:
                del self.tools[POINTER]  # their seat is not among the buttons, so it stays closed
                return cursor.handle(intent, buttons)
        if button_at(buttons, intent.pos) is None:
            cursor.key = ""
            return None
        return cursor.handle(intent, buttons)

    def _use_tools(self, intent: Intent) -> Leave | None:
        tools = self.tools[intent.device]
        leave = tools.handle(intent, self.place_of(tools))
        if leave:
            self._naming = tools
        return leave

    def _open_tools(self, device: str, player: Player) -> None:
        self.lineup.ready.discard(device)
        self.tools[device] = SeatTools(self.context, self.lineup, device, player)

    def put_tools_away(self) -> None:
        """Drop the tools that have closed, and bring home each cursor whose button has gone."""
        for device, tools in list(self.tools.items()):
            if not tools.is_open or device not in (POINTER, *self.lineup.devices):
                del self.tools[device]
                self._go_home(device)
        rings = self.rings()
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
        return self._key(self.lineup.own(device)) if device in self.lineup.devices else ""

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
            if self.lineup.devices == [device] and not self.context.phones.is_on:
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
        if holder and not self.lineup.room.is_full and (was_seated or holder != device):
            self.context.room.enter(holder)
            self._go_home(holder)
