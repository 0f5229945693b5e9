"""The cast on pillars. All start equally high, and each sinks to the height of its place."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import Rect, Surface

from ..kit import props
from ..kit.cache import cached
from ..kit.cast import Mood, Pose, character_of, draw_character
from ..kit.colours import GOLD, INK, PAPER, WHITE, Rgb, mix
from ..kit.pen import Pen, sketched
from ..kit.rects import centred, grid, inset
from ..kit.seating import colour_of
from ..kit.shapes import from_svg, hex_colour, pill, stretched
from ..kit.style import BODY, HERO, LABEL, SMALL, Style
from ..kit.text.fonts import Face
from ..kit.text.lettering import fit
from ..kit.text.words import say
from ..stage.canvas import Box
from .figures import WITH_STACK, draw_crown, draw_pile
from .placings import Placing

# These are in hundredths of the window's short side.
NAME_HEIGHT, NOTE_HEIGHT, FLOOR_HEIGHT, GAP = 6.2, 3.6, 1, 0.8
SMALLEST_PLACE, LARGEST_PLACE = 6.4, 14  # the room for "1st"
SMALLEST_TEAM_PLACE = 12  # it must stand out above the members' names
WIDEST_PILLAR = 44
ACROSS_UPRIGHT = 6  # the most pillars in a row on an upright screen
FIGURE_SHARE = 0.4  # the most of a row's height that a character takes
HEADROOM = 1.2  # a character's height with a crown on
MEDALS = {1: GOLD, 2: (214, 226, 245), 3: (240, 160, 104)}


class Spot(NamedTuple):
    """Where one seat stands."""

    box: Box  # of the pillar at its full height; not a Rect, which `sketched` could not compare
    side: int  # of the character's box
    drop: int  # how far the pillar sinks in the end
    biggest: int  # the most cards that anyone has, which sets the scale of the stacks

    @property
    def pillar(self) -> Rect:
        return Rect(self.box)


def spots_for(style: Style, area: Rect, placings: Sequence[Placing]) -> list[Spot]:
    down = ceil(len(placings) / ACROSS_UPRIGHT) if style.portrait else 1
    across = ceil(len(placings) / down)
    area = centred(area.center, min(area.w, across * style.px(WIDEST_PILLAR)), area.h)
    cells = grid(area, across, down, style.px(GAP))
    width, height = min(cell.w for cell in cells), min(cell.h for cell in cells)
    side = round(min(width / WITH_STACK, height * FIGURE_SHARE))
    tallest = height - round(side * HEADROOM)
    notes = max(len(placing.lines) for placing in placings)
    place = SMALLEST_TEAM_PLACE if any(each.members for each in placings) else SMALLEST_PLACE
    lowest = style.px(NAME_HEIGHT + place + notes * NOTE_HEIGHT + FLOOR_HEIGHT)
    if tallest < lowest:  # the characters give way, because the words must fit
        tallest, side = lowest, round((height - lowest) / HEADROOM)
    step = (tallest - lowest) / max(2, len(placings) - 1)
    biggest, spots = max(placing.cards for placing in placings), []
    for placing, cell in zip(placings, cells, strict=False):
        pillar = cell.x, cell.bottom - tallest, width, tallest
        spots.append(Spot(pillar, side, round(step * (placing.place - 1)), biggest))
    return spots


def mood_of(placing: Placing, seats: int) -> Mood:
    """Return how a character takes its place."""
    if placing.place == 1:
        return Mood.CHEERING
    if placing.place == seats or placing.ghost:
        return Mood.SAD
    if placing.place == 2:
        return Mood.ANGRY
    return Mood.HAPPY if placing.place <= seats / 2 else Mood.WINCING


@sketched
def draw_waiting(pen: Pen, placing: Placing, spot: Spot, pose: Pose, shift: int, lit: bool) -> None:
    """Draw a seat whose place is still secret, with its character `shift` pixels to the right."""
    pillar, colour = spot.pillar, colour_of(placing.seat)
    # With no stack beside it yet, a character has the whole width of its pillar.
    side = min(pillar.w + pen.px(GAP), round(spot.side * HEADROOM))
    box = Rect(pillar.centerx - side // 2, pillar.top - side, side, side)
    if lit:
        pen.image(props.halo(spot.side * 3 // 2, colour), box.center)
    face = _draw_pillar(pen, placing, pillar, pillar.h, pen.palette.line)
    face.h = min(face.h, pen.px(LARGEST_PLACE))
    pen.headline(say("results.secret"), face, HERO, pen.style.quiet)
    draw_character(pen, character_of(placing.seat), box.move(shift, 0), pose)


@sketched
def draw_placed(pen: Pen, placing: Placing, spot: Spot, pose: Pose, sunk: float = 1) -> None:
    """Draw a seat with its place and its pile. `sunk` goes from 0 to 1 as its pillar sinks."""
    pillar, colour, won = spot.pillar, colour_of(placing.seat), placing.place == 1
    pillar.h -= round(spot.drop * sunk)
    pillar.bottom = spot.pillar.bottom
    left = pillar.centerx - round(spot.side * WITH_STACK / 2)
    box = Rect(left, pillar.top - spot.side, spot.side, spot.side)
    if won:
        pen.image(props.halo(spot.side * 3 // 2, colour), box.center)
    face = _draw_pillar(pen, placing, pillar, spot.pillar.h, colour)
    # The words are sized for where the pillar stops, so that they do not change on the way.
    room = spot.pillar.h - spot.drop - pen.px(NAME_HEIGHT + FLOOR_HEIGHT)
    face.h = min(room - len(placing.lines) * pen.px(NOTE_HEIGHT), pen.px(LARGEST_PLACE))
    face.h = min(face.h, face.w // 2)  # so that "1st" is no larger than "12th" can be
    if placing.members:
        face.h -= pen.px(GAP)  # which keeps the last name off the floor
    place = inset(face, 0, face.h // 12)  # Japanese fills its whole line, and would touch the cap
    pen.headline(say(f"place.n{placing.place}"), place, HERO, MEDALS.get(placing.place, PAPER))
    for note in placing.lines:
        face = Rect(face.x, face.bottom, face.w, pen.px(NOTE_HEIGHT))
        pen.text(note, face, BODY if placing.members else SMALL, face=Face.HEAVY)
    draw_character(pen, character_of(placing.seat), box, pose._replace(ghost=placing.ghost))
    if won:
        draw_crown(pen, placing, box)
    draw_pile(pen, placing, box, spot.biggest)


def _draw_pillar(pen: Pen, placing: Placing, box: Rect, tallest: int, tint: Rgb) -> Rect:
    """Draw a pillar with a name on its cap, and return its face below the cap."""
    cap, colour = Rect(box.topleft, (box.w, pen.px(NAME_HEIGHT))), colour_of(placing.seat)
    shaft = inset(Rect(box.x, cap.bottom, box.w, box.h - cap.h), box.w * 0.04, 0)
    strength = 0.15 if pen.style.high_contrast else 0.5
    image = _shaft(shaft.w, tallest - cap.h, tint, strength, pen.px(0.3))
    pen.canvas.put(image, shaft.topleft, area=Rect((0, 0), shaft.size))
    floor = pill(box.w, pen.px(FLOOR_HEIGHT), tint)
    pen.canvas.put(floor, (box.x, box.bottom - floor.height))
    pen.plate(cap, colour, mix(colour, WHITE, 0.7), bold=True)
    name, room = placing.name, inset(cap, pen.px(0.6), pen.px(0.3))
    size = LABEL if room.w > pen.px(20) else BODY
    if fit(name, Face.HEAVY, pen.style.type_sizes(size), room.w, room.h).cut:
        name = f"{name[: len(name) // 2]}\n{name[len(name) // 2 :]}"
    pen.text(name, room, size, INK, face=Face.HEAVY)
    return inset(shaft, pen.px(0.5), 0)


@cached
def _shaft(width: int, height: int, tint: Rgb, strength: float, edge: int) -> Surface:
    """Return a column with neon edges, lit from above. A sinking pillar shows only its top."""
    narrow = 2 * edge + 1
    top, foot = hex_colour(mix(INK, tint, strength)), hex_colour(mix(INK, tint, 0.06))
    column = from_svg(
        f'<linearGradient id="lit" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" '
        f'y2="{height}"><stop offset="0" stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{foot}"/></linearGradient>'
        f'<rect width="{narrow}" height="{height}" fill="{hex_colour(tint)}"/>'
        f'<rect x="{edge}" width="1" height="{height}" fill="url(#lit)"/>',
        narrow,
        height,
    )
    return stretched(column, width).convert()
