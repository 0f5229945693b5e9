"""What a game is called in a list."""

from game.play import Record
from game.solo.daily import attempt_of
from game.solo.tour.games import table_name
from game.solo.tour.road import Tour

from ..kit.text.words import say
from .daily.words import date_in_words
from .tour.wording import title_of


def occasion_in_words(record: Record, tour: Tour) -> str:
    """Return the daily deal or the Tour's table that a game was, or nothing for any other."""
    if attempt := attempt_of(record):
        return say("unfinished.daily", date=date_in_words(attempt.day))
    if name := table_name(record):
        titles = (title_of(tour, stop) for stop in tour.road + tour.extras if stop.name == name)
        return next(titles, say("menu.tour"))
    return ""
