"""Buttons, the cursor that moves among them, and how they are drawn.

A scene builds its list of buttons anew each time it is asked, so they always show what is true
now. Only the cursor remembers anything: the key of the button that it is on.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from ...input.intents import DIRECTIONS, Action, Intent
from ...stage.canvas import Written
from ...stage.scene import Leave
from ..colours import INK, PAPER, Rgb, mix
from ..pen import Pen
from ..rects import centred, columns, inset, rows, split_square
from ..style import BODY, LABEL, SMALL, Style
from ..text.fonts import Face
from ..text.lettering import face_for, fit
from ..text.words import labelled

# What a pixel out of line costs, when the cursor looks for the nearest button. Left and right keep
# to their row; up and down go to the next row, even if its buttons are off to one side.
_OFF_ROW_COST, _OFF_COLUMN_COST = 3.0, 0.2


@dataclass(slots=True)
class Button:
    """Something to press, or a value to change. With no `press` or `step` it is greyed out."""

    key: str  # its name, unique in the scene, by which the cursor finds it again
    box: Rect
    label: str = ""
    press: Callable[[], Leave | None] | None = None
    step: Callable[[int], None] | None = None  # changes the value: called with -1 or 1
    value: str = ""  # shown to the right of the label
    detail: str = ""  # a smaller second line
    icon: str = ""  # the name of a glyph
    turn: int = 0  # degrees by which the icon is turned anticlockwise
    colour: Rgb | None = None  # None: the theme's
    size: int = LABEL  # of the label's text
    hotkey: Action | None = None  # presses it, wherever the cursor is
    spoken: str = ""  # what speech calls it, if what is written on it is not enough

    @property
    def enabled(self) -> bool:
        return bool(self.press or self.step)

    @property
    def value_box(self) -> Rect:
        """Where the value and its two arrows are: a little under half, if there is a label."""
        return columns(self.box, (11, 9))[1] if self.label else self.box

    def in_words(self, written: Sequence[Written]) -> list[str]:
        """Return what speech calls it. With no words of its own, it has those `written` on top."""
        if self.spoken:
            return [self.spoken]
        name = self.label or self.value
        if self.label and self.value:
            name = labelled(self.label, self.value)
        if name:
            return [name, self.detail]
        return [each.text for each in written if self.box.contains(each.box)]


def placed(buttons: list[Button], boxes: Sequence[Rect]) -> list[Button]:
    for button, box in zip(buttons, boxes, strict=True):
        button.box = box
    return buttons


class Cursor:
    """Keeps track of the selected button, and turns intents into moves and presses."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self.key = ""
        self._play_sound = play_sound

    def at(self, buttons: Sequence[Button]) -> Button | None:
        """Return the selected button or, if that is gone or disabled, the first enabled one."""
        usable = [button for button in buttons if button.enabled]
        first = usable[0] if usable else None
        return next((button for button in usable if button.key == self.key), first)

    def handle(self, intent: Intent, buttons: Sequence[Button]) -> Leave | None:
        """Move, change a value or press. Return what a pressed button returned."""
        here = self.at(buttons)
        if here is None:
            return None
        if intent.action in (Action.HOVER, Action.TAP):
            under, tapped = button_at(buttons, intent.pos), intent.action is Action.TAP
            self._go(under or here, quietly=tapped)
            return self._tap(under, intent.pos) if under and tapped else None
        if intent.action in DIRECTIONS:
            dx, dy = DIRECTIONS[intent.action]
            if dx and here.step:
                return self._step(here, dx)
            others = [button for button in buttons if button.enabled and button.key != here.key]
            self._go(min(others, key=lambda to: _distance(here.box, to.box, dx, dy), default=here))
        return self._press(here) if intent.confirms else None

    def cycle(self, buttons: Sequence[Button], by: int) -> None:
        """Move `by` places along the list of buttons, wrapping round at its ends."""
        usable = [button for button in buttons if button.enabled]
        if here := self.at(usable):
            self._go(usable[(usable.index(here) + by) % len(usable)])

    def _go(self, button: Button, quietly: bool = False) -> None:
        if button.key != self.key and not quietly:
            self._play_sound("move")
        self.key = button.key

    def _tap(self, button: Button, pos: tuple[int, int]) -> Leave | None:
        less, _, more = columns(button.value_box, 3)
        if button.step and (less.collidepoint(pos) or more.collidepoint(pos)):
            return self._step(button, -1 if less.collidepoint(pos) else 1)
        return self._press(button)

    def _press(self, button: Button) -> Leave | None:
        if button.press is None:
            return self._step(button, 1)
        self._play_sound("confirm")
        return button.press()

    def _step(self, button: Button, by: int) -> Leave | None:
        if button.step:
            button.step(by)
            self._play_sound("move")
        return None


def button_at(buttons: Sequence[Button], pos: tuple[int, int]) -> Button | None:
    return next((each for each in buttons if each.enabled and each.box.collidepoint(pos)), None)


