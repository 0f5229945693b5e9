"""Choosing which key or button does what."""

from dataclasses import replace
from functools import partial

from game.settings.controls import KEY_SETS, Clash, Control, Unbindable

from ..input.intents import KEYBOARD, Action, DeviceKind, Intent, kind_of
from ..kit.buttons import Button
from ..kit.colours import GOLD
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.screen import Screen, stepped
from ..kit.words import say
from ..stage.scene import Leave

LISTEN_SECONDS = 5  # someone with only a pad must get out of "press a key"


class Remapping(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._device = self._devices()[0]
        self._listening: Control | None = None
        self._until = 0.0
        self._note = ""

    def handle(self, intent: Intent) -> Leave | None:
        if self._listening is None:
            return super().handle(intent)
        family = (
            (DeviceKind.KEYBOARD, DeviceKind.KEYS)
            if self._device.startswith("key")
            else (kind_of(self._device),)
        )
        if intent.action is Action.TAP or (intent.device == KEYBOARD and intent.backs):
            self._listening, self._note = None, ""
        elif intent.code is not None and intent.kind in family:
            self._bind(self._listening, intent.code)
        return None

    def update(self, dt: float) -> Leave | None:
        if self._listening and self.age > self._until:
            self._listening, self._note = None, ""
        return super().update(dt)

    def buttons(self) -> list[Button]:
        controls = self.context.settings.controls
        bindings = {"pad": controls.pad, "stick": controls.stick, **controls.key_sets}[self._device]
        device, preset, *boxes = self.column(8, 14.5, 78)
        buttons = [
            Button(
                "device",
                device,
                say("controls.device"),
                step=self._choose_device,
                value=self._name(self._device),
            ),
            Button(
                "preset",
                preset,
                say("controls.preset"),
                step=self._choose_preset,
                value=say(f"controls.{controls.preset}"),
            ),
        ]
        for control, box in zip(bindings, boxes, strict=False):
            value = (
                say("controls.waiting")
                if control is self._listening
                else self.context.labels.key_label(self._device, Action[control.name])
            )
            buttons.append(
                Button(
                    control,
                    box,
                    say(f"control.{control}"),
                    partial(self._listen, control),
                    value=value,
                )
            )
        back, reset = self.footer(2)
        return [
            *buttons,
            self.back_button(back),
            Button("reset", reset, say("controls.reset"), self._reset),
        ]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("controls.title"))
        pen.text(self._note, pen.style.area(5, 79, 90, 8.5), colour=GOLD, outlined=True)

    def _devices(self) -> list[str]:
        return [*self.context.settings.controls.key_sets, "pad", "stick"]

    def _name(self, device: str) -> str:
        return self.context.labels.device_name(device).strip()

    def _choose_device(self, by: int) -> None:
        self._device, self._note = stepped(self._devices(), self._device, by), ""

    def _choose_preset(self, by: int) -> None:
        controls = self.context.settings.controls
        self.context.preferences.choose(
            controls=replace(controls, preset=stepped(tuple(KEY_SETS), controls.preset, by))
        )
        self._device, self._note = self._devices()[0], ""

    def _reset(self) -> None:
        preferences = self.context.preferences
        preferences.choose(
            controls=replace(
                preferences.shipped.controls, preset=preferences.settings.controls.preset
            )
        )
        self._note = say("controls.was_reset")

    def _listen(self, control: Control) -> None:
        self._listening, self._until = control, self.age + LISTEN_SECONDS
        self._note = say(
            "controls.press", control=say(f"control.{control}"), device=self._name(self._device)
        )

    def _bind(self, control: Control, code: int) -> None:
        self._listening, self._note = None, ""
        try:
            self.context.preferences.choose(
                controls=self.context.settings.controls.rebound(self._device, control, code)
            )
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
