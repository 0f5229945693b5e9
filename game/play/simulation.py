"""Games between bots, and their totals. Memory does not grow with the number of games."""

from collections.abc import Iterator, Sequence, Sized
from math import sqrt
from random import Random
from typing import NamedTuple

from ..bots import BOTS, Bot, ask_bot
from ..rules import MAX_PLAYERS, MIN_PLAYERS, Move, Phase, Rules, State, new_game
from ..rules.checks import as_tuple, as_whole, check_type, wrong_type
from ..rules.mutable_state import MutableState
from .dealer import SEEDS, check_seed, deal, derive
from .record import Record

_Z = 1.96  # 95% of a normal distribution lies within this many standard deviations


class Game(NamedTuple):
    """A finished game.

    >>> game = next(simulate(1, ["steady", "bull"], Rules(), seed=1))
    >>> game.record.state() == game.end
    True
    """

    record: Record  # every move
    end: State  # the last position


def simulate(games: int, seats: Sequence[str | Bot], rules: Rules, seed: int) -> Iterator[Game]:
    """Play games between bots, and yield each as it ends. A seat is a bot, or a name in BOTS.

    An opening draw decides who starts each game. The same seed gives the same games.

    >>> [game.end.winners() for game in simulate(3, ["steady", "random"], Rules(), seed=1)]
    [(1,), (2,), (1,)]
    """
    # The games come from an inner generator, so that a wrong argument is refused at the call.
    games = as_whole("games", games, low=0)
    bots = [_named_bot(seat) for seat in as_tuple("seats", seats, "bots or their names")]
    start = new_game(len(bots), rules)
    check_seed(seed)
    return (_play(bots, start, derive("game", seed, number) % SEEDS) for number in range(games))


def _named_bot(seat: str | Bot) -> tuple[str, Bot]:
    if isinstance(seat, str):
        return seat, BOTS[seat]
    if not callable(seat):
        raise wrong_type("each seat", seat, "a bot's name, or a function of a state and an rng")
    return getattr(seat, "__name__", "bot"), seat


def _play(bots: Sequence[tuple[str, Bot]], state: State, seed: int) -> Game:
    rng = Random(derive("bots", seed))
    moves: list[Move] = []
    position, over = MutableState(state), Phase.OVER
    while state.phase is not over:
        name, bot = bots[state.player - 1]
        move = ask_bot(name, bot, state, rng)
        if move.takes_card:
            move = move.dealt(deal(seed, len(moves), state.bank))
        position.play(move)  # `ask_bot` has checked it
        state = position.frozen()
        moves.append(move)
    players = tuple(f"{name} {number}" for number, (name, _) in enumerate(bots, 1))
    return Game(Record(players, state.rules, tuple(moves), seed=seed), state)


class Tally:
    """Totals over finished games. `seats` is their number, or the list that `simulate` takes.

    >>> seats = ["steady", "random"]
    >>> tally = Tally(seats)
    >>> for game in simulate(10, seats, Rules(), seed=1):
    ...     tally.add(game)
    >>> tally.per_game(tally.wins)
    [0.45, 0.55]
    """

    def __init__(self, seats: int | Sequence[str | Bot]) -> None:
        if isinstance(seats, Sized):
            seats = len(as_tuple("seats", seats, "bots or their names"))
        seats = as_whole("the number of seats", seats, MIN_PLAYERS, MAX_PLAYERS)
        self.games = 0
        self.moves = 0  # in all games together
        self.longest = 0  # the most moves in one game
        self.all_bust = 0  # games in which everyone busted
        # These have one entry for each seat.
        self.wins = [0.0] * seats  # a shared win is split
        self.busts = [0] * seats
        self.cards = [0] * seats

    def add(self, game: Game) -> None:
        """Count one finished game."""
        check_type("game", game, Game)
        end, length = game.end, len(game.record.moves)
        if end.phase is not Phase.OVER:
            raise ValueError("this game is not over, and a tally counts only finished games")
        if len(end.seats) > len(self.wins):
            raise ValueError(f"a tally of {len(self.wins)} seats got a game of {len(end.seats)}")
        self.games += 1
        self.moves += length
        self.longest = max(self.longest, length)
        if len(end.out) == len(end.seats):
            self.all_bust += 1
        winners = end.winners()
        for seat in winners:
            self.wins[seat - 1] += 1 / len(winners)
        for seat in end.out:
            self.busts[seat - 1] += 1
        for seat in end.seats:
            self.cards[seat - 1] += end.pile(seat)

    def per_game(self, totals: Sequence[float]) -> list[float]:
        """Divide each total, such as those of `wins`, by the number of games."""
        if not self.games:
            raise ValueError("the tally is empty: add a game first")
        return [total / self.games for total in as_tuple("totals", totals, "numbers")]

    def win_intervals(self) -> list[tuple[float, float]]:
        """Return the 95% interval of each seat's share of the wins.

        It is Wilson's interval, which stays sensible for few games and for shares near 0.
        """
        shares = self.per_game(self.wins)
        pull = _Z * _Z / self.games  # how far the centre moves towards one half
        intervals = []
        for share in shares:
            centre = (share + pull / 2) / (1 + pull)
            margin = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
            intervals.append((max(0.0, centre - margin), min(1.0, centre + margin)))
        return intervals
