"""How fast a live table runs, and how much of the show it leaves out."""

from game.play import Match
from game.play.flow import Flow
from game.play.timer import NO_TIMER, Timer
from game.play.visit_pace import VisitPace
from game.rules import Phase

from ...kit.context import Context
from ..animation.cues import CALM_ABOVE
from ..board import Board

OPENING_ROUNDS = 3  # that are shown in any case; ties can go on for twenty
FAST_FINISH_PACE, WINDING_PACE = 6.0, 12.0
WATCHING = 2.5  # real seconds after busting alone, before the rest is wound forward
QUICK_THINKING = 60  # times as fast as a bot thinks in the full show


def turn_timer(context: Context, match: Match) -> Timer:
    """Return how long a person has for a move."""
    if match.record.occasion:  # the Tour and the daily deal are the same whatever the settings
        return NO_TIMER
    return Timer(context.settings.turn_timer, countdown=context.settings.turn_timer)


class Pacing:
    """Sets the pace by who is still playing or, in a kiosk, by the time that is left."""

    def __init__(self, flow: Flow, board: Board, visit: VisitPace | None) -> None:
        self._flow, self._board, self._visit = flow, board, visit
        self._watched = 0.0  # real seconds since the only person busted

    @property
    def thinking_speed(self) -> float:
        board, seen = self._board, self._flow.seen
        is_quick = board.cues.is_routine(seen) and seen.phase is not Phase.JOKER
        return board.rate * (QUICK_THINKING if is_quick else 1)

    def update(self, dt: float, full_show: bool, is_busted: bool) -> None:
        """Choose between the brisk show and the full one, and cut a long opening draw short."""
        flow, board = self._flow, self._board
        has_time = self._visit is not None and not self._visit.is_behind
        board.cues.cuts_short = not (full_show or has_time or self._is_only_watched)
        # Speech could not follow a game that is wound forward.
        may_wind = is_busted and board.cues.cuts_short and not (board.cues.is_spoken or self._visit)
        self._watched = self._watched + dt if may_wind else 0
        if self._visit:
            self._visit.update(dt)
        if flow.seen.phase is Phase.OPENING and not flow.is_showing:
            is_brief = board.cues.cuts_short and board.cues.is_alone
            if is_brief or board.shown.opening_rounds >= OPENING_ROUNDS:
                self._skip_ties()

    def _skip_ties(self) -> None:
        """Deal the rest of the opening draw, and show only the round that decides it."""
        self._flow.skip_opening()
        steps = [played.step for played in self._flow.take_moves()]
        last_round = max((n for n, step in enumerate(steps) if not step.before.row), default=0)
        for number, step in enumerate(steps):
            if number and number == last_round:
                self._board.finish()
            self._board.show(step)

    @property
    def pace(self) -> float:
        """How many times as fast as the speed option the table runs."""
        flow, speed = self._flow, self._board.speed
        if self._watched > WATCHING:
            return WINDING_PACE
        if flow.finishing_fast:
            return FAST_FINISH_PACE
        if self._visit:  # it only ever hurries, and not beyond its own speed
            return max(1, self._visit.speed / max(1, speed))
        if (flow.people and not self._watched) or self._is_only_watched:
            return 1
        return max(1, min(2, CALM_ABOVE / speed))

    @property
    def _is_only_watched(self) -> bool:
        """Someone who seats only bots has come to watch them, and is not hurried."""
        return all(seat.bot for seat in self._flow.match.seats)
