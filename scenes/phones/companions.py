"""A companion for each scene that a party passes through. It says what each phone shows there."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from game.phones.messages import Join, PhoneButton, View
from game.phones.table import PhoneTable, standing, with_place
from game.play import Match, Record, Seat
from game.play.devices import is_phone, seats_of
from game.play.flow import Flow
from game.play.seats import LOOKS, free_look
from game.play.stand_ins import replace_device, take_back
from game.rules import MAX_PLAYERS
from game.storage.saves import notes_of
from game.text.message import Message

from ..input.intents import Action, Intent
from ..kiosk.attract import Closed, HighScores, Title
from ..kiosk.closing import Closing
from ..kiosk.initials import Initials
from ..kiosk.walk_up import WalkUp
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.qr import draw_small_invitation
from ..kit.seating import person
from ..kit.wheel import INITIALS
from ..kit.words import shown_names
from ..lobby.scene import Lobby
from ..menus.main_menu import Menu
from ..menus.pause import Pause
from ..menus.unplugged import Unplugged
from ..results.programme import Act
from ..results.scene import Results
from ..stage.routes import ToTable
from ..stage.scene import Leave, Pop, Reset, Scene
from ..table.modes.live import Live
from ..table.scene import Table

BUSY = View(Message("phone.busy"), Message("phone.busy_note"))
FULL = View(Message("phone.full"))
TIME_TO_JOIN = 30  # seconds for which the lobby waits for someone who has scanned its code
WAYS_ON = ("next", "rematch", "same")  # the results' buttons that a phone may press


class Companion:
    """Beside a scene that has no use for phones. The others override what they need."""

    def __init__(self, context: Context, scene: Scene) -> None:
        self.context, self.scene = context, scene
        self.top = scene  # the scene that is being played, which may lie over `scene`

    def update(self, dt: float) -> Leave | None:
        """Let time pass."""
        return None

    def view(self, device: str) -> View:
        """Return what this phone shows now."""
        if isinstance(self.top, Menu):
            return replace(BUSY, actions=self._way_to_continue(device))
        return BUSY

    def draw(self, pen: Pen) -> None:
        """Draw on the big screen, over the scene."""

    def note_press(self, device: str) -> None:
        """Note that somebody is holding this phone."""

    def names(self) -> list[str]:
        """Return the names that a newcomer cannot have."""
        return []

    def join(self, device: str, wish: Join) -> Leave | None:
        """Give a seat to a phone whose view has `free_looks`."""
        return None

    def _let_sleep(self, devices: Iterable[str | None]) -> None:
        """Count the phones among these as there for this frame, even if their screens are off."""
        phones = (device for device in devices if device and is_phone(device))
        self.context.inputs.phones = {*self.context.phones.present, *phones}

    def _way_to_continue(self, device: str) -> tuple[PhoneButton, ...]:
        """Offer the unfinished match to a phone that has a seat in it."""
        save = self.context.store.save_to_continue()
        if save is None or all(seat.device != device for seat in notes_of(save).seats):
            return ()
        return (PhoneButton("continue", Message("phone.continue"), partial(self._continue, save)),)

    def _continue(self, save: Record) -> Leave:
        return Reset(ToTable(Match(save, self.context.store.save)))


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


class InMatch(Companion):
    """What the table and the results have in common: seats, and latecomers."""

    def __init__(self, context: Context, scene: Scene, match: Match, latecomers: bool) -> None:
        super().__init__(context, scene)
        self.match, self._latecomers = match, latecomers

    def seat_view(self, number: int) -> View:
        """Return what the phone of this seat shows."""
        raise NotImplementedError

    def view(self, device: str) -> View:
        """Return a seat's own view, or else the way to join the next round."""
        for number, seat in enumerate(self.match.seats, 1):
            if seat.device == device:
                return self.seat_view(number)
        for seat in self.match.notes.waiting:
            if seat.device == device:
                return View(Message("phone.next_round"), name=seat.name, look=seat.look)
        if not self._latecomers:
            return View(Message("phone.late"))
        if not self.match.has_room:
            return FULL
        taken = {seat.look for seat in self._everyone}
        free = tuple(look for look in range(LOOKS) if look not in taken)
        return View(Message("phone.late"), Message("phone.late_note"), free_looks=free)

    def names(self) -> list[str]:
        """Return the names of the players, and of those who are waiting."""
        return [seat.name for seat in self._everyone]

    def join(self, device: str, wish: Join) -> Leave | None:
        """Keep a seat in the next round."""
        match, look = self.match, free_look(self._everyone, wish.look)
        seat = person(self._everyone, device, look)
        seat = replace(seat, name=wish.name or seat.name)
        if match.over:  # its record has been filed, and only a rematch needs to know
            match.notes = replace(match.notes, waiting=(*match.notes.waiting, seat))
        else:
            match.admit(seat)
        self.context.audio.play("join")
        return None

    @property
    def _everyone(self) -> tuple[Seat, ...]:
        return self.match.seats + self.match.notes.waiting


