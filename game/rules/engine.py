"""Which moves are legal, and what each one does.

The private functions each take a state, add what happened to `log`, and return the next state.
"""

from typing import assert_never

from . import events as ev
from . import jokers
from .cards import ACE, Card, Suit
from .checks import check_type, wrong_type
from .moves import CONTINUE, DRAW, LAST, IllegalMove, Move, Verb
from .ruleset import Influence
from .state import Phase, State

Log = list[ev.Event]
_DRAWS = {Verb.DRAW: DRAW, Verb.LAST: LAST}
_NAME_MOVES = tuple(Move(Verb.NAME, suit=suit) for suit in Suit)


def legal_moves(state: State) -> tuple[Move, ...]:
    """Return what the acting seat may choose now. `draw` and `last` come without a card.

    >>> print(*legal_moves(new_game(2, first=1)))
    draw last
    """
    check_type("state", state, State)
    match state.phase:
        case Phase.TURN:
            return DRAW, LAST
        case Phase.JOKER:
            return _joker_options(state)
        case Phase.GIFT:
            return tuple(Move(Verb.GIVE, seat=seat) for seat in sorted(state.others()))
        case Phase.NAME:
            return _NAME_MOVES
        case Phase.OVER:
            return ()
    return (DRAW,)


def apply(state: State, move: Move) -> tuple[State, tuple[ev.Event, ...]]:
    """Make a move, and return the next state and the events, or raise `IllegalMove`.

    A `draw` or a `last` must name its card.

    >>> state, happened = apply(new_game(2, first=1), Move.parse("last 4H"))
    >>> state.pile(1), happened[-2]
    (1, Earned(seat=1, count=1))
    """
    check_choice(state, move)
    _check_card(state, move)
    log: Log = []
    if move.card is not None:
        after = _draw(state, move.card, move.verb == Verb.LAST, log)
    elif move.seat is not None:
        after = _next_turn(_earn(state, move.seat, log), log)
    elif move.verb == Verb.NAME and move.suit is not None:
        log.append(ev.Named(state.player, move.suit))
        after = state._replace(phase=Phase.SUMMON, named=move.suit)
    else:
        after = _settle(state, move.suit, log)
    return after, tuple(log)


def check_choice(state: State, move: Move) -> None:
    """Raise `IllegalMove` unless the acting seat may choose this move, whatever card it names."""
    legal = legal_moves(state)
    if not isinstance(move, Move):
        raise wrong_type("move", move, "a Move, such as DRAW or Move.parse('give 2')")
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


def _draw(state: State, card: Card, declared: bool, log: Log) -> State:
    if declared:
        log.append(ev.Declared(state.player))
    log.append(ev.Drawn(state.player, card, state.phase))
    state = state._replace(bank=state.bank.without(card), row=(*state.row, card), declared=declared)
    if state.phase is Phase.OPENING:
        return _opening_card(state, log)
    if state.phase is Phase.FINAL:
        return _next_turn(_earn(state, state.player, log), log)
    if card == ACE:
        return _ace(state, log)
    if state.phase is Phase.TURN:
        return _turn_card(state, card, log)
    return _forced_card(state, card, log)


def _opening_card(state: State, log: Log) -> State:
    """Pass to the next contender or, when all have drawn, keep those who drew a diamond."""
    if len(state.row) < len(state.contenders):
        return state._replace(player=state.contenders[len(state.row)])
    drawn = zip(state.contenders, state.row, strict=True)
    diamonds = tuple(seat for seat, card in drawn if Suit.DIAMONDS in card.suits and card != ACE)
    staying = diamonds or state.contenders
    log.append(ev.OpeningRoundEnded(staying, again=not diamonds))
    state = _return_row(state, log)._replace(player=staying[0], contenders=staying)
    if len(staying) > 1:
        return state
    log.append(ev.TurnStarted(state.player, Phase.TURN))
    return state._replace(phase=Phase.TURN, contenders=())


def _turn_card(state: State, card: Card, log: Log) -> State:
    """Ask the player if the jokers leave a choice, and otherwise take the only way."""
    state = state._replace(readings=jokers.extended(state.readings, card))
    options = _joker_options(state)
    if len(options) > 1:
        return state._replace(phase=Phase.JOKER)
    return _settle(state, options[0].suit, log)


