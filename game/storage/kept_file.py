"""A file that is read in the background, changed in memory and written by the thread."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, TypeVar

from ..reading.node import NewerFormat
from .folder import DataFolder

T = TypeVar("T")
Edit = Callable[[T], T]


class KeptFile(Generic[T]):
    """Keeps one value in one file. `value`, `change` and `refresh` never wait for the disk.

    `parse` reads the file, raising `Refusal` if it is damaged and `NewerFormat` if a later version
    wrote it. `to_text` gives the file's text for a value. `empty` is the value without a file.
    A `private` file is written so that only its owner can read it.

    An edit is a function that returns a new value and leaves the old one as it was. It is applied
    at once to `value`, and later to what the file holds then, so each edit reaches the file once
    and nothing that another copy of the game wrote is lost.

    >>> from tempfile import TemporaryDirectory
    >>> from ..disk.places import Places
    >>> with TemporaryDirectory() as name:
    ...     folder, path = DataFolder(Places(Path(name))), Path(name, "visits")
    ...     visits = KeptFile(folder, path, lambda path: int(path.read_text()), str, empty=0)
    ...     visits.change(lambda count: count + 1)
    ...     visits.value, folder.close(), path.read_text()
    (1, True, '1')
    """

    def __init__(
        self,
        folder: DataFolder,
        path: Path,
        parse: Callable[[Path], T],
        to_text: Callable[[T], str],
        empty: T,
        private: bool = False,
    ) -> None:
        self.value = empty  # the file as last read, with the unwritten edits
        self.loaded = False  # whether the disk has said yet what the file holds
        self._folder, self._path, self._private = folder, path, private
        self._parse, self._to_text, self._empty = parse, to_text, empty
        self._stored = empty
        self._edits: list[Edit[T]] = []
        self._guard = threading.Lock()  # for `value` and `_edits`; never held over a disk call

    def change(self, edit: Edit[T]) -> None:
        """Apply an edit now, and have it written. Edits that outrun the disk share one write."""
        with self._guard:
            self.value = edit(self.value)
            self._edits.append(edit)
        if self._folder.writable:
            self._folder.worker.do(self._write)

    def refresh(self) -> None:
        """Have the file read in the background. Another copy of the game may have changed it."""
        self._folder.worker.do(self.read)

    def read(self) -> None:
        """Read the file and wait for it, so only for the thread's jobs. Raises `OSError`."""
        try:
            is_lost = not self._read_stored() and self._stored != self._empty
        except NewerFormat:
            return
        if is_lost and self._folder.writable:  # it was damaged or deleted, but we still know it
            self._folder.worker.do(self._write)

    def read_at_launch(self) -> None:
        """Read the file before the first frame. Any trouble with it is left to the thread."""
        try:
            self._use(self._parse(self._path), written=0)
        except Exception:
            self.refresh()

    def _read_stored(self) -> bool:
        """Take what the file holds as the base for the edits. Return whether there is a file."""
        try:
            stored = self._folder.read(self._path, self._parse)
        except NewerFormat:
            self.loaded = True
            raise
        if stored is not None and stored != self._stored:
            self._use(stored, written=0)
        self.loaded = True
        return stored is not None

    def _write(self) -> None:
        with self._folder.writing():
            try:
                exists = self._read_stored()
            except NewerFormat:
                return  # the file stays as it is, and the edits stay in memory
            with self._guard:
                value, edits = self.value, len(self._edits)
            if edits or not exists:
                self._folder.write(self._path, self._to_text(value), private=self._private)
                self._use(value, written=edits)

    def _use(self, stored: T, written: int) -> None:
        """Note that the file holds `stored`, which includes the first `written` edits."""
        edits = self._edits[written:]
        value = _edited(stored, edits)  # outside the guard, which a frame may be waiting for
        with self._guard:
            del self._edits[:written]
            self._stored, self.value = stored, _edited(value, self._edits[len(edits) :])
        self.loaded = True


def _edited(value: T, edits: Sequence[Edit[T]]) -> T:
    for edit in edits:
        value = edit(value)
    return value
