"""Which moves are legal, and making one. What each move does is in mutable_state.py."""

from . import jokers
from .cards import Suit
from .checks import check_type, wrong_type
from .events import Event
from .moves import DRAW, LAST, IllegalMove, Move, Verb
from .mutable_state import MutableState
from .ruleset import MAX_PLAYERS
from .state import Phase, State

_DRAWS = {Verb.DRAW: DRAW, Verb.LAST: LAST}
_GIFTS = {seat: Move(Verb.GIVE, seat=seat) for seat in range(1, MAX_PLAYERS + 1)}
# The phases in which the choices are always the same.
_FIXED_CHOICES: dict[Phase, tuple[Move, ...]] = {
    Phase.OPENING: (DRAW,),
    Phase.TURN: (DRAW, LAST),
    Phase.NAME: tuple(Move(Verb.NAME, suit=suit) for suit in Suit),
    Phase.SUMMON: (DRAW,),
    Phase.DEATH: (DRAW,),
    Phase.FINAL: (DRAW,),
    Phase.OVER: (),
}


def legal_moves(state: State) -> tuple[Move, ...]:
    """Return what the acting seat may choose now. `draw` and `last` come without a card.

    >>> print(*legal_moves(new_game(2, first=1)))
    draw last
    """
    check_type("state", state, State)
    choices = _FIXED_CHOICES.get(state.phase)
    if choices is not None:
        return choices
    if state.phase == Phase.GIFT:
        return tuple([_GIFTS[seat] for seat in sorted(state.others())])
    return jokers.options(state.readings, state.declared)


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """Make a move, and return the next state and the events, or raise `IllegalMove`.

    A `draw` or a `last` must name its card.

    >>> state, happened = apply(new_game(2, first=1), Move.parse("last 4H"))
    >>> state.pile(1), happened[-2]
    (1, Earned(seat=1, count=1))
    """
    check_choice(state, move)
    _check_card(state, move)
    log: list[Event] = []
    position = MutableState(state, log)
    position.play(move)
    return position.frozen(), tuple(log)


def check_choice(state: State, move: Move) -> None:
    """Raise `IllegalMove` unless the acting seat may choose this move, whatever card it names."""
    legal = legal_moves(state)
    if not isinstance(move, Move):
        raise wrong_type("move", move, "a Move, such as DRAW or Move.parse('give 2')")
    if move in legal:
        return
    if not legal:
        raise IllegalMove(f"'{move}' comes after the end of the game")
    choice = move
    if move.suit is None and move.seat is None:
        choice = _DRAWS.get(move.verb, move)  # the same move without its card
    if choice not in legal:
        choices = " or ".join(f"'{option}'" for option in legal)
        fix = f"seat {state.player} must play {choices}"
        raise IllegalMove(f"'{move}' is not legal in the {state.phase} phase: {fix}")


def _check_card(state: State, move: Move) -> None:
    if move.card is None and move.takes_card:
        raise IllegalMove(f"'{move}' must name the card that was drawn")
    if move.card is not None and move.card not in state.bank:
        why = ": this game has no jokers" if move.card.is_joker and not state.rules.jokers else ""
        raise IllegalMove(f"{move.card} is not in the bank{why}")
