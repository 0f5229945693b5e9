"""`review`: print the chances, luck, skill and accuracy of each record as one JSON line."""

from collections.abc import Iterable
from pathlib import Path

from ..bots.lookahead import PRECISION
from ..solo.accuracy import accuracy
from ..solo.review import review_of
from ..storage.records import Transcript
from .referee import print_each


def run(files: Iterable[Path], config: Path | None = None) -> int:
    """Print each record's review, or its illegal move. Return 1 if any was illegal, else 0."""
    return print_each(files, config, _fields)


def _fields(transcript: Transcript) -> dict[str, object]:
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
