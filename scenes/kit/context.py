"""What every scene is given: the settings, the stores, sound, input and the look in force."""

from collections import Counter
from dataclasses import dataclass, field, replace

from game.play import Match, Seat
from game.rules import Rules
from game.settings.controls import Control, pad_button_name
from game.settings.preferences import Preferences
from game.settings.settings import Settings
from game.storage.store import Store

from ..input.inputs import Inputs
from ..input.intents import DIRECTIONS, KEYBOARD, Action, DeviceKind, kind_of
from ..stage.audio import Audio
from ..themes import Theme
from .lettering import ICONS
from .seating import default_seats
from .style import Style
from .words import say

_D_PAD = dict(zip(DIRECTIONS, "↑↓←→", strict=True))


@dataclass
class Context:
    preferences: Preferences
    store: Store
    audio: Audio
    inputs: Inputs
    theme: Theme
    style: Style
    seed: int | None = None  # from the command line, for the first match
    evening: Counter[str] = field(default_factory=Counter)  # matches won since launch, by name
    notices: list[str] = field(default_factory=list)  # waiting to be shown
    time: float = 0  # seconds since launch, whatever the speed

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def take_seed(self) -> int | None:
        seed, self.seed = self.seed, None
        return seed

    def new_match(
        self,
        seats: list[Seat],
        rules: Rules | None = None,
        rounds: int | None = None,
        seed: int | None = None,
    ) -> Match:
        """A match that is saved as it goes, under the rules in force unless told otherwise."""
        seed = self.take_seed() if seed is None else seed
        return Match.begin(
            seats,
            rules or self.settings.rules,
            rounds or self.settings.rounds,
            seed,
            self.store.save,
        )

    def match_against_bots(self, rules: Rules | None = None) -> Match:
        """One person, under the name that they last played with."""
        seats = default_seats(self.settings.players, self.settings.players - 1)
        regular = next((seat for seat in self.preferences.lineup if not seat.bot), None)
        if regular and regular.name not in (seat.name for seat in seats):
            seats[0] = replace(seats[0], name=regular.name)
        return self.new_match(seats, rules)

    def rumble(self, device: str | None, strength: float, seconds: float) -> None:
        if self.settings.rumble:
            self.inputs.pads.rumble(device or self.inputs.latest, strength, seconds)

    def key_label(self, device: str | None, action: Action) -> str:
        """What is printed on the key or button. None is "any device", which shows the one last used."""
        device = device or self.inputs.latest
        controls, control, kind = self.settings.controls, Control[action.name], kind_of(device)
        if kind is DeviceKind.POINTER:
            return (
                ""
                if self.inputs.pointer.touch or KEYBOARD not in controls.key_sets
                else self.key_label(KEYBOARD, action)
            )
        if kind in (DeviceKind.KEYBOARD, DeviceKind.KEYS):
            return self.inputs.keys.label(controls, device, control)
        if action in _D_PAD:
            return _D_PAD[action]
        if kind is DeviceKind.STICK:
            return (
                say("buttons.stick", n=controls.stick[control] + 1)
                if control in controls.stick
                else say("buttons.hold_down")
            )
        name = pad_button_name(controls.pad[control])
        if f"pad_{name}" in ICONS:
            return f"{ICONS[f'pad_{name}']} {say(f'buttons.{name}')}"
        return (
            say(f"buttons.{name}") if name.endswith("shoulder") else name.replace("_", " ").upper()
        )

    def device_icon(self, device: str) -> str:
        kind = kind_of(device)
        if kind is DeviceKind.POINTER:
            return "device_touch" if self.inputs.pointer.touch else "device_mouse"
        return "device_keyboard" if kind is DeviceKind.KEYS else f"device_{kind}"

    def device_name(self, device: str) -> str:
        kind = kind_of(device)
        return say(f"device.{kind}", n=device.removeprefix(kind))
