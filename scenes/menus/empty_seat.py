"""The overlays for a seat that nobody can play: its device has gone, or its user's bot has."""

from dataclasses import replace
from functools import partial

from game.commands.console import complain
from game.phones.messages import PhoneButton, View
from game.phones.reception import person_on, seat_of
from game.play import Match
from game.play.devices import is_phone, seats_of
from game.play.stand_ins import replace_own_bot
from game.reading.wording import printable
from game.room import playing
from game.text.message import Message, Name

from ..input.intents import POINTER, Intent
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred
from ..kit.seating import colour_of
from ..kit.style import BODY, HEADING
from ..kit.text.words import say, shown_name, shown_names
from ..kit.widgets.buttons import Button
from ..kit.widgets.qr import draw_small_invitation
from ..kit.widgets.screen import Screen
from ..stage.routes import ToHome
from ..stage.scene import Leave, Pop, Reset

SETTLE = 0.5  # seconds in which presses that were meant for the table are ignored


class Unplugged(Screen):
    """Holds the game until the device is back, or another device or a bot takes the seat."""

    overlay = True

    def __init__(self, context: Context, match: Match, seat: int) -> None:
        super().__init__(context)
        self.match, self.seat = match, seat
        # A team is missed when all its devices are. A pad is the likeliest to be replaced here.
        self._missed = min(match.seats[seat - 1].people, key=lambda p: is_phone(p.device or ""))
        self._lost = self._missed.device or ""
        self._inputs = context.inputs
        self._steered = False  # whether anyone has pressed anything here
        context.inputs.set_seats(match.seats, asked_for=self._lost)
        context.audio.play("warning")

    def handle(self, intent: Intent) -> Leave | None:
        if self.age < SETTLE:
            return None
        in_use = intent.device != POINTER and seats_of(intent.device, self.match.seats)
        if intent.confirms and in_use and not self._steered:
            # Sharing a device takes a second, deliberate choice.
            self.cursor.key, self._steered = "bot", True
            return None
        if intent.is_press:
            self._steered = True
        return super().handle(intent)

    def back(self) -> None:
        """Stay: the seat needs an answer."""

    def update(self, dt: float) -> Leave | None:
        """Close as soon as the seat has a device again, or its player has gone home."""
        super().update(dt)
        playing.follow(self.context.room, self.match)
        seat = self.match.seats[self.seat - 1]
        is_back = any(self.context.room.is_present(person.device) for person in seat.people)
        is_gone = all(person.name != self._missed.name for person in seat.people)
        return Pop() if seat.automatic or is_back or is_gone else None

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Let the other players' phones call a bot in."""
        if (number := seat_of(self.match, device)) is None:
            return None  # the table offers it the seat
        own = person_on(self.match.seats[number - 1], device)
        stand_in = partial(self._give, None)
        button = PhoneButton(f"bot {self.seat}", Message("unplugged.bot"), stand_in, tone="go")
        title = Message("phone.missing", name=Name(self._missed.name))
        view = View(title, Message("phone.missing_note"), name=own.name, look=own.look)
        return replace(view, actions=(button,) if is_on_top else (), rules=self.match.record.rules)

    def buttons(self) -> list[Button]:
        take, bot, home, leave = self.column(4, 58, 96, width=52)
        name, to_latest = shown_name(self._missed.name), partial(self._give, self._inputs.latest)
        return [
            Button("take", take, say("unplugged.take"), to_latest, icon="device_pad"),
            Button("bot", bot, say("unplugged.bot"), lambda: self._give(None), icon="bot_steady"),
            Button("remove", home, say("pause.remove", name=name), self._remove, icon="cross"),
            Button("quit", leave, say("pause.quit"), lambda: Reset(ToHome()), icon="exit"),
        ]

    def paint(self, pen: Pen) -> None:
        seat, area = self.match.seats[self.seat - 1], pen.style.area
        pen.badge(seat, centred(area(0, 12, 100, 22).center, pen.px(22), pen.px(22)))
        name = shown_name(self._missed.name)
        by_phone = is_phone(self._lost)
        title = say("unplugged.phone_title" if by_phone else "unplugged.title", name=name)
        pen.headline(title, area(5, 36, 90, 10), HEADING, colour_of(seat))
        how = say("unplugged.phone_how" if by_phone else "unplugged.how")
        pen.text(how, area(8, 47, 84, 9), BODY)
        if by_phone:
            draw_small_invitation(pen, self.context.phones, at_top=True)

    def _remove(self) -> Leave:
        playing.send_home(self.context.room, self.match, self._missed)
        return Pop()

    def _give(self, device: str | None) -> Leave:
        """Every seat that shared the lost device goes to this one or, with None, to a bot."""
        playing.replace_device(self.context.room, self.match, self._lost, device)
        self._inputs.set_seats(self.match.seats)
        return Pop()


class MissingBot(Screen):
    """Holds the game until the player accepts a stand-in, or leaves. `failure` says what broke."""

    overlay = True

    def __init__(self, context: Context, match: Match, seat: int, failure: str | None) -> None:
        super().__init__(context)
        self.match, self.seat = match, seat
        self._bot = match.seats[seat - 1].own_bot or ""
        self._words = "own_bot.failed" if failure else "own_bot.absent"
        context.audio.play("warning")
        if failure:
            complain(failure)  # the details are for the bot's author, at the terminal

    def handle(self, intent: Intent) -> Leave | None:
        """Work the buttons, once the presses that were meant for the table have passed."""
        return None if self.age < SETTLE else super().handle(intent)

    def back(self) -> None:
        """Stay: the seat needs an answer."""

    def buttons(self) -> list[Button]:
        stand_in, leave = self.column(2, 71, 94, width=52)
        return [
            Button("bot", stand_in, say("own_bot.stand_in"), self._accept, icon="bot_steady"),
            Button("quit", leave, say("pause.quit"), lambda: Reset(ToHome()), icon="exit"),
        ]

    def paint(self, pen: Pen) -> None:
        seat, area = self.match.seats[self.seat - 1], pen.style.area
        name, bot = shown_names(self.match.seats)[self.seat - 1], printable(self._bot)
        move = len(self.match.record.moves) + 1
        pen.badge(seat, centred(area(0, 8, 100, 22).center, pen.px(22), pen.px(22)))
        title = say(f"{self._words}.title", name=name)
        pen.headline(title, area(5, 32, 90, 10), HEADING, colour_of(seat))
        why = say(f"{self._words}.why", bot=bot, seat=self.seat, move=move)
        pen.text(why, area(8, 43, 84, 12), BODY)
        pen.text(say("own_bot.how", bot=bot), area(8, 55, 84, 13), BODY, pen.style.quiet)

    def _accept(self) -> Leave:
        replace_own_bot(self.match, self._bot)
        return Pop()
