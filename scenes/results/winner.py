"""The winner fills the screen."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, cos, hypot, pi, sin, tau
from random import Random

import pygame
from pygame import Rect, Surface

from ..kit import props
from ..kit.cache import cached
from ..kit.cast import Mood, Pose, character_of, images_of, portrait
from ..kit.colours import GOLD, INK, SEATS, WHITE, Rgb, mix
from ..kit.pen import Pen
from ..kit.rects import centred, columns, inset, rows
from ..kit.seating import colour_of
from ..kit.style import HEADING, HERO, LABEL, Style
from ..kit.text.fonts import Face
from ..kit.text.words import names_in_a_row, say
from .figures import WITH_STACK, draw_banner, draw_crown, draw_pile
from .placings import Placing

CHEERING = Pose(Mood.CHEERING)
RAYS = 12  # as many as a halo has, so that they continue its rays
BRIGHT_RAYS, DIM_RAYS = ((44, 10, 108), (92, 22, 168)), (INK, (34, 14, 76))  # dark, and light
HEADROOM = 1.25  # a character's height with its crown, at the top of a hop
HOP_SECONDS, HOP_HEIGHT, HOPS = 0.42, 0.06, 2  # the height is a share of the character's
MOST_IN_TITLE = 2  # the title has room for so many names; more winners get a tag each
CONFETTI, CONFETTI_TURNS = 64, 8  # pieces, and pictures of each as it tumbles


class WinnerShow:
    """The winners, as large as they fit, in front of rays and a glare of their colour."""

    def __init__(self, winners: Sequence[Placing], title: str, reason: str) -> None:
        self._winners, self._title, self._reason = winners, title, reason
        self._colour = colour_of(winners[0].seat) if len(winners) == 1 else GOLD
        # These are kept here, because they would push everything else out of the image cache.
        self._backdrop = Surface((0, 0))
        self._portraits: list[Surface] = []

    def images(self, style: Style) -> Iterator[Surface]:
        """Yield the slow images of the show, so that they can be made ahead."""
        for winner, box in zip(self._winners, self._boxes(style), strict=True):
            yield from images_of(character_of(winner.seat), box.h, CHEERING)

    def draw(self, pen: Pen, elapsed: float) -> None:
        """Draw the show as it is so many seconds after it began."""
        moving, boxes = not pen.style.reduced_motion, self._boxes(pen.style)
        if self._backdrop.size != pen.style.size:
            self._make_pictures(pen.style, boxes)
        pen.canvas.put(self._backdrop, (0, 0), readable=True)  # too large to keep a flipped copy
        hop = 0.0
        if moving and elapsed < HOPS * HOP_SECONDS:
            hop = HOP_HEIGHT * abs(sin(pi * elapsed / HOP_SECONDS))
        for winner, image, box in zip(self._winners, self._portraits, boxes, strict=True):
            in_the_air = box.move(0, -hop * box.h)
            pen.canvas.put(image, in_the_air.topleft, readable=True)
            draw_crown(pen, winner, in_the_air)
            has_room = len(boxes) == 1 and not pen.style.portrait
            aside = box.w // 9 if has_room else 0  # clear of a raised hand
            draw_pile(pen, winner, box.move(aside, 0), winner.cards)
        _draw_confetti(pen, elapsed if moving else 1.5)
        self._draw_title(pen)
        if len(boxes) == 1:
            self._draw_remark(pen, boxes[0])
        elif len(boxes) > MOST_IN_TITLE:
            for winner, box in zip(self._winners, boxes, strict=True):
                feet = box.centerx, box.bottom + pen.px(1)
                pen.tag(winner.name, feet, round(box.w * WITH_STACK), colour_of(winner.seat))

    def _make_pictures(self, style: Style, boxes: Sequence[Rect]) -> None:
        self._backdrop, middle = Surface(style.size), boxes[0].unionall(boxes).center
        rays = DIM_RAYS if style.high_contrast else BRIGHT_RAYS
        if style.brand:
            rays = style.palette.panel, style.brand[0]
        _paint_rays(self._backdrop, middle, *rays)
        glare = _glare(style.px(92), mix(self._colour, WHITE, 0.4))
        self._backdrop.blit(glare, glare.get_rect(center=middle))
        self._portraits = [
            portrait(character_of(winner.seat), boxes[0].h, CHEERING) for winner in self._winners
        ]

    def _boxes(self, style: Style) -> list[Rect]:
        area, count = _stage(style), len(self._winners)
        down = ceil(count / (3 if style.portrait else 6))
        across = ceil(count / down)
        side = round(min(area.w / across / WITH_STACK, area.h / down / HEADROOM))
        area.top, area.h = area.bottom - down * side * HEADROOM, down * side * HEADROOM
        boxes = []
        for number, row in enumerate(rows(area, down)):
            in_row = min(across, count - number * across)
            used = centred(row.center, in_row * side * WITH_STACK, row.h)
            boxes += [Rect(cell.x, row.bottom - side, side, side) for cell in columns(used, in_row)]
        if count == 1 and not style.portrait:
            boxes[0].centerx = area.centerx
        return boxes

    def _draw_remark(self, pen: Pen, speaker: Rect) -> None:
        box = Rect(0, 0, pen.px(36), pen.px(11))
        box.bottomright = speaker.x + pen.px(1), speaker.y + pen.px(10)
        if pen.style.portrait:
            box.bottomleft = speaker.x, speaker.y - pen.px(6)
        box.clamp_ip(inset(pen.style.screen, pen.px(2)))
        bubble = props.speech_bubble(box.w, box.h, box.w * 4 // 5, self._colour)
        pen.canvas.put(bubble, box.topleft)
        remark = say(f"results.remark.n{self._winners[0].cards % 4 + 1}")
        pen.text(remark, inset(box, pen.px(2.5), pen.px(1)), HEADING, INK, face=Face.HEADLINE)

    def _draw_title(self, pen: Pen) -> None:
        stage = _stage(pen.style)
        banner = centred(stage.center, min(stage.w, pen.px(140)), pen.px(18))
        banner.top = stage.bottom - pen.px(0.8)
        if len(self._winners) > MOST_IN_TITLE:  # it starts under their name tags
            banner.top, banner.h = banner.top + pen.px(4), banner.h - pen.px(4)
        draw_banner(pen, banner, self._title, self._colour, HERO)
        below = Rect(stage.x, banner.bottom, stage.w, pen.px(12 if pen.style.portrait else 7))
        members = names_in_a_row([name for each in self._winners for name in each.members])
        pen.text(members or self._reason, below, LABEL, outlined=True)


def _stage(style: Style) -> Rect:
    return style.area(2, 4, 96, 64) if style.portrait else style.area(3, 0, 94, 75)


def _paint_rays(image: Surface, centre: tuple[int, int], dark: Rgb, light: Rgb) -> None:
    (x, y), reach = centre, hypot(*image.size)
    image.fill(dark)
    for index in range(RAYS):
        edges = (tau * index / RAYS, tau * (index + 0.5) / RAYS)
        ends = [(x + reach * cos(angle), y + reach * sin(angle)) for angle in edges]
        pygame.draw.polygon(image, light, [centre, *ends])
        for end in ends:
            pygame.draw.aaline(image, light, centre, end)


def _glare(side: int, colour: Rgb) -> Surface:
    """Return three halos on top of each other, which are as bright as a spotlight."""
    halo = props.halo(side // 4, colour)
    light = halo.copy()
    light.blits([(halo, (0, 0))] * 2)
    return pygame.transform.smoothscale(light, (side, side))


def _draw_confetti(pen: Pen, elapsed: float) -> None:
    width, height = pen.style.size
    for index, (across, down, pace) in enumerate(_confetti()):
        x = width * across + pen.px(2) * sin(elapsed * 3 + index)
        y = height * (down + pace * elapsed)
        turn = int(index + elapsed * 10) % CONFETTI_TURNS
        if y > -pen.px(2):
            pen.image(_scrap(pen.px(2.6), SEATS[index % 6], turn), (x, y % height))


@lru_cache(maxsize=1)
def _confetti() -> list[tuple[float, float, float]]:
    """Give each piece its start, as shares of the window, and its fall in windows a second."""
    rng = Random(CONFETTI)
    return [
        (index / CONFETTI, rng.uniform(-0.5, 0.4), rng.uniform(0.25, 0.5))
        for index in range(CONFETTI)
    ]


@cached
def _scrap(length: int, colour: Rgb, turn: int) -> Surface:
    paper = Surface((length, length // 2), pygame.SRCALPHA)
    paper.fill(colour)
    return pygame.transform.rotozoom(paper, 180 * turn / CONFETTI_TURNS + 10, 1)
