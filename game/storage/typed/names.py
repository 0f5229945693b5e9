"""Finds the players among words: by name or by seat, before a move or as a gift's receiver."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...reading.node import Node
from ...reading.wording import either, printable, suggestion
from .vocabulary import FILLERS, NUMBER_WORDS, card_at, has_a_meaning, verb_at
from .words import END, SEPARATORS, Unclear, Word, quoted, split, starts_line, text_at

_MOST_WORDS = 12  # in one name; this keeps the search short, however long the names are
_LONGEST_NAME = 200  # in characters, for the same reason
_SEAT_WORDS = ("seat", "player", "p", "#")
_SEAT_NUMBER = re.compile(r"(?:seat|player|p)?([0-9]{1,3})")
BEFORE_A_PLAYER = FILLERS | {"to", "->", "→", "gift"}
_RECEIVES = re.compile(r"(gets|got|takes|took|earns|receives) (it|them|the (row|gift|cards))\b")
_COUNTED = ("turn", "move", "round")  # as in `Turn 3:`
_OPENING = ("opening", "open")


class Mention(NamedTuple):
    """A name or a seat's number among the words."""

    seats: tuple[int, ...]  # more than one if players share the name
    end: int  # the index of the word after it


class Names:
    """The players of one record. Case, accents and hyphens do not matter in a name."""

    def __init__(self, players: Sequence[str]) -> None:
        self.players = players
        names = [split(name[:_LONGEST_NAME]) for name in players]
        self._most_words = min(_MOST_WORDS, max(map(len, names)))
        self._written = [_written(name) for name in names]
        self._seats: dict[str, list[int]] = {}
        first_names: dict[str, list[int]] = {}
        for seat, name in enumerate(names, 1):
            texts = [word.text for word in name]
            for spelling in {" ".join(texts), "".join(texts)}:
                self._seats.setdefault(spelling, []).append(seat)
            if name and name[0].text.isalpha() and not has_a_meaning(name[0].text):
                first_names.setdefault(name[0].text, []).append(seat)
        for word in _SEAT_WORDS:  # `Player` is nobody's first name
            first_names.pop(word, None)
        self._seats = first_names | self._seats
        self._first_words = {spelling.partition(" ")[0] for spelling in self._seats}

    def of(self, seat: int) -> str:
        """Return a seat's name for a message, with its number if the name alone is not enough."""
        name = self.players[seat - 1]
        if self.players.count(name) > 1 or not name.strip() or name.isdigit():
            return f"{printable(name)} (seat {seat})".strip()
        return printable(name)

    def advice(self, unknown: str) -> str:
        """Return what to write in place of a name that nobody has."""
        return suggestion(unknown, map(printable, self.players))

    def name_at(self, words: Sequence[Word], index: int) -> Mention | None:
        """Return the longest name that starts at this word, or None."""
        if text_at(words, index) not in self._first_words:
            return None
        found, texts = None, []
        for end, word in enumerate(words[index : index + self._most_words], index + 1):
            if word.text == END or word.line != words[index].line:
                break
            texts.append(word.text)
            if seats := self._seats.get(" ".join(texts)):
                written = _written(words[index:end])
                # The spelling tells `José` from `Jose`, if both are playing.
                exact = [seat for seat in seats if self._written[seat - 1] == written]
                found = Mention(tuple(exact or seats), end)
        return found

    def number_at(self, words: Sequence[Word], index: int) -> Mention | None:
        """Return the seat in `2`, `two`, `seat 2` or `P2`, even if the game has no such seat."""
        while text_at(words, index) in _SEAT_WORDS:
            index += 1
            if text_at(words, index) != "#":
                break
        text = text_at(words, index)
        if text in NUMBER_WORDS:
            return Mention((NUMBER_WORDS.index(text) + 1,), index + 1)
        digits = _SEAT_NUMBER.fullmatch(text)
        return Mention((int(digits[1]),), index + 1) if digits else None

    def player_at(self, words: Sequence[Word], index: int) -> Mention | None:
        """Return the player of a `give`, `first` or `winner`. There, a bare number is a seat."""
        name, number = self.name_at(words, index), self.number_at(words, index)
        if not name or not number:
            return name or number
        is_bare = text_at(words, index).isdigit() and name.end == number.end
        if number.end > name.end or (is_bare and self.has_seat(number.seats[0])):
            return number
        return name

    def has_seat(self, seat: int) -> bool:
        return 1 <= seat <= len(self.players)

    def read_seat(self, node: Node, fix: str) -> int:
        """Return the one seat that a value names. Anything else is refused, with `fix`."""
        words = split(node.text(fix))
        player = self.player_at(words, 0)
        if not player or not self.has_seat(player.seats[0]):
            raise node.wrong_value(fix)
        if any(word.text not in SEPARATORS for word in words[player.end :]):
            raise node.wrong_value(fix)
        if len(player.seats) > 1:
            problem = "more than one player has that name"
            raise node.wrong_value(f"{problem}, so write the seat: {either(player.seats)}")
        return player.seats[0]


def _written(words: Sequence[Word]) -> str:
    return " ".join(word.written for word in words)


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
