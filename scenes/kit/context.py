"""What every scene is given: the settings, the stores, sound, input and the look in force."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.bots import Bot
from game.phones.messages import PhoneButton
from game.phones.phones import Phones
from game.play import Match, Seat
from game.play.devices import is_phone
from game.room.room import Room
from game.room.room_file import RoomFile
from game.room.seating import person, with_bots
from game.rules import Rules
from game.settings.preferences import Preferences
from game.settings.settings import Settings
from game.solo.rivals import rivals
from game.storage.names import UsedNames
from game.storage.progress import Progress
from game.storage.saves import notes_of
from game.storage.store import Store
from game.text.message import Message

from ..input.inputs import Inputs
from ..stage.audio import Audio
from ..stage.routes import ToTable
from ..stage.scene import Reset
from ..stage.voice.speech import Speech
from ..themes import Theme
from .cache import WarmUp
from .phone_page import page_files
from .style import Style
from .text.labels import Labels
from .text.words import shown_name
from .widgets.news import NewsQueue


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
    own_bots: dict[str, Bot] = field(default_factory=dict)  # those that the command line names
    evening: Counter[str] = field(default_factory=Counter)  # matches won since launch, by name
    notices: list[str] = field(default_factory=list)  # waiting to be shown
    news: NewsQueue = field(default_factory=NewsQueue)  # achievements and bests to announce
    speech: Speech = field(default_factory=Speech)  # what is waiting to be said aloud
    time: float = 0  # seconds since launch, whatever the speed
    warm_up: WarmUp = field(default_factory=WarmUp)  # images to make before they are wanted
    room: Room = field(default_factory=lambda: Room(shown_name))  # who is here
    room_file: RoomFile | None = None  # a kiosk keeps nothing about its visitors
    labels: Labels = field(init=False)  # the names of keys, buttons and devices
    phones: Phones = field(init=False)
    used_names: UsedNames = field(init=False)  # for the lobby to offer again

    def __post_init__(self) -> None:
        self.phones, self.used_names = Phones(self.store.folder), UsedNames(self.store.folder)
        self.labels = Labels(self.inputs)
        self.inputs.ignore(self.settings.ignore_devices)

    @property
    def settings(self) -> Settings:
        """The settings in force now."""
        return self.preferences.settings

    @cached_property
    def progress(self) -> Progress:
        """Every name's stars, daily deals and achievements. A kiosk never asks for them."""
        return Progress(self.store.folder, self.store.tour)

    @property
    def player(self) -> Seat:
        """Who plays the Tour, the daily deal and quick games: a name and a character."""
        solo = self.settings.solo
        seat = person([], look=solo.character - 1)
        regulars = (p.name for p in self.room.people if not (p.has_phone or p.is_placeholder))
        return replace(seat, name=solo.name or next(regulars, seat.name))

    def dressed(self, seat: Seat) -> Seat:
        """Return a person's seat in what that name has chosen to wear."""
        return replace(seat, wears=self.progress.of(seat.name).wearing or None)

    def choose_player(self, name: str, look: int) -> None:
        """Change the solo player, and remember the change."""
        self.preferences.choose(solo=replace(self.settings.solo, name=name, character=look + 1))

    def keep_player(self) -> None:
        """Stop the solo player's name from following the lobby's line-up and the language."""
        # A remembered name that could not be read just now must not be replaced.
        if self.preferences.has_recalled and not self.settings.solo.name:
            self.choose_player(self.player.name, self.player.look)

    def keep_room(self) -> None:
        """Bring back who was here last time, and from now on keep every change."""
        table, earlier = self.preferences.written_table, self.preferences.lineup
        self.room_file = RoomFile(self.room, self.store.folder, table, earlier)

    def continue_buttons(self, device: str) -> tuple[PhoneButton, ...]:
        """Offer the unfinished match to a phone whose owner has a seat in it."""
        save, own = self.store.save_to_continue(), {device}
        own |= {player.own_device or device for player in self.room.on(device)}
        if save is None or not any(seat.device in own for seat in notes_of(save).seats):
            return ()

        def go_on() -> Reset:
            return Reset(ToTable(Match(save, self.store.save)))

        return (PhoneButton("continue", Message("phone.continue"), go_on),)

    def switch_phones_on(self) -> None:
        """Start listening for phones, in the background."""
        self.phones.switch_on(self.settings.phones, page_files)
        self.room.takes_phones = True

    def show_out(self, device: str | None) -> None:
        """Send away a phone whose player the host has removed, unless a friend plays on it."""
        if device and is_phone(device) and device not in self.room.phones:
            self.phones.remove(device)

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
        occasion: str | None = None,
    ) -> Match:
        """Begin a match that is saved as it goes. What is not given comes from the settings."""
        if occasion:  # stars and streaks must be found under the same name tomorrow
            self.keep_player()
        seed = self.take_seed() if seed is None else seed
        rules = rules or self.settings.rules_for(len(seats))
        rounds = rounds or self.settings.rounds
        return Match.begin(seats, rules, rounds, seed, self.store.save, occasion)

    def quick_seats(self) -> list[Seat]:
        """Return the solo player and the rivals that they have chosen."""
        solo = self.settings.solo
        return with_bots([self.player], rivals(self.settings.players, solo.difficulty, solo.rivals))

    def match_against_bots(self, rules: Rules | None = None) -> Match:
        """Begin a quick game."""
        return self.new_match(self.quick_seats(), rules)

    def rumble(self, device: str | None, strength: float, seconds: float) -> None:
        """Shake a pad or a phone, unless rumble is off. None means the device used last."""
        if self.settings.rumble:
            self.inputs.pads.rumble(device or self.inputs.latest, strength, seconds)
            self.phones.buzz(device or self.inputs.latest, seconds)
