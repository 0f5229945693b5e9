"""Everyone's chances in the middle of a turn, if the player makes the best of the rest of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from ..rules import Card, Influence, State, Suit
from ..rules.jokers import Readings
from . import endings
from .endings import average, ended_by
from .forecast import Chances, Forecast

FORESIGHT = 3  # undeclared draws that a position's chances look ahead
SMALL_BANK = 8  # in a bank of up to this size, one card changes the mix of suits too much to ignore

# Every list by suit is in this order, and suits are given by their index in it.
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
# The kinds of card, as the suits that each can count as: plain cards, then red and black jokers.
_KINDS = ((0,), (1,), (2,), (3,), (1, 2), (0, 3))
_MARKS = "SHDCRB"  # the `Card.mark` of each kind
_KEPT = 256  # a turn asks about the same positions many times, so this many answers are kept


class Turn(NamedTuple):
    """A turn that is waiting for its next card. The row's readings say which suits are armed."""

    table: Forecast  # as it stood when the turn began
    influences: tuple[Influence, ...]  # by suit
    left: tuple[int, ...]  # how many cards of each kind the bank holds, beside the Ace
    x: int  # the length of the row

    @classmethod
    def of(cls, state: State) -> Turn:
        bank, influences = state.bank, tuple(map(state.rules.influences.of, _SUITS))
        left = (*map(bank.plain, _SUITS), bank.jokers(Suit.HEARTS), bank.jokers(Suit.SPADES))
        return cls(Forecast.of(state), influences, left, len(state.row))

    def declared(self) -> Chances:
        """Return the mean of the chances after THE LAST CARD."""
        outcomes = [self._ace()]
        for probability, kind, after in self._next_cards():
            outcomes.append((probability, self._best([after._ended_by(s) for s in _KINDS[kind]])))
        return average(outcomes)

    def drawn(self, readings: Readings) -> Chances:
        """Return the mean of the chances after an undeclared card."""
        outcomes = [self._ace()]
        for probability, kind, after in self._next_cards():
            rest, ways = self._rest(after), []
            for reading in readings:
                for suit in _KINDS[kind]:
                    longer = reading.then(_SUITS[suit])
                    if longer.ends_turn:
                        ways.append(after._ended_by(suit))
                    else:
                        ways.append(rest.chances(longer.armed, longer.newest))
            outcomes.append((probability, self._best(ways)))
        return average(outcomes)

    def waiting(self, readings: Readings, newest: Card) -> Chances:
        """Return the chances before the player chooses between `draw` and `last`."""
        before = self._with_more(_MARKS.index(newest.mark), 1)
        rest = before._rest(self)
        return self._best([rest.chances(one.armed, one.newest) for one in readings])

    def _rest(self, after: Turn) -> _Rest:
        """Return the rest of the turn after one more card.

        The mix of suits from before that card is near enough in a big bank, and it lets all the
        cards that could have come share one calculation.
        """
        mix = after.left if sum(self.left) <= SMALL_BANK else self.left
        return _rest_of(self.table, self.influences, mix, after.x)

    def _ace(self) -> tuple[float, Chances]:
        return 1 / (self.table.bank - self.x), endings.bust(self.table, self.x)

    def _next_cards(self) -> Iterator[tuple[float, int, Turn]]:
        """Yield each safe kind of card that may come, between its probability and what follows."""
        for kind, count in enumerate(self.left):
            if count:
                yield count / (self.table.bank - self.x), kind, self._with_more(kind, -1)

    def _with_more(self, kind: int, cards: int) -> Turn:
        """Return the turn with so many cards of this kind moved from the row to the bank."""
        left = list(self.left)
        left[kind] += cards
        return Turn(self.table, self.influences, tuple(left), self.x - cards)

    def _ended_by(self, suit: int) -> Chances:
        return ended_by(self.influences[suit], self.table, self.x, _most_hits(self.left))

    def _best(self, options: list[Chances]) -> Chances:
        return options[0] if len(options) == 1 else best_for(self.table.still_in[0], options)


def best_for(seat: int, options: Iterable[Chances]) -> Chances:
    """Return the option in which this seat's chance is highest, whatever order they come in."""
    return max(options, key=lambda chances: (chances[seat - 1], chances))


