"""How a team makes one choice."""

from collections import Counter
from collections.abc import Collection, Sequence

from ...rules import Move
from ...rules.events import TurnStarted
from ..devices import holders
from ..match import Match
from ..record import Step
from ..seats import Member

VOTE_SECONDS = 4  # real ones, from the first vote


class Vote:
    """A team's vote on one move.

    >>> from game.rules import DRAW, LAST
    >>> ada, bo = team = Member("Ada"), Member("Bo")
    >>> vote = Vote()
    >>> vote.cast([ada], LAST)
    >>> vote.outcome(team) is None  # Bo has a few seconds
    True
    >>> vote.cast([bo], DRAW)
    >>> str(vote.outcome(team))  # a tie, and Ada is the captain
    'last'
    """

    def __init__(self) -> None:
        self.moves: dict[str, Move] = {}  # by name, in the order of their first votes
        self.seconds_left: float | None = None  # None until the first vote

    def cast(self, voters: Sequence[Member], move: Move) -> None:
        """Take these people's vote. They may change it until the team has acted."""
        for voter in voters:
            self.moves[voter.name] = move
        if self.moves and self.seconds_left is None:
            self.seconds_left = VOTE_SECONDS

    def update(self, seconds: float) -> None:
        if self.seconds_left is not None:
            self.seconds_left = max(0.0, self.seconds_left - seconds)

    def outcome(self, voters: Sequence[Member]) -> Move | None:
        """Return the team's move, or None while it is open.

        `voters` are those who are here or have voted, from the captain on. If the captain is not
        among those who are tied, the next who is decides.
        """
        cast = [self.moves[voter.name] for voter in voters if voter.name in self.moves]
        if not cast:
            return None
        votes = Counter(cast)
        leading = max(cast, key=lambda move: votes[move])  # of equals, the first
        has_majority = 2 * votes[leading] > len(voters)
        return (
            leading if has_majority or len(cast) == len(voters) or self.seconds_left == 0 else None
        )


class Teams:
    """Who has a say in each team. Each of its turns has the next member as the captain."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._turns = Counter[int]()  # how many each seat has begun
        if match.has_teams:
            for step in match.record.steps():
                self.played(step)

    def played(self, step: Step) -> None:
        """Count the turn that this move begins, if it begins one."""
        self._turns.update(event.seat for event in step.events if isinstance(event, TurnStarted))

    def voters(self, seat: int, vote: Vote, absent: Collection[str]) -> list[Member]:
        """Return a team's members who are here or have voted, from the captain on."""
        members = self._match.seats[seat - 1].members
        first = (self._turns[seat] + self._match.notes.round) % max(1, len(members))
        in_order = members[first:] + members[:first]
        return [each for each in in_order if each.device not in absent or each.name in vote.moves]

    def people_at(self, seat: int, device: str | None) -> Sequence[Member]:
        """Return a seat's person or, of a team, those who hold the device."""
        own = self._match.seats[seat - 1]
        return holders(device, own, self._match.seats) if device and own.members else own.people

    def holds_others_up(self, seat: int, absent: Collection[str]) -> bool:
        """Whether a whole team is absent. With everybody gone, the game waits for them."""
        seats = self._match.seats
        own = {member.device for member in seats[seat - 1].members}
        everyone = {person.device for each in seats for person in each.people}
        return bool(own) and own.issubset(absent) and not everyone.issubset(absent)
