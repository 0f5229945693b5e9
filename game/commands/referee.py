"""`referee` and `review`, which print one JSON line for each record."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

from ..bots.lookahead import PRECISION
from ..rules import Phase, legal_moves
from ..settings.layers import read_layer
from ..solo.accuracy import accuracy
from ..solo.review import review_of
from ..storage.records import IllegalRecord, Transcript, read_transcripts
from .console import complain


def run(
    files: Iterable[Path], config: Path | None, describe: Callable[[Transcript], object]
) -> int:
    """Print what `describe` makes of each record, or its illegal move. Return the exit status."""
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


def position(transcript: Transcript) -> dict[str, object]:
    """Return the fields that `referee` prints."""
    state = transcript.state()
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


def appraisal(transcript: Transcript) -> dict[str, object]:
    """Return the fields that `review` prints."""
    transcript.state()  # raises at an illegal move, and says which one it is
    review = review_of(transcript.record())
    return {
        "chances": [_rounded(chances) for chances in review.chances],
        "luck": _rounded(review.luck),
        "skill": _rounded(review.skill),
        "turning_point": review.turning_point,
        "accuracy": [accuracy(decisions) for decisions in review.decisions],
    }


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, PRECISION) or 0.0 for number in numbers]  # never -0.0
