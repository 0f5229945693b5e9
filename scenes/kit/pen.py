"""The few marks that every screen is made of."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

import pygame
from pygame import Rect, Surface

from game.play import Seat
from game.rules import Card, Influence, Suit

from ..stage.canvas import Canvas
from . import art, shapes
from .colours import BLACK_SUIT, INK, PAPER, RED_SUIT, WHITE, Rgb, ink_on, mix
from .fonts import Face
from .lettering import lettering
from .rects import centred, inset, split_square
from .seating import colour_of, emblem_of
from .style import BODY, LABEL, SMALL, Style
from .words import influence_name

P = ParamSpec("P")
Point = tuple[float, float]


class Pen:
    def __init__(self, canvas: Canvas, style: Style) -> None:
        self.canvas = canvas
        self.style = style
        self.palette = style.palette
        self.px = style.px

    def image(self, image: Surface, centre: Point, alpha: int = 255, scale: float = 1) -> None:
        if scale != 1:  # only ever in motion, where a rough enlargement does not show
            image = pygame.transform.scale_by(image, max(0.01, scale))
        self.canvas.put(
            image,
            (round(centre[0]) - image.width // 2, round(centre[1]) - image.height // 2),
            alpha,
        )

    def lettering(
        self,
        text: str,
        box: Rect,
        size: int,
        colour: Rgb,
        face: Face,
        left: bool = False,
        outlined: bool = False,
    ) -> Surface:
        return lettering(
            text, face, self.style.type_sizes(size), colour, box.w, box.h, left, outlined
        )

    def text(
        self,
        text: str,
        box: Rect,
        size: int = BODY,
        colour: Rgb = PAPER,
        *,
        face: Face = Face.TEXT,
        left: bool = False,
        outlined: bool = False,
        alpha: int = 255,
        scale: float = 1,
    ) -> None:
        """Write inside the box. Outline what stands on the scenery rather than on a plate."""
        if text:
            image = self.lettering(text, box, size, colour, face, left, outlined)
            self.image(
                image, (box.x + image.width // 2, box.centery) if left else box.center, alpha, scale
            )

    def headline(
        self,
        text: str,
        box: Rect,
        size: int = LABEL,
        colour: Rgb = PAPER,
        *,
        left: bool = False,
        scale: float = 1,
    ) -> None:
        outlined = colour != INK
        self.text(
            text, box, size, colour, face=Face.HEADLINE, left=left, outlined=outlined, scale=scale
        )

    def plate(
        self,
        box: Rect,
        fill: Rgb | None = None,
        line: Rgb | None = None,
        *,
        bold: bool = False,
        alpha: int = 255,
    ) -> None:
        stroke = self.px(0.5 if bold else 0.25)
        opacity = 1 if fill or self.style.high_contrast else 0.94
        fill, line = fill or self.palette.panel, line or self.palette.line
        self.canvas.put(
            shapes.plate(box.w, box.h, self.px(1.8), fill, line, stroke, opacity),
            box.topleft,
            alpha,
        )

    def lit_plate(self, box: Rect, colour: Rgb, glow: float = 1) -> None:
        self.glow(box, colour, glow)
        self.plate(box, colour, mix(colour, WHITE, 0.7), bold=True)

    def ring(self, box: Rect, colour: Rgb) -> None:
        """Marks something without covering it."""
        for reach, tint, stroke in ((0.7, colour, 0.9), (0.45, WHITE, 0.35)):
            ring = inset(box, -self.px(reach))
            self.canvas.put(
                shapes.plate(ring.w, ring.h, self.px(2), tint, tint, self.px(stroke), 0),
                ring.topleft,
            )

    def glow(self, box: Rect, colour: Rgb, strength: float = 1) -> None:
        if strength > 0:
            self.image(
                shapes.glow(box.w, box.h, self.px(3.2), colour), box.center, round(255 * strength)
            )

    def icon(
        self, name: str, box: Rect, colour: Rgb = PAPER, *, turn: int = 0, alpha: int = 255
    ) -> None:
        self.image(art.glyph(name, min(box.size), colour, turn), box.center, alpha)

    def badge(self, seat: Seat, box: Rect, colour: Rgb | None = None) -> None:
        """A seat's emblem in a ring of its colour."""
        side, colour = min(box.size), colour or colour_of(seat)
        self.image(
            shapes.disc(side, mix(INK, colour, 0.14), colour, max(1, side // 16)), box.center
        )
        self.icon(emblem_of(seat), centred(box.center, side * 0.64, side * 0.64), colour)

    def card(self, card: Card, centre: Point, height: int, fixed: Suit | None = None) -> None:
        box = centred(centre, round(height * art.CARD_SHAPE), height)
        for layer, (x, y) in art.card_layers(card, height, fixed):
            self.canvas.put(layer, (box.x + x, box.y + y))

    def tag(self, text: str, centre: Point, widest: int, fill: Rgb) -> None:
        """A short label on a pill."""
        height = self.style.type_sizes(SMALL)[0] + self.px(0.5)
        words = self.lettering(
            text, Rect(0, 0, widest - height // 2, height), SMALL, ink_on(fill), Face.HEAVY
        )
        box = centred(centre, words.width + height * 2 // 3, height).clamp(
            inset(self.style.screen, self.px(0.4))
        )
        self.image(shapes.pill(box.w, height, fill), box.center)
        self.image(words, (box.centerx, box.centery + height // 20))

    def bar(self, box: Rect, share: float, colour: Rgb) -> None:
        self.canvas.put(shapes.pill(box.w, box.h, self.palette.line), box.topleft)
        inner = inset(box, self.px(0.2))
        self.canvas.put(shapes.pill(inner.w, inner.h, INK), inner.topleft)
        filled = Rect(0, 0, round(inner.w * min(1.0, share)), inner.h)
        self.canvas.put(shapes.pill(inner.w, inner.h, colour), inner.topleft, area=filled)

    def suit_heading(self, box: Rect, suit: Suit, influence: Influence, colour: Rgb) -> None:
        """A suit in its own colour, with its influence's name and icon."""
        chip, rest = split_square(box, self.px(0.5))
        self.image(shapes.disc(chip.h, PAPER, INK, self.px(0.2)), chip.center)
        self.icon(
            art.suit_glyph(suit),
            inset(chip, chip.h * 0.19),
            RED_SUIT if suit.is_red else BLACK_SUIT,
        )
        side = min(rest.h * 4 // 5, rest.w // 4)
        self.icon(f"influence_{influence}", Rect(rest.right - side, rest.y, side, rest.h), colour)
        self.headline(
            influence_name(influence), Rect(rest.x, rest.y, rest.w - side, rest.h), LABEL, colour
        )


def sketched(draw: Callable[Concatenate[Pen, P], None]) -> Callable[Concatenate[Pen, P], None]:
    """For a drawing that depends on its hashable arguments alone: it runs only when they change."""

    def reuse(pen: Pen, /, *args: P.args, **kwargs: P.kwargs) -> None:
        pen.canvas.sketch(
            (draw, pen.style, args, *kwargs.items()), lambda: draw(pen, *args, **kwargs)
        )

    return reuse
