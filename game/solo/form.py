"""A player's form: their luck and skill in each of their recent games."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..play import Record
from .profile import PlayedGame
from .review import Reviewer


class Form(NamedTuple):
    """What one game's cards and choices did to a player's chance to win, as the review has it."""

    luck: float
    skill: float  # 0 or less


def review_games(
    games: Sequence[PlayedGame], records: Mapping[str, Record], found: list[Form]
) -> Iterator[None]:
    """Append each game's form to `found`, newest first. Games without a record are left out.

    It yields after every move, so that a screen can spread the work over frames.
    """
    for game in reversed(games):
        record = records.get(game.fingerprint)
        if record is None or not 1 <= game.seat <= len(record.players):
            continue
        reviewer = Reviewer(record)
        while reviewer.advance():
            yield
        review = reviewer.finish()
        found.append(Form(review.luck[game.seat - 1], review.skill[game.seat - 1]))