class AtTable(InMatch):
    """Moves, and getting past a friend whose device has gone."""

    def __init__(self, context: Context, scene: Scene, flow: Flow) -> None:
        super().__init__(context, scene, flow.match, flow.latecomers)
        self._flow, self._phones = flow, context.phones
        self._names = shown_names(flow.match.seats)

    def update(self, dt: float) -> Leave | None:
        """Let phones sleep until their move, and give one that has come back its seat.

        In a kiosk, neither holds: a phone that is silent, or idle, has walked away.
        """
        flow, lines, has_phones = self._flow, self._phones.lines, False
        if not flow.timer.hands_over:
            needed = self.match.seats[flow.seen.player - 1] if flow.choices else None
            self._let_sleep(seat.device for seat in self.match.seats if seat is not needed)
        for number, seat in enumerate(self.match.seats, 1):
            if seat.device and seat.device in lines:
                has_phones = True
                if seat.away and not flow.timer.hands_over:
                    take_back(self.match, number, seat.device)
        if has_phones:
            self._phones.note_match(self.match.notes.id)
        return None

    def draw(self, pen: Pen) -> None:
        """While the table stands still, show the QR code to a latecomer or to a lost phone."""
        is_inviting = isinstance(self.top, Pause) and self._latecomers and self.match.has_room
        is_searching = isinstance(self.top, Unplugged) and is_phone(
            self.match.seats[self.top.seat - 1].device or ""
        )
        if self._phones.link and (is_inviting or is_searching):
            draw_small_invitation(pen, self._phones.link, at_top=True)

    def note_press(self, device: str) -> None:
        """Tell a kiosk's timer that the player has not walked away."""
        if seats := seats_of(device, self.match.seats):
            self._flow.note_press(seats)

    def seat_view(self, number: int) -> View:
        """Return the seat's moves, or what the table is waiting for."""
        if self.top is self.scene:
            return PhoneTable(self._flow, self._names, self.context.settings.odds).view(number)
        seat = self.match.seats[number - 1]
        view = standing(self._flow.seen, seat, number, Message("phone.paused"))
        if not isinstance(self.top, Unplugged) or self.top.seat == number:
            return view
        missing = self.top.seat
        stand_in = partial(self._let_bot_play, self.match.seats[missing - 1].device or "")
        button = PhoneButton(f"bot {missing}", Message("unplugged.bot"), stand_in, tone="go")
        title = Message("phone.missing", name=self._names[missing - 1])
        return replace(view, title=title, note=Message("phone.missing_note"), actions=(button,))

    def _let_bot_play(self, lost: str) -> Leave:
        replace_device(self.match, lost, None)
        return Pop()


