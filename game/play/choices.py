"""What each move would do. The screen, the phone and the voice only put this into words."""

from dataclasses import dataclass

from ..rules import Move, Outlook, Phase, State, Suit, Verb, legal_moves, outlook
from ..rules.jokers import going_on, newly_fixed
from .stakes import percent, summon_odds


@dataclass(frozen=True, slots=True)
class Draw:
    """Turn a card over without declaring it."""

    bank: int  # the Ace is one of so many cards


@dataclass(frozen=True, slots=True)
class Declare:
    """Turn THE LAST CARD over."""


@dataclass(frozen=True, slots=True)
class FaceDeath:
    """Draw the cards of a DEATH."""

    cards: int  # how many are still to come


@dataclass(frozen=True, slots=True)
class TakeFinalCard:
    """Earn the bank's last card, which is safe."""


@dataclass(frozen=True, slots=True)
class Stop:
    """Read the jokers so that a suit ends the turn."""

    effect: Outlook  # the suit, and what its influence would do
    is_only_stop: bool  # no other suit could end the turn


@dataclass(frozen=True, slots=True)
class PlayOn:
    """Read the jokers so that the turn goes on."""

    jokers: tuple[Suit, ...]  # what each joker that this fixes becomes, in the order of the row


@dataclass(frozen=True, slots=True)
class Give:
    """Put the row on another seat's pile."""

    seat: int
    cards: int  # how many it would get
    pile: int  # how many it has now


@dataclass(frozen=True, slots=True)
class Summon:
    """Name the suit that a SUMMON waits for."""

    suit: Suit
    hits: int  # how many cards of the bank would win the row
    percent: int  # the chance that one of them comes in time


Choice = Draw | Declare | FaceDeath | TakeFinalCard | Stop | PlayOn | Give | Summon


def choice_of(state: State, move: Move) -> Choice:
    """Return what a legal move would do in this position."""
    match move.verb:
        case Verb.GIVE if move.seat:
            return Give(move.seat, len(state.row), state.pile(move.seat))
        case Verb.NAME if move.suit:
            chance = summon_odds(state, move.suit).found
            return Summon(move.suit, state.bank.hits(move.suit), percent(chance))
        case Verb.STOP if move.suit:
            stops = [other for other in legal_moves(state) if other.verb is Verb.STOP]
            return Stop(outlook(state, move.suit), is_only_stop=len(stops) == 1)
        case Verb.CONTINUE:
            fixed = newly_fixed(state.readings, going_on(state.readings))
            return PlayOn(tuple(suit for _, suit in fixed))
        case Verb.LAST:
            return Declare()
    if state.phase is Phase.DEATH:
        return FaceDeath(state.to_draw)
    if state.phase is Phase.FINAL:
        return TakeFinalCard()
    return Draw(len(state.bank))
