"""The game record, format 1, to YAML and back."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ..play import Record
from ..play.guesses import Guesses
from ..play.house_rules import read_rules, written_rules
from ..reading.node import FORMAT, NewerFormat, Node
from ..reading.reader import read_document, read_documents
from ..reading.wording import fold
from ..reading.writer import block, inline
from ..refusal import Refusal
from ..rules import MAX_PLAYERS, MIN_PLAYERS, IllegalMove, Move, Rules, State, apply
from .guess_notes import read_guesses, written_guesses
from .match_notes import read_notes, with_own_bots, written_notes, written_own_bots
from .near_misses import KEYS, refuse_near_miss

__all__ = [
    "MAX_SEED", "IllegalRecord", "NewerFormat", "Transcript",
    "read_record", "read_records", "read_transcripts", "to_yaml",
]  # fmt: skip

T = TypeVar("T")
MAX_SEED = 2**64 - 1

_REQUIRED = {"format": f"format: {FORMAT}", "players": "players: [Ada, Bo]", "moves": "moves: []"}
_LONGEST_MOVE = 60
_MOVES_A_LINE = 10
_WHOLE = re.compile("0|-?[1-9][0-9]{0,600}")  # as Python writes one, and short enough for `int`

# The same few hundred moves come up in every game.
_parse_move = lru_cache(maxsize=1024)(Move.parse)
_move_text = lru_cache(maxsize=1024)(Move.__str__)


class IllegalRecord(Refusal):
    """A record holds a move that is illegal or unreadable."""

    def __init__(self, node: Node, move: int, why: str) -> None:
        super().__init__(node.message(f"move {move}: {why}"))
        self.move = move  # counted from 1
        self.why = why


class Transcript(NamedTuple):
    """A record whose moves are still as they were typed."""

    heading: Record  # all but the moves
    typed: list[Node]

    def moves(self) -> Iterator[Move]:
        """Yield each move. Raises `IllegalRecord` at the first that cannot be read."""
        for number, node in enumerate(self.typed, 1):
            text = node.content
            if node.tag or not isinstance(text, str) or len(text) > _LONGEST_MOVE:
                why = "this is not one move: write moves like draw 5D, with commas between"
                raise IllegalRecord(node, number, why)
            try:
                yield _parse_move(text)
            except ValueError as error:
                raise IllegalRecord(node, number, str(error)) from None

    def state(self) -> State:
        """Return the last position. Raises `IllegalRecord` at an illegal or unreadable move."""
        state = self.heading.start()
        for number, move in enumerate(self.moves(), 1):
            try:
                state, _ = apply(state, move)
            except IllegalMove as error:
                raise IllegalRecord(self.typed[number - 1], number, str(error)) from None
        return state

    def record(self) -> Record:
        """Return the whole record, without checking that its moves are legal."""
        return replace(self.heading, moves=tuple(self.moves()))


def read_transcripts(path: Path) -> Iterator[Transcript]:
    """Yield each game of a file, with its moves still as they were typed."""
    return (_transcript(document, strict=False) for document in read_documents(path))


def read_records(path: Path) -> Iterator[Record]:
    """Yield each game of a file, one at a time. Raises `Refusal` if the file cannot be used.

    Nobody has checked yet that the moves are legal: `Record.state()` does that.

    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as folder:
    ...     path = Path(folder, "game.yaml")
    ...     _ = path.write_text("{format: 1, players: [Ada, Bo], first: 1, moves: [draw 3S]}")
    ...     [record] = read_records(path)
    >>> record.players, str(record.moves[0])
    (('Ada', 'Bo'), 'draw 3S')
    """
    return (transcript.record() for transcript in read_transcripts(path))


def read_record(path: Path, strict: bool = False) -> Record:
    """Return the one game of a file, after checking that its moves are legal.

    `strict` is for saves, which cannot go on without a readable `match` and `seed`.
    """
    document = read_document(path, "put the game that you want in a file of its own")
    if document.content is None:
        raise document.refusal("the file holds no game; write one with format, players and moves")
    transcript = _transcript(document, strict)
    transcript.state()
    return transcript.record()


def to_yaml(record: Record) -> str:
    """Return the record as one YAML document, without a `---` line.

    The moves come last, so a file that was cut short never passes for a whole one.

    >>> print(to_yaml(Record(("Ada", "Bo"), moves=(Move.parse("draw 3S"),), first=1)), end="")
    format: 1
    players: [Ada, Bo]
    rules: {jokers: false, decks: auto, ranking: survivors_first}
    first: 1
    moves: [draw 3S]
    """
    heading = block({"format": FORMAT, "players": record.players})
    heading += f"rules: {inline(written_rules(record.rules))}\n"
    match = record.match and written_notes(record.match)
    extras: dict[str, object] = {"first": record.first, "date": record.date}
    extras |= _written_seed(record.seed)
    extras |= {"occasion": record.occasion, "match": match}
    if record.match:
        extras["own_bots"] = written_own_bots(record.match) or None
    heading += block({key: value for key, value in extras.items() if value is not None})
    if guesses := written_guesses(record.guesses):
        heading += block({"guesses": guesses})
    moves = list(map(_move_text, record.moves))
    lines = (
        ", ".join(moves[start : start + _MOVES_A_LINE])
        for start in range(0, len(moves), _MOVES_A_LINE)
    )
    return heading + "moves: [" + ",\n        ".join(lines) + "]\n"


def _written_seed(seed: object) -> dict[str, object]:
    """A program may use any seed. The deal depends only on its text, so that is enough to keep."""
    if seed is None:
        return {}
    text = str(seed)
    if _WHOLE.fullmatch(text) and 0 <= int(text) <= MAX_SEED:
        return {"seed": int(text)}
    return {"seed_text": text}


def _read_seed_text(node: Node) -> Any:
    text = node.text()
    return int(text) if _WHOLE.fullmatch(text) else text


def _transcript(document: Node, strict: bool) -> Transcript:
    document.check_format()
    pairs = list(document.pairs())
    fields = {fold(name): value for name, value in pairs}
    absent = [key for key in KEYS if key not in fields]
    for name, value in pairs:
        refuse_near_miss(name, value, absent)
    for key, example in _REQUIRED.items():
        if key in absent:
            raise document._replace(key=key).refusal(
                f"the record lacks this key; add a line such as '{example}'"
            )

    def extra(key: str, read: Callable[[Node], T]) -> T | None:
        """Other programs may use the same key for something else."""
        try:
            return read(fields[key]) if key in fields else None
        except Refusal:
            if strict:
                raise
            return None

    players = _read_players(fields["players"])
    seed = extra("seed", lambda node: node.whole(0, MAX_SEED))
    if seed is None:
        seed = extra(fold("seed_text"), _read_seed_text)
    match = extra("match", lambda node: read_notes(node, players))
    if match:
        match = extra(fold("own_bots"), partial(with_own_bots, match)) or match
    heading = Record(
        players,
        read_rules(fields["rules"]) if "rules" in fields else Rules(),
        first=_read_first(fields["first"], len(players)) if "first" in fields else None,
        seed=seed,
        date=extra("date", Node.text),
        match=match,
        guesses=_read_guesses(fields.get("guesses")),
        occasion=extra("occasion", Node.text),
    )
    return Transcript(heading, fields["moves"].items("[draw 3S, last 8H]"))


def _read_guesses(node: Node | None) -> Guesses:
    """Guesses that cannot be read are left out, even of a save: the game is whole without them."""
    try:
        return Guesses() if node is None else read_guesses(node)
    except Refusal:
        return Guesses()


def _read_players(node: Node) -> tuple[str, ...]:
    names = node.items("[Ada, Bo]")
    for name in names:
        if name.mangled:
            raise name.unfit(
                "put a comma or a dash between names, and quotes round one that starts with &"
            )
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        fix = f"list {MIN_PLAYERS} to {MAX_PLAYERS} names, with commas between"
        raise node.refusal(f"a game cannot have {len(names)}; {fix}")
    return tuple(name.text("write a name, in quotes if it holds punctuation") for name in names)


def _read_first(node: Node, seats: int) -> int | None:
    if node.says("null") or node.says("~"):  # how programs write that there is none
        return None
    fix = f"write a seat's number, from 1 to {seats}, or remove the line for an opening draw"
    return node.whole(1, seats, fix)
