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
            self._earned[seat], profile = earned, profile_at(record, seat, self._progress)
            if news_between(profile, merged(profile, earned)):
                self._progress.add(earned, record)
                _announce(profile, profile_at(record, seat, self._progress), self._news)


def credit(record: Record, progress: Progress, news: NewsQueue) -> None:
    """Credit a finished round to its players, and announce what that brings them."""
    profiles = {seat: profile_at(record, seat, progress) for seat in people_of(record)}
    was_loaded = progress.loaded  # if not, nobody can tell what is new
    progress.credit(record)
    if was_loaded:
        for seat, before in profiles.items():
            _announce(before, profile_at(record, seat, progress), news)


def profile_at(record: Record, seat: int, progress: Progress) -> Profile:
    """Return the profile of the person in this seat, who may have been renamed or deleted."""
    name = progress.renames.owner(record, seat)
    return Profile(record.players[seat - 1]) if name is None else progress.of(name)


def _announce(before: Profile, after: Profile, queue: NewsQueue) -> None:
    for news in news_between(before, after):
        if news.best is None:
            queue.add("achievement", say(f"feat.{news.id}.name"), ACHIEVEMENTS[news.id], after.name)
        else:
            queue.add("best", say(f"news.{news.id}", n=news.best), "chart", after.name)
