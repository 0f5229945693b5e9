"""Reads any screen of buttons, from the text that it draws and the place of its cursor."""

from collections.abc import Sequence

from pygame import Rect

from ..input.intents import Action
from ..kit.buttons import Button
from ..kit.paged import Paged
from ..kit.screen import Screen
from ..kit.words import say
from ..lobby.scene import Lobby
from .reading import Reading, written_by

Written = Sequence[tuple[str, Rect]]


def read_screen(screen: Screen) -> Reading:
    """Return the screen's text, its selected button, and all its buttons."""
    written, (buttons, selected) = written_by(screen.draw), _buttons_of(screen)
    beside = [text for text, box in written if not any(b.box.contains(box) for b in buttons)]
    text = [*screen.spoken(beside), *_directions(screen)]
    names = [line for button in buttons if button.enabled for line in _words(button, written)]
    more = [say("speech.screen.buttons"), *names] if names else []
    if selected is None or screen.takes_text:
        return Reading(text, more=more)
    focus = _words(selected, written)
    if selected.step and not isinstance(screen, Paged):
        text.append(say("speech.screen.change"))
    return Reading(text, focus, selected.key, more)


def _buttons_of(screen: Screen) -> tuple[list[Button], Button | None]:
    """In the lobby, where each device has a cursor, follow the one that was pressed last."""
    device = screen.context.inputs.latest
    if not isinstance(screen, Lobby):
        buttons = screen.buttons()
        return buttons, screen.cursor.at(buttons)
    buttons, tools = screen.buttons_for(device), screen.tools.get(device)
    if tools and tools.entry:
        return [], None
    cursor = tools.cursor if tools else screen.cursors.get(device)
    return buttons, cursor.at(buttons) if cursor else None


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


def _directions(screen: Screen) -> list[str]:
    """Say how to get about, where that is not up and down a list."""
    if isinstance(screen, Lobby):
        return [say("speech.screen.lobby")]
    if isinstance(screen, Paged) and screen.pages > 1:
        return [say("speech.screen.pages")]
    if screen.label == "Menu":
        key = screen.context.labels.key_label(None, Action.DRAW)
        return [say("speech.screen.menu"), say("speech.screen.steer", key=key)]
    return []
