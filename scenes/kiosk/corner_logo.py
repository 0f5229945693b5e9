"""The sponsor's logo on those screens that keep no place of their own for it."""

from pygame import Rect

from ..kit.pen import Pen
from ..kit.rects import inset
from ..kit.widgets.screen import Screen
from ..stage.scene import Scene
from .sponsor import Sponsor

# Widths and heights to try, in hundredths of the window's short side.
SIZES = ((32, 12), (24, 9), (18, 7), (12, 4.5))
CORNERS = ("bottomleft", "topleft", "topright", "bottomright")


class CornerLogo:
    """Finds the corner that a screen leaves free, and stays there until its buttons change."""

    def __init__(self, sponsor: Sponsor) -> None:
        self._sponsor = sponsor
        self._chosen_for: object = None
        self._place = Rect()

    def draw(self, pen: Pen, scene: Scene) -> None:
        """Add the logo to what the scene has drawn, unless it is there already."""
        if not self._sponsor.logo or self._sponsor.is_on(pen.canvas):
            return
        layout = scene, pen.style, len(scene.buttons()) if isinstance(scene, Screen) else 0
        if layout != self._chosen_for:
            self._chosen_for, self._place = layout, self._emptiest_place(pen)
        self._sponsor.draw_logo(pen, self._place)

    def _emptiest_place(self, pen: Pen) -> Rect:
        room = inset(pen.style.screen, pen.px(1.5))
        places = []
        for width, height in SIZES:
            for corner in CORNERS:
                place = Rect(0, 0, pen.px(width), pen.px(height))
                setattr(place, corner, getattr(room, corner))
                places.append(place)
        drawn = [Rect(item.box) for item in pen.canvas.items if item.image]
        return min(places, key=lambda place: len(place.collidelistall(drawn)))
