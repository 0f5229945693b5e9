"""Turns each event into beats: cards move, faces change, sounds play, and the screen catches up.

Every script here yields the seconds to wait before its next beat, at normal speed.
"""

from collections import Counter
from typing import assert_never

from game.play import Step
from game.play.stakes import best_placed
from game.rules import Influence, Phase
from game.rules import events as ev
from game.rules.prospects import lone_survivor
from game.text.narration import narrate
from game.text.tips import Tips

from ...kit.cast import Mood
from ...kit.colours import DANGER, GOLD, PAPER, SAFE, SUITS
from ...kit.text.words import influence_name, say
from ...kit.timeline import Clock, Script, Tween, ease_in_out, ease_out, overshoot
from . import effects
from .cues import Cues
from .dealing import FLIP, SLIDE, CardScripts
from .shown import Shown, slot_spot

BIG_HAUL, HUGE_HAUL = 4, 10  # cards earned at once
DEMON_IS_OUT = 10  # cards in the bank; from here a heartbeat joins the music too
TIP_SECONDS = 2.2  # for which the table holds still, so that a tip is read at its moment
STEP_SECONDS = 0.26
# What slows a bot's move down when it matters. A draw never does, which would give its card away.
OUTCOMES = (ev.InfluenceHappened, ev.AceStruck, ev.Earned, ev.Shared)
OPENING_LOOKS = (1.05, 0.75, 0.6, 0.45)  # seconds to look at each round: later ones get less


