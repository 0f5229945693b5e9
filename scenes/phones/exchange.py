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

# A frame serves the phone whose move it is, and takes the others in turn. So it costs the same with
# twelve phones as with two, and no page is over 0.2 s behind.
PHONES_A_SECOND = 60
HEAD_START = 0.25  # seconds, in that queue, for a phone that has said something


class Exchange:
    """Exists while phones are switched on."""

    def __init__(self, context: Context) -> None:
        self._context, self._phones = context, context.phones
        self.companion: Companion | None = None
        self._sent: WeakKeyDictionary[PhoneLine, View] = WeakKeyDictionary()
        self._refusals: dict[str, Message] = {}  # by device: why it was not given a seat
        self._time = 0.0  # seconds
        self._served_at: WeakKeyDictionary[PhoneLine, float] = WeakKeyDictionary()
        self._awaited: str | None = None  # the phone whose move it was in the last frame

    def update(self, scenes: Sequence[Scene], dt: float) -> Leave | None:
        """Play one frame. Return where a phone's press leads, if it leaves the scene."""
        due = self._next_in_turn(dt)
        messages = self._phones.poll(dt, only={*due, self._awaited})
        self._context.inputs.phones = self._phones.present
        companion = self.companion = companion_for(self._context, scenes, self.companion)
        leave, lines = companion.update(dt), self._phones.lines
        for device, message in messages:
            if device in lines:  # it is answered even if nothing changes, as its buttons are locked
                self._sent.pop(lines[device], None)
            leave = leave or self._act(companion, device, message)
        if leave:
            return leave
        is_new_move, self._awaited = companion.awaited != self._awaited, companion.awaited
        for device, line in lines.items():
            if device in due or line not in self._sent or (is_new_move and device == self._awaited):
                self._show(line, companion.view(device))
        return None

    def _next_in_turn(self, dt: float) -> list[str]:
        """Return the phones that have waited longest, as many as a frame of this length serves."""
        self._time += dt
        lines = self._phones.lines

        def waiting_since(device: str) -> float:
            line = lines[device]
            return self._served_at.get(line, 0) - (HEAD_START if line.unread else 0)

        due = sorted(lines, key=waiting_since)[: max(1, round(dt * PHONES_A_SECOND))]
        for device in due:
            self._served_at[lines[device]] = self._time
        return due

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
