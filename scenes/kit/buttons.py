"""Buttons are plain values that a scene lists afresh whenever it is asked. Only the cursor has state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from ..input.intents import DIRECTIONS, Action, Intent
from ..stage.scene import Leave
from .colours import INK, PAPER, Rgb, ink_on, mix
from .fonts import Face
from .pen import Pen
from .rects import centred, columns, inset, rows, split_square
from .style import BODY, LABEL, SMALL

Sound = Callable[[str], None]


@dataclass(slots=True)
class Button:
    key: str
    box: Rect
    label: str = ""
    press: Callable[[], Leave | None] | None = None
    step: Callable[[int], None] | None = None  # left and right change its value
    value: str = ""
    detail: str = ""  # a smaller second line
    icon: str = ""
    turn: int = 0  # of the icon
    colour: Rgb | None = None
    size: int = LABEL
    hotkey: Action | None = None  # presses it from anywhere

    @property
    def enabled(self) -> bool:
        return bool(self.press or self.step)

    @property
    def dial(self) -> Rect:
        """Where the value and its two arrows are."""
        return columns(self.box, (11, 9))[1] if self.label else self.box


class Cursor:
    def __init__(self, sound: Sound, key: str = "") -> None:
        self.key = key
        self._sound = sound

    def at(self, buttons: Sequence[Button]) -> Button | None:
        usable = [button for button in buttons if button.enabled]
        return next(
            (button for button in usable if button.key == self.key), usable[0] if usable else None
        )

    def handle(self, intent: Intent, buttons: Sequence[Button]) -> Leave | None:
        here = self.at(buttons)
        if here is None:
            return None
        if intent.action in (Action.HOVER, Action.TAP):
            under = button_at(buttons, intent.pos)
            self._go(under or here, quietly=intent.action is Action.TAP)
            return self._tap(under, intent.pos) if under and intent.action is Action.TAP else None
        if intent.action in DIRECTIONS:
            dx, dy = DIRECTIONS[intent.action]
            if dx and here.step:
                return self._step(here, dx)
            self._go(_neighbour(here, buttons, dx, dy))
        return self._press(here) if intent.confirms else None

    def cycle(self, buttons: Sequence[Button], by: int) -> None:
        usable = [button for button in buttons if button.enabled]
        if here := self.at(usable):
            self._go(usable[(usable.index(here) + by) % len(usable)])

    def _go(self, button: Button, quietly: bool = False) -> None:
        if button.key != self.key and not quietly:
            self._sound("move")
        self.key = button.key

    def _tap(self, button: Button, pos: tuple[int, int]) -> Leave | None:
        back, _, forth = columns(button.dial, 3)
        if button.step and (back.collidepoint(pos) or forth.collidepoint(pos)):
            return self._step(button, -1 if back.collidepoint(pos) else 1)
        return self._press(button)

    def _press(self, button: Button) -> Leave | None:
        if button.press is None:
            return self._step(button, 1)
        self._sound("confirm")
        return button.press()

    def _step(self, button: Button, by: int) -> Leave | None:
        if button.step:
            button.step(by)
            self._sound("move")
        return None


def button_at(buttons: Sequence[Button], pos: tuple[int, int]) -> Button | None:
    return next(
        (button for button in buttons if button.enabled and button.box.collidepoint(pos)), None
    )


def _neighbour(here: Button, buttons: Sequence[Button], dx: int, dy: int) -> Button:
    """The nearest button that way, preferring those in line. Past the edge, it wraps round."""

    def distance(button: Button) -> tuple[bool, float]:
        a, b = here.box, button.box
        ahead = (b.centerx - a.centerx) * dx + (b.centery - a.centery) * dy
        gap_x, gap_y = (
            max(a.left - b.right, b.left - a.right),
            max(a.top - b.bottom, b.top - a.bottom),
        )
        along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        drift = abs(b.centery - a.centery) if dx else abs(b.centerx - a.centerx)
        behind = ahead <= 0 or along < 0
        return behind, (ahead if behind else along) + (3 if dx else 0.2) * max(
            0, aside
        ) + drift / 100

    others = [button for button in buttons if button.enabled and button.key != here.key]
    return min(others, key=distance, default=here)


def draw_button(pen: Pen, button: Button, lit: bool, key_label: str = "") -> None:
    """A lit button is solid and the others are outlines, so the cursor shows without colour. `key_label` names its key."""
    b = button
    looks = (
        *b.box,
        b.label,
        b.value,
        b.detail,
        b.icon,
        b.turn,
        b.colour,
        b.size,
        b.enabled,
        bool(b.step),
        lit,
        key_label,
    )
    pen.canvas.sketch((looks, pen.style), lambda: _draw_button(pen, button, lit, key_label))


def _draw_button(pen: Pen, button: Button, lit: bool, key_label: str) -> None:
    box, style = button.box, pen.style
    colour = button.colour or pen.palette.accent
    if lit:
        pen.lit_plate(box, colour, 0.75)
    else:
        pen.plate(box, line=button.colour, alpha=255 if button.enabled else 150)
    ink = ink_on(colour) if lit else PAPER if button.enabled else mix(style.quiet, INK, 0.3)
    tint = ink if lit or not button.enabled else button.colour or pen.palette.glow
    inner = inset(box, min(pen.px(1.8), box.w // 10), min(pen.px(0.9), box.h // 10))
    if button.step or button.value:
        _draw_dial(pen, button, ink, tint)
        inner.w = button.dial.left - inner.left
    if not button.label:
        if button.icon:
            pen.icon(button.icon, inset(box, min(box.size) // 5), tint, turn=button.turn)
        return
    if button.icon:
        side = min(inner.h * 3 // 4, style.type_sizes(button.size)[0] * 4 // 3)
        slot, rest = split_square(centred(inner.center, inner.w, side), pen.px(1.2))
        pen.icon(button.icon, slot, tint, turn=button.turn)
        inner = Rect(rest.x, inner.y, rest.w, inner.h)
    if key_label:
        inner, corner = columns(inner, (7, 3))
        pen.tag(key_label, corner.center, corner.w, INK if lit else pen.palette.line)
    left = bool(button.step or button.value)
    if button.detail:
        inner, below = rows(inner, (3, 2))
        pen.text(button.detail, below, SMALL, ink if lit else style.quiet, left=left)
    pen.text(
        button.label,
        inner,
        button.size,
        ink,
        face=Face.HEADLINE,
        left=left,
        outlined=lit and ink != INK,
    )


def _draw_dial(pen: Pen, button: Button, ink: Rgb, tint: Rgb) -> None:
    dial = inset(button.dial, pen.px(1.2), pen.px(0.4))
    if button.step:
        side = min(dial.h * 3 // 5, pen.px(3))
        pen.icon("arrow", centred((dial.left + side / 2, dial.centery), side, side), tint, turn=180)
        pen.icon("arrow", centred((dial.right - side / 2, dial.centery), side, side), tint)
        dial = inset(dial, side, 0)
    pen.text(button.value, dial, BODY if button.label else button.size, ink, face=Face.HEAVY)
