"""The options screen."""

from functools import partial
from pathlib import Path

from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.text.words import catalogue, say
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen
from ..stage.routes import ToControls, ToHouseRules
from ..stage.scene import Push
from ..themes import builtin_themes
from .languages import globe_button

SPEEDS = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0)  # times the normal speed
# Settings that are on or off. To add one to the screen, list it here and name it in options.yaml.
SWITCHES = (
    "full_show",
    "fullscreen",
    "reduced_motion",
    "high_contrast",
    "larger_text",
    "odds",
    "guesses",
    "rumble",
    "speech",
)


class Options(Screen):
    """Settings for the look and sound. A change applies at once, and is remembered."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # The user's own theme stays in the list, so that they can step back to it.
        self._themes = tuple(dict.fromkeys((*builtin_themes(), context.settings.theme)))

    def buttons(self) -> list[Button]:
        theme, speed, music, effects, *rest = self.column(4 + len(SWITCHES), top=14.5, bottom=86)
        back, controls, rules, globe = self.footer((3, 3, 3, 1))
        remap = partial(Push, ToControls())
        return [
            self.setting("theme", theme, self._themes, _theme_name),
            self.setting("speed", speed, SPEEDS, lambda value: say("common.times", n=f"{value:g}")),
            self.volume("music_volume", music),
            self.volume("effects_volume", effects),
            *(self.switch(key, box) for key, box in zip(SWITCHES, rest, strict=True)),
            self.back_button(back),
            Button("controls", controls, say("controls.title"), remap, icon="device_pad"),
            Button("rules", rules, say("rules.title"), lambda: Push(ToHouseRules()), icon="cards"),
            globe_button(globe),
        ]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("menu.options"))


def _theme_name(theme: str) -> str:
    """Name a built-in theme from the catalogue, and any other after its file."""
    return say(f"theme.{theme}") if f"theme.{theme}" in catalogue() else Path(theme).stem
