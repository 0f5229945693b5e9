"""What a setting is when no file names it, as a file would write it. A test holds `config/` to the same values."""

from .controls import KEY_CONTROLS


def _key_set(keys: str) -> dict[str, str]:
    return dict(zip(KEY_CONTROLS, keys.split(), strict=True))


DEFAULTS: dict[str, object] = {
    "players": 4, "bots": 0, "rounds": 1, "turn_timer": "off",
    "jokers": False, "decks": "auto", "ranking": "survivors_first",
    "influences": {"hearts": "life", "clubs": "gift", "spades": "death", "diamonds": "summon"},
    "theme": "neon", "fullscreen": False, "speed": 1, "odds": True,
    "reduced_motion": False, "high_contrast": False, "larger_text": False,
    "music_volume": 60, "effects_volume": 80, "rumble": True,
    "controls": {
        "preset": "standard",
        "standard": {
            "keyboard": _key_set("up down left right space enter"),
            "keys1": _key_set("w s a d q e"),
            "keys2": _key_set("i k j l u o"),
            "keys3": _key_set("t g f h r y"),
            "keys4": _key_set("keypad_8 keypad_5 keypad_4 keypad_6 keypad_7 keypad_9"),
        },
        "mame": {
            "keys1": _key_set("up down left right left_ctrl left_alt"),
            "keys2": _key_set("r f d g a s"),
            "keys3": _key_set("i k j l right_ctrl right_shift"),
            "keys4": _key_set("keypad_8 keypad_2 keypad_4 keypad_6 keypad_0 keypad_period"),
        },
        "pad": {"draw": "south", "last": "east", "pause": "start", "cheer": "left_shoulder", "boo": "right_shoulder"},
        "stick": {"draw": 1, "last": 2},
    },
    "kiosk": {
        "seats": 4, "join_seconds": 6, "idle_seconds": 30, "countdown_seconds": 10, "attract_volume": 0,
        "operator_hold_seconds": 5, "pin": "", "blocked_initials": [],  # the list is in config/kiosk.yaml alone
    },
}  # fmt: skip
