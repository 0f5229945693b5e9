"""Compares the winner that a record claims with the one that its moves give."""

from ...reading.node import Node
from ...rules import State
from .names import Names
from .words import Word, split

WINNER_KEYS = ("winner", "winners", "won", "wonby", "winner(s)")

_NOBODY = {"none", "nobody", "no", "null", "~", "?", "tbd", "unfinished"}
_SHARED = {"tie", "tied", "draw", "shared"}
_LONGEST_CLAIM = 1000  # characters that are looked at


def winner_warning(claim: Node, state: State, names: Names) -> str | None:
    """Return a warning if `claim`, the value of a `winner` key, is not how the game ended."""
    words, winners = _words_of(claim), state.winners()
    if not words or _agrees(words, winners, names):
        return None
    if not winners:
        truth = f"the game is not over, and it is {names.of(state.player)}'s move"
    elif len(winners) == 1:
        truth = f"by the moves, {names.of(winners[0])} won"
    else:
        truth = f"by the moves, {' and '.join(map(names.of, winners))} share the win"
    return claim.message(f"warning: {truth}; check this line and the moves")


def _words_of(claim: Node) -> list[Word]:
    items = claim.content if isinstance(claim.content, list | tuple) else [claim]
    texts = (item.content[:_LONGEST_CLAIM] for item in items if isinstance(item.content, str))
    return split(", ".join(texts)[:_LONGEST_CLAIM])


def _agrees(words: list[Word], winners: tuple[int, ...], names: Names) -> bool:
    # Seats count only if there are no names, since `Ada, 23 cards` has a number too.
    for find in (names.name_at, names.number_at):
        claimed, index = [], 0
        while index < len(words):
            mention = find(words, index)
            if mention:
                claimed.append(set(mention.seats))
            index = mention.end if mention else index + 1
        if not claimed:
            continue
        all_won = all(seats.intersection(winners) for seats in claimed)
        if all_won and set(winners) <= set().union(*claimed):
            return True
        if not any(name.isdigit() for name in names.players):
            return False
    if words[0].text in _SHARED:
        return len(winners) > 1
    return words[0].text in _NOBODY and not winners
