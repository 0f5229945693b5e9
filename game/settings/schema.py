"""Every setting by its dotted key: how it is read, how it is written, and where it goes in `Settings`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, fields
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..disk.places import ASSETS
from ..reading.node import Node
from ..reading.wording import closest, either, fold
from ..rules import MAX_PLAYERS, MIN_PLAYERS, Influence, Influences, Ranking
from ..storage.house_rules import read_decks
from ..storage.match_notes import read_rounds
from . import controls
from .buttons import key_name, pad_button_name, read_key, read_pad_button, read_stick_button
from .controls import Control, Controls
from .settings import KioskSettings, Settings


class Kind(NamedTuple):
    read: Callable[[Node], Any]
    write: Callable[[Any], object] = lambda value: value


def is_map_file(theme: str) -> bool:
    return theme.lower().endswith(".tmx")


def built_in_themes() -> list[str]:
    return sorted(folder.name for folder in (ASSETS / "themes").iterdir() if folder.is_dir())


def _theme(node: Node) -> str:
    names = {fold(name): name for name in built_in_themes()}
    fix = f"write {either([*names.values(), 'the path of a .tmx file'])}"
    text = node.text(fix).strip()
    if is_map_file(text):
        return text
    if fold(text) not in names:
        meant = closest(text, names.values())
        raise node.unfit(f"did you mean {meant}?" if meant else fix)
    return names[fold(text)]


def _turn_timer(node: Node) -> int:
    if any(map(node.says, ("off", "no", "false", "0"))):
        return 0
    return node.whole(5, 120, "write off, or a number of seconds from 5 to 120")


def _pin(node: Node) -> str:
    pin = (
        ""
        if node.says("none") or node.says("off")
        else node.text('write digits, or "" for none').strip()
    )
    if len(pin) > 12 or pin.strip("0123456789"):
        raise node.refusal(
            'write up to 12 digits, or "" for no PIN'
        )  # without the PIN, as messages end up in logs
    return pin


def _initials(node: Node) -> tuple[str, ...]:
    items = node.items("[AAA, ZZZ]")
    for item in items:
        if not 1 <= len(item.text().strip().upper()) <= 3:
            raise item.unfit("write up to three letters, with commas between the entries")
    return tuple(item.text().strip().upper() for item in items)


def _whole(low: int, high: int) -> Kind:
    return Kind(partial(Node.whole, low=low, high=high))


def _choice(words: Iterable[str]) -> Kind:
    return Kind(partial(Node.choice, words=words))


_FLAGS = (
    "jokers",
    "fullscreen",
    "reduced_motion",
    "high_contrast",
    "larger_text",
    "odds",
    "rumble",
)
KINDS: dict[str, Kind] = {
    "players": _whole(MIN_PLAYERS, MAX_PLAYERS),
    "bots": _whole(0, MAX_PLAYERS),
    "decks": Kind(read_decks, lambda decks: decks or "auto"),
    "ranking": _choice(Ranking),
    **{f"influences.{suit}": _choice(Influence) for suit in Influences._fields},
    "rounds": Kind(read_rounds),
    "turn_timer": Kind(_turn_timer),
    "theme": Kind(_theme, str),
    "speed": Kind(partial(Node.number, low=0.25, high=100)),
    "music_volume": _whole(0, 100),
    "effects_volume": _whole(0, 100),
    **dict.fromkeys(_FLAGS, Kind(Node.flag)),
    "controls.preset": _choice(controls.KEY_SETS),
    **{
        f"controls.{preset}.{key_set}.{control}": Kind(read_key, key_name)
        for preset, key_sets in controls.KEY_SETS.items()
        for key_set in key_sets
        for control in controls.KEY_CONTROLS
    },
    **{
        f"controls.pad.{control}": Kind(read_pad_button, pad_button_name)
        for control in controls.PAD_CONTROLS
    },
    **{
        f"controls.stick.{control}": Kind(read_stick_button, lambda n: n + 1)
        for control in controls.STICK_CONTROLS
    },
    "kiosk.seats": _whole(MIN_PLAYERS, MAX_PLAYERS),
    "kiosk.idle_seconds": _whole(1, 3600),
    "kiosk.countdown_seconds": _whole(1, 3600),
    "kiosk.join_seconds": _whole(1, 60),
    "kiosk.attract_volume": _whole(0, 100),
    "kiosk.operator_hold_seconds": _whole(1, 60),
    "kiosk.pin": Kind(_pin),
    "kiosk.blocked_initials": Kind(_initials),
}


def read_value(key: str, node: Node, folder: Path) -> Any:
    """`folder` is where a relative path starts."""
    value = KINDS[key].read(node)
    if key != "theme" or not is_map_file(value):
        return value
    return str((Path.home() / value[2:] if value.startswith("~/") else folder / value).absolute())


def nested(values: Mapping[str, object]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for key, value in values.items():
        *groups, name = key.split(".")
        branch = tree
        for group in groups:
            branch = branch.setdefault(group, {})
        branch[name] = value
    return tree


def flattened(values: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Fields of `Settings`, as dotted keys with their values."""
    for name, value in values.items():
        if isinstance(value, Controls):
            value = {
                "preset": value.preset,
                **value.presets,
                "pad": value.pad,
                "stick": value.stick,
            }
        elif isinstance(value, Influences):
            value = value._asdict()
        elif isinstance(value, KioskSettings):
            value = asdict(value)
        if isinstance(value, Mapping):
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def values_of(settings: Settings) -> dict[str, Any]:
    return dict(
        flattened({field.name: getattr(settings, field.name) for field in fields(settings)})
    )


def settings_of(values: Mapping[str, object]) -> Settings:
    def bindings(codes: dict[str, int]) -> dict[Control, int]:
        return {Control(name): code for name, code in codes.items()}

    tree = nested({key: values[key] for key in KINDS})
    bound = tree["controls"]
    presets = {
        preset: {name: bindings(keys) for name, keys in bound[preset].items()}
        for preset in controls.KEY_SETS
    }
    tree["controls"] = Controls(
        bound["preset"], presets, bindings(bound["pad"]), bindings(bound["stick"])
    )
    tree["influences"] = Influences(**tree["influences"])
    tree["kiosk"] = KioskSettings(**tree["kiosk"])
    return Settings(**tree)
