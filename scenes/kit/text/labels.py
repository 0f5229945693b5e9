"""What the screen calls each device, key and button."""

from contextlib import suppress

from game.settings.buttons import pad_button_name
from game.settings.controls import Control

from ...input.inputs import Inputs
from ...input.intents import KEYBOARD, Action, DeviceKind, kind_of
from .fonts import drawable
from .runs import ICONS
from .words import say

_ARROWS = {Action.UP: "↑", Action.DOWN: "↓", Action.LEFT: "←", Action.RIGHT: "→"}
# The pad buttons that have something printed on them, which the catalogue holds.
_PRINTED = ("south", "east", "west", "north", "left_shoulder", "right_shoulder", "start", "back")
_KEYPAD_SIGNS = {"divide": "÷", "multiply": "×", "plus": "+"}


def key_in_words(name: str) -> str:
    """Return a key's name, such as left_ctrl, as a keyboard in the screen's language prints it."""
    if len(name) == 1:
        return name
    place, _, rest = name.partition("_")
    if rest and place in ("left", "right", "keypad"):
        return say(f"key_at.{place}", key=key_in_words(_KEYPAD_SIGNS.get(rest, rest)))
    for key in (f"key.{name}", f"key_mark.{name}"):
        with suppress(KeyError):
            return say(key)
    return name.replace("_", " ").upper()  # such as ALT and F1, which are the same everywhere


class Labels:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs

    def key_label(self, device: str | None, action: Action) -> str:
        """Return what is printed on the key or button. None means the device used last."""
        device = device or self._inputs.latest
        kind, control = kind_of(device), Control[action.name]
        if kind is DeviceKind.PHONE:
            return ""
        if kind is DeviceKind.POINTER:
            return self._key_beside_mouse(action)
        if kind in (DeviceKind.KEYBOARD, DeviceKind.KEYS):
            return key_in_words(self._inputs.keys.label(self._inputs.controls, device, control))
        if action in _ARROWS:
            return _ARROWS[action]
        if kind is DeviceKind.STICK:
            return self._stick_button(control)
        return self._pad_button(device, control)

    def device_icon(self, device: str) -> str:
        kind = kind_of(device)
        if kind is DeviceKind.POINTER:
            return "device_touch" if self._inputs.pointer.touch else "device_mouse"
        return "device_keyboard" if kind is DeviceKind.KEYS else f"device_{kind}"

    def device_name(self, device: str) -> str:
        kind = kind_of(device)
        return say(f"device.{kind}", n=device.removeprefix(kind))

    def products(self, kind: DeviceKind) -> list[str]:
        """Return what the system calls the pads, or the sticks, that are plugged in."""
        plugged = self._inputs.pads.devices.values()
        return sorted({drawable(each.product.strip()) for each in plugged if each.kind is kind})

    def _key_beside_mouse(self, action: Action) -> str:
        """Someone with a mouse has the shared keyboard too. Someone at a touch screen has not."""
        if self._inputs.pointer.touch or KEYBOARD not in self._inputs.controls.key_sets:
            return ""
        return self.key_label(KEYBOARD, action)

    def _stick_button(self, control: Control) -> str:
        buttons = self._inputs.controls.stick
        if control in buttons:
            return say("buttons.stick", n=buttons[control] + 1)
        return say("buttons.hold_down")

    def _pad_button(self, device: str, control: Control) -> str:
        name = pad_button_name(self._inputs.controls.pad[control])
        if name not in _PRINTED:
            return key_in_words(name)
        words = "nintendo_buttons" if self._has_nintendo_letters(device) else "buttons"
        printed, icon = say(f"{words}.{name}"), ICONS.get(f"pad_{name}")
        return f"{icon} {printed}" if icon else printed

    def _has_nintendo_letters(self, device: str) -> bool:
        """For a pad that is not there, or for pads in general, go by the one used last."""
        plugged = self._inputs.pads.devices
        joystick = plugged.get(device) or plugged.get(self._inputs.latest)
        return joystick is not None and joystick.has_nintendo_letters
