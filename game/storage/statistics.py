"""Totals for each player name.

One file holds the totals and the names of the games that they count, so a game is counted exactly
once, whichever copy of the game is killed or writes last.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..disk.files import names_in
from ..play import Record
from ..play.story import story_of
from ..rules import Phase
from .folder import DataFolder, text, whole
from .games import newest_first


class PlayerStatistics(NamedTuple):
    """One row of the statistics screen."""

    name: str
    games: int = 0
    wins: int = 0
    best_pile: int = 0
    longest_row: int = 0
    busts: int = 0
    bot: bool = False


Players = dict[
    tuple[str, bool], PlayerStatistics
]  # a person who borrows a bot's name does not get its wins


class Totals(NamedTuple):
    """Everything in `statistics.json`."""

    players: Players
    counted: frozenset[str]  # file names in games/

    def ranking(self) -> list[PlayerStatistics]:
        """Return the rows, most wins first."""
        return sorted(
            self.players.values(),
            key=lambda player: (-player.wins, player.games, player.name, player.bot),
        )


class Statistics:
    """Keeps the totals up to date with `games/`."""

    def __init__(self, folder: DataFolder) -> None:
        self._data = folder
        self._path = folder.places.data / "statistics.json"
        self._passed_over: set[str] = set()  # games that this run cannot read
        self.totals = Totals(
            {}, frozenset()
        )  # replaced, never changed, so any thread may look at it

    def load(self) -> list[str]:
        """Read the file, and return the names of the games still to count, newest first."""
        stored = self._data.read_json(self._path, _build)
        if stored and len(stored.counted) > len(self.totals.counted):
            self.totals = stored
        names = set(names_in(self._data.places.games, ".yaml"))
        return newest_first(list(names - self.totals.counted - self._passed_over))

    def count(self, most: int, go_on: Callable[[], bool] = lambda: True) -> bool:
        """Count some of the games that are waiting, and say whether any are left."""
        waiting = self.load()
        players, counted = dict(self.totals.players), set()
        for name in waiting[:most]:
            if record := self._data.read_record(self._data.places.games / name):
                _add(players, record)
                counted.add(name)
            else:
                self._passed_over.add(name)
            waiting.remove(name)
            if not go_on():
                break
        if counted:
            self.totals = Totals(players, self.totals.counted | counted)
            self._write()
        return bool(waiting)

    def _write(self) -> None:
        if self._data.left_alone(self._path):
            return
        players = [player._asdict() for player in self.totals.ranking()]
        try:
            with self._data.writing():
                self._data.write_json(
                    self._path, {"players": players, "counted": list(self.totals.counted)}
                )
        except OSError as error:
            self._data.refused(self._path, error)


def _add(players: Players, record: Record) -> None:
    state = record.state()
    if state.phase is not Phase.OVER:
        return
    rows, winners = story_of(record).longest_rows, state.winners()
    for seat, name in enumerate(record.players, 1):
        bot = record.match is not None and record.match.seats[seat - 1].bot is not None
        old = players.get((name, bot), PlayerStatistics(name, bot=bot))
        players[name, bot] = old._replace(
            games=old.games + 1,
            wins=old.wins + (seat in winners),
            best_pile=max(old.best_pile, state.pile(seat)),
            longest_row=max(old.longest_row, rows.get(seat, 0)),
            busts=old.busts + (seat in state.out),
        )


def _build(content: Any) -> Totals:
    players: Players = {}
    for row in content["players"]:
        name, bot = text(row["name"]), bool(row["bot"])
        figures = {
            key: whole(row[key]) for key in ("games", "wins", "best_pile", "longest_row", "busts")
        }
        players[name, bot] = PlayerStatistics(name, bot=bot, **figures)
    return Totals(players, frozenset(map(text, content["counted"])))
