"""The results scene: the piles are counted up to a podium, and one press plays on."""

from dataclasses import replace

from pygame import Rect

from game.play import Match
from game.play.story import story_of

from ..input.intents import Intent
from ..kit import particles
from ..kit.buttons import Button
from ..kit.colours import GOLD, PAPER
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import rows
from ..kit.screen import Screen
from ..kit.seating import colour_of
from ..kit.style import BODY, SMALL, TITLE
from ..kit.timeline import Tween, clamp, overshoot
from ..kit.words import say, shown_names
from ..stage.routes import Route, ToHome, ToTable
from ..stage.scene import Leave, Replace, Reset
from .chart import draw_chart
from .panels import Placing, draw_awards, draw_podium, draw_standings

COUNT_SECONDS = 2.0
SETTLE = 0.6  # real seconds in which presses that were meant for the table are ignored
CHART_BESIDE_UP_TO = 5  # seats; more need the whole column for their standings


class Results(Screen):
    def __init__(self, context: Context, match: Match, onward: Route | None = None) -> None:
        """With `onward`, the one button leads there: a kiosk offers no rematch and keeps no tally."""
        super().__init__(context)
        self.match, self.onward = match, onward
        self.story = story_of(match.record)
        state, names = match.state, shown_names(match.seats)
        places, tally = state.places(), None if onward else context.evening
        self.placings = [
            Placing(
                seat := match.seats[number - 1],
                names[number - 1],
                place=place if match.notes.rounds > 1 else places[number - 1],
                pile=state.pile(number),
                busted=number in state.out,
                match=(won, cards) if match.notes.rounds > 1 else None,
                tonight=tally[seat.name] if tally and tally.total() > 1 else None,
            )
            for number, place, won, cards in match.standings()
        ]
        self.placings.sort(key=lambda placing: placing.place)
        by_round = [replace(p, place=places[match.seats.index(p.seat)]) for p in self.placings]
        self.podium = (
            self.placings if match.over else sorted(by_round, key=lambda placing: placing.place)
        )
        self.counted = 0.0  # from 0 to 1, and on while the winner is cheered

    def handle(self, intent: Intent) -> Leave | None:
        if self.age < SETTLE:
            return None
        if (
            self.counted < 1 and intent.is_press
        ):  # nobody misses the winner because of someone else's press
            self.counted, self.age = 1 - 1e-6, SETTLE / 2
            return None
        if (
            intent.backs and self.cursor.key != "menu" and not self.onward
        ):  # it is also THE LAST CARD's button
            self.cursor.key = "menu"
            return None
        return super().handle(intent)

    def back(self) -> Leave | None:
        return Reset(self.onward or ToHome())

    def update(self, dt: float) -> Leave | None:
        before, top = self.counted, max(placing.pile for placing in self.placings)
        self.counted += dt * (self.context.settings.speed if before < 1 else 1) / COUNT_SECONDS
        if before < 1 <= self.counted:
            self.counted = 1
            self.context.audio.play("fanfare")
        elif before < 1 and int(before * top) < int(self.counted * top):
            self.context.audio.play("count")
        elif before < 1.6 <= self.counted and self.story.awards:
            self.context.audio.play("award")
        return super().update(dt)

    def buttons(self) -> list[Button]:
        match, nowhere = self.match, Rect()
        menu = Button("menu", nowhere, say("results.menu"), self.back, icon="exit")
        if self.onward:
            buttons = [Button("on", nowhere, say("results.onward"), self.back, icon="arrow")]
        elif not match.over:
            buttons = [
                Button("next", nowhere, say("results.next"), self._next_round, icon="play"),
                menu,
            ]
        else:
            buttons = [
                Button("rematch", nowhere, say("results.rematch"), self._rematch, icon="play"),
                Button(
                    "same",
                    nowhere,
                    say("results.same"),
                    lambda: self._rematch(match.seed),
                    size=BODY,
                ),
                menu,
            ]
            if not match.record.rules.jokers:
                buttons.insert(
                    2,
                    Button(
                        "jokers",
                        nowhere,
                        say("results.jokers"),
                        self._jokers,
                        colour=GOLD,
                        size=BODY,
                    ),
                )
        for button, box in zip(buttons, self.footer(len(buttons)), strict=True):
            button.box = box
        return buttons

    def paint(self, pen: Pen) -> None:
        title, subtitle, podium, standings, chart, awards = self._areas()
        progress, names = clamp(self.counted), shown_names(self.match.seats)
        winners = [placing for placing in self.podium if placing.place == 1]
        if progress < 1:
            pen.headline(say("results.counting"), title, TITLE)
        else:
            key = (
                "round"
                if not self.match.over
                else "match"
                if self.match.notes.rounds > 1
                else "game"
            )
            who = (
                " & ".join(winner.name for winner in winners)
                if len(winners) < 3
                else say("results.many", n=len(winners))
            )
            text = say(
                f"results.{key}_{'won' if len(winners) == 1 else 'tied'}",
                name=who,
                n=self.match.notes.round,
            )
            pop = (
                1
                if pen.style.reduced_motion
                else 0.6 + 0.4 * Tween(1, 0.2, overshoot).at(self.counted)
            )
            pen.headline(text, title, TITLE, colour_of(winners[0].seat), scale=pop)
        pen.text(self._facts(), subtitle, SMALL, PAPER, outlined=True)
        draw_podium(
            pen,
            podium,
            self.podium[:3],
            progress,
            by_rounds=self.match.over and self.match.notes.rounds > 1,
        )
        draw_standings(pen, standings, self.placings, progress)
        draw_chart(pen, chart, self.story, self.match.seats, progress)
        draw_awards(
            pen, awards, self.story.awards, self.match.seats, names, clamp(self.counted * 2 - 2)
        )
        if 1 <= self.counted < 2 and not pen.style.reduced_motion:
            particles.burst(pen, "spark", GOLD, podium.center, pen.px(45), self.counted - 1, 24)

    def _facts(self) -> str:
        notes = self.match.notes
        facts = [say("table.round", n=notes.round, of=notes.rounds)] * (notes.rounds > 1)
        facts += [
            say(f"results.{self.match.record.rules.ranking}"),
            say("results.seed", n=self.match.seed),
        ]
        facts += [say("table.waiting", n=len(notes.waiting))] * bool(notes.waiting)
        return "  ·  ".join(facts)

    def _areas(self) -> tuple[Rect, Rect, Rect, Rect, Rect, Rect]:
        style, seats = self.context.style, len(self.placings)
        area, gap = style.area, style.px(1.5)
        if style.portrait:
            standings, chart = rows(area(3, 31, 94, 46), (seats + 1, 5), gap)
            return (
                area(3, 1, 94, 6),
                area(3, 7, 94, 2.5),
                area(3, 10, 94, 20),
                standings,
                chart,
                area(3, 78, 94, 13),
            )
        podium, standings = area(3, 16, 41, 58), area(45, 16, 52, 58)
        if seats <= CHART_BESIDE_UP_TO:
            standings, chart = rows(standings, (seats + 0.7, 3.4), gap)
        else:
            podium, chart = rows(podium, (5, 3), gap)
        return (
            area(3, 1, 94, 10),
            area(3, 11, 94, 4),
            podium,
            standings,
            chart,
            area(3, 75.5, 94, 11),
        )

    def _next_round(self) -> Leave:
        self.match.next_round()
        return Replace(ToTable(self.match))

    def _rematch(self, seed: int | None = None, jokers: bool = False) -> Leave:
        match, rules = self.match, self.match.record.rules
        # Newcomers would change the deal, so the same one is for the same seats.
        seats = [*match.seats, *(match.notes.waiting if seed is None else ())]
        rules = replace(rules, jokers=True) if jokers else rules
        return Replace(ToTable(self.context.new_match(seats, rules, match.notes.rounds, seed)))

    def _jokers(self) -> Leave:
        self.context.preferences.choose(jokers=True)
        return self._rematch(jokers=True)
