"""`games/`: one record for each finished round."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path

from ..disk.files import names_in
from ..play import Record
from ..play.keep_or_lose.guesses import Guesses
from ..reading.node import NewerFormat
from .folder import DataFolder
from .records import read_record, to_yaml

_OUR_NAME = re.compile(r"\d{8}-\d{6}-\d{6}-([0-9a-f]{16})\.yaml")


def fingerprint(record: Record) -> str:
    """Return 16 hex digits that are the same for every copy of a game, whatever its file name."""
    if record.match:
        moves = [str(move) for move in record.moves]
        identity = ascii(((record.match.id, record.match.round), record.players, moves))
    else:  # typed by hand, so there is no id to tell it by
        identity = ascii(to_yaml(replace(record, guesses=Guesses())))
    return blake2b(identity.encode(), digest_size=8).hexdigest()


def fingerprint_in(name: str) -> str | None:
    """Return the fingerprint in a file name that the game made, or None for any other name."""
    ours = _OUR_NAME.fullmatch(name)
    return ours[1] if ours else None


def file_game(folder: DataFolder, record: Record) -> None:
    """Write a finished round to `games/`, unless it is there. Call it inside `writing`."""
    games, ending = folder.places.games, f"-{fingerprint(record)}.yaml"
    if not names_in(games, ending):
        folder.write(games / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{ending}", to_yaml(record))


def read_kept_record(folder: DataFolder, path: Path) -> Record | None:
    """Return a save or a game, or None if it is missing, damaged or newer. Raises `OSError`."""
    strict = path.parent == folder.places.saves  # a match cannot go on without its seats and seed
    with suppress(NewerFormat):
        return folder.read(path, lambda path: read_record(path, strict))
    return None


def newest_first(names: Iterable[str]) -> list[str]:
    """Sort file names by the time that they start with. Other names come last."""
    by_time = sorted(names, reverse=True)
    return sorted(by_time, key=lambda name: not name[: len("20260314")].isdigit())


def one_name_each(names: Iterable[str], known: Mapping[str, str | None]) -> dict[str, str]:
    """Return one file name for each game, by fingerprint and newest first.

    `known` has the fingerprints of files that have been read. Any other stands under its own name.
    """
    games: dict[str, str] = {}
    for name in newest_first(names):
        games.setdefault(known.get(name) or fingerprint_in(name) or name, name)
    return games
