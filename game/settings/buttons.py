"""Our names for keys and pad buttons. The numbers are SDL's scancodes and controller buttons.

A scancode is a position, named after what a US keyboard has there, so a key set keeps its shape on every layout.
"""

from string import ascii_lowercase

from ..reading.node import Node
from ..reading.wording import closest, either, fold


def _run(first: int, names: str) -> dict[int, str]:
    return dict(enumerate(names.split(), first))


KEYS = {
    **_run(4, " ".join(ascii_lowercase + "1234567890")),
    **_run(
        40,
        "enter escape backspace tab space minus equals left_bracket right_bracket backslash hash",
    ),
    **_run(51, "semicolon apostrophe grave comma period slash caps_lock"),
    **_run(58, "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 print_screen scroll_lock pause"),
    **_run(73, "insert home page_up delete end page_down right left down up num_lock"),
    **_run(84, "keypad_divide keypad_multiply keypad_minus keypad_plus keypad_enter"),
    **_run(89, " ".join(f"keypad_{digit}" for digit in "1234567890")),
    **_run(99, "keypad_period less_than menu"),
    **_run(
        224, "left_ctrl left_shift left_alt left_super right_ctrl right_shift right_alt right_super"
    ),
}
RESERVED_KEYS = {41: "pause and back", 68: "fullscreen"}
PAD_BUTTONS = {
    **_run(
        0,
        "south east west north back guide start left_stick right_stick left_shoulder right_shoulder",
    ),
    **_run(
        11,
        "dpad_up dpad_down dpad_left dpad_right misc paddle_1 paddle_2 paddle_3 paddle_4 touchpad",
    ),
}
RESERVED_PAD_BUTTONS = dict.fromkeys(range(11, 15), "choosing")
STICK_BUTTONS = 32

_SCANCODES = {fold(name): code for code, name in KEYS.items()}
_SYMBOLS = dict(zip("-=[]\\#;'`,./", range(45, 57), strict=True))
_OTHER_NAMES = {"return": "enter", "esc": "escape", "spacebar": "space", "del": "delete"}


def key_name(scancode: int) -> str:
    """The key's name as the YAML spells it."""
    return KEYS.get(scancode, f"key_{scancode}")


def pad_button_name(button: int) -> str:
    return PAD_BUTTONS.get(button, f"button_{button}")


def read_key(node: Node) -> int:
    fix = "write a key's name, such as a, 7, space, left_shift or keypad_8"
    text = node.text(fix).strip()
    word = "keypadminus" if text.casefold() == "keypad -" else fold(text)
    code = _SYMBOLS.get(text) or _SCANCODES.get(_OTHER_NAMES.get(word, word))
    if code is None:
        meant = closest(text, KEYS.values())
        raise node.unfit(f"did you mean {meant}?" if meant else fix)
    if code in RESERVED_KEYS:
        raise node.unfit(f"that key is kept for {RESERVED_KEYS[code]}, so choose another")
    return code


def read_pad_button(node: Node) -> int:
    free = {name: code for code, name in PAD_BUTTONS.items() if code not in RESERVED_PAD_BUTTONS}
    if fold(node.text(f"write {either(free)}")).startswith("dpad"):
        raise node.unfit("the d-pad is kept for choosing, so name another button")
    return free[node.choice(free)]


def read_stick_button(node: Node) -> int:
    return node.whole(1, STICK_BUTTONS) - 1
