"""Dealing people into teams."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from ..play.seats import Member

Pairs = Counter[frozenset[str]]  # how often each two people, by name, have been in one team
SHUFFLES = 200


def deal(people: Sequence[Member], teams: int, met: Pairs, rng: Random) -> list[list[Member]]:
    """Return teams of even size, in which as few as possible have `met` before.

    Friends who share a device stay together, unless they have been together already.
    """

    def dealt() -> list[list[Member]]:
        shuffled = rng.sample(people, len(people))
        return [shuffled[team::teams] for team in range(teams)]

    def staleness(candidate: list[list[Member]]) -> int:
        total = 0
        for team in candidate:
            for one, other in combinations(team, 2):
                total += 2 * met[frozenset((one.name, other.name))] - (one.device == other.device)
        return total

    return min((dealt() for _ in range(SHUFFLES)), key=staleness)
