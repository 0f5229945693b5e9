"""The results scene: a ceremony reveals the places and the winner, and one press plays on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.phones.messages import View
from game.phones.phones import Phones
from game.phones.reception import person_on, seat_of, without_a_seat
from game.phones.results import announcing, counting, summing_up
from game.play import Match
from game.play.story import Story, story_of
from game.room import playing
from game.solo.restart import is_alone

from ..input.intents import Action, Intent
from ..kit.colours import GOLD
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import columns, rows
from ..kit.seating import colour_of
from ..kit.style import BODY, LABEL
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from ..kit.widgets.qr import address_and_code
from ..stage.routes import Route, ToEvening, ToHome, ToLobby, ToReview, ToTable
from ..stage.scene import Leave, Push, Replace, Reset
from .ceremony import Ceremony
from .placings import (
    match_placings,
    placing_in_words,
    round_placings,
    upset,
    who_won,
    winners_of,
)
from .programme import Act
from .summary import AWARDS_AT, Summary

MOST_IN_A_ROW = 3  # buttons on an upright screen
WIDTHS = {"rematch": 1.15, "change": 1.4, "menu": 0.85}  # of buttons, where the others have 1
DETAILS = ("same", "review")  # the buttons that a party finds one press further in
WAYS_ON = ("next", "rematch", "same", "change")  # the buttons that a phone may press too


class Results(Ceremony):
    """Shows who won a round or a match, and offers what to play next."""

    def __init__(
        self, context: Context, match: Match, onward: Route | None = None, reviewable: bool = False
    ) -> None:
        """With `onward`, as in a kiosk, that is the only way on."""
        self.context, self.match, self.onward = context, match, onward
        self._reviewable, self._story = reviewable, story_of(match.record)
        self._is_party = playing.is_party(match) and sum(len(s.people) for s in match.seats) > 1
        self._is_brief = self._is_party and not onward  # until somebody asks for the details
        if self._is_party:
            awards = (each for each in self._story.awards if each.is_remarkable(len(match.seats)))
            self._story = replace(self._story, awards=tuple(awards))
        if is_alone(match):
            self._story = _without_bots(self._story, match)
        self.placings = match_placings(match) if match.over else round_placings(match)
        self._summary, self._waiting = self._summed_up(), match.notes.waiting
        reason = self._summary.reason if match.over else upset(self.placings)
        is_evenings = isinstance(onward, ToEvening)
        finale = match.over and not is_evenings
        # A kiosk, which has no review, keeps its ceremony for the onlookers.
        brief = reviewable and is_alone(match) and not context.settings.full_show
        super().__init__(context, self.placings, self._summary.title, reason, finale, brief)

    @property
    def _is_summing_up(self) -> bool:
        """In an evening, the table of people takes the summary's place."""
        return self.act is Act.SUMMARY and not isinstance(self.onward, ToEvening)

    @property
    def room_for_news(self) -> Rect | None:
        """Wherever the summary has room."""
        return self._summary.room_for_news(self.context.style) if self._is_summing_up else None

    def back(self) -> Leave | None:
        """Close a party's details, or leave for the main menu or for `onward`."""
        if self._shows_details:
            self._turn_page()
            return None
        return Reset(self.onward or ToHome())

    def update(self, dt: float) -> Leave | None:
        """Play the ceremony, and keep up with who comes and goes."""
        playing.follow(self.context.room, self.match)
        if (self.match.notes.waiting, self._phones) != (self._waiting, self._summary.phones):
            self._summary, self._waiting = self._summed_up(), self.match.notes.waiting
        awards_appear = self._is_summing_up and self._elapsed < AWARDS_AT <= self._elapsed + dt
        if awards_appear and self._story.awards:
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
        if self._is_brief:
            buttons = [each for each in buttons if each.key not in DETAILS]
            buttons.insert(-1, _button("details", self._turn_page, "chart"))
        elif self._shows_details:
            buttons = [self.back_button(Rect()), *(b for b in buttons if b.key in DETAILS)]
        for each, box in zip(buttons, self._boxes(buttons), strict=True):
            each.box = box
        return buttons

    def paint(self, pen: Pen) -> None:
        """Draw the act that is playing."""
        if self._is_summing_up:
            self._summary.draw(pen, self._elapsed)
        else:
            super().paint(pen)

    def spoken(self, written: list[str]) -> list[str]:
        """After the ceremony, say the summary."""
        if not self._is_summing_up:
            return super().spoken(written)
        summary = self._summary
        standings = map(placing_in_words, summary.standings)
        joining = [address_and_code(summary.phones)] if summary.phones else []
        return [summary.title, summary.reason, *standings, *summary.awards_in_words(), *joining]

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Return how the seat did and the ways to play on, once the ceremony has got that far."""
        match, number = self.match, seat_of(self.match, device)
        room = self.context.room
        has_left = room.match_id == match.notes.id and not room.on(device)
        if number is None or has_left:
            return None if self.onward else without_a_seat(room, match, device)
        skip = partial(self.handle, Intent(Action.DRAW, device))
        if self._is_summing_up:
            ways = self._ways_on() if is_on_top else []
            ways_on = {way.key: way.press for way in ways if way.key in WAYS_ON and way.press}
            view = summing_up(match, number, ways_on)
        elif self.act in (Act.WINNER, Act.SUMMARY):
            view = announcing(match, number, skip)
        else:
            view = counting(match, number, skip)
        own = person_on(match.seats[number - 1], device)
        return replace(view, name=own.name, look=own.look)

    @property
    def _shows_details(self) -> bool:
        return self._is_party and not (self.onward or self._is_brief)

    def _turn_page(self) -> None:
        self._is_brief = not self._is_brief
        self._summary, self.cursor.key = self._summed_up(), ""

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

    def _boxes(self, buttons: list[Button]) -> list[Rect]:
        """Return a row along the bottom, or two where an upright screen has many buttons."""
        style, widths = self.context.style, [WIDTHS.get(button.key, 1) for button in buttons]
        if not style.portrait or len(buttons) <= MOST_IN_A_ROW:
            return self.footer(widths)
        gap, half = style.px(1.5), len(buttons) // 2
        upper, lower = rows(style.area(3, 87, 94, 11.5), 2, gap)
        return [*columns(upper, widths[:half], gap), *columns(lower, widths[half:], gap)]

    @property
    def _phones(self) -> Phones | None:
        """The phones, if somebody who scans their code now would play next."""
        phones, is_fixed = self.context.phones, self.onward or self.match.record.occasion
        return phones if phones.address and not (is_fixed or self._shows_details) else None

    def _summed_up(self) -> Summary:
        match, notes = self.match, self.match.notes
        standings = sorted(match_placings(match), key=lambda placing: placing.place)
        # The seed is for dealing a match again, which is not offered where the way on is fixed.
        facts = [] if self.onward or self._is_brief else [say("results.seed", n=match.seed)]
        if notes.rounds == 1:
            what, reason = "game", upset(self.placings)
        elif match.over:
            what, reason = "match", say("results.match_rule")
            facts.insert(0, who_won(round_placings(match), "round", notes.round))
        else:
            what, reason = "round", say("results.match_so_far", n=notes.round, of=notes.rounds)
        if notes.waiting:
            facts.append(say("table.waiting", n=len(notes.waiting)))
        winners = winners_of(self.placings)
        colour = colour_of(winners[0].seat) if len(winners) == 1 else GOLD
        title, small_print = who_won(winners, what, notes.round), say("list.facts").join(facts)
        return Summary(
            title,
            colour,
            reason,
            small_print,
            standings,
            match.seats,
            self._story,
            self._phones,
            self._is_brief,
        )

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


def _without_bots(story: Story, match: Match) -> Story:
    """Return the story with only the awards and titles that people won."""
    people = [number for number, seat in enumerate(match.seats, 1) if seat.people]
    awards = tuple(award for award in story.awards if award.seat in people)
    guessers = tuple(seat for seat in story.best_guessers if seat in people)
    return replace(story, awards=awards, best_guessers=guessers)


def _button(key: str, press: Callable[[], Leave | None], icon: str = "") -> Button:
    size = LABEL if icon else BODY  # those with no icon have the longer labels
    return Button(key, Rect(), say(f"results.{key}"), press, icon=icon, size=size)
