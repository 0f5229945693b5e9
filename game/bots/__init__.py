"""Bots, which choose a move from what any player can see on the table."""

from collections.abc import Callable
from itertools import cycle, islice
from random import Random
from reprlib import repr as brief

from ..rules import IllegalMove, Move, State, legal_moves
from ..rules.checks import as_whole
from ..rules.engine import check_choice
from .advice import Advice, Reason, advise
from .characters import bull, mouse, viper
from .shark import shark
from .yardsticks import random, steady

__all__ = ["BOTS", "CHARACTERS", "Advice", "Bot", "Reason", "advise", "default_opponents"]

Bot = Callable[[State, Random], Move]  # returns a legal move


class UnknownBot(KeyError, ValueError):
    """No bot has this name."""

    def __str__(self) -> str:
        return f"there is no bot called {self.args[0]!r}: choose from {', '.join(BOTS)}"


class _BotsByName(dict[str, Bot]):
    def __missing__(self, name: str) -> Bot:
        raise UnknownBot(name)


BOTS: dict[str, Bot] = _BotsByName(
    random=random, steady=steady, mouse=mouse, bull=bull, viper=viper, shark=shark
)
CHARACTERS = ("mouse", "bull", "viper", "shark")  # the lobby's bots; the other two are yardsticks

_BIG_TABLE = 6  # from this many seats up, the mouse's caution nearly always loses


def default_opponents(count: int, seats: int) -> list[str]:
    """Return the names of `count` characters that suit a table with this many seats.

    >>> default_opponents(3, seats=4)
    ['viper', 'mouse', 'shark']
    """
    mix = ["viper", "mouse", "shark", "bull"]
    if as_whole("seats", seats, low=0) >= _BIG_TABLE:
        mix = ["bull", "shark", "viper"]
    return list(islice(cycle(mix), as_whole("count", count, low=0)))


def ask_bot(name: str, bot: Bot, state: State, rng: Random) -> Move:
    """Return the bot's move. If it is not a legal one, raise `IllegalMove` naming the bot."""
    move = bot(state, rng)
    try:
        check_choice(state, move)
    except (TypeError, IllegalMove):
        answer = f"'{move}'" if isinstance(move, Move) else f"{brief(move)}, which is not a Move,"
        choices = " or ".join(f"'{choice}'" for choice in legal_moves(state))
        fix = f"It must return one of legal_moves(state), which here are {choices}"
        raise IllegalMove(f"{blame(name, f'returned {answer}', state)}. {fix}") from None
    return move


def blame(name: str, deed: str, state: State) -> str:
    """Say what the bot in the acting seat did wrong, and in which position."""
    row = " ".join(map(str, state.row)) or "empty"
    position = f"the {state.phase} phase (row: {row}; bank: {len(state.bank)} cards)"
    return f"the bot {name!r} in seat {state.player} {deed} in {position}"
