"""Measures the text on a screen. The layout test and the translators' tool share it."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import pygame

from scenes.kit.text import lettering
from scenes.kit.text.fonts import Face
from scenes.stage.canvas import Canvas, Written
from tools.rig import Rig

SMALLEST_TEXT = 0.022  # what we promise, as a share of the window's short side


class Text(NamedTuple):
    """A text, the room that it was given, and how it was set there."""

    asked: str
    sizes: tuple[int, ...]
    width: int
    height: int
    fit: lettering.Fit


def drawn_texts(rig: Rig) -> list[tuple[Text, pygame.Rect]]:
    """Draw the top scene afresh, and return every text with the box of its ink."""
    canvas = Canvas()
    canvas.transcript = []
    with canvas.mirroring(rig.stage.window.size[0] if rig.scene.mirrored else 0):
        rig.scene.draw(canvas)
    rig.stage.host.draw_over(canvas)
    texts = {written.image: _measured(written) for written in canvas.transcript}
    return [
        (text, item.image.get_bounding_rect(128).move(item.box[:2]))
        for item in canvas.items
        if (text := texts.get(item.image))
    ]


def _measured(written: Written) -> Text:
    text, box, font, sizes, _ = written
    fit = lettering.fit(text, lettering.face_for(text, Face(font)), sizes, box.w, box.h)
    return Text(text, sizes, box.w, box.h, fit)


def faults(rig: Rig) -> Iterator[str]:
    """Yield whatever is clipped, overlapping or tiny on the top scene."""
    screen = pygame.Rect((0, 0), rig.stage.window.size)
    inked = [(text.fit, box) for text, box in drawn_texts(rig)]
    if not inked:
        yield "no text was found"
    for text, box in inked:
        if text.cut:
            yield f"cut short: {text.lines}"
        if text.px < SMALLEST_TEXT * min(screen.size):
            yield f"tiny: {text.lines}"
        if not screen.contains(box):
            yield f"off screen: {text.lines}"
    for (text, box), (other, other_box) in combinations(inked, 2):
        if box.inflate(-2, -2).colliderect(other_box):
            yield f"{text.lines} on {other.lines}"
    buttons = getattr(rig.scene, "buttons", list)()
    yield from (f"button off screen: {b.key}" for b in buttons if not screen.contains(b.box))
    yield from (
        f"{a.key} on {b.key}" for a, b in combinations(buttons, 2) if a.box.colliderect(b.box)
    )
