"""Which face each character wears."""

from collections.abc import Sequence

from game.play import Seat

from ...kit.cast import Mood, Pose, character_of, is_prepared, prepare_a_piece
from ..layout import TableLayout
from .choreography import THIN_BANK
from .shown import Shown, SignFace

NERVOUS_FROM, TERRIFIED_FROM = 1 / 15, 1 / 5  # chances of the Ace
BLINK_EVERY, BLINK_LASTS = 4.3, 0.13  # seconds
OUT_OF_STEP = 1.37  # seconds between two seats' rhythms, so that no two move together
CHECKS_A_FRAME = 2
_WHILE_DRAWING = (Mood.KEEN, Mood.NERVOUS)
_AFTER_DRAWING = (Mood.HAPPY, Mood.CHEERING)
_WITH_SIGN = {
    SignFace.KEEP: Mood.KEEN,
    SignFace.LOSE: Mood.DOUBTING,
    SignFace.RIGHT: Mood.HAPPY,
    SignFace.WRONG: Mood.WINCING,
}


class Faces:
    """Keeps every seat's pose.

    A face that has not been seen yet is rasterised one piece a frame, and the old one stays until
    it is ready. That takes a few hundredths of a second, where twelve at once would stall a frame.
    """

    def __init__(self, seats: Sequence[Seat]) -> None:
        self._characters = [character_of(seat) for seat in seats]
        self.poses: dict[int, Pose] = {}  # by seat
        self._sides: dict[int, int] = {}  # the size at which each pose is ready
        self._ahead: list[tuple[int, int, Pose]] = []  # seats, sizes and poses still to prepare
        self._ahead_of: object = None  # the actor and the layout that they were listed for

    def update(
        self, shown: Shown, layout: TableLayout, now: float, time: float, is_quiet: bool
    ) -> bool:
        """Follow what is shown, and return whether that meant rasterising something.

        `now` is the timeline's clock, and `time` the real one. In a frame that is not quiet, only
        the acting character's face is worth the time.
        """
        risk, has_prepared = float(shown.ace_chance or 0), False
        for seat in sorted(shown.state.seats, key=lambda seat: seat != shown.actor):
            figure = layout.actor if seat == shown.actor else layout.seats[seat - 1].figure
            pose = _reaction(shown, seat, now)
            if pose is None:
                faces_us = seat == shown.actor and not shown.row
                gaze = (0, 0) if faces_us else layout.gaze(figure.center)
                blink = (time + seat * OUT_OF_STEP) % BLINK_EVERY < BLINK_LASTS
                pose = Pose(_feeling(shown, seat, risk), gaze, blink, seat in shown.out)
            if (pose, figure.h) == (self.poses.get(seat), self._sides.get(seat)):
                continue
            character = self._characters[seat - 1]
            if seat not in self.poses or is_prepared(character, figure.h, pose):
                self.poses[seat], self._sides[seat] = pose, figure.h
            elif not has_prepared and (is_quiet or seat == shown.actor):
                has_prepared = prepare_a_piece(character, figure.h, pose)
        return has_prepared

    def keep_straight(self, shown: Shown) -> None:
        """Give everyone their resting face, when play is too fast for feelings."""
        self.poses = {seat: Pose(ghost=seat in shown.out) for seat in shown.state.seats}
        self._sides.clear()

    def prepare_ahead(self, shown: Shown, layout: TableLayout) -> None:
        """Rasterise one piece of a face that is likely to be wanted soon."""
        if self._ahead_of != (shown.actor, layout):
            self._ahead_of, self._ahead = (shown.actor, layout), self._likely(shown, layout)[::-1]
        for _ in range(min(len(self._ahead), CHECKS_A_FRAME)):
            seat, side, pose = self._ahead[-1]
            if prepare_a_piece(self._characters[seat - 1], side, pose):
                return
            self._ahead.pop()

    def _likely(self, shown: Shown, layout: TableLayout) -> list[tuple[int, int, Pose]]:
        large, gaze = layout.actor.h, layout.gaze(layout.actor.center)
        likely = []
        if shown.actor:
            likely += [(shown.actor, large, Pose(mood, gaze)) for mood in _WHILE_DRAWING]
            likely += [(shown.actor, large, Pose(mood)) for mood in _AFTER_DRAWING]
        likely.append((shown.state.next_player(), large, Pose(Mood.KEEN)))
        return likely


def _reaction(shown: Shown, seat: int, now: float) -> Pose | None:
    reaction = shown.reactions.get(seat)
    if reaction and not reaction.age.done(now):
        return Pose(reaction.mood, ghost=seat in shown.out)
    return None


def _feeling(shown: Shown, seat: int, risk: float) -> Mood:
    if seat in shown.signs and seat != shown.actor:
        return _WITH_SIGN[shown.signs[seat].face]
    if seat in shown.out:
        return Mood.CALM
    if seat != shown.actor:
        return Mood.NERVOUS if len(shown.state.bank) <= THIN_BANK else Mood.CALM
    if risk >= TERRIFIED_FROM or shown.heat >= 3:
        return Mood.TERRIFIED
    return Mood.NERVOUS if risk >= NERVOUS_FROM or shown.heat >= 2 else Mood.KEEN
