"""The results scene: a ceremony reveals the places and the winner, and one press plays on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from pygame import Rect

from game.phones.messages import PhoneButton, View
from game.phones.reception import leave_button, person_on, seat_of, without_a_seat
from game.phones.results import announcing, counting, summing_up, ways_on
from game.play import Match
from game.room import playing
from game.solo.restart import is_alone
from game.text.message import Message

from ..input.intents import Action, Intent
from ..kit.colours import GOLD
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.text.words import say
from ..kit.widgets.buttons import Button, placed
from ..stage.routes import Route, ToEvening, ToHome, ToLobby, ToReview, ToTable
from ..stage.scene import Leave, Push, Replace, Reset
from .ceremony import Ceremony, button_boxes
from .placings import upset
from .programme import Act
from .summary import AWARDS_AT, Summary

TIME_TO_COMPARE = 2.5  # seconds for the piles in an evening, where no summary shows them again
TIME_TO_OBJECT = 5  # seconds before a game that only some of the players' phones have asked for
OFFER_JOKERS_UNTIL = 3  # games that a newcomer has finished
MARGINS, ICON_WIDTH = 2, 7  # of a button, in letters
WAYS_ON = ("next", "rematch", "same", "change")  # the buttons that a phone may press too


@dataclass
class _Countdown:
    """The wait for a game that a phone has asked for."""

    way: str  # one of WAYS_ON
    start: Callable[[], Leave | None]
    agreed: set[str]  # devices
    seconds: float = TIME_TO_OBJECT


class Results(Ceremony):
    def __init__(
        self, context: Context, match: Match, onward: Route | None = None, reviewable: bool = False
    ) -> None:
        """With `onward`, as in a kiosk, that is the only way on."""
        self.match, self.onward, self._reviewable = match, onward, reviewable
        self._countdown: _Countdown | None = None
        self._offers_jokers = not onward and _is_new_to_jokers(context, match)
        is_party = playing.is_party(match) and not is_alone(match)
        self._further_in = ["same"]  # the buttons that few people want
        if is_party:
            self._further_in.append("review")
        elif is_alone(match):
            self._further_in.append("change")
        summary = self._summary = Summary(match, context.phones, is_party, is_fixed=bool(onward))
        reason = summary.reason if match.over else upset(summary.placings)
        finale = match.over and not isinstance(onward, ToEvening)
        # A kiosk, which has no review, keeps its ceremony for the onlookers.
        brief = reviewable and is_alone(match) and not context.settings.full_show
        super().__init__(context, summary.placings, summary.title, reason, finale, brief)

    @property
    def _is_summing_up(self) -> bool:
        """In an evening, the table of people takes the summary's place."""
        return self.act is Act.SUMMARY and not isinstance(self.onward, ToEvening)

    @property
    def keeps_a_secret(self) -> bool:
        return not self._is_summing_up

    @property
    def room_for_news(self) -> Rect | None:
        return self._summary.room_for_news(self.context.style) if self._is_summing_up else None

    def back(self) -> Leave | None:
        """Stop a countdown, close the details, or leave for the main menu or for `onward`."""
        if self._countdown:
            self._hold_on()
            return None
        if self._summary.shows_details:
            self._turn_page()
            return None
        return Reset(self.onward or ToHome())

    def update(self, dt: float) -> Leave | None:
        """Play the ceremony, and keep up with who comes and goes."""
        playing.follow(self.context.room, self.match)
        awards_appear = self._is_summing_up and self._elapsed < AWARDS_AT <= self._elapsed + dt
        if awards_appear and self._summary.story.awards:
            self.context.audio.play("award")
        super().update(dt)
        if self._countdown:
            self._countdown.seconds -= dt
            if self._countdown.seconds <= 0:
                return self._countdown.start()
        return self.back() if self.act is Act.SUMMARY and not self._is_summing_up else None

    def buttons(self) -> list[Button]:
        """Return the buttons, each as wide as its label and its icon need."""
        buttons = self._offers() if self._is_summing_up else []
        widths = [len(each.label) + MARGINS + (ICON_WIDTH if each.icon else 0) for each in buttons]
        return placed(buttons, button_boxes(self, widths) if buttons else [])

    def paint(self, pen: Pen) -> None:
        if self._is_summing_up:
            self._summary.draw(pen, self._elapsed)
        else:
            super().paint(pen)

    def spoken(self, written: list[str]) -> list[str]:
        return self._summary.in_words() if self._is_summing_up else super().spoken(written)

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Return how the seat did and the ways to play on, once the ceremony has got that far."""
        match, number = self.match, seat_of(self.match, device)
        room = self.context.room
        is_rooms, owners = room.match_id == match.notes.id, room.on(device)
        actions = self._phone_actions(device) if is_on_top and self._is_summing_up else ()
        if number is None or (is_rooms and not owners):
            view = without_a_seat(room, match, device)
            if is_rooms and owners:  # a latecomer, who may be the only one left to press anything
                view.actions = *actions, *view.actions
            return None if self.onward else view
        skip = partial(self.handle, Intent(Action.DRAW, device))
        if self._is_summing_up:
            view = replace(summing_up(match, number), actions=actions)
            if self._countdown:
                starting = Message("phone.starting", n=ceil(self._countdown.seconds))
                view.title, view.note = Message(f"results.{self._countdown.way}"), starting
                view.tools = (PhoneButton("hold on", Message("phone.not_ready"), self._hold_on),)
            elif actions and is_rooms:
                view.actions += (leave_button(room, owners[0]),)
        elif self.act in (Act.WINNER, Act.SUMMARY):
            view = announcing(match, number, skip)
        else:
            view = counting(match, number, skip)
        own = person_on(match.seats[number - 1], device)
        return replace(view, name=own.name, look=own.look)

    def _real_seconds(self) -> float:
        if self.act is Act.VERDICT and isinstance(self.onward, ToEvening):
            return TIME_TO_COMPARE / self.context.settings.speed
        return super()._real_seconds()

    def _offers(self) -> list[Button]:
        """Return the ways to go on. The rarer ones are among the details."""
        if countdown := self._countdown:
            label, spoken = (
                say("phone.starting", n=ceil(n)) for n in (countdown.seconds, TIME_TO_OBJECT)
            )
            start = Button("start", Rect(), label, countdown.start, icon="play", spoken=spoken)
            return [start, Button("hold", Rect(), say("phone.not_ready"), self._hold_on)]
        buttons = self._ways_on()
        if self._reviewable:
            review = Button("review", Rect(), say("review.button"), self._review, icon="chart")
            buttons.insert(max(1, len(buttons) - 1), review)  # never first, and before Menu
        rare = [each for each in buttons if each.key in self._further_in]
        if self.onward or not rare:
            return buttons
        if self._summary.shows_details:
            return [self.back_button(Rect()), *rare]
        *usual, menu = (each for each in buttons if each not in rare)
        more = Button("details", Rect(), say("menu.more"), self._turn_page, icon="more")
        return [*usual, more, menu]

    def _phone_actions(self, device: str) -> tuple[PhoneButton, ...]:
        countdown, ways = self._countdown, {}
        for button in self._ways_on():
            is_open = not countdown or (
                button.key == countdown.way and device not in countdown.agreed
            )
            if button.key in WAYS_ON and button.press and is_open:
                ways[button.key] = partial(self._ask_for, button.key, button.press, device)
        return ways_on(self.match, ways)

    def _ask_for(self, way: str, start: Callable[[], Leave | None], device: str) -> Leave | None:
        """Start a game once every player has asked for it, or has had the time to object."""
        if way == "change":
            return start()
        if not self._countdown:
            self._countdown, self.cursor.key = _Countdown(way, start, set()), ""
        self._countdown.agreed.add(device)
        devices = {person.device for seat in self.match.seats for person in seat.people}
        others = (each for each in devices - self._countdown.agreed if each)
        return None if any(map(self.context.room.is_present, others)) else start()

    def _hold_on(self) -> None:
        self._countdown, self.cursor.key = None, ""

    def _turn_page(self) -> None:
        self._summary.shows_details = not self._summary.shows_details
        self.cursor.key = ""

    def _ways_on(self) -> list[Button]:
        menu = _button("menu", self.back, "exit")
        if self.onward:
            return [replace(_button("onward", self.back, "arrow"), key="on")]
        if not self.match.over:
            return [_button("next", self._next_round, "play"), menu]
        same_deal = partial(self._rematch, self.match.seed)
        buttons = [_button("rematch", self._rematch, "play"), _button("same", same_deal)]
        buttons.append(_button("change", self._change))
        if self._offers_jokers:
            buttons.append(replace(_button("jokers", self._jokers), colour=GOLD))
        return [*buttons, menu]

    def _review(self) -> Leave:
        return Push(ToReview(self.match.record))

    def _next_round(self) -> Leave:
        self.match.next_round()
        return Replace(ToTable(self.match))

    def _rematch(self, seed: int | None = None, jokers: bool = False) -> Leave:
        match, rules = self.match, self.match.record.rules
        seats = playing.next_seats(self.context.room, match, same_deal=seed is not None)
        rules = replace(rules, jokers=True) if jokers else rules
        rematch = self.context.new_match(seats, rules, match.notes.rounds, seed)
        playing.carry_on(self.context.room, match, rematch)
        return Replace(ToTable(rematch))

    def _change(self) -> Leave:
        """Open the lobby with the same players."""
        playing.sit_down(self.context.room, self.match)
        return Reset(ToLobby(None if playing.is_party(self.match) else self.context.inputs.latest))

    def _jokers(self) -> Leave:
        self.context.preferences.choose(jokers=True)
        return self._rematch(jokers=True)


def _is_new_to_jokers(context: Context, match: Match) -> bool:
    """Whether to suggest jokers: only to newcomers on one device, as a crowd uses the lobby."""
    people = [person for seat in match.seats for person in seat.people]
    if match.record.rules.jokers or len({person.device for person in people}) > 1:
        return False
    is_new = all(context.progress.of(each.name).games <= OFFER_JOKERS_UNTIL for each in people)
    return is_new and "joker" not in context.preferences.seen  # the tip at the first joker


def _button(key: str, press: Callable[[], Leave | None], icon: str = "") -> Button:
    return Button(key, Rect(), say(f"results.{key}"), press, icon=icon)
