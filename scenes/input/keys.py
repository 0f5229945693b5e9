"""The keyboard, as several devices. Keys go by position (scancode), whatever the layout."""

import pygame

from game.settings.controls import Control, Controls, key_name

from .holds import Holds
from .intents import ENTER_KEYS, KEYBOARD, Action, Intent

_FIXED = {
    pygame.KSCAN_ESCAPE: Action.PAUSE,
    pygame.KSCAN_F11: Action.FULLSCREEN,
    pygame.KSCAN_BACKSPACE: Action.ERASE,
}
_ARROWS = {
    pygame.KSCAN_UP: "↑",
    pygame.KSCAN_DOWN: "↓",
    pygame.KSCAN_LEFT: "←",
    pygame.KSCAN_RIGHT: "→",
}
_END_OF_CYRILLIC = 0x530  # our fonts have the Latin, Greek and Cyrillic letters below this


class Keys:
    """The shared keyboard and the key sets."""

    def __init__(self, holds: Holds) -> None:
        self._holds = holds
        self._uses: dict[int, tuple[str, Action]] = {}  # each scancode's device and action
        self._letters: dict[int, str] = {}  # what is printed on the keys that we have seen pressed

    def bind(self, controls: Controls) -> None:
        """Use these controls from now on."""
        self._uses = {code: (KEYBOARD, action) for code, action in _FIXED.items()}
        for device, keys in controls.key_sets.items():
            self._uses |= {code: (device, Action[control.name]) for control, code in keys.items()}
        if pygame.KSCAN_RETURN in self._uses:
            self._uses.setdefault(pygame.KSCAN_KP_ENTER, self._uses[pygame.KSCAN_RETURN])

    def translate(self, event: pygame.Event) -> list[Intent]:
        """Return what a key or text event means."""
        if event.type == pygame.TEXTINPUT:
            return [Intent(Action.TYPE, KEYBOARD, text=event.text)]
        code, down = event.scancode, event.type == pygame.KEYDOWN
        if down and code in ENTER_KEYS and event.mod & pygame.KMOD_ALT:
            return [Intent(Action.FULLSCREEN, KEYBOARD)]
        if down and 0 < event.key < _END_OF_CYRILLIC and chr(event.key).isalpha():
            self._letters[code] = chr(event.key).upper()
        if code not in self._uses:
            return [Intent(Action.OTHER, KEYBOARD, code=code)] if down else []
        device, action = self._uses[code]
        return self._holds.set(device, action, code, down, code)

    def label(self, controls: Controls, device: str, control: Control) -> str:
        """Return what is printed on the key for this control. Pause is on Esc."""
        code = controls.key_sets.get(device, {}).get(control, pygame.KSCAN_ESCAPE)
        printed = _ARROWS.get(code) or self._letters.get(code)
        return printed or key_name(code).replace("_", " ").upper()
