"""Writing YAML in which text stays text, for our reader and for anybody else's."""

import math
import re
from collections.abc import Mapping, Sequence

import yaml

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # which no Unicode file can hold


def inline(values: Mapping[str, object]) -> str:
    """Return a group of keys as YAML on one line."""
    return _dump(values, on_one_line=True).rstrip("\n")


def block(values: Mapping[str, object]) -> str:
    """Return YAML with a line for each key, and for each group in a list."""
    return _dump(values, on_one_line=False) if values else ""


def _dump(values: Mapping[str, object], on_one_line: bool) -> str:
    return yaml.dump(
        values,
        Dumper=_Dumper,
        default_flow_style=on_one_line,
        allow_unicode=True,
        sort_keys=False,
        width=math.inf,
    )


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)  # a list's dashes too


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = None
    if _LINE_BREAK.search(text):
        style = '"'
    elif not text[:1].isalpha() or text.lower() in ("y", "n"):
        style = "'"  # PyYAML leaves 1e3, y and “Ada” bare, which other readers would change
    text = _HALF_A_CHARACTER.sub("\ufffd", str(text))
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: _Dumper, items: Sequence[object]) -> yaml.Node:
    node = dumper.represent_list(items)
    groups = [item for item in node.value if isinstance(item, yaml.MappingNode)]
    for group in groups:
        group.flow_style = True
    node.flow_style = not groups
    return node


_Dumper.add_representer(str, _text)
_Dumper.add_multi_representer(str, _text)  # the members of a StrEnum
_Dumper.add_representer(list, _list)
_Dumper.add_representer(tuple, _list)
