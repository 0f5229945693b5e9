"""The mouse, the bull and the viper. Each plays like `steady` except where it says otherwise."""

from random import Random

from ..rules import DRAW, LAST, Arming, Influence, Move, Phase, State, Suit, Verb, outlook
from .yardsticks import LAST_SAFE_BANK, draw_until, favourite, steady

LIFE, GIFT, DEATH, SUMMON = Influence.LIFE, Influence.GIFT, Influence.DEATH, Influence.SUMMON

MOUSE_FEAR = 8  # its chance of declaring its first card is this many times the chance of the Ace
BULL_ROW = 6  # the first card that it may declare
BULL_TIRING = 0.4  # its chance of declaring each card from then on
VIPER_ROW = 3  # the card that it usually declares
VIPER_ENVIOUS_ROW = 5  # the one that it declares when the next player has more cards
VIPER_STRIKING_ROW = 8  # the one that it declares while DEATH is armed


def mouse(state: State, rng: Random) -> Move:
    """Timid: draws two cards at most, or one when the Ace is near, and stops at a joker."""
    match state.phase:
        case Phase.TURN:
            return LAST if state.row or rng.random() * len(state.bank) < MOUSE_FEAR else DRAW
        case Phase.JOKER:
            return favourite(state, (LIFE, SUMMON, DEATH, GIFT, None))
    return steady(state, rng)


def bull(state: State, rng: Random) -> Move:
    """Reckless: draws six cards or more, plays on after a joker, and summons the rarest suit."""
    match state.phase:
        case Phase.TURN:
            tired = len(state.row) + 1 >= BULL_ROW and rng.random() < BULL_TIRING
            return LAST if tired or len(state.bank) <= LAST_SAFE_BANK else DRAW
        case Phase.JOKER:
            return favourite(state, (None, SUMMON, DEATH, LIFE, GIFT))
        case Phase.NAME if possible := [suit for suit in Suit if state.bank.hits(suit)]:
            return Move(Verb.NAME, suit=min(possible, key=state.bank.hits))
    return steady(state, rng)


def viper(state: State, rng: Random) -> Move:
    """Spiteful: builds a long DEATH for the next player, above all if that one has more cards."""
    match state.phase:
        case Phase.TURN:
            if _can_strike(state):
                return draw_until(state, VIPER_STRIKING_ROW)
            envious = state.pile(state.next_player()) > state.pile(state.player)
            return draw_until(state, VIPER_ENVIOUS_ROW if envious else VIPER_ROW)
        case Phase.JOKER:
            return favourite(state, (DEATH, LIFE, SUMMON, None, GIFT))
    return steady(state, rng)


def _can_strike(state: State) -> bool:
    """Whether a suit that deals DEATH may be armed, with somebody left to suffer it."""
    effects = (outlook(state, suit) for suit in Suit)
    return bool(state.others()) and any(
        one.influence is DEATH and one.armed is not Arming.NO for one in effects
    )
