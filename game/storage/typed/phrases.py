"""Puts words together as moves, and notes whose the record says they are."""

from collections.abc import Iterator
from typing import NamedTuple

from ...reading.node import Node
from ...rules import CONTINUE, Card, Move, Suit, Verb
from .misreadings import misreading
from .names import BEFORE_A_PLAYER, Mention, Names, gift_at, label_at, receiver_at
from .vocabulary import FILLERS, SUITS, VerbKind, card_at, verb_at
from .words import END, SEPARATORS, Unclear, Word, items_of, quoted, starts_line, text_at

_BEFORE_A_SUIT = FILLERS | {"as", "of", "in", "joker"}
_EVERY_STOP = tuple(Move(Verb.STOP, suit=suit) for suit in Suit)


class TypedMove(NamedTuple):
    # Usually one. The position decides between several: `hearts` alone is a `name` or a `stop`.
    meanings: tuple[Move, ...]
    line: int  # in the file, from 1
    seats: tuple[int, ...] = ()  # those that have the name on its line; none if there is no name
    follows_name: bool = False  # it is the first move after that name


class MoveReader:
    """Reads the moves of one record from left to right."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._words: list[Word] = []  # of the current item of the list
        self._index = 0  # of the next word to read
        self._seats: tuple[int, ...] = ()  # of the name in force
        self._named_line: int | None = None  # where the first move after that name was
        self._declared: Word | None = None  # a `last` that still waits for its card
        self._lone_name: list[Word] = []  # one without a colon, that no move has followed yet
        self._cards_in_phrase = 0  # since the latest separator or line break

    def read(self, moves: Node) -> Iterator[TypedMove]:
        """Yield each move. Raises `Unclear` on reaching words that cannot be read."""
        for words in items_of(moves):
            self._words, self._index = words, 0
            while self._index < len(words):
                start = self._index
                if starts_line(words, start) or words[start].text in SEPARATORS:
                    self._cards_in_phrase = 0
                meanings = self._gifts(gift_at(words, start, self._names))
                if not meanings and not self._take_label():
                    meanings = self._take_move()
                if meanings:
                    yield self._typed(meanings, words[start].line)
        self._refuse_waiting_last()
        if self._lone_name:
            fix = "add that player's move, or 'give' before the name"
            why = f"{quoted(self._lone_name)} is not a move: {fix}"
            raise Unclear(why, self._lone_name[0].line)

    def _typed(self, meanings: tuple[Move, ...], line: int) -> TypedMove:
        if not meanings[0].takes_card:
            self._refuse_waiting_last()
        self._lone_name = []
        follows_name = self._named_line is None
        if follows_name:
            self._named_line = line
        elif line != self._named_line:
            self._seats = ()
        return TypedMove(meanings, line, self._seats, follows_name and bool(self._seats))

    def _take_label(self) -> bool:
        label = label_at(self._words, self._index, self._names)
        if label is None:
            return False
        if self._seats and label.seats != self._seats:
            self._refuse_waiting_last()
        if label.seats or self._named_line is not None:
            self._seats, self._named_line = label.seats, None
        if label.seats and text_at(self._words, label.end) != ":":
            self._lone_name = self._words[self._index : label.end]
        self._index, self._cards_in_phrase = label.end, 0
        return True

    def _take_move(self) -> tuple[Move, ...]:
        """Read on by at least one word. Return the meanings of a move, if that completed one."""
        start, text = self._index, self._text()
        if text in SEPARATORS or self._is_the_word_as():
            if text == END and self._named_line is not None and not self._declared:
                self._seats = ()
            self._index += 1
        elif card := self._take_card():
            return self._drawn(card)
        elif verb := verb_at(self._words, start):
            action, self._index = verb
            return self._after_verb(action, start)
        elif text in SUITS and text_at(self._words, start - 1) != "a":
            return self._take_suit(Verb.NAME, Verb.STOP)
        elif text in FILLERS:
            self._index += 1
        else:
            raise misreading(self._words, start, start, None, self._names)
        return ()

    def _after_verb(self, action: VerbKind, start: int) -> tuple[Move, ...]:
        """Read what the verb at `start` is about. Return no move if it only leads to another."""
        if action is VerbKind.CONTINUE:
            after = text_at(self._words, self._index + 1)
            if self._text() == "as" and after in SUITS and len(after) > 1:
                self._index += 2  # "continues as clubs" only says what the joker has become
            return (CONTINUE,)
        if action is VerbKind.LAST:
            self._declared = self._words[start]
            return ()
        if action in (VerbKind.DRAW, VerbKind.CALL, VerbKind.PICK):
            if self._skip_to_next_verb(action):
                return ()
            calls_a_suit = action is not VerbKind.DRAW and self._text() in SUITS
            if not calls_a_suit and (card := self._take_card()):
                if action is VerbKind.CALL:
                    self._declared = self._words[start]
                return self._drawn(card)
        after_verb = self._index
        meanings = self._take_answer(action)
        is_alone = self._index == after_verb and self._text() in SEPARATORS
        if not meanings and is_alone and self._words[start].text in ("gift", "summon"):
            return ()  # only the name of the influence
        if not meanings:
            raise misreading(self._words, start, self._index, action, self._names)
        return meanings

    def _skip_to_next_verb(self, action: VerbKind) -> bool:
        """Whether the verb only leads to another, as in `calls last card` or `chooses to stop`."""
        self._skip(FILLERS)
        if action is VerbKind.PICK and self._names.name_at(self._words, self._index):
            return False
        if self._text() == "to" and verb_at(self._words, self._index + 1):
            self._index += 1
        following = verb_at(self._words, self._index)
        if following is None:
            return False
        return following[0] is VerbKind.LAST or action is not VerbKind.DRAW

    def _take_answer(self, action: VerbKind) -> tuple[Move, ...]:
        """Read a suit or a player, whichever the verb can take."""
        if action is VerbKind.STOP:
            meanings = self._take_suit(Verb.STOP)
            is_alone = self._text() in SEPARATORS or starts_line(self._words, self._index)
            return _EVERY_STOP if is_alone and not meanings else meanings
        if action is VerbKind.NAME:
            return self._take_suit(Verb.NAME)
        if action is VerbKind.CALL:
            return self._take_suit(Verb.NAME, Verb.STOP)
        if action is VerbKind.PICK:
            return self._take_suit(Verb.NAME, Verb.STOP) or self._take_receiver()
        return self._take_receiver() if action is VerbKind.GIVE else ()

    def _drawn(self, card: Card) -> tuple[Move, ...]:
        self._cards_in_phrase += 1
        is_last = self._take_last_after_card() or self._declared is not None
        self._declared = None
        return (Move(Verb.LAST if is_last else Verb.DRAW, card),)

    def _take_last_after_card(self) -> bool:
        """Read the end of `KC (last)`. In `3S last KC`, the `last` is left for the next card."""
        words, card_end = self._words, self._index
        self._skip(FILLERS | {"as"} if self._is_the_word_as() else FILLERS)
        start, verb = self._index, verb_at(words, self._index)
        card_line = words[card_end - 1].line
        if not verb or verb[0] is not VerbKind.LAST or words[start].line != card_line:
            self._index = card_end
            return False
        self._index = end = verb[1]
        self._skip(FILLERS)
        is_set_apart = self._text() in SEPARATORS or starts_line(words, self._index)
        self._skip(FILLERS | (SEPARATORS - {END}))
        card_follows = self._is_at_a_draw()
        self._index = end
        if card_follows and not is_set_apart and text_at(words, end) != ")":
            self._index = card_end
            return False
        if card_follows and (not is_set_apart or self._cards_in_phrase > 1):
            why = f"{quoted(words[start:end])} could belong to the card before it or the one after"
            raise Unclear(f"{why}: write it just before its card, as in last 5D", words[start].line)
        return True

    def _is_at_a_draw(self) -> bool:
        verb = verb_at(self._words, self._index)
        if verb:
            return verb[0] is VerbKind.DRAW
        is_card = card_at(self._words, self._index) is not None
        return is_card and not label_at(self._words, self._index, self._names)

    def _is_the_word_as(self) -> bool:
        """Tell `BJ as spades` and `KC as the last card` from the ace of spades in lower case."""
        words, index = self._words, self._index
        if words[index].written != "as" or not self._cards_in_phrase or self._declared:
            return False
        if text_at(words, index + 1) in SUITS:
            return card_at(words, index + 1) is None
        after = index + (2 if text_at(words, index + 1) in FILLERS else 1)
        verb = verb_at(words, after)
        if not verb or verb[0] is not VerbKind.LAST:
            return False
        return text_at(words, verb[1]) in SEPARATORS or starts_line(words, verb[1])

    def _take_card(self) -> Card | None:
        found = card_at(self._words, self._index)
        if found is None:
            return None
        card, self._index = found
        return card

    def _take_suit(self, *verbs: Verb) -> tuple[Move, ...]:
        while self._text() in _BEFORE_A_SUIT:
            self._index += 1
        suit = SUITS.get(self._text())
        if suit is None:
            return ()
        self._index += 1
        return tuple(Move(verb, suit=suit) for verb in verbs)

    def _take_receiver(self) -> tuple[Move, ...]:
        player = receiver_at(self._words, self._index, self._names)
        if player is None:
            self._skip(BEFORE_A_PLAYER)  # so that the error is about the word after these
        return self._gifts(player)

    def _gifts(self, player: Mention | None) -> tuple[Move, ...]:
        if player is None:
            return ()
        self._index = player.end
        return tuple(Move(Verb.GIVE, seat=seat) for seat in player.seats)

    def _text(self) -> str:
        return text_at(self._words, self._index)

    def _skip(self, texts: frozenset[str]) -> None:
        """Pass over these words. The `A` of `A of spades` is a card, and stays."""
        while self._text() in texts:
            if self._text() == "a" and card_at(self._words, self._index):
                return
            self._index += 1

    def _refuse_waiting_last(self) -> None:
        if self._declared:
            why = f"{quoted([self._declared])} must name the card that was drawn, as in last 5D"
            raise Unclear(why, self._declared.line)