class _Rest:
    """The rest of a turn from a row of `x` cards, if the bank's mix of suits stays as it is.

    Only the player's own chance is followed through the draws, which is much quicker.
    """

    def __init__(
        self, table: Forecast, influences: tuple[Influence, ...], mix: tuple[int, ...], x: int
    ) -> None:
        self.table, self.influences, self.mix, self.x = table, influences, mix, x
        self.me, self.safe_cards = table.still_in[0] - 1, sum(mix)
        self._levels: dict[int, _Level] = {}
        self._choices: dict[tuple[int, frozenset[Suit], Suit], float] = {}
        self._declared = self._all_if_declared()

    def chances(self, armed: frozenset[Suit], newest: Suit) -> Chances:
        """Return the chances. The others lose, in proportion, what drawing on would gain."""
        declared, mine = self._declared, self._choose(self.x, armed, newest)
        if mine <= declared[self.me]:
            return declared
        mine = min(mine, 1.0)
        theirs = fsum(declared) - declared[self.me]
        scale = (1 - mine) / theirs if theirs else 0.0
        chances = [chance * scale for chance in declared]
        chances[self.me] = mine
        return tuple(chances)

    def _all_if_declared(self) -> Chances:
        """Return every seat's chance if the next card is THE LAST CARD."""
        bust, ended = endings.bust(self.table, self.x), self._endings(self.x)
        if not ended:
            return bust
        *counts, red_jokers, black_jokers = self.mix
        spades, hearts, diamonds, clubs = [chances[self.me] for chances in ended]
        counts[1 if hearts >= diamonds else 2] += red_jokers
        counts[0 if spades >= clubs else 3] += black_jokers
        risk = 1 / (self.table.bank - self.x)
        probabilities = [(1 - risk) * count / self.safe_cards for count in counts]
        return average([(risk, bust), *zip(probabilities, ended, strict=True)])

    def _choose(self, x: int, armed: frozenset[Suit], newest: Suit) -> float:
        """Take the better of declaring and drawing, or declare where foresight ends."""
        level = self._levels.get(x) or self._level(x)
        if x == self.x + FORESIGHT or not level.ended:
            return level.declared
        if (x, armed, newest) not in self._choices:
            by_suit = level.ended.copy()
            for index, suit in enumerate(_SUITS):
                if suit not in armed:
                    then_armed = armed | {suit} if suit is newest else armed
                    by_suit[index] = self._choose(x + 1, then_armed, suit)
            drawn = self._next_card(x, level.bust, by_suit)
            self._choices[x, armed, newest] = max(level.declared, drawn)
        return self._choices[x, armed, newest]

    def _level(self, x: int) -> _Level:
        bust = endings.bust(self.table, x)[self.me]
        ended = [chances[self.me] for chances in self._endings(x)]
        self._levels[x] = _Level(bust, ended, self._next_card(x, bust, ended) if ended else bust)
        return self._levels[x]

    def _endings(self, x: int) -> list[Chances]:
        """The chances if each suit ends the turn on the next card; none if only the Ace is left."""
        safe_after = self.table.bank - x - 2
        if safe_after < 0:
            return []
        hits = min(_most_hits(self.mix), safe_after)
        return [ended_by(influence, self.table, x + 1, hits) for influence in self.influences]

    def _next_card(self, x: int, bust: float, by_suit: list[float]) -> float:
        """The Ace, a plain card, or a joker, which counts as the better suit of its colour."""
        spades, hearts, diamonds, clubs = by_suit
        mix = self.mix
        plain = mix[0] * spades + mix[1] * hearts + mix[2] * diamonds + mix[3] * clubs
        jokers = mix[4] * max(hearts, diamonds) + mix[5] * max(spades, clubs)
        risk = 1 / (self.table.bank - x)
        return risk * bust + (1 - risk) * (plain + jokers) / self.safe_cards


class _Level(NamedTuple):
    """The player's chance for each way in which the next card may end a row of some length."""

    bust: float  # it is the Ace
    ended: list[float]  # it ends the turn, by suit; empty if only the Ace is left
    declared: float  # the mean of those, which is what THE LAST CARD is worth


_rest_of = lru_cache(maxsize=_KEPT)(_Rest)


def _most_hits(left: tuple[int, ...]) -> int:
    """How many cards would answer a SUMMON of the likeliest suit."""
    spades, hearts, diamonds, clubs, red_jokers, black_jokers = left
    return max(hearts + red_jokers, diamonds + red_jokers, max(spades, clubs) + black_jokers)
