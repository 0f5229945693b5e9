"""The two bots that never change, so that others can be measured against them."""

from collections.abc import Sequence
from random import Random

from ..rules import DRAW, LAST, Influence, Move, Phase, State, Suit, Verb, legal_moves

STEADY_ROW = 3  # `steady` declares on this card
LAST_SAFE_BANK = 2  # with the Ace and one other card left, a second draw is a certain bust

# Answers to a joker question, best first. None stands for `continue`.
Taste = Sequence[Influence | None]
_STEADY_TASTE: Taste = (Influence.LIFE, Influence.DEATH, Influence.SUMMON, None, Influence.GIFT)


def random(state: State, rng: Random) -> Move:
    """Any legal move, each as likely as the others."""
    moves = legal_moves(state)
    # Not `rng.choice`: only `random()` is promised to give the same numbers in every Python.
    return moves[int(rng.random() * len(moves))]


def steady(state: State, rng: Random) -> Move:
    """Declares on its third card, gives to the smallest pile and names the likeliest suit."""
    match state.phase:
        case Phase.TURN:
            return draw_until(state, STEADY_ROW)
        case Phase.JOKER:
            return favourite(state, _STEADY_TASTE)
        case Phase.GIFT:
            return Move(Verb.GIVE, seat=min(state.others(), key=state.pile))
        case Phase.NAME:
            return Move(Verb.NAME, suit=max(Suit, key=state.bank.hits))
    return DRAW


def draw_until(state: State, length: int) -> Move:
    """Declare the card that makes the row this long, or an earlier one if the bank runs out."""
    long_enough = len(state.row) + 1 >= length
    return LAST if long_enough or len(state.bank) <= LAST_SAFE_BANK else DRAW


def favourite(state: State, taste: Taste) -> Move:
    """The answer to a joker question whose influence comes first in `taste`."""
    influences = state.rules.influences
    return min(
        legal_moves(state),
        key=lambda move: taste.index(influences.of(move.suit) if move.suit else None),
    )
