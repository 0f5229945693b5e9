"""The pen draws the few things that every screen is made of: text, plates, icons and cards.

Boxes and points are in pixels. A number given to `px` is in hundredths of the window's short side.
A text's `size` is a step of the scale in style.py, and `alpha` runs from 0 (unseen) to 255.
"""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

import pygame
from pygame import Rect, Surface

from game.play import Seat
from game.rules import Card, Influence, Suit

from ..stage.canvas import Canvas, Point, Written
from . import art, props, shapes
from .colours import BLACK_SUIT, GOLD, INK, PAPER, RED_SUIT, SUITS, WHITE, Rgb, ink_on, mix
from .rects import centred, inset, split_square
from .seating import colour_of, emblem_of
from .style import BODY, LABEL, SMALL, Style
from .text.fonts import Face
from .text.lettering import lettering
from .text.words import influence_name

P = ParamSpec("P")
_PANEL_OPACITY = 0.94  # lets a little of the scenery through
_EMBLEM_SHARE = 0.64  # of a badge's width
_UNEARNED_STAR: Rgb = (92, 84, 128)


class Pen:
    """Draws on a canvas in a style. It is cheap to make, and scenes make one for each frame."""

    def __init__(self, canvas: Canvas, style: Style) -> None:
        self.canvas = canvas
        self.style = style
        self.palette = style.palette
        self.px = style.px

    def image(self, image: Surface, centre: Point, alpha: int = 255, scale: float = 1) -> None:
        """Draw an image around a point. Scaling is rough, so use it only on things in motion.

        On a mirrored screen it changes sides but is not flipped, unlike what the canvas is given.
        """
        if scale != 1:
            image = pygame.transform.scale_by(image, max(0.01, scale))
        corner = round(centre[0]) - image.width // 2, round(centre[1]) - image.height // 2
        self.canvas.put(image, corner, alpha, readable=True)

    def ribbon(self, box: Rect, colour: Rgb) -> None:
        """Draw a slanted band to write big words on."""
        self.canvas.put(props.ribbon(box.w, box.h, colour), box.topleft)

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
        """Return the image that `text` would draw, for a caller that has to measure it first."""
        sizes = self.style.type_sizes(size)
        image = lettering(text, face, sizes, colour, box.w, box.h, left, outlined)
        if self.canvas.transcript is not None:
            self.canvas.transcript.append(Written(text, box.copy(), face.value, sizes, image))
        return image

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
        """Write inside the box, centred unless `left`. Text on bare scenery needs `outlined`."""
        if text:
            image = self.lettering(text, box, size, colour, face, left, outlined)
            centre = (box.x + image.width // 2, box.centery) if left else box.center
            self.image(image, centre, alpha, scale)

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
        """Write in the headline font, with a dark outline unless the text is dark itself."""
        face, outlined = Face.HEADLINE, colour != INK
        self.text(text, box, size, colour, face=face, left=left, outlined=outlined, scale=scale)

    def plate(
        self,
        box: Rect,
        fill: Rgb | None = None,
        line: Rgb | None = None,
        *,
        bold: bool = False,
        alpha: int = 255,
    ) -> None:
        """Draw a panel with cut corners. Colours that are not given come from the theme."""
        cut, stroke = self.px(1.8), self.px(0.5 if bold else 0.25)
        opacity = 1 if fill or self.style.high_contrast else _PANEL_OPACITY
        fill, line = fill or self.palette.panel, line or self.palette.line
        is_flat = fill in self.style.brand
        image = shapes.plate(box.w, box.h, cut, fill, line, stroke, opacity, is_flat)
        self.canvas.put(image, box.topleft, alpha)

    def lit_plate(self, box: Rect, colour: Rgb, glow: float = 1) -> None:
        """Draw a solid plate with a pale border and a glow around it."""
        self.glow(box, colour, glow)
        self.plate(box, colour, mix(colour, WHITE, 0.7), bold=True)

    def ring(self, box: Rect, colour: Rgb) -> None:
        """Mark the box without covering it: a thick coloured line, and a thin white one on top."""
        for margin, tint, stroke in ((0.7, colour, 0.9), (0.45, WHITE, 0.35)):
            ring = inset(box, -self.px(margin))
            image = shapes.plate(ring.w, ring.h, self.px(2), tint, tint, self.px(stroke), opacity=0)
            self.canvas.put(image, ring.topleft)

    def glow(self, box: Rect, colour: Rgb, strength: float = 1) -> None:
        """Draw soft light around the box, at a strength from 0 to 1."""
        if strength > 0:
            light = shapes.glow(box.w, box.h, self.px(3.2), colour)
            self.image(light, box.center, round(255 * strength))

    def icon(
        self, name: str, box: Rect, colour: Rgb = PAPER, *, turn: int = 0, alpha: int = 255
    ) -> None:
        """Draw a glyph from assets/art as large as fits, turned anticlockwise by `turn` degrees."""
        if name == "arrow" and self.canvas.mirror_width:
            turn = (180 - turn) % 360
        self.image(art.glyph(name, min(box.size), colour, turn), box.center, alpha)

    def star(self, box: Rect, earned: bool, scale: float = 1) -> None:
        """Draw a gold star of the Tour, or a hollow one that is still to be earned."""
        side, colour = min(box.size), GOLD if earned else _UNEARNED_STAR
        self.image(props.outlined("star", side, colour), box.center, scale=scale)
        if not earned:
            hollow = art.glyph("star", side * 3 // 5, INK)
            self.image(hollow, (box.centerx, box.centery + side / 50))

    def badge(self, seat: Seat, box: Rect, colour: Rgb | None = None) -> None:
        side, colour = min(box.size), colour or colour_of(seat)
        fill, stroke, inner = mix(INK, colour, 0.14), max(1, side // 16), side * _EMBLEM_SHARE
        self.image(shapes.disc(side, fill, colour, stroke), box.center)
        self.icon(emblem_of(seat), centred(box.center, inner, inner), colour)

    def card(self, card: Card, centre: Point, height: int, fixed: Suit | None = None) -> None:
        """Draw a card face up. `fixed` is the suit that was chosen for a joker."""
        box = centred(centre, round(height * art.CARD_SHAPE), height)
        with self.canvas.in_one_piece(box.centerx):
            for layer, (x, y) in art.card_layers(card, height, fixed):
                self.canvas.put(layer, (box.x + x, box.y + y))

    def influence_mark(self, card: Rect, suit: Suit, influence: Influence) -> None:
        side = round(card.w * 0.21)
        centre = card.x + card.w * 0.128, card.y + card.h * 0.9
        with self.canvas.in_one_piece(card.centerx):
            self.image(shapes.disc(side, INK, SUITS[suit], max(1, side // 14)), centre)
            self.image(art.glyph(f"influence_{influence}", side * 2 // 3, SUITS[suit]), centre)

    def tag(self, text: str, centre: Point, widest: int, fill: Rgb) -> None:
        """Draw a short label on a pill of about `widest` pixels at most, and keep it on screen."""
        height = self.style.type_sizes(SMALL)[0] + self.px(0.5)
        room = Rect(0, 0, widest - height // 2, height)
        words = self.lettering(text, room, SMALL, ink_on(fill), Face.HEAVY)
        box = centred(centre, words.width + height * 2 // 3, height)
        box.clamp_ip(inset(self.style.screen, self.px(0.4)))
        self.image(shapes.pill(box.w, height, fill), box.center)
        self.image(words, (box.centerx, box.centery + height // 20))

    def bar(self, box: Rect, share: float, colour: Rgb) -> None:
        """Draw a progress bar, filled to a share from 0 to 1."""
        self.canvas.put(shapes.pill(box.w, box.h, self.palette.line), box.topleft)
        inner = inset(box, self.px(0.2))
        self.canvas.put(shapes.pill(inner.w, inner.h, INK), inner.topleft)
        filled = Rect(0, 0, round(inner.w * min(1.0, share)), inner.h)
        self.canvas.put(shapes.pill(inner.w, inner.h, colour), inner.topleft, area=filled)

    def suit_heading(
        self, box: Rect, suit: Suit, influence: Influence, colour: Rgb, with_icon: bool = True
    ) -> None:
        """Draw, from left to right, a suit on a white disc, its influence's name, and its icon."""
        disc, rest = split_square(box, self.px(0.5))
        suit_colour = RED_SUIT if suit.is_red else BLACK_SUIT
        self.image(shapes.disc(disc.h, PAPER, INK, self.px(0.2)), disc.center)
        self.icon(art.suit_glyph(suit), inset(disc, disc.h * 0.19), suit_colour)
        if with_icon:
            side = min(rest.h * 7 // 10, rest.w // 5)
            rest.w -= side
            self.icon(f"influence_{influence}", Rect(rest.right, rest.y, side, rest.h), colour)
        rest.w -= self.px(0.7)  # so that a long name touches nothing
        name = self.lettering(
            influence_name(influence), rest, LABEL, colour, Face.HEADLINE, outlined=colour != INK
        )
        # With no icon to balance it, the name goes as near the middle as the disc allows.
        x = rest.centerx if with_icon else max(box.centerx, rest.x + name.width // 2 + self.px(0.4))
        self.image(name, (x, rest.centery))


def sketched(draw: Callable[Concatenate[Pen, P], None]) -> Callable[Concatenate[Pen, P], None]:
    """Decorate a drawing function, so that it runs again only when its arguments change.

    In between, the canvas repeats what it drew. So the drawing must depend on nothing but its
    arguments, and they must be hashable.
    """

    def reuse(pen: Pen, /, *args: P.args, **kwargs: P.kwargs) -> None:
        key = draw, pen.style, args, *kwargs.items()
        pen.canvas.sketch(key, lambda: draw(pen, *args, **kwargs))

    return reuse
