"""What the keyboard's layout prints on each key."""

import pygame

from game.settings.buttons import key_name

_SCANCODES = 512  # how many SDL has
_CHARACTERS = range(ord("!"), 0x530)  # up to the end of Cyrillic, which is what our fonts have
_ARROWS = {
    pygame.KSCAN_UP: "↑",
    pygame.KSCAN_DOWN: "↓",
    pygame.KSCAN_LEFT: "←",
    pygame.KSCAN_RIGHT: "→",
}
# Marks that are too small to read from a sofa, and where a US keyboard has them.
_MARKS = dict(zip("-=[]\\#;'`,./", range(pygame.KSCAN_MINUS, pygame.KSCAN_SLASH + 1), strict=True))


class KeyboardLayout:
    """The keyboard's layout, as SDL reports it now."""

    def __init__(self) -> None:
        self._printed: dict[int, str] = {}  # by scancode
        # pygame cannot be asked for a character's scancode, but this kind of tuple looks it up.
        scancodes = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
        for key in _CHARACTERS:
            self.learn(scancodes[key], key)

    def learn(self, scancode: int, key: int) -> None:
        """Note which character a key gives."""
        if scancode and key in _CHARACTERS and chr(key).isprintable():
            self._printed[scancode] = chr(key)

    def label(self, scancode: int) -> str:
        """Return the character on the key or, if that will not do, a name such as left_ctrl."""
        printed = _ARROWS.get(scancode) or self._printed.get(scancode)
        if printed is None or printed in _MARKS:
            return key_name(_MARKS.get(printed or "", scancode))
        return printed.upper() if len(printed.upper()) == 1 else printed  # ß is not SS
