"""Reads layers of settings, and stacks them so that the later one wins.

A layer is what one source sets: a file, the command line, or the choices made on screen.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from ..disk.places import CONFIG
from ..reading.node import Node
from ..reading.reader import read_document
from ..reading.wording import normalise, suggestion
from ..refusal import Refusal
from .schema import VALUE_TYPES, flattened, read_value, values_of, write_value
from .settings import Settings

# The dotted name of every setting and of every group, by its normalised spelling.
_KEYS = {
    normalise(name): name
    for key in VALUE_TYPES
    for name in accumulate(key.split("."), "{}.{}".format)
}
_COUNTDOWN, _IDLE = "kiosk.countdown_seconds", "kiosk.idle_seconds"
# Keys that people expect in a settings file, and what to write instead.
_NOT_SETTINGS = {
    "seats": "did you mean players? The kiosk's seats go under kiosk:",
    "rules": (
        "only a record has it, so write jokers, decks, ranking and influences at the left edge"
    ),
    "kiosk.players": "did you mean seats?",
    "seed": "use the option --seed",
    "size": "use the option --size",
}


class Assignment(NamedTuple):
    """The value that a layer gives to one setting."""

    value: Any
    node: Node  # where it was set, for messages
    on_screen: bool = False  # it was chosen in the game, not written by hand


SettingsLayer = dict[str, Assignment]  # by dotted key


class Conflict(Refusal):
    """Two settings, each fine alone, cannot both hold. Changing one of `keys` would settle it."""

    def __init__(self, node: Node, problem: str, *keys: str) -> None:
        super().__init__(node.message(problem))
        self.keys = keys


def read_layer(path: Path) -> SettingsLayer:
    document = read_document(path)
    document.check_format()
    layer: SettingsLayer = {}
    for key, node in _setting_nodes(document, ""):
        if key in layer:  # once with a dot, and once under its group
            problem = f"this key is already on line {layer[key].node.line}"
            raise node.refusal(f"{problem}; remove one of the two")
        layer[key] = Assignment(read_value(key, node, path.parent), node)
    if "players" in layer and "bots" in layer:
        _check_bots(layer)
    return layer


def shipped_layer() -> SettingsLayer:
    """Return every setting: from the files in config/, or its default if they leave it out."""
    files: SettingsLayer = {}
    for name in ("controls", "kiosk", "settings"):
        files |= read_layer(CONFIG / f"{name}.yaml")
    # The defaults come first, so that a clash is reported at the line in a file.
    defaults = {
        key: Assignment(value, Node(None, "the default"))
        for key, value in values_of(Settings()).items()
        if key not in files
    }
    return defaults | files


def layer_of(values: Mapping[str, object], on_screen: bool) -> SettingsLayer:
    """Make a layer of options or on-screen choices, with the same checks as a file gets."""
    layer = {}
    for key, value in flattened(values):
        written = write_value(key, value)
        node = _node_of(written, f"on screen: {key}" if on_screen else f"--{key}")
        layer[key] = Assignment(read_value(key, node, Path()), node, on_screen)
    return layer


def stack(layers: Iterable[SettingsLayer]) -> SettingsLayer:
    """Merge layers, of which the first sets everything. Raises `Conflict` if values disagree."""
    stacked: SettingsLayer = {}
    for layer in layers:
        lowered = _lowered_to_fit(stacked, layer) if stacked else {}
        # A key that is set again moves to the end, so that a clash blames the later layer.
        kept = {key: assignment for key, assignment in stacked.items() if key not in layer}
        stacked = kept | layer | lowered
    _check_bots(stacked)
    _check_countdown(stacked)
    _check_bindings(stacked)
    return stacked


def fewer_bots(bots: int, seats: int, new_seats: int) -> int:
    """Return how many bots stay at a resized table. A person keeps a seat, if one had any."""
    if bots == seats:
        return min(bots, new_seats)
    return min(bots, new_seats - 1)


def _node_of(written: object, source: str) -> Node:
    if isinstance(written, list | tuple):
        return Node([_node_of(item, source) for item in written], source)
    return Node(str(written), source)


def _lowered_to_fit(below: SettingsLayer, layer: SettingsLayer) -> SettingsLayer:
    """Lower the bots to fit fewer seats, and the countdown to fit a shorter time-out."""
    lowered: SettingsLayer = {}
    if "players" in layer and "bots" not in layer and not layer["players"].on_screen:
        bots, seats = below["bots"], layer["players"].value
        if bots.on_screen or bots.value > seats:
            fitting = fewer_bots(bots.value, below["players"].value, seats)
            lowered["bots"] = bots._replace(value=fitting)
    elif "bots" in layer and "players" not in layer and layer["bots"].on_screen:
        # On screen the two are chosen together, so a file has changed the seats since then.
        fitting = min(layer["bots"].value, below["players"].value - 1)
        lowered["bots"] = layer["bots"]._replace(value=fitting)
    if _IDLE in layer and _COUNTDOWN not in layer:
        countdown = below[_COUNTDOWN]
        lowered[_COUNTDOWN] = countdown._replace(value=min(countdown.value, layer[_IDLE].value))
    return lowered


def _check_bots(layer: SettingsLayer) -> None:
    bots, seats = layer["bots"], layer["players"]
    if bots.value > seats.value:
        problem = f"{bots.value} bots do not fit in {seats.value} seats"
        fix = f"lower bots to {seats.value} at most, or raise players"
        raise Conflict(bots.node, f"{problem} (players: {seats.node.place}); {fix}", "players")


def _check_countdown(layer: SettingsLayer) -> None:
    countdown, idle = layer[_COUNTDOWN], layer[_IDLE]
    if countdown.value > idle.value:
        problem = "the countdown is longer than the time-out that it ends"
        fix = f"write {idle.value} at most, or raise idle_seconds"
        raise Conflict(countdown.node, f"{problem}; {fix}", _COUNTDOWN, _IDLE)


def _check_bindings(layer: SettingsLayer) -> None:
    first_uses: dict[tuple[str, int], str] = {}
    for key, binding in layer.items():
        if not key.startswith("controls.") or key == "controls.preset":
            continue
        device = key.split(".")[1]  # a preset's name, pad or stick
        first = first_uses.setdefault((device, binding.value), key)
        if first != key:
            button = write_value(key, binding.value)
            problem = f"{button} is already used for {first} ({layer[first].node.place})"
            fix = "give one of the two another key or button"
            raise Conflict(binding.node, f"{problem}; {fix}", first, key)


def _setting_nodes(group: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    """Yield the dotted key and the node of each setting in a group. A key may hold dots."""
    for name, node in group.pairs(f"{_keys_in(prefix)[0]}: ..."):
        key = _KEYS.get(normalise(prefix + name))
        if key in VALUE_TYPES:
            yield key, node
        elif key:
            yield from _setting_nodes(node, f"{key}.")
        elif normalise(prefix + name) != "format":
            slip = node._replace(key=group.key).colon_slip(name)
            raise slip or node.refusal(_why_unknown(name, prefix))


def _why_unknown(name: str, prefix: str) -> str:
    if advice := _NOT_SETTINGS.get(normalise(prefix + name)):
        return f"unknown key; {advice}"
    last_word = normalise(name).rpartition(".")[2]
    namesakes = [key for spelling, key in _KEYS.items() if spelling.split(".")[-1] == last_word]
    if not namesakes:
        return f"unknown key; {suggestion(name, _keys_in(prefix, name.count('.')))}"
    meant = next((key for key in namesakes if key.startswith(prefix)), namesakes[0])
    groups = " and ".join(f"{group}:" for group in meant.split(".")[:-1])
    fix = f"indent it under {groups}" if groups else "start it at the left edge"
    return f"this key does not belong here; {fix}"


def _keys_in(prefix: str, dots: int = 0) -> list[str]:
    """Return the keys that may be written in a group, with up to so many dots in them."""
    inside = (key.removeprefix(prefix) for key in _KEYS.values() if key.startswith(prefix))
    return [key for key in inside if key.count(".") <= dots]
