"""What can be said about the next card, and about the end, from what lies on the table."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from . import winning
from .cards import ACE, Suit, as_suit
from .checks import check_type
from .engine import apply, legal_moves
from .moves import DRAW
from .ruleset import Influence
from .state import Phase, State


class Arming(StrEnum):
    """Whether an undeclared card of a suit would end the turn.

    >>> outlook(new_game(2, first=1), Suit.CLUBS).armed is Arming.NO
    True
    """

    NO = "no"
    MAYBE = "maybe"  # armed if the player reads a joker that way
    YES = "yes"


class Outlook(NamedTuple):
    """What one suit's influence would do if it happened now.

    >>> print(*outlook(new_game(3, first=1), Suit.SPADES))
    S death 1 2 no
    """

    suit: Suit
    influence: Influence  # what the suit does under the house rules
    x: int  # how long the row would be
    target: int | None  # who earns the row, or suffers a DEATH; None where the player chooses
    armed: Arming  # whether the suit would end the turn undeclared


class Odds(NamedTuple):
    """The chances of the next card. They add up to 1, unless the bank is empty.

    >>> chances = odds(new_game(2, Rules(jokers=True)))
    >>> print(chances.ace, chances.suits[Suit.DIAMONDS], chances.red_joker)
    1/54 2/9 1/54
    """

    ace: Fraction
    suits: dict[Suit, Fraction]  # plain cards, the Ace not counted
    red_joker: Fraction
    black_joker: Fraction


def outlook(state: State, suit: Suit | str) -> Outlook:
    """Return what this suit would do if it ended the turn.

    In a turn, that is with the next card. In a question or a SUMMON, the card is already there.

    >>> state, _ = apply(new_game(3, first=1), Move.parse("draw 4H"))
    >>> outlook(state, Suit.SPADES).x, outlook(state, Suit.SPADES).target
    (2, 2)
    """
    check_type("state", state, State)
    suit = as_suit(suit)
    influence = state.rules.influences.of(suit)
    x = len(state.readings[0].suits)  # the row without the forced draws of a SUMMON or a DEATH
    if state.phase is Phase.TURN:
        x += 1
    target: int | None = state.player
    if influence is Influence.DEATH:
        target = state.next_player()
    elif influence is Influence.GIFT:
        target = None if len(state.others()) > 1 else state.next_player()
    return Outlook(suit, influence, max(1, x), target, _arming(state, suit))


def _arming(state: State, suit: Suit) -> Arming:
    armed = [suit in reading.armed for reading in state.readings]
    if all(armed):
        return Arming.YES
    return Arming.MAYBE if any(armed) else Arming.NO


def odds(state: State) -> Odds:
    """Return the chances of the next card, as exact fractions.

    >>> odds(new_game(2)).ace
    Fraction(1, 52)
    """
    check_type("state", state, State)
    bank = state.bank
    size = len(bank) or 1
    return Odds(
        ace=Fraction(1 if ACE in bank else 0, size),
        suits={suit: Fraction(bank.plain(suit), size) for suit in Suit},
        red_joker=Fraction(bank.jokers(Suit.HEARTS), size),
        black_joker=Fraction(bank.jokers(Suit.SPADES), size),
    )


def lone_survivor(state: State) -> int | None:
    """The seat that plays on alone because all the others have busted, if there is one."""
    still_in = state.still_in
    return still_in[0] if len(still_in) == 1 and state.phase is not Phase.OVER else None


def cards_to_lead(state: State, seat: int) -> int:
    """How many more cards would give this seat the biggest pile outright."""
    best_rival = max(state.pile(other) for other in state.seats if other != seat)
    return max(0, best_rival + 1 - state.pile(seat))


def certain_winners(state: State) -> tuple[int, ...]:
    """The seats that win whatever happens from here, or none if the table does not show that."""
    while len(state.bank) == 1 and DRAW in legal_moves(state):  # the next card can only be the Ace
        state, _ = apply(state, DRAW.dealt(ACE))
    if state.phase is Phase.OVER:
        return state.winners()
    ranking = state.rules.ranking
    return winning.certain_winners(state.pile_sizes, state.still_in, state.unearned, ranking)


def certain_winner(state: State) -> int | None:
    """The seat that is certain to win alone, if there is one."""
    winners = certain_winners(state)
    return winners[0] if len(winners) == 1 else None
