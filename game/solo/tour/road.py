"""The Tour as a whole: the road of tables, the stars that open each, and the prizes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from operator import attrgetter
from os.path import isdir
from pathlib import Path
from typing import NamedTuple

from ...disk.files import ReadError, names_in
from ...disk.places import ASSETS
from ...reading.reader import read_document
from ...reading.text_files import Missing, Unreadable
from ...reading.wording import LONGEST_PATH, printable
from ...refusal import Refusal
from .stars import WIN
from .tables import CLOTHES, TourTable, read_table

SHIPPED = ASSETS / "tour"
CARD_BACKS = ("sunset", "circuit", "waves", "scales", "lava", "gold", "caged")
_ENDINGS = (".yaml", ".yml")
_WRONG_ENDINGS = (".yaml.txt", ".yaml.rtf")  # editors add these, and file managers hide them
_MOST_STARS = 9999

StarsEarned = Mapping[str, Collection[int]]  # one player's stars, by the name of the table


class Stop(NamedTuple):
    """A place on the map. It has a table or, if the file has a mistake, the message about it."""

    name: str
    needs: int  # the stars that open it
    table: TourTable | None
    problem: str = ""
    unread: Path | None = None  # what the disk would not hand over, which is no mistake


class Prize(NamedTuple):
    """A card back or a thing to wear."""

    name: str  # one of CARD_BACKS or CLOTHES
    needs: int | None  # the stars that unlock it, or None if beating the demon does


@dataclass(frozen=True, slots=True)
class Tour:
    """Everything on the map."""

    road: tuple[Stop, ...]  # in order, ending with the demon
    extras: tuple[Stop, ...]  # players' own tables: always open, and their stars open nothing
    prizes: tuple[Prize, ...]  # cheapest first

    @property
    def unread(self) -> dict[Path, str]:
        """The files and folders that could not be read just now, each with the reason."""
        return {stop.unread: stop.problem for stop in self.road + self.extras if stop.unread}

    def table(self, name: str) -> TourTable | None:
        """Return the table of this name, unless it is missing or has a mistake."""
        return next((stop.table for stop in self.road + self.extras if stop.name == name), None)

    def stars(self, earned: StarsEarned) -> int:
        """Count the stars that a player has from the road."""
        return sum(len(earned.get(stop.name, ())) for stop in self.road)

    def open_stops(self, earned: StarsEarned) -> list[Stop]:
        stars = self.stars(earned)
        return [stop for stop in self.road if stop.needs <= stars]

    def next_stop(self, earned: StarsEarned) -> Stop | None:
        """Suggest where to play: the first open table with no star, or else the furthest one."""
        playable = [stop for stop in self.open_stops(earned) if stop.table]
        untouched = (stop for stop in playable if not earned.get(stop.name))
        return next(untouched, playable[-1] if playable else None)

    def prizes_won(self, earned: StarsEarned) -> list[Prize]:
        stars, is_finished = self.stars(earned), self.is_finished(earned)
        return [p for p in self.prizes if (is_finished if p.needs is None else p.needs <= stars)]

    def is_finished(self, earned: StarsEarned) -> bool:
        """Whether this player has won at the last table."""
        return bool(self.road) and WIN in earned.get(self.road[-1].name, ())


def read_tour(own_tables: Path | None = None, shipped: Path = SHIPPED) -> Tour:
    """Read the map, its tables, and any others that lie beside them or in `own_tables`.

    It never raises. A file with a mistake becomes a stop that holds the message.
    """
    extras = []
    try:
        needs, prizes = _read_map(shipped / "map.yaml")
    except Refusal as refusal:
        needs, prizes = {}, ()
        extras.append(_refused_stop(shipped / "map.yaml", 0, refusal))
    road = {shipped / "tables" / f"{name}.yaml": stars for name, stars in needs.items()}
    names = set(needs)
    paths = []
    for folder in filter(None, (shipped / "tables", own_tables)):
        try:
            paths += table_files(folder)
        except ReadError as error:
            extras.append(Stop(f"{folder.name}/", 0, None, str(error), unread=folder))
    for path in paths:
        if path in road:
            continue
        where = printable(path.name)
        if path.suffix.lower() not in _ENDINGS:
            problem = f"{where}: save it as plain text, with a name ending in .yaml"
            extras.append(Stop(where, 0, None, problem))
            continue
        if path.stem in names or not path.stem.isprintable():
            problem = f"{where}: this name is taken, or cannot be shown; rename the file"
            extras.append(Stop(path.name, 0, None, problem))
        else:
            extras.append(_read_stop(path, needs=0))
        names.add(path.stem)
    return Tour(tuple(map(_read_stop, road, road.values())), tuple(extras), prizes)


def _read_map(path: Path) -> tuple[dict[str, int], tuple[Prize, ...]]:
    root = read_document(path)
    root.check_format()
    fields = root.fields(("road", "prizes", "last_prize", "format"), required=("road", "prizes"))
    needs = {name: node.whole(0, _MOST_STARS) for name, node in fields["road"].pairs("duel: 4")}
    if not needs:
        raise fields["road"].refusal("there is no table here; list at least one, as in 'duel: 0'")
    nodes = fields["prizes"].fields(CARD_BACKS + CLOTHES)
    prizes = [Prize(name, node.whole(0, _MOST_STARS)) for name, node in nodes.items()]
    prizes.sort(key=attrgetter("needs"))
    if "last_prize" in fields:
        prizes.append(Prize(fields["last_prize"].choice(CARD_BACKS + CLOTHES), None))
    return needs, tuple(prizes)


def table_files(folder: Path) -> list[Path]:
    """Return the files in a folder that are meant as tables. Raises `ReadError`."""
    names = sorted(names_in(folder, ""))
    return [folder / name for name in names if name.lower().endswith(_ENDINGS + _WRONG_ENDINGS)]


def _read_stop(path: Path, needs: int) -> Stop:
    try:
        return Stop(path.stem, needs, read_table(path))
    except Refusal as refusal:
        return _refused_stop(path, needs, refusal)


def _refused_stop(path: Path, needs: int, refusal: Refusal) -> Stop:
    # The map has no room for a whole path.
    problem = str(refusal).replace(printable(str(path), LONGEST_PATH), printable(path.name))
    is_no_file = isinstance(refusal, Missing) or isdir(path)  # noqa: PTH112 (pathlib's may raise)
    is_unread = isinstance(refusal, Unreadable) and not is_no_file
    return Stop(path.stem, needs, None, problem, unread=path if is_unread else None)
