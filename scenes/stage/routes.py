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


@dataclass(frozen=True)
class ToLobby(Route):
    device: str


@dataclass(frozen=True)
class ToNaming(Route):
    """Pops with the new name, or None."""

    name: str
    taken: tuple[str, ...]


@dataclass(frozen=True)
class ToTable(Route):
    match: Match


@dataclass(frozen=True)
class ToTutorial(Route):
    chapter: int = 0


@dataclass(frozen=True)
class ToReplay(Route):
    record: Record


@dataclass(frozen=True)
class ToStill(Route):
    record: Record


@dataclass(frozen=True)
class ToPause(Route):
    """Pops with HINT, or None."""

    match: Match
    device: str


HINT = "hint"


@dataclass(frozen=True)
class ToUnplugged(Route):
    match: Match
    seat: int


@dataclass(frozen=True)
class ToResults(Route):
    match: Match


@dataclass(frozen=True)
class ToHelp(Route):
    rules: Rules
    lessons: bool = False  # offer the tutorial, which would abandon a game


@dataclass(frozen=True)
class ToInitials(Route):
    match: Match


@dataclass(frozen=True)
class ToScores(Route):
    fresh: tuple[tuple[str, int], ...] = ()  # the initials and piles that were just entered
