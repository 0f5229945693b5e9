"""Which face each character wears."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play import Seat

from ...kit.cast import Character, Mood, Pose, character_of, is_prepared
from ..layout import TableLayout
from .choreography import THIN_BANK
from .shown import Shown, SignFace

NERVOUS_FROM, TERRIFIED_FROM = 1 / 15, 1 / 5  # chances of the Ace
BLINK_EVERY, BLINK_LASTS = 4.3, 0.13  # seconds
OUT_OF_STEP = 1.37  # seconds between two seats' rhythms, so that no two move together
_WHILE_DRAWING = (Mood.KEEN, Mood.NERVOUS)
_AFTER_DRAWING = (Mood.HAPPY, Mood.CHEERING)
_WITH_SIGN = {
    SignFace.KEEP: Mood.KEEN,
    SignFace.LOSE: Mood.DOUBTING,
    SignFace.RIGHT: Mood.HAPPY,
    SignFace.WRONG: Mood.WINCING,
}


class Wish(NamedTuple):
    """A pose to be rasterised."""

    seat: int
    character: Character
    side: int
    pose: Pose


class Faces:
    """Keeps every seat's pose.

    A face that has not been seen yet goes into `wishes`, and the old one stays until it has been
    rasterised. That takes up to a third of a second, where twelve at once would stall a frame.
    """

    def __init__(self, seats: Sequence[Seat]) -> None:
        self._characters = [character_of(seat) for seat in seats]
        self.poses: dict[int, Pose] = {}  # by seat
        self.wishes: list[Wish] = []  # the acting character's comes first
        self._sides: dict[int, int] = {}  # the size at which each pose is ready

    def update(
        self, shown: Shown, layout: TableLayout, now: float, time: float, straight: bool = False
    ) -> None:
        """Follow what is shown. `now` is the timeline's clock, and `time` the real one.

        `straight` gives everyone their resting face, for when play is too fast for feelings.
        """
        risk, self.wishes = float(shown.ace_chance or 0), []
        for seat in shown.state.seats:
            figure = layout.actor if seat == shown.actor else layout.seats[seat - 1].figure
            pose = Pose(ghost=seat in shown.out) if straight else _reaction(shown, seat, now)
            if pose is None:
                faces_us = seat == shown.actor and not shown.row
                gaze = (0, 0) if faces_us else layout.gaze(figure.center)
                blink = (time + seat * OUT_OF_STEP) % BLINK_EVERY < BLINK_LASTS
                pose = Pose(_feeling(shown, seat, risk), gaze, blink, seat in shown.out)
            if pose == self.poses.get(seat) and figure.h == self._sides.get(seat):
                continue
            character = self._characters[seat - 1]
            if seat not in self.poses or is_prepared(character, figure.h, pose):
                self.poses[seat], self._sides[seat] = pose, figure.h
            else:
                place = 0 if seat == shown.actor else len(self.wishes)
                self.wishes.insert(place, Wish(seat, character, figure.h, pose))

    def worn(self, seat: int) -> Wish:
        """Return the pose in which a seat is drawn now."""
        return Wish(seat, self._characters[seat - 1], self._sides[seat], self.poses[seat])

    def is_ready(self, seat: int, side: int) -> bool:
        """Whether the seat's pose can be drawn at this size without being rasterised first."""
        is_wished_for = any(wish.seat == seat for wish in self.wishes)
        return not is_wished_for or is_prepared(self._characters[seat - 1], side, self.poses[seat])

    def likely(
        self, shown: Shown, layout: TableLayout, ace_is_up: bool, straight: bool
    ) -> list[Wish]:
        """Return the poses that will probably be wanted soon. `straight` is for resting faces."""
        actor, following = shown.actor, shown.state.next_player()
        large, gaze = layout.actor.h, layout.gaze(layout.actor.center)
        steps_up = following, large, Pose() if straight else Pose(Mood.KEEN)
        if actor and ace_is_up:
            ghost = Pose(Mood.CALM if straight else Mood.SAD, ghost=True)
            small = layout.seats[actor - 1].figure.h
            poses = [(actor, large, ghost), (actor, small, ghost), steps_up]
        elif actor and not straight:
            drawing = [(actor, large, Pose(mood, gaze)) for mood in _WHILE_DRAWING]
            afterwards = [(actor, large, Pose(mood)) for mood in _AFTER_DRAWING]
            poses = [*drawing, steps_up, *afterwards]
        else:
            poses = [steps_up]
        return [Wish(seat, self._characters[seat - 1], side, pose) for seat, side, pose in poses]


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
