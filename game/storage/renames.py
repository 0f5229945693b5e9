"""`renames.json` lists the profiles that were renamed, merged or deleted.

Records keep the names that were played under, so a rename holds only for the matches that began
before it. Whoever takes the old name afterwards is somebody new.

One write to this file makes the change. The files of totals follow when they can, and each keeps
a copy of the renames that it has followed, so none is followed twice.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from ..play import Record, Seat
from ..play.match import ID_TIME
from ..play.seats import name_key
from ..rules import Phase
from .folder import DataFolder
from .json_files import checked, read_json, to_json
from .kept_file import KeptFile
from .saves import notes_of

FORMAT = 1
_STARTS_WITH_TIME = re.compile(r"\d{8}-\d{6}")


class Origin(NamedTuple):
    """Which match a record is of, and when that began."""

    match: str
    began: str  # in `ID_TIME`, or empty if the record does not say


class Rename(NamedTuple):
    """A name has become another. If that one was in use, the two are merged."""

    at: str  # in `ID_TIME`; no two renames have the same
    old: str
    new: str | None  # None if the profile was deleted
    spared: tuple[str, ...] = ()  # the ids of later matches that a wrong clock made look earlier

    def covers(self, origin: Origin) -> bool:
        """Whether this match began before the rename."""
        return origin.began < self.at and origin.match not in self.spared

    def applied_to(self, name: str) -> str | None:
        return self.new if name_key(name) == name_key(self.old) else name


def origin_of(record: Record) -> Origin:
    """Go by the match's id or the round's date, whichever is earlier."""
    match = record.match.id if record.match else ""
    times = [match] if _STARTS_WITH_TIME.match(match) else []
    with suppress(ValueError, OverflowError, OSError):
        date = datetime.fromisoformat(record.date or "").astimezone(UTC)
        times.append(date.replace(microsecond=999_999).strftime(ID_TIME))  # it has whole seconds
    return Origin(match, min(times, default=""))


def name_now(name: str, origin: Origin, renames: Sequence[Rename]) -> str | None:
    """Return what a person in this match is called today, or None if they were deleted."""
    for rename in renames:
        if rename.covers(origin):
            new = rename.applied_to(name)
            if new is None:
                return None
            name = new
    return name


def joined(ours: Sequence[Rename], theirs: Sequence[Rename]) -> tuple[Rename, ...]:
    """Return each rename of two lists once, oldest first."""
    renames = {rename.at: rename for rename in ours}
    for rename in theirs:
        spared = {*rename.spared, *renames.get(rename.at, rename).spared}
        renames[rename.at] = rename._replace(spared=tuple(sorted(spared)))
    return tuple(renames[at] for at in sorted(renames))


def not_among(followed: Sequence[Rename], renames: Sequence[Rename]) -> list[Rename]:
    known = {rename.at for rename in followed}
    return [rename for rename in renames if rename.at not in known]


class Renames:
    """Keeps the list. Only `file.read` waits for the disk."""

    def __init__(self, folder: DataFolder) -> None:
        path = folder.places.data / "renames.json"
        self.file: KeptFile[tuple[Rename, ...]] = KeptFile(folder, path, _read, _to_json, ())

    @property
    def oldest_first(self) -> tuple[Rename, ...]:
        """The renames, as far as they have been read."""
        return self.file.value

    def add(self, old: str, new: str | None) -> None:
        """Rename a profile, merge it into another or, with None, delete it."""
        at = datetime.now(UTC).strftime(ID_TIME)
        if self.oldest_first:  # it comes last, even if the clock was set back
            at = max(at, self.oldest_first[-1].at + "+")
        self.include([Rename(at, old, new)])

    def include(self, renames: Sequence[Rename]) -> None:
        """Add those of these renames that the list lacks."""
        if joined(self.oldest_first, renames) != self.oldest_first:
            self.file.change(lambda kept: joined(kept, renames))

    def spare(self, record: Record) -> None:
        """Note that this match is new, and so later than every rename, whatever the clock says."""
        origin = origin_of(record)
        wrong = [rename for rename in self.oldest_first if rename.covers(origin)]
        self.include([rename._replace(spared=(origin.match,)) for rename in wrong])

    def owner(self, record: Record, seat: int) -> str | None:
        """Return what the person in this seat is called today, or None if they were deleted."""
        return self.today(record, record.players[seat - 1])

    def today(self, record: Record, name: str) -> str | None:
        """Return what this person of the record is called today, or None if they were deleted."""
        return name_now(name, origin_of(record), self.oldest_first)

    def is_abandoned(self, save: Record) -> bool:
        """Whether every person in this match has been deleted."""
        people = [person for seat in notes_of(save).seats for person in seat.people]
        return bool(people) and all(self.today(save, person.name) is None for person in people)

    def seats_now(self, save: Record) -> tuple[Seat, ...]:
        """Return a match's seats, with its people under today's names."""
        seats = []
        for seat in notes_of(save).seats:
            people = [p._replace(name=self.today(save, p.name) or p.name) for p in seat.people]
            if seat.members:
                seats.append(replace(seat, members=tuple(people)))
            else:
                seats.append(replace(seat, name=people[0].name) if people else seat)
        return tuple(seats)

    def up_to_date(self, save: Record) -> Record:
        """Return a save with today's names. It keeps the old ones where new ones would mislead."""
        notes, seats = notes_of(save), self.seats_now(save)
        renamed = replace(
            save, players=tuple(seat.name for seat in seats), match=replace(notes, seats=seats)
        )
        names = [name_key(each.name) for seat in seats for each in seat.members or (seat,)]
        if (
            len(set(names)) < len(names)  # two were merged
            or self.seats_now(renamed) != seats  # a new name was somebody else's at the time
            or self.is_abandoned(renamed)
            or save.state().phase is Phase.OVER  # it has been counted under the old names
        ):
            return save
        return renamed


def written_renames(renames: Sequence[Rename]) -> list[dict[str, object]]:
    return [rename._asdict() for rename in renames]


def read_renames(value: object) -> tuple[Rename, ...]:
    return tuple(_read_rename(checked(each, dict)) for each in checked(value, list))


def _read_rename(fields: dict[str, object]) -> Rename:
    at, old = (checked(fields.get(key), str) for key in ("at", "old"))
    new = None if fields.get("new", 0) is None else checked(fields.get("new"), str)
    spared = tuple(checked(match, str) for match in checked(fields.get("spared"), list))
    return Rename(at, old, new, spared)


def _read(path: Path) -> tuple[Rename, ...]:
    return read_renames(read_json(path, FORMAT).get("renames"))


def _to_json(renames: tuple[Rename, ...]) -> str:
    return to_json(FORMAT, {"renames": written_renames(renames)})
