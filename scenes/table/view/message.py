"""The table's two lines of text."""

from game.text.message import Sentences

from ...kit.colours import GOLD, PAPER, Rgb
from ...kit.fonts import Face
from ...kit.lettering import letter
from ...kit.pen import Pen, sketched
from ...kit.rects import inset, rows
from ...kit.style import BODY
from ...kit.words import in_words
from ..layout import TableLayout
from ..modes.mode import Caption


def draw_message(pen: Pen, layout: TableLayout, news: Sentences, note: Caption) -> None:
    line, text = "" if note.alone else in_words(*news), in_words(*note.sentences)
    pen.plate(layout.message, line=GOLD if note.urgent else None)
    inner = inset(layout.message, pen.px(1.5), pen.px(0.5))
    first, second = (
        (inset(half, 0, pen.px(0.2)) for half in rows(inner, 2)) if line else (inner, inner)
    )
    _draw_line(pen, line, first.center, first.size, Face.HEAVY, PAPER)
    colour = GOLD if note.urgent else pen.style.quiet if line else PAPER
    _draw_line(pen, text, second.center, second.size, Face.TEXT, colour)


@sketched
def _draw_line(
    pen: Pen, text: str, centre: tuple[int, int], room: tuple[int, int], face: Face, colour: Rgb
) -> None:
    """Not through the cache: these are large, and seldom come twice."""
    if text.strip():
        pen.image(
            letter(
                text, face, pen.style.type_sizes(BODY), colour, *room, left=False, outlined=False
            ),
            centre,
        )
