"""What a scene has to say at one moment, and how to find the text that it draws."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .canvas import Canvas, Written


class Reading(NamedTuple):
    """A scene in words. Only what differs from the reading before it is spoken."""

    text: Sequence[str] = ()  # what there is to know
    focus: Sequence[str] = ()  # the selected button, or the choices that are open
    place: object = None  # where the focus is, as two places may have the same words
    more: Sequence[str] = ()  # said only when the whole screen is asked for
    focus_first: bool = False  # after a press, say where it led before anything else


def written_by(draw: Callable[[Canvas], None]) -> list[Written]:
    """Run a drawing function unseen, and return each text that it writes."""
    canvas = Canvas()
    canvas.transcript = []
    draw(canvas)
    return canvas.transcript
