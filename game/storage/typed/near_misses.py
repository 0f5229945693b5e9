"""Catches a record's misspelt or misplaced keys, which would otherwise be silently ignored."""

import re
from collections.abc import Collection

from ...play.house_rules import RULE_KEYS, read_rules
from ...reading.node import Node
from ...reading.wording import LONGEST_WORD, closest, normalise, one_slip_apart
from ...refusal import Refusal
from ...rules import Influences

KEYS = ("format", "players", "rules", "first", "moves")

_USUAL_EXTRAS = {"date", "seed", "match", "occasion", "bots", "title", "expect", "notes"}
_SYNONYMS = {
    "firstplayer": "first",
    "firstseat": "first",
    "houserules": "rules",
    "ruleset": "rules",
}
# Under these keys, even a sentence about jokers is probably meant as a rule.
_RULE_HEADINGS = ("settings", "options", "config", "variant", "variants", "houserules", "ruleset")
_RULE_WORD = re.compile("joker|deck|ranking|influence|most.?cards|spades|hearts|diamonds|clubs")
_LONGEST_RULE = 200  # characters of such a sentence that are looked at


def refuse_near_miss(name: str, value: Node, absent: Collection[str]) -> None:
    """Raise `Refusal` if the key looks like a slip for one that changes the game.

    `absent` are the known keys that the record lacks: for those, a looser likeness is enough.
    """
    if normalise(name) in KEYS or normalise(name) in _USUAL_EXTRAS:
        return
    # Only the first word counts, because `rules = {jokers: true}` has the key `rules = {jokers`.
    word = re.split(r"\W", normalise(name), maxsplit=1)[0]
    if example := _stray_rule(word.removeprefix("rules"), value):
        raise value.refusal(
            f"this key has no effect here; put it under rules, as in 'rules: {example}'"
        )
    meant = next((key for key in KEYS if one_slip_apart(word, key)), None)
    is_a_seat = isinstance(value.content, str) and re.fullmatch(r"\d\d?", value.content)
    if word in ("start", "starts", "starter") and "first" in absent and is_a_seat:
        meant = "first"
    if not meant and _SYNONYMS.get(word) in absent:
        meant = _SYNONYMS[word]
    if not meant and absent:
        meant = closest(word, absent, likeness=0.8)
    if meant:
        slip = value._replace(key="").colon_slip(name, bare=word == meant)
        raise slip or value.refusal(f"unknown key; did you mean {meant}?")


def unread_rules_warning(name: str, value: Node) -> str | None:
    """Return a warning if a key that the game does not read seems to hold house rules."""
    if not _holds_rule(name, value, under_heading=False):
        return None
    problem = "warning: the game does not read this key, so these house rules are not applied"
    return value.message(f"{problem}; put them under rules, as in 'rules: {{jokers: true}}'")


def _holds_rule(name: str, value: Node, under_heading: bool) -> bool:
    key, content = normalise(name[:LONGEST_WORD]), value.content
    word = _RULE_WORD.search(key)  # also in a key such as `use jokers`
    if word and content and _stray_rule(word[0], value):
        return True
    under_heading = under_heading or key in _RULE_HEADINGS
    if under_heading and word:
        return True
    if isinstance(content, str):
        return under_heading and bool(_RULE_WORD.search(content[:_LONGEST_RULE].casefold()))
    if isinstance(content, list):
        return any(_holds_rule("", item, under_heading) for item in content)
    nodes = content or ()
    pairs = zip(nodes[::2], nodes[1::2], strict=True)
    return any(
        _holds_rule(inner.content, item, under_heading)
        for inner, item in pairs
        if isinstance(inner.content, str)
    )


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
