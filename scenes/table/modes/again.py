"""Leaving a round for a new one, by Again or Restart."""

from dataclasses import replace

from game.play import Match
from game.room import playing
from game.rules import Phase
from game.solo.daily import attempt_of
from game.solo.restart import is_alone

from ...kit.context import Context
from ...kit.crediting import credit
from ...kit.text.words import say
from ...stage.routes import ToResults, ToTable
from ...stage.scene import Replace


def deal_again(context: Context, match: Match) -> Replace:
    """Credit the round if it has ended, leave no save behind, and open a table like this one."""
    record = match.record
    table = context.store.tour.table_of(record)
    if match.state.phase is Phase.OVER:
        has_won = is_alone(match) and any(match.seats[n - 1].people for n in match.state.winners())
        if has_won and table:  # what a win opens on the Tour must not be missed
            return Replace(ToResults(match))
        if has_won:
            context.notices.append(say("again.won"))
        credit(record, context.progress, context.news)
    if not match.over:
        context.store.discard(record)
    seed, occasion = None, record.occasion
    if attempt := attempt_of(record):
        seed, occasion = match.seed, attempt._replace(again=True).occasion
    seats = [replace(seat, away=False) for seat in playing.next_seats(context.room, match)]
    rematch = context.new_match(seats, record.rules, match.notes.rounds, seed, occasion)
    playing.carry_on(context.room, match, rematch)
    return Replace(ToTable(rematch))
