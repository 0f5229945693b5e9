"""Finds whom a move is about: the name or heading before it, and the receiver of a gift."""

import re
from collections.abc import Sequence

from .cards import card_at
from .names import Mention, Names, has_a_meaning
from .verbs import FILLERS, verb_at
from .words import END, SEPARATORS, Unclear, Word, quoted, starts_line, text_at

BEFORE_A_PLAYER = FILLERS | {"to", "->", "→", "gift"}

_RECEIVES = re.compile(r"(gets|got|takes|took|earns|receives) (it|them|the (row|gift|cards))\b")
_COUNTED = ("turn", "move", "round")  # as in `Turn 3:`
_OPENING = ("opening", "open")


def label_at(words: Sequence[Word], index: int, names: Names) -> Mention | None:
    """Return the label that starts at this word, or None. A heading or a number has no seats."""
    name, number = names.name_at(words, index), names.number_at(words, index)
    if name and number and number.end > name.end:
        name = None
    if name:
        name = _with_extras(words, name, names)
        if text_at(words, name.end) == ":" or _is_meant_as_name(words, index, name.end):
            return name
    first, second = text_at(words, index), text_at(words, index + 1)
    if first.isdigit() and second in (".", ")") and starts_line(words, index):
        return Mention((), index + 2)
    if number:
        has_colon = text_at(words, number.end) == ":"
        is_subject = starts_line(words, index) and verb_at(words, number.end)
        if has_colon or is_subject or not (first.isdigit() or has_a_meaning(first)):
            if not names.has_seat(number.seats[0]):
                fix = f"write a name, or a seat from 1 to {len(names.players)}"
                raise Unclear(f"there is no seat {number.seats[0]}: {fix}", words[index].line)
            return number
    if first in _COUNTED and second.isdigit():
        return Mention((), index + 2)
    if first in _OPENING:
        return Mention((), index + (2 if second in ("draw", "round") else 1))
    return None


def gift_at(words: Sequence[Word], index: int, names: Names) -> Mention | None:
    """Return the receiver in `Bo gets the row`, or in a line that ends `last KC, Bo`."""
    name = names.name_at(words, index)
    if name is None:
        return None
    after = " ".join(text_at(words, name.end + ahead) for ahead in range(3))
    if receives := _RECEIVES.match(after):
        return name._replace(end=name.end + len(receives[0].split()))
    ends_item = text_at(words, name.end) == END and not starts_line(words, index)
    return name if ends_item and not has_a_meaning(words[index].text) else None


def receiver_at(words: Sequence[Word], index: int, names: Names) -> Mention | None:
    """Return the player after `give`. One called Row or To counts only if no other follows."""
    receiver = None
    while not (receiver and starts_line(words, index)):
        text, player = text_at(words, index), names.player_at(words, index)
        is_count = text_at(words, index + 1) in ("card", "cards")  # "gives 3 cards to Bo"
        if player and not is_count:
            if text_at(words, player.end) == ":":  # the next line's label
                break
            receiver = player
        is_whole_name = player and not is_count and player.end > index + 1
        if is_whole_name or not (text in BEFORE_A_PLAYER or is_count):
            break
        index += 1
    return _with_extras(words, receiver, names) if receiver else None


def _with_extras(words: Sequence[Word], name: Mention, names: Names) -> Mention:
    """Take in the rest of `Ada's turn`, or of `Ada (2)`, which tells namesakes apart."""
    after = [text_at(words, name.end + ahead) for ahead in range(3)]
    if after[0] in ("'", "’") and after[1:] == ["s", "turn"]:
        return name._replace(end=name.end + 3)
    again = names.player_at(words, name.end + 1) if after[0] == "(" else None
    if again and text_at(words, again.end) == ")":
        seats = tuple(seat for seat in name.seats if seat in again.seats)
        if seats:
            return Mention(seats, again.end + 1)
    return name


def _is_meant_as_name(words: Sequence[Word], start: int, end: int) -> bool:
    """Whether a name with no colon after it is one. Players may be called Drew, Jack or Ace."""
    if not all(has_a_meaning(word.text) for word in words[start:end]):
        return True
    card, verb_follows = card_at(words, start), verb_at(words, end) is not None
    if card and card[1] > end:  # Jack of spades
        return False
    is_first = starts_line(words, start)
    if not is_first:
        follows_separator = text_at(words, start - 1) in (*SEPARATORS, ")")
        if not follows_separator or words[start].written.islower():
            return False
    if not verb_follows and not card_at(words, end):
        return False
    if verb_at(words, start) or text_at(words, start) in FILLERS:
        return verb_follows
    if card and not verb_follows:
        if words[end].line != words[start].line:
            return False
        fixes = "put a colon after the name, or 'draw' before the card"
        why = f"{quoted(words[start:end])} could be the player or the card: {fixes}"
        raise Unclear(why, words[start].line)
    return True
