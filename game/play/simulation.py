"""Games between bots, and their totals. Memory does not grow with the number of games."""

from collections.abc import Callable, Iterator, Sequence, Sized
from math import sqrt
from random import Random
from typing import NamedTuple

from ..bots import BOTS, Bot, ask_bot
from ..rules import MAX_PLAYERS, MIN_PLAYERS, Move, Phase, Rules, State, new_game
from ..rules.checks import as_tuple, as_whole, check_type, wrong_type
from ..rules.engine import MutableState
from .dealer import SEEDS, check_seed, deal, derive
from .processes.own_bots import BotFailure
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


class GameSummary(NamedTuple):
    """What a `Tally` needs of a finished game. It is quick to send between processes."""

    moves: int  # how many were made
    winners: tuple[int, ...]  # the seats that share first place
    out: tuple[int, ...]  # the seats that busted
    piles: tuple[int, ...]  # how many cards each seat has, seat 1 first


def summarise(game: Game) -> GameSummary:
    record, end = game
    return GameSummary(len(record.moves), end.winners(), tuple(end.out), end.pile_sizes)


def simulate(games: int, seats: Sequence[str | Bot], rules: Rules, seed: int) -> Iterator[Game]:
    """Play games between bots, and yield each as it ends. A seat is a bot, or a name in BOTS.

    An opening draw decides who starts each game. The same seed gives the same games.

    >>> [game.end.winners() for game in simulate(3, ["steady", "random"], Rules(), seed=1)]
    [(1,), (2,), (1,)]
    """
    # The games come from an inner generator, so that a wrong argument is refused at the call.
    games = as_whole("games", games, low=0)
    play = numbered_games(seats, rules, seed)
    return (play(number) for number in range(games))


def numbered_games(seats: Sequence[str | Bot], rules: Rules, seed: int) -> Callable[[int], Game]:
    """Return a function that plays any one game of a simulation, counted from 0."""
    bots = [_named_bot(seat) for seat in as_tuple("seats", seats, "bots or their names")]
    start = new_game(len(bots), rules)
    check_seed(seed)
    return lambda number: _play(bots, start, derive("game", seed, number) % SEEDS)


def _named_bot(seat: str | Bot) -> tuple[str, Bot]:
    if isinstance(seat, str):
        return seat, BOTS[seat]
    if not callable(seat):
        raise wrong_type("each seat", seat, "a bot's name, or a function of a state and an rng")
    return getattr(seat, "__name__", "bot"), seat


def _play(bots: Sequence[tuple[str, Bot]], state: State, seed: int) -> Game:
    rng = Random(derive("bots", seed))
    players = tuple(f"{name} {number}" for number, (name, _) in enumerate(bots, 1))
    moves: list[Move] = []
    position, over = MutableState(state), Phase.OVER
    while state.phase is not over:
        name, bot = bots[state.player - 1]
        try:
            move = ask_bot(name, bot, state, rng)
        except BotFailure as failure:
            failure.record = Record(players, state.rules, tuple(moves), seed=seed)
            raise
        if move.takes_card:
            move = move.dealt(deal(seed, len(moves), state.bank))
        position.play(move)  # `ask_bot` has checked it
        state = position.frozen()
        moves.append(move)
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
        end = game.end
        if end.phase is not Phase.OVER:
            raise ValueError("this game is not over, and a tally counts only finished games")
        if len(end.seats) > len(self.wins):
            raise ValueError(f"a tally of {len(self.wins)} seats got a game of {len(end.seats)}")
        self.add_summary(summarise(game))

    def add_summary(self, game: GameSummary) -> None:
        """Count one finished game by its figures."""
        self.games += 1
        self.moves += game.moves
        self.longest = max(self.longest, game.moves)
        if len(game.out) == len(game.piles):
            self.all_bust += 1
        for seat in game.winners:
            self.wins[seat - 1] += 1 / len(game.winners)
        for seat in game.out:
            self.busts[seat - 1] += 1
        for index, pile in enumerate(game.piles):
            self.cards[index] += pile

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
