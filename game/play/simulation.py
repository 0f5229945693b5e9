"""Bots against bots, one game at a time, and a tally that stays the same size however many are played."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from ..bots import BOTS, Bot
from ..rules import Move, Phase, Rules, State, apply, new_game
from .dealer import SEEDS, deal, derive
from .record import Record

_Z = 1.96  # 95% confidence


class Game(NamedTuple):
    record: Record
    end: State


def simulate(games: int, seats: Sequence[str | Bot], rules: Rules, seed: int) -> Iterator[Game]:
    """Finished games between bots, given by name or as functions. An opening draw decides who starts each."""
    bots = [BOTS[seat] if isinstance(seat, str) else seat for seat in seats]
    names = (seat if isinstance(seat, str) else getattr(seat, "__name__", "bot") for seat in seats)
    players = tuple(f"{name} {number}" for number, name in enumerate(names, 1))
    start = new_game(len(seats), rules)
    for number in range(games):
        game_seed = derive("game", seed, number) % SEEDS
        rng = Random(derive("bots", game_seed))
        state = start
        moves: list[Move] = []
        while state.phase is not Phase.OVER:
            move = bots[state.player - 1](state, rng)
            if move.takes_card:
                move = move.dealt(deal(game_seed, len(moves), state.bank))
            state, _ = apply(state, move)
            moves.append(move)
        yield Game(Record(players, rules, tuple(moves), seed=game_seed), state)


class Tally:
    """Totals over finished games. The lists have one entry for each seat."""

    def __init__(self, seats: int) -> None:
        self.games = self.moves = self.longest = self.all_bust = 0
        self.wins = [0.0] * seats  # a shared win is split
        self.busts = [0] * seats
        self.cards = [0] * seats

    def add(self, game: Game) -> None:
        end, length = game.end, len(game.record.moves)
        self.games += 1
        self.moves += length
        self.longest = max(self.longest, length)
        self.all_bust += len(end.out) == len(end.seats)
        winners = end.winners()
        for seat in end.seats:
            self.wins[seat - 1] += (seat in winners) / len(winners)
            self.busts[seat - 1] += seat in end.out
            self.cards[seat - 1] += end.pile(seat)

    def per_game(self, totals: Sequence[float]) -> list[float]:
        return [total / self.games for total in totals]

    def win_intervals(self) -> list[tuple[float, float]]:
        """Wilson's 95% interval for each seat's win share. It stays sensible for few games and for shares near 0."""
        pull = _Z * _Z / self.games
        intervals = []
        for share in self.per_game(self.wins):
            centre = (share + pull / 2) / (1 + pull)
            margin = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
            intervals.append((max(0.0, centre - margin), min(1.0, centre + margin)))
        return intervals
