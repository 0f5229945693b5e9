"""The table as a picture in motion. Give it steps, and it shows them."""

from collections.abc import Callable

from game.play import Match, Step
from game.play.playback import Playback
from game.rules import Phase, State

from ..input.intents import Action
from ..kit import art, fonts
from ..kit.context import Context
from ..kit.style import BODY, Style
from ..kit.timeline import Timeline
from .animation.choreography import Choreography
from .animation.cues import Cues
from .animation.shown import Shown
from .layout import TableLayout

HURRY = 5  # times as fast, after a press during an animation
THIN_BANK = 10  # from here a heartbeat joins the music
LONGEST_EFFECT = 2  # seconds


class Board:
    """What is on the table, as far as the players have seen, and the timeline that changes it."""

    def __init__(
        self,
        context: Context,
        match: Match,
        live: bool = False,
        is_kept: Callable[[], bool] = lambda: True,
    ) -> None:
        """`live` means that people hold the seats' devices, which in a replay they do not.

        No card turns over until `is_kept` says that the choice behind it is on the disk.
        """
        self._context, self._is_kept = context, is_kept
        self.match, self.live = match, live
        self.pace = 1.0  # on top of the speed option
        self.full_bank = len(match.record.start().bank)
        self._heartbeat = 0.0  # seconds until the next
        fonts.warm(context.style.type_sizes(BODY))
        self.reset(match.state)
        if last := Playback(match.record).seek(len(match.record.moves)):
            self.jump(last)  # so that a resumed game says what happened last

    @property
    def style(self) -> Style:
        """The window's size, the palette and the comfort options."""
        return self._context.style

    @property
    def layout(self) -> TableLayout:
        """Where everything lies."""
        return self.cues.layout

    @property
    def time(self) -> float:
        """Real seconds since launch."""
        return self._context.time

    @property
    def speed(self) -> float:
        """The speed option."""
        return self._context.settings.speed

    @property
    def rate(self) -> float:
        """Seconds of the timeline in one real second."""
        return self.speed * self.pace * (HURRY if self._hurried else 1)

    @property
    def shows_odds(self) -> bool:
        """Whether the players want to see the chances as figures."""
        return self._context.settings.odds

    @property
    def names(self) -> list[str]:
        """The seats' names, as they are drawn."""
        return self.cues.names

    @property
    def people(self) -> list[int]:
        """The seats that people are still playing, as far as the screen has told."""
        seats = enumerate(self.match.seats, 1)
        return [n for n, seat in seats if not seat.automatic and n not in self.shown.out]

    @property
    def idle(self) -> bool:
        """Whether every step has been shown, so that the screen and the engine agree."""
        return self.timeline.idle

    def key_label(self, device: str | None, action: Action) -> str:
        """Return what is printed on the device's key or button for this action."""
        return self._context.labels.key_label(device, action)

    def reset(self, state: State) -> None:
        """Show this position at once."""
        self.timeline = Timeline()
        self.shown = Shown(state)
        self.cues = Cues(self._context, self.match, self.shown, self.timeline, self.live)
        self._choreography = Choreography(self.shown, self.timeline, self.cues, self._is_kept)
        self._hurried = False

    def jump(self, step: Step) -> None:
        """Show at once how things stood after this step."""
        self.reset(step.before)
        self.show(step)
        self.finish()

    def show(self, step: Step) -> None:
        """Animate this step, after those that are waiting."""
        self.timeline.add(self._choreography.perform(step))

    def hurry(self) -> None:
        """Show what is waiting faster."""
        self._hurried = not self.idle

    def finish(self) -> None:
        """Jump to the end of all that is waiting, in silence."""
        self.cues.silent = True
        self.timeline.finish()
        self.timeline.advance(LONGEST_EFFECT)
        self.cues.silent = False

    def update(self, dt: float) -> None:
        """Let so many real seconds pass."""
        self.cues.rate = self.rate
        self.timeline.advance(dt * self.rate)
        if self.idle:
            self._hurried = False
        shown, now = self.shown, self.timeline.now
        shown.effects = [effect for effect in shown.effects if not effect.age.done(now)]
        art.warm_deck(self.layout.hero, shown.state.rules.jokers)
        self._play_music(dt)

    def _play_music(self, dt: float) -> None:
        state = self.shown.state
        bank = len(state.bank)
        tension = 0 if state.phase is Phase.OPENING else 1 - bank / self.full_bank
        self._context.audio.music("table", tension)
        self._heartbeat -= dt
        if bank <= THIN_BANK and state.phase is not Phase.OVER and self._heartbeat <= 0:
            self._heartbeat = 0.65 + 0.08 * bank  # it quickens as the bank thins
            self.cues.sound("heartbeat")
