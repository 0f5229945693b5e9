"""Where a scene can send the player. scenes/directory.py says which scene each route opens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from game.play import Match, Record, Seat
from game.rules import Rules, State
from game.solo.descent.charms import Charm

RESTART = "restart"  # an answer of the pause menu
YES = "yes"  # the answer of a question


class Route:
    """A place to go, with whatever the scene there needs to know."""


class ToHome(Route):
    """The main menu or, in the kiosk, attract mode."""


class ToLanguages(Route):
    """The language picker."""


class ToOptions(Route):
    """The options."""


class ToControls(Route):
    """Changing which key or button does what."""


class ToHouseRules(Route):
    """The house rules."""


class ToReplays(Route):
    """The list of finished games."""


class ToUnfinished(Route):
    """The list of unfinished games."""


@dataclass(eq=False)
class ToQuestion(Route):
    """Asking before something that cannot be undone. It closes with YES or None."""

    words: str  # the text's key, which has a `question`, an `outcome` and an `action` under it
    names: Mapping[str, str]  # what is filled into them
    subject: str = ""  # a line under the question, which says what it is about


class ToStatistics(Route):
    """Each player's totals."""


class ToQuickGame(Route):
    """Choosing the quick game's rivals."""


class ToPlayer(Route):
    """Choosing the solo player's name and character."""


@dataclass(eq=False)
class ToCalendar(Route):
    """The calendar of daily deals."""

    day: date | None = None  # the one that is chosen at first; None is today


@dataclass(eq=False)
class ToDaily(Route):
    """Playing a daily deal, or going on with an unfinished attempt at it."""

    day: date | None = None  # None is today


@dataclass(eq=False)
class ToProfile(Route):
    """One player's page of the statistics."""

    name: str


@dataclass(eq=False)
class ToProfileEditing(Route):
    """Renaming, merging or deleting a person."""

    name: str


class ToDemo(Route):
    """The kiosk's game of bots."""


class ToOperator(Route):
    """The kiosk operator's panel."""


class ToStrike(Route):
    """The operator's list of high scores, for striking one."""


class ToClaims(Route):
    """The operator's check of a claim code."""


@dataclass(eq=False)
class ToThanks(Route):
    """The last screen of a visit to the kiosk."""

    match: Match


class ToClosed(Route):
    """The kiosk's dark screen, outside its hours."""


@dataclass(eq=False)
class ToWalkUp(Route):
    """The kiosk's seats, with these visitors in them already."""

    seated: tuple[Seat, ...]
    again: bool = False  # they are owed another go
    gives_way: bool = False  # they have asked for another, which someone new may take from them


@dataclass(eq=False)
class ToLobby(Route):
    """Taking seats."""

    device: str | None  # the one that asked, which gets a seat


@dataclass(eq=False)
class ToNaming(Route):
    """Typing a name. It closes with the new name, or with None."""

    name: str
    taken: tuple[str, ...]


@dataclass(eq=False)
class ToTable(Route):
    """Playing a match."""

    match: Match


@dataclass(eq=False)
class ToTutorial(Route):
    """A chapter of the tutorial."""

    chapter: int = 0


@dataclass(eq=False)
class ToReplay(Route):
    """Watching a recorded game."""

    record: Record
    paused_at: int | None = None  # the review opens it paused, after so many moves


@dataclass(eq=False)
class ToReview(Route):
    """The accuracy, the chances and the luck in a recorded game."""

    record: Record


@dataclass(eq=False)
class ToRetry(Route):
    """Choosing anew at the mistakes of a recorded game."""

    record: Record
    mistakes: list[int]  # the moves' numbers, counted from 1


@dataclass(eq=False)
class ToStill(Route):
    """The table after a record's last move."""

    record: Record


@dataclass(eq=False)
class ToPause(Route):
    """The pause menu. It closes with RESTART or None."""

    match: Match
    device: str  # the one that paused
    seen: State | None = None  # the position on screen, while the match is a move ahead of it


@dataclass(eq=False)
class ToUnplugged(Route):
    """Waiting for a seat's lost device."""

    match: Match
    seat: int


@dataclass(eq=False)
class ToMissingBot(Route):
    """Offering a stand-in for a user's bot."""

    match: Match
    seat: int
    failure: str | None = None  # what went wrong, or None if the bot was never loaded


@dataclass(eq=False)
class ToResults(Route):
    """The results of a round."""

    match: Match


@dataclass(eq=False)
class ToHelp(Route):
    """How to play."""

    rules: Rules
    lessons: bool = False  # offer the tutorial, which would abandon a game


@dataclass(eq=False)
class ToInitials(Route):
    """Entering initials for the kiosk's high scores."""

    match: Match


@dataclass(eq=False)
class ToScores(Route):
    """The kiosk's high scores."""

    fresh: tuple[tuple[str, int], ...] = ()  # the initials and piles that were just entered


@dataclass(eq=False)
class ToTour(Route):
    """The Tour's map."""

    table: str | None = None  # the one to select; None suggests where to play next


@dataclass(eq=False)
class ToStars(Route):
    """The stars that a game of the Tour earned."""

    match: Match
    before: Mapping[str, frozenset[int]]  # the player's stars before this game, by table


class ToEnding(Route):
    """The scene that follows the demon's defeat."""


class ToWardrobe(Route):
    """Choosing among the Tour's card backs and things to wear."""


class ToTeachUs(Route):
    """One short, stacked round for everyone in the lobby, which it then returns to."""


@dataclass(eq=False)
class ToEvening(Route):
    """The evening's next step: its next game, the table of people, or the podium."""

    first: Sequence[Seat] = ()  # from the lobby: these begin an evening, unless one is unfinished


class ToPodium(Route):
    """The end of the evening."""


@dataclass(eq=False)
class ToDescent(Route):
    """The Descent's first screen."""

    at_once: bool = False  # go straight on to the unfinished run, or to a new one


class ToRun(Route):
    """Whatever the Descent's latest run has come to: a table, a choice or its end."""


@dataclass(eq=False)
class ToRunPause(Route):
    """The pause menu of a run."""

    charms: Sequence[Charm]


class ToCollection(Route):
    """The Descent's charms."""
