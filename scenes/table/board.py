"""The table as a picture in motion. Give it steps, and it shows them."""

from collections import deque

from game.play import Match, Step
from game.rules import Phase, State

from ..kit import art, fonts
from ..kit.context import Context
from ..kit.style import BODY
from ..kit.timeline import Timeline
from .animation.choreography import Choreography
from .animation.cues import Cues
from .animation.shown import Shown
from .layout import TableLayout

HURRY = 5
THIN_BANK = 10  # from here a heartbeat joins the music


class Board:
    def __init__(self, context: Context, match: Match) -> None:
        self.context, self.match = context, match
        self.pace = 1.0  # on top of the speed option
        self.full_bank = len(match.record.start().bank)
        self._heartbeat = 0.0
        fonts.warm(context.style.type_sizes(BODY))
        self.reset(match.state)
        for step in deque(match.record.steps(), maxlen=1):  # a resumed game says what happened last
            self.jump(step)

    def reset(self, state: State) -> None:
        self.timeline = Timeline()
        self.shown = Shown(state)
        self.cues = Cues(self.context, self.match, self.shown, self.timeline)
        self._choreography = Choreography(self.shown, self.timeline, self.cues)
        self._unsaved: deque[Step] = deque()
        self._hurried = self._skipped = False

    def jump(self, step: Step) -> None:
        """Show at once how things stood after this step."""
        self.reset(step.before)
        self.show(step)
        self.finish()

    @property
    def layout(self) -> TableLayout:
        return self.cues.layout

    @property
    def names(self) -> list[str]:
        return self.cues.names

    @property
    def people(self) -> list[int]:
        """The seats that people are still playing, as far as the screen has told."""
        return [
            n
            for n, seat in enumerate(self.match.seats, 1)
            if not seat.automatic and n not in self.shown.out
        ]

    @property
    def idle(self) -> bool:
        """When it is, the screen and the engine agree."""
        return self.timeline.idle and not self._unsaved

    def show(self, step: Step) -> None:
        self._unsaved.append(step)

    def hurry(self) -> None:
        self._hurried = not self.idle

    def skip(self) -> None:
        """Jump to the end of all that it has been given, once that is saved."""
        self._skipped = True

    def finish(self) -> None:
        self.cues.silent = True
        self._release()
        self.timeline.finish()
        self.timeline.advance(2)  # lets the last tweens and effects run out
        self.cues.silent = False

    def update(self, dt: float) -> None:
        # A move is never shown before it is on disk: quitting in mid-flip must not undo an Ace.
        if (self._unsaved or self._skipped) and not self.context.store.busy:
            self._release()
            if self._skipped:
                self._skipped = False
                self.finish()
        self.cues.rate = self.context.settings.speed * self.pace * (HURRY if self._hurried else 1)
        self.timeline.advance(dt * self.cues.rate)
        self._hurried &= not self.idle
        shown = self.shown
        shown.effects = [
            effect for effect in shown.effects if not effect.age.done(self.timeline.now)
        ]
        art.warm_deck(self.layout.hero, shown.state.rules.jokers)
        self._play_music(dt)

    def _release(self) -> None:
        while self._unsaved:
            self.timeline.add(self._choreography.perform(self._unsaved.popleft()))

    def _play_music(self, dt: float) -> None:
        state = self.shown.state
        bank = len(state.bank)
        self.context.audio.music(
            "table", 0 if state.phase is Phase.OPENING else 1 - bank / self.full_bank
        )
        self._heartbeat -= dt
        if bank <= THIN_BANK and state.phase is not Phase.OVER and self._heartbeat <= 0:
            self._heartbeat = 0.65 + 0.08 * bank
            self.cues.sound("heartbeat")
