"""A record as it was typed: plays its moves, and checks them against the names on their lines."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ...play.record import Record, Step
from ...reading.node import Node
from ...reading.wording import normalise, printable
from ...refusal import Refusal
from ...rules import IllegalMove, Move, Phase, State, apply, legal_moves
from . import advice
from .names import Names
from .near_misses import unread_rules_warning
from .phrases import MoveReader, TypedMove
from .words import Unclear

_LONGEST_MOVE = 60  # as the game writes one, with room for extra spaces
_TRIAL_MOVES = 100  # how many must be legal with a `first`, for it to be what the record lacks

# The same few hundred moves come up in every game.
_parse_move = lru_cache(maxsize=1024)(Move.parse)


class IllegalRecord(Refusal):
    """A record holds a move that is illegal or unreadable, or is on another player's line."""

    def __init__(
        self, node: Node, move: int, why: str, player: int | None = None, name: str | None = None
    ) -> None:
        whose = f"{printable(name)} to play: " if name else ""
        super().__init__(node.message(f"move {move}: {whose}{why}"))
        self.move = move  # counted from 1
        self.why = why
        self.line = node.line  # in the file, from 1
        self.player = player  # the seat whose move it was; None if the game was over
        self.name = name  # of that seat's player


class _BrokenRule(IllegalRecord):
    """The move is clear, and the rules do not allow it."""


class _WrongPlayer(IllegalRecord):
    """The line names somebody whose move it is not."""


