"""The words about a table: from its file if they stand there, and otherwise from the catalogue."""

from game.solo.tour.goals import NERVE_BANK_SIZE
from game.solo.tour.road import Stop, Tour
from game.solo.tour.tables import TourTable

from ...kit.text.fonts import drawable
from ...kit.text.words import catalogue, say


def words_of(table: TourTable, what: str) -> str:
    """Return a table's `title`, `twist` or `greeting`, or nothing if it has none."""
    if what in table.words:
        return drawable(table.words[what])
    key = f"tour_table.{table.name}.{what}"
    return say(key) if key in catalogue() else ""


def title_of(tour: Tour, stop: Stop) -> str:
    """Return a stop's title, with its number if it is on the road."""
    title = words_of(stop.table, "title") if stop.table else ""
    title = title or drawable(stop.name)
    if stop in tour.road:
        return say("tour.numbered", n=tour.road.index(stop) + 1, title=title)
    return title


def star_texts(table: TourTable) -> list[str]:
    goals = (
        say(f"tour.goal.{goal.measure}", n=goal.target, bank=NERVE_BANK_SIZE)
        for goal in table.goals
    )
    return [say("tour.win"), *goals]
