"""`referee`: check records, and print one JSON line for each."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

from ..rules import Phase, State, legal_moves
from ..settings.layers import read_layer
from ..storage.records import IllegalRecord, Transcript, read_transcripts
from .console import complain


def run(files: Iterable[Path], config: Path | None = None) -> int:
    """Print each record's position, or its illegal move. Return 1 if any was illegal, else 0."""
    return print_each(files, config, lambda transcript: position(transcript.state()))


def print_each(
    files: Iterable[Path], config: Path | None, describe: Callable[[Transcript], object]
) -> int:
    """Print one JSON line for each record: what `describe` returns, or the illegal move."""
    if config:
        # A record carries its own rules, but a file that was named must still be usable.
        read_layer(config)
    status = 0
    for path in files:
        empty = True
        for transcript in read_transcripts(path):
            empty = False
            try:
                verdict = describe(transcript)
            except IllegalRecord as illegal:
                verdict, status = _error(illegal, path), 1
            for warning in transcript.warnings():
                complain(warning)
            print(json.dumps(verdict))
        if empty:
            complain(f"{path}: the file holds no games, so nothing was checked")
    return status


def _error(illegal: IllegalRecord, path: Path) -> dict[str, object]:
    return {
        "error": illegal.why,
        "move": illegal.move,
        "file": str(path),
        "line": illegal.line,
        "player": illegal.player,
        "name": illegal.name,
    }


def position(state: State) -> dict[str, object]:
    """Return the fields of the JSON line that describes a game's state."""
    return {
        "phase": state.phase,
        "player": None if state.phase is Phase.OVER else state.player,
        "legal": sorted(map(str, legal_moves(state))),
        "row": [str(card) for card in state.row],
        "bank": len(state.bank),
        "piles": [len(pile) for pile in state.piles],
        "out": sorted(state.out),
        "winners": sorted(state.winners()),
    }
