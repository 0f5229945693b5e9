"""`evening.json` keeps the evening, so that it goes on after a restart.

The id of each of its matches names the evening and its length. So a game that a kill kept out of
the file is found again in `games/`, and one that is in the file is never added twice.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Any

from ..disk.files import names_in, read_if_present
from ..play import Match, Record, Seat
from ..play.match import ID_TIME
from ..play.record import EVENING_ID, is_evenings
from ..play.seats import LOOKS
from ..refusal import Refusal
from ..rules import MIN_PLAYERS, Rules
from ..storage.folder import Answer
from ..storage.games import read_kept_record
from ..storage.json_files import checked, count, read_json, to_json
from ..storage.kept_file import KeptFile
from ..storage.saves import notes_of
from ..storage.store import Store
from .evening import PRIZES, Deeds, Evening, Game, Score, game_of, twisted
from .room import Player, Room

FORMAT = 1
_DEED_KEYS = ("match", "name", "deed")


class EveningFile:
    """The evening that is on, or was last. No method waits for the disk."""

    def __init__(self, store: Store) -> None:
        self._store, self._folder = store, store.folder
        path = store.folder.places.data / "evening.json"
        self._file = KeptFile(store.folder, path, _read, _to_json, Evening())
        self._file.read_at_launch()
        self._names: dict[Player, str] = {}

    @property
    def now(self) -> Evening:
        """The evening, as far as is known."""
        return self._file.value

    def begin(self, length: int) -> None:
        """Begin an evening of so many games, unless one is unfinished."""
        if self.now.is_over or not self.now.games:
            tag = f"{datetime.now(UTC):%Y%m%d}{token_hex(4)}"
            self._file.change(partial(_joined, tag=tag, length=length))

    def next_match(self, seats: Sequence[Seat], rules: Rules, seed: int | None) -> Match:
        """Begin the next game. It takes the place of one that was left unfinished."""
        self._discard_saves()
        record = Match.begin(seats, twisted(rules, self.now.twist), 1, seed).record
        match_id = f"{datetime.now(UTC):{ID_TIME}}-evening{self.now.length}-{self.now.tags[-1]}"
        record = replace(record, match=replace(notes_of(record), id=match_id))
        self._store.renames.spare(record)
        return Match(record, self._store.save)

    def note_deeds(self, match_id: str, deeds: Deeds) -> None:
        """Add what people have done since the last call. Any other match's deeds are ignored."""
        added = Counter(deeds)

        def add(evening: Evening) -> Evening:
            evening = _with_match(evening, match_id)
            so_far = evening.deeds.get(match_id, Counter())
            return replace(evening, deeds={**evening.deeds, match_id: so_far + added})

        if added and EVENING_ID.search(match_id):
            self._file.change(add)

    def count(self, record: Record) -> None:
        """Count a finished game of an evening. Doing so again changes nothing."""
        if is_evenings(record):
            game = game_of(record)
            self._file.change(lambda evening: _with_match(evening, game.match).with_game(game))

    def catch_up(self) -> Answer[bool]:
        """Count the games that ended without their results being shown."""
        self._store.look_for_save()  # which first files a game that a kill left in `saves/`
        for record in reversed(self._store.recent_games()):
            if self._is_missing(record):
                self.count(record)
        return self._folder.ask(self._count_filed_games)

    def comes_before(self, save: Record | None) -> bool:
        """Whether Continue should open the evening's table of people, and not this save."""
        if not self.now.is_on or save is None:
            return self.now.is_on
        latest = max((game.match for game in self.now.games), default=self.now.tags[-1][:8])
        return not is_evenings(save) and notes_of(save).id < latest

    def pick(self, twist: str) -> None:
        self._file.change(lambda evening: replace(evening, twist=twist))

    def end_early(self) -> None:
        self._discard_saves()
        self._file.change(lambda evening: replace(evening, ended_early=True))

    def crown(self) -> None:
        """Note that the podium has been seen."""
        self._file.change(lambda evening: replace(evening, crowned=evening.is_over))

    def follow(self, room: Room) -> None:
        """Let anyone in the room who has changed their name keep their points."""
        before, self._names = self._names, {person: person.name for person in room.people}
        for person, name in self._names.items():
            if (old := before.get(person, name)) != name and self.now.is_on:
                self._file.change(partial(Evening.renamed, old=old, new=name))

    def _discard_saves(self) -> None:
        for save in filter(is_evenings, self._store.saves_so_far()):
            self._store.discard(save)

    def _is_missing(self, record: Record) -> bool:
        match_id, evening = record.match.id if record.match else "", self.now
        return match_id.endswith(evening.tags) and all(g.match != match_id for g in evening.games)

    def _count_filed_games(self) -> bool:
        """Runs on the disk's thread, and again later if a file cannot be read."""
        self._file.read()
        games, tags = self._folder.places.games, self.now.tags
        for name in [] if self.now.is_over else sorted(names_in(games, ".yaml")):
            # A game's name and a tag both start with a date, and a search is quicker than parsing.
            content = read_if_present(games / name) if name >= min(tags)[:8] else None
            if content and any(tag.encode() in content for tag in tags):
                record = read_kept_record(self._folder, games / name)
                if record and self._is_missing(record):
                    self.count(record)
        return True


