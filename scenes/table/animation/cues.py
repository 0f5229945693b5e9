"""Sound, rumble and passing effects, and when to hold them back."""

from game.play import Match
from game.play.dealer import derive

from ...kit.colours import Rgb
from ...kit.context import Context
from ...kit.seating import colour_of
from ...kit.style import Style
from ...kit.timeline import Timeline
from ...kit.words import say, shown_names
from ..layout import TableLayout, table_layout
from . import effects
from .shown import Effect, Painter, Shown

CALM_ABOVE = 2  # faster than this, things would flash more than three times a second


class Cues:
    def __init__(
        self, context: Context, match: Match, shown: Shown, timeline: Timeline, live: bool
    ) -> None:
        self._context, self.match, self.shown, self.timeline = context, match, shown, timeline
        self.names = shown_names(match.seats)
        self.rate = context.settings.speed  # seconds of the timeline in one real second
        self.silent = False  # catching up, with nobody meant to see or hear it
        self._live = live  # people hold the seats' pads, which in a replay they do not

    @property
    def style(self) -> Style:
        return self._context.style

    @property
    def layout(self) -> TableLayout:
        return table_layout(self._context.theme, self.style, len(self.names))

    @property
    def readable(self) -> bool:
        return not self.silent and self.rate <= CALM_ABOVE

    @property
    def lively(self) -> bool:
        return self.readable and not self.style.reduced_motion

    def flourish(self, paint: Painter, seconds: float) -> None:
        if self.lively:
            self.shown.effects.append(Effect(self.timeline.tween(seconds), paint))

    def banner(
        self, text: str, colour: Rgb, icon: str = "", seconds: float = 1.0, low: bool = False
    ) -> None:
        if self.readable:
            self.shown.banner = Effect(
                self.timeline.tween(seconds), effects.banner(text, colour, icon, low)
            )

    def bubble(self, seat: int, text: str, seconds: float) -> None:
        paint = effects.remark(seat, text, colour_of(self.match.seats[seat - 1]))
        self.shown.effects.append(Effect(self.timeline.tween(seconds), paint))

    def remark(self, seat: int, mood: str, always: bool = False) -> None:
        """Now and then a bot has something to say."""
        character = self.match.seats[seat - 1].bot
        luck = derive(mood, seat, self.shown.bank, self.match.seed)
        if character and self.readable and (always or luck % 5 < 2):
            lines = say(f"bot.{character}.{mood}").split(" | ")
            self.bubble(seat, lines[luck // 5 % len(lines)], 1.8)

    def sound(self, name: str, seat: int | None = None) -> None:
        """From that seat's side of the table, if one is given."""
        if not self.silent:
            pan = self.layout.seats[seat - 1].centerx / self.style.size[0] * 2 - 1 if seat else 0
            self._context.audio.play(name, pan * 0.7)

    def duck(self, seconds: float) -> None:
        if self.readable:
            self._context.audio.duck(seconds / self.rate)

    def rumble(self, number: int, strength: float, seconds: float) -> None:
        seat = self.match.seats[number - 1]
        if self._live and not (self.silent or seat.automatic):
            self._context.rumble(seat.device, strength, seconds)
