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
from ..stage.scene import SHORT_FRAME, Leave, Scene
from .companion import Companion
from .companions import companion_for
from .turns import Turns

if TYPE_CHECKING:
    from game.phones.server import PhoneLine


class Exchange:
    """Exists while phones are switched on."""

    def __init__(self, context: Context) -> None:
        self._context, self._phones = context, context.phones
        self.companion: Companion | None = None
        self.has_sent = False  # whether this frame has sent a page
        self._sent: WeakKeyDictionary[PhoneLine, View] = WeakKeyDictionary()
        self._refusals: dict[str, Message] = {}  # by device: why it was not given a seat
        self._turns = Turns()
        self._awaited: str | None = None  # the phone whose move it is, which never waits its turn

    def update(self, scenes: Sequence[Scene], dt: float) -> Leave | None:
        """Play one frame. Return where a phone's press leads, if it leaves the scene."""
        lines, self.has_sent = self._phones.lines, False
        speaking = [device for device, line in lines.items() if line.unread]
        takes_move = self._awaited in speaking and dt < SHORT_FRAME  # that is work enough
        is_busy = scenes[-1].is_busy or takes_move
        owes_answer = any(line not in self._sent for line in lines.values())
        due = [] if is_busy and owes_answer else self._turns.take(dt, lines, speaking, is_busy)
        messages = self._phones.poll(dt, only={*due, self._awaited})
        self._context.inputs.phones = self._phones.present
        companion = self.companion = companion_for(self._context, scenes, self.companion)
        leave = companion.update(dt)
        for device, message in messages:
            if device in lines:  # it is answered even if nothing changes, as its buttons are locked
                self._sent.pop(lines[device], None)
            leave = leave or self._act(companion, device, message)
        if leave:
            return leave
        is_new_move, self._awaited = companion.awaited != self._awaited, companion.awaited
        if is_new_move and self._awaited:
            due.append(self._awaited)
        heard = {device for device, _ in messages}  # their answers are left for the next frame
        for device, line in lines.items():
            if (device in due or line not in self._sent) and device not in heard:
                self._show(line, companion.view(device))
        return None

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
        if view == self._sent.get(line):
            self._turns.rest()
        else:
            self._sent[line], self.has_sent = view, True
            words = language.installed(line.language)
            view = replace(view, name=local_name(view.name, words))
            line.send("view", write_view(view, partial(in_words, words=words)))
