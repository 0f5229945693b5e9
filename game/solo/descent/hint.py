"""The Hint at a table of the Descent: the move that should reach the target in the fewest draws.

Every draw risks the Ace, so draws are what a player spends. The Hint tries a few ways in which the
bank might fall. They depend on the table as anyone sees it, and never on the run's seed.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from operator import add, mul
from random import Random

from ...rules import ACE, DRAW, LAST, Card, Influence, Move, Phase, Rules, Suit, Verb, legal_moves
from ...text.message import Message
from .charms import Charm, Row, score
from .sheet import Sheet

Cards = tuple[Card, ...]
PLANS = (1, 2, 3, 4, 6, 8, 12)  # the card that a player might aim to call
LOOK_AHEAD = 3  # draws before the call
TRIES = 8  # ways in which the bank might fall
TURN_COST = 1.5  # in draws: the rival's turn thins the bank, and may end in a DEATH
PATIENCE = 0.1  # in draws: whoever draws gets to choose again, which the tries leave out
_SAMPLE_TURNS = 80
_SAMPLE_MISS = 0.75  # the chance that one card of a SUMMON is of another suit


def hint(sheet: Sheet) -> tuple[Move, Message]:
    """Return the move for the player, whose turn it must be, and the reason."""
    state, moves = sheet.state, legal_moves(sheet.state)
    if state.phase is Phase.NAME:
        suit = max(Suit, key=state.bank.hits)
        return Move(Verb.NAME, suit=suit), Message("charms.hint.name", suit=suit)
    if len(moves) == 1:
        return moves[0], Message("charms.hint.forced")
    outlook = _Outlook(sheet)
    if state.phase is Phase.JOKER:
        move = max(moves, key=outlook.after_joker)
        if move.suit:
            return move, Message("charms.hint.stop", suit=move.suit)
    else:
        move = DRAW if outlook.is_worth_drawing() else LAST
    key = "charms.hint.call" if move == LAST else "charms.hint.draw"
    return move, Message(key, points=sheet.needed)


@lru_cache(maxsize=64)
def points_a_draw(charms: tuple[Charm, ...], target: int) -> float:
    """Return what these charms earn for each draw, with the length of row that suits them best.

    Points beyond the target are wasted, so they do not count.
    """
    rows, plans = _sample_turns()
    scores: Iterable[float] = [row.points for row in rows]
    for charm in sorted(charms, key=lambda charm: charm.multiplies):
        scores = map(mul if charm.multiplies else add, scores, _sample_effects(charm))
    if not any(charm.scores_gifts for charm in charms):
        scores = map(mul, scores, [not row.given for row in rows])
    useful = [points if points < target else target for points in scores]
    return max(sum(useful[plan]) / draws for plan, draws in plans)


class _Outlook:
    """Values the ways to end this turn, in draws saved."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._state, self._charms = sheet, sheet.state, sheet.firing_order
        self._needed = sheet.needed
        self._rate = max(points_a_draw(self._charms, sheet.needed), 0.1)
        self._bank = bank = [card for card in self._state.bank if card != ACE]
        self._of_suit = {suit: [card for card in bank if card.suits[0] is suit] for suit in Suit}
        rng = Random(len(bank))
        self._falls: list[Cards] = []
        for number in range(TRIES if bank else 0):
            # The bank is sorted by suit, so evenly spaced first cards give each suit its share.
            first = int((number + rng.random()) * len(bank) / TRIES)
            rest = bank[:first] + bank[first + 1 :]
            self._falls.append((bank[first], *rng.sample(rest, min(len(rest), LOOK_AHEAD + 3))))

    def is_worth_drawing(self) -> bool:
        if len(self._bank) < 2:
            return False
        call = self._call_after(0) - PATIENCE
        furthest = min(LOOK_AHEAD, len(self._bank) - 1)
        return any(self._call_after(draws) > call for draws in range(1, furthest + 1))

    def after_joker(self, move: Move) -> float:
        if move.suit is None:
            return max(map(self._call_after, range(min(2, len(self._bank)))), default=-1)
        more = self._falls[0] if self._falls else ()
        return self._ending(self._state.row, move.suit, self._state.declared, more)

    def _call_after(self, draws: int) -> float:
        return sum(self._try(number, draws) for number in range(TRIES)) / TRIES

    def _try(self, number: int, draws: int) -> float:
        row, fall = self._state.row, self._falls[number]
        for drawn, card in enumerate(fall[:draws], 1):
            ends = _is_armed(row, card)
            row = (*row, card)
            if ends:
                return self._ending(row, card.suits[0], False, fall[drawn:]) - drawn
        value = 0.0
        for suit, cards in self._of_suit.items():  # the called card's suit matters most: try all
            if cards:
                last = cards[number * len(cards) // TRIES]
                value += len(cards) * self._ending((*row, last), suit, True, fall[draws:])
        return value / len(self._bank) - draws - 1

    def _ending(self, row: Cards, suit: Suit, called: bool, more: Cards) -> float:
        influence, chance = self._state.rules.influences.of(suit), 1.0
        if influence is Influence.SUMMON:
            chance = 1 - _SAMPLE_MISS ** len(row)
            row = (*row, *more[: _summoned(len(row))])
        points = score(self._sheet.row(row, influence, called), self._charms)
        return chance * min(points, self._needed) / self._rate


def _is_armed(row: Cards, card: Card) -> bool:
    return any(one.mark == other.mark == card.mark for one, other in pairwise(row))


def _summoned(x: int) -> int:
    """About how many cards a SUMMON that succeeds adds to a row of x."""
    return min((x + 1) // 2, 3)


@lru_cache(maxsize=512)
def _sample_effects(charm: Charm) -> list[float]:
    effects = map(charm.effect, _sample_turns()[0])
    idle = 1 if charm.multiplies else 0
    return [idle if effect is None else effect for effect in effects]


@cache
def _sample_turns() -> tuple[list[Row], list[tuple[slice, float]]]:
    """Some typical rows. For each card that one might call: which rows, and what they cost."""
    rng, rules = Random(0), Rules()
    deck = [card for card in rules.full_bank(2) if card != ACE]
    of_suit = [[card for card in deck if suit in card.suits] for suit in Suit]
    rows: list[Row] = []
    plans = []
    for length in PLANS:
        start, draws = len(rows), 0.0
        for turn in range(_SAMPLE_TURNS):
            fall = rng.sample(deck, 2 * length)
            fall[length - 1] = rng.choice(of_suit[turn % 4])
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
        plans.append((slice(start, len(rows)), draws))
    return rows, plans
