"""The ways in which people write the verbs, and the words that they put around them."""

from collections.abc import Sequence
from enum import Enum, auto

from .words import Word, text_at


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
FIRST_WORDS = frozenset(verb.split()[0] for verb in VERBS)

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
