"""The first part of the ceremony: the places are revealed, from the last to the first."""

from collections.abc import Sequence
from math import sin

from pygame import Rect

from ..kit.cast import Mood, Pose, character_of, draw_character
from ..kit.pen import Pen
from ..kit.style import LABEL, Style
from ..kit.text.words import say
from ..kit.timeline import Tween, ease_out
from .figures import blinks, draw_banner
from .lineup import draw_placed, draw_waiting, mood_of, spots_for
from .placings import Placing
from .programme import Act, Beat

RIBBON = (112, 56, 216)  # no seat's colour, so that it favours nobody
CLOSE_UPS_FROM = 7  # seats; with so many, the characters on the pillars are small
SINKING = Tween(0, 0.25, ease_out)
TREMBLE_RATE = 45  # radians a second
SHORTEST_CAPTION = 1 / 3  # real seconds; words that changed faster would flash


def draw_reveal(
    pen: Pen,
    placings: Sequence[Placing],
    beats: Sequence[Beat],
    elapsed: float,
    speed: float,
    opening: str,
) -> None:
    """Draw the cast in seat order. `beats` are those so far, and `elapsed` is time in the last."""
    style, beat = pen.style, beats[-1]
    revealed = {place for each in beats for place in each.places}
    now = sum(each.seconds for each in beats[:-1]) + elapsed
    moving, tense = not style.reduced_motion, beat.act is Act.SUSPENSE
    banner, below, area = _areas(style)
    spots = spots_for(style, area, placings)
    for index, (placing, spot) in enumerate(zip(placings, spots, strict=True)):
        if placing.place in revealed:
            sunk = SINKING.at(elapsed) if moving and placing.place in beat.places else 1
            draw_placed(pen, placing, spot, Pose(mood_of(placing, len(placings))), sunk)
        else:
            mood = Mood.TERRIFIED if tense else Mood.NERVOUS
            pose = Pose(mood, blink=moving and not tense and blinks(placing, now))
            shift = round(pen.px(0.3) * sin(now * TREMBLE_RATE + index)) if tense and moving else 0
            draw_waiting(pen, placing, spot, pose, shift, lit=tense)
    caption, reason = opening, ""
    if beat.act is not Act.ENTRANCE and beat.seconds / speed >= SHORTEST_CAPTION:
        caption, reason = _captions(beat, placings)
        if beat.act is Act.PLACE and len(placings) >= CLOSE_UPS_FROM and not style.portrait:
            _draw_close_ups(pen, banner, placings, beat)
    colour = style.palette.line if style.brand else RIBBON
    draw_banner(pen, banner, caption, style.palette.panel if style.high_contrast else colour)
    pen.text(reason, below, LABEL, outlined=True)


def _areas(style: Style) -> tuple[Rect, Rect, Rect]:
    """Return the boxes of the ribbon, the words below it, and the pillars."""
    area = style.area
    if style.portrait:
        return area(4, 6, 92, 8), area(4, 14, 92, 5), area(3, 21, 94, 73)
    return area(20, 3, 60, 13), area(20, 16, 60, 6), area(3, 23, 94, 74)


def _draw_close_ups(pen: Pen, banner: Rect, placings: Sequence[Placing], beat: Beat) -> None:
    """Show whoever has just been placed beside the ribbon. A tie uses both of its ends."""
    side, top = pen.px(21), pen.px(1)
    ends = Rect(banner.left - side, top, side, side), Rect(banner.right, top, side, side)
    placed = [placing for placing in placings if placing.place in beat.places]
    for placing, box in zip(placed, ends, strict=False):
        pose = Pose(mood_of(placing, len(placings)), ghost=placing.ghost)
        draw_character(pen, character_of(placing.seat), box, pose)


def _captions(beat: Beat, placings: Sequence[Placing]) -> tuple[str, str]:
    """Return the words for the ribbon, and those for below it."""
    if beat.act is not Act.PLACE:
        return say("results.suspense"), ""
    placed = [placing for placing in placings if placing.place in beat.places]
    place = say(f"place.n{placed[0].place}")
    reason = say("results.survivors_first") if placed[0].ghost else ""
    if len(placed) > 1:
        return say("results.place_tied", place=place), reason
    return say("results.place", place=place, name=placed[0].name), reason
