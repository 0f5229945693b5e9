"""The calculating bot, which looks a few cards ahead in its own turn.

Every value here is a chance of winning: the estimate for each way in which the turn can end,
weighted by how likely that ending is.
"""

from math import fsum
from operator import mul
from random import Random
from typing import assert_never

from ..rules import DRAW, LAST, Influence, Move, Phase, State, Suit, Verb, legal_moves
from .estimate import Estimate

FORESIGHT = 3  # undeclared draws that it thinks through
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)  # the order of every `by_suit` list


def shark(state: State, rng: Random) -> Move:
    """Calculating: plays for the best chance of winning, and needs no randomness."""
    return best_move(state)


def best_move(state: State) -> Move:
    """Return the move with the best chance of winning. The one listed first wins a tie."""
    match state.phase:
        case Phase.TURN:
            moves = [LAST, DRAW]
        case Phase.JOKER:
            moves = sorted(legal_moves(state), key=lambda move: move.suit is None)
        case Phase.NAME:
            # A rarer suit lets the row grow first, but only one that is likely to come is tried.
            bank = state.bank
            likeliest, *rarer = sorted(Suit, key=bank.hits, reverse=True)
            rarer = [suit for suit in rarer if bank.hits(suit) * state.to_draw >= len(bank)]
            moves = [Move(Verb.NAME, suit=suit) for suit in (likeliest, *rarer)]
        case Phase.GIFT:
            return Move(Verb.GIVE, seat=_least_threat(state))
        case _:
            return DRAW
    turn = _Turn(state)
    # Rounding keeps the last bits of a float from deciding a tie.
    return max(moves, key=lambda move: round(turn.value(move), 9))


def would_draw(state: State, *, level: bool = False, unarmed: bool = False) -> bool:
    """Whether shark would draw if it were level with its best rival, or if no suit were armed."""
    turn, x = _Turn(state), len(state.row)
    if level:
        piles = list(state.pile_sizes)
        piles[state.player - 1] = max(piles[: state.player - 1] + piles[state.player :])
        turn.table = turn.table._replace(piles=tuple(piles))
    draw = turn.draw(x, frozenset(), None) if unarmed else turn.value(DRAW)
    return round(draw, 9) > round(turn.value(LAST), 9)


def _least_threat(state: State) -> int:
    return min(state.others(), key=state.pile, default=state.player)


