"""How a record says that it was played on the Tour."""

from ...play.record import Record
from .tables import TourTable

_PREFIX = "tour "


def occasion_of(table: TourTable) -> str:
    return _PREFIX + table.name


def table_name(record: Record) -> str | None:
    """Return the name of the Tour's table at which a game is played, or None for any other game."""
    occasion = record.occasion or ""
    return occasion.removeprefix(_PREFIX) if occasion.startswith(_PREFIX) else None
