"""The show of a row being scored: its cards count up, the charms fire, and the total lands."""

from collections.abc import Callable, Sequence

from game.play import Match, Step
from game.rules import events as ev
from game.solo.descent.charms import Charm, Count, Tally
from game.solo.descent.run import Run
from game.solo.descent.sheet import PLAYER, Ending, Sheet
from game.text.message import Sentences
from game.text.spoken import announce
from game.text.tips import Tips

from ...kit.cast import Mood
from ...kit.colours import DANGER, GOLD
from ...kit.context import Context
from ...kit.text.aloud import aloud
from ...kit.text.words import in_words, say
from ...kit.timeline import Clock, Script, Tween, ease_in_out, ease_out
from ...kit.widgets.charms import charm_words, signed
from ...stage.audio import FLIPS
from ..animation import effects
from ..animation.choreography import Choreography
from ..animation.dealing import CardScripts
from ..board import Board
from .layout import DescentLayout, descent_layout

RIVAL = 2
HOTTER_FROM = (0.15, 0.35, 0.65, 1)  # the shares of the target at which a total grows
LANDINGS = ("haul_small", "haul_small", "haul_big", "haul_big", "haul_huge")  # by heat
# Seconds at normal speed.
CARD, ALL_CARDS, CHARM, LOOK, FLIGHT, FILL, VERDICT = 0.2, 1.2, 0.55, 0.35, 0.25, 0.4, 1.7
# In a crowded row each new card shifts the others. Without a rest, they would flash.
CROWDED_ROW, REST = 4, 0.25


def without_piles(sentences: Sentences) -> Sentences:
    """Leave out the usual table's remarks on who is winning, which go by the piles."""
    return tuple(one for one in sentences if not one.key.startswith(("next.decided", "next.alone")))


class ShownScore:
    """The score as far as it has been seen. It trails the sheet, as `Shown` trails the engine."""

    def __init__(self, run: Run, sheet: Sheet) -> None:
        self.target, self.lives, self.charms = run.table.target, run.lives, sheet.charms
        self.points = self.earlier_points = sheet.score
        self.filling = Tween()  # the bar, from the earlier points to these
        self.counts: list[Count] = []  # of the row that is being added up
        self.pop = Tween()  # the latest count swells
        self.flight: Tween | None = None  # the total, on its way to the bar

    @property
    def heat(self) -> int:
        """How large the row's total is against the target, from 0 to 4."""
        total = self.counts[-1].total if self.counts else 0
        return sum(total >= share * self.target for share in HOTTER_FROM)


class DescentBoard(Board):
    """A board that scores the player's rows, and stops when the table is decided."""

    def __init__(
        self, context: Context, run: Run, match: Match, tips: Tips, is_kept: Callable[[], bool]
    ) -> None:
        super().__init__(context, match, live=True, tips=tips, is_kept=is_kept)
        self.sheet = run.sheet(match.record.moves)  # it is a move ahead, unless the board is idle
        self.score = ShownScore(run, self.sheet)
        self.shown.crowned = ()
        dealing = CardScripts(self.shown, self._clock, self.cues, is_kept)
        scoring = Scoring(context, self, self._clock, dealing, tips)
        self._choreography = scoring
        if self.sheet.ending:  # the game was closed before the verdict
            self.timeline.add(scoring.verdict(self.sheet.ending))

    @property
    def layout(self) -> DescentLayout:
        return descent_layout(self._context.theme, self._context.style)

    def hurry(self) -> None:
        """Hurry anything but the dealing of a crowded row, which would flash."""
        if self.shown.decided or len(self.shown.row) < CROWDED_ROW:
            super().hurry()


