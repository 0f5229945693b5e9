"""Totals for each player name.

One file holds the totals and the fingerprints of the games that they count. So a game is counted
exactly once, under any number of file names, whichever copy of the game is killed or writes last.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..disk.files import names_in
from ..play import Record
from ..play.keep_or_lose.guesses import GuessScore
from ..play.keep_or_lose.scores import Scoreboard, best_guessers
from ..play.seats import name_key
from ..rules import Phase
from ..solo.descent.tables import is_descent
from ..solo.judge import Judge
from .folder import DataFolder
from .games import fingerprint, fingerprint_in, newest_first, read_kept_record
from .json_files import checked, count, read_json, to_json
from .kept_file import KeptFile
from .renames import (
    Origin,
    Rename,
    Renames,
    joined,
    name_now,
    not_among,
    origin_of,
    read_renames,
    written_renames,
)

FORMAT = 3  # format 2 had no renames, and format 1 listed the games by file name only
COUNT_AT_ONCE = 5  # games; the rest are counted while the thread has nothing else to do
COUNT_PER_WRITE = 200


class PlayerStatistics(NamedTuple):
    """One row of the statistics screen."""

    name: str
    games: int = 0  # rounds, that is
    wins: int = 0  # a shared win counts for each winner
    best_pile: int = 0
    longest_row: int = 0
    busts: int = 0
    bot: bool = False  # a person who borrows a bot's name does not get its wins
    right_guesses: int = 0  # at "Keep or lose?"
    best_guesser: int = 0  # the matches in which nobody guessed better


class Totals(NamedTuple):
    """Everything in `statistics.json`."""

    players: list[PlayerStatistics]  # most wins first
    # The fingerprint of each file that is in the totals. None where format 1 did not keep it.
    counted: dict[str, str | None]
    renames: tuple[Rename, ...] = ()  # those that the rows have followed


class Result(NamedTuple):
    """What one game adds to the totals."""

    fingerprint: str
    origin: Origin
    players: list[PlayerStatistics]  # under the names that the record has

    def rows(self, renames: Sequence[Rename]) -> list[PlayerStatistics]:
        """Return the rows under today's names."""
        return _renamed(self.players, lambda name: name_now(name, self.origin, renames))


def result_of(record: Record) -> Result:
    """Return what the game adds to the totals: nothing if it is unfinished, or of the Descent."""
    judge, guessing = Judge(record), Scoreboard(record, position=0)
    for step in record.steps():
        judge.take(step)
        guessing.reveal(step)
    if judge.state.phase is not Phase.OVER or is_descent(record):
        return Result(fingerprint(record), origin_of(record), [])
    own = {seat: judge.result(seat) for seat in judge.state.seats}
    right_guesses, titled = _guessing_in(record, list(guessing.scores.values()))
    players = [
        PlayerStatistics(
            name,
            games=int(own[seat].played),
            wins=int(own[seat].won),
            best_pile=own[seat].pile,
            longest_row=judge.earned(seat).bests["row"],
            busts=int(own[seat].busted and own[seat].played),
            bot=record.match is not None and record.match.seats[seat - 1].bot is not None,
            right_guesses=right_guesses.get(seat, 0),
            best_guesser=int(seat in titled),
        )
        for seat in judge.state.seats
        for name in _credited(record, seat)
    ]
    # Someone whose stand-in did everything gets no row.
    rows = [row for row in players if row != PlayerStatistics(row.name)]
    return Result(fingerprint(record), origin_of(record), rows)


def _credited(record: Record, seat: int) -> list[str]:
    """Return the seat's name or, for a team, those of its members."""
    members = record.match.seats[seat - 1].members if record.match else ()
    return [member.name for member in members] or [record.players[seat - 1]]


def _guessing_in(
    record: Record, scores: list[GuessScore]
) -> tuple[dict[int, int], tuple[int, ...]]:
    """Return each seat's points in this round and, if it ends its match, the best guessers."""
    earlier = dict(enumerate(record.guesses.earlier, 1))
    points = {
        seat: score.points - earlier.get(seat, GuessScore()).points
        for seat, score in enumerate(scores, 1)
    }
    is_last_round = record.match is None or record.match.round >= record.match.rounds
    return points, best_guessers(scores) if is_last_round else ()


