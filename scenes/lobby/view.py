"""Draws the lobby."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from pygame import Rect

from game.play import Seat
from game.rules import MAX_PLAYERS

from ..input.intents import POINTER, Action, DeviceKind, kind_of
from ..kit.buttons import Button, draw_button
from ..kit.colours import GOLD, PAPER
from ..kit.context import Context
from ..kit.fonts import Face, drawable
from ..kit.pen import Pen
from ..kit.rects import centred, columns, grid, inset, rows
from ..kit.seating import colour_of
from ..kit.style import BODY, HEADING, SMALL, TITLE, Style
from ..kit.wheel import Wheel
from ..kit.words import say
from ..stage.canvas import Canvas
from .cards import draw_card, draw_vacancy
from .lineup import Lineup

_TOOLS = ("name", "look", "earlier", "later", "remove")


def places(style: Style, seats: int) -> list[Rect]:
    """Room for the seats, the buttons that add one, and at least one vacancy."""
    across = 2 if style.portrait else 4
    down = ceil(min(MAX_PLAYERS, max(8, seats + 2)) / across)
    return grid(
        style.area(3, 11, 94, 79) if style.portrait else style.area(3, 16, 94, 70),
        across,
        down,
        style.px(2),
    )


def card_parts(style: Style, box: Rect) -> tuple[Rect, list[Rect]]:
    """The seat itself, and the row of tools under it."""
    body, tools = rows(box, (box.h - style.px(6), style.px(5.5)), style.px(0.6))
    return body, columns(tools, len(_TOOLS), style.px(0.5))


@dataclass
class LobbyView:
    context: Context
    lineup: Lineup
    wheels: Mapping[int, Wheel]  # by look
    countdown: float

    def draw(
        self, canvas: Canvas, buttons: Sequence[Button], cursors: Mapping[str, Button]
    ) -> None:
        pen, lineup = Pen(canvas, self.context.style), self.lineup
        self._heading(pen)
        boxes = places(pen.style, len(lineup.seats))
        for seat, settled, box in zip(lineup.seats, lineup.settled(), boxes, strict=False):
            body = card_parts(pen.style, box)[0]
            if seat.look in self.wheels:
                self._spelling(pen, box, seat)
            else:
                draw_card(
                    pen,
                    body,
                    seat,
                    *self._status(seat, settled.device),
                    lit=settled.device in lineup.ready,
                )
        for index, box in enumerate(boxes[len(lineup.seats) + 1 :]):
            draw_vacancy(pen, box, None if index else self.context.time)
        hidden = {f"{part} {look}" for look in self.wheels for part in _TOOLS}
        for button in buttons:
            if not button.key.startswith("seat") and button.key not in hidden:
                draw_button(pen, button, lit=False)
        # Those on a tool come last, so that no ring crosses their label.
        for index, (device, button) in enumerate(
            sorted(cursors.items(), key=lambda at: at[1].key.startswith(_TOOLS))
        ):
            if button.key not in hidden and device not in lineup.ready:
                self._cursor(pen, button, lineup.own(device), index)

    def _heading(self, pen: Pen) -> None:
        area, counting = pen.style.area, self.lineup.all_ready
        title, hint = rows(area(4, 1, 92, 9) if pen.style.portrait else area(4, 1, 92, 14), (2, 1))
        text = say("lobby.starting", n=ceil(self.countdown)) if counting else say("lobby.title")
        pen.headline(text, title, TITLE, GOLD if counting else PAPER)
        sets = [
            device
            for device in self.context.settings.controls.key_sets
            if device not in self.lineup.devices
        ]
        keys = ", ".join(self.context.key_label(device, Action.DRAW) for device in sets)
        pen.text(
            say("lobby.how", keys=keys) if keys else say("lobby.how_no_keys"),
            hint,
            SMALL,
            outlined=True,
        )

    def _status(self, seat: Seat, device: str | None) -> tuple[str, str]:
        """An icon and a few words."""
        if seat.bot:
            return "", say(f"bot.{seat.bot}.style")
        if device is None:
            return "", say("lobby.vacant")
        icon, name = self.context.device_icon(device), self.context.device_name(device)
        if seat.device is None and device not in self.lineup.ready:
            return "", say("lobby.open", device=name)
        if seat != self.lineup.own(device):
            return icon, say("lobby.shares", device=name)
        if device in self.lineup.ready:
            return icon, say("lobby.ready")
        if device == POINTER:
            return icon, say("lobby.tap_when_ready")
        key_label = partial(self.context.key_label, device)
        ready = say("lobby.when_ready", key=key_label(Action.DRAW))
        moves = [
            key_label(action) for action in (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
        ]
        if kind_of(device) is DeviceKind.KEYS and all(len(key) == 1 for key in moves):
            return icon, say("lobby.keys", ready=ready, moves="".join(moves))
        return icon, ready

    def _spelling(self, pen: Pen, box: Rect, seat: Seat) -> None:
        pen.plate(box, line=colour_of(seat), bold=True)
        name, letters, how = rows(inset(box, pen.px(1)), (1, 3, 1))
        wheel = self.wheels[seat.look]
        pen.text(drawable(wheel.text.strip()), name, BODY, colour_of(seat), face=Face.HEAVY)
        wheel.draw(pen, letters, HEADING, colour_of(seat), window=5)
        keep, rub = (
            self.context.key_label(seat.device, action) for action in (Action.DRAW, Action.LAST)
        )
        pen.text(say("lobby.spelling", keep=keep, rub=rub), how, SMALL)

    def _cursor(self, pen: Pen, button: Button, seat: Seat, index: int) -> None:
        ring, colour = button.box, colour_of(seat)
        pen.ring(ring, colour)
        tool = button.key.split()[0]
        if tool in _TOOLS:
            widest = pen.px(26)
            at = centred((ring.centerx, ring.bottom + pen.px(1.6)), widest, 1).clamp(
                pen.style.screen
            )
            pen.tag(say(f"lobby.tool.{tool}"), at.center, widest, colour)
        if tool != "seat" or button.key != f"seat {seat.look}":
            side = pen.px(3.6)
            pen.badge(seat, centred((ring.left + side * 0.4 * (index % 4), ring.top), side, side))
