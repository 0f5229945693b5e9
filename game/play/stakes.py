"""What is at stake in a position: the figures and marks that the table shows."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from ..bots import BOTS
from ..bots.forecast import Forecast
from ..rules import CONTINUE, Arming, Move, Phase, State, Suit, legal_moves, odds, outlook
from ..rules.prospects import certain_winners

MOST_CROWNS = 3  # when more seats share the lead, a crown says nothing
RARE, COMMON = 10, 40  # percent; between these, a suit is about as likely as any other


class SummonOdds(NamedTuple):
    """How the rest of a SUMMON may end. In the remaining cases the row goes back to the bank."""

    found: Fraction
    ace: Fraction


def summon_odds(state: State, suit: Suit) -> SummonOdds:
    """Return the chances over all the draws that are left, if this is the suit that is named."""
    hits, left = state.bank.hits(suit), len(state.bank)
    going_on, ace = Fraction(1), Fraction(0)
    for _ in range(min(state.to_draw, left - hits)):
        ace += going_on / left
        going_on *= Fraction(left - hits - 1, left)
        left -= 1
    return SummonOdds(ace * hits, ace)  # each hit is as likely to end the run as the Ace is


def ace_chance(state: State) -> Fraction | None:
    """Return the chance of the Ace: on the next card or, in a run, before the run ends.

    It is None where no dangerous card is about to be drawn.
    """
    bank = len(state.bank)
    if state.phase is Phase.TURN or CONTINUE in legal_moves(state):
        return Fraction(1, bank)
    if state.phase is Phase.DEATH:
        return Fraction(min(state.to_draw, bank), bank)
    if state.phase is Phase.SUMMON and state.named:
        return summon_odds(state, state.named).ace
    return None


def percent(chance: Fraction) -> int:
    """Round a chance, but to 0 only if it is impossible, and to 100 only if it is certain."""
    if chance in (0, 1):
        return int(100 * chance)
    return min(99, max(1, round(100 * chance)))


def telling_chance(state: State, suit: Suit) -> int | None:
    """Return a suit's percentage for the next card, if it is armed, rare or common."""
    if state.phase is not Phase.TURN:
        return None
    chance = percent(odds(state).suits[suit])
    is_ordinary = RARE < chance < COMMON and outlook(state, suit).armed is Arming.NO
    return None if is_ordinary else chance


def best_placed(state: State) -> tuple[int, ...]:
    """Return the seats that wear the crown.

    Those are the certain winners or, until there are any, the favourites if they also have the
    biggest pile.
    """
    if winners := certain_winners(state):
        return winners
    biggest = max(state.pile_sizes)
    forecast = Forecast.of(state)
    chances = {seat: round(forecast.chance(seat), 9) for seat in state.seats}
    best = max(chances.values())
    favourites = [seat for seat in state.seats if chances[seat] == best]
    crowned = tuple(seat for seat in favourites if state.pile(seat) == biggest)
    return crowned if biggest and len(crowned) <= MOST_CROWNS else ()


def usual_answer(state: State) -> Move:
    """Return the move that the cursor starts on: the smallest pile, or the likeliest suit."""
    if state.phase in (Phase.GIFT, Phase.NAME):
        return BOTS["steady"](state, Random(0))
    return legal_moves(state)[0]
