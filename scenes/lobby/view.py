"""Draws the lobby."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from pygame import Rect

from game.play import Seat
from game.rules import MAX_PLAYERS

from ..input.intents import POINTER, Action, DeviceKind, kind_of
from ..kit.buttons import Button, draw_button
from ..kit.colours import GOLD
from ..kit.fonts import Face, drawable
from ..kit.labels import Labels
from ..kit.pen import Pen
from ..kit.rects import centred, columns, grid, inset, rows
from ..kit.seating import colour_of
from ..kit.style import BODY, HEADING, SMALL, TITLE, Style
from ..kit.wheel import Wheel
from ..kit.words import say
from .cards import draw_card, draw_vacancy
from .lineup import Lineup

_TOOLS = ("name", "look", "earlier", "later", "remove")  # the small buttons under a seat
_FEWEST_PLACES = 8


def places(style: Style, seats: int) -> list[Rect]:
    """Return boxes for the seats, the buttons that add one, and a vacancy if there is room."""
    across = 2 if style.portrait else 4
    down = ceil(min(MAX_PLAYERS, max(_FEWEST_PLACES, seats + 2)) / across)
    area = style.area(3, 11, 94, 79) if style.portrait else style.area(3, 16, 94, 70)
    return grid(area, across, down, style.px(2))


def card_parts(style: Style, box: Rect) -> tuple[Rect, list[Rect]]:
    """Split a seat's box into the seat itself, and the row of tools under it."""
    body, tools = rows(box, (box.h - style.px(6), style.px(5.5)), style.px(0.6))
    return body, columns(tools, len(_TOOLS), style.px(0.5))


@dataclass
class LobbyView:
    """Draws a lineup. The lobby makes one for each frame."""

    labels: Labels
    lineup: Lineup
    wheels: Mapping[int, Wheel]  # the names that are being spelled, by their seat's look

    def draw_heading(self, pen: Pen, countdown: float, key_sets: Iterable[str]) -> None:
        """Write the title or the countdown, and below it how to join."""
        title, hint = rows(pen.style.area(4, 1, 92, 9 if pen.style.portrait else 14), (2, 1))
        if self.lineup.all_ready:
            pen.headline(say("lobby.starting", n=ceil(countdown)), title, TITLE, GOLD)
        else:
            pen.headline(say("lobby.title"), title, TITLE)
        unused = [device for device in key_sets if device not in self.lineup.devices]
        keys = say("list.keys").join(self.labels.key_label(each, Action.DRAW) for each in unused)
        how = say("lobby.how", keys=keys) if keys else say("lobby.how_no_keys")
        pen.text(how, hint, SMALL, outlined=True)

    def draw_seats(self, pen: Pen, seconds: float) -> None:
        """Draw the seats and the vacancies. The first vacancy pulses with the time in `seconds`."""
        lineup = self.lineup
        boxes = places(pen.style, len(lineup.seats))
        for seat, settled, box in zip(lineup.seats, lineup.settled(), boxes, strict=False):
            if seat.look in self.wheels:
                self._spelling(pen, box, seat)
            else:
                body, _ = card_parts(pen.style, box)
                icon, status = self._status(seat, settled.device)
                draw_card(pen, body, seat, icon, status, lit=settled.device in lineup.ready)
        for index, box in enumerate(boxes[len(lineup.seats) + 1 :]):
            draw_vacancy(pen, box, seconds if index == 0 else None)

    def draw_buttons(self, pen: Pen, buttons: Sequence[Button], at: Mapping[str, Button]) -> None:
        """Draw the buttons, and a ring around the one that each device is `at`."""
        hidden = {f"{tool} {look}" for look in self.wheels for tool in _TOOLS}
        for button in buttons:
            if not button.key.startswith("seat") and button.key not in hidden:
                draw_button(pen, button, lit=False)
        # Cursors on a tool come last, so that no ring crosses their label.
        devices = sorted(at, key=lambda device: at[device].key.startswith(_TOOLS))
        for index, device in enumerate(devices):
            if at[device].key not in hidden and device not in self.lineup.ready:
                self._cursor(pen, at[device], self.lineup.own(device), index)

    def _status(self, seat: Seat, device: str | None) -> tuple[str, str]:
        """Return the icon and the words for under a seat's name, if it plays on this device."""
        if seat.bot:
            return "", say(f"bot.{seat.bot}.style")
        if device is None:
            return "", say("lobby.vacant")
        icon, name = self.labels.device_icon(device), self.labels.device_name(device)
        if seat.device is None and device not in self.lineup.ready:
            return "", say("lobby.open", device=name)
        if seat != self.lineup.own(device):
            return icon, say("lobby.shares", device=name)
        if device in self.lineup.ready:
            return icon, say("lobby.ready")
        if device == POINTER:
            return icon, say("lobby.tap_when_ready")
        key_label = partial(self.labels.key_label, device)
        ready = say("lobby.when_ready", key=key_label(Action.DRAW))
        ways = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT
        keys = {way.name.lower(): key_label(way) for way in ways}
        if kind_of(device) is DeviceKind.KEYS and all(len(key) == 1 for key in keys.values()):
            return icon, say("lobby.keys", ready=ready, moves=say("list.moves", **keys))
        return icon, ready

    def _spelling(self, pen: Pen, box: Rect, seat: Seat) -> None:
        pen.plate(box, line=colour_of(seat), bold=True)
        name, letters, how = rows(inset(box, pen.px(1)), (1, 3, 1))
        wheel = self.wheels[seat.look]
        pen.text(drawable(wheel.text.strip()), name, BODY, colour_of(seat), face=Face.HEAVY)
        wheel.draw(pen, letters, HEADING, colour_of(seat), window=5)
        keep = self.labels.key_label(seat.device, Action.DRAW)
        rub = self.labels.key_label(seat.device, Action.LAST)
        pen.text(say("lobby.spelling", keep=keep, rub=rub), how, SMALL)

    def _cursor(self, pen: Pen, button: Button, seat: Seat, index: int) -> None:
        ring, colour = button.box, colour_of(seat)
        pen.ring(ring, colour)
        tool = button.key.split()[0]
        if tool in _TOOLS:
            widest = pen.px(26)
            at = centred((ring.centerx, ring.bottom + pen.px(1.6)), widest, 1)
            at.clamp_ip(pen.style.screen)
            pen.tag(say(f"lobby.tool.{tool}"), at.center, widest, colour)
        if button.key != f"seat {seat.look}":
            # Away from its own seat, a ring shows whose it is. Badges are staggered, to share one.
            side = pen.px(3.6)
            pen.badge(seat, centred((ring.left + side * 0.4 * (index % 4), ring.top), side, side))
