"""Draws one page of the map: a winding road, with each table's host on a platform."""

from collections.abc import Collection
from itertools import pairwise
from math import pi, sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.solo.tour.stars import STARS, WIN

from ...kit import art, props
from ...kit.cache import cached
from ...kit.cast import Character, Mood, Pose, draw_character, portrait
from ...kit.colours import GOLD, INK, PAPER, Rgb
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, columns
from ...kit.shapes import from_svg, hex_colour
from ...kit.style import BODY
from ...themes import Palette

STOPS_ON_A_PAGE = 8
# How far each stop lies across the road's band, from 0 to 1. The last one, the chief's, is central.
WINDING = (0.95, 0.12, 0.9, 0.0, 1.0, 0.1, 0.98, 0.5)
# The rest are shares of a platform's width.
PLATFORM_HEIGHT, PLATFORM_TOP = 0.6, 0.15  # its picture, and how far down that one stands
HOST_SIZE, CHIEF_SIZE, PLAYER_SIZE = 0.74, 1.0, 0.56
PLAYER_BESIDE, HOST_BESIDE = 0.3, 0.2  # how far from the middle they stand when they meet
ROAD_WIDTH = 0.2
HOP = 0.35
DASH, DASH_GAP = 0.45, 0.5  # of the centre line, as shares of the road's width
BEND_STEPS = 120  # the straight pieces in which the centre line follows one bend
SHADOW: Rgb = (122, 112, 172)  # multiplies the colours of whatever is still shut

PixelPoint = tuple[int, int]


class Marker(NamedTuple):
    """All that is drawn at one stop."""

    host: Character | None  # None if the table's file has a mistake
    theme: str
    stars: Collection[int]  # those that are earned
    needs: int | None  # the stars that open it, or None once it is open
    is_chief: bool  # the last of a theme, who is drawn larger


class RoadPlan:
    """Where the stops of a page lie. The road runs rightwards or, on an upright screen, down."""

    def __init__(self, area: Rect, upright: bool) -> None:
        self.area, self.upright = area, upright
        if upright:
            self.platform = round(min(area.w / 4.2, area.h / 5.6))
        else:
            self.platform = round(min(area.w / 7.7, area.h / 2))
        left, right = area.left + self.platform * 0.9, area.right - self.platform * 0.6
        top, foot = area.top + self.platform * HOST_SIZE, area.bottom - self.platform * 0.45
        self.places: list[PixelPoint] = []  # where each host's feet are
        for index, across in enumerate(WINDING):
            along = index / (STOPS_ON_A_PAGE - 1)
            x, y = (1 - across, along) if upright else (along, across)
            self.places.append((round(left + (right - left) * x), round(top + (foot - top) * y)))

    def box(self, index: int) -> Rect:
        (x, y), width = self.places[index], self.platform
        return Rect(x - width / 2, y - width * HOST_SIZE, width, width * (HOST_SIZE + 0.45))

    def player_box(self, start: int, end: int, share: float) -> Rect:
        """Return where the player's character is, part of the way through a hop between stops."""
        x, y = Vector2(self.places[start]).lerp(self.places[end], share)
        side = round(self.platform * PLAYER_SIZE)
        x -= self.platform * PLAYER_BESIDE
        y += self.platform * (0.08 - HOP * sin(pi * share))
        return Rect(x - side / 2, y - side, side, side)


def draw_road(pen: Pen, plan: RoadPlan, stops: int, lit: int, ends: tuple[bool, bool]) -> None:
    """Draw the road through so many stops, of which the first `lit` are open.

    `ends` says whether it comes from an earlier page, and whether it goes on to a later one.
    """
    places, screen = plan.places[:stops], pen.style.screen
    (_, first_y), (_, last_y) = places[0], places[-1]
    comes, goes = ends
    if comes:
        places.insert(0, (screen.left - plan.platform, first_y))
        lit += 1 if lit else 0
    if goes:
        places.append((screen.right + plan.platform, last_y))
    band = Rect(0, plan.area.y, screen.w, plan.area.h)
    points = tuple((x, y - band.y) for x, y in places)
    width = round(plan.platform * ROAD_WIDTH)
    pen.canvas.put(_road(band.size, points, lit, width, pen.palette), band.topleft)


