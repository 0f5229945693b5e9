"""Characters standing side by side, as on the title screen."""

from collections.abc import Sequence

from pygame import Rect

from game.play import Seat

from ..cast import Mood, Pose, character_of, draw_character
from ..pen import Pen
from ..rects import columns
from ..timeline import Tween, overshoot

ARRIVAL_GAP = 0.09  # seconds between one character's arrival and the next one's
TURN_SECONDS = 2.5  # each character has the stage for this long
BLINK_EVERY, BLINK_SECONDS = 3.7, 0.12
SHOWING_OFF = (Mood.KEEN, Mood.GLOATING, Mood.HAPPY)


def draw_line_up(pen: Pen, box: Rect, seats: Sequence[Seat], age: float) -> None:
    """Draw the seats' characters. They pop up, and take turns to show off while others watch."""
    still = pen.style.reduced_motion
    turn = 0 if still else int(age / TURN_SECONDS)
    star = turn % len(seats)
    for index, (seat, cell) in enumerate(zip(seats, columns(box, len(seats)), strict=True)):
        arrived = 1 if still else Tween(ARRIVAL_GAP * index, 0.3, overshoot).at(age)
        if arrived <= 0:
            continue
        side = min(cell.size)
        place = Rect(cell.centerx - side // 2, cell.bottom - side, side, side)
        place.y += round((1 - arrived) * side / 3)
        blink = not still and (age + index + 1) % BLINK_EVERY < BLINK_SECONDS
        if index == star:
            pose = Pose(SHOWING_OFF[turn % len(SHOWING_OFF)], blink=blink)
        else:
            pose = Pose(gaze=(1 if index < star else -1, 0), blink=blink)
        draw_character(pen, character_of(seat), place, pose, round(255 * min(1, arrived)))