class Scoring(Choreography):
    """Counts points where the usual table counts piles."""

    def __init__(
        self, context: Context, board: DescentBoard, clock: Clock, dealing: CardScripts, tips: Tips
    ) -> None:
        super().__init__(board.shown, clock, board.cues, dealing, tips)
        self._speech, self._board, self._score = context.speech, board, board.score
        self._tally: Tally | None = None  # of the move that is being shown

    def perform(self, step: Step) -> Script:
        """Show one move. One that decides the table is shown only as far as that."""
        sheet = self._board.sheet
        self._tally = sheet.take(step)
        if sheet.ending is None:
            yield from super().perform(step)
            self._shown.crowned = ()
            return
        self._shown.caption = self._shown.tip = None
        self._cues.brisk = False
        for event in step.events:
            is_aftermath = isinstance(event, ev.Shared) and sheet.ending is Ending.BUSTED
            if is_aftermath or isinstance(event, (ev.Returned, ev.TurnStarted, ev.GameEnded)):
                break
            yield from self._beats(event, step)
        yield from self.verdict(sheet.ending)

    def verdict(self, ending: Ending) -> Script:
        cues, words = self._cues, say(f"descent.ending.{ending}")
        self._shown.caption, self._shown.tip, self._shown.decided = None, None, True
        has_won = ending is Ending.REACHED
        cues.react(PLAYER, Mood.CHEERING if has_won else Mood.SAD, 2 * VERDICT)
        cues.react(RIVAL, Mood.ANGRY if has_won else Mood.GLOATING, 2 * VERDICT)
        cues.sound("highscore" if has_won else "miss")
        self._say(words)
        if has_won:
            cues.banner(words, GOLD, "trophy", 2 * VERDICT)
            cues.flourish(effects.fireworks, VERDICT)
        else:
            self._score.lives -= 1
            self._say(say("descent.standing", n=self._score.points, of=self._score.target))
            cues.banner(words, DANGER, seconds=2 * VERDICT)
            lives = self._board.layout.run
            cues.flourish(effects.burst(lambda _: lives, "suit_hearts", DANGER, 24, 10), 1)
        yield VERDICT

    def _beats(self, event: ev.Event, step: Step) -> Script:
        match event:
            case ev.Earned(seat, count):
                if not self._tally and step.before.player == PLAYER:
                    self._say(say("descent.given"))
                yield from self._hand_out([seat] * count)
            case ev.Shared(seats):
                yield from self._hand_out(seats)
            case ev.TurnStarted(seat):
                self._say(in_words(*without_piles(announce(event, step, self._cues.names))))
                yield from self._step_forward(seat)
            case _:
                yield from super()._beats(event, step)
                if isinstance(event, ev.Drawn) and len(self._shown.row) >= CROWDED_ROW:
                    yield REST

    def _hand_out(self, seats: Sequence[int]) -> Script:
        self._shown.decided = True
        if self._tally:
            yield from self._add_up(self._tally)
        yield from self._dealing.hand_out(seats, every=min(0.03, 0.3 / len(seats)))

    def _crown(self, step: Step) -> None:
        """Piles decide nothing here, so nobody leads."""

    def _add_up(self, tally: Tally) -> Script:
        score, cues = self._score, self._cues
        self._shown.banner = self._shown.caption = self._shown.tip = None
        for count in tally.counts:
            score.counts.append(count)
            score.pop = self._clock.tween(CARD)
            if isinstance(count.source, Charm):
                self._fire(count.source, count)
                yield CHARM
            else:
                cues.sound(FLIPS[min(len(score.counts), len(FLIPS)) - 1])
                yield min(CARD, ALL_CARDS / len(tally.row.cards))
        yield LOOK
        score.flight = self._clock.tween(FLIGHT, ease_in_out)
        yield FLIGHT
        self._land(tally.total)

    def _fire(self, charm: Charm, count: Count) -> None:
        if count.slot is None:  # the boss's twist
            self._cues.sound("deny")
        else:
            self._cues.sound("award" if count.multiplies else "right")
            self._cues.rumble(PLAYER, 0.3, 0.1)
        self._say(f"{charm_words(charm)[0]} {signed(count.amount, count.multiplies)}")

    def _land(self, total: int) -> None:
        score, cues, heat = self._score, self._cues, self._score.heat
        score.earlier_points, score.points = score.points, score.points + total
        score.filling, score.counts, score.flight = self._clock.tween(FILL, ease_out), [], None
        score.charms = self._board.sheet.charms
        cues.sound(LANDINGS[heat])
        cues.rumble(PLAYER, 0.2 * (heat + 1), 0.3)
        cues.react(PLAYER, Mood.CHEERING if heat >= 2 else Mood.HAPPY)
        cues.react(RIVAL, Mood.SHOCKED if heat >= 2 else Mood.WINCING)
        bar = self._board.layout.bar
        cues.flourish(effects.burst(lambda _: bar, "spark", GOLD, 14 + 9 * heat, 6 + 2 * heat), 0.7)
        self._say(say("descent.scored", n=total, score=score.points, target=score.target))

    def _say(self, line: str) -> None:
        if self._speech.follows_play:
            self._speech.say(aloud(line))