class StatisticsKeeper:
    """Keeps the totals up to date with `games/`."""

    def __init__(self, folder: DataFolder, renames: Renames) -> None:
        self._folder, self._renames = folder, renames
        path = folder.places.data / "statistics.json"
        self._file = KeptFile(folder, path, _read, _to_text, empty=Totals([], {}))
        self._waiting: list[str] = []  # files still to read, the newest last
        self._results: dict[str, Result] = {}  # files that are read, but not in the totals yet
        self._passed_over: set[str] = set()  # files of a newer version
        self._catching_up = False

    @property
    def counting(self) -> bool:
        """Whether there may be games that the totals do not include yet."""
        return self._catching_up or not self._file.loaded

    @property
    def fingerprints(self) -> dict[str, str | None]:
        """The fingerprints of the counted files, by name."""
        return self._file.value.counted

    def players(self, recent: Sequence[Result]) -> list[PlayerStatistics]:
        """Return the rows from memory, adding those `recent` games that they lack."""
        totals = _with_renames(self._renames.oldest_first, self._file.value)
        counted = set(totals.counted.values())
        uncounted = [game for game in recent if game.fingerprint not in counted]
        extra = [row for game in uncounted for row in game.rows(totals.renames)]
        return _merged([*totals.players, *extra])

    def catch_up(self) -> None:
        """A job for the thread: count the newest games now, and any others bit by bit."""
        self._file.read()
        self._renames.file.read()
        self._renames.include(self._file.value.renames)  # in case their own file was lost
        if self._renames.oldest_first != self._file.value.renames:
            self._file.change(partial(_with_renames, self._renames.oldest_first))
        known = {name for name, counted_as in self.fingerprints.items() if counted_as}
        names = set(names_in(self._folder.places.games, ".yaml"))
        self._waiting = newest_first(names - known - self._passed_over - set(self._results))[::-1]
        self._catching_up = bool(self._waiting)
        for _ in range(COUNT_AT_ONCE):
            self._count_next()

    def _count_next(self) -> None:
        if self._waiting:
            name = self._waiting.pop()
            try:
                self._read_game(name)
            except Exception as error:  # one bad file must not hold up the others
                self._folder.worker.failed(self.catch_up, error)
        if self._results and (len(self._results) >= COUNT_PER_WRITE or not self._waiting):
            results, self._results = self._results, {}
            self._file.change(partial(_with_results, results))
        self._catching_up = bool(self._waiting)
        if self._waiting:
            self._folder.worker.when_idle(self._count_next)

    def _read_game(self, name: str) -> None:
        path = self._folder.places.games / name
        record = read_kept_record(self._folder, path)
        if record:
            self._results[name] = result_of(record)
        elif path.exists():
            self._passed_over.add(name)


def _with_results(results: dict[str, Result], totals: Totals) -> Totals:
    rows, counted = list(totals.players), dict(totals.counted)
    games = set(counted.values())
    for name, result in results.items():
        if counted.get(name):
            continue  # another copy of the game was quicker
        is_in_totals, is_copy = name in counted, result.fingerprint in games
        if is_in_totals and is_copy:  # format 1 counted the game under each of its names
            rows += [_negated(row) for row in result.rows(totals.renames)]
        elif not is_in_totals and not is_copy:
            rows += result.rows(totals.renames)
        counted[name] = result.fingerprint
        games.add(result.fingerprint)
    return Totals(_merged(rows), counted, totals.renames)


def _with_renames(renames: Sequence[Rename], totals: Totals) -> Totals:
    rows = totals.players
    for rename in not_among(totals.renames, renames):
        rows = _merged(_renamed(rows, rename.applied_to))
    return Totals(rows, totals.counted, joined(totals.renames, renames))


def _renamed(
    rows: Iterable[PlayerStatistics], new_name: Callable[[str], str | None]
) -> list[PlayerStatistics]:
    """Return the rows with the people's new names, and without those who have none."""
    names = ((row, row.name if row.bot else new_name(row.name)) for row in rows)
    return [row._replace(name=name) for row, name in names if name is not None]


def _negated(row: PlayerStatistics) -> PlayerStatistics:
    """Return what takes a game out of format 1's totals, which had no guesses."""
    return PlayerStatistics(row.name, -row.games, -row.wins, busts=-row.busts, bot=row.bot)


def _merged(rows: Iterable[PlayerStatistics]) -> list[PlayerStatistics]:
    """Return one row for each player, most wins first. Ada and ada are the same player."""
    players: dict[tuple[str, bool], PlayerStatistics] = {}
    for row in rows:
        key = name_key(row.name), row.bot
        old = players.get(key, PlayerStatistics(row.name))
        players[key] = PlayerStatistics(
            min(old.name, row.name, key=_spelling_order),
            games=max(0, old.games + row.games),
            wins=max(0, old.wins + row.wins),
            best_pile=max(old.best_pile, row.best_pile),
            longest_row=max(old.longest_row, row.longest_row),
            busts=max(0, old.busts + row.busts),
            bot=row.bot,
            right_guesses=old.right_guesses + row.right_guesses,
            best_guesser=old.best_guesser + row.best_guesser,
        )
    return sorted(players.values(), key=lambda row: (-row.wins, row.games, row.name, row.bot))


def _spelling_order(name: str) -> tuple[bool, int, str]:
    """Prefer Ada to ADA and ada, whichever was typed first."""
    return name.isupper() or name.islower(), len(name), name


def _to_text(totals: Totals) -> str:
    players = [player._asdict() for player in totals.players]
    renames = written_renames(totals.renames)
    return to_json(FORMAT, {"players": players, "counted": totals.counted, "renames": renames})


def _read(path: Path) -> Totals:
    content = read_json(path, FORMAT)
    players = _merged(_read_player(row) for row in checked(content.get("players"), list))
    if content["format"] == 1:
        return Totals(players, _with_fingerprints(checked(content.get("counted"), list)))
    counted = checked(content.get("counted"), dict)
    for counted_as in counted.values():
        if counted_as is not None:
            checked(counted_as, str)
    return Totals(players, counted, read_renames(content.get("renames", [])))


def _read_player(value: object) -> PlayerStatistics:
    row = checked(value, dict)
    keys = ("games", "wins", "best_pile", "longest_row", "busts")
    figures = {key: count(row.get(key)) for key in keys}
    figures |= {key: count(row.get(key, 0)) for key in ("right_guesses", "best_guesser")}
    return PlayerStatistics(checked(row.get("name"), str), bot=bool(row.get("bot")), **figures)


def _with_fingerprints(names: list[object]) -> dict[str, str | None]:
    """Convert format 1's list. A file that may be a copy gets None, so that it is read again."""
    counted: dict[str, str | None] = {}
    games = set()
    for name in sorted({checked(name, str) for name in names}):
        game = fingerprint_in(name)
        counted[name] = None if game in games else game
        games.add(game)
    return counted
