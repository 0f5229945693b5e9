"""Finds what each seat did itself in a game: its result, achievements and personal bests.

From a stand-in's first move in a turn, nothing in that turn is the person's.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..play import Record, Step
from ..rules import Influence, Phase, State, apply, legal_moves
from ..rules import events as ev
from ..rules.prospects import certain_winner
from .achievements import BESTS, GOALS
from .profile import Profile


class OwnResult(NamedTuple):
    """How a game ended for a seat, without what a stand-in did there."""

    played: bool  # the seat's own player made most of its choices
    place: int  # counted from 1
    pile: int
    busted: bool

    @property
    def won(self) -> bool:
        return self.place == 1


def judged(record: Record) -> "Judge":
    judge = Judge(record)
    judge.follow(record, len(record.moves))
    return judge


class Judge:
    """Follows a game move by move, and notes each seat's achievements and bests so far."""

    def __init__(self, record: Record) -> None:
        self._record, self._absences = record, record.absences()
        seats = range(1, len(record.players) + 1)
        self._feats: dict[int, set[str]] = {seat: set() for seat in seats}
        self._bests = {seat: dict.fromkeys(BESTS, 0) for seat in seats}
        self._influences: dict[int, set[Influence]] = {seat: set() for seat in seats}
        self._most_behind = dict.fromkeys(seats, 0)
        self._have_drawn: set[int] = set()
        self._striker = 0  # the seat that dealt the latest DEATH, or 0 if a stand-in did
        self._row = 0  # the most cards that the acting seat has had face up in this turn
        self.state, self.position = record.start(), 0  # as far as it has followed
        self._piles = Counter[int]()  # the cards that each seat earned itself
        self._busted: set[int] = set()  # by their own moves
        self._absent: set[int] = set()  # the seats that a stand-in has had in this turn
        self._ever_absent: set[int] = set()
        self._chosen_for: set[int] = set()  # the seats for which a stand-in has made a choice
        self._own_choices = Counter[int]()
        self._stand_ins_choices = Counter[int]()  # those made while the winner was in doubt

    def earned(self, seat: int) -> Profile:
        name = self._record.players[seat - 1]
        return Profile(name, feats=frozenset(self._feats[seat]), bests=dict(self._bests[seat]))

    def result(self, seat: int) -> OwnResult:
        """Return a seat's own result, once the game is over.

        A stand-in's choices can win no place: the seat then ranks by its own cards, as if it had
        gone out. It keeps a win only if that was certain before the first of them.
        """
        end, pile, by_stand_in = self.state, self._piles[seat], self._stand_ins_choices[seat]
        played = seat not in self._ever_absent or self._own_choices[seat] > by_stand_in
        place = end.places()[seat - 1]
        keeps_place = seat not in self._chosen_for or (place == 1 and not by_stand_in)
        if not (played and keeps_place):
            rivals = [end.standing(other) for other in end.seats if other != seat]
            place = max(2, place, 1 + sum(rival > (False, pile) for rival in rivals))
        return OwnResult(played, place, pile, seat in self._busted)

    def follow(self, record: Record, position: int) -> None:
        """Take in the moves up to `position`. The record may have grown since the last call."""
        self._absences = record.absences()
        for move in record.moves[self.position : position]:
            after, events = apply(self.state, move)
            self.take(Step(self.state, move, events, after))

    def take(self, step: Step) -> None:
        self.state = step.after
        if step.before.phase is not Phase.OPENING:
            absent = {each.seat for each in self._absences if each.covers(self.position)}
            self._note_who_moved(step.before, absent - step.before.out)
            self._see(step)
        self.position += 1

    def _note_who_moved(self, before: State, absent: set[int]) -> None:
        seat = before.player
        if seat in absent:
            self._beat(seat, "row", self._row)  # so far, it was the person's
        self._absent |= absent
        self._ever_absent |= absent
        if len(legal_moves(before)) == 1:
            return
        if seat not in absent:
            self._own_choices[seat] += 1
            return
        self._chosen_for.add(seat)
        if certain_winner(before) is None:
            self._stand_ins_choices[seat] += 1

    def _see(self, step: Step) -> None:
        for seat in set(step.after.seats) - self._absent:
            self._piles[seat] += step.after.pile(seat) - step.before.pile(seat)
        for event in step.events:
            self._note(event, step)
            for seat, feat in self._feats_in(event, step):
                if seat and seat not in self._absent:
                    self._feats[seat].add(feat)
        biggest = max(map(len, step.after.piles))
        for seat in step.after.seats:
            self._most_behind[seat] = max(self._most_behind[seat], biggest - step.after.pile(seat))
            if self._piles[seat] >= GOALS["big_pile"]:
                self._feats[seat].add("big_pile")
        self._have_drawn.add(step.before.player)

    def _note(self, event: ev.Event, step: Step) -> None:
        """A best is noted once it has stopped growing, so that it is announced only once."""
        match event:
            case ev.Drawn():
                self._row = max(self._row, len(step.before.row) + 1)
            case ev.InfluenceHappened(seat, influence=influence):
                if influence is Influence.DEATH:
                    self._striker = 0 if seat in self._absent else seat
                if seat not in self._absent:
                    self._influences[seat].add(influence)
            case ev.Earned(seat, count):
                self._beat(seat, "haul", count)
            case ev.AceStruck(seat, busted=True) if seat not in self._absent:
                self._busted.add(seat)
            case ev.TurnStarted() | ev.GameEnded():
                self._beat(step.before.player, "row", self._row)
                self._row = 0
                self._absent.clear()
        if isinstance(event, ev.GameEnded):
            for seat in step.after.seats:
                self._beat(seat, "pile", self._piles[seat])

    def _beat(self, seat: int, best: str, value: int) -> None:
        if seat not in self._absent:
            self._bests[seat][best] = max(self._bests[seat][best], value)

    def _feats_in(self, event: ev.Event, step: Step) -> Iterator[tuple[int, str]]:
        before = step.before
        match event:
            case ev.Drawn(seat, phase=Phase.TURN) if seat not in step.after.out:
                for feat in ("long_row", "huge_row"):
                    if self._row >= GOALS[feat]:
                        yield seat, feat
                if len(before.bank) <= GOALS["close_shave"]:
                    yield seat, "close_shave"
            case ev.InfluenceHappened(seat):
                if len(self._influences[seat]) == len(Influence):
                    yield seat, "all_influences"
                if before.phase is Phase.JOKER:
                    yield seat, "joker"
            case ev.Earned(seat, count):
                yield from _for_earning(before, seat, count)
            case ev.AceStruck(seat, busted=True):
                if before.phase is Phase.DEATH and seat != self._striker:
                    yield self._striker, "reaper"
                if seat not in self._have_drawn:
                    yield seat, "bad_start"
            case ev.GameEnded(winners):
                for seat in winners:
                    if self.result(seat).won:
                        yield from ((seat, feat) for feat in self._for_winning(step.after, seat))

    def _for_winning(self, end: State, seat: int) -> Iterator[str]:
        others = [other for other in end.seats if other != seat]
        runner_up = max(others, key=end.standing)
        survived, pile = end.standing(seat)
        seats = self._record.match.seats if self._record.match else ()
        conditions = {
            "comeback": self._most_behind[seat] >= GOALS["comeback"],
            "crowd": len(end.seats) >= GOALS["crowd"],
            "shark_hunter": len(others) == 1 and any(one.bot == "shark" for one in seats),
        }
        if seat not in self._chosen_for:  # these depend on how the game was played out
            is_big_table = len(end.seats) >= GOALS["last_standing"]
            conditions |= {
                "ghost_win": seat in self._busted,
                "last_standing": end.out == set(others) and is_big_table,
                "photo_finish": end.standing(runner_up) == (survived, pile - 1),
            }
        return (feat for feat, is_met in conditions.items() if is_met)


def _for_earning(before: State, seat: int, count: int) -> Iterator[tuple[int, str]]:
    if count >= GOALS["big_haul"]:
        yield seat, "big_haul"
    if before.phase is Phase.DEATH and count >= GOALS["survivor"]:
        yield seat, "survivor"
    if before.phase is Phase.SUMMON and count >= GOALS["summoner"]:
        yield seat, "summoner"
    if seat != before.player and count >= GOALS["generous"]:
        yield before.player, "generous"
