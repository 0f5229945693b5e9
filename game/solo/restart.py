"""When a game may be left for a new one, and whether it still counts."""

from ..play import Match
from ..rules import Phase, Ranking
from ..rules.prospects import certain_winner
from .daily import attempt_of, is_first_attempt
from .tour.games import table_name


def is_alone(match: Match) -> bool:
    return sum(len(seat.people) for seat in match.seats) == 1


def is_repeatable(match: Match) -> bool:
    """Whether people play it, and could play another like it. An evening has its own order."""
    record = match.record
    if "-evening" in match.notes.id or not any(seat.people for seat in match.seats):
        return False
    return bool(not record.occasion or attempt_of(record) or table_name(record))


def may_restart(match: Match) -> bool:
    """Whether it may be given up at any moment. A daily deal's first attempt must get a result."""
    return is_repeatable(match) and not is_first_attempt(match.record)


def is_settled(match: Match) -> bool:
    """Whether nobody's choice can win the round any more, so that leaving must not erase it."""
    state = match.state
    if state.phase is Phase.OPENING:
        return False
    if state.phase is Phase.OVER or certain_winner(state) is not None:
        return True
    hopeful = [n for n, seat in enumerate(match.seats, 1) if seat.people and n not in state.out]
    if state.rules.ranking is Ranking.MOST_CARDS:
        left = len(state.bank) + len(state.row)
        hopeful = [n for n in hopeful if state.pile(n) + left >= max(state.pile_sizes)]
    return not hopeful