def _distance(here: Rect, to: Rect, dx: int, dy: int) -> tuple[bool, float]:
    """Rank a button for a move in this direction. The cursor goes to the lowest.

    Buttons ahead come first, nearest first. Then come those behind, farthest first, which is what
    makes the cursor wrap round at the edge of the screen.
    """
    ahead = (to.centerx - here.centerx) * dx + (to.centery - here.centery) * dy
    gap_x = max(here.left - to.right, to.left - here.right)
    gap_y = max(here.top - to.bottom, to.top - here.bottom)
    if dx:
        gap, detour = gap_x, _OFF_ROW_COST * max(0, gap_y)
        off_centre = abs(to.centery - here.centery)
    else:
        gap, detour = gap_y, _OFF_COLUMN_COST * max(0, gap_x)
        off_centre = abs(to.centerx - here.centerx)
    behind = ahead <= 0 or gap < 0
    return behind, (ahead if behind else gap) + detour + off_centre / 100  # the last settles ties


def match_label_sizes(buttons: Sequence[Button], style: Style) -> None:
    """Give each column of settings one size of label: the largest at which they all fit."""
    settings = [button for button in buttons if button.label and button.step]
    for left in {button.box.left for button in settings}:
        column = [button for button in settings if button.box.left == left]
        lowest = min(column, key=lambda button: button.box.h)
        labels, room = tuple(button.label for button in column), _label_room(lowest, style)
        size = _size_for_all(labels, lowest.size, room.size, style)
        for button in column:
            button.size = size


@lru_cache(maxsize=8)
def _size_for_all(labels: tuple[str, ...], size: int, room: tuple[int, int], style: Style) -> int:
    sizes = style.type_sizes(size)
    smallest = min(fit(label, face_for(label, Face.HEADLINE), sizes, *room).px for label in labels)
    return size - sizes.index(smallest)


def draw_button(pen: Pen, button: Button, lit: bool) -> None:
    """Draw the `lit` (selected) button solid, and any other as an outline.

    That way, people who cannot tell the colours apart still see the cursor.
    """
    # The canvas draws it again only when one of these changes.
    words = button.label, button.value, button.detail, button.size
    look = *button.box, button.icon, button.turn, button.colour, pen.style
    state = button.enabled, bool(button.step), lit
    pen.canvas.sketch((words, look, state), lambda: _draw_button(pen, button, lit))


def _draw_button(pen: Pen, button: Button, lit: bool) -> None:
    box, style = button.box, pen.style
    if lit:
        fill = button.colour or pen.palette.accent
        pen.lit_plate(box, fill, glow=0.75)
        ink = icon_colour = style.ink_on(fill)
    elif button.enabled:
        pen.plate(box, line=button.colour)
        ink, icon_colour = PAPER, button.colour or pen.palette.glow
    else:
        pen.plate(box, line=button.colour, alpha=150)
        ink = icon_colour = mix(style.quiet, INK, 0.3)

    # `free` is what is left for the label, as the value, icon and detail each take a part.
    free = _label_room(button, style)
    has_value = bool(button.step or button.value)
    if has_value:
        _draw_value(pen, button, ink, icon_colour)
    if not button.label:
        if button.icon:
            pen.icon(button.icon, inset(box, min(box.size) // 5), icon_colour, turn=button.turn)
        return
    if button.icon:  # a third taller than the label's text, if there is room
        side = min(free.h * 3 // 4, style.type_sizes(button.size)[0] * 4 // 3)
        slot, rest = split_square(centred(free.center, free.w, side), pen.px(1.2))
        pen.icon(button.icon, slot, icon_colour, turn=button.turn)
        free = Rect(rest.x, free.y, rest.w, free.h)
    if button.detail:
        free, below = rows(free, (3, 2))
        # Each moves into the button's margin, to keep tails and tall letters apart.
        free.y, below.y = free.y - pen.px(0.4), below.y + pen.px(0.3)
        pen.text(button.detail, below, SMALL, ink if lit else style.quiet, left=has_value)
    label, pale = button.label, lit and ink != INK
    pen.text(label, free, button.size, ink, face=Face.HEADLINE, left=has_value, outlined=pale)


def _label_room(button: Button, style: Style) -> Rect:
    """Return the inside of the button, without the part that its value takes."""
    box = button.box
    room = inset(box, min(style.px(1.8), box.w // 10), min(style.px(0.9), box.h // 10))
    if button.step or button.value:
        room.w = button.value_box.left - room.left
    return room


def _draw_value(pen: Pen, button: Button, ink: Rgb, arrow_colour: Rgb) -> None:
    box = inset(button.value_box, pen.px(1.2), pen.px(0.4))
    if button.step:
        side = min(box.h * 3 // 5, pen.px(3))
        for x, turn in ((box.left + side / 2, 180), (box.right - side / 2, 0)):
            pen.icon("arrow", centred((x, box.centery), side, side), arrow_colour, turn=turn)
        box = inset(box, side, 0)
    pen.text(button.value, box, BODY if button.label else button.size, ink, face=Face.HEAVY)
