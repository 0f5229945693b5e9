"""`games/`: one record for each finished round."""

from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from typing import overload

from ..disk.files import names_in
from ..play import Record
from .folder import DataFolder
from .records import to_yaml


def file_game(folder: DataFolder, record: Record) -> None:
    """Write a finished round to `games/`, unless it is there. Call it inside `writing`."""
    notes = record.match
    identity = (
        notes and (notes.id, notes.round),
        record.players,
        [str(move) for move in record.moves],
    )
    ending = f"-{blake2b(ascii(identity).encode(), digest_size=8).hexdigest()}.yaml"
    if not names_in(folder.places.games, ending):
        folder.write(
            folder.places.games / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{ending}", to_yaml(record)
        )


def newest_first(names: list[str]) -> list[str]:
    """Sort file names by the time that they start with. Other names come last."""
    names = sorted(names, reverse=True)
    return sorted(names, key=lambda name: not name[:8].isdigit())


class GameList(Sequence[Path]):
    """The paths in `games/`, each made on demand because making thousands is slow."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names = newest_first(names_in(folder, ".yaml"))

    def __len__(self) -> int:
        return len(self._names)

    @overload
    def __getitem__(self, index: int) -> Path: ...
    @overload
    def __getitem__(self, index: slice) -> list[Path]: ...
    def __getitem__(self, index: int | slice) -> Path | list[Path]:
        if isinstance(index, slice):
            return [self._folder / name for name in self._names[index]]
        return self._folder / self._names[index]
