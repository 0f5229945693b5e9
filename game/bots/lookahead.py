"""Every seat's chance to win in any position, and what each move is worth.

Between turns the chances come from the fitted `Forecast`. Inside a turn they are worked out from
the cards that are left: the forecast after each way in which the turn can end, weighted by how
likely that ending is.
"""

from ..rules import DRAW, LAST, Move, Phase, State, Suit, Verb, apply, legal_moves
from ..rules.engine import stays_in_opening
from . import endings
from .endings import average
from .forecast import Chances, Forecast, won_by
from .turns import Turn, best_for

PRECISION = 9  # decimals; rounding keeps the last bits of a float from deciding a tie
_DIAMOND = 0.25  # about how often a card of the opening draw keeps its seat in


def chances(state: State) -> Chances:
    """Return each seat's chance to win from this position, seat 1 first."""
    if state.phase is Phase.OVER:
        return won_by(state.winners(), len(state.piles))
    table, x = Forecast.of(state), len(state.row)
    match state.phase:
        case Phase.OPENING:
            return _opening(state, table)
        case Phase.TURN if state.row:
            return Turn.of(state).waiting(state.readings, state.row[-1])
        case Phase.JOKER:
            return best_for(state.player, (worth(state, move) for move in legal_moves(state)))
        case Phase.GIFT:
            return endings.gift(table, x)
        case Phase.NAME:
            return endings.summon(table, x, state.to_draw, max(map(state.bank.hits, Suit)))
        case Phase.SUMMON if state.named:
            return endings.summon(table, x, state.to_draw, state.bank.hits(state.named))
        case Phase.DEATH:
            return endings.suffer_death(table, x, state.to_draw)
    return table.chances()


def worth(state: State, move: Move) -> Chances:
    """Return the chances after a move. For a draw, it is the mean over all that could come."""
    if not move.takes_card:
        return chances(apply(state, move)[0])
    if state.phase is Phase.TURN:
        turn = Turn.of(state)
        return turn.declared() if move == LAST else turn.drawn(state.readings)
    if state.phase is not Phase.OPENING:
        return chances(state)  # forced draws are worked out exactly, so this is that mean already
    diamonds = [card for card in state.bank if stays_in_opening(card)]
    others = [card for card in state.bank if not stays_in_opening(card)]
    return average(
        (len(cards) / len(state.bank), chances(apply(state, move.dealt(cards[0]))[0]))
        for cards in (diamonds, others)
        if cards
    )


def plainest_first(state: State) -> list[Move]:
    """Return the legal moves in the order that settles a tie between them."""
    match state.phase:
        case Phase.TURN:
            return [LAST, DRAW]
        case Phase.JOKER:
            return sorted(legal_moves(state), key=lambda move: move.suit is None)
        case Phase.GIFT:
            return [Move(Verb.GIVE, seat=seat) for seat in sorted(state.others(), key=state.pile)]
        case Phase.NAME:
            suits = sorted(Suit, key=state.bank.hits, reverse=True)
            return [Move(Verb.NAME, suit=suit) for suit in suits]
    return [DRAW]


def _opening(state: State, table: Forecast) -> Chances:
    """Average over who may start. Starting matters so little that rough odds of it will do."""
    drawn = dict(zip(state.contenders, state.row, strict=False))
    hopes = {seat: _DIAMOND for seat in state.contenders if seat not in drawn}
    through = [seat for seat, card in drawn.items() if stays_in_opening(card)]
    again = 0.0 if through else (1 - _DIAMOND) ** len(hopes)  # nobody draws a diamond
    hopes |= dict.fromkeys(through, 1.0)
    total = _DIAMOND * (len(hopes) - len(through)) + len(through)
    outcomes = []
    for seat in state.contenders:
        starts = again / len(state.contenders) + (1 - again) * hopes.get(seat, 0.0) / total
        order = (*state.seats[seat - 1 :], *state.seats[: seat - 1])
        outcomes.append((starts, table._replace(still_in=order).chances()))
    return average(outcomes)
