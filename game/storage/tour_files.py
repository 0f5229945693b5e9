"""Keeps the Tour in memory, and reads its files again only when one of them has changed."""

from contextlib import suppress

from ..disk.files import ReadError
from ..play import Record
from ..solo.tour.games import table_name
from ..solo.tour.road import SHIPPED, Tour, read_tour, table_files
from ..solo.tour.tables import TourTable
from .folder import DataFolder


class TourFiles:
    """The shipped tables and the player's own. Only `read` waits for the data folder."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._tour: Tour | None = None
        self.is_whole = False  # whether the disk handed over every file at the last reading
        self._stamps: object = None  # of the files, when it last did

    @property
    def value(self) -> Tour:
        """The Tour as it was last read."""
        if self._tour is None:  # a data folder that hangs must not keep anyone off the road
            shipped = read_tour()
            self._tour = self._tour or shipped
            self.refresh()
        return self._tour

    def table_of(self, record: Record) -> TourTable | None:
        """Return a game's table, if it has one that is known."""
        name = table_name(record)
        table = self.value.table(name) if name else None
        return table.as_played(record) if table else None

    def lacks_table_of(self, record: Record) -> bool:
        """Whether this is a game of the Tour whose table is not among those read so far."""
        name = table_name(record)
        return name is not None and (self._tour is None or self._tour.table(name) is None)

    def refresh(self) -> None:
        """Have the thread look for changes to the files."""
        self._folder.worker.do(self.read)

    def read(self) -> None:
        """A job for the thread. What the disk refuses is tried again later."""
        stamps = self._stamps_now()
        if self.is_whole and stamps is not None and stamps == self._stamps:
            return
        tour = read_tour(self._folder.places.tables)
        if not tour.unread:
            self._tour, self._stamps = tour, stamps
        elif self._stamps is None:  # otherwise the last whole Tour is better than one with a gap
            self._tour = tour
        self.is_whole = not tour.unread
        for path, problem in tour.unread.items():
            self._folder.worker.failed(self.read, ReadError(path, OSError(problem)))

    def _stamps_now(self) -> object:
        """Return something that changes when a file does, or None if the disk will not say."""
        with suppress(OSError):
            tables = table_files(SHIPPED / "tables") + table_files(self._folder.places.tables)
            files = {path: path.stat() for path in (SHIPPED / "map.yaml", *tables)}
            return {path: (file.st_mtime_ns, file.st_size) for path, file in files.items()}
        return None