@cached
def _road(
    size: PixelPoint, points: tuple[PixelPoint, ...], lit: int, width: int, palette: Palette
) -> Surface:
    def stroke(path: str, colour: Rgb, share: float, more: str = "") -> str:
        paint = f'fill="none" stroke="{hex_colour(colour)}" stroke-width="{width * share}"'
        return f'<path d="{path}" {paint} {more}/>'

    whole, travelled, rounded = _bends(points), _bends(points[:lit]), 'stroke-linecap="round"'
    strokes = (
        stroke(travelled, palette.glow, 1.9, 'opacity="0.22"'),
        stroke(whole, INK, 1.3),
        stroke(whole, palette.line, 1.05),
        stroke(travelled, palette.glow, 1.05),
        stroke(whole, palette.panel, 0.78),
        stroke(_dashes(points, width), palette.line, 0.13, rounded),
        stroke(_dashes(points[:lit], width), GOLD, 0.15, rounded),
    )
    return from_svg("".join(strokes), *size)


def _bends(points: tuple[PixelPoint, ...]) -> str:
    """Return the SVG path of the road through these points."""
    return "".join(
        f"M{x} {y}C{(x + x2) / 2} {y} {(x + x2) / 2} {y2} {x2} {y2}"
        for (x, y), (x2, y2) in pairwise(points)
    )


def _dashes(points: tuple[PixelPoint, ...], width: int) -> str:
    """Return the centre line, dash by dash: SDL draws `stroke-dasharray` differently every time."""
    path = []
    for (x, y), (x2, y2) in pairwise(points):
        before, distance = Vector2(x, y), 0.0
        for step in range(1, BEND_STEPS + 1):
            t = step / BEND_STEPS
            across, down = t * (1.5 - 1.5 * t + t * t), t * t * (3 - 2 * t)  # the curve of `_bends`
            here = Vector2(x + (x2 - x) * across, y + (y2 - y) * down)
            distance += here.distance_to(before)
            is_in_dash = distance / max(1, width) % (DASH + DASH_GAP) < DASH
            if is_in_dash:
                path.append(f"M{before.x:.1f} {before.y:.1f}L{here.x:.1f} {here.y:.1f}")
            before = here
    return "".join(path)


@sketched
def draw_marker(pen: Pen, place: PixelPoint, width: int, marker: Marker, pose: Pose | None) -> None:
    """Draw a platform with its host and stars. Only the selected stop has a `pose`."""
    x, y = place
    side = round(width * (CHIEF_SIZE if marker.is_chief else HOST_SIZE))
    body = Rect(x - side // 2, y - side + width // 25, side, side)
    if pose:
        body.x += round(width * HOST_BESIDE)
        pen.image(props.halo(width * 2, GOLD), (x, y - side // 4))
    platform = _platform(marker.theme, width, marker.needs is None)
    pen.canvas.put(platform, (x - width // 2, round(y - width * PLATFORM_TOP)))
    if marker.host is None:
        pen.image(props.outlined("warning", side * 2 // 3, GOLD), body.center)
    elif marker.needs is not None:
        pen.canvas.put(_in_shadow(marker.host, side), body.topleft)
    else:
        resting = Pose(Mood.DOUBTING if WIN in marker.stars else Mood.CALM)
        if len(marker.stars) == STARS:
            resting = Pose(Mood.SAD)
        draw_character(pen, marker.host, body, pose or resting)
    front = centred((x, y + width * 0.24), width * 0.72, width * 0.22)
    if marker.needs is None:
        for star, box in enumerate(columns(front, STARS)):
            pen.star(box, star in marker.stars)
    else:
        lock, figure, star_box = columns(front, (2, 3, 2))
        pen.icon("lock", lock, PAPER)
        pen.headline(str(marker.needs), figure.inflate(0, figure.h // 2), BODY + 1)
        pen.star(star_box, earned=True)


@cached
def _platform(theme: str, width: int, is_open: bool) -> Surface:
    image = art.picture(f"platform_{theme}", width, round(width * PLATFORM_HEIGHT)).copy()
    if not is_open:
        image.fill(SHADOW, special_flags=pygame.BLEND_RGB_MULT)
    return image


@cached
def _in_shadow(character: Character, side: int) -> Surface:
    """A host whose table is not open yet."""
    image = portrait(character, side)
    image.fill(SHADOW, special_flags=pygame.BLEND_RGB_MULT)
    return image
