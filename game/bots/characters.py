"""Three temperaments. Each plays like `steady` wherever its own nature has nothing to say."""

from random import Random

from ..rules import DRAW, LAST, Arming, Influence, Move, Phase, State, Suit, Verb, outlook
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
    """Reckless: charges on to six cards and often beyond, plays on after a joker, and summons the rarest suit."""
    match state.phase:
        case Phase.TURN:
            tired = len(state.row) >= 5 and rng.random() < 0.4
            return LAST if tired or len(state.bank) <= 2 else DRAW
        case Phase.JOKER:
            return favourite(state, (None, SUMMON, DEATH, LIFE, GIFT))
        case Phase.NAME if possible := [suit for suit in Suit if state.bank.hits(suit)]:
            return Move(Verb.NAME, suit=min(possible, key=state.bank.hits))
    return steady(state, rng)


def viper(state: State, rng: Random) -> Move:
    """Spiteful: builds a long DEATH for a neighbour who has more cards, and hunts an armed one whoever it hurts."""
    match state.phase:
        case Phase.TURN:
            envious = state.pile(state.next_player()) > state.pile(state.player)
            length = 8 if _can_strike(state) else 5 if envious else 3
            return LAST if len(state.row) + 1 >= length or len(state.bank) <= 2 else DRAW
        case Phase.JOKER:
            return favourite(state, (DEATH, LIFE, SUMMON, None, GIFT))
    return steady(state, rng)


def _can_strike(state: State) -> bool:
    effects = (outlook(state, suit) for suit in Suit)
    return bool(state.others()) and any(
        one.influence is DEATH and one.armed is not Arming.NO for one in effects
    )
