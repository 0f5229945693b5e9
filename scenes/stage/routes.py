"""Where a scene can send the player. Only `main` knows which scene each route opens."""

from dataclasses import dataclass

from game.play import Match, Record
from game.rules import Rules


class Route:
    pass


class ToHome(Route):
    """The menu or, in the kiosk, attract mode."""


class ToOptions(Route):
    pass


class ToControls(Route):
    pass


class ToHouseRules(Route):
    pass


class ToReplays(Route):
    pass


class ToStatistics(Route):
    pass


class ToDemo(Route):
    pass


class ToOperator(Route):
    pass


@dataclass(eq=False)
class ToLobby(Route):
    device: str


@dataclass(eq=False)
class ToNaming(Route):
    """Pops with the new name, or None."""

    name: str
    taken: tuple[str, ...]


@dataclass(eq=False)
class ToTable(Route):
    match: Match


@dataclass(eq=False)
class ToTutorial(Route):
    chapter: int = 0


@dataclass(eq=False)
class ToReplay(Route):
    record: Record


@dataclass(eq=False)
class ToStill(Route):
    record: Record


@dataclass(eq=False)
class ToPause(Route):
    """Pops with HINT, JOINED or None."""

    match: Match
    device: str


HINT, JOINED = "hint", "joined"


@dataclass(eq=False)
class ToUnplugged(Route):
    match: Match
    seat: int


@dataclass(eq=False)
class ToResults(Route):
    match: Match


@dataclass(eq=False)
class ToHelp(Route):
    rules: Rules
    lessons: bool = False  # offer the tutorial, which would abandon a game


@dataclass(eq=False)
class ToInitials(Route):
    match: Match


@dataclass(eq=False)
class ToScores(Route):
    fresh: tuple[tuple[str, int], ...] = ()  # the initials and piles that were just entered
