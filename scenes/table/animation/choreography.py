"""Turns each event into beats: sprites move, sounds play, and what is shown catches up."""

from collections.abc import Callable
from typing import assert_never

from game.play import Step
from game.rules import Influence, Phase, outlook
from game.rules import events as ev
from game.rules.prospects import lone_survivor
from game.text.message import Message
from game.text.narration import narrate

from ...kit.colours import DANGER, GOLD, INFLUENCES, PAPER, SAFE
from ...kit.timeline import Script, Timeline, ease_in_out, ease_out, overshoot
from ...kit.words import influence_name, say
from ...stage.audio import FLIPS
from . import effects
from .cues import Cues
from .shown import NEVER, Shown, Spot, Sprite, bank_spot, pile_spot, slot_spot

SLIDE, FLIP, FLIGHT = 0.2, 0.18, 0.34
RIPPLE = 0.025
DISK_POLL = 0.02
LONGEST_SUSPENSE = 1.0


def suspense(row: int, bank: int) -> float:
    """Return the seconds that a card lies face down. They grow with the stakes and the risk."""
    return min(LONGEST_SUSPENSE, 0.9 * (row + 1) / bank)


class Choreography:
    def __init__(
        self, shown: Shown, timeline: Timeline, cues: Cues, is_kept: Callable[[], bool]
    ) -> None:
        self._is_kept = is_kept
        self.shown, self.timeline, self.cues = shown, timeline, cues
        self._opening_round = 0

    def perform(self, step: Step) -> Script:
        shown = self.shown
        for event in step.events:
            yield from self._beats(event, step)
        leaders = shown.leaders
        shown.settle(step.after)
        if len(shown.leaders) == 1 and shown.leaders != leaders:
            self.cues.sound("leader")
            self.cues.flourish(
                effects.crown(leaders[0] if leaders else None, shown.leaders[0]), 0.6
            )
        if step.after.phase is Phase.JOKER:
            self.cues.sound("joker")
            shown.line = (Message("line.joker"),)
        if step.after.phase is Phase.TURN and shown.bank == 2:
            self.cues.sound("warning")
        if step.after.phase is not Phase.OPENING:
            yield from self._ripple()
        if lone_survivor(step.after) and not lone_survivor(step.before):
            self.cues.banner(say("banner.alone"), GOLD, "warning")
            yield 0.8

    def _beats(self, event: ev.Event, step: Step) -> Script:
        shown = self.shown
        if isinstance(event, ev.Drawn):  # its line must wait for the card to turn over
            yield from (
                self._deal_opening(event) if event.phase is Phase.OPENING else self._draw(event)
            )
        shown.line = narrate(event, step, self.cues.names, shown.line)
        match event:
            case ev.Drawn():
                pass
            case ev.Declared():
                shown.declared = True
                self.cues.sound("declare")
                self.cues.banner(say("banner.last"), self.cues.style.palette.accent, seconds=0.75)
                self.cues.flourish(effects.burst(slot_spot(0, 1), "spark", PAPER, 44, 12), 0.5)
                yield 0.4
            case ev.OpeningRoundEnded(contenders):
                yield SLIDE + FLIP
                shown.contenders = contenders
                yield 0.9 * 0.7**self._opening_round + 0.15
                self._opening_round += 1
            case ev.JokerFixed(index, suit):
                self.cues.sound("joker")
                shown.row[index].suit = suit
                self.cues.flourish(
                    effects.burst(shown.row[index].target, "spark", GOLD, 18, 9), 0.5
                )
                yield 0.25
            case ev.Armed(suit):
                self.cues.sound("link")
                shown.links[suit] = self.timeline.tween(0.3, overshoot)
            case ev.InfluenceHappened():
                yield from self._influence(event, step)
            case ev.Named(_, suit):
                shown.named, shown.to_come = suit, step.after.to_draw
                self._space_row(len(shown.row) + shown.to_come)
                yield 0.4
            case ev.RunEnded(seat, phase, won):
                outcome = "survive" if phase is Phase.DEATH else "hit" if won else "miss"
                shown.to_come = 0
                self.cues.sound(outcome)
                self.cues.banner(say(f"banner.{outcome}"), SAFE if won else DANGER, seconds=0.9)
                self.cues.remark(seat, "glee" if won else "gloom")
                yield 0.7
            case ev.AceStruck():
                yield from self._ace(event)
            case ev.Earned(seat, count):
                yield from self._hand_out([seat] * count, min(0.07, 0.7 / count))
                self.cues.flourish(effects.gain(seat, count), 0.9)
            case ev.Shared(seats):
                yield from self._hand_out(list(seats), min(0.16, 1.6 / len(seats)))
            case ev.Returned():
                yield from self._return_row(quickly=step.before.phase is Phase.OPENING)
            case ev.TurnStarted(seat):
                self.cues.sound("turn", seat)
                self.cues.rumble(seat, 0.4, 0.15)
                shown.actor = seat
                yield 0.08
            case ev.GameEnded():
                shown.actor = None
                self.cues.banner(say("banner.over"), GOLD, "trophy", 1.4)
                yield 1.2
            case _:
                assert_never(event)

    def _deal_opening(self, event: ev.Drawn) -> Script:
        sprite = self._take(event, slot_spot(len(self.shown.row), len(self.shown.contenders)))
        sprite.flip = self.timeline.tween(FLIP)._replace(start=self.timeline.now + SLIDE)
        yield 0.03

    def _draw(self, event: ev.Drawn) -> Script:
        shown = self.shown
        pause = suspense(len(shown.row), shown.bank) if event.phase is not Phase.FINAL else 0.3
        shown.to_come = max(0, shown.to_come - 1)
        count = len(shown.row) + 1 + shown.to_come
        self._space_row(count)
        sprite = self._take(event, slot_spot(len(shown.row), count))
        yield SLIDE
        if pause > 0.45:
            self.cues.sound("suspense")
            sprite.tremble = self.timeline.tween(pause)
        yield pause + 0.25 * shown.declared
        # Quitting in mid-flip must not undo an Ace.
        while not (self.cues.silent or self._is_kept()):
            yield DISK_POLL
        sprite.flip = self.timeline.tween(FLIP)
        yield FLIP / 2
        self.cues.sound(FLIPS[min(len(shown.row), len(FLIPS)) - 1])
        yield FLIP / 2

    def _take(self, event: ev.Drawn, spot: Spot) -> Sprite:
        suit = None if event.card.is_joker else event.card.suits[0]
        sprite = Sprite(
            event.card, spot, suit=suit, travel=self.timeline.tween(SLIDE, ease_out), flip=NEVER
        )
        self.shown.row.append(sprite)
        self.shown.bank -= 1
        self.cues.sound("slide")
        return sprite

    def _space_row(self, count: int) -> None:
        for index, sprite in enumerate(self.shown.row):
            sprite.fly(slot_spot(index, count), self.timeline.tween(SLIDE, ease_out))

    def _influence(self, event: ev.InfluenceHappened, step: Step) -> Script:
        influence = event.influence
        self.shown.firing = event.suit
        self.shown.outcomes += 1
        self.cues.sound(influence)
        self.cues.banner(influence_name(influence), INFLUENCES[influence], f"influence_{influence}")
        self.cues.flourish(
            effects.signature(influence, outlook(step.before, event.suit).target), 1.1
        )
        if influence is Influence.DEATH or event.x >= 4:
            self.cues.remark(
                event.seat,
                {Influence.DEATH: "taunt", Influence.GIFT: "gloom"}.get(influence, "glee"),
            )
        yield from self._ripple()
        yield 0.75

    def _ripple(self) -> Script:
        """The tiles catch up one by one, which spreads their lettering over several frames."""
        shown = self.shown
        for suit in shown.tiles:
            yield RIPPLE
            shown.tiles[suit] = shown.state, shown.firing

    def _ace(self, event: ev.AceStruck) -> Script:
        shown, seat = self.shown, event.seat
        ace = shown.row[-1]
        shown.outcomes += 1
        shown.to_come, shown.links, shown.firing = 0, {}, None
        seconds = 1.9 if event.busted else 1.3
        self.cues.sound("ace")
        self.cues.duck(seconds)
        for other in self.shown.state.seats:
            self.cues.rumble(other, 1 if other == seat else 0.35, 0.5)
        if self.cues.lively:
            shown.darkness = self.timeline.tween(seconds)
        home = ace.target
        ace.fly(lambda layout: layout.spotlight, self.timeline.tween(0.2, ease_out))
        ace.tremble = self.timeline.tween(0.6)
        self.cues.flourish(effects.burst(ace.target, "suit_diamonds", DANGER, 46, 18), 1.0)
        yield 0.55
        if event.busted:
            shown.out.add(seat)
            self.cues.remark(seat, "bust", always=True)
        text = (
            say("banner.busted", n=shown.piles[seat - 1]) if event.busted else say("banner.spared")
        )
        self.cues.banner(text, DANGER, "bust", seconds - 0.55, low=True)
        yield seconds - 0.55
        ace.fly(home, self.timeline.tween(0.18, ease_out))
        yield 0.18

    def _hand_out(self, seats: list[int], every: float) -> Script:
        """Cards leave the row one by one, and each count ticks as its card lands."""
        shown = self.shown
        shown.links = {}
        beats = sorted(
            (index * every + FLIGHT * lands, lands, seat)
            for index, seat in enumerate(seats)
            for lands in (0, 1)
        )
        clock = 0.0
        for when, lands, seat in beats:
            yield when - clock
            clock = when
            if lands:
                shown.flying.pop(0)
                shown.piles[seat - 1] += 1
                shown.bumps[seat] = self.timeline.tween(0.22)
                self.cues.sound("land", seat)
            else:
                shown.flying.append(shown.row.pop(0))
                shown.flying[-1].fly(pile_spot(seat), self.timeline.tween(FLIGHT, ease_in_out))

    def _return_row(self, quickly: bool) -> Script:
        shown = self.shown
        shown.flying, shown.row, shown.links = shown.row, [], {}
        for sprite in shown.flying:
            sprite.fly(bank_spot, self.timeline.tween(0.25, ease_in_out))
        yield 0.25
        shown.bank += len(shown.flying)
        shown.flying = []
        shown.shuffle = self.timeline.tween(0.5)
        self.cues.sound("shuffle")
        yield 0.1 if quickly else 0.45
