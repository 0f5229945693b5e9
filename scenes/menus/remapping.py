"""Choosing which key or button does what."""

from dataclasses import replace
from functools import partial

from game.settings.controls import KEY_SETS, Clash, Control, Controls, Unbindable

from ..input.intents import KEYBOARD, Action, DeviceKind, Intent, kind_of
from ..kit.colours import GOLD
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen, stepped
from ..stage.scene import Leave

LISTEN_SECONDS = 5  # someone with only a pad must get out of "press a key"


class Remapping(Screen):
    """The Controls page: pick a device and a control, then press its new key or button."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._preferences, self._labels = context.preferences, context.labels
        self._device = self._devices()[0]
        self._listening: Control | None = None  # the control that waits for its new key
        self._until = 0.0  # the age at which it stops waiting
        self._note = ""

    @property
    def takes_any_button(self) -> bool:
        return self._listening is not None

    def handle(self, intent: Intent) -> Leave | None:
        if self._listening is None:
            return super().handle(intent)
        if intent.action is Action.TAP or (intent.device == KEYBOARD and intent.backs):
            self._listening, self._note = None, ""
        elif intent.code is not None and _family(intent.device) is _family(self._device):
            self._bind(self._listening, intent.code)
        return None

    def update(self, dt: float) -> Leave | None:
        if self._listening and self.age > self._until:
            self._listening, self._note = None, ""
        return super().update(dt)

    def buttons(self) -> list[Button]:
        controls = self._controls
        bindings = {"pad": controls.pad, "stick": controls.stick, **controls.key_sets}[self._device]
        device, preset, *boxes = self.column(8, 14.5, 78)
        name, keys = self._name(self._device), say(f"controls.{controls.preset}")
        buttons = [
            Button("device", device, say("controls.device"), step=self._choose_device, value=name),
            Button("preset", preset, say("controls.preset"), step=self._choose_preset, value=keys),
        ]
        for control, box in zip(bindings, boxes, strict=False):
            value = self._labels.key_label(self._device, Action[control.name])
            if control is self._listening:
                value = say("controls.waiting")
            listen = partial(self._listen, control)
            buttons.append(Button(control, box, say(f"control.{control}"), listen, value=value))
        back, reset = self.footer(2)
        reset_button = Button("reset", reset, say("controls.reset"), self._reset)
        return [*buttons, self.back_button(back), reset_button]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("controls.title"))
        products = ", ".join(self._labels.products(kind_of(self._device)))
        plugged = say("controls.plugged", names=products) if products else ""
        pen.text(self._note or plugged, pen.style.area(5, 79, 90, 8.5), colour=GOLD, outlined=True)

    @property
    def _controls(self) -> Controls:
        return self._preferences.settings.controls

    def _devices(self) -> list[str]:
        return [*self._controls.key_sets, "pad", "stick"]

    def _name(self, device: str) -> str:
        return self._labels.device_name(device).strip()

    def _choose_device(self, by: int) -> None:
        self._device, self._note = stepped(self._devices(), self._device, by), ""

    def _choose_preset(self, by: int) -> None:
        preset = stepped(tuple(KEY_SETS), self._controls.preset, by)
        self._preferences.choose(controls=replace(self._controls, preset=preset))
        self._device, self._note = self._devices()[0], ""

    def _reset(self) -> None:
        shipped = self._preferences.shipped.controls
        self._preferences.choose(controls=replace(shipped, preset=self._controls.preset))
        self._note = say("controls.was_reset")

    def _listen(self, control: Control) -> None:
        self._listening, self._until = control, self.age + LISTEN_SECONDS
        device = self._name(self._device)
        self._note = say("controls.press", control=say(f"control.{control}"), device=device)

    def _bind(self, control: Control, code: int) -> None:
        self._listening, self._note = None, ""
        try:
            self._preferences.choose(controls=self._controls.rebound(self._device, control, code))
        except Clash as clash:
            first, second = (
                say("controls.use", device=self._name(device), control=say(f"control.{use}"))
                for device, use in (clash.first, clash.second)
            )
            self._note = say("controls.clash", first=first, second=second)
        except Unbindable:
            self._note = say("controls.reserved")
        if self._note:
            self._listening, self._until = control, self.age + LISTEN_SECONDS
        self.context.audio.play("deny" if self._note else "confirm")


def _family(device: str) -> DeviceKind:
    """Any key can go to any key set, so they all count as the keyboard."""
    kind = kind_of(device)
    return DeviceKind.KEYBOARD if kind is DeviceKind.KEYS else kind
