"""What can be said about the next card, and about the end, from what lies on the table."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from .cards import ACE, Suit
from .ruleset import Influence, Ranking
from .state import Phase, State


class Arming(StrEnum):
    NO = "no"
    MAYBE = "maybe"  # armed if the player reads a joker that way
    YES = "yes"


class Outlook(NamedTuple):
    """What one suit's influence would do if it happened now."""

    suit: Suit
    influence: Influence
    x: int
    target: int | None  # who earns a GIFT or suffers a DEATH; None where the player chooses
    armed: Arming


class Odds(NamedTuple):
    """The chances of the next card. They add up to 1."""

    ace: Fraction
    suits: dict[Suit, Fraction]  # plain cards, the Ace not counted
    red_joker: Fraction
    black_joker: Fraction


def outlook(state: State, suit: Suit) -> Outlook:
    """In a turn the influencing card is the next one; in a question or a SUMMON it has been drawn already."""
    influence = state.rules.influences.of(suit)
    x = max(1, len(state.readings[0].suits) + (state.phase is Phase.TURN))
    target: int | None = state.player
    if influence is Influence.DEATH:
        target = state.next_player()
    elif influence is Influence.GIFT:
        target = None if len(state.others()) > 1 else state.next_player()
    armed = [suit in reading.armed for reading in state.readings]
    return Outlook(
        suit,
        influence,
        x,
        target,
        Arming.YES if all(armed) else Arming.MAYBE if any(armed) else Arming.NO,
    )


def in_effect(state: State) -> Outlook | None:
    """The influence that is being played out, if any."""
    if state.phase in (Phase.GIFT, Phase.NAME, Phase.SUMMON):
        return outlook(state, state.readings[0].suits[-1])
    if state.phase is Phase.DEATH:
        suit = next(suit for suit in Suit if state.rules.influences.of(suit) is Influence.DEATH)
        return outlook(state, suit)._replace(x=state.to_draw + len(state.row), target=state.player)
    return None


def odds(state: State) -> Odds:
    bank = state.bank
    size = len(bank) or 1
    return Odds(
        ace=Fraction(ACE in bank, size),
        suits={suit: Fraction(bank.plain(suit), size) for suit in Suit},
        red_joker=Fraction(bank.jokers(Suit.HEARTS), size),
        black_joker=Fraction(bank.jokers(Suit.SPADES), size),
    )


def lone_survivor(state: State) -> int | None:
    still_in = [seat for seat in state.seats if seat not in state.out]
    return still_in[0] if len(still_in) == 1 and state.phase is not Phase.OVER else None


def cards_to_lead(state: State, seat: int) -> int:
    """How many more cards would give this seat the biggest pile outright."""
    return max(
        0, max(state.pile(other) for other in state.seats if other != seat) + 1 - state.pile(seat)
    )


def certain_winner(state: State) -> int | None:
    """The seat that wins alone whatever happens from here, if the piles already show one."""
    survivor = lone_survivor(state)
    if survivor and not cards_to_lead(state, survivor):
        return survivor
    best = max(state.seats, key=state.pile)
    if state.rules.ranking != Ranking.MOST_CARDS:
        return None  # until one player is left and leads, a bust can still change the winner
    in_play = len(state.bank) + len(state.row)
    reach = (
        state.pile(seat) + in_play * (seat not in state.out) for seat in state.seats if seat != best
    )
    return best if state.pile(best) > max(reach) else None
