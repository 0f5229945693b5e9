"""A seat's tools. They appear only when asked for, and everyone can use theirs at once."""

from functools import partial

from pygame import Rect

from game.play.devices import DESK, POINTER
from game.room.lineup import Lineup
from game.room.room import Player

from ..input.intents import DIRECTIONS, Intent
from ..kit.colours import DANGER, INK, SAFE
from ..kit.context import Context
from ..kit.rects import columns, rows
from ..kit.seating import colour_of
from ..kit.style import BODY
from ..kit.text.words import labelled, say, shown_name
from ..kit.widgets.buttons import Button, Cursor
from ..stage.reading import Reading
from ..stage.routes import ToNaming
from ..stage.scene import Leave, Push
from .layout import Place
from .name_entry import NameEntry, names_to_offer
from .view import LobbyView


class SeatTools:
    """The tools that one device has open on one seat."""

    def __init__(self, context: Context, lineup: Lineup, device: str, player: Player) -> None:
        self.player = player
        self.cursor = Cursor(context.audio.play)
        self.entry: NameEntry | None = None  # while a pad picks or spells a name
        self._context, self._lineup, self._device = context, lineup, device
        self._is_closed = False
        # A stray press or two must not rename or remove somebody else.
        self._is_anothers = device != POINTER and player.device not in (None, device)
        self._asks_to_remove = False
        if self._is_anothers:
            self.cursor.key = f"done {lineup.number(player)}"

    @property
    def is_open(self) -> bool:
        """Whether they are still wanted, and their seat is still there."""
        return not self._is_closed and self.player in self._lineup.players

    def buttons(self, place: Place) -> list[Button]:
        """Return the tools, in two rows in the seat's place."""
        player, lineup, style = self.player, self._lineup, self._context.style
        rename = None if player.bot else self._ask_name
        first = [
            Button("name", Rect(), say("lobby.name_tool"), rename, size=BODY),
            Button("look", Rect(), press=self._restyle, icon="spark"),
            Button("hint", Rect(), press=None if player.bot else player.switch_hints, icon="hint"),
            Button("remove", Rect(), press=self._remove, icon="cross", colour=DANGER),
        ]
        move = partial(lineup.move, player)
        second = [
            Button("earlier", Rect(), press=partial(move, -1), icon="arrow", turn=180),
            Button("later", Rect(), press=partial(move, 1), icon="arrow"),
        ]
        if lineup.team_of(player):
            swap = partial(lineup.sides.swap, player)
            second = [Button("swap", Rect(), press=swap, icon="friends")]
        second.append(Button("done", Rect(), press=self.close, icon="check", colour=SAFE))
        gap = style.px(0.5)
        for row, strip in zip((first, second), rows(place.tools(style), 2, gap), strict=True):
            for button, box in zip(row, columns(strip, len(row), gap), strict=True):
                button.key, button.box = f"{button.key} {lineup.number(player)}", box
        return first + second

    def cover(self, place: Place) -> Rect:
        """Return the part of the screen that they hide, with the selected tool's name."""
        style = self._context.style
        if self.entry:
            return place.entry(style)
        box = place.tools(style)
        return box.union(box.move(0, -style.px(4)))

    def handle(self, intent: Intent, place: Place) -> Leave | None:
        """Work the tools. Back closes them."""
        self._asks_to_remove &= intent.action not in DIRECTIONS
        if self.entry:
            self._enter_name(self.entry, intent)
        elif intent.backs:
            self._context.audio.play("back")
            self.close()
        else:
            return self.cursor.handle(intent, self.buttons(place))
        return None

    def draw(self, view: LobbyView, place: Place) -> None:
        style = view.pen.style
        if self.entry:
            self.entry.draw(view.pen, place.entry(style), colour_of(self.player.seat()))
            return
        buttons, box = self.buttons(place), place.tools(style)
        view.pen.plate(box, INK)
        view.draw_buttons(buttons)
        if selected := self.cursor.at(buttons):
            view.draw_cursor(selected, self.player, 0)
            above = box.centerx, box.top - style.px(2.6)
            view.pen.tag(self._name_of(selected), above, box.w, colour_of(self.player.seat()))

    def read(self, place: Place) -> Reading:
        """Return, for speech, the name that is being picked or the tool that is selected."""
        if self.entry:
            return Reading(focus=self.entry.spoken())
        buttons = self.buttons(place)
        tool = self._name_of(self.cursor.at(buttons) or buttons[0])
        team = self._lineup.team_of(self.player)
        if team and self.cursor.key.startswith("swap"):
            tool = labelled(tool, shown_name(team.name))
        return Reading([shown_name(self.player.name)], [tool], self.player, focus_first=True)

    def close(self) -> None:
        self._is_closed = True

    def rename(self, name: str) -> bool:
        """Give the seat this name, and remember it for good. Return whether it could have it."""
        self._context.name_in_lobby(self.player, name)
        if not self._lineup.room.rename(self.player, name):
            return False
        self._context.used_names.add(name)
        self._lineup.just_named.add(self.player)
        self.close()
        return True

    def _name_of(self, button: Button) -> str:
        tool, _ = button.key.split()
        if tool == "hint":
            return say("lobby.hints_on" if self.player.wants_hints else "lobby.hints_off")
        return say("lobby.remove_again" if self._asks_to_remove else f"lobby.tool.{tool}")

    def _ask_name(self) -> Leave | None:
        others = (each for each in self._lineup.players if each is not self.player)
        name, taken = self.player.name, tuple(each.name for each in others)
        if self._device in DESK:
            return Push(ToNaming(name, taken))
        offered, labels = names_to_offer(self._context, (name, *taken)), self._context.labels
        self.entry = NameEntry(name, offered, partial(labels.key_label, self._device))
        return None

    def _enter_name(self, entry: NameEntry, intent: Intent) -> None:
        """Button 1 keeps the name. Button 2 erases from the cursor on, or else cancels."""
        play = self._context.audio.play
        if entry.steer(intent):
            play("move")
        elif intent.confirms:
            name = entry.confirm()
            play("confirm" if name is None or self.rename(name) else "deny")
        elif intent.backs and not entry.erase():
            self.entry = None

    def _restyle(self) -> None:
        player, room = self.player, self._lineup.room
        if player.bot:
            room.next_character(player)
        else:
            room.restyle(player, player.look + 1)

    def _remove(self) -> None:
        if self._is_anothers and not self._asks_to_remove:
            self._asks_to_remove = True
            return
        self._lineup.room.leave(self.player)
        self._context.show_out(self.player.device)
        self._context.audio.play("leave")
        self.close()
