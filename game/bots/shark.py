"""The calculating bot."""

from random import Random

from ..rules import DRAW, LAST, Move, Phase, State
from .yardsticks import steady


def best_move(state: State) -> Move:
    if state.phase is Phase.TURN:
        return LAST if len(state.row) >= min(4, len(state.bank) // 6) else DRAW
    return steady(state, Random(0))


def shark(state: State, rng: Random) -> Move:
    return best_move(state)
