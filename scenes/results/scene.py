"""The results scene: a ceremony reveals the places and the winner, and one press plays on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.phones.messages import View
from game.phones.reception import leave_button, person_on, seat_of, without_a_seat
from game.phones.results import announcing, counting, summing_up, ways_on
from game.play import Match
from game.room import playing
from game.solo.restart import is_alone

from ..input.intents import Action, Intent
from ..kit.colours import GOLD
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.style import BODY, LABEL
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from ..stage.routes import Route, ToEvening, ToHome, ToLobby, ToReview, ToTable
from ..stage.scene import Leave, Push, Replace, Reset
from .ceremony import Ceremony, button_boxes
from .placings import upset
from .programme import Act
from .summary import AWARDS_AT, Summary

TIME_TO_COMPARE = 2.5  # seconds for the piles in an evening, where no summary shows them again
WIDTHS = {"rematch": 1.15, "change": 1.4, "menu": 0.85}  # of buttons, where the others have 1
DETAILS = ("same", "review")  # the buttons that a party finds one press further in
WAYS_ON = ("next", "rematch", "same", "change")  # the buttons that a phone may press too


class Results(Ceremony):
    """Shows who won a round or a match, and offers what to play next."""

    def __init__(
        self, context: Context, match: Match, onward: Route | None = None, reviewable: bool = False
    ) -> None:
        """With `onward`, as in a kiosk, that is the only way on."""
        self.match, self.onward, self._reviewable = match, onward, reviewable
        is_party = playing.is_party(match) and not is_alone(match)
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
    def room_for_news(self) -> Rect | None:
        return self._summary.room_for_news(self.context.style) if self._is_summing_up else None

    def back(self) -> Leave | None:
        """Close a party's details, or leave for the main menu or for `onward`."""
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
        return self.back() if self.act is Act.SUMMARY and not self._is_summing_up else None

    def buttons(self) -> list[Button]:
        """Return the ways to go on. A party finds the rarer ones among the details."""
        if not self._is_summing_up:
            return []
        buttons = self._ways_on()
        if self._reviewable:
            review = Button("review", Rect(), say("review.button"), self._review, icon="chart")
            buttons.insert(max(1, len(buttons) - 1), review)  # never first, and before Menu
        if self._summary.is_brief:
            buttons = [each for each in buttons if each.key not in DETAILS]
            buttons.insert(-1, _button("details", self._turn_page, "chart"))
        elif self._summary.shows_details:
            buttons = [self.back_button(Rect()), *(b for b in buttons if b.key in DETAILS)]
        widths = [WIDTHS.get(button.key, 1) for button in buttons]
        for each, box in zip(buttons, button_boxes(self, widths), strict=True):
            each.box = box
        return buttons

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
        ways = self._ways_on() if is_on_top and self._is_summing_up else []
        actions = ways_on(match, {b.key: b.press for b in ways if b.key in WAYS_ON and b.press})
        if number is None or (is_rooms and not owners):
            view = without_a_seat(room, match, device)
            if is_rooms and owners:  # a latecomer, who may be the only one left to press anything
                view.actions = *actions, *view.actions
            return None if self.onward else view
        skip = partial(self.handle, Intent(Action.DRAW, device))
        if self._is_summing_up:
            view = replace(summing_up(match, number), actions=actions)
            if actions and is_rooms:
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

    def _turn_page(self) -> None:
        self._summary.shows_details = not self._summary.shows_details
        self.cursor.key = ""

    def _ways_on(self) -> list[Button]:
        """Return the next round or the kinds of rematch, and the menu."""
        menu = _button("menu", self.back, "exit")
        if self.onward:
            return [replace(_button("onward", self.back, "arrow"), key="on")]
        if not self.match.over:
            return [_button("next", self._next_round, "play"), menu]
        same_deal = partial(self._rematch, self.match.seed)
        buttons = [_button("rematch", self._rematch, "play"), _button("same", same_deal)]
        buttons.append(_button("change", self._change))
        devices = {person.device for seat in self.match.seats for person in seat.people}
        if not self.match.record.rules.jokers and len(devices) <= 1:  # a crowd uses the lobby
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


def _button(key: str, press: Callable[[], Leave | None], icon: str = "") -> Button:
    size = LABEL if icon else BODY  # those with no icon have the longer labels
    return Button(key, Rect(), say(f"results.{key}"), press, icon=icon, size=size)
