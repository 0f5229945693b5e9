"""The calculating bot, which looks a few cards ahead in its own turn.

Every value here is a chance of winning: the estimate for each way in which the turn can end,
weighted by how likely that ending is. Sums use `fsum`, because the built-in `sum` rounds floats
differently from Python 3.12 on.
"""

from __future__ import annotations

from math import exp, fsum, sqrt
from operator import mul
from random import Random
from typing import NamedTuple, assert_never

from ..rules import DRAW, LAST, Influence, Move, Phase, Ranking, State, Suit, Verb
from ..rules.winning import certain_winners
from .lookahead import PRECISION, plainest_first

FORESIGHT = 3  # undeclared draws that it thinks through
# Staying in is worth this many equal shares of the bank, as rivals will bust and leave theirs.
SHARE = 1.25
FOOTHOLD = 3.5  # staying in is also worth this many cards, however thin the bank
LUCK = 1.1  # luck may still change a pile by this many cards times the square root of the bank
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)  # the order of every `by_suit` list


def shark(state: State, rng: Random) -> Move:
    """Calculating: plays for the best chance of winning, and needs no randomness."""
    return best_move(state)


def best_move(state: State) -> Move:
    """Return the move with the best chance of winning. The one listed first wins a tie."""
    moves, bank = plainest_first(state), state.bank
    if state.phase not in (Phase.TURN, Phase.JOKER, Phase.NAME):
        return moves[0]
    if state.phase is Phase.NAME:
        # A rarer suit lets the row grow first, but only one that is likely to come is tried.
        likely = [suit for suit in Suit if bank.hits(suit) * state.to_draw >= len(bank)]
        moves = [move for move in moves if move == moves[0] or move.suit in likely]
    turn = _Turn(state)
    return max(moves, key=lambda move: round(turn.value(move), PRECISION))


def would_draw(state: State, *, level: bool = False, unarmed: bool = False) -> bool:
    """Whether shark would draw if it were level with its best rival, or if no suit were armed."""
    turn, x = _Turn(state), len(state.row)
    if level:
        piles = list(state.pile_sizes)
        piles[state.player - 1] = max(piles[: state.player - 1] + piles[state.player :])
        turn.table = turn.table._replace(piles=tuple(piles))
    draw = turn.draw(x, frozenset(), None) if unarmed else turn.value(DRAW)
    return round(draw, PRECISION) > round(turn.value(LAST), PRECISION)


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
        self.victim = state.next_player()
        self.recipient = min(state.others(), key=state.pile, default=state.player)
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


class Estimate(NamedTuple):
    """The table as it might stand after this turn, with a rough chance of winning from there.

    It is tuned to choose moves quickly. Chances that players are shown come from forecast.py.
    """

    piles: tuple[int, ...]  # how many cards each seat has, seat 1 first
    still_in: tuple[int, ...]  # the seats that have not busted
    bank: int  # how many cards nobody has earned yet, those in the row included
    ranking: Ranking

    @classmethod
    def of(cls, state: State) -> Estimate:
        return cls(state.pile_sizes, state.still_in, state.unearned, state.rules.ranking)

    def earned(self, seat: int, cards: int) -> Estimate:
        """Return the table after `seat` has earned this many cards."""
        piles = list(self.piles)
        piles[seat - 1] += cards
        return Estimate(tuple(piles), self.still_in, self.bank - cards, self.ranking)

    def struck(self, seat: int, row: int, busted: bool) -> Estimate:
        """Return the table after `seat` has drawn the Ace onto a row of this length."""
        index = self.still_in.index(seat)
        others = self.still_in[:index] + self.still_in[index + 1 :]
        each = row // len(others) if others else 0
        piles = list(self.piles)
        if each:
            for other in others:
                piles[other - 1] += each
        still_in = others if busted else self.still_in
        return Estimate(tuple(piles), still_in, self.bank - each * len(others), self.ranking)

    def chance(self, me: int) -> float:
        """Return the chance, from 0 to 1, that seat `me` wins from here."""
        piles, still_in, bank, ranking = self
        mine = piles[me - 1]
        if me not in still_in and mine < max(piles):
            return 0.0  # a busted pile never grows, and the others never shrink
        if len(still_in) > 1:
            return self._among_rivals(me)
        if winners := certain_winners(piles, still_in, bank, ranking):
            if me not in winners:
                return 0.0
            ended_level = len(winners) > 1 and not still_in
            return 0.5 if ended_level else 1.0
        (survivor,) = still_in
        overtakes = self._overtakes(max(piles) - piles[survivor - 1])
        return overtakes if me == survivor else 1 - overtakes

    def _among_rivals(self, me: int) -> float:
        """Project each pile to the end. A rival `luck` cards ahead counts as e times likelier."""
        piles, still_in, bank, _ = self
        future, luck = SHARE * bank / len(still_in) + FOOTHOLD, LUCK * sqrt(bank)
        mine = piles[me - 1] + (future if me in still_in else 0)
        rivals = [piles[seat - 1] + future for seat in still_in if seat != me]
        busted = [pile for seat, pile in enumerate(piles, 1) if seat != me and seat not in still_in]
        if busted:
            rivals.append(max(busted))
        return 1 / (1 + fsum([exp((rival - mine) / luck) for rival in rivals]))

    def _overtakes(self, behind: int) -> float:
        """The chance that a lone survivor catches up before the Ace, or outlasts the bank."""
        catches_up = max(1 - (behind + 0.5) / self.bank, 0.0)  # the half is for a tie
        if self.ranking is Ranking.MOST_CARDS:
            return catches_up
        outlasts = 1.0 if self.bank == 1 else 1 / (self.bank + 2)  # the last card is safe
        return max(catches_up, outlasts)
