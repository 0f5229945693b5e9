"""`descent.json`: each name's latest run, and the feats of those before it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from ...bots import BOTS
from ...play.seats import FACES, name_key
from ...refusal import Refusal
from ...rules import Card, Move
from ...solo.descent.charms import MEASURES, Charm, Feat, icons, shipped_charms
from ...solo.descent.run import SLOTS, Run, Stage, highest
from ...solo.descent.sheet import Ending
from ...solo.descent.tables import DEPTHS, TABLES, Reward, Table, twists
from ...solo.tour.tables import CLOTHES, Rival
from ..json_files import checked, count, read_json, to_json
from ..renames import Rename, joined, not_among, read_renames, written_renames

FORMAT = 2  # format 1 had one run for everybody


class Saved(NamedTuple):
    """One player's Descent."""

    bests: Mapping[str, int]  # of the runs before this one, by the kind of feat
    run: Run | None = None

    @property
    def feats(self) -> Mapping[str, int]:
        """The bests of all runs, the latest too."""
        return highest(self.bests, self.run.bests if self.run else {})

    @property
    def unfinished(self) -> Run | None:
        return None if self.run is None or self.run.is_over else self.run


class Descents(NamedTuple):
    """Everything in the file."""

    players: Mapping[str, Saved]  # by `name_key`
    renames: tuple[Rename, ...] = ()  # those that the players have followed
    nameless: Saved | None = None  # what a file of format 1 held


def up_to_date(renames: Sequence[Rename], player: str, kept: Descents) -> Descents:
    """Follow the renames, and give what has no name to this player."""
    players = dict(kept.players)

    def give(name: str | None, saved: Saved | None) -> None:
        if name is not None and saved:
            own = players.get(name_key(name))
            players[name_key(name)] = _merged(own, saved) if own else saved

    for rename in not_among(kept.renames, renames):
        give(rename.new, players.pop(name_key(rename.old), None))
    give(player, kept.nameless)
    return Descents(players, joined(kept.renames, renames))


def _merged(*both: Saved) -> Saved:
    """Keep the feats of both, and the unfinished run that has got further."""
    other, kept = sorted(both, key=lambda one: one.unfinished.progress if one.unfinished else ())
    return Saved(highest(kept.bests, other.feats), kept.run)


def to_text(kept: Descents) -> str:
    players = {
        name: {"bests": saved.bests, "run": saved.run and _written_run(saved.run)}
        for name, saved in kept.players.items()
    }
    return to_json(FORMAT, {"players": players, "renames": written_renames(kept.renames)})


def read(path: Path) -> Descents:
    """Read the file. Raises `Refusal` if it is damaged."""
    content = read_json(path, FORMAT)
    try:
        if content["format"] == 1:
            return Descents({}, nameless=_read_saved(content))
        players = checked(content["players"], dict)
        by_name = {name_key(name): _read_saved(saved) for name, saved in players.items()}
        return Descents(by_name, read_renames(content["renames"]))
    except (KeyError, TypeError, ValueError) as error:
        raise Refusal(f"this is not a run: {error!r}") from None


def _written_run(run: Run) -> dict[str, Any]:
    table = run.table
    return {
        "id": run.id,
        "seed": run.seed,
        "depth": run.depth,
        "stage": run.stage,
        "lives": run.lives,
        # A player's own charms are kept whole, so that editing their file cannot spoil a run.
        "pool": [asdict(charm) if charm.words else charm.name for charm in run.pool],
        "charms": [asdict(charm) for charm in run.charms],
        "table": [table.number, table.rival, table.twist.name, table.target, table.reward],
        "moves": [str(move) for move in run.moves],
        "results": run.results,
        "picks_left": run.picks_left,
        "score": run.score,
        "best_row": [str(card) for card in run.best_row],
        "bests": run.bests,
    }


def _read_saved(kept: Any) -> Saved:
    run = None if kept["run"] is None else _read_run(checked(kept["run"], dict))
    return Saved(_read_bests(kept["bests"]), run)


def _read_run(kept: dict[str, Any]) -> Run:
    number, (face, bot, _, wears), twist, target, reward = kept["table"]
    rival = Rival(_among(face, FACES), _among(bot, BOTS), wears=_among(wears, (None, *CLOTHES)))
    number = _among(count(number), range(1, TABLES + 1))
    run = Run(
        id=checked(kept["id"], str),
        seed=checked(kept["seed"], int),
        depth=_among(count(kept["depth"]), range(1, DEPTHS + 1)),
        pool=tuple(map(_read_charm, kept["pool"])),
        table=Table(number, rival, twists()[twist], count(target), Reward(reward)),
        lives=count(kept["lives"]),
        stage=Stage(kept["stage"]),
        moves=tuple(map(Move.parse, kept["moves"])),
        charms=tuple(map(_read_charm, kept["charms"])),
        results=tuple(map(Ending, kept["results"])),
        picks_left=count(kept["picks_left"]),
        score=count(kept["score"]),
        best_row=tuple(map(Card.parse, kept["best_row"])),
        bests=_read_bests(kept["bests"]),
    )
    if not re.fullmatch(r"[0-9a-z-]+", run.id):  # it names the files of its tables
        raise ValueError("no run has this id")
    if len(run.charms) > SLOTS or not (run.is_over or 0 < run.lives <= run.most_lives):
        raise ValueError("no run has these charms and lives")
    run.sheet(run.moves)  # an illegal move raises a ValueError
    return run


def _read_charm(kept: Any) -> Charm:
    if isinstance(kept, str):
        return {charm.name: charm for charm in shipped_charms()}[kept]
    words = tuple(checked(text, str) for text in kept["words"])
    if len(words) != 2:
        _among(kept["name"], [charm.name for charm in shipped_charms()])
    return Charm(
        name=checked(kept["name"], str),
        icon=_among(kept["icon"], icons()),
        amount=float(kept["amount"]),
        multiplies=checked(kept["multiplies"], bool),
        each=_among(kept["each"], (None, *MEASURES)),
        when=tuple(
            (_among(key, MEASURES), count(low), count(top)) for key, low, top in kept["when"]
        ),
        grows=float(kept["grows"]),
        feat=Feat(*kept["feat"]) if kept["feat"] else None,
        words=words,
    )


def _read_bests(kept: object) -> dict[str, int]:
    return {kind: count(best) for kind, best in checked(kept, dict).items()}


def _among(value: Any, known: Any) -> Any:
    if value not in known:
        raise ValueError(f"{value} is unknown")
    return value
