"""Switches speech on and off, and takes the buttons that belong to it."""

from collections.abc import Callable
from enum import Enum, auto

import pygame

from ..input.intents import Action, DeviceKind, Intent, kind_of
from ..kit.context import Context
from ..kit.text import language
from ..kit.text.words import say
from ..stage.canvas import Canvas
from ..stage.scene import Scene
from ..stage.voice.link import Voice
from .reader import Reader


class SpeechCommand(Enum):
    SWITCH = auto()
    REPEAT = auto()
    STATUS = auto()  # the whole screen, or the standings and the odds


KEYS = {
    pygame.KSCAN_F1: SpeechCommand.SWITCH,
    pygame.KSCAN_F2: SpeechCommand.REPEAT,
    pygame.KSCAN_F3: SpeechCommand.STATUS,
}
# On a stick, the same numbers are its buttons 5, 3 and 4.
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_BACK: SpeechCommand.SWITCH,
    pygame.CONTROLLER_BUTTON_X: SpeechCommand.REPEAT,
    pygame.CONTROLLER_BUTTON_Y: SpeechCommand.STATUS,
}


class Narrator:
    """The stage shows it every intent before the scene, and calls it at the end of each frame."""

    def __init__(
        self, context: Context, draw_notices: Callable[[Canvas], None], in_kiosk: bool
    ) -> None:
        self._context, self._speech = context, context.speech
        self._draw_notices, self._in_kiosk = draw_notices, in_kiosk
        self._voice: Voice | None = None  # while speech is on, whether or not it works
        self._reader: Reader | None = None  # while it works
        self._has_complained = False

    def intercept(self, intent: Intent, scene: Scene) -> bool:
        """Let any press interrupt. Return True if the intent was one of speech's own buttons."""
        command = _command(intent) if not scene.takes_any_button else None
        if command is SpeechCommand.SWITCH and self._may_switch(intent, scene):
            self._context.preferences.choose(speech=not self._context.settings.speech)
            return True
        if self._reader is None:
            return False
        if command is SpeechCommand.REPEAT:
            self._speech.repeat()
            return True
        if intent.is_press or intent.repeat:
            self._speech.interrupt()
        if command is SpeechCommand.STATUS:
            self._reader.read_all(scene)
            return True
        self._reader.note_input()
        return False

    def update(self, dt: float, scene: Scene) -> None:
        """Follow the setting and the voice's health, and speak what is new in the scene."""
        if not self._context.settings.speech:
            self._switch_off()
            return
        voice = self._voice = self._voice or Voice()
        if voice.trouble and not self._has_complained:
            self._has_complained = True
            self._context.notices.append(say(f"speech.trouble.{voice.trouble}"))
            self._fall_silent()
        elif voice.ready and not voice.trouble and self._reader is None:
            self._begin(voice)
        if self._reader:
            self._speech.follows_play = not scene.attract
            self._reader.update(dt, scene)
            self._speech.update(dt, language.current().code)

    def close(self) -> None:
        if self._voice:
            self._fall_silent()
            self._voice.close()
            self._voice = None

    def _begin(self, voice: "Voice") -> None:
        self._speech.voice, self._reader = voice, Reader(self._context, self._draw_notices)
        repeat, status = self._button_names()
        self._speech.say(say("speech.on", repeat=repeat, status=status))

    def _switch_off(self) -> None:
        if self._voice and self._reader:
            self._fall_silent()
            self._voice.speak(say("speech.off"), language.current().code)
        self.close()
        self._has_complained = False

    def _fall_silent(self) -> None:
        speech = self._speech
        speech.interrupt()
        speech.voice, speech.is_busy, speech.follows_play, self._reader = None, False, False, None

    def _may_switch(self, intent: Intent, scene: Scene) -> bool:
        """A kiosk's visitors change no settings, and a pad is too easily knocked in a game."""
        return not self._in_kiosk and (intent.kind is DeviceKind.KEYBOARD or scene.is_main_menu)

    def _button_names(self) -> tuple[str, str]:
        """Name the buttons for repeating and for the standings, on the device that is in use."""
        inputs = self._context.inputs
        joystick = inputs.pads.devices.get(inputs.latest)
        if joystick is None:
            return "F2", "F3"
        if kind_of(inputs.latest) is DeviceKind.STICK:
            return say("buttons.stick", n=3), say("buttons.stick", n=4)
        letters = "nintendo_buttons" if joystick.has_nintendo_letters else "buttons"
        return say(f"{letters}.west"), say(f"{letters}.north")


def _command(intent: Intent) -> SpeechCommand | None:
    """A key or button that the player has given another use keeps that use."""
    if intent.action is not Action.OTHER or intent.code is None:
        return None
    return (KEYS if intent.kind is DeviceKind.KEYBOARD else PAD_BUTTONS).get(intent.code)
