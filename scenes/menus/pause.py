"""The pause overlay."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.play import Match, Seat
from game.play.devices import is_phone, seats_of
from game.play.stand_ins import hand_over, replace_device, take_back
from game.rules import State

from ..input.intents import Action, Intent
from ..kit.buttons import Button
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import columns, inset
from ..kit.screen import Screen, stepped
from ..kit.seating import person
from ..kit.stars import draw_star
from ..kit.style import SMALL, TITLE
from ..kit.words import say, shown_name, shown_names
from ..stage.routes import JOINED, ToHelp, ToHome, ToOptions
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
        present = [seat for seat in match.seats + match.notes.waiting if not seat.away]
        self._on_phones = [seat for seat in present if is_phone(seat.device or "")]
        self._phone = 0  # which of those the button would remove

    def handle(self, intent: Intent) -> Leave | None:
        """The pause button resumes. In a kiosk, only the players may press anything."""
        if self.locked and not seats_of(intent.device, self.match.seats):
            return None
        if intent.action is Action.PAUSE and not intent.repeat:
            return self.back()
        return super().handle(intent)

    def buttons(self) -> list[Button]:
        """List what can be done from here."""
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
        if match.has_room and not self.locked:
            buttons.append(Button("join", unplaced, say("pause.join"), self._admit, icon="plus"))
        if match.notes.waiting:
            latecomer = match.notes.waiting[-1]
            label = say("pause.withdraw", name=shown_name(latecomer.name))
            withdraw = partial(match.withdraw, latecomer)
            buttons.append(Button("withdraw", unplaced, label, withdraw, icon="cross"))
        if self._on_phones and not self.locked:
            holder = self._on_phones[self._phone]
            text = say("phone.remove", name=shown_name(holder.name))
            remove = partial(self._remove_phone, holder)
            buttons.append(Button("phone", unplaced, "", remove, self._choose_phone, text))
        leave = say("pause.leave" if self.locked else "pause.quit")
        buttons.append(Button("quit", unplaced, leave, self._leave, icon="exit"))
        for button, box in zip(buttons, self.column(len(buttons), 26, 95, width=46), strict=True):
            button.box = box
        return buttons

    def paint(self, pen: Pen) -> None:
        """Draw the title, under a reminder of what earns each star."""
        pen.headline(say("pause.title"), pen.style.area(5, 10, 90, 13), TITLE)
        strip = pen.style.area(3, 2, 94, 6 if pen.style.portrait else 8.5)
        for text, box in zip(self._stars, columns(strip, 3, pen.px(1.5)), strict=False):
            pen.plate(box)
            icon, words = columns(inset(box, pen.px(1.2), pen.px(0.4)), (1, 7), pen.px(1))
            draw_star(pen, icon, earned=False)
            pen.text(text, words)
        if self._stars:
            pen.text(say("tour.no_stand_in"), pen.style.area(5, 95, 90, 4.5), SMALL, outlined=True)

    def _choose_seat(self, by: int) -> None:
        self._seat = stepped(self._seats, self._seat, by)

    def _choose_phone(self, by: int) -> None:
        self._phone = (self._phone + by) % len(self._on_phones)

    def _remove_phone(self, holder: Seat) -> Leave:
        """A bot finishes the match for a phone that is sent away."""
        device = holder.device or ""
        self.context.phones.remove(device)
        self.match.withdraw(holder)
        replace_device(self.match, device, None)
        return Pop()

    def _swap(self) -> Leave:
        if self.match.seats[self._seat - 1].away:
            take_back(self.match, self._seat, self.device)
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
        self.match.admit(person(self.match.seats + self.match.notes.waiting, self.device))
        return Pop(JOINED)
