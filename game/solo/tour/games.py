"""How a record says that it was played on the Tour, and the stars that it earned there."""

from ...play.record import Record
from ..profile import Profile
from .goals import PLAYER
from .stars import judge
from .tables import TourTable

_PREFIX = "tour "


def occasion_of(table: TourTable) -> str:
    """Return the `occasion` for a match at this table."""
    return _PREFIX + table.name


def table_name(record: Record) -> str | None:
    """Return the name of the Tour's table at which a game is played, or None for any other game."""
    occasion = record.occasion or ""
    return occasion.removeprefix(_PREFIX) if occasion.startswith(_PREFIX) else None


def tour_earnings(record: Record, table: TourTable | None) -> list[Profile]:
    """Return what a finished game at this table adds to its player's stars."""
    stars = judge(table, record).stars if table else None
    if not (table and stars):
        return []
    return [Profile(record.players[PLAYER - 1], stars={table.name: stars})]
