"""Adds what people earn at the table to their progress, and announces what is new."""

from dataclasses import replace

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
        self._earned: dict[str, Profile] = {}  # by name, as it was after the last move
        progress.refresh()

    def see(self, record: Record, position: int) -> None:
        """Take in the record's first `position` moves. The last of a round is `credit`'s."""
        if position <= self._judge.position or not self._progress.loaded:
            return
        self._judge.follow(record, position)
        if self._judge.state.phase is Phase.OVER:
            return
        changed = {}
        for seat, person in people_of(record):
            earned = replace(self._judge.earned(seat), name=person.name)
            if earned == self._earned.get(person.name):
                continue
            self._earned[person.name] = earned
            profile = _profile_of(record, person.name, self._progress)
            if news_between(profile, merged(profile, earned)):
                self._progress.add(earned, record)
                changed[person.name] = profile
        _announce(record, changed, self._progress, self._news)


def credit(record: Record, progress: Progress, news: NewsQueue) -> None:
    """Credit a finished round to its players, and announce what that brings them."""
    names = (person.name for _, person in people_of(record))
    profiles = {name: _profile_of(record, name, progress) for name in names}
    was_loaded = progress.loaded  # if not, nobody can tell what is new
    progress.credit(record)
    if was_loaded:
        _announce(record, profiles, progress, news)


def profile_at(record: Record, seat: int, progress: Progress) -> Profile:
    """Return the profile of the person in this seat, who may have been renamed or deleted."""
    return _profile_of(record, record.players[seat - 1], progress)


def _profile_of(record: Record, name: str, progress: Progress) -> Profile:
    today = progress.renames.today(record, name)
    return Profile(name) if today is None else progress.of(today)


def _announce(
    record: Record, before: dict[str, Profile], progress: Progress, queue: NewsQueue
) -> None:
    """`before` is by name. People are named, and never their team, which may be dealt anew."""
    for name, profile in before.items():
        after = _profile_of(record, name, progress)
        for news in news_between(profile, after):
            if news.best is None:
                title = say(f"feat.{news.id}.name")
                queue.add("achievement", title, ACHIEVEMENTS[news.id], after.name)
            else:
                queue.add("best", say(f"news.{news.id}", n=news.best), "chart", after.name)
