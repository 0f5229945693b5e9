"""The results scene: a ceremony reveals the places and the winner, and one press plays on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.phones.messages import View
from game.phones.phones import Phones
from game.phones.reception import seat_of, without_a_seat
from game.phones.results import announcing, counting, summing_up
from game.play import Match
from game.play.story import story_of
from game.room import playing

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
from ..kit.widgets.screen import Screen
from ..stage.routes import Route, ToHome, ToLobby, ToReview, ToTable
from ..stage.scene import Leave, Push, Replace, Reset
from .placings import (
    match_placings,
    placing_in_words,
    round_placings,
    upset,
    who_won,
    winners_of,
    with_tonight,
)
from .programme import Act, programme
from .reveal import draw_reveal
from .summary import AWARDS_AT, Summary
from .winner import WinnerShow

# Real seconds in which presses are ignored, because they were meant for what came before.
SETTLE = 0.6  # after the table, and after the winner appears, who stays this long at any speed
SETTLE_BUTTONS = 0.4  # after the buttons appear
MOST_IN_A_ROW = 3  # buttons on an upright screen
WIDTHS = {"rematch": 1.15, "change": 1.4, "menu": 0.85}  # of buttons, where the others have 1
WAYS_ON = ("next", "rematch", "same", "change")  # the buttons that a phone may press too
QUIET_ABOVE = 2  # times normal speed: any faster, and the reveal's sounds would pile up


class Results(Screen):
    """Shows who won a round or a match, and offers what to play next."""

    def __init__(
        self, context: Context, match: Match, onward: Route | None = None, reviewable: bool = False
    ) -> None:
        """With `onward`, as in a kiosk, that is the only way on, and no tally is shown."""
        super().__init__(context)
        self.match, self.onward = match, onward
        self._reviewable = reviewable
        self._story = story_of(match.record)
        self.placings = match_placings(match) if match.over else round_placings(match)
        self._beats = programme([placing.place for placing in self.placings], finale=match.over)
        self._index = 0  # of the beat that is playing
        self._elapsed = 0.0  # real seconds since it began
        self._summary, self._waiting = self._summed_up(), match.notes.waiting
        reason = self._summary.reason if match.over else upset(self.placings)
        self._winner = WinnerShow(winners_of(self.placings), self._summary.title, reason)
        context.warm_up.plan(self._winner.images(context.style))

    @property
    def act(self) -> Act:
        """The part of the ceremony that is on screen."""
        return self._beats[self._index].act

    @property
    def keeps_a_secret(self) -> bool:
        """Achievements wait until the winner has had their moment."""
        return self.act is not Act.SUMMARY

    @property
    def room_for_news(self) -> Rect | None:
        """Wherever the summary has room."""
        return self._summary.room_for_news(self.context.style) if self.act is Act.SUMMARY else None

    @property
    def counted(self) -> float:
        """The share of the seats whose place has been revealed, from 0 to 1."""
        revealed = {place for beat in self._beats[: self._index + 1] for place in beat.places}
        return sum(placing.place in revealed for placing in self.placings) / len(self.placings)

    def handle(self, intent: Intent) -> Leave | None:
        """Hurry on to the winner and then to the summary, or work the buttons."""
        if self.act is not Act.SUMMARY:
            showing_winner = self.act is Act.WINNER
            waited = self._elapsed if showing_winner else self.age
            if intent.is_press and waited >= SETTLE:
                acts = [beat.act for beat in self._beats]
                self._begin(acts.index(Act.SUMMARY if showing_winner else Act.WINNER))
            return None
        if self._elapsed < SETTLE_BUTTONS:
            return None
        # Back is also THE LAST CARD's button, so its first press only selects Menu.
        if intent.backs and self.cursor.key != "menu" and not self.onward:
            self.cursor.key = "menu"
            return None
        return super().handle(intent)

    def back(self) -> Leave | None:
        """Leave for the main menu, or for `onward`."""
        return Reset(self.onward or ToHome())

    def update(self, dt: float) -> Leave | None:
        """Play the ceremony at the game's speed."""
        playing.follow(self.context.room, self.match)
        if (self.match.notes.waiting, self._phones) != (self._waiting, self._summary.phones):
            self._summary, self._waiting = self._summed_up(), self.match.notes.waiting
        before = self._elapsed
        self._elapsed += dt
        awards_appear = self.act is Act.SUMMARY and before < AWARDS_AT <= self._elapsed
        if awards_appear and self._story.awards:
            self.context.audio.play("award")
        while (overdue := self._elapsed - self._real_seconds()) >= 0:
            self._begin(self._index + 1)
            if self.act is not Act.WINNER:  # even a long frame takes no time from the winner
                self._elapsed = overdue
        return super().update(dt)

    def buttons(self) -> list[Button]:
        """Return the ways to go on: the next round, or the kinds of rematch, and the menu."""
        if self.act is not Act.SUMMARY:
            return []

        def button(key: str, press: Callable[[], Leave | None], icon: str = "") -> Button:
            size = LABEL if icon else BODY  # those with no icon have the longer labels
            return Button(key, Rect(), say(f"results.{key}"), press, icon=icon, size=size)

        menu = button("menu", self.back, "exit")
        if self.onward:
            buttons = [replace(button("onward", self.back, "arrow"), key="on")]
        elif not self.match.over:
            buttons = [button("next", self._next_round, "play"), menu]
        else:
            same_deal = partial(self._rematch, self.match.seed)
            buttons = [button("rematch", self._rematch, "play"), button("same", same_deal)]
            buttons.append(button("change", self._change))
            if not (self.match.record.rules.jokers or playing.is_party(self.match)):
                buttons.append(replace(button("jokers", self._jokers), colour=GOLD))
            buttons.append(menu)
        if self._reviewable:
            review = Button("review", Rect(), say("review.button"), self._review, icon="chart")
            buttons.insert(max(1, len(buttons) - 1), review)  # never first, and before Menu
        for each, box in zip(buttons, self._boxes(buttons), strict=True):
            each.box = box
        return buttons

    def paint(self, pen: Pen) -> None:
        """Draw the act that is playing."""
        if self.act is Act.SUMMARY:
            self._summary.draw(pen, self._elapsed)
        elif self.act is Act.WINNER:
            self._winner.draw(pen, self._elapsed)
        else:
            so_far, speed = self._beats[: self._index + 1], self.context.settings.speed
            draw_reveal(pen, self.placings, so_far, self._elapsed * speed, speed)

    def spoken(self, written: list[str]) -> list[str]:
        """Say each place as it is revealed, then the winner, then the rest of the summary."""
        summary, so_far = self._summary, self._beats[: self._index + 1]
        if self.act is Act.SUMMARY:
            standings = map(placing_in_words, summary.standings)
            joining = [address_and_code(summary.phones)] if summary.phones else []
            return [summary.title, summary.reason, *standings, *summary.awards_in_words(), *joining]
        if self.act is Act.WINNER:
            return [summary.title]
        places = [place for beat in so_far if beat.act is Act.PLACE for place in beat.places]
        revealed = [placing for placing in self.placings if placing.place in places]
        revealed.sort(key=lambda placing: -placing.place)
        return [say("results.counting"), *map(placing_in_words, revealed)]

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Return how the seat did and the ways to play on, once the ceremony has got that far."""
        match, number = self.match, seat_of(self.match, device)
        room = self.context.room
        has_left = room.match_id == match.notes.id and not room.on(device)
        if number is None or has_left:
            return None if self.onward else without_a_seat(room, match, device)
        if self.act is Act.SUMMARY:
            ways = self.buttons() if is_on_top else []
            ways_on = {way.key: way.press for way in ways if way.key in WAYS_ON and way.press}
            return summing_up(match, number, ways_on)
        skip = partial(self.handle, Intent(Action.DRAW, device))
        if self.act is Act.WINNER:
            return announcing(match, number, skip)
        return counting(match, number, skip)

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
        phones = self.context.phones
        return (
            phones if phones.address and not (self.onward or self.match.record.occasion) else None
        )

    def _real_seconds(self) -> float:
        """Return how long the beat lasts at the game's speed."""
        seconds = self._beats[self._index].seconds / self.context.settings.speed
        return max(seconds, SETTLE) if self.act is Act.WINNER else seconds

    def _begin(self, index: int) -> None:
        self._index, self._elapsed = index, 0.0
        sound, calm = self._beats[index].sound, self.context.settings.speed <= QUIET_ABOVE
        if sound and (calm or self.act is Act.WINNER):
            self.context.audio.play(sound)

    def _summed_up(self) -> Summary:
        match, notes, evening = self.match, self.match.notes, self.context.evening
        standings = sorted(match_placings(match), key=lambda placing: placing.place)
        # The first game's wins make no tally, even if it was shared.
        wins_of_one_game = len(winners_of(standings)) if match.over else 1
        if evening.total() > wins_of_one_game and not self.onward:
            standings = [with_tonight(placing, evening) for placing in standings]
        # The seed is for dealing a match again, which is not offered where the way on is fixed.
        facts = [] if self.onward else [say("results.seed", n=match.seed)]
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
            title, colour, reason, small_print, standings, match.seats, self._story, self._phones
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
