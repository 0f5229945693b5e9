"""A hint: shark's move, with the fact on the table that decided it."""

from enum import StrEnum
from typing import NamedTuple

from ..rules import DRAW, Influence, Move, Phase, Ranking, State, Suit, outlook
from ..rules.checks import check_type
from ..rules.prospects import Arming, cards_to_lead, certain_winners, lone_survivor
from .shark import best_move, would_draw

Figures = dict[str, int | Suit]


class Reason(StrEnum):
    """Why a move is advised. The comment at each member is a sentence that it makes true.

    In those sentences, `seat` is a seat's number, `suit` is a Suit, and the rest are counts.

    >>> advise(new_game(2)).reason is Reason.FORCED
    True
    """

    FORCED = "forced"  # Nothing to decide here: draw.
    ALREADY_WON = "already_won"  # Nobody can catch you now.
    # Draw
    GROW_ROW = "grow_row"  # The row is too short yet to be worth stopping for.
    CATCH_UP = "catch_up"  # You are {behind} behind {seat}: go for a longer row.
    # THE LAST CARD
    TAKE_ROW = "take_row"  # The Ace is 1 in {bank}: too risky for a row longer than {x}.
    KEEP_LEAD = "keep_lead"  # You lead by {ahead}: a longer row is not worth the risk.
    TAKE_LEAD = "take_lead"  # You need only {need} more to win, and this row would hold {x}.
    BANK_THIN = "bank_thin"  # The Ace is 1 in {bank}: draw as little as you can.
    # A joker
    KEEP_ROW = "keep_row"  # As {suit} you keep all {x}.
    STRIKE = "strike"  # As {suit} it is DEATH: you keep {x}, and {seat} must draw {x}.
    TRY_SUMMON = "try_summon"  # As {suit} it is SUMMON: draw up to {x} more, safe from a bust.
    GIVE_ROW = "give_row"  # As {suit} it is GIFT: giving {x} away is the least harm.
    PLAY_ON = "play_on"  # Playing on is worth more than stopping at {x}.
    # GIFT and SUMMON
    LEAST_THREAT = "least_threat"  # With {pile}, {seat} is the least threat to you.
    MOST_HITS = "most_hits"  # No suit is likelier than {suit}: {hits} of {bank}.
    LONG_SHOT = "long_shot"  # {suit} is rarer ({hits} of {bank}), so the row should grow first.
    # Rarer reasons to draw
    ARMED_KEEPS = "armed_keeps"  # {suit} is armed, so it wins you the row without a call.
    EMPTY_BANK = "empty_bank"  # Only surviving can win, and long rows empty the bank sooner.
    # Rarer reasons for THE LAST CARD
    ARMED_GIFT = "armed_gift"  # {suit} is armed, so drawing on cannot dodge its GIFT.
    SURVIVE = "survive"  # Only surviving can win, so risk the Ace as little as you can.
    # Any move
    ALREADY_LOST = "already_lost"  # No move can win this game any more.


class Advice(NamedTuple):
    """A move, and the reason for it.

    >>> move, reason, figures = advise(new_game(2, first=1))
    >>> print(move, reason, figures)
    draw grow_row {'bank': 52}
    """

    move: Move  # what shark would play
    reason: Reason  # the fact on the table that decided it
    figures: Figures  # a value for each placeholder in the reason's sentence


RISKY_BANK = 6  # with this many cards or fewer, the danger of the Ace is reason enough to declare
_STOPS = {
    Influence.LIFE: Reason.KEEP_ROW,
    Influence.SUMMON: Reason.TRY_SUMMON,
    Influence.GIFT: Reason.GIVE_ROW,
}


def advise(state: State) -> Advice:
    """Return what shark would play in the acting seat, and why.

    >>> advise(new_game(2, first=1)).move == DRAW
    True
    """
    check_type("state", state, State)
    if state.phase is Phase.OVER:
        raise ValueError("the game is over, so there is no move to advise")
    move = best_move(state)
    return Advice(move, *_explain(state, move))


def _explain(state: State, move: Move) -> tuple[Reason, Figures]:
    """Return the reason for a good move in this position, and the figures behind it."""
    if state.phase not in (Phase.TURN, Phase.JOKER, Phase.GIFT, Phase.NAME):
        return Reason.FORCED, {}
    if winners := certain_winners(state):
        return Reason.ALREADY_WON if state.player in winners else Reason.ALREADY_LOST, {}
    if state.phase is Phase.TURN:
        return _explain_turn(state, move)
    if move.seat:
        return Reason.LEAST_THREAT, {"seat": move.seat, "pile": state.pile(move.seat)}
    if move.suit is None:
        return Reason.PLAY_ON, {"x": len(state.row)}
    if state.phase is Phase.NAME:
        hits = state.bank.hits(move.suit)
        reason = Reason.MOST_HITS if hits == max(map(state.bank.hits, Suit)) else Reason.LONG_SHOT
        return reason, {"suit": move.suit, "hits": hits, "bank": len(state.bank)}
    effect = outlook(state, move.suit)
    if effect.influence is Influence.DEATH:
        return Reason.STRIKE, {"suit": move.suit, "x": effect.x, "seat": state.next_player()}
    reason = _STOPS[effect.influence]
    if reason is Reason.GIVE_ROW and effect.target == state.player:
        reason = Reason.KEEP_ROW  # there is nobody to give it to
    return reason, {"suit": move.suit, "x": effect.x}


def _explain_turn(state: State, move: Move) -> tuple[Reason, Figures]:
    """The piles or an armed suit are the reason only if shark would choose otherwise without."""
    bank, x, draws = len(state.bank), len(state.row) + 1, move == DRAW
    rival = max((seat for seat in state.seats if seat != state.player), key=state.pile)
    ahead = state.pile(state.player) - state.pile(rival)
    if state.rules.ranking is Ranking.SURVIVORS_FIRST and -ahead >= state.unearned:
        return Reason.EMPTY_BANK if draws else Reason.SURVIVE, {}
    if -ahead > state.unearned:
        return Reason.ALREADY_LOST, {}
    need = cards_to_lead(state, state.player)
    if lone_survivor(state) and need <= x and not draws:
        return Reason.TAKE_LEAD, {"need": need, "x": x}
    if would_draw(state, level=True) != draws:
        if draws and ahead < 0:
            return Reason.CATCH_UP, {"behind": -ahead, "seat": rival}
        if not draws and ahead > 0:
            return Reason.KEEP_LEAD, {"ahead": ahead}
    if would_draw(state, unarmed=True) != draws and (armed := _armed_reason(state, draws)):
        return armed
    if draws:
        return Reason.GROW_ROW, {"bank": bank}
    if bank <= RISKY_BANK:
        return Reason.BANK_THIN, {"bank": bank}
    return Reason.TAKE_ROW, {"x": x, "bank": bank}


def _armed_reason(state: State, draws: bool) -> tuple[Reason, Figures] | None:
    """An armed suit that keeps the row speaks for drawing, and one that gives it away against."""
    for suit in Suit:
        effect = outlook(state, suit)
        if effect.armed is Arming.YES:
            if draws and effect.influence in (Influence.LIFE, Influence.DEATH):
                return Reason.ARMED_KEEPS, {"suit": suit}
            if not draws and effect.influence is Influence.GIFT and state.others():
                return Reason.ARMED_GIFT, {"suit": suit}
    return None
