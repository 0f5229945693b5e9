"""One position of a game. Seats are numbered from 1."""

from __future__ import annotations

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from . import winning
from .cards import Bank, Card, Suit
from .checks import as_whole
from .jokers import EMPTY_ROW, Readings
from .ruleset import MAX_PLAYERS, MIN_PLAYERS, Rules, as_rules


class Phase(StrEnum):
    """What the game is waiting for.

    >>> print(new_game(3).phase, new_game(3, first=1).phase)
    opening turn
    """

    OPENING = "opening"  # a card of the draw that decides who starts
    TURN = "turn"  # the choice between `draw` and `last`
    JOKER = "joker"  # the choice of how to read the jokers: `stop` or `continue`
    GIFT = "gift"  # the choice of who gets the row
    NAME = "name"  # the choice of a suit to summon
    SUMMON = "summon"  # a card of a SUMMON
    DEATH = "death"  # a card that the victim of a DEATH must draw
    FINAL = "final"  # the bank's last card, which is safe
    OVER = "over"  # nothing: the game has ended


class State(NamedTuple):
    """One position of a game. It never changes: `new_game` and `apply` make new ones.

    >>> state, _ = apply(new_game(3, first=1), Move.parse("last 4H"))
    >>> state.player, state.pile(1), state.others(), state.places()
    (2, 1, (3, 1), (1, 2, 2))
    """

    rules: Rules  # the house rules
    phase: Phase  # what the game is waiting for
    player: int  # the seat to act; when the game is over, the seat that acted last
    bank: Bank  # the face-down cards
    piles: tuple[tuple[Card, ...], ...]  # the cards that each seat has earned, seat 1 first
    out: frozenset[int] = frozenset()  # the seats that have busted
    row: tuple[Card, ...] = ()  # the face-up cards, oldest first
    readings: Readings = EMPTY_ROW  # the ways in which the row's jokers can still be understood
    declared: bool = False  # the row's newest card was THE LAST CARD
    to_draw: int = 0  # cards still to come in a DEATH or a SUMMON
    named: Suit | None = None  # the suit that a SUMMON waits for
    contenders: tuple[int, ...] = ()  # the seats that are left in the opening draw

    @property
    def seats(self) -> range:
        """The numbers of all seats, busted or not."""
        return range(1, len(self.piles) + 1)

    @property
    def pile_sizes(self) -> tuple[int, ...]:
        """How many cards each seat has earned, seat 1 first."""
        return tuple(map(len, self.piles))

    @property
    def still_in(self) -> tuple[int, ...]:
        """The seats that have not busted, in turn order from the player."""
        return self.others() if self.player in self.out else (self.player, *self.others())

    @property
    def unearned(self) -> int:
        """How many cards are in the bank or the row."""
        return len(self.bank) + len(self.row)

    def pile(self, seat: int) -> int:
        """Return how many cards this seat has earned."""
        if type(seat) is not int or not 1 <= seat <= len(self.piles):  # bots ask very often
            seat = as_whole("seat", seat, 1, len(self.piles))
        return len(self.piles[seat - 1])

    def others(self) -> tuple[int, ...]:
        """The other seats that are still in, in turn order from the player."""
        return seats_after(self.player, len(self.piles), frozenset(self.out))

    def next_player(self) -> int:
        """The next seat still in: the player's own, if alone."""
        others = self.others()
        return others[0] if others else self.player

    def standing(self, seat: int) -> winning.Standing:
        """What seats are ranked by: higher is better."""
        return winning.standing(self.pile(seat), seat not in self.out, self.rules.ranking)

    def places(self) -> tuple[int, ...]:
        """Each seat's place if the game ended now. Equal seats share one."""
        return winning.places(self.pile_sizes, self.still_in, self.rules.ranking)

    def leaders(self) -> tuple[int, ...]:
        """The seats that would win if the game ended now."""
        return winning.leaders(self.pile_sizes, self.still_in, self.rules.ranking)

    def winners(self) -> tuple[int, ...]:
        """The seats that won, or none while the game goes on."""
        return self.leaders() if self.phase is Phase.OVER else ()


@lru_cache(maxsize=4096)
def seats_after(player: int, players: int, out: frozenset[int]) -> tuple[int, ...]:
    """Return the seats that are not out, in turn order from the one after `player`."""
    order = (*range(player + 1, players + 1), *range(1, player))
    return tuple(seat for seat in order if seat not in out)


def new_game(players: int, rules: Rules | None = None, first: int | None = None) -> State:
    """Return the starting position. Without `first`, an opening draw decides who starts.

    >>> state = new_game(4, Rules(jokers=True), first=2)
    >>> state.player, len(state.bank)
    (2, 54)
    """
    players = as_whole("the number of players", players, MIN_PLAYERS, MAX_PLAYERS)
    rules = as_rules(rules)
    state = State(rules, Phase.TURN, 1, rules.full_bank(players), piles=((),) * players)
    if first is None:
        return state._replace(phase=Phase.OPENING, contenders=tuple(state.seats))
    return state._replace(player=as_whole("the first seat", first, 1, players))
