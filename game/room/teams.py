"""Dealing people into teams."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations
from random import Random

from ..play.seats import Member, Seat
from ..rules import MAX_PLAYERS
from .room import Player, Room
from .seating import given_name

Pairs = Counter[frozenset[str]]  # how often each two people, by name, have been in one team
SHUFFLES = 200
PROPOSED_FROM = 7  # people


def team_count(people: int, setting: int | None) -> int:
    """Return how many teams to play in, or 0. `setting` is None for the game's own proposal.

    It proposes few, since every further seat leaves each person fewer choices in a minute.

    >>> [team_count(people, None) for people in (6, 7, 12, 24)]
    [0, 2, 3, 4]
    >>> team_count(12, 0), team_count(13, 0), team_count(3, 2), team_count(2, 2)
    (0, 3, 2, 0)
    """
    if setting:
        return setting if people > setting else 0
    if people < PROPOSED_FROM or (setting == 0 and people <= MAX_PLAYERS):
        return 0
    if people <= 8:
        return 2
    return 3 if people <= 18 else 4


def team_seats(teams: Sequence[Sequence[Member]]) -> list[Seat]:
    """Return a seat for each team, with a name and a look of its own."""
    return [
        Seat(given_name(f"team_name.n{look + 1}"), look, members=tuple(team))
        for look, team in enumerate(teams)
    ]


def deal(people: Sequence[Member], teams: int, met: Pairs, rng: Random) -> list[list[Member]]:
    """Return teams of even size, in which as few as possible have `met` before.

    Friends who share a device stay together, unless they have been together already. A team
    appears as one of the first characters, so whoever has that character is in it if possible.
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

    def in_own_look(candidate: Sequence[list[Member]]) -> int:
        return sum(each.look == look for look, team in enumerate(candidate) for each in team)

    candidates = (dealt() for _ in range(SHUFFLES))
    best = min(candidates, key=lambda each: (staleness(each), -in_own_look(each)))
    return list(max(permutations(best), key=in_own_look))


class Sides:
    """Who is with whom in the lobby. The teams stay even, and change as little as they can."""

    def __init__(self, room: Room) -> None:
        """Start with the teams of the room's last match, or else those that the lobby last had."""
        self.setting: int | None = None  # as for `team_count`
        self._met = Pairs()
        last = ({each.name for each in seat.members} for seat in room.seats if seat.members)
        self._teams = [[each for each in room.people if each.name in names] for names in last]
        self._teams = self._teams or [list(team) for team in room.lobby_teams]

    def deal_again(self, met: Pairs) -> None:
        """Give the teams up for new ones, which part those who have `met`."""
        self._teams, self._met = [], met

    def of(self, people: Sequence[Player]) -> list[list[Player]]:
        """Return the teams of these people, or none if they play for themselves."""
        count = team_count(len(people), self.setting)
        if not count:
            return []
        if count != len(self._teams):
            by_name = {player.name: player for player in people}
            dealt = deal([each.member() for each in people], count, self._met, Random(count))
            self._teams = [[by_name[member.name] for member in team] for team in dealt]
        teams = self._teams = [[each for each in team if each in people] for team in self._teams]
        for player in people:
            if not any(player in team for team in teams):
                min(teams, key=len).append(player)
        while len(max(teams, key=len)) > len(min(teams, key=len)) + 1:
            min(teams, key=len).append(max(teams, key=len).pop(0))
        return teams

    def swap(self, player: Player) -> None:
        """Move a player to the next team. Unless that is smaller, its oldest member comes back."""
        for own, other in zip(self._teams, self._teams[1:] + self._teams[:1], strict=True):
            if player in own:
                if len(other) >= len(own):
                    own.insert(0, other.pop(0))
                own.remove(player)
                other.append(player)
                return
