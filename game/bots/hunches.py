"""How the bots guess at "Keep or lose?". Like people, they go by what lies on the table."""

from random import Random

from ..rules import Arming, Influence, Phase, State, Suit, outlook

# How often each one believes that the player will gain cards.
MOUSE_FAITH, BULL_FAITH, USUAL_FAITH = 0.25, 0.9, 0.55
SHARK_ATTENTION = 0.6  # the share of turns in which it reads the table, so people can beat it
GOOD_SUMMON = 3  # draws, from which a SUMMON is likelier to find its suit than not


def hunch(bot: str, state: State, seat: int, rng: Random) -> bool:
    """Return whether the bot in this seat believes that the acting player will gain cards.

    The mouse fears the worst, and the bull hopes for the best. The viper doubts whoever has more
    cards than it has. The shark watches the row, and changes its mind.
    """
    if bot == "mouse":
        return rng.random() < MOUSE_FAITH
    if bot == "bull":
        return rng.random() < BULL_FAITH
    if bot == "viper":
        return state.pile(state.player) <= state.pile(seat)
    if bot == "shark" and rng.random() < SHARK_ATTENTION:
        return _looks_good(state)
    return rng.random() < USUAL_FAITH


def _looks_good(state: State) -> bool:
    if state.phase is Phase.DEATH:
        return 2 * state.to_draw < len(state.bank)
    if state.phase in (Phase.NAME, Phase.SUMMON):
        return state.to_draw >= GOOD_SUMMON
    effects = (outlook(state, suit) for suit in Suit)
    return not any(
        one.influence is Influence.GIFT and one.armed is not Arming.NO for one in effects
    )
