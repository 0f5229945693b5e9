"""The catalogue of text that players see."""

from collections.abc import Iterator
from pathlib import Path

from ..reading.node import Node
from ..reading.reader import read_document


def read_catalogue(path: Path) -> dict[str, str]:
    """Nested text by dotted key, exactly as it was written."""
    catalogue: dict[str, str] = {}
    for key, node in _leaves(read_document(path), ""):
        if key in catalogue:
            raise node.refusal("this key is already in the file; remove one of the two")
        catalogue[key] = node.text()
    return catalogue


def _leaves(group: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    for name, node in group.pairs(identity=str):
        if isinstance(node.content, tuple):
            yield from _leaves(node, f"{prefix}{name}.")
        else:
            yield prefix + name, node
