"""The flow of a table: whose move it is, and everything that happens without being chosen.

A `Flow` knows no screen and no clock. Whoever drives it repeats three things:

1. `update(seconds)` lets time pass, in which bots think and the timer runs down.
2. `choose(seat, move)` passes on a person's choice, from a pad, a phone or a test.
3. `take_moves()` collects what was played. Nothing more happens until `caught_up()` says that
   the players have seen it.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple

from ..rules import DRAW, Move, Phase, legal_moves
from ..rules.prospects import certain_winner
from .devices import is_phone
from .keep_or_lose.guessing import Guessing
from .lazy_saving import LazySaver
from .match import Match
from .party.deeds import Deeds
from .party.votes import VOTE_SECONDS, Teams, Vote
from .processes.bot_turns import BotTurns
from .record import Record, Step
from .seats import Member
from .stand_ins import hand_over, people_in
from .timer import NO_TIMER, Timer, TurnClock


class Cause(Enum):
    CHOSEN = auto()  # by the seat's person
    TIME_UP = auto()  # for a person who took too long
    AUTOMATIC = auto()  # a forced draw, or a bot's move


class Played(NamedTuple):
    """A move that is waiting to be shown."""

    step: Step
    cause: Cause
    wishes: Mapping[str, Move]  # what each person pressed, by name; in a team they may differ


class Flow:
    """Plays one round of a match, taking choices and time as plain values.

    >>> from game.play import Match, Record
    >>> flow = Flow(Match(Record(("Ada", "Bo"), first=1, seed=1)), Timer(seconds=5))
    >>> flow.choose(2, DRAW)  # it is Ada's turn
    False
    >>> flow.update(5)
    >>> [played.cause.name for played in flow.take_moves()]
    ['TIME_UP']
    """

    def __init__(
        self, match: Match, timer: Timer = NO_TIMER, latecomers: bool = True, guesses: bool = False
    ) -> None:
        self.match = match
        self.clock = TurnClock(timer)
        self.latecomers = latecomers  # whether people may ask for a seat in the next round
        self.seen = match.state  # the position as far as the players have seen it
        self.finishing_fast = False  # bots play every seat of a game that is already decided
        self._saver = LazySaver(match)
        self.guessing = Guessing(match, self._saver, guesses)
        self._cheers: dict[int, bool] = {}  # by seat, until they are taken: True for a boo
        self.bots = BotTurns(match)
        self._is_skipping = False  # to the end, which can take a while with a user's bot
        self.vote = Vote()  # on the choice that is open, if it is a team's
        self.absent: Collection[str] = ()  # the devices of team members who are not here
        self.teams, self._deeds = Teams(match), Deeds()
        self._unshown: list[Played] = []

    @property
    def timer(self) -> Timer:
        return self.clock.timer

    @property
    def waited(self) -> float:
        """The seconds for which the table has been waiting for this move."""
        return self.clock.waited

    @property
    def must_keep(self) -> Record:
        """What must be on the disk before another card is revealed."""
        return self._saver.must_keep

    # Who may do what

    @property
    def is_showing(self) -> bool:
        """Whether the last move is still being shown."""
        return self.seen is not self.match.state

    @property
    def position(self) -> int:
        """The number of moves so far. A choice from afar names the position that it answers."""
        return len(self.match.record.moves)

    @property
    def people(self) -> list[int]:
        """The seats that people are still playing, as far as they have seen."""
        return people_in(self.match, self.seen.out)

    @property
    def is_forced(self) -> bool:
        """Whether the next card deals itself, as in a SUMMON, or a DEATH after its first press."""
        if self.seen.phase is Phase.DEATH:
            return bool(self.seen.row)
        return self.seen.phase in (Phase.OPENING, Phase.SUMMON)

    @property
    def is_bots_turn(self) -> bool:
        """Whether a bot or a stand-in plays the acting seat."""
        return self.finishing_fast or self.match.seats[self.seen.player - 1].automatic

    @property
    def choices(self) -> tuple[Move, ...]:
        """The moves that the acting seat's person may choose now. Empty if nobody is to press."""
        if self.is_showing or self.is_forced or self.is_bots_turn:
            return ()
        return legal_moves(self.seen)

    @property
    def voters(self) -> list[Member]:
        """The acting team's members who are here or have voted, from this turn's captain on."""
        return self.teams.voters(self.seen.player, self.vote, self.absent)

    @property
    def is_over(self) -> bool:
        """Whether the round has ended, and the players have seen it end."""
        return self.seen.phase is Phase.OVER

    @property
    def is_abandoned(self) -> bool:
        """Whether every person has walked away for good."""
        return self.timer.hands_over and all(seat.automatic for seat in self.match.seats)

    @property
    def missing_seat(self) -> int | None:
        """The seat whose lost device the table must stop for.

        Where the timer hands seats over, play goes on, and the device has until its turn to return.
        """
        if self.timer.hands_over:
            return None
        for seat in self.people:
            # A phone may sleep until it is needed.
            may_sleep = is_phone(self.match.seats[seat - 1].device or "")
            is_needed = seat == self.seen.player and bool(self.choices)
            if seat in self.clock.unplugged and (is_needed or not may_sleep):
                return seat
        return None

    @property
    def missing_bot(self) -> int | None:
        """The seat that the table must stop for, because its user's bot is not loaded or failed."""
        return None if self.is_showing or self.is_over else self.bots.missing(self.seen)

    @property
    def seconds_left(self) -> float | None:
        """What the countdown shows, or None while there is none to show."""
        is_waiting = self.choices and not self.vote.moves
        return self.clock.seconds_left(self.seen.player) if is_waiting else None

    # What people do

    def choose(
        self, seat: int, move: Move, position: int | None = None, device: str | None = None
    ) -> bool:
        """Play a person's choice, and return whether it was theirs to make.

        For a team, it is the vote of whoever holds the `device`.
        With a `position`, a choice that comes late or twice is refused, so it cannot spend a
        turn that it was not meant for.
        """
        is_current = position is None or position == self.position
        if not (is_current and seat == self.seen.player and move in self.choices):
            return False
        voters = self.teams.people_at(seat, device)
        self.vote.cast(voters, move)
        if voters and (not self.match.seats[seat - 1].members or len(self.choices) == 1):
            self._play(move, Cause.CHOSEN)
        else:
            self._count_votes()
        return bool(voters)

    def guess(
        self, seat: int, keeps: bool, turn: int | None = None, device: str | None = None
    ) -> bool:
        """Guess whether the acting player will gain cards, and return whether the guess counts.

        It stands for every waiting seat on the same device. With a `turn`, taken from
        `guessing.turn`, a guess that comes late is refused and cannot land on the next turn.
        """
        return self.guessing.guess(seat, keeps, turn, device)

    def guess_of(self, seat: int, device: str) -> bool | None:
        """Return what the holder of this device has guessed on this turn: True for "keep"."""
        if not self.match.seats[seat - 1].members:
            return self.guessing.scoreboard.standing.get(seat)
        holders = self.teams.people_at(seat, device)  # in a team, each guesses for themselves
        return self.guessing.own_guesses.get(holders[0].name) if holders else None

    def cheer(self, seat: int, boo: bool = False, device: str | None = None) -> None:
        """Cheer or boo from this seat, at any time. It changes nothing in the game."""
        if seat in self.seen.seats:
            self._cheers[seat] = boo
            self._deeds.note_cheer(self.teams.people_at(seat, device), boo)

    def take_deeds(self) -> Counter[tuple[str, str]]:
        """Return what people have done since the last call, counted by (name, deed)."""
        return self._deeds.take(self.guessing.right)

    def take_cheers(self) -> dict[int, bool]:
        """Return the seats that have called out since the last call, with True for a boo."""
        cheers, self._cheers = self._cheers, {}
        return cheers

    def note_press(self, seats: Collection[int]) -> None:
        """Say that the holder of these seats pressed something, and so is still there."""
        self.clock.is_deserted = False
        if self.timer.hands_over and self.choices and self.seen.player in seats:
            self.clock.waited = 0

    # Cutting short what no longer matters

    def skip_opening(self) -> None:
        """Deal the rest of the opening draw at once."""
        while self.match.state.phase is Phase.OPENING:
            self._play(DRAW, Cause.AUTOMATIC)

    def may_finish_fast(self, seats: Collection[int]) -> bool:
        """Whether the holder of these seats may have bots play out a game that is decided.

        Only someone who is still in may, since the rest of the game is theirs.
        """
        if self.finishing_fast or self.seen.phase not in (Phase.TURN, Phase.DEATH):
            return False
        return certain_winner(self.seen) is not None and any(n in self.people for n in seats)

    def finish_fast(self, seats: Collection[int]) -> None:
        """Let bots play every seat from here, if the holder of these seats may ask for that."""
        if self.may_finish_fast(seats):
            self.finishing_fast = True
            self.guessing.switch(False)  # nobody could keep up with the bots

    @property
    def may_skip_to_end(self) -> bool:
        """Whether only bots are left to play."""
        in_play = self.seen.phase not in (Phase.OPENING, Phase.OVER)
        return in_play and (self.finishing_fast or not self.people)

    def skip_to_end(self, seconds: float = 0) -> None:
        """Play the rest of the round unseen, if only bots are left to play it.

        While a user's bot thinks, the table shows the moves so far, and `update` goes on skipping.
        """
        self._is_skipping = self.may_skip_to_end
        if not self._is_skipping:
            return
        while self.match.state.phase is not Phase.OVER:
            if not self._let_bot_play(seconds):
                return
        self._unshown.clear()
        self.caught_up()

    # Time

    def update(self, seconds: float, speed: float = 1, hold: bool = False) -> None:
        """Let real time pass. `speed` hurries the bots' thinking, but never a person's timer.

        With `hold`, as while something is read aloud, bots, forced draws and the timer all wait.
        """
        self._saver.update(seconds)
        if self._is_skipping:
            self.skip_to_end(seconds)
            return
        if hold or self.is_showing or self.is_over or self.missing_seat or self.missing_bot:
            return
        if self._saver.is_due(waits_for_person=bool(self.choices)):
            self.save()
        self.clock.waited += seconds
        player = self.seen.player
        if self.is_forced:
            self._play(DRAW, Cause.AUTOMATIC)
        elif self.is_bots_turn:
            if self.waited * speed >= self.bots.thinking_time:
                self._let_bot_play(seconds)
        elif any(voter.name in self.vote.moves for voter in self.voters):
            self.vote.update(seconds)
            self._count_votes()
        elif self.clock.has_run_out(player):
            self._run_out_of_time()
        elif self.waited >= VOTE_SECONDS and self.teams.holds_others_up(player, self.absent):
            self._play(self.match.bot_move(), Cause.TIME_UP)

    def save(self) -> None:
        """Have the bots' latest moves and the latest guesses written. Nothing waits for that."""
        self._saver.save()

    def take_moves(self) -> list[Played]:
        """Return the moves that were played since the last call, for showing."""
        moves, self._unshown = self._unshown, []
        return moves

    def caught_up(self) -> None:
        """Say that the players have seen every move that was taken, so that play can go on."""
        if self.is_showing and not self._unshown:
            self.seen = self.match.state
            self.guessing.caught_up()

    def _let_bot_play(self, seconds: float) -> bool:
        """Make the acting bot's move, and return whether it had one. A user's bot may not."""
        if move := self.bots.move(seconds):
            self._play(move, Cause.AUTOMATIC)
        return move is not None

    def _count_votes(self) -> None:
        if move := self.vote.outcome(self.voters):
            self._play(move, Cause.CHOSEN)

    def _run_out_of_time(self) -> None:
        if self.timer.hands_over:
            self.clock.is_deserted = True
            self.clock.waited = 0
            hand_over(self.match, self.seen.player)
        else:
            self._play(self.match.bot_move(), Cause.TIME_UP)

    def _play(self, move: Move, cause: Cause) -> None:
        # After a crash, "Finish fast" is off, and a person would get to choose this move again.
        is_for_person = not self.match.seats[self.match.state.player - 1].automatic
        follows_from_seed = cause is Cause.AUTOMATIC and not (self.finishing_fast and is_for_person)
        if cause is Cause.TIME_UP or self.finishing_fast:
            self.match.note_stand_in()
        step = self._saver.play(move, follows_from_seed)
        wishes = self.vote.moves if cause is Cause.CHOSEN else {}
        self._unshown.append(Played(step, cause, wishes))
        self._deeds.note_choice(step, wishes, is_team=len(self.voters) > 1)
        self.vote = Vote()
        self.teams.played(step)
        self.guessing.played(step)
        self.clock.waited = 0
