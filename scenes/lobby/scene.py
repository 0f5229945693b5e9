"""The lobby, where people join, choose how to play and get ready."""

from functools import partial
from math import ceil

from game.phones.messages import PhoneButton, View
from game.phones.reception import in_lobby
from game.play.devices import KEYBOARD, POINTER, is_phone
from game.room.lineup import usual_lineup
from game.rules import MIN_PLAYERS
from game.text.message import Message

from ..input.intents import Intent
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.text.words import labelled, names_in_a_row, say, shown_name
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen
from ..stage.canvas import Canvas
from ..stage.reading import Reading
from ..stage.routes import ToEvening, ToTable, ToTeachUs
from ..stage.scene import Leave, Push, Reset
from .plan import Plan
from .steering import Steering
from .view import LobbyView

COUNTDOWN = 3.0  # seconds from everyone being ready to the deal
LONELY_SECONDS = 25  # with no phone by then, the screen says what to check


class Lobby(Screen):
    """Shows the line-up, on the screen and the phones, and deals when everyone is ready."""

    def __init__(self, context: Context, opener: str | None) -> None:
        super().__init__(context)
        by_hand = opener if opener and not is_phone(opener) else None
        self.lineup = usual_lineup(context.room, *context.preferences.written_table, by_hand)
        self._plan = Plan(context, self.lineup)
        self.steering = Steering(self, self.lineup, self._plan, by_hand)
        self.countdown = COUNTDOWN
        self._phones = context.phones
        self._without_phones = 0.0  # seconds for which the QR code has brought nobody
        # Until the host presses anything, the lobby that `party` opens is nobody's.
        self._is_hosts = opener is not None or context.time > 0
        self._reading_rules: set[str] = set()  # the phones that have the house rules open
        context.used_names.look()

    def handle(self, intent: Intent) -> Leave | None:
        self._is_hosts |= intent.is_press
        return self.steering.handle(intent)

    def update(self, dt: float) -> Leave | None:
        """When everyone is ready, count down and start the match."""
        super().update(dt)
        lineup, phones = self.lineup, self._phones
        lineup.update(dt, list(phones.lines))
        lineup.room.lobby_teams = lineup.teams
        self.steering.put_tools_away()
        lineup.busy = set(self.steering.tools)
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
        if self.context.settings.evening:
            return Reset(ToEvening(first=lineup.start()))
        return Reset(ToTable(self.context.new_match(lineup.start())))

    def resume(self, answer: str | None) -> None:
        """Take the answer, and start the countdown over."""
        self.steering.take_answer(answer)
        self.countdown = COUNTDOWN

    def draw(self, canvas: Canvas) -> None:
        context, lineup, steering = self.context, self.lineup, self.steering
        pen, layout = Pen(canvas, context.style), steering.layout
        view = LobbyView(pen, context.labels, lineup, context.time)
        key_sets = list(context.settings.controls.key_sets)
        if steering.is_mouse_alone() and KEYBOARD in key_sets:
            key_sets.remove(KEYBOARD)  # its key says "ready" then, and joins nobody
        view.draw_heading(self.countdown, key_sets)
        if self._phones.is_on:
            view.draw_invitation(self._phones, self._without_phones > LONELY_SECONDS)
        if self._phones.is_on and not lineup.players:
            view.draw_empty_stage(layout.adding)
        rings, open_tools = steering.rings(), steering.tools
        view.draw_teams(layout.teams)
        in_use = [tools for tools in open_tools.values() if tools.is_open]
        covers = {tools.player: tools.cover(layout.places[tools.player]) for tools in in_use}
        view.draw_seats(layout.places, rings, covers)
        view.draw_buttons([*steering.adding_buttons(POINTER), *steering.options(POINTER)])
        view.draw_cursors({device: at for device, at in rings.items() if device not in open_tools})
        for tools in in_use:
            tools.draw(view, layout.places[tools.player])

    def buttons(self) -> list[Button]:
        return self.steering.buttons_for(POINTER)

    def spoken(self, written: list[str]) -> list[str]:
        """Say who would play and, after each team's name, who is in it."""
        playing = [shown_name(player.name) for player in self.lineup.settled()]
        members = {
            shown_name(seat.name): names_in_a_row(shown_name(m.name) for m in seat.members)
            for seat in self.lineup.team_seats
        }
        lines = [labelled(line, members[line]) if line in members else line for line in written]
        return [*lines, say("lobby.count", n=len(playing)), *(() if members else playing)]

    def directions(self, selected: Button | None) -> list[str]:
        return [say("speech.screen.lobby"), *super().directions(selected)]

    def read(self) -> Reading:
        """Each device has a cursor of its own here, so follow the one that was pressed last."""
        device = self.context.inputs.latest
        if (tools := self.steering.tools.get(device)) and tools.is_open:
            return tools.read(self.steering.place_of(tools))
        buttons, cursor = self.steering.buttons_for(device), self.steering.cursors.get(device)
        return self.read_with(buttons, cursor.at(buttons) if cursor else None)

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Return the form, or Ready. With nobody at a pad or the keys, phones choose the rules."""
        context, lineup = self.context, self.lineup
        if context.room.joined:
            self._reading_rules.clear()
        if device in self._reading_rules and context.room.on(device):
            return self._rules_on_phone(device)
        options = []
        if not context.room.joined:
            open_rules = partial(self._reading_rules.add, device)
            rules = PhoneButton("rules", Message("rules.title"), open_rules)
            options = [*self._plan.phone_buttons(), rules]
        if options and len(lineup.settled()) < MIN_PLAYERS:
            options.append(PhoneButton("bot", Message("lobby.bot"), lineup.add_bot))
        if options and is_on_top:
            options.append(PhoneButton("teach", Message("lobby.teach"), partial(Push, ToTeachUs())))
        if is_on_top and not (lineup.ready or self._is_hosts or context.room.changing):
            options += context.continue_buttons(device)
        return in_lobby(lineup, device, self.countdown, tuple(options))

    def _rules_on_phone(self, device: str) -> View:
        own, close = self.lineup.own(device), partial(self._reading_rules.discard, device)
        actions = *self._plan.house_rules(), PhoneButton("back", Message("common.back"), close)
        return View(Message("rules.title"), name=own.name, look=own.look, actions=actions)
