"""How long a party's match or evening will take."""

from dataclasses import replace

from ..play.party.votes import VOTE_SECONDS
from ..rules import Rules

# Fitted to scripted games at 2 s a press: 132 s with 2 seats, 405 s with 8, and 631 s with 12.
SECONDS_FOR_A_GAME, SECONDS_FOR_A_SEAT = 25, 50
# A seat has about 15 choices in a game, and a vote is taken to use half of its time.
SECONDS_OF_VOTING = 15 * VOTE_SECONDS / 2
SECONDS_BETWEEN_GAMES = 30


def minutes(seats: int, teams: int, rules: Rules, games: int) -> int:
    """Return about how long so many games take, if so many of the seats are teams.

    >>> [minutes(seats, 0, Rules(), 1) for seats in (2, 8, 12)]
    [2, 7, 10]
    >>> minutes(3, 0, Rules(), 5), minutes(3, 3, Rules(), 5)
    (17, 24)
    """
    playing = SECONDS_FOR_A_SEAT * seats + SECONDS_OF_VOTING * teams
    usual_decks = replace(rules, decks=None).decks_for(seats)
    game = SECONDS_FOR_A_GAME + playing * rules.decks_for(seats) / usual_decks
    return max(1, round((games * game + (games - 1) * SECONDS_BETWEEN_GAMES) / 60))
