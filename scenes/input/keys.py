"""The keyboard, as several devices. Keys go by position (scancode), whatever the layout."""

import pygame

from game.settings.controls import Control, Controls

from .holds import Holds
from .intents import ENTER_KEYS, KEYBOARD, Action, Intent
from .layout import KeyboardLayout

EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.KEYMAPCHANGED)
_FIXED = {
    pygame.KSCAN_ESCAPE: Action.PAUSE,
    pygame.KSCAN_F11: Action.FULLSCREEN,
    pygame.KSCAN_BACKSPACE: Action.ERASE,
}
LONGEST_PASTE = 100  # characters


class Keys:
    """The shared keyboard and the key sets."""

    def __init__(self, holds: Holds) -> None:
        self._holds = holds
        self._uses: dict[int, tuple[str, Action]] = {}  # each scancode's device and action
        self._layout = KeyboardLayout()
        self._typing: bool | None = None  # None until SDL has been told
        self.composition = ""  # what an input method has so far, until it is confirmed
        self._has_composed = False  # whether there has been a composition in this frame

    def start_frame(self) -> None:
        """Call before a frame's events. The key that ends a composition may come after its end."""
        self._has_composed = bool(self.composition)

    def set_typing(self, typing: bool) -> None:
        """Switch text input on or off. While it is on, an input method may swallow key presses."""
        if typing == self._typing:
            return
        self._typing, self.composition = typing, ""
        if typing:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def bind(self, controls: Controls) -> None:
        self._uses = {code: (KEYBOARD, action) for code, action in _FIXED.items()}
        for device, keys in controls.key_sets.items():
            self._uses |= {code: (device, Action[control.name]) for control, code in keys.items()}
        if pygame.KSCAN_RETURN in self._uses:
            self._uses.setdefault(pygame.KSCAN_KP_ENTER, self._uses[pygame.KSCAN_RETURN])

    def translate(self, event: pygame.Event) -> list[Intent]:
        """Return what one of EVENTS means."""
        if event.type == pygame.KEYMAPCHANGED:
            self._layout = KeyboardLayout()
            return []
        if event.type == pygame.TEXTEDITING:
            self._compose(event)
            return []
        if event.type == pygame.TEXTINPUT:
            self.composition = ""
            return [Intent(Action.TYPE, KEYBOARD, text=event.text)]
        code, down = event.scancode, event.type == pygame.KEYDOWN
        if down and self._has_composed:  # the key is the input method's
            if code == pygame.KSCAN_ESCAPE:
                self.composition = ""
            return []
        if down and code in ENTER_KEYS and event.mod & pygame.KMOD_ALT:
            return [Intent(Action.FULLSCREEN, KEYBOARD)]
        if down and self._typing and _is_paste(event):
            return [Intent(Action.TYPE, KEYBOARD, text=_clipboard())]
        self._layout.learn(code, event.key)
        if code not in self._uses:
            return [Intent(Action.OTHER, KEYBOARD, code=code)] if down else []
        device, action = self._uses[code]
        return self._holds.set(device, action, code, down, code)

    def label(self, controls: Controls, device: str, control: Control) -> str:
        """Return the character on this control's key, or the key's name. Pause is on Esc."""
        code = controls.key_sets.get(device, {}).get(control, pygame.KSCAN_ESCAPE)
        return self._layout.label(code)

    def _compose(self, event: pygame.Event) -> None:
        if not self._typing:
            return
        # On Linux a long composition comes in pieces, each of which says where it starts.
        goes_on = event.start == len(self.composition) and event.length == len(event.text) > 0
        self.composition = self.composition + event.text if goes_on else event.text
        self._has_composed |= bool(self.composition)


def _is_paste(event: pygame.Event) -> bool:
    """Ctrl+V, Command+V or Shift+Insert."""
    if event.scancode == pygame.KSCAN_INSERT:
        return bool(event.mod & pygame.KMOD_SHIFT)
    if event.mod & pygame.KMOD_ALT or not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return False  # Windows reports AltGr as Ctrl and Alt
    if pygame.K_a <= event.key <= pygame.K_z:
        return bool(event.key == pygame.K_v)
    return bool(event.scancode == pygame.KSCAN_V)  # a layout with no Latin letters


def _clipboard() -> str:
    """The clipboard's text, as one line."""
    try:
        return " ".join(pygame.scrap.get_text()[:LONGEST_PASTE].split())
    except (pygame.error, UnicodeError):
        return ""
