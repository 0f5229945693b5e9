"""Finds the achievements and personal bests in a game's moves."""

from collections.abc import Iterator

from ..play import Record, Step
from ..rules import Influence, Phase, State
from ..rules import events as ev
from .achievements import BESTS, GOALS
from .profile import Profile


class Judge:
    """Follows a game move by move, and notes each seat's achievements and bests so far."""

    def __init__(self, record: Record) -> None:
        self._record = record
        seats = range(1, len(record.players) + 1)
        self._feats: dict[int, set[str]] = {seat: set() for seat in seats}
        self._bests = {seat: dict.fromkeys(BESTS, 0) for seat in seats}
        self._influences: dict[int, set[Influence]] = {seat: set() for seat in seats}
        self._most_behind = dict.fromkeys(seats, 0)
        self._have_drawn: set[int] = set()
        self._striker = 0  # the seat that dealt the latest DEATH
        self._row = 0  # the most cards that the acting seat has had face up in this turn

    def earned(self, seat: int) -> Profile:
        """Return what this seat has earned so far."""
        name = self._record.players[seat - 1]
        return Profile(name, feats=frozenset(self._feats[seat]), bests=dict(self._bests[seat]))

    def see(self, step: Step) -> None:
        """Take in the game's next move."""
        if step.before.phase is Phase.OPENING:
            return
        for event in step.events:
            self._note(event, step)
            for seat, feat in self._feats_in(event, step):
                self._feats[seat].add(feat)
        biggest = max(map(len, step.after.piles))
        for seat in step.after.seats:
            pile = step.after.pile(seat)
            self._most_behind[seat] = max(self._most_behind[seat], biggest - pile)
            if pile >= GOALS["big_pile"]:
                self._feats[seat].add("big_pile")
        self._have_drawn.add(step.before.player)

    def _note(self, event: ev.Event, step: Step) -> None:
        """A best is noted once it has stopped growing, so that it is announced only once."""
        match event:
            case ev.Drawn():
                self._row = max(self._row, len(step.before.row) + 1)
            case ev.InfluenceHappened(seat, influence=influence):
                self._influences[seat].add(influence)
                if influence is Influence.DEATH:
                    self._striker = seat
            case ev.Earned(seat, count):
                self._beat(seat, "haul", count)
            case ev.TurnStarted() | ev.GameEnded():
                self._beat(step.before.player, "row", self._row)
                self._row = 0
        if isinstance(event, ev.GameEnded):
            for seat in step.after.seats:
                self._beat(seat, "pile", step.after.pile(seat))

    def _beat(self, seat: int, best: str, value: int) -> None:
        self._bests[seat][best] = max(self._bests[seat][best], value)

    def _feats_in(self, event: ev.Event, step: Step) -> Iterator[tuple[int, str]]:
        """Yield a seat and an achievement for each that this event earns."""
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
                    yield from ((seat, feat) for feat in self._for_winning(step.after, seat))

    def _for_winning(self, end: State, seat: int) -> Iterator[str]:
        others = [other for other in end.seats if other != seat]
        runner_up = max(others, key=end.standing)
        survived, pile = end.standing(seat)
        seats = self._record.match.seats if self._record.match else ()
        conditions = {
            "ghost_win": seat in end.out,
            "last_standing": end.out == set(others) and len(end.seats) >= GOALS["last_standing"],
            "photo_finish": end.standing(runner_up) == (survived, pile - 1),
            "comeback": self._most_behind[seat] >= GOALS["comeback"],
            "crowd": len(end.seats) >= GOALS["crowd"],
            "shark_hunter": len(others) == 1 and any(one.bot == "shark" for one in seats),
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
