"""Our names for keys and pad buttons. The numbers are SDL's scancodes and controller buttons.

A scancode is a position on the keyboard, named after what a US keyboard has there, so a set of
keys keeps its shape on every layout.
"""

from string import ascii_lowercase

from ..reading.node import Node
from ..reading.wording import either, normalise, suggestion


def _numbered(first: int, names: str) -> dict[int, str]:
    """Give consecutive numbers, from `first`, to names that have spaces between them."""
    return dict(enumerate(names.split(), first))


KEYS = {
    **_numbered(4, " ".join(ascii_lowercase + "1234567890")),
    **_numbered(40, "enter escape backspace tab space minus equals left_bracket right_bracket"),
    **_numbered(49, "backslash hash semicolon apostrophe grave comma period slash caps_lock"),
    **_numbered(58, "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 print_screen scroll_lock pause"),
    **_numbered(73, "insert home page_up delete end page_down right left down up num_lock"),
    **_numbered(84, "keypad_divide keypad_multiply keypad_minus keypad_plus keypad_enter"),
    **_numbered(89, " ".join(f"keypad_{digit}" for digit in "1234567890")),
    **_numbered(99, "keypad_period less_than menu"),
    **_numbered(224, "left_ctrl left_shift left_alt left_super"),
    **_numbered(228, "right_ctrl right_shift right_alt right_super"),
}
PAD_BUTTONS = {
    **_numbered(0, "south east west north back guide start left_stick right_stick"),
    **_numbered(9, "left_shoulder right_shoulder dpad_up dpad_down dpad_left dpad_right"),
    **_numbered(15, "misc paddle_1 paddle_2 paddle_3 paddle_4 touchpad"),
}
STICK_BUTTONS = 32  # how many buttons of a plain joystick can be bound

KEY_CODES = {name: code for code, name in KEYS.items()}
PAD_CODES = {name: code for code, name in PAD_BUTTONS.items()}

# What cannot be bound, because the game already uses it.
RESERVED_KEYS = {KEY_CODES["escape"]: "pause and back", KEY_CODES["f11"]: "fullscreen"}
RESERVED_PAD_BUTTONS = {code for name, code in PAD_CODES.items() if name.startswith("dpad")}

# Other ways in which people write a key.
_SYMBOLS = {symbol: code for code, symbol in enumerate("-=[]\\#;'`,./", KEY_CODES["minus"])}
_OTHER_NAMES = {"return": "enter", "esc": "escape", "spacebar": "space", "del": "delete"}
_NORMALISED_KEY_CODES = {normalise(name): code for name, code in KEY_CODES.items()}


def key_name(scancode: int) -> str:
    """Return the key's name as a settings file spells it."""
    return KEYS.get(scancode, f"key_{scancode}")


def pad_button_name(button: int) -> str:
    """Return the pad button's name as a settings file spells it."""
    return PAD_BUTTONS.get(button, f"button_{button}")


def read_key(node: Node) -> int:
    """Read a key's name and return its scancode. A reserved key is refused."""
    fix = "write a key's name, such as a, 7, space, left_shift or keypad_8"
    text = node.text(fix).strip()
    # `normalise` drops hyphens, but this one is the key's name.
    word = "keypadminus" if text.casefold() == "keypad -" else normalise(text)
    code = _SYMBOLS.get(text) or _NORMALISED_KEY_CODES.get(_OTHER_NAMES.get(word, word))
    if code is None:
        raise node.wrong_value(suggestion(text, KEYS.values(), fix))
    if code in RESERVED_KEYS:
        raise node.wrong_value(f"that key is kept for {RESERVED_KEYS[code]}, so choose another")
    return code


def read_pad_button(node: Node) -> int:
    """Read a pad button's name and return its number. The d-pad is refused."""
    free = [name for name, code in PAD_CODES.items() if code not in RESERVED_PAD_BUTTONS]
    if normalise(node.text(f"write {either(free)}")).startswith("dpad"):
        raise node.wrong_value("the d-pad is kept for choosing, so name another button")
    return PAD_CODES[node.choice(free)]


def read_stick_button(node: Node) -> int:
    """Read a joystick's button, which people count from 1, and return SDL's number, from 0."""
    return node.whole(1, STICK_BUTTONS) - 1
