"""A run, from its first table to its end. Each step returns a new `Run`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ...play.dealer import SEEDS, derive
from ...play.match import Match, Save
from ...play.record import MatchNotes, Record
from ...play.seats import Seat
from ...rules import Card, Move
from ...text.message import Message
from .charms import Charm
from .sheet import PLAYER, Ending, Sheet
from .tables import FEWER_LIVES, OCCASION, TABLES, Reward, Table, first_table, shuffled, two_tables

LIVES = 3
SLOTS = 5  # the most charms that a player can hold
OFFERED = 3


class Stage(StrEnum):
    PLAYING = "playing"  # the moves of `match`, and then `finish_table`
    PICKING = "picking"  # `pick`, from `offer`
    CHOOSING = "choosing"  # `choose`, from `doors`
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Run:
    """All of a run. Its cards and offers follow from the seed, so none can be rolled again."""

    id: str  # letters, digits and hyphens; it sorts by starting time
    seed: int
    depth: int  # from 1 to DEPTHS
    pool: tuple[Charm, ...]  # the charms that may be offered, fixed at the start
    table: Table  # the one being played or, between tables, the last one
    lives: int
    stage: Stage = Stage.PLAYING
    moves: tuple[Move, ...] = ()  # at the present table
    charms: tuple[Charm, ...] = ()  # while playing, as they sat down: a `Sheet` has them grown
    results: tuple[Ending, ...] = ()  # of the finished tables
    picks_left: int = 0
    score: int = 0  # over the finished tables
    best_row: tuple[Card, ...] = ()  # the one that scored most
    bests: Mapping[str, int] = field(default_factory=dict, hash=False)  # by the kind of feat

    @classmethod
    def begin(cls, seed: int, depth: int, pool: Sequence[Charm], run_id: str = "run") -> Run:
        """Return a new run, sitting at its first table."""
        return cls(run_id, seed, depth, tuple(pool), first_table(seed, depth), _lives_at(depth))

    @property
    def most_lives(self) -> int:
        return _lives_at(self.depth)

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.WON, Stage.LOST)

    @property
    def best_points(self) -> int:
        """What `best_row` scored."""
        return self.bests.get("points", 0)

    @property
    def progress(self) -> tuple[int, ...]:
        """Something that is greater after every step and every move."""
        between = (Stage.PICKING, Stage.CHOOSING, Stage.PLAYING)
        stage = between.index(self.stage) if self.stage in between else len(between)
        return len(self.results), stage, -self.picks_left, len(self.moves)

    @property
    def share_line(self) -> Message:
        key = "charms.share.won" if self.stage is Stage.WON else "charms.share.lost"
        figures = {"depth": self.depth, "score": self.score, "best": self.best_points}
        if self.stage is not Stage.WON:
            figures["table"] = self.table.number
        return Message(key, seed=str(self.seed), **figures)

    # At a table

    def match(self, player: Seat, save: Save | None = None) -> Match:
        """Return the present table, with its moves so far."""
        seats, played = tuple(self.table.seats(player)), len(self.results)
        record = Record(
            tuple(seat.name for seat in seats),
            self.table.twist.rules,
            self.moves,
            first=PLAYER,
            seed=derive("table", self.seed, played) % SEEDS,
            match=MatchNotes(f"{self.id}-{played + 1}", seats),
            occasion=f"{OCCASION} {self.table.number}",
        )
        return Match(record, save)

    def sheet(self, moves: Sequence[Move] = ()) -> Sheet:
        """Return the present table's score after these moves: `record.moves[:n]`, if n are seen."""
        sheet = Sheet(self.table, self.charms, self.most_lives - self.lives)
        sheet.replay(moves)
        return sheet

    def finish_table(self, sheet: Sheet) -> Run:
        """Leave a table that has ended. A lost one is left behind, unless it is the demon's."""
        if sheet.ending is None:
            raise ValueError("the table has not ended")
        reward = self.table.reward if sheet.ending is Ending.REACHED else None
        lives = self.lives + (reward is Reward.LIFE) - (reward is None)
        score = self.score + sheet.score
        bests = highest(self.bests, sheet.bests(), {"table": self.table.number, "run": score})
        stage, picks = Stage.PICKING, 2 if reward is Reward.TWO_CHARMS else 1
        if reward is Reward.VICTORY:
            stage, picks, bests = Stage.WON, 0, bests | {"depth": self.depth}
        elif not lives:
            stage, picks = Stage.LOST, 0
        better = [one for one in sheet.tallies if one.total == bests["points"] > self.best_points]
        return replace(
            self,
            stage=stage,
            lives=lives,
            moves=(),
            charms=sheet.charms,
            results=(*self.results, sheet.ending),
            picks_left=picks,
            score=score,
            best_row=better[0].row.cards if better else self.best_row,
            bests=bests,
        )

    # Between tables

    @property
    def offer(self) -> tuple[Charm, ...]:
        """The three charms to pick from. None of them is held already."""
        held = {charm.name for charm in self.charms}
        free = {charm.name: charm for charm in self.pool if charm.name not in held}
        names = shuffled(free, "offer", self.seed, len(self.results), self.picks_left)
        return tuple(free[name] for name in names[:OFFERED])

    @property
    def is_full(self) -> bool:
        """Whether taking a charm means giving one up."""
        return len(self.charms) >= SLOTS

    def pick(self, take: int | None, give_up: int | None = None) -> Run:
        """Take `offer[take]`, or with None nothing. It replaces `charms[give_up]`, if `is_full`."""
        charms = list(self.charms)
        if take is not None and not self.is_full:
            charms.append(self.offer[take])
        elif take is not None:
            if give_up is None:
                raise ValueError("the hand is full, so a charm must be given up")
            charms[give_up] = self.offer[take]
        left = self.picks_left - 1
        stage = Stage.PICKING if left else Stage.CHOOSING
        return replace(self, charms=tuple(charms), picks_left=left, stage=stage)

    @property
    def doors(self) -> tuple[Table, Table]:
        number = min(self.table.number + 1, TABLES)
        return two_tables(self.seed, self.depth, number, self.lives < self.most_lives)

    def choose(self, door: int) -> Run:
        return replace(self, table=self.doors[door], stage=Stage.PLAYING)


def highest(*bests: Mapping[str, int]) -> dict[str, int]:
    return {key: max(one.get(key, 0) for one in bests) for each in bests for key in each}


def _lives_at(depth: int) -> int:
    return LIVES - (depth >= FEWER_LIVES)