class Transcript(NamedTuple):
    """A record whose moves are still as they were typed."""

    heading: Record  # all but the moves
    typed: Node  # the value of `moves`
    others: Sequence[tuple[str, Node]] = ()  # the keys that the game does not read, with values

    def state(self) -> State:
        """Return the last position. Raises `IllegalRecord` at an illegal or unreadable move."""
        self._refuse_stray_turns()
        moves = self._plain_moves()
        if moves is not None:
            with suppress(IllegalMove):  # the slower way finds the line and the advice
                return replace(self.heading, moves=tuple(moves)).state()
        state = self.heading.start()
        for _typed, step in self._advised_steps():
            state = step.after
        return state

    def record(self) -> Record:
        """Return the whole record. Names on lines are checked, but not that moves are legal."""
        self._refuse_stray_turns()
        moves = self._plain_moves()
        if moves is None:
            moves = []
            try:
                for _, step in self._advised_steps():
                    moves.append(step.move)
            except _BrokenRule as broken:
                moves += self._unplayed_moves(len(moves), broken)
        return replace(self.heading, moves=tuple(moves))

    def warnings(self) -> Iterator[str]:
        """Yield a line for each thing that looks like a slip but leaves the result as it is."""
        for key, value in self.others:
            if warning := unread_rules_warning(key, value):
                yield warning
        claims = [value for key, value in self.others if normalise(key) in advice.WINNER_KEYS]
        if not claims and self._plain_moves() is not None:
            return
        names, steps = Names(self.heading.players), []
        try:
            for typed_step in self._steps(self._typed_moves()):
                steps.append(typed_step)
        except IllegalRecord:
            claims = []  # there is no result to compare them with
        state = steps[-1][1].after if steps else self.heading.start()
        for claim in claims:
            if warning := advice.winner_warning(claim, state, names):
                yield warning
        if slip := advice.lone_survivors_slip(steps, names):
            line, problem = slip
            yield self.typed._replace(line=line).message(f"warning: {problem}")

    def _refuse_stray_turns(self) -> None:
        """A turn such as `Ada: 3S` that is not indented would pass for a key of the user's own."""
        players = set(map(normalise, self.heading.players))
        for value in (value for key, value in self.others if normalise(key) in players):
            with suppress(Unclear):
                moves = list(self._replace(typed=value)._typed_moves())
                if any(typed.meanings[0].takes_card for typed in moves):
                    raise value.refusal("this turn would be left out; indent it under moves:")

    def _plain_moves(self) -> list[Move] | None:
        """The quick way, for a list of moves as the game writes them. None for anything else."""
        if self.typed.tag or not isinstance(self.typed.content, list):
            return None
        moves = []
        for item in self.typed.content:
            text = item.content
            if item.tag or not isinstance(text, str) or len(text) > _LONGEST_MOVE:
                return None
            try:
                moves.append(_parse_move(text))
            except ValueError:
                return None
        players = self.heading.players
        if any(map(str.isdigit, players)) and any((m.seat or 0) > len(players) for m in moves):
            return None  # `give 007` may mean a player of that name
        return moves

    def _typed_moves(self) -> Iterator[TypedMove]:
        return MoveReader(Names(self.heading.players)).read(self.typed)

    def _steps(self, typed_moves: Iterable[TypedMove]) -> Iterator[tuple[TypedMove, Step]]:
        """Play each move. Raises `IllegalRecord` at the first that does not fit."""
        names, state = Names(self.heading.players), self.heading.start()
        previous, number = None, 1
        try:
            for typed in typed_moves:
                previous = self._step(typed, number, state, previous, names)
                yield typed, previous
                state, number = previous.after, number + 1
        except Unclear as unclear:
            place = self.typed._replace(line=unclear.line)
            raise IllegalRecord(place, number, str(unclear), *self._acting(state)) from None

    def _step(
        self, typed: TypedMove, number: int, state: State, previous: Step | None, names: Names
    ) -> Step:
        fitting = [move for move in typed.meanings if move in legal_moves(state)]
        move = fitting[0] if fitting else typed.meanings[0]
        place = self.typed._replace(line=typed.line)
        player, name = self._acting(state)
        hint = advice.unasked(move, state, previous, names)
        if typed.seats and player and player not in typed.seats and not hint:
            why = advice.wrong_player(typed, state, previous, names)
            raise _WrongPlayer(place, number, why, player, name)
        if len(fitting) > 1:
            raise Unclear(advice.ambiguous(fitting, names), typed.line)
        try:
            after, events = apply(state, move)
        except IllegalMove as error:
            why = f"'{move}' is not legal here: {hint}" if hint else str(error)
            raise _BrokenRule(place, number, why, player, name) from None
        return Step(state, move, events, after)

    def _advised_steps(self) -> Iterator[tuple[TypedMove, Step]]:
        """As `_steps`, but the error also says if the record seems to lack its `first`."""
        phase = self.heading.start().phase
        try:
            for typed, step in self._steps(self._typed_moves()):
                yield typed, step
                phase = step.after.phase
        except (_BrokenRule, _WrongPlayer) as error:
            if self.heading.first is not None or error.move > _TRIAL_MOVES:
                raise
            first = self._first_that_fits()
            lacks_a_card = "not in the bank" in error.why
            if first is None and (phase is not Phase.OPENING or lacks_a_card):
                raise
            why = f"{error.why}; {advice.no_opening_draw(first or 1)}"
            place = self.typed._replace(line=error.line)
            raise type(error)(place, error.move, why, error.player, error.name) from None

    def _first_that_fits(self) -> int | None:
        """Return a seat with which as `first` the game would start legally, if there is one."""
        try:
            typed_moves = list(islice(self._typed_moves(), _TRIAL_MOVES))
        except Unclear:
            return None
        for seat in self.heading.start().seats:
            trial = self._replace(heading=replace(self.heading, first=seat))
            with suppress(IllegalRecord):
                list(trial._steps(typed_moves))
                return seat
        return None

    def _unplayed_moves(self, played: int, broken: IllegalRecord) -> list[Move]:
        """Read on from an illegal move. No position can now settle what words leave open."""
        moves = []
        try:
            for typed in islice(self._typed_moves(), played, None):
                if len(typed.meanings) > 1:
                    raise broken
                moves.append(typed.meanings[0])
        except Unclear as unclear:
            place = self.typed._replace(line=unclear.line)
            raise IllegalRecord(place, played + len(moves) + 1, str(unclear)) from None
        return moves

    def _acting(self, state: State) -> tuple[int | None, str | None]:
        """Return the seat whose move it is and its player's name, unless the game is over."""
        if state.phase is Phase.OVER:
            return None, None
        return state.player, self.heading.players[state.player - 1]
