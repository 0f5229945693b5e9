"""Three temperaments. Each plays like `steady` wherever its own nature has nothing to say."""

from random import Random

from ..rules import DRAW, LAST, Influence, Move, Phase, State
from .yardsticks import favourite, steady

LIFE, GIFT, DEATH, SUMMON = Influence.LIFE, Influence.GIFT, Influence.DEATH, Influence.SUMMON


def mouse(state: State, rng: Random) -> Move:
    """Timid: two cards at most, one when the Ace feels near, and never plays on after a joker."""
    match state.phase:
        case Phase.TURN:
            return LAST if state.row or rng.random() * len(state.bank) < 8 else DRAW
        case Phase.JOKER:
            return favourite(state, (LIFE, SUMMON, DEATH, GIFT, None))
    return steady(state, rng)


def bull(state: State, rng: Random) -> Move:
    """Reckless: charges on to six cards and often beyond, however thin the bank."""
    match state.phase:
        case Phase.TURN:
            tired = len(state.row) >= 5 and rng.random() < 0.4
            return LAST if tired or len(state.bank) <= 2 else DRAW
        case Phase.JOKER:
            return favourite(state, (None, SUMMON, DEATH, LIFE, GIFT))
    return steady(state, rng)


def viper(state: State, rng: Random) -> Move:
    """Spiteful: builds a long row when a DEATH would fall on someone with more cards, and loves to deal one."""
    match state.phase:
        case Phase.TURN:
            envious = state.pile(state.next_player()) > state.pile(state.player)
            return LAST if len(state.row) >= (4 if envious else 2) or len(state.bank) <= 2 else DRAW
        case Phase.JOKER:
            return favourite(state, (DEATH, LIFE, SUMMON, None, GIFT))
    return steady(state, rng)
