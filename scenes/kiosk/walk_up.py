"""The kiosk's lobby."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from pygame import Rect

from game.phones.messages import View
from game.play import Match, Seat
from game.play.devices import is_phone
from game.room import playing
from game.room.room import Player
from game.room.seating import filled_with_bots
from game.settings.settings import Settings
from game.text.message import Message

from ..input.intents import KEYBOARD, POINTER, Action, DeviceKind, Intent
from ..kit import cast
from ..kit.colours import GOLD, INK, PAPER, SAFE
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, grid, inset, rows
from ..kit.seating import colour_of
from ..kit.style import BODY, HEADING, LABEL, TITLE
from ..kit.text import language
from ..kit.text.words import say, shown_name
from ..kit.timeline import breath
from ..kit.widgets.buttons import Button
from ..kit.widgets.play_button import play_view
from ..kit.widgets.qr import draw_small_invitation, small_invitation_box
from ..kit.widgets.screen import Screen
from ..stage.routes import ToTable
from ..stage.scene import Leave, Reset
from .attract import clear_of_qr_code
from .visits import Visits

WAKING = 0.25  # seconds in which the press that woke the kiosk may still echo
DOUBLE_PRESS = 0.8  # seconds after a join in which a press neither starts the game nor adds a seat
HOLD = 0.6  # seconds for which a friend holds a seat or a button, which no stray tap does
LAST_CALL = 3  # seconds; a new seat leaves at least this long for the next
SOONER_ALONE = 1  # seconds by which a lone visitor starts sooner, to make a first move within 8
_BUTTONS = (Action.DRAW, Action.LAST)


def first_game(people: Sequence[Seat], settings: Settings, seed: int | None) -> Match:
    """Deal a game in which the first visitor moves first, with no opening draw to wait for."""
    match = Match.begin(filled_with_bots(people, settings.kiosk.seats), settings.rules, seed=seed)
    return Match(replace(match.record, first=1))


class WalkUp(Screen):
    """One press takes a seat, a short countdown lets others join, and bots fill the rest."""

    def __init__(
        self,
        context: Context,
        visits: Visits,
        seated: Sequence[Seat] = (),
        again: bool = False,
        gives_way: bool = False,
    ) -> None:
        """The `seated` are owed another go (`again`), or keep it unless someone new comes."""
        super().__init__(context)
        self._visits, self._again, self._gives_way = visits, again, gives_way
        self._returning = {seat.name for seat in seated}
        self._holding: Intent | None = None  # the press that will seat a friend if it lasts
        context.room.clear()
        for seat in seated:
            context.room.enter(seat.device, seat.name, seat.look)
        visits.wake(context.time)
        self.countdown = float(context.settings.kiosk.join_seconds - SOONER_ALONE)
        self._joined_at = 0.0
        if not seated:
            visits.log.count_wake()

    @property
    def people(self) -> list[Player]:
        return self.context.room.people

    def handle(self, intent: Intent) -> Leave | None:
        """Take a seat. After that, button 1 starts, a hold adds a friend, and down leaves."""
        if not intent.is_press or self.age < WAKING:
            return None
        device = self._device_of(intent)
        own = [seat for seat in self.people if seat.device == device]
        tapped = Rect(intent.pos, (1, 1)).collidelist(self._places())  # -1 if none
        on_vacancy = tapped >= len(self.people)
        on_own_seat = 0 <= tapped < len(self.people) and self.people[tapped] in own
        if not self.people:
            self._seat(device)
        elif on_vacancy:
            self._holding = intent
        elif not own and device != POINTER:
            if intent.action in _BUTTONS:
                self._seat_newcomer(device)
        elif self.age < self._joined_at + DOUBLE_PRESS:
            return None
        elif intent.action is Action.DRAW or self._start_box().collidepoint(intent.pos):
            self.countdown = 0
        elif intent.action is Action.LAST:
            self._holding = intent  # a friend, who shares the device
        elif on_own_seat or (own and intent.action is Action.DOWN):
            self.context.room.leave(own[-1] if tapped < 0 else self.people[tapped])
            self.context.audio.play("leave")
        return None

    def _device_of(self, intent: Intent) -> str:
        """Return whose press this is. Stray keys, such as a coin button, go to the first set."""
        other_key = intent.kind is DeviceKind.KEYS and intent.action not in _BUTTONS
        seated = any(seat.device == intent.device for seat in self.people)
        if (intent.device == KEYBOARD or other_key) and not seated:
            return next(iter(self.context.settings.controls.key_sets))
        return intent.device

    def update(self, dt: float) -> Leave | None:
        """Once someone is seated, count down and start the game."""
        super().update(dt)
        self.self_timed = bool(self.people)  # the countdown runs, so the kiosk is not idle
        if not self.people:
            self.countdown = max(LAST_CALL, self.countdown - dt)
            return None
        self._follow_hold()
        if self._holding:
            dt = min(dt, max(0, self.countdown - HOLD))  # the game waits for the friend
        if ceil(self.countdown - dt) < ceil(self.countdown):
            self.context.audio.play("tick")
        self.countdown -= dt
        if self.countdown > 0:
            return None
        self.context.audio.play("go")
        self._visits.begin(language.current().code, self._returning)
        context, seats = self.context, [player.seat() for player in self.people]
        match = first_game(seats, context.settings, context.take_seed())
        playing.sit_down(context.room, match)
        return Reset(ToTable(match))

    def buttons(self) -> list[Button]:
        """Return the Start button. It is only for show: `handle` takes the presses."""
        if not self.people:
            return []
        key = self.context.labels.key_label(self.people[0].device, Action.DRAW)
        box, label = self._start_box(), say("kiosk.start")
        return [Button("start", box, label, lambda: None, detail=key, colour=SAFE)]

    def paint(self, pen: Pen) -> None:
        area, people = pen.style.area, self.people
        text = say("lobby.starting", n=ceil(self.countdown)) if people else say("kiosk.sit")
        pen.headline(text, area(4, 7, 92, 11), TITLE, GOLD if people else PAPER)
        pen.text(self._instructions(), area(4, 18, 92, 7.5), BODY, outlined=True)
        for index, box in enumerate(self._places()):
            if index < len(people):
                self._draw_visitor(pen, box, people[index].seat())
            else:
                self._draw_vacancy(pen, box)
        draw_small_invitation(pen, self.context.phones, at_top=False)

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Let a phone take a seat, and then show its character and the countdown."""
        if not is_on_top:
            return None
        view = play_view(self.handle, device, self.label)
        countdown = Message("phone.starting", n=ceil(self.countdown)) if self.people else None
        if own := self.context.room.on(device):
            view = replace(view, name=own[0].name, look=own[0].look, mood="keen")
            return replace(view, title=Message("phone.seated"), note=countdown)
        if len(self.people) >= self.context.settings.kiosk.seats and not self._gives_way:
            return View(Message("phone.full"), Message("kiosk.in_progress"))
        return replace(view, note=countdown)

    def _draw_visitor(self, pen: Pen, box: Rect, seat: Seat) -> None:
        pen.lit_plate(box, colour_of(seat), 0.8)
        inner = inset(box, pen.px(1.2))
        side = min(inner.h, inner.w // 2)
        figure = Rect(inner.topleft, (side, side))
        figure.centery = inner.centery
        cast.draw_character(pen, cast.character_of(seat), figure, cast.Pose(cast.Mood.KEEN))
        name, device = rows(Rect(figure.topright, (inner.w - figure.w, figure.h)), (3, 2))
        pen.headline(shown_name(seat.name), name, HEADING, INK)
        side = min(device.h, pen.px(6))
        icon = self.context.labels.device_icon(seat.device or "")
        pen.icon(icon, centred(device.center, side, side), INK)

    def _draw_vacancy(self, pen: Pen, box: Rect) -> None:
        pulse = 1 if pen.style.reduced_motion else breath(self.context.time)
        pen.glow(box, pen.palette.glow, 0.3 * pulse)
        pen.plate(box)
        key = "kiosk.vacant_tap" if self.context.inputs.is_touch else "kiosk.vacant"
        if self.people and self.context.inputs.is_touch:
            key = "kiosk.vacant_hold"
        pen.headline(say(key), inset(box, pen.px(1.5)), LABEL, pen.palette.glow)

    def _instructions(self) -> str:
        if not self.people:
            return say("kiosk.sit_tap" if self.context.inputs.is_touch else "kiosk.sit_how")
        if self._again:
            return say("kiosk.another_go", name=shown_name(self.people[0].name))
        if self._gives_way:
            return say("kiosk.gives_way")
        device = self.people[0].device
        if is_phone(device or ""):
            return say("lobby.empty")
        key = "" if device == POINTER else self.context.labels.key_label(device, Action.LAST)
        return say("kiosk.friends_hold", key=key) if key else say("kiosk.friends_hold_seat")

    def _start_box(self) -> Rect:
        return clear_of_qr_code(self.context, self.footer(1)[0])

    def _places(self) -> list[Rect]:
        style, seats = self.context.style, self.context.settings.kiosk.seats
        across = 2
        if seats > 4 and not style.portrait:
            across = 3 if seats <= 6 else 4
        area, down = style.area(5, 26, 90, 59), ceil(seats / across)
        widest, tallest = style.px(52), style.px(28)  # for one seat
        area = centred(area.center, min(area.w, across * widest), min(area.h, down * tallest))
        code = small_invitation_box(style, at_top=False)
        if self.context.phones.link and area.colliderect(code):
            area.h = code.top - style.px(1) - area.top
        return grid(area, across, down, style.px(2.5))[:seats]

    def _follow_hold(self) -> None:
        """Seat a friend whose press has lasted, and forget one that has ended too soon."""
        if self._holding is None:
            return
        device, inputs = self._holding.device, self.context.inputs
        if device == POINTER:
            held = inputs.pointer.since_tap if inputs.pointer.down else 0
        else:
            held = inputs.holds.seconds(device, Action.LAST)
        if held >= HOLD and device == POINTER:
            self._seat_newcomer(device)
        elif held >= HOLD:
            self._seat(device)
        if not 0 < held < HOLD:
            self._holding = None

    def _seat_newcomer(self, device: str) -> None:
        """Those who are playing again give their seats up, and may join like anybody else."""
        if self._gives_way:
            self._gives_way, self._returning = False, set()
            self.context.room.clear()
        self._seat(device)

    def _seat(self, device: str) -> None:
        if len(self.people) < self.context.settings.kiosk.seats:
            self.context.room.enter(device)
            if len(self.people) == 2:
                self.countdown += SOONER_ALONE
            self.countdown, self._joined_at = max(self.countdown, LAST_CALL), self.age
            self.context.audio.play("join")
