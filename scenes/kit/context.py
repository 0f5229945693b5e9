"""What every scene is given: the settings, the stores, sound, input and the look in force."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from game.bots import Bot
from game.phones.messages import PhoneButton
from game.phones.phones import Phones
from game.play import Match, Record, Seat
from game.play.devices import is_phone
from game.play.seats import name_key
from game.room.evening_file import EveningFile
from game.room.room import Player, Room
from game.room.room_file import RoomFile
from game.room.seating import is_given_name, person, with_bots
from game.rules import Rules
from game.settings.preferences import Preferences
from game.settings.settings import Settings
from game.solo.profile import Profile
from game.solo.restart import is_untouched
from game.solo.rivals import rivals
from game.storage.descent.store import DescentStore
from game.storage.names import UsedNames
from game.storage.progress import Progress
from game.storage.renames import Rename
from game.storage.saves import notes_of
from game.storage.store import Store
from game.text.message import Message

from ..input.inputs import Inputs
from ..stage.audio import Audio
from ..stage.routes import ToEvening, ToTable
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
    _renames_followed: set[str] | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        self.phones, self.used_names = Phones(self.store.folder), UsedNames(self.store.folder)
        self.labels = Labels(self.inputs)
        self.inputs.ignore(self.settings.ignore_devices)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @cached_property
    def progress(self) -> Progress:
        """Every name's stars, daily deals and achievements. A kiosk never asks for them."""
        return Progress(self.store)

    @cached_property
    def evening(self) -> EveningFile:
        """The evening that is on, or was last. A kiosk never asks for it."""
        return EveningFile(self.store)

    @cached_property
    def descent(self) -> DescentStore:
        """The solo player's latest run of the Descent, and their collection."""
        return DescentStore(self.store.folder, self.progress, lambda: self.player.name)

    @property
    def player(self) -> Seat:
        """Who plays the Tour, the daily deal and quick games: a name and a character."""
        solo = self.settings.solo
        seat = person([], look=solo.character - 1)
        regulars = (p.name for p in self.room.people if not (p.has_phone or p.is_placeholder))
        return replace(seat, name=solo.name or next(regulars, seat.name))

    @property
    def profile(self) -> Profile:
        """What the solo player has earned."""
        return self.progress.of(self.player.name)

    def dressed(self, seat: Seat) -> Seat:
        """Return a person's seat in what that name has chosen to wear."""
        return replace(seat, wears=self.progress.of(seat.name).wearing or None)

    def choose_player(self, name: str, look: int) -> None:
        self.preferences.choose(solo=replace(self.settings.solo, name=name, character=look + 1))

    def keep_player(self) -> None:
        """Stop the solo player's name from following the lobby's line-up and the language."""
        # A remembered name that could not be read just now must not be replaced.
        if self.preferences.has_recalled and not self.settings.solo.name:
            self.choose_player(self.player.name, self.player.look)

    def known_names(self) -> list[str]:
        """Return everyone who has earned or played anything, most games first."""
        names = [profile.name for profile in self.progress.profiles()]
        names += [row.name for row in self.store.statistics_so_far() if not row.bot]
        spellings = {name_key(name): name for name in reversed(names)}
        return [spellings[key] for key in dict.fromkeys(map(name_key, names)) if key]

    def names_taken(self, besides: str) -> tuple[str, ...]:
        """Return the names that a person cannot be renamed to, as somebody else has them."""
        here = (each.name for each in self.room.people if not each.is_placeholder)
        names = (*self.known_names(), *here, self.player.name)
        return tuple(name for name in names if name_key(name) != name_key(besides))

    def rename(self, old: str, new: str | None) -> None:
        """Rename a person, merge them into one who has the new name or, with None, delete them."""
        self.store.renames.add(old, new)
        self.progress.follow_renames()
        self.store.look_for_games()
        self.store.look_for_save()
        self.follow_renames()

    def keep_earnings(self, old: str, new: str) -> None:
        """Rename a profile, unless the new name is somebody's already, or may be."""
        is_free = name_key(new) not in map(name_key, self.names_taken(besides=old))
        if new != old and is_free and self.progress.loaded:
            self.rename(old, new)

    def name_in_lobby(self, player: Player, name: str) -> None:
        """Let the solo player keep their earnings when they first name themselves at a party.

        That is whoever sat down first, under the solo player's game-given name, without a phone.
        """
        is_first = self.room.people[:1] == [player] and not player.has_phone
        is_solo = is_first and player.name == self.player.name and is_given_name(player.name)
        if is_solo and player.name in self.known_names() and not self.room.is_taken(name):
            self.keep_earnings(player.name, name)

    def follow_renames(self) -> None:
        """Catch up with the renames, also those of another copy of the game or a killed one."""
        if not self.preferences.has_recalled:
            return
        if self._renames_followed is None:
            self._renames_followed = set(self.preferences.seen)
        for rename in self.store.renames.oldest_first:
            if (mark := f"rename {rename.at}") not in self._renames_followed:
                self._follow(rename)
                self._renames_followed.add(mark)
                self.preferences.mark_seen(mark)  # last, so that a kill leaves nothing out

    def _follow(self, rename: Rename) -> None:
        solo, room = self.player, self.room
        self.used_names.follow(rename)
        here = room.named(rename.old)
        # A guest whom the game happened to call the same is somebody else.
        is_stranger = here and here.has_phone and is_given_name(here.name)
        if here and not (here.bot or here.is_placeholder or is_stranger):
            if rename.new is None or not room.rename(here, rename.new):
                room.leave(here)
                self.show_out(here.own_device)
            if self.room_file:
                self.room_file.update()
        if name_key(solo.name) == name_key(rename.old):
            self.choose_player(rename.new or "", solo.look)

    def is_players(self, save: Record) -> bool:
        """Whether a game of the Tour or the daily deal is the solo player's."""
        owner = self.store.renames.owner(save, 1)
        return owner is not None and name_key(owner) == name_key(self.player.name)

    def resume(self, save: Record) -> Reset:
        """Go on with an unfinished match, under the names that its people have today."""
        return Reset(ToTable(Match(self.store.renames.up_to_date(save), self.store.save)))

    def keep_room(self) -> None:
        """Bring back who was here last time, and from now on keep every change."""
        table, earlier = self.preferences.written_table, self.preferences.lineup
        self.room_file = RoomFile(self.room, self.store.folder, table, earlier)

    def continue_buttons(self, device: str) -> tuple[PhoneButton, ...]:
        """Offer the evening, or the unfinished match, to a phone whose owner is part of it."""
        save, own = self.store.save_to_continue(), {device}
        own |= {player.own_device or device for player in self.room.on(device)}
        if self.evening.comes_before(save):
            go_on, is_theirs = partial(Reset, ToEvening()), bool(self.room.on(device))
        elif save:
            people = (person for seat in notes_of(save).seats for person in seat.people)
            go_on, is_theirs = partial(self.resume, save), any(p.device in own for p in people)
        else:
            return ()
        return (PhoneButton("continue", Message("phone.continue"), go_on),) if is_theirs else ()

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
        match = Match.begin(seats, rules, rounds, seed, self._save, occasion)
        self.store.renames.spare(match.record)
        return match

    def _save(self, record: Record) -> None:
        if not is_untouched(record):  # a game opened by mistake must not take over Continue
            self.store.save(record)

    def quick_seats(self) -> list[Seat]:
        """Return the solo player and the rivals that they have chosen."""
        solo, seats = self.settings.solo, self.preferences.quick_players
        return with_bots([self.player], rivals(seats, solo.difficulty, solo.rivals))

    def match_against_bots(self, rules: Rules | None = None) -> Match:
        return self.new_match(self.quick_seats(), rules)

    def rumble(self, device: str | None, strength: float, seconds: float) -> None:
        """Shake a pad or a phone, unless rumble is off. None means the device used last."""
        if self.settings.rumble:
            self.inputs.pads.rumble(device or self.inputs.latest, strength, seconds)
            self.phones.buzz(device or self.inputs.latest, seconds)
