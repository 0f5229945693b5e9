"""The signs that the characters hold up: a thumb for a guess, then a tick, a cross or a star."""

from pygame import Rect, Surface

from ...kit import art, props
from ...kit.cache import cached
from ...kit.colours import DANGER, GOLD, INK, MIST, PAPER, SAFE
from ...kit.pen import Pen, sketched
from ...kit.shapes import from_svg, hex_colour, star_corners
from ..animation.shown import SignFace
from ..board import Board
from ..layout import SeatPlace

LOOKS = {  # each face's colour and glyph
    SignFace.KEEP: (SAFE, "cheer"),
    SignFace.LOSE: (DANGER, "boo"),
    SignFace.RIGHT: (GOLD, "check"),
    SignFace.WRONG: (MIST, "cross"),
}
FLAME = 255, 140, 40
STAR_POINTS = 10


def draw_signs(pen: Pen, board: Board) -> None:
    """Draw the sign of everyone who has guessed and is standing in their place."""
    shown, now = board.shown, board.now
    for number, (face, burns, raising) in shown.signs.items():
        if number != shown.actor and now >= raising.start:
            raised = round(raising.at(now), 1)
            _draw_sign(pen, board.layout.seats[number - 1], face, burns, raised)


@sketched
def _draw_sign(pen: Pen, place: SeatPlace, face: SignFace, burns: bool, raised: float) -> None:
    (x, y), side = place.sign.center, place.sign.w
    y += round(side * 0.6 * (1 - raised))
    if not (face.is_guess or burns):  # only a streak is worth a star
        colour, glyph = LOOKS[face]
        pen.image(props.outlined(glyph, side * 3 // 4, colour), (x, y))
        return
    if burns:
        pen.image(props.flame(side * 3 // 2, FLAME, 1), (x, y - side * 0.5))
    pen.canvas.put(_paddle(side, face), (x - side / 2, y - side / 2))


@cached
def _paddle(side: int, face: SignFace) -> Surface:
    """Return a round sign, or a star, on its handle."""
    colour, glyph = LOOKS[face]
    outline = f'stroke="{hex_colour(INK)}" stroke-width="6" stroke-linejoin="round"'
    fill = f'fill="{hex_colour(colour)}" {outline}'
    head = f'<circle cx="50" cy="50" r="46" {fill}/>'
    if face is SignFace.RIGHT:
        head = f'<polygon points="{star_corners(STAR_POINTS, 100, 100, 0.48, 0.41)}" {fill}/>'
    handle = f'<rect x="42" y="80" width="16" height="66" rx="6" fill="{hex_colour(PAPER)}" '
    drawing = f'<g transform="scale({side / 100})">{handle}{outline}/>{head}</g>'
    image = from_svg(drawing, side, side * 3 // 2)
    picture = art.glyph(glyph, side * 11 // 20, PAPER if face is SignFace.LOSE else INK)
    image.blit(picture, picture.get_rect(center=Rect(0, 0, side, side).center))
    return image
