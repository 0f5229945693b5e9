"""Draws the lobby: the cast, lining up."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from math import ceil

from pygame import Rect

from game.phones.phones import Phones
from game.play import Seat
from game.play.devices import KEYBOARD, POINTER, is_phone
from game.room.lineup import Lineup
from game.room.room import Player

from ..input.intents import Action, DeviceKind, kind_of
from ..kit import props
from ..kit.cast import Mood, Pose, character_of, draw_character
from ..kit.colours import GOLD, INK, PAPER, SAFE, mix
from ..kit.pen import Pen
from ..kit.rects import centred, inset
from ..kit.seating import colour_of
from ..kit.style import BODY, LABEL, SMALL, TITLE
from ..kit.text.fonts import Face
from ..kit.text.labels import Labels
from ..kit.text.words import say, shown_name
from ..kit.timeline import breath
from ..kit.widgets.buttons import Button, draw_button
from ..kit.widgets.qr import address_and_code, qr_code
from .layout import TEAM_NAME_WIDTH, Place, invitation_box, invitation_parts

FREE_SEAT_ALPHA = 120
NARROWEST_TAG = 16  # hundredths of the short side; a narrower one names only the button
BLINK_EVERY, BLINK_SECONDS = 3.7, 0.14
OUT_OF_STEP = 0.83  # seconds by which each character's blinks and hops follow the last one's


def seat_key(lineup: Lineup, player: Player) -> str:
    return f"seat {lineup.number(player)}"


@dataclass
class LobbyView:
    """Draws a lineup. The lobby makes one for each frame."""

    pen: Pen
    labels: Labels
    lineup: Lineup
    seconds: float  # since launch

    @cached_property
    def _absent(self) -> list[Player]:
        return self.lineup.absent

    @cached_property
    def _holders(self) -> list[Player]:
        """The first person on each pad or set of keys."""
        return [self.lineup.own(device) for device in self.lineup.room.joined]

    def draw_heading(self, countdown: float, key_sets: Iterable[str]) -> None:
        """Write the title or the countdown, and below it how to join."""
        pen, area = self.pen, self.pen.style.area
        title = area(4, 1, 92, 6) if pen.style.portrait else area(4, 1.5, 92, 10)
        if self.lineup.all_ready:
            pen.headline(say("lobby.starting", n=ceil(countdown)), title, TITLE, GOLD)
        elif self.lineup.ready and self.lineup.ready.issuperset(self.lineup.devices):
            pen.headline(say("phone.waiting", n=self.lineup.awaited), title, TITLE)
        else:
            pen.headline(say("lobby.title"), title, TITLE)
        unused = [device for device in key_sets if device not in self.lineup.devices]
        keys = say("list.keys").join(self.labels.key_label(each, Action.DRAW) for each in unused)
        how = say("lobby.how", keys=keys) if keys else say("lobby.how_no_keys")
        below = Rect(title.x, title.bottom, title.w, pen.px(7))  # an upright screen needs two lines
        pen.text(how, below, SMALL, outlined=True)

    def draw_invitation(self, phones: Phones, nobody_comes: bool) -> None:
        """Draw how phones join. If `nobody_comes`, say what to check."""
        pen = self.pen
        pen.plate(invitation_box(pen.style), line=pen.palette.glow, bold=True)
        picture, heading, typed, note, _ = invitation_parts(pen.style)
        note = inset(note, pen.px(0.8), 0)
        if phones.trouble:
            pen.icon("warning", inset(picture, picture.h // 4), GOLD)
            trouble = say("lobby.phones.trouble", address=phones.trouble)
            pen.text(trouble, typed.union(note), BODY, GOLD)
        address = phones.address  # the server's thread changes it when the network goes
        if address is None:
            return
        pen.headline(say("lobby.phones.scan"), heading, LABEL, pen.palette.glow)
        pen.image(qr_code(phones.link, min(picture.size)), picture.center)
        pen.text(address_and_code(phones), typed, BODY, face=Face.HEAVY)
        if address.is_loopback:
            pen.text(say("lobby.phones.no_network"), note, SMALL, GOLD)
        elif nobody_comes:
            pen.text(say("lobby.phones.check"), note, SMALL, GOLD)
        else:
            pen.text(say("lobby.phones.how"), note, SMALL, pen.style.quiet)

    def draw_empty_stage(self, cell: Rect) -> None:
        """While nobody has joined, show a few characters above this place, hoping to be picked."""
        side = self.pen.px(27)
        for look, gaze in enumerate((1, 0, -1)):
            box = centred((cell.centerx - gaze * side, cell.top + side / 2), side, side)
            pose = Pose(Mood.KEEN, gaze=(gaze, 0))
            draw_character(self.pen, character_of(Seat("", look)), box, pose, FREE_SEAT_ALPHA)
        words = centred((cell.centerx, cell.top + side + self.pen.px(4)), 3 * side, self.pen.px(7))
        self.pen.headline(say("lobby.empty"), words, LABEL)

    def draw_teams(self, panels: list[Rect]) -> None:
        pen = self.pen
        for seat, panel in zip(self.lineup.team_seats, panels, strict=True):
            colour, end = colour_of(seat), Rect(panel.topleft, (pen.px(TEAM_NAME_WIDTH), panel.h))
            pen.plate(panel, mix(colour, INK, 0.8), colour)
            pen.plate(end, colour, colour)
            pen.text(shown_name(seat.name), inset(end, pen.px(0.8)), LABEL, INK, face=Face.HEADLINE)

    def draw_seats(
        self, places: dict[Player, Place], rings: dict[str, Button], busy: dict[Player, Rect]
    ) -> None:
        """Draw everyone. `rings` are the devices' cursors. The `busy` have tools, over a box."""
        settled, changing = self.lineup.settled(), self.lineup.room.changing
        for player, place in places.items():
            device, ring = settled.get(player), rings.get(player.device or "")
            self._draw_figure(place, player, device, player in busy or player.device in changing)
            if inset(place.name, self.pen.px(1)).collidelist(list(busy.values())) < 0:
                is_home = not ring or ring.key == seat_key(self.lineup, player)
                self._draw_name(place, player, device, is_home)

    def _draw_figure(self, place: Place, player: Player, device: str | None, is_busy: bool) -> None:
        """Draw a seat's character. `device` is the one that it would play on."""
        pen, seat, is_ready = self.pen, player.seat(), device in self.lineup.ready
        box, own_time = place.figure.move(0, pen.px(0.6)), self.seconds + seat.look * OUT_OF_STEP
        is_moving = not pen.style.reduced_motion
        pose = Pose(blink=is_moving and own_time % BLINK_EVERY < BLINK_SECONDS)
        if is_ready:
            pen.image(props.halo(box.h * 5 // 4, colour_of(seat)), box.center)
            pose = Pose(Mood.CHEERING)
            if is_moving:
                box.y -= round(box.h / 20 * breath(own_time, period=0.7, steps=4))
        elif is_busy:
            pose = pose._replace(mood=Mood.KEEN, gaze=(0, 1))
        is_there = is_ready or player not in self._absent
        draw_character(pen, character_of(seat), box, pose, 255 if is_there else FREE_SEAT_ALPHA)
        side = min(pen.px(4.6), max(pen.px(2.8), box.h // 3))
        if player.wants_hints:
            icon = props.outlined("hint", side, GOLD)
            pen.image(icon, (place.cell.left + side * 0.6, place.name.top - side * 0.6))
        held = seat.device and (device or seat.device)  # it may be one that they would share
        if held and (place.status.h or not is_phone(held)):  # a crowd is all phones
            icon = props.outlined(self.labels.device_icon(held), side, PAPER)
            pen.image(icon, (place.cell.right - side * 0.6, place.name.top - side * 0.6))

    def _draw_name(self, place: Place, player: Player, device: str | None, is_home: bool) -> None:
        """Draw a seat's name and what it waits for. `is_home`: its device's cursor is on it."""
        pen, colour, is_ready = self.pen, colour_of(player.seat()), device in self.lineup.ready
        if player in self._absent and not is_ready:
            colour = mix(colour, INK, 0.3)
        pen.plate(place.name.union(place.status), line=colour)
        if is_ready:
            pen.lit_plate(place.name, colour, glow=0.6)
        margin = max(pen.px(0.6), place.status.w // 25)  # a crowded lobby has none to spare
        name, status = inset(place.name, pen.px(0.8), 0), inset(place.status, margin, 1)
        pen.text(shown_name(player.name), name, LABEL, INK if is_ready else colour, face=Face.HEAVY)
        if not place.status.h:
            self._draw_tag(place, player, device, is_home)
        elif is_ready:
            pen.headline(say("lobby.ready"), status, BODY + 1, SAFE)
        else:
            pen.text(self._status(player, device, is_home), status, SMALL)

    def _draw_tag(self, place: Place, player: Player, device: str | None, is_home: bool) -> None:
        """A crowd has no room for a status. Only those whose phone cannot tell them get a line."""
        above = place.name.centerx, place.name.top - self.pen.px(1.8)
        if device in self.lineup.ready:
            side = self.pen.px(4)
            corner = place.cell.right - side * 0.6, place.cell.top + side * 0.6
            self.pen.image(props.outlined("check", side, SAFE), corner)
        elif (device is None and not player.bot) or player in self._holders:
            if place.cell.w >= self.pen.px(NARROWEST_TAG):
                words = self._status(player, device, is_home).splitlines()[0]
            elif is_home and device and device != POINTER:
                words = self.labels.key_label(device, Action.DRAW)
            else:
                return
            self.pen.tag(words, above, place.cell.w, colour_of(player.seat()))

    def draw_buttons(self, buttons: Iterable[Button]) -> None:
        for button in buttons:
            draw_button(self.pen, button, lit=False)

    def draw_cursors(self, rings: dict[str, Button]) -> None:
        for index, (device, button) in enumerate(rings.items()):
            owner = self.lineup.own(device) if device in self.lineup.devices else None
            self.draw_cursor(button, owner, index)

    def draw_cursor(self, button: Button, owner: Player | None, index: int) -> None:
        """Ring a button in its owner's colour. Several cursors on one are told apart by `index`."""
        pen = self.pen
        pen.ring(button.box, colour_of(owner.seat()) if owner else PAPER)
        if owner and not button.key.endswith(f" {self.lineup.number(owner)}"):
            side = pen.px(3.6)
            x = button.box.left + side * 0.4 * (index % 4)
            pen.badge(owner.seat(), centred((x, button.box.top), side, side))

    def _status(self, player: Player, device: str | None, is_home: bool) -> str:
        if player.bot:
            return say(f"bot.{player.bot}.style")
        if device is None:
            return say("lobby.phone_away" if player.has_phone else "lobby.vacant")
        if player in self._absent:
            key = "lobby.plays_on" if device == player.device else "lobby.open"
            return say(key, device=self.labels.device_name(device))
        if player is not self.lineup.own(device):
            return say("lobby.shares", device=self.labels.device_name(device))
        if is_phone(device):
            is_changing = device in self.lineup.room.changing
            return say("lobby.phone_changing" if is_changing else "lobby.phone_not_ready")
        if device == POINTER:
            return say("lobby.tap_when_ready")
        key_label = partial(self.labels.key_label, device)
        if not is_home:  # where button 1 does something else
            back = Action.PAUSE if device == KEYBOARD else Action.LAST
            return say("lobby.come_back", key=key_label(back))
        ways = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT
        keys = {way.name.lower(): key_label(way) for way in ways}
        if kind_of(device) is DeviceKind.KEYS and all(len(key) == 1 for key in keys.values()):
            moves = "".join(keys.values())  # such as WASD, in any direction of writing
            return say("lobby.when_ready_keys", key=key_label(Action.DRAW), moves=moves)
        return say("lobby.when_ready", key=key_label(Action.DRAW), up=keys["up"])
