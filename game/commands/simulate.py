"""`simulate`: play bots against each other, and report how each seat fared."""

import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from ..play import Record
from ..play.dealer import SEEDS
from ..play.house_rules import written_rules
from ..play.simulation import Tally, simulate
from ..reading.writer import inline
from ..refusal import Refusal
from ..rules import Rules
from ..storage.records import to_yaml
from .console import complain

PROGRESS_EVERY = 3.0  # seconds; a shorter run says nothing on standard error


def run(
    games: int,
    seats: Sequence[str],
    rules: Rules,
    seed: int | None,
    as_json: bool,
    records: Path | None,
) -> int:
    """Play the games and print the results, as a table or as JSON. Return the exit status."""
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    tally = Tally(len(seats))
    seconds = 0.0  # spent playing, without the time spent writing records
    with _recorder(records) as write:
        run_began = game_began = last_progress = perf_counter()
        for game in simulate(games, seats, rules, seed):
            now = perf_counter()
            seconds += now - game_began
            tally.add(game)
            write(game.record)
            if now - last_progress >= PROGRESS_EVERY:
                left = (now - run_began) * (games - tally.games) / tally.games
                complain(f"{tally.games:,} of {games:,} games, about {left:,.0f} s to go")
                last_progress = now
            game_began = perf_counter()
    report = _json if as_json else _text
    print(report(tally, seats, rules, seed, seconds))
    return 0


@contextmanager
def _recorder(path: Path | None) -> Iterator[Callable[[Record], object]]:
    """Give a function that writes a record to `path`, or does nothing if there is no path."""
    if path is None:
        yield lambda record: None
        return
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield lambda record: file.write("---\n" + to_yaml(record))
    except OSError as error:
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
    lines = [
        f"games: {tally.games:,}",
        f"seed:  {seed}",
        f"rules: {inline(written_rules(rules))}",
        "",
        "seat  bot        wins     95% interval    busts  mean pile",
    ]
    wins = tally.per_game(tally.wins)
    busts = tally.per_game(tally.busts)
    piles = tally.per_game(tally.cards)
    rows = zip(seats, wins, tally.win_intervals(), busts, piles, strict=True)
    for seat, (bot, share, (low, high), bust_rate, pile) in enumerate(rows, 1):
        interval = f"{low:.1%} to {high:.1%}"
        figures = f"{share:>7.1%}{interval:>17}{bust_rate:>9.1%}{pile:>11.1f}"
        lines.append(f"{seat:>4}  {bot:<8}{figures}")
    mean_moves = tally.moves / tally.games
    lines += [
        "",
        f"A game took {mean_moves:.1f} moves on average, and the longest {tally.longest}.",
        f"Everyone busted in {tally.all_bust / tally.games:.1%} of the games.",
        f"{tally.moves:,} moves were played in {seconds:.2f} s.",
    ]
    return "\n".join(lines)
