"""A companion stands beside a scene, and says what each phone shows there."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.phones.messages import Join, PhoneButton, View
from game.play import Match, Record
from game.play.devices import is_phone
from game.storage.saves import notes_of
from game.text.message import Message

from ..kit.context import Context
from ..kit.pen import Pen
from ..menus.main_menu import Menu
from ..stage.routes import ToTable
from ..stage.scene import Leave, Reset, Scene

BUSY = View(Message("phone.busy"), Message("phone.busy_note"))
FULL = View(Message("phone.full"))


class Companion:
    """Beside a scene that has no use for phones. The others override what they need."""

    def __init__(self, context: Context, scene: Scene) -> None:
        self.context, self.scene = context, scene
        self.top = scene  # the scene that is being played, which may lie over `scene`

    def update(self, dt: float) -> Leave | None:
        """Let time pass."""
        return None

    def view(self, device: str) -> View:
        """Return what this phone shows now."""
        if isinstance(self.top, Menu):
            return replace(BUSY, actions=self._way_to_continue(device))
        return BUSY

    def draw(self, pen: Pen) -> None:
        """Draw on the big screen, over the scene."""

    def note_press(self, device: str) -> None:
        """Note that somebody is holding this phone."""

    def names(self) -> list[str]:
        """Return the names that a newcomer cannot have."""
        return []

    def join(self, device: str, wish: Join) -> Leave | None:
        """Give a seat to a phone whose view has `free_looks`."""
        return None

    def _let_sleep(self, devices: Iterable[str | None]) -> None:
        """Count the phones among these as there for this frame, even if their screens are off."""
        phones = (device for device in devices if device and is_phone(device))
        self.context.inputs.phones = {*self.context.phones.present, *phones}

    def _way_to_continue(self, device: str) -> tuple[PhoneButton, ...]:
        """Offer the unfinished match to a phone that has a seat in it."""
        save = self.context.store.save_to_continue()
        if save is None or all(seat.device != device for seat in notes_of(save).seats):
            return ()
        return (PhoneButton("continue", Message("phone.continue"), partial(self._continue, save)),)

    def _continue(self, save: Record) -> Leave:
        return Reset(ToTable(Match(save, self.context.store.save)))
