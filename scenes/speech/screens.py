"""Reads any screen of buttons, from the text that it draws and the place of its cursor."""

from collections.abc import Sequence

from pygame import Rect

from ..input.intents import Action, DeviceKind, kind_of
from ..kit.buttons import Button
from ..kit.labels import Labels
from ..kit.paged import Paged
from ..kit.screen import Screen
from ..kit.words import say, shown_name
from ..lobby.scene import Lobby
from .reading import Reading, written_by

Written = Sequence[tuple[str, Rect]]


def read_screen(screen: Screen, device: str, labels: Labels) -> Reading:
    """Return the screen's text, its selected button, and all its buttons.

    `device` is the one that was pressed last.
    """
    if isinstance(screen, Lobby):
        return _read_lobby(screen, device, labels)
    buttons = screen.buttons()
    is_typing = screen.takes_text and kind_of(device) in (DeviceKind.KEYBOARD, DeviceKind.KEYS)
    return _read(screen, buttons, None if is_typing else screen.cursor.at(buttons), labels)


def _read(
    screen: Screen, buttons: Sequence[Button], selected: Button | None, labels: Labels
) -> Reading:
    written = written_by(screen.draw)
    beside = [text for text, box in written if not any(b.box.contains(box) for b in buttons)]
    text = [*screen.spoken(beside), *_directions(screen, labels)]
    names = [line for button in buttons if button.enabled for line in _words(button, written)]
    more = [say("speech.screen.buttons"), *names] if names else []
    if selected is None:
        return Reading(text, more=more)
    if selected.step and not isinstance(screen, Paged):
        text.append(say("speech.screen.change"))
    return Reading(text, _words(selected, written), selected.key, more)


def _read_lobby(lobby: Lobby, device: str, labels: Labels) -> Reading:
    """Each device has a cursor of its own here, so follow the one that was pressed last."""
    tools, cursor = lobby.tools.get(device), lobby.cursors.get(device)
    buttons = lobby.buttons_for(device)
    if not (tools and tools.is_open):
        return _read(lobby, buttons, cursor.at(buttons) if cursor else None, labels)
    if tools.entry:
        yes, no = labels.key_label(device, Action.DRAW), labels.key_label(device, Action.LAST)
        return Reading(focus=tools.entry.spoken(yes, no))
    tool, _ = (tools.cursor.at(buttons) or buttons[0]).key.split()
    return Reading([shown_name(tools.seat.name)], [say(f"lobby.tool.{tool}")], tools.look)


def _words(button: Button, written: Written) -> list[str]:
    """A button that has no words of its own is named by whatever is written on top of it."""
    if button.spoken:
        return [button.spoken]
    name = button.label or button.value
    if button.label and button.value:
        name = say("speech.screen.value", label=button.label, value=button.value)
    if name:
        return [name, button.detail]
    return [text for text, box in written if button.box.contains(box)]


def _directions(screen: Screen, labels: Labels) -> list[str]:
    """Say how to get about, where that is not up and down a list."""
    if isinstance(screen, Lobby):
        return [say("speech.screen.lobby")]
    if isinstance(screen, Paged) and screen.pages > 1:
        return [say("speech.screen.pages")]
    if screen.label == "Menu":
        key = labels.key_label(None, Action.DRAW)
        return [say("speech.screen.menu"), say("speech.screen.steer", key=key)]
    return []