class _Turn:
    """The rest of one turn. `x` is the length of the row.

    The bank's mix of suits is taken to stay as it is now.
    """

    def __init__(self, state: State) -> None:
        self.state, self.me, self.table = state, state.player, Estimate.of(state)
        bank = state.bank
        self.plain = [bank.plain(suit) for suit in _SUITS]
        self.red_jokers, self.black_jokers = bank.jokers(Suit.HEARTS), bank.jokers(Suit.SPADES)
        self.safe_cards, self.best_hits = len(bank) - 1, max(map(bank.hits, _SUITS))
        self.influences = [state.rules.influences.of(suit) for suit in _SUITS]
        self.victim, self.recipient = state.next_player(), _least_threat(state)
        self.horizon = len(state.row) + FORESIGHT
        # The same positions come up many times, so their values are kept.
        self._endings: dict[int, tuple[float, list[float]]] = {}
        self._draws: dict[tuple[int, frozenset[Suit], Suit | None], float] = {}
        self._lasts: dict[int, float] = {}

    def value(self, move: Move) -> float:
        """Return the chance of winning after this move."""
        state, x = self.state, len(self.state.row)
        if move.suit and move.verb is Verb.NAME:
            return self._summon(x, state.bank.hits(move.suit))
        if move.suit:
            return self._influence(state.rules.influences.of(move.suit), x)
        if move == LAST:
            return self._last(x)
        readings = (reading for reading in state.readings if not reading.ends_turn)
        draw = max(
            self.draw(x, reading.armed, reading.newest if x else None) for reading in readings
        )
        return draw if move == DRAW else max(draw, self._last(x))

    def _choice(self, x: int, armed: frozenset[Suit], newest: Suit) -> float:
        """Take the better of declaring and drawing, or declare where foresight ends."""
        if x >= self.horizon:
            return self._last(x)
        return max(self._last(x), self.draw(x, armed, newest))

    def _last(self, x: int) -> float:
        """Declare, with x cards in the row."""
        if x not in self._lasts:
            self._lasts[x] = self._next_card(x, self._ending(x)[1])
        return self._lasts[x]

    def draw(self, x: int, armed: frozenset[Suit], newest: Suit | None) -> float:
        """Draw undeclared: an armed suit ends the turn, and any other leaves the choice open."""
        if (x, armed, newest) not in self._draws:
            by_suit = self._ending(x)[1].copy()
            for index, suit in enumerate(_SUITS if by_suit else ()):
                if suit not in armed:
                    then_armed = armed | {suit} if suit is newest else armed
                    by_suit[index] = self._choice(x + 1, then_armed, suit)
            self._draws[x, armed, newest] = self._next_card(x, by_suit)
        return self._draws[x, armed, newest]

    def _next_card(self, x: int, by_suit: list[float]) -> float:
        """The Ace, a plain card, or a joker, which is worth the better suit of its colour."""
        bust, risk = self._ending(x)[0], 1 / (self.table.bank - x)
        if not by_suit:
            return bust
        spades, hearts, diamonds, clubs = by_suit
        jokers = self.red_jokers * max(hearts, diamonds) + self.black_jokers * max(spades, clubs)
        safe_total = fsum(map(mul, self.plain, by_suit)) + jokers
        return risk * bust + (1 - risk) * safe_total / self.safe_cards

    def _ending(self, x: int) -> tuple[float, list[float]]:
        """The value of ending on the Ace, and on each suit (none, if only the Ace is left)."""
        if x not in self._endings:
            influences = self.influences if self.table.bank - x > 1 else []
            by_suit = [self._influence(influence, x + 1) for influence in influences]
            self._endings[x] = self.table.struck(self.me, x, busted=True).chance(self.me), by_suit
        return self._endings[x]

    def _influence(self, influence: Influence, x: int) -> float:
        match influence:
            case Influence.LIFE:
                return self.table.earned(self.me, x).chance(self.me)
            case Influence.GIFT:
                return self.table.earned(self.recipient, x).chance(self.me)
            case Influence.DEATH:
                return self._death(x)
            case Influence.SUMMON:
                return self._summon(x, self.best_hits)
            case _:
                assert_never(influence)

    def _death(self, x: int) -> float:
        """If the Ace comes, it comes half way through on average."""
        table, victim = self.table.earned(self.me, x), self.victim
        busted = table.struck(victim, (min(x, table.bank) - 1) // 2, busted=True).chance(self.me)
        if x >= table.bank:
            return busted
        risk = x / table.bank
        return risk * busted + (1 - risk) * table.earned(victim, x).chance(self.me)

    def _summon(self, x: int, hits: int) -> float:
        """The Ace is as likely as any one hit to end the draws, taken at their mean length."""
        table, bank = self.table, self.table.bank - x
        hits = min(hits, bank - 1)
        # The chance that nothing comes, the chance of the Ace, and the draws weighted by that.
        missed, ace, drawn = 1.0, 0.0, 0.0
        for count in range(1, min(x, bank - hits) + 1):
            left = bank - count + 1
            ace += missed / left
            drawn += count * missed / left
            missed *= (left - hits - 1) / left
        whole, part = divmod(drawn / ace, 1)
        row = x + int(whole)
        after_ace = table.struck(self.me, row - 1, busted=False)
        value = missed * table.chance(self.me) + ace * after_ace.chance(self.me)
        for cards, weight in ((row, 1 - part), (row + 1, part)):
            if hits and weight:
                value += hits * ace * weight * table.earned(self.me, cards).chance(self.me)
        return value
