"""The ways in which people write a card, such as `3S` or `three of spades`, and a verb."""

from collections.abc import Sequence
from enum import Enum, auto

from ...rules import ACE, Card, Suit
from ...rules.cards import JOKERS, PLAIN_DECK, RANKS
from .words import END, SEPARATORS, Word, starts_line, text_at

NUMBER_WORDS = (
    "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
SUITS = {
    spelling.lower(): suit for suit in Suit for spelling in (suit.value, suit.name, suit.name[:-1])
}
RANK_WORDS = (
    {rank.lower(): rank for rank in RANKS}
    | dict(zip(NUMBER_WORDS[1:10], RANKS[1:10], strict=True))
    | {"t": "10", "ace": "A", "deuce": "2", "jack": "J", "knave": "J", "queen": "Q", "king": "K"}
)

_RED_JOKER, _BLACK_JOKER = JOKERS
_JOKER_OF_COLOUR = {"red": _RED_JOKER, "r": _RED_JOKER, "black": _BLACK_JOKER, "b": _BLACK_JOKER}
_JOKER_WORDS = ("joker", "j", "🃏")


def _one_word_cards() -> dict[str, Card]:
    cards = {}
    for card in PLAIN_DECK:
        suit = card.mark.lower()
        for rank in ("10", "t") if card.rank == "10" else (card.rank.lower(),):
            cards[rank + suit] = cards[suit + rank] = card
        cards[f"{card.rank}{card.suits[0].name}".lower()] = card  # 3spades
    for colour, joker in _JOKER_OF_COLOUR.items():
        for word in _JOKER_WORDS:
            cards[colour + word] = cards[word + colour] = joker
    return cards


_ONE_WORD_CARDS = _one_word_cards()
_CARD_STARTS = {*_ONE_WORD_CARDS, *RANK_WORDS, *SUITS, *_JOKER_OF_COLOUR, *_JOKER_WORDS}


def card_at(words: Sequence[Word], index: int) -> tuple[Card, int] | None:
    """Return the card that starts at this word and the index after it, or None."""
    first = text_at(words, index)
    if first in _ONE_WORD_CARDS:
        return _ONE_WORD_CARDS[first], index + 1
    if first not in _CARD_STARTS:
        return None
    second, third = text_at(words, index + 1), text_at(words, index + 2)
    # A suit and the Ace are whole on their own, so the next line is not part of them.
    stands_alone = first in SUITS or (first == "ace" and second != "of")
    if third == ":" or (stands_alone and starts_line(words, index + 1)):
        second = END
    if first in RANK_WORDS and second == "of" and third in SUITS:
        return Card(SUITS[third].value, RANK_WORDS[first]), index + 3
    if first in RANK_WORDS and second in SUITS:
        # "A spade" is any spade, not the ace.
        if first == "a" and len(second) > 1 and not second.endswith("s"):
            return None
        return Card(SUITS[second].value, RANK_WORDS[first]), index + 2
    # In `hearts three of spades`, the rank belongs to the second suit.
    if first in SUITS and second in RANK_WORDS and third != "of":
        return Card(SUITS[first].value, RANK_WORDS[second]), index + 2
    if first in _JOKER_OF_COLOUR and second in _JOKER_WORDS:
        return _JOKER_OF_COLOUR[first], index + 2
    if first in _JOKER_WORDS and second in _JOKER_OF_COLOUR:
        return _JOKER_OF_COLOUR[second], index + 2
    if first in _JOKER_WORDS and second == "(" and third in _JOKER_OF_COLOUR:
        return _JOKER_OF_COLOUR[third], index + 3
    if first == "ace" and second != "of" and text_at(words, index - 1) != "an":
        return ACE, index + 1
    return None


class VerbKind(Enum):
    """What a verb asks for. The last two depend on the word that follows them."""

    DRAW = auto()
    LAST = auto()
    STOP = auto()
    CONTINUE = auto()
    GIVE = auto()
    NAME = auto()
    CALL = auto()  # the last card, or a suit
    PICK = auto()  # a card, a suit or a player


_SPELLINGS = {
    VerbKind.DRAW: (
        "draw, draws, drew, drawn, drawing, take, takes, took, pull, pulls, pulled, get, gets, "
        "got, flip, flips, flipped, turn over, turns over, turned over, turn up, turns up, "
        "turned up, turns, turned, pick up, picks up, picked up, play, plays, played, reveal, "
        "reveals, revealed, hit, hits"
    ),
    VerbKind.LAST: "l, lc, last, lasts, last card, lastcard, last one, last draw",
    VerbKind.STOP: "stop, stops, stopped, stopping, end, ends, ended",
    VerbKind.CONTINUE: (
        "continue, continues, continued, continuing, cont, play on, plays on, played on, "
        "playing on, go on, goes on, went on, going on, carry on, carries on, carried on, "
        "keep going, keeps going, kept going, keep drawing, keeps drawing, kept drawing, "
        "keep playing, keeps playing, kept playing, "
        "continue playing, continues playing, continue drawing, continues drawing"
    ),
    VerbKind.GIVE: "give, gives, gave, given, giving, gift, gifts, gifted, hands, to, ->, =>, →",
    VerbKind.NAME: (
        "name, names, named, naming, summon, summons, summoned, summoning, ask for, asks for, "
        "asked for"
    ),
    VerbKind.CALL: (
        "call, calls, called, calling, declare, declares, declared, declaring, say, says, said, "
        "announce, announces, announced"
    ),
    VerbKind.PICK: "pick, picks, picked, choose, chooses, chose, decide, decides, decided",
}
VERBS = {verb: action for action, verbs in _SPELLINGS.items() for verb in verbs.split(", ")}
_VERB_STARTS = {verb.split()[0] for verb in VERBS}

# These add nothing to a move: "draws *the* Ace and *busts*", "stops *with* spades".
FILLERS = frozenset({
    *":()\"'‘’“”*>=", "the", "a", "an", "card", "cards", "row", "it", "them", "suit", "with", "on",
    "at", "for", "is", "was", "his", "her", "their", "again", "bust", "busts", "busted",
    "he", "she", "they", "another", "next", "finally", "out", "loses", "lost", "survives",
    "survived", "life", "death",
})  # fmt: skip


def verb_at(words: Sequence[Word], index: int) -> tuple[VerbKind, int] | None:
    """Return the action of the verb that starts at this word and the index after it, or None."""
    first = text_at(words, index)
    both = f"{first} {text_at(words, index + 1)}"
    if both in VERBS:
        return VERBS[both], index + 2
    if first in VERBS:
        return VERBS[first], index + 1
    return None


def has_a_meaning(text: str) -> bool:
    """Whether this word could be part of a move, so that a name like it needs care."""
    return text in _VERB_STARTS or text in _CARD_STARTS or text in FILLERS or text in SEPARATORS
