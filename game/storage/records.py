"""The game record, to YAML and back."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

from ..play import Record
from ..play.house_rules import read_rules, written_rules
from ..play.keep_or_lose.guesses import Guesses
from ..play.record import MatchNotes
from ..reading.node import FORMAT, Node
from ..reading.reader import read_document, read_documents
from ..reading.wording import normalise
from ..reading.writer import block, inline
from ..refusal import Refusal
from ..rules import MAX_PLAYERS, MIN_PLAYERS, Move, Rules
from .guess_notes import read_guesses, written_guesses
from .match_notes import read_notes, with_own_bots, written_notes, written_own_bots
from .typed.names import Names
from .typed.near_misses import KEYS, refuse_near_miss
from .typed.transcript import IllegalRecord as IllegalRecord
from .typed.transcript import Transcript as Transcript

T = TypeVar("T")
MAX_SEED = 2**64 - 1
MATCH_FORMAT = 3  # of saves, and of any record with `absences` or `members`

_REQUIRED = {"format": f"format: {FORMAT}", "players": "players: [Ada, Bo]", "moves": "moves: []"}
_KEYS_READ = (*KEYS, "date", "seed", "match", "guesses")  # not searched for stray house rules
_MOVES_A_LINE = 10
_WHOLE = re.compile("0|-?[1-9][0-9]{0,600}")  # as Python writes one, and short enough for `int`

# The same few hundred moves come up in every game.
_move_text = lru_cache(maxsize=1024)(Move.__str__)


def read_transcripts(path: Path) -> Iterator[Transcript]:
    """Yield each game of a file, with its moves still as they were typed."""
    return (_transcript(document, strict=False) for document in read_documents(path))


def read_records(path: Path) -> Iterator[Record]:
    """Yield each game of a file, one at a time. Raises `Refusal` if the file cannot be used.

    The moves may be spelled in any way that `referee` takes, and names on their lines are
    checked. Nobody has checked yet that the moves are legal: `Record.state()` does that.

    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as folder:
    ...     path = Path(folder, "game.yaml")
    ...     _ = path.write_text("{format: 1, players: [Ada, Bo], first: 1, moves: [draw 3S]}")
    ...     [record] = read_records(path)
    >>> record.players, str(record.moves[0])
    (('Ada', 'Bo'), 'draw 3S')
    """
    return (transcript.record() for transcript in read_transcripts(path))


def read_record(
    path: Path, strict: bool = False, warn: Callable[[str], None] | None = None
) -> Record:
    """Return the one game of a file, after checking that its moves are legal.

    `strict` is for saves, which cannot go on without a readable `match` and `seed`.
    `warn` is given a line for each likely slip that leaves the result as it is.
    """
    document = read_document(path, "put the game that you want in a file of its own")
    if document.content is None:
        raise document.refusal("the file holds no game; write one with format, players and moves")
    transcript = _transcript(document, strict)
    transcript.state()
    if warn:
        for warning in transcript.warnings():
            warn(warning)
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
    notes = record.match
    is_plain = not (notes and (notes.absences or any(seat.members for seat in notes.seats)))
    return _written(record, FORMAT if is_plain else MATCH_FORMAT)


def to_save(record: Record) -> str:
    """Return the text of a save, which is that of `to_yaml` but for its format number."""
    return _written(record, MATCH_FORMAT)


def _written(record: Record, format_number: int) -> str:
    heading = f"format: {format_number}\n" + _written_table(record.players, record.rules)
    extras: dict[str, object] = {"first": record.first, "date": record.date}
    extras |= _written_seed(record.seed)
    extras |= {"occasion": record.occasion}
    heading += block({key: value for key, value in extras.items() if value is not None})
    if record.match:
        heading += _written_match(record.match)
    heading += written_guesses(record.guesses)
    moves = list(map(_move_text, record.moves))
    lines = (
        ", ".join(moves[start : start + _MOVES_A_LINE])
        for start in range(0, len(moves), _MOVES_A_LINE)
    )
    return heading + "moves: [" + ",\n        ".join(lines) + "]\n"


@lru_cache(maxsize=1)  # each save of a game repeats them, as does each game of a simulation
def _written_table(players: tuple[str, ...], rules: Rules) -> str:
    return block({"players": players}) + f"rules: {inline(written_rules(rules))}\n"


@lru_cache(maxsize=1)  # each save of a game repeats the notes of the one before
def _written_match(notes: MatchNotes) -> str:
    own_bots = written_own_bots(notes)
    return block({"match": written_notes(notes)} | ({"own_bots": own_bots} if own_bots else {}))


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
    pairs = list(document.pairs())
    fields = {normalise(name): value for name, value in pairs}
    document.check_format(MATCH_FORMAT if "match" in fields else FORMAT)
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
        seed = extra(normalise("seed_text"), _read_seed_text)
    match = extra("match", lambda node: read_notes(node, players))
    if match:
        match = extra(normalise("own_bots"), partial(with_own_bots, match)) or match
    heading = Record(
        players,
        read_rules(fields["rules"]) if "rules" in fields else Rules(),
        first=_read_first(fields["first"], players) if "first" in fields else None,
        seed=seed,
        date=extra("date", Node.text),
        match=match,
        guesses=_read_guesses(fields.get("guesses")),
        occasion=extra("occasion", Node.text),
    )
    if fields["moves"].tag:
        raise fields["moves"].wrong_value("write a list, such as [draw 3S, last 8H]")
    others = [(name, value) for name, value in pairs if normalise(name) not in _KEYS_READ]
    return Transcript(heading, fields["moves"], others)


def _read_guesses(node: Node | None) -> Guesses:
    """Guesses that cannot be read are left out, even of a save: the game is whole without them."""
    try:
        return Guesses() if node is None else read_guesses(node)
    except Refusal:
        return Guesses()


def _read_players(node: Node) -> tuple[str, ...]:
    names = node.items("[Ada, Bo]")
    for name in names:
        if name.changed_by_yaml:
            raise name.wrong_value(
                "put a comma or a dash between names, and quotes round one that starts with &"
            )
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        fix = f"list {MIN_PLAYERS} to {MAX_PLAYERS} names, with commas between"
        raise node.refusal(f"a game cannot have {len(names)}; {fix}")
    return tuple(name.name() for name in names)


def _read_first(node: Node, players: tuple[str, ...]) -> int | None:
    if node.is_word("null") or node.is_word("~"):  # how programs write that there is none
        return None
    fix = f"write a player's name or a seat's number, from 1 to {len(players)}"
    fix += ", or remove the line for an opening draw"
    try:
        return node.whole(1, len(players), fix)
    except Refusal:
        return Names(players).read_seat(node, fix)
