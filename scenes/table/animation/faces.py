"""Which face each character wears."""

from ...kit.cast import Mood, Pose
from ..layout import TableLayout
from .choreography import DEMON_IS_OUT
from .shown import Shown, SignFace

NERVOUS_FROM, TERRIFIED_FROM = 1 / 15, 1 / 5  # chances of the Ace
BLINK_EVERY, BLINK_LASTS = 4.3, 0.13  # seconds
OUT_OF_STEP = 1.37  # seconds between two seats' rhythms, so that no two move together
_WITH_SIGN = {
    SignFace.KEEP: Mood.KEEN,
    SignFace.LOSE: Mood.DOUBTING,
    SignFace.RIGHT: Mood.HAPPY,
    SignFace.WRONG: Mood.WINCING,
}


def pose_of(seat: int, shown: Shown, layout: TableLayout, now: float, time: float) -> Pose:
    """Return how a seat's character looks. `now` is the table's clock, and `time` the real one."""
    is_out, reaction = seat in shown.out, shown.reactions.get(seat)
    if reaction and not reaction.age.done(now):
        return Pose(reaction.mood, ghost=is_out)
    figure = layout.actor if seat == shown.actor else layout.seats[seat - 1].figure
    faces_us = seat == shown.actor and not shown.row
    gaze = (0, 0) if faces_us else layout.gaze(figure.center)
    blink = (time + seat * OUT_OF_STEP) % BLINK_EVERY < BLINK_LASTS
    return Pose(_feeling(shown, seat), gaze, blink, is_out)


def _feeling(shown: Shown, seat: int) -> Mood:
    if seat in shown.signs and seat != shown.actor:
        return _WITH_SIGN[shown.signs[seat].face]
    if seat in shown.out:
        return Mood.CALM
    if seat != shown.actor:
        return Mood.NERVOUS if len(shown.state.bank) <= DEMON_IS_OUT else Mood.CALM
    risk = shown.ace_chance or 0
    if risk >= TERRIFIED_FROM or shown.heat >= 3:
        return Mood.TERRIFIED
    return Mood.NERVOUS if risk >= NERVOUS_FROM or shown.heat >= 2 else Mood.KEEN
