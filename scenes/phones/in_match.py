"""What phones show at the table and at its results."""

from dataclasses import replace
from functools import partial

from game.phones.messages import Join, PhoneButton, View
from game.phones.table import PhoneTable, standing, with_place
from game.play import Match, Seat
from game.play.devices import is_phone, seats_of
from game.play.flow import Flow
from game.play.seats import LOOKS, free_look
from game.play.stand_ins import replace_device, take_back
from game.text.message import Message

from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.qr import draw_small_invitation
from ..kit.seating import person
from ..kit.words import shown_names
from ..menus.pause import Pause
from ..menus.unplugged import Unplugged
from ..results.programme import Act
from ..results.scene import Results
from ..stage.scene import Leave, Pop, Scene
from .companion import FULL, Companion

WAYS_ON = ("next", "rematch", "same")  # the results' buttons that a phone may press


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