class AtResults(InMatch):
    """The next round, or a rematch."""

    def __init__(self, context: Context, scene: Results) -> None:
        super().__init__(context, scene, scene.match, latecomers=scene.onward is None)
        self._results = scene
        self._winners = [each.seat for each in scene.match.standings() if each.place == 1]

    def update(self, dt: float) -> Leave | None:
        """Let phones sleep, so that the next round does not open by asking for one."""
        self._let_sleep(seat.device for seat in self._everyone)
        return None

    def seat_view(self, number: int) -> View:
        """Return how the seat did and the ways to play on, once the ceremony has got that far."""
        match = self.match
        view = standing(match.state, match.seats[number - 1], number, Message("phone.over"))
        if self._results.act not in (Act.WINNER, Act.SUMMARY):
            return view
        view = with_place(view, match.state, number)
        if match.over and number in self._winners:
            view = replace(view, title=Message("phone.won"), mood="cheering")
        moment = f"{match.notes.id} {match.notes.round}"
        offered = [way for way in self._results.buttons() if way.key in WAYS_ON]
        ways_on = []
        for index, way in enumerate(offered):
            label, tone = Message(f"results.{way.key}"), "" if index else "go"
            if way.press:
                ways_on.append(PhoneButton(f"{moment} {way.key}", label, way.press, tone=tone))
        return replace(view, actions=tuple(ways_on))


class AtKiosk(Companion):
    """Before a kiosk's game, a phone has the one button that a visitor needs."""

    def view(self, device: str) -> View:
        """Return a button that wakes the kiosk, takes a seat and starts, as button 1 does."""
        press = partial(self.scene.handle, Intent(Action.DRAW, device))
        play = PhoneButton(f"play {self.scene.label}", Message("phone.play"), press, tone="go")
        return View(Message("phone.welcome"), actions=(play,))

    def draw(self, pen: Pen) -> None:
        """Put the QR code in a corner. The demo and the upright scores have none to spare."""
        link, is_wide = self.context.phones.link, not pen.style.portrait
        is_wide_board = is_wide and isinstance(self.scene, HighScores)
        if link and (is_wide_board or isinstance(self.scene, Title | WalkUp)):
            draw_small_invitation(pen, link, at_top=False)


class AtInitials(Companion):
    """A visitor who played on a phone signs their high score there."""

    def __init__(self, context: Context, scene: Initials) -> None:
        super().__init__(context, scene)
        self._initials = scene

    def view(self, device: str) -> View:
        """Return the alphabet, for the phone whose score the big screen shows."""
        initials, seat = self._initials, self._initials.signing
        if seat is None or seat.device != device or self.top is not self.scene:
            return View(Message("phone.busy"))
        letters = tuple(
            PhoneButton(f"letter {each}", each, partial(initials.type, each), tone="letter")
            for each in INITIALS
        )
        erase = PhoneButton("erase", Message("naming.erase"), initials.erase)
        done = PhoneButton("done", Message("naming.done"), initials.enter, tone="go")
        view = View(Message("kiosk.high_score"), " ".join(initials.wheel.text))
        return replace(view, name=seat.name, look=seat.look, guesses=letters, actions=(erase, done))


def flow_of(scene: Scene) -> Flow | None:
    """Return the flow of a table at which people are playing, or None for any other scene."""
    return scene.mode.flow if isinstance(scene, Table) and isinstance(scene.mode, Live) else None


def companion_for(context: Context, scenes: Sequence[Scene], last: Companion | None) -> Companion:
    """Return the companion of the uppermost scene that has one. It may be the `last` one."""
    if last and last.top is scenes[-1]:
        return last
    companion = Companion(context, scenes[-1])
    is_attracting = scenes[-1].attract and not isinstance(scenes[-1], Closed)
    if is_attracting or isinstance(scenes[-1], WalkUp):
        return AtKiosk(context, scenes[-1])
    for scene in scenes:
        # A kiosk's Play button must never reach the operator's panel, which opens over its scene.
        if last and scene is last.scene and type(last) not in (Companion, AtKiosk):
            companion = last
        elif isinstance(scene, Lobby):
            companion = InLobby(context, scene)
        elif isinstance(scene, Initials):
            companion = AtInitials(context, scene)
        elif isinstance(scene, Results):
            companion = AtResults(context, scene)
        elif isinstance(scene, Closing) and isinstance(scene.results, Results):
            companion = AtResults(context, scene.results)
        elif flow := flow_of(scene):
            companion = AtTable(context, scene, flow)
    companion.top = scenes[-1]
    return companion