def _joker_options(state: State) -> tuple[Move, ...]:
    suits = {reading.newest for reading in jokers.ending(state.readings, state.declared)}
    stops = tuple(Move(Verb.STOP, suit=suit) for suit in sorted(suits))
    if state.declared or not jokers.going_on(state.readings):
        return stops
    return (CONTINUE, *stops)


def _settle(state: State, stop: Suit | None, log: Log) -> State:
    """End the turn with a suit's influence or, with None, let it go on."""
    before = state.readings
    if stop is None:
        kept = jokers.going_on(before)
    else:
        endings = jokers.ending(before, state.declared)
        kept = tuple(reading for reading in endings if reading.newest == stop)
    if len(kept) < len(before):
        pairs = enumerate(zip(jokers.agreed_suits(before), jokers.agreed_suits(kept), strict=True))
        log.extend(ev.JokerFixed(index, now) for index, (was, now) in pairs if now and not was)
    state = state._replace(phase=Phase.TURN, readings=kept)
    if stop is not None:
        return _influence(state, stop, log)
    log.extend(ev.Armed(suit) for suit in jokers.newly_armed(before, kept))
    return state


def _influence(state: State, suit: Suit, log: Log) -> State:
    """Carry out the influence of the suit that ended the turn."""
    influence, x = state.rules.influences.of(suit), len(state.row)
    log.append(ev.InfluenceHappened(state.player, suit, influence, x, state.declared))
    match influence:
        case Influence.LIFE:
            return _next_turn(_earn(state, state.player, log), log)
        case Influence.GIFT if len(state.others()) > 1:
            return state._replace(phase=Phase.GIFT)
        case Influence.GIFT:
            return _next_turn(_earn(state, state.next_player(), log), log)
        case Influence.DEATH:
            return _next_turn(_earn(state, state.player, log), log, death=x)
        case Influence.SUMMON:
            return state._replace(phase=Phase.NAME, to_draw=x)
        case _:
            assert_never(influence)


def _forced_card(state: State, card: Card, log: Log) -> State:
    """One card of a DEATH or a SUMMON."""
    hit = state.named in card.suits
    if not hit and state.to_draw > 1:
        return state._replace(to_draw=state.to_draw - 1)
    won = hit or state.phase is Phase.DEATH
    log.append(ev.RunEnded(state.player, state.phase, won))
    if won:
        return _next_turn(_earn(state, state.player, log), log)
    return _next_turn(_return_row(state, log), log)


def _ace(state: State, log: Log) -> State:
    """Share the row out equally among the others, and put the rest back with the Ace."""
    busted = state.phase is not Phase.SUMMON
    log.append(ev.AceStruck(state.player, busted))
    others = state.others()
    cards_each = (len(state.row) - 1) // len(others) if others else 0
    takers = others * cards_each  # the seat for each card, from the start of the row
    piles = list(state.piles)
    for seat, card in zip(takers, state.row, strict=False):
        piles[seat - 1] += (card,)
    if takers:
        log.append(ev.Shared(takers))
    out = state.out | {state.player} if busted else state.out
    state = state._replace(piles=tuple(piles), row=state.row[len(takers) :], out=out)
    return _next_turn(_return_row(state, log), log)


def _earn(state: State, seat: int, log: Log) -> State:
    log.append(ev.Earned(seat, len(state.row)))
    piles = (*state.piles[: seat - 1], state.piles[seat - 1] + state.row, *state.piles[seat:])
    return state._replace(piles=piles, row=())


def _return_row(state: State, log: Log) -> State:
    log.append(ev.Returned(len(state.row)))
    return state._replace(bank=state.bank.with_returned(state.row), row=())


def _next_turn(state: State, log: Log, death: int = 0) -> State:
    """End the game or start the next seat's turn, in which a DEATH forces `death` draws."""
    if not state.bank or len(state.out) == len(state.piles):
        log.append(ev.GameEnded(state.leaders()))
        return State(state.rules, Phase.OVER, state.player, state.bank, state.piles, state.out)
    player = state.next_player()
    if death:
        phase = Phase.DEATH
    elif len(state.bank) == 1:
        phase = Phase.FINAL
    else:
        phase = Phase.TURN
    log.append(ev.TurnStarted(player, phase))
    return State(state.rules, phase, player, state.bank, state.piles, state.out, to_draw=death)
