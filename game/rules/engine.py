"""The rules in motion: a state and a move in, a new state and events out."""

from typing import assert_never

from . import events as ev
from . import jokers
from .cards import ACE, Card, Suit
from .moves import CONTINUE, DRAW, LAST, IllegalMove, Move, Verb
from .ruleset import Influence
from .state import Phase, State

Log = list[ev.Event]
_NAMES = tuple(Move(Verb.NAME, suit=suit) for suit in Suit)


def legal_moves(state: State) -> tuple[Move, ...]:
    """What the player may choose now. `draw` and `last` come without a card."""
    match state.phase:
        case Phase.TURN:
            return DRAW, LAST
        case Phase.JOKER:
            return _joker_options(state)
        case Phase.GIFT:
            return tuple(Move(Verb.GIVE, seat=seat) for seat in sorted(state.others()))
        case Phase.NAME:
            return _NAMES
        case Phase.OVER:
            return ()
    return (DRAW,)


def apply(state: State, move: Move) -> tuple[State, tuple[ev.Event, ...]]:
    """Make a move, or raise `IllegalMove`. A `draw` or a `last` must name its card."""
    _check(state, move)
    log: Log = []
    if move.card is not None:
        after = _draw(state, move.card, move.verb is Verb.LAST, log)
    elif move.seat is not None:
        after = _next_turn(_earn(state, move.seat, log), log)
    elif move.verb is Verb.NAME and move.suit is not None:
        log.append(ev.Named(state.player, move.suit))
        after = state._replace(phase=Phase.SUMMON, named=move.suit)
    else:
        after = _settle(state, move.suit, log)
    return after, tuple(log)


def _check(state: State, move: Move) -> None:
    legal = legal_moves(state)
    if not legal:
        raise IllegalMove(f"'{move}' comes after the end of the game")
    if (move._replace(card=None) if move.takes_card else move) not in legal:
        choices = " or ".join(f"'{choice}'" for choice in legal)
        raise IllegalMove(
            f"'{move}' is not legal in the {state.phase} phase: seat {state.player} must play {choices}"
        )
    if move.takes_card and move.card is None:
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
    return _run_card(state, card, log)


def _opening_card(state: State, log: Log) -> State:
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
    state = state._replace(readings=jokers.extended(state.readings, card))
    options = _joker_options(state)
    if len(options) > 1:
        return state._replace(phase=Phase.JOKER)
    return _settle(state, options[0].suit, log)


def _joker_options(state: State) -> tuple[Move, ...]:
    suits = {reading.suits[-1] for reading in jokers.ending(state.readings, state.declared)}
    stops = tuple(Move(Verb.STOP, suit=suit) for suit in sorted(suits))
    return stops if state.declared or not jokers.going_on(state.readings) else (CONTINUE, *stops)


def _settle(state: State, stop: Suit | None, log: Log) -> State:
    """End the turn with a suit's influence or, with None, let it go on."""
    before = state.readings
    if stop is None:
        kept = jokers.going_on(before)
    else:
        kept = tuple(
            reading
            for reading in jokers.ending(before, state.declared)
            if reading.suits[-1] is stop
        )
    if len(kept) < len(before):
        pairs = enumerate(zip(jokers.agreed_suits(before), jokers.agreed_suits(kept), strict=True))
        log.extend(ev.JokerFixed(index, now) for index, (was, now) in pairs if now and not was)
    state = state._replace(phase=Phase.TURN, readings=kept)
    if stop is not None:
        return _influence(state, stop, log)
    log.extend(ev.Armed(suit) for suit in jokers.newly_armed(before, kept))
    return state


def _influence(state: State, suit: Suit, log: Log) -> State:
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


def _run_card(state: State, card: Card, log: Log) -> State:
    """One card of a DEATH or a SUMMON."""
    hit = state.named in card.suits
    if not hit and state.to_draw > 1:
        return state._replace(to_draw=state.to_draw - 1)
    won = hit or state.phase is Phase.DEATH
    log.append(ev.RunEnded(state.player, state.phase, won))
    return _next_turn(_earn(state, state.player, log) if won else _return_row(state, log), log)


def _ace(state: State, log: Log) -> State:
    busted = state.phase is not Phase.SUMMON
    log.append(ev.AceStruck(state.player, busted))
    others = state.others()
    takers = others * ((len(state.row) - 1) // len(others)) if others else ()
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
    if not state.bank or len(state.out) == len(state.piles):
        log.append(ev.GameEnded(state.leaders()))
        return State(state.rules, Phase.OVER, state.player, state.bank, state.piles, state.out)
    player = state.next_player()
    phase = Phase.DEATH if death else Phase.FINAL if len(state.bank) == 1 else Phase.TURN
    log.append(ev.TurnStarted(player, phase))
    return State(state.rules, phase, player, state.bank, state.piles, state.out, to_draw=death)
