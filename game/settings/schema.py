"""Converts between `Settings` and dotted keys such as `kiosk.seats`, which the layers use.

Everything here is worked out from the declarations in settings.py.
"""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, get_args, get_type_hints

from ..reading.node import Node
from ..rules import Influences
from .controls import Controls, control_type
from .settings import Settings
from .values import ValueType


def flattened(values: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield the dotted key and the value of every setting in these fields of `Settings`."""
    for name, value in values.items():
        members = _members(value)
        if members is None:
            yield prefix + name, value
        else:
            yield from flattened(members, f"{prefix}{name}.")


def nested(values: Mapping[str, object]) -> dict[str, Any]:
    """Turn dotted keys into dictionaries inside dictionaries, as a YAML file has them."""
    tree: dict[str, Any] = {}
    for key, value in values.items():
        *groups, name = key.split(".")
        branch = tree
        for group in groups:
            branch = branch.setdefault(group, {})
        branch[name] = value
    return tree


def values_of(settings: Settings) -> dict[str, Any]:
    """Return every setting's value by its dotted key."""
    return dict(flattened(_fields_of(settings)))


def settings_of(values: Mapping[str, object]) -> Settings:
    """Build `Settings` from a value for every dotted key."""
    settings: Settings = _build(Settings(), nested({key: values[key] for key in VALUE_TYPES}))
    return settings


def read_value(key: str, node: Node, folder: Path) -> Any:
    """Read and check one setting. A path is made absolute, starting from `folder`."""
    value_type = VALUE_TYPES[key]
    value = value_type.read(node)
    if not value_type.is_path(value):
        return value
    if value.startswith(("~/", "~\\")):
        folder, value = Path.home(), value[2:]
    return str((folder / value).absolute())


def write_value(key: str, value: object) -> object:
    """Return a setting's value as a YAML file spells it."""
    return VALUE_TYPES[key].write(value)


def _fields_of(group: Any) -> dict[str, Any]:
    return {field.name: getattr(group, field.name) for field in fields(group)}


def _members(value: object) -> Mapping[str, object] | None:
    """Return what a group of settings holds, by name, or None for a single setting."""
    if isinstance(value, Controls):
        return value.as_tree()
    if isinstance(value, Influences):
        return value._asdict()
    if is_dataclass(value):
        return _fields_of(value)
    return value if isinstance(value, Mapping) else None


def _build(default: object, value: Any) -> Any:
    """Undo `_members`: turn a dictionary into the same class of group as `default`."""
    if isinstance(default, Controls):
        return Controls.from_tree(value)
    if isinstance(default, Influences):
        return Influences(**value)
    if is_dataclass(default):
        group_class: Any = type(default)
        return group_class(**{name: _build(getattr(default, name), value[name]) for name in value})
    return value


def _declared_types(group: object, prefix: str = "") -> Iterator[tuple[str, ValueType]]:
    """Yield the dotted key and the type of every setting that a dataclass declares."""
    annotations = get_type_hints(type(group), include_extras=True)
    for name, default in _fields_of(group).items():
        keys = [key for key, _ in flattened({name: default}, prefix)]
        if isinstance(default, Controls):
            yield from ((key, control_type(key)) for key in keys)
        elif is_dataclass(default):
            yield from _declared_types(default, f"{prefix}{name}.")
        else:
            declared = get_args(annotations[name])
            if not declared or not isinstance(declared[-1], ValueType):
                raise TypeError(f"declare {prefix}{name} as Annotated[its type, a ValueType]")
            yield from ((key, declared[-1]) for key in keys)


VALUE_TYPES = dict(_declared_types(Settings()))  # of every setting, by its dotted key