class Choreography:
    def __init__(
        self, shown: Shown, clock: Clock, cues: Cues, dealing: CardScripts, tips: Tips | None
    ) -> None:
        self._shown, self._clock, self._cues = shown, clock, cues
        self._dealing, self._tips = dealing, tips
        self._tip_read = Tween()  # once it is, the next move takes the tip away

    def perform(self, step: Step) -> Script:
        """Show one move, event by event."""
        shown, cues = self._shown, self._cues
        shown.caption = shown.exhibit = None
        if self._tip_read.done(self._clock.now):
            shown.tip = None
        if not step.move.takes_card or step.before.phase is Phase.OPENING:
            shown.revealed += 1  # any other move is revealed as its card turns over
        is_routine, matters = cues.is_routine(step.before), cues.matters(step)
        for event in step.events:
            cues.brisk = is_routine and not (matters and isinstance(event, OUTCOMES))
            yield from self._beats(event, step)
        self._crown(step)
        shown.settle(step.after)
        if step.after.phase is not Phase.OPENING:
            shown.caption = None
        if step.after.phase is Phase.JOKER:
            cues.sound("joker")
        if step.after.phase is Phase.TURN and shown.bank == 2:
            cues.sound("warning")
        if shown.bank <= DEMON_IS_OUT < len(step.before.bank):
            cues.sound("demon")
        if lone_survivor(step.after) and not lone_survivor(step.before):
            cues.banner(say("banner.alone"), GOLD, "warning", 0.8)
            yield 0.8
        if step.after.phase in (Phase.GIFT, Phase.NAME) and cues.is_routine(step.after):
            shown.decided = True  # the bot answers before the question could be read
        elif step.after.phase in (Phase.JOKER, Phase.GIFT, Phase.NAME):
            shown.banner = None  # the answers need its place

    def _beats(self, event: ev.Event, step: Step) -> Script:
        shown, cues, dealing = self._shown, self._cues, self._dealing
        if isinstance(event, ev.OpeningRoundEnded):
            yield SLIDE + FLIP  # the last card is still on its way
        shown.caption = narrate(event, step, cues.names) or shown.caption
        if not isinstance(event, ev.Drawn):  # a card is announced when it has turned over
            cues.announce(event, step)
        match event:
            case ev.Declared():
                shown.declared = True
                cues.sound("declare")
                if not cues.brisk:  # the influence's banner would follow too soon to read this
                    cues.banner(say("banner.last"), cues.style.palette.accent, seconds=0.7)
                    yield 0.4
            case ev.Drawn(_, card, Phase.OPENING):
                yield from dealing.deal_opening(card)
            case ev.Drawn():
                yield from dealing.draw(event.card)
                cues.announce(event, step)
                self._give_tip(event)
            case ev.OpeningRoundEnded(contenders):
                shown.contenders = contenders
                look = OPENING_LOOKS[min(shown.opening_rounds, len(OPENING_LOOKS) - 1)]
                yield cues.beat(look, 0.5)
                shown.opening_rounds += 1
            case ev.JokerFixed(index, suit):
                cues.sound("joker")
                shown.row[index].suit = suit
                cues.flourish(effects.burst(shown.row[index].target, "spark", GOLD, 18, 9), 0.5)
                yield cues.beat(0.5, 0.2)
            case ev.Armed(suit):
                cues.sound("link")
                shown.links[suit] = self._clock.tween(0.3, overshoot)
                self._give_tip(event)
            case ev.InfluenceHappened():
                yield from self._influence(event, step)
            case ev.Named(_, suit):
                shown.named, shown.to_come, shown.decided = suit, step.after.to_draw, True
                dealing.space_row(len(shown.row) + shown.to_come)
                yield cues.beat(0.3, 0.1)
            case ev.RunEnded():
                yield from self._end_run(event)
            case ev.AceStruck():
                yield from self._ace(event, step)
            case ev.Earned(seat, count):
                yield from self._haul(seat, count, step)
            case ev.Shared(seats):
                yield from dealing.hand_out(seats, every=min(0.14, 1.4 / len(seats)))
                for seat, count in Counter(seats).items():
                    cues.label(effects.gain(seat, count, big=False), 0.9)
                    cues.react(seat, Mood.HAPPY)
                self._crown(step)
            case ev.Returned():
                yield from dealing.return_row(quickly=step.before.phase is Phase.OPENING)
            case ev.TurnStarted(seat):
                yield from self._step_forward(seat)
            case ev.GameEnded(winners):
                yield from self._step_forward(None)
                for seat in step.after.seats:
                    cues.react(seat, Mood.CHEERING if seat in winners else Mood.SAD, 3)
                cues.banner(say("banner.over"), GOLD, "trophy", 1.2)
                yield 1.0
            case _:
                assert_never(event)

    def _give_tip(self, event: ev.Event) -> bool:
        """Show a tip if this is the first time that this happens, and return whether it is."""
        has_time = self._cues.readable and not self._cues.brisk
        tip = self._tips.take(event) if self._tips and has_time else None
        if tip:
            self._shown.tip, self._tip_read = tip, self._clock.tween(TIP_SECONDS)
        return tip is not None

    def _influence(self, event: ev.InfluenceHappened, step: Step) -> Script:
        shown, cues = self._shown, self._cues
        seat, influence, colour = event.seat, event.influence, SUITS[event.suit]
        shown.firing, shown.decided = event.suit, True
        shown.outcomes += 1
        shown.tip = None
        victim, is_alone = step.before.next_player(), not step.before.others()
        cues.sound(influence)
        cues.banner(influence_name(influence), colour, f"influence_{influence}", 0.9)
        cues.flourish(effects.signature(influence, colour, None if is_alone else victim), 1.0)
        if influence is Influence.DEATH:
            cues.react(seat, Mood.GLOATING)
            cues.react(victim, Mood.SHOCKED)
            cues.remark(seat, "taunt")
        elif influence is Influence.GIFT and not is_alone:
            cues.react(seat, Mood.ANGRY if event.x >= BIG_HAUL else Mood.WINCING)
            cues.remark(seat, "gloom")
        else:
            cues.react(seat, Mood.HAPPY, 0.8)
        # These two tips speak of other players, so they wait for a table that has some.
        has_tip = not (is_alone and influence in (Influence.DEATH, Influence.GIFT))
        yield TIP_SECONDS if has_tip and self._give_tip(event) else cues.beat(0.7, 0.3)

    def _end_run(self, event: ev.RunEnded) -> Script:
        shown, cues = self._shown, self._cues
        shown.to_come, shown.decided = 0, True
        if not event.won:
            outcome = "miss"
            cues.react(event.seat, Mood.SAD, 2)
            cues.remark(event.seat, "gloom")
        else:
            outcome = "survive" if event.phase is Phase.DEATH else "hit"
            cues.react(event.seat, Mood.HAPPY)
        cues.sound(outcome)
        cues.banner(say(f"banner.{outcome}"), SAFE if event.won else DANGER, seconds=0.8)
        yield cues.beat(0.6, 0.25) if event.won else cues.beat(0.9, 0.4)

    def _ace(self, event: ev.AceStruck, step: Step) -> Script:
        shown, cues, seat = self._shown, self._cues, event.seat
        ace, home = shown.row[-1], shown.row[-1].target
        shown.outcomes += 1
        shown.tip = None
        shown.to_come, shown.links, shown.firing, shown.decided = 0, {}, None, True
        is_shock = event.busted and shown.ace_chance != 1
        is_shared = any(isinstance(each, ev.Shared) for each in step.events)
        rise, hold = 0.55, 1.25 if is_shock else 0.8
        if cues.is_routine(step.before):
            rise, hold = 0.35, 0.7
        elif cues.cuts_short and cues.is_alone:  # Again and Skip are waiting for this place
            hold = 0.8
        cues.sound("ace")
        cues.duck(rise + hold)
        for other in shown.state.seats:
            cues.rumble(other, 1 if other == seat else 0.35, 0.5)
        if cues.lively:
            shown.darkness = self._clock.tween(rise + hold)
        ace.fly(lambda layout: layout.spotlight, self._clock.tween(0.2, ease_out))
        ace.tremble = self._clock.tween(rise)
        cues.flourish(effects.burst(ace.target, "suit_diamonds", DANGER, 46, 14), 1.0)
        cues.react(seat, Mood.SHOCKED)
        cues.others_react(seat, Mood.WINCING, rise + hold)
        yield rise
        cues.react(seat, Mood.SAD, 5)
        if event.busted:
            shown.out.add(seat)
            cues.sound("ghost", seat)
            cues.remark(seat, "bust", always=True)
        cues.banner(say("banner.busted" if event.busted else "banner.spared"), DANGER, "bust", hold)
        if not is_shared:  # the tip would hide the line that says why the others gain
            self._give_tip(event)
        yield hold
        ace.fly(home, self._clock.tween(0.18, ease_out))
        yield 0.18

    def _haul(self, seat: int, count: int, step: Step) -> Script:
        """Pay a row out. The bigger it is, the bigger the fuss."""
        cues = self._cues
        self._shown.decided = True
        if count >= HUGE_HAUL:
            cues.sound("haul_huge")
            cues.duck(2)
            cues.rumble(seat, 0.8, 0.6)
            cues.banner(say("banner.huge", n=count), GOLD, "spark", 1.8)
            cues.flourish(effects.fireworks, 2.0)
            cues.others_react(seat, Mood.SHOCKED, 2.4)
            cues.react(seat, Mood.CHEERING, 3)
            yield 0.8
        elif count >= BIG_HAUL:
            cues.sound("haul_big", seat)
            cues.flourish(effects.burst(slot_spot(0, 1), "spark", PAPER, 40, 10), 0.7)
            cues.react(seat, Mood.CHEERING, 2)
        else:
            cues.sound("haul_small", seat)
            cues.react(seat, Mood.HAPPY)
        if count >= BIG_HAUL:
            cues.remark(seat, "glee", always=count >= HUGE_HAUL)
        every = min(cues.beat(0.08, 0.03), 1.0 / count)
        yield from self._dealing.hand_out([seat] * count, every)
        cues.label(effects.gain(seat, count, big=count >= BIG_HAUL), 1.0)
        self._crown(step)

    def _crown(self, step: Step) -> None:
        """Move the crown, once the cards that move it have landed."""
        crowned = best_placed(step.after)
        if len(crowned) == 1 and crowned != self._shown.crowned:
            self._cues.sound("leader", crowned[0])
        self._shown.crowned = crowned

    def _step_forward(self, seat: int | None) -> Script:
        shown = self._shown
        shown.caption, shown.tip, shown.decided = None, None, True
        if seat:
            self._cues.sound("turn", seat)
            self._cues.rumble(seat, 0.4, 0.15)
        if seat != shown.actor:
            self._cues.sound("step")
            shown.last_actor, shown.actor = shown.actor, seat
            shown.stepping = self._clock.tween(STEP_SECONDS, ease_in_out)
            if seat:  # the last one walks back under the closing banner
                yield self._cues.beat(STEP_SECONDS, STEP_SECONDS / 4)
        if self._cues.brisk:
            shown.banner = None  # it belongs to the turn that is over
