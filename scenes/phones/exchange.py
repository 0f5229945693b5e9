"""Takes each phone's messages to the scene's companion, and sends back what has changed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.phones.messages import Join, Press, View, write_view
from game.text.message import Message

from ..kit import language
from ..kit.context import Context
from ..kit.words import in_words, local_name
from ..stage.scene import Leave, Scene
from .companion import Companion
from .companions import companion_for

if TYPE_CHECKING:
    from game.phones.server import PhoneLine


class Exchange:
    """Exists while phones are switched on."""

    def __init__(self, context: Context) -> None:
        self._context, self._phones = context, context.phones
        self.companion: Companion | None = None
        self._sent: WeakKeyDictionary[PhoneLine, View] = WeakKeyDictionary()
        self._refusals: dict[str, Message] = {}  # by device: why it was not given a seat

    def update(self, scenes: Sequence[Scene], dt: float) -> Leave | None:
        """Play one frame. Return where a phone's press leads, if it leaves the scene."""
        lines, messages = self._phones.lines, self._phones.poll(dt)
        self._context.inputs.phones = self._phones.present
        companion = self.companion = companion_for(self._context, scenes, self.companion)
        leave = companion.update(dt)
        for device, message in messages:
            if device in lines:  # it is answered even if nothing changes, as its buttons are locked
                self._sent.pop(lines[device], None)
            leave = leave or self._act(companion, device, message)
        return leave

    def show(self, scenes: Sequence[Scene]) -> None:
        """Send every page that has changed."""
        self.companion = companion_for(self._context, scenes, self.companion)
        for device, line in self._phones.lines.items():
            self._show(line, self.companion.view(device))

    def _act(self, companion: Companion, device: str, message: Join | Press) -> Leave | None:
        view = companion.view(device)
        if isinstance(message, Press):
            button = view.button(message.key)
            companion.note_press(device)
            outcome = button.press() if button else None
            return outcome if isinstance(outcome, Leave) else None
        if not view.free_looks:
            return None
        if message.name.casefold() in (name.casefold() for name in companion.names()):
            self._refusals[device] = Message("phone.name_taken")
            return None
        self._refusals.pop(device, None)
        self._phones.remember(device)
        return companion.join(device, message)

    def _show(self, line: PhoneLine, view: View) -> None:
        if view.free_looks and line.guest.device in self._refusals:
            view = replace(view, note=self._refusals[line.guest.device])
        if view != self._sent.get(line):
            self._sent[line] = view
            words = language.installed(line.language)
            view = replace(view, name=local_name(view.name, words))
            line.send("view", write_view(view, partial(in_words, words=words)))
