"""The pause overlay."""

from functools import partial

from pygame import Rect

from game.play import Match
from game.rules import Phase

from ..input.intents import Action, Intent
from ..kit.buttons import Button
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.screen import Screen, stepped
from ..kit.seating import person, seats_of
from ..kit.style import TITLE
from ..kit.words import say, shown_name, shown_names
from ..stage.routes import HINT, JOINED, ToHelp, ToHome, ToOptions
from ..stage.scene import Leave, Pop, Push, Reset


class Pause(Screen):
    overlay = True

    def __init__(self, context: Context, match: Match, device: str, locked: bool = False) -> None:
        """`locked` leaves out all that a kiosk's visitor may not do."""
        super().__init__(context)
        self.match, self.device, self.locked = match, device, locked
        own = seats_of(device, match.seats)
        # A seat that a bot is minding can be taken back from any device.
        self._seats = own + [
            n for n, seat in enumerate(match.seats, 1) if seat.away and n not in own and not locked
        ]
        self._seat = match.state.player if match.state.player in own else next(iter(self._seats), 0)

    def handle(self, intent: Intent) -> Leave | None:
        if self.locked and not seats_of(intent.device, self.match.seats):
            return None
        if intent.action is Action.PAUSE and not intent.repeat:
            return self.back()
        return super().handle(intent)

    def buttons(self) -> list[Button]:
        match, nowhere = self.match, Rect()
        buttons = [Button("resume", nowhere, say("pause.resume"), self.back, icon="play")]
        if (
            match.state.phase not in (Phase.OPENING, Phase.OVER)
            and not match.seats[match.state.player - 1].automatic
        ):
            buttons.append(
                Button("hint", nowhere, say("pause.hint"), lambda: Pop(HINT), icon="hint")
            )
        buttons.append(
            Button(
                "help",
                nowhere,
                say("menu.help"),
                lambda: Push(ToHelp(match.record.rules)),
                icon="book",
            )
        )
        if not self.locked:
            buttons.append(
                Button(
                    "options", nowhere, say("menu.options"), lambda: Push(ToOptions()), icon="gear"
                )
            )
        if self._seat:
            key = "pause.take_back" if match.seats[self._seat - 1].away else "pause.hand_over"
            text = say(key, name=shown_names(match.seats)[self._seat - 1])
            several = self._choose_seat if len(self._seats) > 1 else None
            buttons.append(Button("seat", nowhere, press=self._swap, step=several, value=text))
        if match.has_room and not self.locked:
            buttons.append(Button("join", nowhere, say("pause.join"), self._admit, icon="plus"))
        for seat in match.notes.waiting[-1:]:
            label = say("pause.withdraw", name=shown_name(seat.name))
            buttons.append(
                Button("withdraw", nowhere, label, partial(match.withdraw, seat), icon="cross")
            )
        leave = say("pause.leave" if self.locked else "pause.quit")
        buttons.append(Button("quit", nowhere, leave, self._leave, icon="exit"))
        for button, box in zip(buttons, self.column(len(buttons), 26, 95, width=46), strict=True):
            button.box = box
        return buttons

    def paint(self, pen: Pen) -> None:
        pen.headline(say("pause.title"), pen.style.area(5, 10, 90, 13), TITLE)

    def _choose_seat(self, by: int) -> None:
        self._seat = stepped(self._seats, self._seat, by)

    def _swap(self) -> Leave:
        seat = self.match.seats[self._seat - 1]
        own = self._seat in seats_of(self.device, self.match.seats)
        self.match.reseat(
            self._seat, device=seat.device if own else self.device, away=not seat.away
        )
        return Pop()

    def _leave(self) -> Leave:
        """A kiosk's visitor leaves only their own seats, and the others play on."""
        if not self.locked:
            return Reset(ToHome())
        for number in self._seats:
            self.match.reseat(number, device=self.match.seats[number - 1].device, away=True)
        return Pop()

    def _admit(self) -> Leave:
        self.match.admit(person(self.match.seats + self.match.notes.waiting, self.device))
        return Pop(JOINED)
