"""One position of a game. Seats are numbered from 1."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from .cards import Bank, Card, Suit
from .jokers import EMPTY_ROW, Readings
from .ruleset import MAX_PLAYERS, MIN_PLAYERS, Ranking, Rules


class Phase(StrEnum):
    OPENING = "opening"
    TURN = "turn"
    JOKER = "joker"
    GIFT = "gift"
    NAME = "name"
    SUMMON = "summon"
    DEATH = "death"
    FINAL = "final"
    OVER = "over"


class State(NamedTuple):
    rules: Rules
    phase: Phase
    player: int  # the seat to act; when the game is over, the seat that acted last
    bank: Bank
    piles: tuple[tuple[Card, ...], ...]
    out: frozenset[int] = frozenset()
    row: tuple[Card, ...] = ()
    readings: Readings = EMPTY_ROW
    declared: bool = False  # the row's newest card was THE LAST CARD
    to_draw: int = 0  # cards still to come in a DEATH or a SUMMON
    named: Suit | None = None  # the suit that a SUMMON waits for
    contenders: tuple[int, ...] = ()  # in the opening draw

    @property
    def seats(self) -> range:
        return range(1, len(self.piles) + 1)

    def pile(self, seat: int) -> int:
        return len(self.piles[seat - 1])

    def others(self) -> tuple[int, ...]:
        """The other seats that are still in, in turn order from the player."""
        order = (*range(self.player + 1, len(self.piles) + 1), *range(1, self.player))
        return tuple(seat for seat in order if seat not in self.out)

    def next_player(self) -> int:
        """The next seat still in: the player's own, if alone."""
        return (*self.others(), self.player)[0]

    def standing(self, seat: int) -> tuple[bool, int]:
        """What seats are ranked by: higher is better."""
        return self.rules.ranking == Ranking.SURVIVORS_FIRST and seat not in self.out, self.pile(
            seat
        )

    def places(self) -> tuple[int, ...]:
        """Each seat's place if the game ended now. Equal seats share one."""
        standings = [self.standing(seat) for seat in self.seats]
        return tuple(1 + sum(other > own for other in standings) for own in standings)

    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places(), 1) if place == 1)

    def winners(self) -> tuple[int, ...]:
        return self.leaders() if self.phase is Phase.OVER else ()


def new_game(players: int, rules: Rules | None = None, first: int | None = None) -> State:
    """The starting position. Without `first`, an opening draw decides who starts."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"a game needs {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    if first is not None and not 1 <= first <= players:
        raise ValueError(f"first must be a seat from 1 to {players}, not {first}")
    rules = rules or Rules()
    state = State(rules, Phase.TURN, first or 1, rules.full_bank(players), ((),) * players)
    return state if first else state._replace(phase=Phase.OPENING, contenders=tuple(state.seats))
