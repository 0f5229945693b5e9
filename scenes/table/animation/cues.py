"""Sound, rumble, faces and passing effects, and when to hold them back."""

from game.play import Match, Seat, Step
from game.play.dealer import derive
from game.play.seats import BOT_FACES, FACES
from game.play.stand_ins import people_in
from game.rules import Phase, State
from game.rules.events import Event
from game.solo.restart import is_alone
from game.text.message import Message
from game.text.spoken import announce

from ...kit.cast import Mood
from ...kit.colours import Rgb
from ...kit.context import Context
from ...kit.style import Style
from ...kit.text import language
from ...kit.text.aloud import aloud, in_speech
from ...kit.text.words import say, shown_names
from ...kit.timeline import Clock
from ..layout import TableLayout, table_layout
from . import effects
from .shown import Effect, Painter, Shown

CALM_ABOVE = 2  # times normal speed: any faster, and things would flash over three times a second
LONG_ROW = 5  # cards; from here a bot gets the full show
REMARK_CHANCE = 0.4
REMARK_SECONDS = 1.8
WIDEST_PAN = 0.7  # no sound comes from one speaker alone
DECIDED = "next.decided"


class Cues:
    """Adds the trimmings to what is shown. Lengths of time are seconds of the timeline."""

    def __init__(
        self, context: Context, match: Match, shown: Shown, clock: Clock, live: bool
    ) -> None:
        self._context, self._match, self._shown, self._clock = context, match, shown, clock
        self._live = live  # people hold the seats' pads, which in a replay they do not
        self._names: list[str] = []
        self._names_are_for: object = None
        self._decided: Message | None = None  # once speech has said who cannot be caught
        self.rate = context.settings.speed  # seconds of the timeline in one real second
        self.silent = False  # catching up, with nobody meant to see or hear it
        self.races = False  # the game is being run through, too fast for speech
        self.cuts_short = False  # people are waiting to play, so what is routine gets fewer beats
        self.brisk = False  # the beat that is playing is such a one
        self.limits_flashes = False  # every frame is drawn, so cards must not come too often
        self._frame_began = 0.0, 0.0  # in real seconds, and on the timeline
        self._frame_ends = 0.0  # in real seconds

    def begin_frame(self, dt: float, rate: float) -> None:
        self._frame_began, self.rate = (self._frame_ends, self._clock.now), rate
        self._frame_ends += dt

    @property
    def real_time(self) -> float:
        """The real seconds at which this beat falls. One frame can hold several beats."""
        real, on_timeline = self._frame_began
        return real + (self._clock.now - on_timeline) / self.rate

    def is_routine(self, state: State) -> bool:
        """Whether the next move may be cut short. It goes by the past, so it spoils no card."""
        if state.phase is Phase.OPENING:
            return self.cuts_short and self.is_alone
        is_bots = self._match.seats[state.player - 1].automatic
        is_long = len(state.row) >= LONG_ROW and bool(people_in(self._match, state.out))
        return self.cuts_short and is_bots and not is_long

    def matters(self, step: Step) -> bool:
        """Whether a move busts somebody, or gives a person cards or a DEATH."""
        before, after = step.before, step.after
        people = people_in(self._match, before.out)
        gives_cards = any(after.pile(seat) != before.pile(seat) for seat in people)
        gives_death = after.phase is Phase.DEATH and after.player in people
        return gives_cards or gives_death or after.out != before.out

    def beat(self, full: float, brisk: float) -> float:
        """Return the one of these lengths that suits the moment.

        A brisk beat is near the flash limit already, so a faster table does not shorten it further.
        """
        if not self.brisk:
            return full
        return min(full, brisk * max(1, self.rate)) if self.readable else brisk

    @property
    def names(self) -> list[str]:
        """The seats' names as they are drawn. The language and the players can change."""
        if (now := (language.current(), self._match.seats)) != self._names_are_for:
            self._names, self._names_are_for = shown_names(self._match.seats), now
        return self._names

    @property
    def style(self) -> Style:
        return self._context.style

    @property
    def layout(self) -> TableLayout:
        return table_layout(self._context.theme, self.style, len(self.names), self._match.has_teams)

    @property
    def readable(self) -> bool:
        """Whether play is slow enough for words and faces."""
        return not self.silent and self.rate <= CALM_ABOVE

    @property
    def is_alone(self) -> bool:
        return is_alone(self._match)

    @property
    def is_spoken(self) -> bool:
        return self._context.speech.follows_play

    @property
    def lively(self) -> bool:
        """Whether things may move just for show."""
        return self.readable and not self.style.reduced_motion

    def flourish(self, paint: Painter, seconds: float) -> None:
        """Draw an effect that is only for show."""
        if self.lively:
            self.label(paint, seconds)

    def label(self, paint: Painter, seconds: float) -> None:
        """Draw an effect that is meant to be read."""
        if self.readable:
            self._shown.effects.append(Effect(self._clock.tween(seconds), paint))

    def banner(self, text: str, colour: Rgb, icon: str = "", seconds: float = 1.0) -> None:
        """Slam big words down under the row."""
        if self.readable:
            paint = effects.banner(text, colour, icon)
            self._shown.banner = Effect(self._clock.tween(seconds), paint)

    def react(self, seat: int, mood: Mood, seconds: float = 1.6) -> None:
        if self.readable:
            self._shown.reactions[seat] = mood, self._clock.tween(seconds)

    def others_react(self, seat: int, mood: Mood, seconds: float = 1.6) -> None:
        for other in self._shown.state.seats:
            if other != seat:
                self.react(other, mood, seconds)

    def bubble(self, seat: int, text: str, seconds: float) -> None:
        self._shown.bubbles[seat] = text, self._clock.tween(seconds)

    def remark(self, seat: int, feeling: str, always: bool = False) -> None:
        """Now and then, let a bot say one of its lines. A replay has the same remarks."""
        speaker = self._match.seats[seat - 1]
        if speaker.own_bot or not speaker.bot:
            return  # it has no lines
        pick, luck = divmod(derive(feeling, seat, self._shown.bank, self._match.seed), 100)
        if self.readable and (always or luck < 100 * REMARK_CHANCE):
            lines = say(f"{_voice_of(speaker)}.{feeling}").split(" | ")
            self.bubble(seat, lines[pick % len(lines)], REMARK_SECONDS)
            self.sound("pop", seat)

    def sound(self, name: str, seat: int | None = None) -> None:
        """Play an effect, from that seat's side of the table if one is given."""
        if self.silent:
            return
        across = self.layout.seats[seat - 1].cell.centerx / self.style.size[0] if seat else 0.5
        self._context.audio.play(name, WIDEST_PAN * (2 * across - 1))

    def announce(self, event: Event, step: Step) -> None:
        """With speech on, say what this event is. Call it only once the event can be seen."""
        speech = self._context.speech
        if speech.follows_play and not (self.silent or self.races):
            news = [each for each in announce(event, step, self.names) if each != self._decided]
            self._decided = next((each for each in news if each.key == DECIDED), self._decided)
            speech.say(aloud(*in_speech(*news)))

    def duck(self, seconds: float) -> None:
        """Drop the music out for a while."""
        if self.readable:
            self._context.audio.duck(seconds / self.rate)

    def rumble(self, number: int, strength: float, seconds: float) -> None:
        """Shake the device of everyone who plays this seat."""
        seat = self._match.seats[number - 1]
        if self._live and not (self.silent or seat.automatic):
            for device in {person.device for person in seat.people}:
                self._context.rumble(device, strength, seconds)


def _voice_of(bot: Seat) -> str:
    """Return where the catalogue keeps a bot's remarks. A rival speaks as its face does."""
    if bot.face in BOT_FACES:
        return f"bot.{bot.face}"
    return f"rival.{bot.face}" if bot.face in FACES else f"bot.{bot.bot}"
