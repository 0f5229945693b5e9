"""The two bots that never change, so that others can be measured against them."""

from collections.abc import Sequence
from random import Random

from ..rules import DRAW, LAST, Influence, Move, Phase, State, Suit, Verb, legal_moves

# None stands for `continue`.
Taste = Sequence[Influence | None]
_STEADY_TASTE: Taste = (Influence.LIFE, Influence.DEATH, Influence.SUMMON, None, Influence.GIFT)


def random(state: State, rng: Random) -> Move:
    """Any legal move, each as likely as the others."""
    moves = legal_moves(state)
    return moves[
        int(rng.random() * len(moves))
    ]  # only random() is promised to stay the same across Pythons


def steady(state: State, rng: Random) -> Move:
    """Declares on its third card, gives to the smallest pile and names the likeliest suit."""
    match state.phase:
        case Phase.TURN:
            return LAST if len(state.row) >= 2 or len(state.bank) <= 2 else DRAW
        case Phase.JOKER:
            return favourite(state, _STEADY_TASTE)
        case Phase.GIFT:
            return Move(Verb.GIVE, seat=min(state.others(), key=state.pile))
        case Phase.NAME:
            return Move(Verb.NAME, suit=max(Suit, key=state.bank.hits))
    return DRAW


def favourite(state: State, taste: Taste) -> Move:
    """The answer to a joker question whose influence comes first in `taste`."""
    influences = state.rules.influences
    return min(
        legal_moves(state),
        key=lambda move: taste.index(influences.of(move.suit) if move.suit else None),
    )
