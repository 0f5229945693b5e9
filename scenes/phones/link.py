"""Passes messages between the phones and the scenes, once in every frame."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..kit.context import Context
from ..kit.pen import Pen
from ..stage.canvas import Canvas
from ..stage.scene import Leave, Scene

if TYPE_CHECKING:
    from .exchange import Exchange


class PhoneLink:
    """Loads nothing, and does next to nothing, until phones are switched on."""

    def __init__(self, context: Context) -> None:
        self._context, self._phones = context, context.phones
        self._exchange: Exchange | None = None
        self._first_scene: Scene | None = None

    def show(self, scenes: Sequence[Scene]) -> None:
        """Send every page that has changed."""
        if self._exchange:
            self._exchange.show(scenes)

    def serve(self, scenes: Sequence[Scene], dt: float) -> Leave | None:
        """Act on the phones' messages, and bring their pages up to date."""
        if scenes[0] is not self._first_scene and self._phones.is_loaded:
            self._first_scene = scenes[0]
            self._switch_on_for_continued_match(scenes[0])
        if not self._phones.is_on:
            self._exchange, self._context.inputs.phones = None, ()
            return None
        if self._exchange is None:
            from .exchange import Exchange

            self._exchange = Exchange(self._context)
        return self._exchange.update(scenes, dt)

    def draw(self, canvas: Canvas) -> None:
        """Let the scene's companion draw."""
        if self._exchange and self._exchange.companion:
            self._exchange.companion.draw(Pen(canvas, self._context.style))

    def _switch_on_for_continued_match(self, scene: Scene) -> None:
        if scene.label == "Live" and self._phones.invitation.matches:
            from .companions import flow_of

            flow = flow_of(scene)
            if flow and flow.match.notes.id in self._phones.invitation.matches:
                self._context.switch_phones_on()
