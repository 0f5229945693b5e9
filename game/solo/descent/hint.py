"""The Hint at a table of the Descent: the move that should reach the target in the fewest draws.

Every draw risks the Ace, so draws are what a player spends. The Hint tries a few ways in which the
bank might fall. They depend on the table as anyone sees it, and never on the run's seed.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from ...rules import ACE, DRAW, LAST, Card, Influence, Move, Phase, Rules, Suit, Verb, legal_moves
from ...text.message import Message
from .charms import Charm, score
from .rows import Row
from .sheet import Sheet

Cards = tuple[Card, ...]
LONGEST_PLAN = 7  # cards in a row
LOOK_AHEAD = 4  # draws before the call
TRIES = 8  # ways in which the bank might fall
TURN_COST = 1.5  # in draws: the rival's turn thins the bank, and may end in a DEATH
LAST_POINTS_COST = 1.5  # in draws: even one missing point takes another turn
_SAMPLE_TURNS = 60
_SAMPLE_MISS = 0.75  # the chance that one card of a SUMMON is of another suit


class Hint(NamedTuple):
    """A move, and why."""

    move: Move
    reason: Message


def hint(sheet: Sheet) -> Hint:
    """Return the advice for the player, whose move it must be."""
    state, moves = sheet.state, legal_moves(sheet.state)
    if state.phase is Phase.NAME:
        suit = max(Suit, key=state.bank.hits)
        return Hint(Move(Verb.NAME, suit=suit), Message("charms.hint.name", suit=suit))
    if len(moves) == 1:
        return Hint(moves[0], Message("charms.hint.forced"))
    outlook = _Outlook(sheet)
    if state.phase is Phase.JOKER:
        move = max(moves, key=outlook.after_joker)
        if move.suit:
            return Hint(move, Message("charms.hint.stop", suit=move.suit))
    else:
        move = DRAW if outlook.is_worth_drawing() else LAST
    key = "charms.hint.call" if move == LAST else "charms.hint.draw"
    return Hint(move, Message(key, points=sheet.needed))


@lru_cache(maxsize=256)
def points_a_draw(charms: tuple[Charm, ...]) -> float:
    """Return what these charms earn for each draw, with the length of row that suits them best."""
    in_order = sorted(charms, key=lambda charm: charm.multiplies)
    return max(sum(score(row, in_order) for row in rows) / draws for rows, draws in _sample_turns())


class _Outlook:
    """Values the ways to end this turn, in draws saved."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._state, self._charms = sheet, sheet.state, sheet.firing_order
        self._rate = max(points_a_draw(self._charms), 1)
        bank = [card for card in self._state.bank if card != ACE]
        rng = Random(len(bank))
        # The bank is sorted by suit, so evenly spaced first cards have each suit in its share.
        firsts = [(2 * n + 1) * len(bank) // (2 * TRIES) for n in range(TRIES)] if bank else []
        self._falls = []
        for first in firsts:
            rest = bank[:first] + bank[first + 1 :]
            self._falls.append((bank[first], *rng.sample(rest, min(len(rest), LOOK_AHEAD + 3))))
        self._bank = bank

    def is_worth_drawing(self) -> bool:
        if len(self._bank) < 2:
            return False
        call = self._call_after(0)
        furthest = min(LOOK_AHEAD, len(self._bank) - 1)
        return any(self._call_after(draws) > call for draws in range(1, furthest + 1))

    def after_joker(self, move: Move) -> float:
        if move.suit is None:
            return self._call_after(0) if self._bank else -1
        more = self._falls[0] if self._falls else ()
        return self._ending(self._state.row, move.suit, self._state.declared, more)

    def _call_after(self, draws: int) -> float:
        return sum(self._try(fall, draws) for fall in self._falls) / len(self._falls)

    def _try(self, fall: Cards, draws: int) -> float:
        row = self._state.row
        for drawn, card in enumerate(fall[:draws], 1):
            ends = _is_armed(row, card)
            row = (*row, card)
            if ends:
                return self._ending(row, card.suits[0], False, fall[drawn:]) - drawn
        # The suit of the called card matters most, so all four are tried.
        left = [card for card in (*fall[draws:], *self._bank) if card not in fall[:draws]]
        left = left or [fall[draws]]
        value = weights = 0.0
        for suit, last in {card.suits[0]: card for card in reversed(left)}.items():
            weight = max(self._state.bank.hits(suit) - _count(fall[:draws], suit), 1)
            value += weight * self._ending((*row, last), suit, True, fall[draws + 1 :])
            weights += weight
        return value / weights - draws - 1

    def _ending(self, row: Cards, suit: Suit, called: bool, more: Cards) -> float:
        influence, chance = self._state.rules.influences.of(suit), 1.0
        if influence is Influence.SUMMON:
            chance = 1 - _SAMPLE_MISS ** len(row)
            row = (*row, *more[: _summoned(len(row))])
        points, needed = (
            score(self._sheet.row(row, influence, called), self._charms),
            self._sheet.needed,
        )
        if points >= needed:
            return chance * (needed / self._rate + LAST_POINTS_COST)
        return chance * points / self._rate


def _count(cards: Sequence[Card], suit: Suit) -> int:
    return [card.mark for card in cards].count(suit)


def _is_armed(row: Cards, card: Card) -> bool:
    return any(one.mark == other.mark == card.mark for one, other in pairwise(row))


def _summoned(x: int) -> int:
    """About how many cards a SUMMON that succeeds adds to a row of x."""
    return min((x + 1) // 2, 3)


@cache
def _sample_turns() -> list[tuple[list[Row], float]]:
    """For each card that one might call, the rows of some typical turns and what they cost."""
    rng, rules = Random(0), Rules()
    deck = [card for card in rules.full_bank(2) if card != ACE]
    plans = []
    for length in range(1, LONGEST_PLAN + 1):
        rows, draws = [], 0.0
        for turn in range(_SAMPLE_TURNS):
            fall = rng.sample(deck, 2 * length)
            fall[length - 1] = rng.choice([c for c in deck if c.mark == "HSDC"[turn % 4]])
            x = next((n + 1 for n in range(length) if _is_armed(tuple(fall[:n]), fall[n])), length)
            influence, draws = rules.influences.of(fall[x - 1].suits[0]), draws + x + TURN_COST
            given, cards = influence is Influence.GIFT, tuple(fall[:x])
            table = turn % 5, turn % 3, rng.randint(22, 50), turn % 7 // 3
            if turn % 6 == 0:  # now and then the rival hands over a row
                rows.append(Row(tuple(rng.sample(deck, 3)), None, False, False, *table))
            if influence is Influence.SUMMON:
                if rng.random() < _SAMPLE_MISS**x:
                    continue
                cards = tuple(fall[: x + _summoned(x)])
            rows.append(Row(cards, influence, x == length, given, *table))
        plans.append((rows, draws))
    return plans
