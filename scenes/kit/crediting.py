"""Adds what people earn at the table to their progress, and announces what is new."""

from game.play import Record
from game.rules import Phase
from game.solo.achievements import ACHIEVEMENTS, news_between
from game.solo.earnings import people_of
from game.solo.judge import Judge
from game.solo.profile import Profile, merged
from game.storage.progress import Progress

from .text.words import say
from .widgets.news import NewsQueue


class FeatWatch:
    """Follows a round as far as the players have seen it, so that it gives no card away."""

    def __init__(self, record: Record, progress: Progress, news: NewsQueue) -> None:
        self._progress, self._news = progress, news
        self._judge = Judge(record)
        self._earned: dict[int, Profile] = {}  # by seat, as it was after the last move
        progress.refresh()

    def see(self, record: Record, position: int) -> None:
        """Take in the record's first `position` moves. The last of a round is `credit`'s."""
        if position <= self._judge.position or not self._progress.loaded:
            return
        self._judge.follow(record, position)
        if self._judge.state.phase is Phase.OVER:
            return
        for seat in people_of(record):
            earned = self._judge.earned(seat)
            if earned == self._earned.get(seat):
                continue
            self._earned[seat], profile = earned, self._progress.of(earned.name)
            if news_between(profile, merged(profile, earned)):
                self._progress.add(earned)
                _announce(profile, self._progress.of(earned.name), self._news)


def credit(record: Record, progress: Progress, news: NewsQueue) -> None:
    """Credit a finished round to its players, and announce what that brings them."""
    profiles = [progress.of(name) for name in record.players]
    was_loaded = progress.loaded  # if not, nobody can tell what is new
    progress.credit(record)
    if was_loaded:
        for seat in people_of(record):
            _announce(profiles[seat - 1], progress.of(record.players[seat - 1]), news)


def _announce(before: Profile, after: Profile, queue: NewsQueue) -> None:
    for news in news_between(before, after):
        if news.best is None:
            queue.add("achievement", say(f"feat.{news.id}.name"), ACHIEVEMENTS[news.id], after.name)
        else:
            queue.add("best", say(f"news.{news.id}", n=news.best), "chart", after.name)
