"""The table's two lines of text."""

from ...kit.colours import GOLD, PAPER, Rgb
from ...kit.fonts import Face
from ...kit.lettering import letter
from ...kit.pen import Pen, sketched
from ...kit.rects import inset, rows
from ...kit.style import BODY
from ..layout import TableLayout
from ..narration import Note


def draw_message(pen: Pen, layout: TableLayout, line: str, note: Note) -> None:
    line = "" if note.alone else line
    pen.plate(layout.message, line=GOLD if note.urgent else None)
    inner = inset(layout.message, pen.px(1.5), pen.px(0.5))
    first, second = (
        (inset(half, 0, pen.px(0.2)) for half in rows(inner, 2))
        if line and note.text
        else (inner, inner)
    )
    _draw_line(pen, line, first.center, first.size, Face.HEAVY, PAPER)
    colour = GOLD if note.urgent else pen.style.quiet if line else PAPER
    _draw_line(pen, note.text, second.center, second.size, Face.TEXT, colour)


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
