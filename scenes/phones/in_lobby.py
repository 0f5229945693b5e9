"""What phones show while the cast lines up."""

from dataclasses import replace
from functools import partial
from math import ceil

from game.phones.messages import Join, PhoneButton, View
from game.play import Seat
from game.play.devices import is_phone
from game.rules import MAX_PLAYERS
from game.text.message import Message

from ..kit.context import Context
from ..lobby.scene import Lobby
from ..stage.scene import Leave
from .companion import FULL, Companion

TIME_TO_JOIN = 30  # seconds for which the lobby waits for someone who has scanned its code


class InLobby(Companion):
    """Join, and be ready."""

    def __init__(self, context: Context, scene: Lobby) -> None:
        super().__init__(context, scene)
        self._lobby, self._lineup, self._phones = scene, scene.lineup, context.phones
        self._dropped: dict[str, Seat] = {}  # the seats of phones that have gone silent
        self._patience: dict[str, float] = {}  # by phone: the seconds that it has left to join

    def update(self, dt: float) -> Leave | None:
        """Keep the line in step with the phones.

        A silent phone that is not ready holds nobody up: its seat is out until it returns.
        """
        self._let_sleep(self._lineup.ready)
        for device in filter(is_phone, self._lineup.devices):
            if not self.context.inputs.connected(device):
                self._dropped[device] = self._lineup.own(device)
                self._lineup.leave(device)
        for device in self._dropped.keys() & self._phones.present:
            seat = self._dropped.pop(device)
            self._lineup.join_by_phone(device, seat.name, seat.look)
        self._expect_newcomers(dt)
        return None

    def view(self, device: str) -> View:
        """Return the form for joining, or else Ready."""
        lineup = self._lineup
        if device not in lineup.devices:
            if self._is_full:
                return FULL
            is_unused = not lineup.devices and self.top is self.scene
            actions = self._way_to_continue(device) if is_unused else ()
            return View(Message("phone.welcome"), free_looks=lineup.free_looks, actions=actions)
        seat = lineup.own(device)
        view = View(Message("phone.seated"), name=seat.name, look=seat.look)
        if device not in lineup.ready:
            ready = PhoneButton(
                "ready", Message("phone.ready"), partial(self._ready, device), tone="go"
            )
            leave = PhoneButton("leave", Message("phone.leave"), partial(lineup.leave, device))
            return replace(view, actions=(ready, leave))
        title = Message("phone.waiting", n=lineup.awaited)
        if lineup.all_ready:
            title = Message("phone.starting", n=ceil(self._lobby.countdown))
        hold_on = PhoneButton(
            "hold", Message("phone.not_ready"), partial(lineup.ready.discard, device)
        )
        return replace(view, title=title, mood="cheering", actions=(hold_on,))

    def names(self) -> list[str]:
        """Return the names of the seats that will stay."""
        return [seat.name for seat in self._lineup.seats if seat.device or seat.bot]

    def join(self, device: str, wish: Join) -> Leave | None:
        """Put the phone's player in the line."""
        if self._lineup.join_by_phone(device, wish.name, wish.look):
            self.context.audio.play("join")
            if wish.name:
                self.context.used_names.add(wish.name)
        return None

    @property
    def _is_full(self) -> bool:
        return len(self._lineup.devices) == MAX_PLAYERS or not self._lineup.free_looks

    def _expect_newcomers(self, dt: float) -> None:
        """Hold the start for phones that have yet to join, but not for one that only watches."""
        present, patience = self._phones.present, self._patience
        for device in present:
            has_joined = device in self._lineup.devices
            patience[device] = 0 if has_joined else patience.get(device, TIME_TO_JOIN) - dt
        expected = sum(patience[device] > 0 for device in present)
        self._lineup.expected = 0 if self._is_full else expected

    def _ready(self, device: str) -> None:
        self._lineup.set_ready(device)
        self.context.audio.play("ready")
