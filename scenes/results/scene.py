"""The results scene: the piles are counted up to a podium, and one press plays on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.play import Match
from game.play.story import story_of

from ..input.intents import Intent
from ..kit import particles
from ..kit.buttons import Button
from ..kit.colours import GOLD
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import rows
from ..kit.screen import Screen
from ..kit.seating import colour_of
from ..kit.style import BODY, LABEL, SMALL, TITLE
from ..kit.timeline import Tween, clamp, overshoot
from ..kit.words import say, shown_names
from ..stage.routes import Route, ToHome, ToTable
from ..stage.scene import Leave, Replace, Reset
from .chart import draw_chart
from .panels import Placing, draw_awards, draw_podium, draw_standings

COUNT_SECONDS = 2.0  # how long the piles take to count
# `Results.counted` is 1 when they are counted, and goes on rising to time what follows.
ALMOST_COUNTED, AWARD_SOUND_AT, SPARKS_END = 1 - 1e-6, 1.6, 2
SETTLE = 0.6  # real seconds in which presses that were meant for the table are ignored
CHART_BESIDE_UP_TO = 5  # seats; more need the whole column for their standings


class _Areas(NamedTuple):
    title: Rect
    facts: Rect
    podium: Rect
    standings: Rect
    chart: Rect
    awards: Rect


class Results(Screen):
    """Shows who won a round or a match, and offers what to play next."""

    def __init__(self, context: Context, match: Match, onward: Route | None = None) -> None:
        """With `onward`, as in a kiosk, the only button leads there, and no tally is shown."""
        super().__init__(context)
        self.match, self.onward = match, onward
        self.story = story_of(match.record)
        self.counted = 0.0
        self._several_rounds = match.notes.rounds > 1
        state, names, round_places = match.state, shown_names(match.seats), match.state.places()
        show_tonight = not onward and context.evening.total() > 1
        self.placings: list[Placing] = []  # in the match so far
        self.podium: list[Placing] = []  # in this round, until the match is over
        for number, match_place, won, cards in match.standings():
            seat, round_place = match.seats[number - 1], round_places[number - 1]
            placing = Placing(
                seat,
                names[number - 1],
                place=match_place if self._several_rounds else round_place,
                pile=state.pile(number),
                busted=number in state.out,
                match=(won, cards) if self._several_rounds else None,
                tonight=context.evening[seat.name] if show_tonight else None,
            )
            self.placings.append(placing)
            self.podium.append(placing if match.over else replace(placing, place=round_place))
        self.placings.sort(key=lambda placing: placing.place)
        self.podium.sort(key=lambda placing: placing.place)

    def handle(self, intent: Intent) -> Leave | None:
        """Skip the count, or work the buttons."""
        if self.age < SETTLE:
            return None
        # A press only ends the count, so that nobody misses the winner through another's haste.
        if self.counted < 1 and intent.is_press:
            self.counted, self.age = ALMOST_COUNTED, SETTLE / 2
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
        """Count the piles at the game's speed, and play the sounds that fall due."""
        before, top = self.counted, max(placing.pile for placing in self.placings)
        self.counted += dt * (self.context.settings.speed if before < 1 else 1) / COUNT_SECONDS
        if before < 1 <= self.counted:
            self.counted = 1
            self.context.audio.play("fanfare")
        elif before < 1 and int(before * top) < int(self.counted * top):
            self.context.audio.play("count")
        elif before < AWARD_SOUND_AT <= self.counted and self.story.awards:
            self.context.audio.play("award")
        return super().update(dt)

    def buttons(self) -> list[Button]:
        """Return the ways to go on: the next round, or the kinds of rematch, and the menu."""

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
            if not self.match.record.rules.jokers:
                buttons.append(replace(button("jokers", self._jokers), colour=GOLD))
            buttons.append(menu)
        for each, box in zip(buttons, self.footer(len(buttons)), strict=True):
            each.box = box
        return buttons

    def paint(self, pen: Pen) -> None:
        """Draw the winner, the podium, the standings, the chart and the awards."""
        areas, progress, seats = self._areas(), clamp(self.counted), self.match.seats
        animated = not pen.style.reduced_motion
        if progress < 1:
            pen.headline(say("results.counting"), areas.title, TITLE)
        else:
            pop = Tween(start=1, seconds=0.2, ease=overshoot).at(self.counted)
            colour, scale = colour_of(self.podium[0].seat), 0.6 + 0.4 * pop if animated else 1
            pen.headline(self._who_won(), areas.title, TITLE, colour, scale=scale)
        pen.text(self._facts(), areas.facts, SMALL, outlined=True)
        by_rounds = self.match.over and self._several_rounds
        draw_podium(pen, areas.podium, self.podium[:3], progress, by_rounds)
        draw_standings(pen, areas.standings, self.placings, progress)
        draw_chart(pen, areas.chart, self.story, seats, progress)
        since_count = self.counted - 1
        draw_awards(pen, areas.awards, self.story.awards, seats, clamp(2 * since_count))
        if animated and 1 <= self.counted < SPARKS_END:
            particles.burst(pen, "spark", GOLD, areas.podium.center, pen.px(45), since_count, 24)

    def _who_won(self) -> str:
        names = [placing.name for placing in self.podium if placing.place == 1]
        what, round_number = "round", self.match.notes.round
        if self.match.over:
            what = "match" if self._several_rounds else "game"
        if len(names) == 1:
            return say(f"results.{what}_won", name=names[0], n=round_number)
        if len(names) == 2:
            return say(f"results.{what}_tied", name=names[0], other=names[1], n=round_number)
        return say(f"results.{what}_tied_many", players=len(names), n=round_number)

    def _facts(self) -> str:
        notes, ranking = self.match.notes, self.match.record.rules.ranking
        facts = [say(f"results.{ranking}"), say("results.seed", n=self.match.seed)]
        if self._several_rounds:
            facts.insert(0, say("table.round", n=notes.round, of=notes.rounds))
        if notes.waiting:
            facts.append(say("table.waiting", n=len(notes.waiting)))
        return say("list.facts").join(facts)

    def _areas(self) -> _Areas:
        """Lay the screen out. The standings take more of their column the more seats there are."""
        style, seats = self.context.style, len(self.placings)
        area, gap = style.area, style.px(1.5)
        if style.portrait:
            title, facts, awards = area(3, 1, 94, 6), area(3, 7, 94, 2.5), area(3, 78, 94, 13)
            podium = area(3, 10, 94, 20)
            standings, chart = rows(area(3, 31, 94, 46), (seats + 1, 5), gap)
        else:
            title, facts, awards = area(3, 1, 94, 10), area(3, 11, 94, 4), area(3, 75.5, 94, 11)
            podium, standings = area(3, 16, 41, 58), area(45, 16, 52, 58)
            if seats <= CHART_BESIDE_UP_TO:
                standings, chart = rows(standings, (seats + 0.7, 3.4), gap)
            else:
                podium, chart = rows(podium, (5, 3), gap)
        return _Areas(title, facts, podium, standings, chart, awards)

    def _next_round(self) -> Leave:
        self.match.next_round()
        return Replace(ToTable(self.match))

    def _rematch(self, seed: int | None = None, jokers: bool = False) -> Leave:
        match, rules = self.match, self.match.record.rules
        # Newcomers would change the deal, so they wait if the same deal is played again.
        seats = [*match.seats, *(match.notes.waiting if seed is None else ())]
        rules = replace(rules, jokers=True) if jokers else rules
        return Replace(ToTable(self.context.new_match(seats, rules, match.notes.rounds, seed)))

    def _jokers(self) -> Leave:
        self.context.preferences.choose(jokers=True)
        return self._rematch(jokers=True)
