"""The table as a picture in motion. Give it steps, and it shows them."""

from collections.abc import Callable

from game.play import Match, Step
from game.play.devices import is_phone
from game.play.playback import Playback
from game.play.stand_ins import people_in
from game.rules import Phase, State
from game.text.message import Message
from game.text.tips import Tips

from ..input.intents import Action
from ..kit.colours import GOLD, SUITS, Rgb
from ..kit.context import Context
from ..kit.style import Style
from ..kit.timeline import Clock, Timeline
from .animation.choreography import DEMON_IS_OUT, Choreography
from .animation.cues import CALM_ABOVE, Cues
from .animation.dealing import CardScripts
from .animation.shown import HOTTER_FROM, Shown
from .animation.signs import Signs
from .layout import TableLayout, table_layout
from .warm_up import likely_images

HURRY = 5  # times as fast, after a press during an animation
FASTEST_BY_HAND = 4  # times normal speed: a faster table is for scripts, and holds no card back
LONGEST_EFFECT = 5  # seconds
ASIDE_SECONDS = 3.5
STILLS_LINGER = 0.6  # real seconds: to go in and out of stills any faster would flash


class Board:
    """What is on the table, as far as the players have seen, and the timeline that changes it."""

    def __init__(
        self,
        context: Context,
        match: Match,
        live: bool = False,
        tips: Tips | None = None,
        is_kept: Callable[[], bool] = lambda: True,
    ) -> None:
        """`live` means that people hold the seats' devices, which in a replay they do not.

        No card turns over until `is_kept` says that the choice behind it is on the disk.
        """
        self._context, self._tips, self._is_kept = context, tips, is_kept
        self.match, self.live = match, live
        self.pace = 1.0  # on top of the speed option
        self.card_back = ""  # a design from the Tour's wardrobe, or nothing for the usual one
        self.full_bank = len(match.record.start().bank)
        self.heading: Message | None = None  # in the corner: which of several games this is
        if match.notes.rounds > 1:
            self.heading = Message("table.round", n=match.notes.round, of=match.notes.rounds)
        self._aside: tuple[Message | None, float] = None, 0  # and the time at which it goes
        self._warmed_for: object = None  # the moment whose images were last planned
        self._heartbeat = 0.0  # seconds until the next
        self._stills_until = 0.0
        self.jump(Playback(match.record), len(match.record.moves))

    @property
    def style(self) -> Style:
        return self._context.style

    @property
    def layout(self) -> TableLayout:
        seats, has_teams = len(self.match.seats), self.match.has_teams
        return table_layout(self._context.theme, self._context.style, seats, has_teams)

    @property
    def time(self) -> float:
        """Real seconds since launch."""
        return self._context.time

    @property
    def now(self) -> float:
        """The time of the table's animations, which follows the speed and the pace."""
        return self._clock.now

    @property
    def aside(self) -> Message | None:
        """What `tell` said a moment ago."""
        message, until = self._aside
        return message if self.time < until else None

    @property
    def speed(self) -> float:
        return self._context.settings.speed

    @property
    def rate(self) -> float:
        """Seconds of the timeline in one real second."""
        # Any faster, and a brisk beat or a row that is flying off would flash.
        is_hurried = self._hurried and not (self.cues.brisk or self.shown.flying)
        return self.speed * self.pace * (HURRY if is_hurried else 1)

    @property
    def shows_odds(self) -> bool:
        return self._context.settings.odds

    @property
    def is_touch(self) -> bool:
        return self._context.inputs.pointer.touch

    @property
    def names(self) -> list[str]:
        return self.cues.names

    @property
    def people(self) -> list[int]:
        """The seats that people are still playing, as far as the screen has told."""
        return people_in(self.match, self.shown.out)

    @property
    def firing_colour(self) -> Rgb:
        return SUITS[self.shown.firing] if self.shown.firing else GOLD

    @property
    def shows_stills(self) -> bool:
        """Whether play is so fast that cards would flicker, and nobody is about to press."""
        if self.speed * self.pace <= CALM_ABOVE:
            return self.time < self._stills_until and self.shown.actor not in self.people
        return not (self.live and self.pace <= CALM_ABOVE and self.shown.actor in self.people)

    @property
    def idle(self) -> bool:
        """Whether every step has been shown, so that the screen and the engine agree."""
        return self.timeline.idle

    @property
    def is_speaking(self) -> bool:
        """Whether something is being said aloud, for which play should wait."""
        return self._context.speech.is_busy

    def tell(self, message: Message, seconds: float = ASIDE_SECONDS) -> None:
        self._aside = message, self.time + seconds

    def key_label(self, device: str | None, action: Action) -> str:
        return self._context.labels.key_label(device, action)

    def device_of(self, number: int) -> str | None:
        """Return the device whose keys are named for a seat. A team's is the one used last."""
        devices = [person.device for person in self.match.seats[number - 1].people]
        if self._context.inputs.latest in devices:
            devices.insert(0, self._context.inputs.latest)
        return min(devices, key=lambda device: is_phone(device or ""), default=None)

    def jump(self, playback: Playback, position: int) -> None:
        """Show at once how things stood after so many moves, and leave the playback there."""
        playback.seek(position)
        # A state does not say which suit set an influence off, so its whole turn is run through.
        end, turn = playback.position, 2 * (len(playback.state.row) + 1)
        playback.seek(end - turn - 1)
        self._reset(playback.state)
        self.shown.revealed = playback.position
        while playback.position < end:
            self.show(playback.forward())
        self.finish()

    def show(self, step: Step) -> None:
        self.timeline.add(self._choreography.perform(step))

    def hurry(self) -> None:
        self._hurried = not self.idle

    def finish(self) -> None:
        """Jump to the end of all that is waiting, in silence."""
        self.cues.silent = True
        self.timeline.finish()
        self.timeline.advance(LONGEST_EFFECT)
        self.cues.silent = False

    def update(self, dt: float) -> None:
        self.cues.begin_frame(dt, self.rate)
        self.cues.races = self.pace > CALM_ABOVE
        self.cues.limits_flashes = not self.shows_stills and self.speed <= FASTEST_BY_HAND
        if self.cues.races:
            self._stills_until = self.time + STILLS_LINGER
        self.timeline.advance(dt * self.rate)
        if self.idle:
            self._hurried = False
        shown = self.shown
        shown.effects = [effect for effect in shown.effects if not effect.age.done(self.now)]
        self._play_music(dt)
        if (moment := (shown.actor, self.layout)) != self._warmed_for:
            self._warmed_for = moment
            images = likely_images(self.style, self.layout, shown.state, self.match.seats)
            self._context.warm_up.plan(images)

    def _reset(self, state: State) -> None:
        self.shown, self._clock = Shown(state), Clock()
        shown, clock = self.shown, self._clock
        self.timeline = Timeline(clock)
        self.cues = Cues(self._context, self.match, shown, clock, self.live)
        dealing = CardScripts(shown, clock, self.cues, self._is_kept)
        self._choreography = Choreography(shown, clock, self.cues, dealing, self._tips)
        self.signs = Signs(self.match.seats, shown, clock, self.cues)
        self._hurried = False

    def _play_music(self, dt: float) -> None:
        """The music builds as the bank thins, and again with every card in the row."""
        shown, is_opening = self.shown, self.shown.state.phase is Phase.OPENING
        gone, row = 1 - shown.bank / self.full_bank, len(shown.row) / HOTTER_FROM[-1]
        tension = 0 if is_opening else 0.6 * gone + 0.9 * row
        self._context.audio.music("table", tension, self._context.theme.name)
        self._heartbeat -= dt
        if shown.bank <= DEMON_IS_OUT and shown.actor and self._heartbeat <= 0:
            self._heartbeat = 0.65 + 0.08 * shown.bank  # it quickens as the bank thins
            self.cues.sound("heartbeat")
