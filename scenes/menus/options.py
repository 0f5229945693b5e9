"""The options: applied at once, and remembered."""

from pathlib import Path

from ..kit.buttons import Button
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.screen import Screen
from ..kit.words import catalogue, say
from ..stage.routes import ToControls, ToHouseRules
from ..stage.scene import Push
from ..themes import builtin_themes

SPEEDS = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0)
SWITCHES = ("fullscreen", "reduced_motion", "high_contrast", "larger_text", "odds", "rumble")


class Options(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._themes = tuple(dict.fromkeys((*builtin_themes(), context.settings.theme)))

    def buttons(self) -> list[Button]:
        theme, speed, music, effects, *rest = self.column(4 + len(SWITCHES), 14.5, 86)
        back, controls, rules = self.footer(3)
        return [
            self.setting("theme", theme, self._themes, _theme_name),
            self.setting("speed", speed, SPEEDS, lambda value: say("common.times", n=f"{value:g}")),
            self.volume("music_volume", music),
            self.volume("effects_volume", effects),
            *(self.switch(key, box) for key, box in zip(SWITCHES, rest, strict=True)),
            self.back_button(back),
            Button(
                "controls",
                controls,
                say("controls.title"),
                lambda: Push(ToControls()),
                icon="device_pad",
            ),
            Button("rules", rules, say("rules.title"), lambda: Push(ToHouseRules()), icon="cards"),
        ]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("menu.options"))


def _theme_name(theme: str) -> str:
    return catalogue().get(f"theme.{theme}", Path(theme).stem)
