"""What every scene is given: the settings, the stores, sound, input and the look in force."""

from collections import Counter
from dataclasses import dataclass, field, replace

from game.play import Match, Seat
from game.rules import Rules
from game.settings.preferences import Preferences
from game.settings.settings import Settings
from game.storage.store import Store

from ..input.inputs import Inputs
from ..stage.audio import Audio
from ..themes import Theme
from .labels import Labels
from .seating import default_seats
from .style import Style


@dataclass
class Context:
    """The services that scenes share. There is one for the whole run of the program."""

    preferences: Preferences  # the settings, and the choices that are remembered between runs
    store: Store  # saves, finished games and statistics
    audio: Audio
    inputs: Inputs
    theme: Theme
    style: Style  # the window's size, the palette and the comfort options
    seed: int | None = None  # from the command line, for the first match
    evening: Counter[str] = field(default_factory=Counter)  # matches won since launch, by name
    notices: list[str] = field(default_factory=list)  # waiting to be shown
    time: float = 0  # seconds since launch, whatever the speed
    labels: Labels = field(init=False)  # the names of keys, buttons and devices

    def __post_init__(self) -> None:
        self.labels = Labels(self.inputs)
        self.inputs.ignore(self.settings.ignore_devices)

    @property
    def settings(self) -> Settings:
        """The settings in force now."""
        return self.preferences.settings

    def take_seed(self) -> int | None:
        """Return the command line's seed the first time, and None after that."""
        seed, self.seed = self.seed, None
        return seed

    def new_match(
        self,
        seats: list[Seat],
        rules: Rules | None = None,
        rounds: int | None = None,
        seed: int | None = None,
    ) -> Match:
        """Begin a match that is saved as it goes. What is not given comes from the settings."""
        seed = self.take_seed() if seed is None else seed
        rules, rounds = rules or self.settings.rules, rounds or self.settings.rounds
        return Match.begin(seats, rules, rounds, seed, self.store.save)

    def match_against_bots(self, rules: Rules | None = None) -> Match:
        """Begin a match for one person, under the name that they last played with."""
        seats = default_seats(self.settings.players, self.settings.players - 1)
        regular = next((seat for seat in self.preferences.lineup if not seat.bot), None)
        if regular and regular.name not in (seat.name for seat in seats):
            seats[0] = replace(seats[0], name=regular.name)
        return self.new_match(seats, rules)

    def rumble(self, device: str | None, strength: float, seconds: float) -> None:
        """Shake a pad, unless rumble is switched off. None means the device used last."""
        if self.settings.rumble:
            self.inputs.pads.rumble(device or self.inputs.latest, strength, seconds)
