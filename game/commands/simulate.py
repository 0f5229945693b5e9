"""`simulate`: play bots against each other, and report how each seat fared."""

import json
import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from time import perf_counter

from ..bots import BOTS
from ..play.dealer import SEEDS
from ..play.house_rules import written_rules
from ..play.processes.own_bots import BotFailure, load_bot
from ..play.processes.parallel import cores, in_order
from ..play.simulation import GameSummary, Tally, numbered_games, summarise
from ..reading.writer import inline
from ..refusal import Refusal
from ..rules import Rules
from ..storage.records import to_yaml
from .arguments import Arguments
from .console import complain, is_closed_pipe

PROGRESS_EVERY = 3.0  # seconds; a shorter run says nothing on standard error
_BOT_COLUMN = 8  # characters, unless a bot's name is longer

# Plays the game with a given number, and returns its figures and the text of its record.
Play = Callable[[int], tuple[GameSummary, str]]


def run(arguments: Arguments, rules: Rules) -> int:
    """Play the games and print the results, as a table or as JSON. Return the exit status."""
    games, seats, jobs = arguments.games, arguments.seats, arguments.jobs or cores()
    seed = secrets.randbelow(SEEDS) if arguments.seed is None else arguments.seed
    # A user's bot may change the working directory.
    records = arguments.records and arguments.records.absolute()
    prepare = partial(_prepare, seats, rules, seed, with_records=records is not None)
    prepare()  # a bot that cannot be loaded is refused before the file of records is emptied
    tally = Tally(len(seats))
    began = last_progress = perf_counter()
    with _recorder(records) as write, closing(in_order(prepare, games, jobs)) as played:
        try:
            for summary, record in played:
                tally.add_summary(summary)
                write(record)
                now = perf_counter()
                if now - last_progress >= PROGRESS_EVERY:
                    left = (now - began) * (games - tally.games) / tally.games
                    complain(f"{tally.games:,} of {games:,} games, about {left:,.0f} s to go")
                    last_progress = now
        except BotFailure as failure:
            so_far = "---\n" + to_yaml(failure.record) if failure.record else ""
            write(so_far)
            which = f"This is game {tally.games + 1:,} of --seed {seed}, as far as it went:"
            raise Refusal(f"{failure}\n{which}\n{so_far.rstrip()}") from None
    report = _json if arguments.json else _text
    print(report(tally, seats, rules, seed, perf_counter() - began))
    return 0


def _prepare(seats: Sequence[str], rules: Rules, seed: int, with_records: bool) -> Play:
    """Load the bots in this process. What they print must not get among the results."""
    with redirect_stdout(sys.stderr):
        bots = [seat if seat in BOTS else load_bot(seat) for seat in seats]
    play_game = numbered_games(bots, rules, seed)

    def play(number: int) -> tuple[GameSummary, str]:
        with redirect_stdout(sys.stderr):
            game = play_game(number)
        return summarise(game), "---\n" + to_yaml(game.record) if with_records else ""

    return play


@contextmanager
def _recorder(path: Path | None) -> Iterator[Callable[[str], object]]:
    """Give a function that writes text to `path`, or does nothing if there is no path."""
    if path is None:
        yield lambda text: None
        return
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield file.write
    except OSError as error:
        if is_closed_pipe(error):
            raise  # the records went to a program that has read enough, which is no error
        fix = "give --records a file in a folder that exists, is writable and has room"
        raise Refusal(f"{path}: the records cannot be written ({error.strerror}); {fix}") from None


def _json(tally: Tally, seats: Sequence[str], rules: Rules, seed: int, seconds: float) -> str:
    return json.dumps(
        {
            "games": tally.games,
            "moves": tally.moves,
            "seconds": seconds,
            "seed": seed,
            "seats": seats,
            "rules": written_rules(rules),
            "win_share": tally.per_game(tally.wins),
            "win_interval": tally.win_intervals(),
            "bust_rate": tally.per_game(tally.busts),
            "mean_pile": tally.per_game(tally.cards),
            "all_bust_rate": tally.all_bust / tally.games,
            "mean_moves": tally.moves / tally.games,
            "most_moves": tally.longest,
        }
    )


def _text(tally: Tally, seats: Sequence[str], rules: Rules, seed: int, seconds: float) -> str:
    width = max(_BOT_COLUMN, *map(len, seats))
    lines = [
        f"games: {tally.games:,}",
        f"seed:  {seed}",
        f"rules: {inline(written_rules(rules))}",
        "",
        f"seat  {'bot':<{width}}   wins     95% interval    busts  mean pile",
    ]
    wins = tally.per_game(tally.wins)
    busts = tally.per_game(tally.busts)
    piles = tally.per_game(tally.cards)
    rows = zip(seats, wins, tally.win_intervals(), busts, piles, strict=True)
    for seat, (bot, share, (low, high), bust_rate, pile) in enumerate(rows, 1):
        interval = f"{low:.1%} to {high:.1%}"
        figures = f"{share:>7.1%}{interval:>17}{bust_rate:>9.1%}{pile:>11.1f}"
        lines.append(f"{seat:>4}  {bot:<{width}}{figures}")
    mean_moves = tally.moves / tally.games
    lines += [
        "",
        f"A game took {mean_moves:.1f} moves on average, and the longest {tally.longest}.",
        f"Everyone busted in {tally.all_bust / tally.games:.1%} of the games.",
        f"{tally.moves:,} moves were played in {seconds:.2f} s.",
    ]
    return "\n".join(lines)
