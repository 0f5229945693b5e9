"""Every setting is declared here, once: `name: Annotated[type, how it is read] = default`.

That line is all that a new setting needs. It can then be set in any settings file, chosen on
screen and remembered, and `config` prints it. A dataclass inside `Settings`, like `kiosk`, is a
group of keys. The readers are in values.py.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated

from ..play.seats import LOOKS
from ..rules import MAX_PLAYERS, MIN_PLAYERS, Influence, Influences, Ranking, Rules
from ..solo.rivals import Difficulty
from ..text.languages import AUTO
from . import values
from .controls import DEFAULT_CONTROLS, Controls
from .hours import ALWAYS, Hours
from .values import FLAG, number, one_of, whole

DEFAULT_THEME = "neon"
QUICK_FROM_SEATS = 5  # a smaller table has only one deck


class Length(StrEnum):
    FULL = "full"
    QUICK = "quick"  # a deck fewer


@dataclass(frozen=True, slots=True)
class PhoneSettings:
    # Listen for phones from launch, without `party` or the lobby's switch.
    enabled: Annotated[bool, FLAG] = False
    # The IPv4 address to listen on, or `auto` for the computer's own on the local network.
    address: Annotated[str, values.ADDRESS] = "auto"
    # The port to listen on; 0 is any free one. If it is taken, another is used.
    port: Annotated[int, whole(0, 65535)] = 7453


@dataclass(frozen=True, slots=True)
class KioskSettings:
    # Seats at the table. Bots fill those that visitors leave free.
    seats: Annotated[int, whole(MIN_PLAYERS, MAX_PLAYERS)] = 4
    # A screen that nobody touches times out after this long.
    idle_seconds: Annotated[int, whole(1, 3600)] = 30
    # The last part of that time, which is counted down on screen.
    countdown_seconds: Annotated[int, whole(1, 3600)] = 10
    # How long visitors have to take their seats, from the press that woke the kiosk.
    join_seconds: Annotated[int, whole(1, 60)] = 6
    # What a visit should take, from first press to last. It sets the pace, and no card rule.
    visit_seconds: Annotated[int, whole(30, 3600)] = 90
    # The absolute paths of the sponsor's logo and card back; empty for none.
    logo: Annotated[str, values.IMAGE] = ""
    card_back: Annotated[str, values.IMAGE] = ""
    # A line of the exhibitor's own, or one for each language; empty for none.
    message: Annotated[values.Lines, values.LINES] = ""
    # One or two of the sponsor's colours, as #rrggbb, which restyle the screens.
    colours: Annotated[tuple[str, ...], values.COLOURS] = ()
    # The web address in the closing screen's QR code; empty for none.
    link: Annotated[str, values.LINK] = ""
    # The codes of the languages that a visitor may switch between.
    languages: Annotated[tuple[str, ...], values.LANGUAGE_LIST] = ()
    # Outside these hours the screen is dark.
    hours: Annotated[Hours, values.HOURS] = ALWAYS
    # The volume while nobody is playing, in percent.
    attract_volume: Annotated[int, whole(0, 100)] = 0
    # How long the operator holds the buttons to open the panel.
    operator_hold_seconds: Annotated[int, whole(1, 60)] = 5
    # The digits that the panel asks for; empty for none. Left out of repr, and so out of logs.
    pin: Annotated[str, values.PIN] = field(default="", repr=False)
    # Initials, in capitals, that the high scores refuse. config/kiosk.yaml supplies a list.
    blocked_initials: Annotated[tuple[str, ...], values.INITIALS] = ()
    # More of them, for whoever wants to keep that list.
    also_blocked_initials: Annotated[tuple[str, ...], values.INITIALS] = ()

    @property
    def block_list(self) -> tuple[str, ...]:
        """All the initials that the high scores refuse."""
        return self.blocked_initials + self.also_blocked_initials


@dataclass(frozen=True, slots=True)
class SoloSettings:
    """The keys under `solo:`, which say who plays the Tour, the daily deal and quick games."""

    # The name that progress belongs to. Empty is the first person of the last line-up.
    name: Annotated[str, values.NAME] = ""
    # Which of the characters that player is, counted from 1.
    character: Annotated[int, whole(1, LOOKS)] = 1
    # How strong a quick game's rivals are.
    difficulty: Annotated[Difficulty, one_of(Difficulty)] = Difficulty.NORMAL
    # Bots that take a quick game's first seats, whatever the difficulty.
    rivals: Annotated[tuple[str, ...], values.RIVALS] = ()


@dataclass(frozen=True, slots=True)
class Settings:
    """A value for every setting. `Settings()` holds the defaults."""

    # Seats at the table.
    players: Annotated[int, whole(MIN_PLAYERS, MAX_PLAYERS)] = 4
    # How many of those seats, counted from the last, are bots.
    bots: Annotated[int, whole(0, MAX_PLAYERS)] = 0
    # House rule: how many decks are shuffled together. None is `auto`, one for every four seats.
    decks: Annotated[int | None, values.DECKS] = None
    # House rule: whether a busted player can beat one who is still in.
    ranking: Annotated[Ranking, one_of(Ranking)] = Ranking.SURVIVORS_FIRST
    # House rule: what each suit does. Each suit is a key of its own.
    influences: Annotated[Influences, one_of(Influence)] = field(default_factory=Influences)
    # A quick game has a deck fewer, from five seats up.
    length: Annotated[Length, one_of(Length)] = Length.FULL
    # Games in a match.
    rounds: Annotated[int, values.ROUNDS] = 1
    # How many teams play: 0 is none, and None proposes some from seven people up.
    teams: Annotated[int | None, values.TEAMS] = None
    # The number of games in an evening; 0 is one match.
    evening: Annotated[int, values.EVENING] = 0
    # Seconds after which the game moves for a player; 0 is off.
    turn_timer: Annotated[int, values.TURN_TIMER] = 0
    # A built-in theme's name, or the absolute path of a Tiled map.
    theme: Annotated[str, values.THEME] = DEFAULT_THEME
    # The language on screen: a code, the absolute path of a .po file, or `auto` for the system's.
    language: Annotated[str, values.LANGUAGE] = AUTO
    # How fast the animations run; 2 is twice as fast as usual.
    speed: Annotated[float, number(0.25, 100)] = 1.0
    # Bots' turns, the opening draw and the ceremony are never cut short.
    full_show: Annotated[bool, FLAG] = False
    # The two volumes, in percent.
    music_volume: Annotated[int, whole(0, 100)] = 60
    effects_volume: Annotated[int, whole(0, 100)] = 80
    # House rule: each deck has a red and a black joker.
    jokers: Annotated[bool, FLAG] = False
    fullscreen: Annotated[bool, FLAG] = False
    # Leave out shakes and flashes.
    reduced_motion: Annotated[bool, FLAG] = False
    # Use colours that are easier to tell apart.
    high_contrast: Annotated[bool, FLAG] = False
    larger_text: Annotated[bool, FLAG] = False
    # Show the chances of the next card.
    odds: Annotated[bool, FLAG] = True
    # Waiting players may guess how each turn ends.
    guesses: Annotated[bool, FLAG] = True
    # Menus and play are read aloud, by the system's screen reader or voice.
    speech: Annotated[bool, FLAG] = False
    # Pads shake on their player's turn and on the Ace.
    rumble: Annotated[bool, FLAG] = True
    # Names of joysticks and pads whose input is ignored.
    ignore_devices: Annotated[tuple[str, ...], values.DEVICE_NAMES] = ()
    # Which key or button does what. The bindings are declared in controls.py.
    controls: Controls = DEFAULT_CONTROLS
    solo: SoloSettings = field(default_factory=SoloSettings)
    phones: PhoneSettings = field(default_factory=PhoneSettings)
    kiosk: KioskSettings = field(default_factory=KioskSettings)

    @property
    def rules(self) -> Rules:
        """The house rules, as the engine takes them."""
        return Rules(self.jokers, self.decks, self.ranking, self.influences)

    def rules_for(self, seats: int) -> Rules:
        """Return the house rules for a table of this size, at the chosen length."""
        if self.length is Length.QUICK and seats >= QUICK_FROM_SEATS:
            return replace(self.rules, decks=max(1, self.rules.decks_for(seats) - 1))
        return self.rules
