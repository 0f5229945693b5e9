"""How long a party's match or evening will take."""

from dataclasses import replace

from ..rules import Rules

# Fitted to scripted games at 2 s a press: 132 s with 2 seats, 405 s with 8, and 631 s with 12.
SECONDS_FOR_A_GAME, SECONDS_FOR_A_SEAT = 25, 50
SECONDS_BETWEEN_GAMES = 30


def minutes(seats: int, rules: Rules, games: int) -> int:
    """Return about how long so many games take at a table of this size.

    >>> [minutes(seats, Rules(), 1) for seats in (2, 8, 12)]
    [2, 7, 10]
    """
    usual_decks = replace(rules, decks=None).decks_for(seats)
    game = SECONDS_FOR_A_GAME + SECONDS_FOR_A_SEAT * seats * rules.decks_for(seats) / usual_decks
    return max(1, round((games * game + (games - 1) * SECONDS_BETWEEN_GAMES) / 60))
