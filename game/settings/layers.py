"""Settings come in layers, and the later wins. This reads a layer, and stacks layers into values that agree."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..disk.places import CONFIG
from ..reading.node import Node
from ..reading.reader import read_document
from ..reading.wording import fold
from ..refusal import Refusal
from .defaults import DEFAULTS
from .schema import KINDS, flattened, nested, read_value

_TREE = nested(KINDS)
_NOT_SETTINGS = {
    "seats": "did you mean players? The kiosk's seats go under kiosk:",
    "rules": "only a record has it, so write jokers, decks, ranking and influences at the left edge",
    "seed": "use the option --seed",
    "size": "use the option --size",
}


class Entry(NamedTuple):
    value: Any
    node: Node  # where it was set
    on_screen: bool = False


Layer = dict[str, Entry]


class Conflict(Refusal):
    """Two settings, each fine alone, that cannot both hold."""

    def __init__(self, node: Node, problem: str, *keys: str) -> None:
        super().__init__(node.message(problem))
        self.keys = keys


def read_layer(path: Path) -> Layer:
    document = read_document(path)
    document.check_format()
    layer = {
        key: Entry(read_value(key, node, path.parent), node)
        for key, node in _leaves(document, _TREE, "")
    }
    if "players" in layer and "bots" in layer:
        _check_bots(layer)
    return layer


def shipped_layer() -> Layer:
    """Every key: from the shipped files, or its default where someone has taken it out of them."""
    files: Layer = {}
    for name in ("controls", "kiosk", "settings"):
        files |= read_layer(CONFIG / f"{name}.yaml")
    nodes = {
        key: as_node(written, "the default")
        for key, written in flattened(DEFAULTS)
        if key not in files
    }
    return {key: Entry(read_value(key, node, CONFIG), node) for key, node in nodes.items()} | files


def given_layer(values: Mapping[str, object], on_screen: bool) -> Layer:
    """Values from the program, held to the same checks as those from a file."""
    layer = {}
    for key, value in flattened(values):
        source = "a choice on screen" if on_screen else f"--{key}"
        node = as_node(KINDS[key].write(value), source)._replace(key=key if on_screen else "")
        layer[key] = Entry(read_value(key, node, Path()), node, on_screen)
    return layer


def as_node(written: object, source: str) -> Node:
    if isinstance(written, list | tuple):
        return Node([as_node(item, source) for item in written], source)
    return Node(str(written), source)


def stack(layers: Iterable[Layer]) -> Layer:
    """The entries in force, each after those that it outranks. Raises `Conflict` if they do not agree."""
    stacked: Layer = {}
    for layer in layers:
        yielding = _giving_way(stacked, layer) if stacked else {}
        stacked = (
            {key: entry for key, entry in stacked.items() if key not in layer} | layer | yielding
        )
    _check_bots(stacked)
    _check_countdown(stacked)
    _check_bindings(stacked)
    return stacked


def fewer_bots(bots: int, seats: int, new_seats: int) -> int:
    """A table that shrinks keeps a seat for a person, unless it had none."""
    return min(bots, new_seats if bots == seats else new_seats - 1)


def _giving_way(below: Layer, layer: Layer) -> Layer:
    """Whoever lowers a whole expects its part to shrink with it."""
    changed: Layer = {}
    if "players" in layer and "bots" not in layer and not layer["players"].on_screen:
        bots, seats = below["bots"], layer["players"].value
        if bots.on_screen or bots.value > seats:
            changed["bots"] = bots._replace(
                value=fewer_bots(bots.value, below["players"].value, seats)
            )
    elif "bots" in layer and "players" not in layer and layer["bots"].on_screen:
        # The two are chosen together, so an edit to the YAML has since changed the seats.
        changed["bots"] = layer["bots"]._replace(
            value=min(layer["bots"].value, below["players"].value - 1)
        )
    if "kiosk.idle_seconds" in layer and "kiosk.countdown_seconds" not in layer:
        countdown, idle = below["kiosk.countdown_seconds"], layer["kiosk.idle_seconds"].value
        changed["kiosk.countdown_seconds"] = countdown._replace(value=min(countdown.value, idle))
    return changed


def _check_bots(layer: Layer) -> None:
    bots, players = layer["bots"], layer["players"]
    if bots.value > players.value:
        problem = (
            f"{bots.value} bots do not fit in {players.value} seats (players: {players.node.place})"
        )
        raise Conflict(
            bots.node,
            f"{problem}; lower bots to {players.value} at most, or raise players",
            "players",
        )


def _check_countdown(layer: Layer) -> None:
    keys = "kiosk.countdown_seconds", "kiosk.idle_seconds"
    countdown, idle = (layer[key] for key in keys)
    if countdown.value > idle.value:
        fix = f"write {idle.value} at most, or raise idle_seconds"
        raise Conflict(
            countdown.node, f"the countdown is longer than the time-out that it ends; {fix}", *keys
        )


def _check_bindings(layer: Layer) -> None:
    uses: dict[tuple[str, int], str] = {}
    for key, entry in layer.items():
        if key.startswith("controls.") and key != "controls.preset":
            first = uses.setdefault((key.split(".")[1], entry.value), key)
            if first != key:
                problem = f"{KINDS[key].write(entry.value)} is already used for {first} ({layer[first].node.place})"
                raise Conflict(
                    entry.node, f"{problem}; give one of the two another key or button", first, key
                )


def _leaves(group: Node, tree: dict[str, Any], prefix: str) -> Iterator[tuple[str, Node]]:
    _refuse_misplaced(group, tree, prefix)
    for name, node in group.fields(tree if prefix else [*tree, "format"]).items():
        if isinstance(tree.get(name), dict):
            yield from _leaves(node, tree[name], f"{prefix}{name}.")
        elif name in tree:
            yield prefix + name, node


def _refuse_misplaced(group: Node, tree: dict[str, Any], prefix: str) -> None:
    """A real key at the wrong depth needs a better fix than the nearest spelling."""
    here = set(map(fold, tree))
    for name, node in group.pairs(f"{next(iter(tree))}: ..."):
        if fold(name) in here:
            continue
        if not prefix and fold(name) in _NOT_SETTINGS:
            raise node.refusal(f"unknown key; {_NOT_SETTINGS[fold(name)]}")
        if prefix == "kiosk." and fold(name) == "players":
            raise node.refusal("unknown key; did you mean seats?")
        word = fold(name.rpartition(".")[2])
        paths = [key.split(".") for key in KINDS]
        homes = [
            ".".join(path[:depth])
            for path in paths
            for depth, part in enumerate(path)
            if fold(part) == word
        ]
        if homes:
            home = next((home for home in homes if home.startswith(prefix)), homes[0])
            fix = f"indent it under {' and '.join(f'{part}:' for part in home.split('.'))}"
            raise node.refusal(
                f"this key does not belong here; {fix if home else 'start it at the left edge'}"
            )
        return  # the first unknown key is refused either way
