"""Catches a record's misspelt or misplaced keys, which would otherwise be silently ignored."""

import re
from collections.abc import Collection

from ..play.house_rules import RULE_KEYS, read_rules
from ..reading.node import Node
from ..reading.wording import closest, fold, one_slip_apart
from ..refusal import Refusal
from ..rules import Influences

KEYS = ("format", "players", "rules", "first", "moves")

_USUAL_EXTRAS = {"date", "seed", "match", "occasion", "bots", "title", "expect", "notes"}
_SYNONYMS = {
    "firstplayer": "first",
    "firstseat": "first",
    "houserules": "rules",
    "ruleset": "rules",
}


def refuse_near_miss(name: str, value: Node, absent: Collection[str]) -> None:
    """Raise `Refusal` if the key looks like a slip for one that changes the game.

    `absent` are the known keys that the record lacks: for those, a looser likeness is enough.
    """
    if fold(name) in KEYS or fold(name) in _USUAL_EXTRAS:
        return
    # Only the first word counts, because `rules = {jokers: true}` has the key `rules = {jokers`.
    word = re.split(r"\W", fold(name), maxsplit=1)[0]
    if example := _stray_rule(word.removeprefix("rules"), value):
        raise value.refusal(
            f"this key has no effect here; put it under rules, as in 'rules: {example}'"
        )
    meant = next((key for key in KEYS if one_slip_apart(word, key)), None)
    is_a_seat = re.fullmatch(r"\d\d?", str(value.content))
    if word in ("start", "starts", "starter") and "first" in absent and is_a_seat:
        meant = "first"
    if not meant and _SYNONYMS.get(word) in absent:
        meant = _SYNONYMS[word]
    if not meant and absent:
        meant = closest(word, absent, likeness=0.8)
    if meant:
        slip = value._replace(key="").colon_slip(name, bare=word == meant)
        raise slip or value.refusal(f"unknown key; did you mean {meant}?")


def _stray_rule(word: str, value: Node) -> str | None:
    """Return how to write the key under `rules`, if it and its value would make a rule."""
    key = next(
        (key for key in (*RULE_KEYS, *Influences._fields) if word in (key, key.removesuffix("s"))),
        None,
    )
    if key is None:
        return None
    rule, example = value._replace(content=(value._replace(content=key), value)), f"{{{key}: ...}}"
    if key in Influences._fields:
        rule = rule._replace(content=(Node("influences", ""), rule))
        example = f"{{influences: {example}}}"
    try:
        read_rules(rule)
    except Refusal:
        return None
    return example
