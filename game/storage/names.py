"""`names.json` keeps the names that people have played under, for the lobby to offer again."""

from pathlib import Path

from ..play.seats import name_key
from .folder import DataFolder
from .json_files import checked, read_json, to_json
from .kept_file import KeptFile
from .renames import Rename

FORMAT = 1
MOST_NAMES = 48


class UsedNames:
    """The names used before. Nothing here waits for the disk."""

    def __init__(self, folder: DataFolder) -> None:
        path = folder.places.data / "names.json"
        self._file: KeptFile[tuple[str, ...]] = KeptFile(folder, path, _read, _to_json, ())

    @property
    def latest_first(self) -> tuple[str, ...]:
        """The names, as far as they have been read."""
        return self._file.value

    def look(self) -> None:
        self._file.refresh()

    def add(self, name: str) -> None:
        """Put a name first. It replaces any other spelling of itself."""

        def with_name(names: tuple[str, ...]) -> tuple[str, ...]:
            others = [other for other in names if name_key(other) != name_key(name)]
            return (name, *others)[:MOST_NAMES]

        self._file.change(with_name)

    def follow(self, rename: Rename) -> None:
        """Offer a renamed person under their new name, and a deleted one no more."""

        def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
            new_names = (rename.applied_to(name) for name in names)
            return tuple({name_key(name): name for name in new_names if name}.values())

        self._file.change(renamed)


def _read(path: Path) -> tuple[str, ...]:
    return tuple(checked(name, str) for name in checked(read_json(path, FORMAT).get("names"), list))


def _to_json(names: tuple[str, ...]) -> str:
    return to_json(FORMAT, {"names": names})
