"""Finds the players among words, by name or by seat."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...reading.node import Node
from ...reading.wording import either, printable, suggestion
from .cards import NUMBER_WORDS, is_card_word
from .verbs import FILLERS, FIRST_WORDS
from .words import END, SEPARATORS, Word, split, text_at

_MOST_WORDS = 12  # in one name; this keeps the search short, however long the names are
_LONGEST_NAME = 200  # in characters, for the same reason
_SEAT_WORDS = ("seat", "player", "p", "#")
_SEAT_NUMBER = re.compile(r"(?:seat|player|p)?([0-9]{1,3})")


class Mention(NamedTuple):
    """A name or a seat's number among the words."""

    seats: tuple[int, ...]  # more than one if players share the name
    end: int  # the index of the word after it


def has_a_meaning(text: str) -> bool:
    """Whether this word could be part of a move, so that a name like it needs care."""
    return text in FIRST_WORDS or text in FILLERS or text in SEPARATORS or is_card_word(text)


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
        """Whether the game has a seat with this number."""
        return 1 <= seat <= len(self.players)

    def read_seat(self, node: Node, fix: str) -> int:
        """Return the one seat that a value names. Anything else is refused, with `fix`."""
        words = split(node.text(fix))
        player = self.player_at(words, 0)
        if not player or player.end < len(words) or not self.has_seat(player.seats[0]):
            raise node.wrong_value(fix)
        if len(player.seats) > 1:
            seats = either(player.seats)
            raise node.wrong_value(
                f"more than one player has that name, so write the seat: {seats}"
            )
        return player.seats[0]


def _written(words: Sequence[Word]) -> str:
    return " ".join(word.written for word in words)