def _joined(evening: Evening, tag: str, length: int) -> Evening:
    """Return the evening that games with this tag count for. An unfinished one takes them in."""
    if tag in evening.tags:
        return evening
    if evening.is_over:
        return Evening((tag,), length)
    length = evening.length if evening.games else length
    return replace(evening, tags=(*evening.tags, tag), length=length)


def _with_match(evening: Evening, match_id: str) -> Evening:
    ending = EVENING_ID.search(match_id)
    return _joined(evening, ending[2], int(ending[1])) if ending else evening


def _read(path: Path) -> Evening:
    content = read_json(path, FORMAT)
    tags = tuple(checked(tag, str) for tag in checked(content.get("tags"), list))
    games = tuple(_game(checked(each, dict)) for each in checked(content.get("games"), list))
    length, deeds = count(content.get("length")), dict[str, Deeds]()
    if not len(games) <= length <= len(PRIZES) or (length and not tags):
        raise Refusal("this is no evening that could have been played")
    for each in checked(content.get("deeds"), list):
        match, name, deed = (checked(checked(each, dict).get(key), str) for key in _DEED_KEYS)
        deeds.setdefault(match, Counter())[name, deed] = count(each.get("times"))
    flags = (checked(content.get(key), bool) for key in ("ended_early", "crowned"))
    return Evening(tags, length, games, deeds, checked(content.get("twist"), str), *flags)


def _game(fields: dict[str, Any]) -> Game:
    scores = tuple(_score(checked(each, dict)) for each in checked(fields.get("scores"), list))
    seats = count(fields.get("seats"))
    if seats < MIN_PLAYERS or not all(1 <= score.place <= seats for score in scores):
        raise Refusal("a game's places do not fit its seats")
    return Game(checked(fields.get("match"), str), seats, scores, checked(fields.get("twist"), str))


def _score(fields: dict[str, Any]) -> Score:
    look, seat, place, cards, haul = (count(fields.get(key)) for key in Score._fields[1:-1])
    name, busted = checked(fields.get("name"), str), checked(fields.get("busted"), bool)
    return Score(name, look % LOOKS, seat, place, cards, haul, busted)


def _to_json(evening: Evening) -> str:
    games = [
        game._asdict() | {"scores": [score._asdict() for score in game.scores]}
        for game in evening.games
    ]
    deeds = [
        {"match": match, "name": name, "deed": deed, "times": times}
        for match, done in evening.deeds.items()
        for (name, deed), times in done.items()
    ]
    return to_json(FORMAT, vars(evening) | {"games": games, "deeds": deeds})
