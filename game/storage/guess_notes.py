"""A record's `guesses` key, to YAML and back."""

import re
import sys
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from textwrap import indent

from ..play.keep_or_lose.guesses import Guess, Guesses, GuessScore
from ..reading.node import Node
from ..reading.writer import block

_EXAMPLE = "after 12 keep 2 4"
_GUESSES_A_PART = 24
_LINE = re.compile(r"after ([0-9]{1,9}) (keep|lose)((?: [0-9]{1,2})+)")


def written_guesses(guesses: Guesses) -> str:
    """Return the key as lines of YAML, or nothing if nobody has guessed."""
    text = ""
    if guesses.earlier:
        text += _written_scores(tuple(guesses.earlier))
    if guesses.made:
        text += f"  made: [{', '.join(map(_written_part, _parts(tuple(guesses.made))))}]\n"
    return f"guesses:\n{text}" if text else ""


@lru_cache(maxsize=1)  # each save of a round repeats them
def _written_scores(scores: tuple[GuessScore, ...]) -> str:
    return indent(block({"earlier": [score._asdict() for score in scores]}), "  ")


def _parts(made: tuple[Guess, ...]) -> Iterator[tuple[Guess, ...]]:
    """Cut the guesses between moves, at places that stay the same as more are made."""
    start = 0
    while start < len(made):
        end = start + _GUESSES_A_PART
        while end < len(made) and made[end].position == made[end - 1].position:
            end += 1
        yield made[start:end]
        start = end


@lru_cache(maxsize=128)  # each save of a game repeats the lines of the one before
def _written_part(made: tuple[Guess, ...]) -> str:
    lines = []
    for (position, keeps), alike in groupby(made, attrgetter("position", "keeps")):
        seats = " ".join(str(guess.seat) for guess in alike)
        lines.append(f"after {position} {'keep' if keeps else 'lose'} {seats}")
    return ", ".join(lines)


def read_guesses(node: Node) -> Guesses:
    """Read the key. Raises `Refusal` if it holds something else."""
    fields = node.fields(("earlier", "made"))
    lines = fields["made"].items(f"[{_EXAMPLE}]") if "made" in fields else []
    scores = fields["earlier"].items("[{points: 3}]") if "earlier" in fields else []
    made = tuple(guess for line in lines for guess in _read_line(line))
    return Guesses(made, tuple(map(_read_score, scores)))


def _read_line(node: Node) -> list[Guess]:
    parts = _LINE.fullmatch(node.text())
    if parts is None:
        raise node.wrong_value(
            f"write a move's number, keep or lose, and seats, as in '{_EXAMPLE}'"
        )
    position, word, seats = parts.groups()
    return [Guess(int(position), int(seat), word == "keep") for seat in seats.split()]


def _read_score(node: Node) -> GuessScore:
    fields = node.fields(GuessScore._fields)
    return GuessScore(**{key: value.whole(0, sys.maxsize) for key, value in fields.items()})
