"""Passes messages between the phones and the scenes.

A phone's message never becomes a press in a menu. It can only fill in the form, or press a button,
that its own page has been offered.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.phones.messages import Join, Press, View, write_view
from game.phones.reception import BUSY, between_games
from game.room.seating import is_called_after
from game.text.catalogue import Catalogue
from game.text.message import Message

from .kit.context import Context
from .kit.text import fonts, language
from .kit.text.words import in_words, local_name
from .stage.scene import Leave, Scene

if TYPE_CHECKING:  # the server's libraries are loaded only when phones are switched on
    from game.phones.server import PhoneLine


class PhoneLink:
    """Tells the room which devices are there, and serves each phone its scene's page."""

    def __init__(self, context: Context, in_kiosk: bool) -> None:
        self._context, self._phones, self._room = context, context.phones, context.room
        self._in_kiosk = in_kiosk
        self._sent: WeakKeyDictionary[PhoneLine, View] = WeakKeyDictionary()
        self._refusals: dict[str, Message] = {}  # by device: why its form was not taken
        self._put_off: list[tuple[str, Join | Press]] = []  # names that are waiting for a font

    def serve(self, scenes: Sequence[Scene], dt: float) -> Leave | None:
        """Act on what phones have said. Return where that leads, if it leaves the scene."""
        lines, leave = self._phones.lines, None
        self._room.takes_phones = self._phones.is_on
        self._room.notice({*self._context.inputs.devices, *lines}, dt)
        self._refusals = {phone: why for phone, why in self._refusals.items() if phone in lines}
        messages, self._put_off = self._put_off + self._phones.poll(), []
        for device, message in messages:
            if device in lines:  # it is answered even if nothing changes, as its buttons are locked
                self._sent.pop(lines[device], None)
            leave = leave or self._act(self._view(scenes, device), device, message)
            if device in self._room.phones:
                self._phones.remember(device, self._room.phones)
        return leave

    def show(self, scenes: Sequence[Scene]) -> None:
        """Send every page that has changed."""
        for device, line in self._phones.lines.items():
            view = self._view(scenes, device)
            if view.join and device in self._refusals:
                view = replace(view, note=self._refusals[device])
            if view != self._sent.get(line):
                self._sent[line] = view
                words = language.installed(line.language)
                view = replace(view, name=local_name(view.name, words))
                rules = self._context.settings.rules
                line.send("view", write_view(view, _wording(words), rules))

    def _view(self, scenes: Sequence[Scene], device: str) -> View:
        """The uppermost scene that has a page for this phone gives it."""
        for scene in reversed(scenes):
            if view := scene.phone_view(device, is_on_top=scene is scenes[-1]):
                return view
        return BUSY if self._in_kiosk else between_games(self._room, device)

    def _act(self, view: View, device: str, message: Join | Press) -> Leave | None:
        self._refusals.pop(device, None)
        if view.noticed:
            view.noticed()
        if isinstance(message, Join):
            self._take_form(view, device, message)
            return None
        button = view.button(message.key)
        outcome = button.press() if button else None
        return outcome if isinstance(outcome, Leave) else None

    def _take_form(self, view: View, device: str, form: Join) -> None:
        """Take a name only as the big screen can draw it, so that both screens agree."""
        if view.join is None:
            return
        name = " ".join(fonts.drawable(form.name).split())
        line = self._phones.lines.get(device)
        if line and name and name == local_name(view.name, language.installed(line.language)):
            name = view.name  # a name that the game gave went out in the phone's language
        unseen = [character for character in name if not fonts.can_draw(character)]
        if not all(map(fonts.stand_in, unseen)):  # the system's fonts are still being searched
            self._put_off.append((device, form))
        elif unseen or fonts.PLACEHOLDER in name or (form.name and not name):
            self._refusals[device] = Message("phone.name_unreadable")
        elif refusal := view.join(form._replace(name=name)):
            self._refusals[device] = refusal
        else:
            self._context.audio.play("join")
            if name and not is_called_after(name, form.look):
                self._context.used_names.add(name)


@lru_cache(maxsize=16)  # the same function each time, by which a page's help is remembered
def _wording(words: Catalogue) -> Callable[[Message], str]:
    return partial(in_words, words=words)
