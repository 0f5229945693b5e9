"""When a game may be left for a new one, and whether it still counts."""

from ..play import Match, Record
from ..play.record import is_evenings
from ..rules import Phase, Ranking
from ..rules.prospects import certain_winner
from .accuracy import is_own_choice
from .daily import attempt_of, is_first_attempt
from .tour.games import table_name


def is_alone(match: Match) -> bool:
    return sum(len(seat.people) for seat in match.seats) == 1


def is_repeatable(match: Match) -> bool:
    """Whether people play it, and could play another like it. An evening has its own order."""
    record = match.record
    if is_evenings(record) or not any(seat.people for seat in match.seats):
        return False
    return bool(not record.occasion or attempt_of(record) or table_name(record))


def may_restart(match: Match) -> bool:
    """Whether it may be given up at any moment. A daily deal's first attempt must get a result."""
    return is_repeatable(match) and not is_first_attempt(match.record)


def is_untouched(record: Record) -> bool:
    """Whether this is a Quick game in which the person has not made a move yet."""
    notes = record.match
    if notes is None or record.occasion or notes.earlier or is_evenings(record):
        return False
    people = [person for seat in notes.seats + notes.waiting for person in seat.people]
    if len(people) != 1 or people[0].device:
        return False
    for number, step in enumerate(record.steps(), 1):
        is_theirs = not notes.seats[step.before.player - 1].bot
        if step.after.phase is Phase.OVER or (is_theirs and is_own_choice(record, number, step)):
            return False
    return True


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
