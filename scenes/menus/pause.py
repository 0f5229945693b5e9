"""The pause overlay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.phones.messages import PhoneButton, View
from game.phones.reception import paused
from game.play import Match
from game.play.devices import is_phone, seats_of
from game.play.seats import Member
from game.play.stand_ins import hand_over
from game.room import playing
from game.rules import State
from game.solo.restart import is_alone, is_untouched, may_restart
from game.text.message import Message

from ..input.intents import Action, Intent
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import columns, inset
from ..kit.style import SMALL, TITLE
from ..kit.text.words import say, shown_name, shown_names
from ..kit.widgets.buttons import Button, placed
from ..kit.widgets.qr import draw_small_invitation
from ..kit.widgets.screen import Screen, stepped
from ..stage.routes import RESTART, YES, ToHelp, ToHome, ToOptions, ToQuestion
from ..stage.scene import Leave, Pop, Push, Reset


class Pause(Screen):
    """The menu over a paused table. It goes by the position on screen, so it spoils no card."""

    overlay = True

    def __init__(
        self,
        context: Context,
        match: Match,
        device: str,
        seen: State | None,
        locked: bool = False,
        stars: Sequence[str] = (),
    ) -> None:
        """`locked` leaves out all that a kiosk's visitor may not do. `stars` are a Tour table's."""
        super().__init__(context)
        self._stars = stars
        self.match, self.device, self.locked = match, device, locked
        own = seats_of(device, match.seats)
        # A seat that a bot is minding can be taken back from any device.
        minded = [n for n, seat in enumerate(match.seats, 1) if seat.away and n not in own]
        self._seats = own if locked else own + minded
        acting = (seen or match.state).player
        self._seat = acting if acting in own else next(iter(self._seats), 0)
        self._leaver = 0  # which of `_may_leave` the button would remove
        self._restarts = False  # several people were asked, and said yes

    def handle(self, intent: Intent) -> Leave | None:
        """The pause button resumes. In a kiosk, only the players may press anything."""
        if self.locked and not seats_of(intent.device, self.match.seats):
            return None
        if intent.action is Action.PAUSE and not intent.repeat:
            return self.back()
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        """Keep up with those who come and go by phone meanwhile."""
        if self._restarts:
            return Pop(RESTART)
        playing.follow(self.context.room, self.match)
        self._seats = [number for number in self._seats if not self.match.seats[number - 1].bot]
        if self._seat not in self._seats:
            self._seat = next(iter(self._seats), 0)
        return super().update(dt)

    def resume(self, answer: str | None) -> None:
        self._restarts = answer == YES

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Let a phone leave. It may resume only if it was a phone that paused."""
        may_resume = is_on_top and is_phone(self.device)
        view = paused(self.context.room, self.match, device, self.back if may_resume else None)
        if view and may_resume and self._may_restart and is_alone(self.match):
            restart = PhoneButton("restart", Message("again.restart"), self._restart)
            return replace(view, actions=(*view.actions, restart))
        return view

    def buttons(self) -> list[Button]:
        match, unplaced = self.match, Rect()
        buttons = [Button("resume", unplaced, say("pause.resume"), self.back, icon="play")]
        open_help = partial(Push, ToHelp(match.record.rules))
        buttons.append(Button("help", unplaced, say("menu.help"), open_help, icon="book"))
        if not self.locked:
            options = partial(Push, ToOptions())
            buttons.append(Button("options", unplaced, say("menu.options"), options, icon="gear"))
        if self._seat:
            key = "pause.take_back" if match.seats[self._seat - 1].away else "pause.hand_over"
            text = say(key, name=shown_names(match.seats)[self._seat - 1])
            step = self._choose_seat if len(self._seats) > 1 else None
            buttons.append(Button("seat", unplaced, press=self._swap, step=step, value=text))
        plays_on = match.notes.round < match.notes.rounds or playing.is_party(match)  # by a rematch
        if plays_on and match.has_room and not (self.locked or self.context.room.is_full):
            join = say("lobby.teams.add" if match.has_teams else "pause.join")
            buttons.append(Button("join", unplaced, join, self._admit, icon="plus"))
        if self._may_leave:
            leaver = self._may_leave[self._leaver % len(self._may_leave)]
            text = say("pause.remove", name=shown_name(leaver.name))
            step = self._choose_leaver if len(self._may_leave) > 1 else None
            remove = partial(self._remove, leaver)
            buttons.append(Button("remove", unplaced, press=remove, step=step, value=text))
        if self._may_restart:
            restart = say("again.restart")
            buttons.append(Button("restart", unplaced, restart, self._restart, icon="cards"))
        leave = say("pause.leave" if self.locked or is_untouched(match.record) else "pause.quit")
        buttons.append(Button("quit", unplaced, leave, self._leave, icon="exit"))
        return placed(buttons, self.column(len(buttons), 26, 95, width=46))

    def paint(self, pen: Pen) -> None:
        top, height = (18.5, 7) if pen.style.portrait else (10, 13)  # upright, below the QR code
        pen.headline(say("pause.title"), pen.style.area(5, top, 90, height), TITLE)
        strip = pen.style.area(3, 2, 94, 6 if pen.style.portrait else 8.5)
        for text, box in zip(self._stars, columns(strip, 3, pen.px(1.5)), strict=False):
            pen.plate(box)
            icon, words = columns(inset(box, pen.px(1.2), pen.px(0.4)), (1, 7), pen.px(1))
            pen.star(icon, earned=False)
            pen.text(text, words)
        if self._stars:
            pen.text(say("tour.no_stand_in"), pen.style.area(5, 95, 90, 4.5), SMALL, outlined=True)
        if not (self.locked or self.match.record.occasion):
            draw_small_invitation(pen, self.context.phones, at_top=True)

    @property
    def _may_restart(self) -> bool:
        return not self.locked and may_restart(self.match)

    def _restart(self) -> Leave:
        """One slip must not end other people's game, so they are asked first."""
        return Pop(RESTART) if is_alone(self.match) else Push(ToQuestion("again.ask", {}))

    def _choose_seat(self, by: int) -> None:
        self._seat = stepped(self._seats, self._seat, by)

    @property
    def _may_leave(self) -> list[Member]:
        """The people of a party, those who are the likeliest to have gone home first."""
        match, room = self.match, self.context.room
        if self.locked or not playing.is_party(match):
            return []
        seats = *match.notes.waiting[::-1], *match.seats
        people = [person for seat in seats for person in seat.people]
        return sorted(people, key=lambda each: not each.device or room.is_present(each.device))

    def _choose_leaver(self, by: int) -> None:
        self._leaver += by

    def _remove(self, person: Member) -> Leave:
        playing.send_home(self.context.room, self.match, person)
        self.context.show_out(person.device)
        return Pop()

    def _swap(self) -> Leave:
        if self.match.seats[self._seat - 1].away:
            playing.take_back(self.context.room, self.match, self._seat, self.device)
        else:
            hand_over(self.match, self._seat)
        return Pop()

    def _leave(self) -> Leave:
        """A kiosk's visitor leaves only their own seats, and the others play on."""
        if not self.locked:
            return Reset(ToHome())
        for seat in self._seats:
            hand_over(self.match, seat)
        return Pop()

    def _admit(self) -> Leave:
        playing.admit(self.context.room, self.match, self.device)
        return Pop()
