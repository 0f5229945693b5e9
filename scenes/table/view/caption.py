"""The short line under the row."""

from pygame import Rect

from game.text.message import Sentences

from ...kit.colours import GOLD, INK, PAPER
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, inset
from ...kit.style import BODY
from ...kit.text.fonts import Face
from ...kit.text.words import in_words
from ..layout import TableLayout


@sketched
def draw_caption(pen: Pen, layout: TableLayout, sentences: Sentences, is_advice: bool) -> None:
    """Write on a plate that is no bigger than the words. Advice is in gold."""
    room: Rect = inset(layout.caption, pen.px(2), pen.px(0.2))
    colour = GOLD if is_advice else PAPER
    words = pen.lettering(in_words(*sentences), room, BODY + 1, colour, Face.HEAVY)
    height = min(layout.caption.h + pen.px(0.8), words.height + pen.px(1.4))
    width = min(layout.caption.w, words.width + pen.px(5))
    box = centred(room.center, width, height)
    pen.plate(box, INK, GOLD if is_advice else None)
    pen.image(words, box.center)
